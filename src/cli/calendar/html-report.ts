// The report as one page: a timeline, the summary, the register, and each change opening on its 新旧対照.
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { groupBy } from '../../collections.ts';
import { TABLE_STYLE } from '../../features/amendments/html.ts';
import { type Content, type Html, html, htmlPage, htmlTable } from '../../features/reports/html.ts';
import type { Call } from '../../runtime/call.ts';
import type { CalendarEvent, Report } from './report.ts';
import { sideBySide } from './side-by-side.ts';
import { type SummaryLine, summaryOf } from './summary.ts';
import {
  accounts,
  CLASS_NAMES,
  dayOf,
  describeChange,
  describeRepeal,
  describeRule,
  factsOf,
  footnotes,
  headlines,
  kindMark,
  RESULT_NAMES,
  sinceMark,
} from './wording.ts';

/** The timeline has a column for each of this many months, and then one for each year with an event. */
const MONTHS = 15;
const WEIGHTS = ['weighty', 'temporary', 'otherwise'] as const;

const STYLE = html`<style>
@page { size: A4; margin: 12mm 10mm }
* { print-color-adjust: exact }
a { color: inherit; text-decoration-color: #9aa4ae }
.timeline { display: flex; align-items: stretch; margin: .8rem 0 .2rem; font-size: .8em; line-height: 1.3; overflow-x: auto }
.timeline > div { flex: 1; min-width: 3.2em; display: flex; flex-direction: column; justify-content: end; text-align: center }
.timeline .marks { display: flex; flex-wrap: wrap-reverse; gap: 2px; padding: 3px 4px; justify-content: center }
.timeline .when { border-top: 2px solid #59636e; padding-top: 2px; min-height: 2.8em }
.mark { display: inline-block; width: 11px; height: 11px; background: #9aa4ae }
.mark.weighty { background: #b3261e }
.mark.temporary { background: #b87900; border-radius: 50% }
.mark.otherwise { background: #fff; box-shadow: inset 0 0 0 2px #9aa4ae }
.summary table { table-layout: fixed; font-size: .92em; line-height: 1.4; margin: .4rem 0 }
.summary td, .summary th { padding: .2rem .4rem; border-width: 0 0 1px; white-space: normal }
.summary tbody tr:first-child td { border-top: 2px solid #59636e }
.summary .day { font-weight: bold }
.summary tr.weighty .class { color: #b3261e; font-weight: bold }
.summary tr.temporary .class { color: #855b00; font-weight: bold }
.summary tr.key td { font-weight: bold }
.summary tr.temporary { background: #fff8e5 }
.summary p, .summary ul { margin: .4rem 0 }
.summary p.bad { break-after: avoid }
.register .law { display: inline-block; min-width: 9em }
section { border-top: 1px solid #d0d7de; margin-top: 1rem }
section:target h3 { background: #fff1a8 }
h3 { font-size: 1rem; margin: .6rem 0 .2rem; break-after: avoid }
section p { margin: 0 }
section summary { margin: .2rem 0 }
section details details { margin-left: 1.2rem }
section table { margin: .4rem 0 1rem }
${TABLE_STYLE}
@media print { h1 { margin: 0 } .summary { font-size: 8pt } .summary td { padding: 1px .3rem } .summary h2 { margin: .4rem 0 0 }
  .summary p, .summary ul { line-height: 1.4 } .register { font-size: 8.5pt; line-height: 1.4 } .register td { padding: 1px .3rem }
  .timeline { font-size: 5.5pt } .timeline .marks { padding: 2px } .mark { width: 7px; height: 7px }
  .page { break-before: page } a { text-decoration: none } }
</style>`;

export async function htmlReport(call: Call, report: Report): Promise<string> {
  const { lines, minor } = summaryOf(report);
  const anchors = new Map(report.events.map((event, at) => [event, `e${at + 1}`]));
  const linkTo = (event: CalendarEvent): string => `#${anchors.get(event)}`;
  const sections: Html[] = [];
  for (const event of report.events)
    sections.push(html`<section id="${anchors.get(event)}">${await details(call, event)}</section>\n`);
  return htmlPage(
    messages.title(),
    html`<div class="summary">
<p>${headlines(report).join('　／　')}</p>
${timeline(report.at, lines, linkTo)}
<h2>${messages.summary()}</h2>
${summaryTable(report, lines, linkTo)}
${minor && html`<p>${minor}</p>`}
${accounts(report).map(([first, ...items]) => html`<p class="${items.length > 0 && 'bad'}">${first}</p>${items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`}`)}
<p class="muted">${footnotes(report).map((note) => html`※ ${note}<br>`)}</p>
</div>
<h2 class="page">${messages.register()}</h2>
<div class="register">${registerTable(report, linkTo)}</div>
<h2 class="page">${messages.details()}</h2>
${sections}`,
    STYLE,
  );
}

type LinkTo = (event: CalendarEvent) => string;

function timeline(at: string, lines: readonly SummaryLine[], linkTo: LinkTo): Content {
  const monthOf = (day: string): number => 12 * Number(day.slice(0, 4)) + Number(day.slice(5, 7)) - 1;
  const last = lines.at(-1);
  if (!last) return undefined;
  const first = monthOf(at);
  const byMonth = groupBy(lines, ({ event }) => monthOf(event.date));
  const months = Array.from({ length: Math.min(MONTHS, monthOf(last.event.date) - first + 1) }, (_, step) => {
    const [year, month] = [Math.floor((first + step) / 12), ((first + step) % 12) + 1];
    const label = html`${messages.month({ month })}<br>${(step === 0 || month === 1) && messages.year({ year })}`;
    return [label, byMonth.get(first + step) ?? []] as const;
  });
  const later = groupBy(
    lines.filter(({ event }) => monthOf(event.date) >= first + MONTHS),
    ({ event }) => event.date.slice(0, 4),
  );
  const years = [...later].map(([year, all]) => [html`…<br>${messages.year({ year })}`, all] as const);
  const marks = (all: readonly SummaryLine[]): Html[] =>
    WEIGHTS.flatMap((weight) => all.filter((line) => line.weight === weight)).map(
      ({ event, weight, what }) =>
        html`<a class="mark ${weight}" href="${linkTo(event)}" title="${dayOf(event)} ${event.name}: ${what}"></a>`,
    );
  return html`<div class="timeline">${[...months, ...years].map(([label, all]) => html`<div><div class="marks">${marks(all)}</div><div class="when">${label}</div></div>`)}</div>
<p class="muted">${WEIGHTS.map((weight) => html`<span class="mark ${weight}"></span> ${messages[weight]()}　`)}${messages.keyLines()}</p>`;
}

function summaryTable({ hasDocuments }: Report, lines: readonly SummaryLine[], linkTo: LinkTo): Content {
  const columns: [string, number][] = [
    [messages.dateColumn(), 10],
    [messages.lawColumn(), hasDocuments ? 14 : 17],
    [messages.whatColumn(), hasDocuments ? 44 : 55],
    [messages.classColumn(), 10],
    [messages.ownerColumn(), 8],
  ];
  if (hasDocuments) columns.push([messages.clausesColumn(), 14]);
  const row = ({ event, what, classes, weight, isKey, owners, clauses, since }: SummaryLine, at: number): Html =>
    html`<tr class="${weight}${isKey && ' key'}"><td class="${at === 0 ? 'day' : 'muted'}">${event.date}</td><td>${event.name}</td>
<td>${event.amendment?.provisional && html`<span class="doubt">${messages.provisional()}</span>`}${since && html`<mark>${since}</mark> `}<a href="${linkTo(event)}">${what}</a></td>
<td class="class">${classes.join('・')}</td><td>${owners}</td>${hasDocuments && html`<td>${clauses}</td>`}</tr>\n`;
  return (
    lines.length > 0 &&
    html`<table>${columns.map(([, width]) => html`<col style="width: ${width}%">`)}
<thead><tr>${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}</tr></thead>
${[...groupBy(lines, ({ event }) => event.date).values()].map((ofDay) => html`<tbody>${ofDay.map(row)}</tbody>`)}</table>`
  );
}

function registerTable({ rows }: Report, linkTo: LinkTo): Html {
  const headings = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  const styles = { changed: 'doubt', unchanged: 'good', repealed: 'bad', unchecked: 'bad' };
  return htmlTable(
    [...headings, messages.resultColumn(), messages.dateColumn()],
    rows.map(({ name, cells, result, events, problems, repealed }) => [
      ...headings.map((heading) => {
        const cell = cells.get(heading);
        return cell?.trim() === name ? html`<span class="law">${cell}</span>` : cell;
      }),
      html`<span class="nowrap ${styles[result]}">${RESULT_NAMES[result]()}</span>`,
      [
        [...problems, ...repealed.map(describeRepeal)].join('\n'),
        [...groupBy(events, dayOf)].map(
          ([day, [event]]) => event && html` <a class="nowrap" href="${linkTo(event)}">${day}</a>`,
        ),
      ],
    ]),
  );
}

async function details(call: Call, event: CalendarEvent): Promise<Html> {
  const { name, amendment, rule, changes } = event;
  const tableOf = amendment && changes.length > 0 ? await sideBySide(call, amendment) : undefined;
  const opening = (change: CalendarEvent['changes'][number]): Html =>
    html`<details><summary><b>${CLASS_NAMES[change.class]()}</b> ${describeChange(change)} <span class="muted">${change.evidence}</span></summary>${tableOf?.(`${change.from}>${change.to}`)}</details>\n`;
  const knockOns = changes.filter((change) => change.class === 'knock_on');
  return html`<h3>${dayOf(event)} ${name} ${amendment && kindMark(amendment)}${rule && describeRule(rule)} ${event.since && html`<mark>${sinceMark(event)}</mark>`}</h3>
${factsOf(event).map((fact) => html`<p class="muted">${fact}</p>`)}
${changes.filter((change) => change.class !== 'knock_on').map(opening)}
${knockOns.length > 0 && html`<details><summary>${messages.knockOnCount({ count: knockOns.length })}</summary>${knockOns.map(opening)}</details>`}`;
}
