import { createHash } from 'node:crypto';
import ical, { ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { groupBy } from '../../collections.ts';
import { xmlSafe } from '../../features/reports/text.ts';
import type { Report } from './report.ts';
import { identityOf } from './since.ts';
import { isReal, summaryOf } from './summary.ts';
import { accounts, CLASS_NAMES, describeChange, factsOf, footnotes, headlines, sinceMark } from './wording.ts';

const MAX_CHANGES = 30;

export function icsReport(report: Report, now: Date): string {
  const description = [...headlines(report), ...accounts(report).flat(), ...footnotes(report)].join('\n');
  const calendar = ical({
    name: messages.title(),
    // The library escapes an event's text, but not the calendar's.
    description: xmlSafe(description)
      .replace(/[\\;,]/g, '\\$&')
      .replace(/\r\n?|\n/g, '\\n'),
    prodId: '//houki-mcp//upcoming//JA',
  });
  for (const [identity, stages] of groupBy(report.events, identityOf)) {
    for (const [at, event] of stages.entries()) {
      const [line] = summaryOf({ events: [event] }).lines;
      const real = event.changes.filter(isReal);
      const isProvisional = event.amendment?.provisional;
      const details = [
        event.owners.length > 0 && `${messages.ownerColumn()}: ${event.owners.join('、')}`,
        sinceMark(event),
        ...factsOf(event),
        ...real.slice(0, MAX_CHANGES).map((change) => `[${CLASS_NAMES[change.class]()}] ${describeChange(change)}`),
        real.length > MAX_CHANGES && messages.others({ count: real.length - MAX_CHANGES }),
        messages.credit(),
      ];
      calendar.createEvent({
        // Counted from the last stage, since the first ones pass.
        id: `${createHash('sha256')
          .update(`${identity} ${stages.length - at}`)
          .digest('hex')
          .slice(0, 32)}@houki-mcp`,
        start: new Date(event.date),
        allDay: true,
        stamp: now,
        summary: xmlSafe(
          `${event.name}${isProvisional ? messages.provisional() : ''}: ${line?.what ?? messages.knockOn()}`,
        ),
        description: xmlSafe(details.filter(Boolean).join('\n')),
        categories: line?.classes.map((name) => ({ name })) ?? [],
        status: isProvisional ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED,
        transparency: ICalEventTransparency.TRANSPARENT,
      });
    }
  }
  return `${calendar.toString()}\r\n`;
}
