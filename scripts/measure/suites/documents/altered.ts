// Sentences that state a provision's period, rate or amount, rightly and wrongly.
import { placeLabel } from '../../../../src/law/address/label.ts';
import { parseNumeral } from '../../../../src/law/numerals.ts';
import { passagesOf } from '../../../../src/law/passages.ts';
import type { Statute } from '../../../../src/law/statute.ts';
import type { Random } from '../../../../test/support/random.ts';
import { withoutBrackets } from './stale.ts';

const FIGURE =
  /(?<![一-鿿]|の(?=.{1,3}項))([二三四五六七八九十百][一二三四五六七八九十百]{0,4})(日|週間|箇月|年|時間|万円|歳|パーセント)(?![一二三四五六七八九十度])/;
const REFERENCE = /[前次同本][二三各]?[条項号]|第[一二三四五六七八九十百千]+[条項号](?:の[二三四五六七八九十]+)*/g;

export interface Stated {
  right: string;
  altered: string;
}

/** One for each paragraph whose sentence has a figure. Those that report the law are wrong on either side of it. */
export function statedFigures(statute: Statute, random: Random): Stated[] {
  return statute.units
    .filter(({ kind, provision }) => kind === 'article' && !provision)
    .flatMap((unit) =>
      passagesOf(statute.node(unit)).flatMap(({ text, role, paragraph, item }) => {
        const plain = withoutBrackets(text).replace(REFERENCE, '');
        const match = role === 'body' && !item ? FIGURE.exec(plain) : null;
        const value = parseNumeral(match?.[1] ?? '');
        if (!match || !value) return [];
        const before = plain
          .slice(0, match.index)
          .replace(/^.*[、。]/s, '')
          .slice(-20);
        const after = plain
          .slice(match.index + match[0].length)
          .replace(/[、。].*/s, '')
          .slice(0, 25);
        const cited = statute.title + placeLabel(unit, { paragraph });
        const frame = random.pick([
          (words: string) => `${cited}は、${words}と定めている。`,
          (words: string) => `${cited}によれば、${words}。`,
          (words: string) => `${words}とされている（${cited}）。`,
        ]);
        const saying = (number: number): string => frame(`${before}${number}${match[2]?.replace('箇', 'か')}${after}`);
        const other = random.pick([value * 2, value + 1, Math.ceil(value / 2), value + 5]);
        return { right: saying(value), altered: saying(other) };
      }),
    );
}
