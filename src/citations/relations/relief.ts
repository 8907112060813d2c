// Relief that an Act leaves to an order: ただし、政令で定める軽微な工事は、この限りでない.
import type { Passage } from '../../law/passages.ts';
import { splitBrackets } from './brackets.ts';
import { sentenceAt } from './qualifying.ts';

export interface Relief {
  paragraph: number | undefined;
  item: string | undefined;
  /** How the words after 令で定める begin. The order repeats them. */
  noun: string;
  inProviso: boolean;
}

const DELEGATION = /令で定める(?!ところ|事項|様式|方法により|書類|規定|(?:技術的)?基準|期間|[^、。]{0,8}額)(?=(.{2}))/g;
const NOUN = '^令で定める[^、。（）]{1,24}?(?:（以下[^（）]*）)?';
const TAKEN_OUT = new RegExp(`${NOUN}(?:を除[きく]|以外の|(?:について|に)?は、?[^、。]{0,20}(?:適用|算入)しない)`);
const IN_THAT_CASE = /^令で定める(?:場合|とき)[^。]*(?:適用しない|要しない)/;
const ENDS_ITEM = new RegExp(`${NOUN}。?$`);
const SPARES_ITEMS = /次[のに][^。、]*を除[きく]|次[のに][^。]*(?:この限りでない|適用しない|要しない)/;

export function reliefIn(passages: readonly Passage[]): Relief[] {
  return passages.flatMap(({ text, paragraph, item, subitems }) =>
    [...text.matchAll(DELEGATION)].flatMap(({ index, 1: noun = '' }) => {
      const rest = text.slice(index);
      const lead = item && passages.find((one) => one.paragraph === paragraph && one.role === 'body' && !one.item);
      const sentence = sentenceAt(text, index).trim();
      const isSpared =
        TAKEN_OUT.test(rest) ||
        IN_THAT_CASE.test(rest) ||
        /^ただし、.*この限りでない/.test(sentence) ||
        (lead &&
          subitems.length === 0 &&
          ENDS_ITEM.test(rest) &&
          SPARES_ITEMS.test(splitBrackets(lead.text).main.text));
      return isSpared ? [{ paragraph, item, noun, inProviso: sentence.startsWith('ただし、') }] : [];
    }),
  );
}

/** `after` is what follows the order's citation of the Act, in that sentence. */
export function grants({ noun, inProviso }: Relief, after: string): boolean {
  if ((after.startsWith('本文') && inProviso) || /^[^。、]*基準は、/.test(after)) return false;
  const repeated = /^[^。、]{0,60}?令で定める(?=[^、。]{0,40}は)(.{2})/.exec(after)?.[1];
  return repeated !== undefined && (noun === repeated || (noun === 'もの' && !/規定|権限|金額/.test(repeated)));
}
