// Relief that an Act leaves to an order: ただし、政令で定める軽微な工事は、この限りでない.
import type { Passage } from '../../law/passages.ts';

export interface Relief {
  paragraph: number | undefined;
  item: string | undefined;
  /** How the words after 令で定める begin. The order repeats them. */
  noun: string;
}

const DELEGATION = /令で定める(?!ところ|事項|様式|方法により)(.{2})/g;
const SPARED = /^[^。、]{0,30}?(?:を除[きく]|以外の)|^[^。]*?(?:この限りでない|(?:適用|算入)しない|要しない)/;
const SPARES_ITEMS = /次[のに][^。、]*を除[きく]|この限りでない|適用しない|要しない/;

export function reliefIn(passages: readonly Passage[]): Relief[] {
  return passages.flatMap(({ text, paragraph, item }) => {
    const lead = item && passages.find((one) => one.paragraph === paragraph && one.role === 'body' && !one.item);
    return [...text.matchAll(DELEGATION)].flatMap(({ index, 1: noun = '' }) => {
      const isSpared = SPARED.test(text.slice(index)) || (lead && SPARES_ITEMS.test(lead.text));
      return isSpared ? [{ paragraph, item, noun }] : [];
    });
  });
}

/** `after` is what follows the order's citation of the Act, in that sentence. */
export function grants({ noun }: Relief, after: string): boolean {
  const repeated = /^[^。、]{0,60}?令で定める(.{2})/.exec(after)?.[1];
  return repeated !== undefined && (noun === repeated || noun === 'もの');
}
