// Tax practitioners' shorthand: 22②一イ is article 22, paragraph 2, item 1, sub-item イ.
import { matchAt } from './characters.ts';
import type { Level } from './phrase.ts';
import { numOf, type Stepped, stepOf } from './steps.ts';

// A quantity, a date or a 通達's 9-2-1 is no article.
const ARTICLE =
  /[0-9０-９]{1,4}(?:の[0-9０-９]{1,3}){0,4}(?![0-9０-９条項号年月日円万億千百人件回倍割歳個%％]|[かヶカ]月|[-－‐−―.．][0-9０-９]|[,，][0-9０-９]{3})/y;
const CIRCLED = /[①-⑳㉑-㉟㊱-㊿]/y;
const ITEM = /[一二三四五六七八九十]{1,3}(?:の[二三四五六七八九十]{1,3}){0,2}(?=[^一-鿿]|[及又並若参]|$)/y;

/** The step that follows one at level `above`, or that follows a law's name when that is undefined. */
export function readShorthand(text: string, at: number, above: Level | undefined): Stepped | undefined {
  if (!above) return read(ARTICLE, 'article', text, at);
  if (above === 'article') return read(CIRCLED, 'paragraph', text, at) ?? read(ITEM, 'item', text, at);
  return above === 'paragraph' ? read(ITEM, 'item', text, at) : undefined;
}

function read(pattern: RegExp, level: Level, text: string, at: number): Stepped | undefined {
  const written = matchAt(pattern, text, at)?.[0];
  const num = written && numOf(written.normalize('NFKC'));
  return written && num ? { step: stepOf(level, num), end: at + written.length } : undefined;
}
