// The days that orders print for an Act's commencement: …法律の施行の日（令和七年六月一日）から施行する.
import { parseWrittenDate } from '../../law/dates.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import { type Statute, unitsOf } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { promulgationOf, readCommencement, type Stage, type Suppl } from './commencement.ts';
import { N, numOf } from './day-words.ts';
import { exactDay, mayBe } from './periods.ts';

const PRINTED = new RegExp(
  `は、([^、。（）]+)(?:（([^（）]*)）)?(?:附則第一条第(${N})号((?:の${N})*)に掲げる規定)?の施行の日（([^（）。]+日)[。）]`,
  'g',
);

/** The day that an order's 附則 print for one stage of an Act that amended the order's parent. */
export function printedDay(order: Statute, suppl: Suppl, stage: Stage): string | undefined {
  const num = suppl.statute.provisions[suppl.provision]?.amendLawNum;
  if (!num || stage.kind === 'proviso') return undefined;
  const days = new Set<string>();
  for (const { index, amendLawNum } of order.provisions) {
    const made = promulgationOf(amendLawNum);
    if (!made || !stage.day.latest || !mayBe(stage.day, made)) continue;
    const opening = order.article(index, '1') ?? unitsOf(order, index)[0];
    const text = opening ? textOf(order.node(opening)) : '';
    for (const [, title = '', bracket = '', item, branches, date = ''] of text.matchAll(PRINTED)) {
      const day = parseWrittenDate(date);
      if (!day || !mayBe(stage.day, day) || (item && numOf(item, branches)) !== stage.item) continue;
      const isNamed = bracket.includes('法律第')
        ? bracket.startsWith(lawNumberKey(num))
        : title.replace(/等?の一部を改正する法律$/, '') === suppl.statute.title && !hasRival(suppl, stage, day);
      if (isNamed) days.add(day);
    }
  }
  return days.size === 1 ? [...days][0] : undefined;
}

/** Many Acts bear one title, so it names this one only if no other could have commenced on that day. */
function hasRival({ statute, provision }: Suppl, { kind, item }: Stage, day: string): boolean {
  const recent = `${Number(day.slice(0, 4)) - 5}`;
  return statute.provisions.some(({ index, amendLawNum }) => {
    const promulgated = promulgationOf(amendLawNum) ?? '';
    if (index === provision || promulgated < recent || promulgated > day) return false;
    return readCommencement({ statute, provision: index }).stages.some(
      (other) =>
        other.kind === kind &&
        other.item === item &&
        !!other.day.latest &&
        mayBe(other.day, day) &&
        !exactDay(other.day),
    );
  });
}
