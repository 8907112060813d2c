// The address that a phrase of a document gives, counted from an earlier one.
import { type Address, ORIGINAL } from '../../law/address/address.ts';
import { isSentencePart, partName } from '../../law/address/sentences.ts';
import { matchAt, matchesAt } from '../grammar/characters.ts';
import { readLawNumber } from '../grammar/law-mention.ts';
import { isDivisionLevel, type Phrase, RANK } from '../grammar/phrase.ts';
import { numOf } from '../grammar/steps.ts';

const SUPPL_BRACKET = /(?:[（(][^（）()\n]{1,100}[）)])?附則[（(]/y;
// Tax practice writes an appendix's number in digits and its row in kanji: 別表第2一.
const ROW_IN_KANJI = /^(別表第?[0-9０-９]+(?:の[0-9０-９]+)?)([一二三四五六七八九十]+(?:の[二三四五六七八九十]+)?)号?$/;
const REST_OF_AMOUNT = /[,，][0-9０-９]{3}(?![0-9０-９条])|[.．][0-9０-９]+[%％倍割]/y;

/** In 第21条の6の2,000万円 the grammar takes the amount's first digits for a branch number. */
export function dropAmount(text: string, phrase: Phrase): void {
  const last = phrase.steps.at(-1);
  const digits = /の[0-9０-９]{1,3}$/.exec(text.slice(phrase.end - 4, phrase.end))?.[0];
  if (!last?.num.includes('_') || !digits || !matchesAt(REST_OF_AMOUNT, text, phrase.end)) return;
  phrase.steps = [...phrase.steps.slice(0, -1), { ...last, num: last.num.replace(/_\d+$/, '') }];
  phrase.end -= digits.length;
  phrase.after = phrase.end;
}

/** In 民法附則（平成29年法律第44号）第15条 the number is that of the amending law. */
export function amendingNumber(text: string, { law }: Phrase): string | undefined {
  const opening = law && matchAt(SUPPL_BRACKET, text, law.end);
  return opening ? readLawNumber(text, opening.index + opening[0].length)?.num : undefined;
}

/** Each step replaces its level of `base` and drops the levels below. */
export function descend(text: string, phrase: Phrase, base: Address): Address {
  let address: Address = phrase.suppl ? { suppl: amendingNumber(text, phrase) ?? base.suppl ?? ORIGINAL } : base;
  phrase.steps.forEach(({ level, num, relative }, depth) => {
    const { suppl, appendix, article, paragraph, item, subitems = [] } = address;
    if (isDivisionLevel(level)) {
      const above = address.divisions?.filter(({ tag }) => RANK[tag] < RANK[level]) ?? [];
      address = { suppl, divisions: relative ? address.divisions : [...above, { tag: level, num }] };
    }
    if (level === 'appendix') {
      const [, name = num, row] = ROW_IN_KANJI.exec(num) ?? [];
      const own = { suppl: phrase.suppl ? suppl : undefined, appendix: name, ...(row && { item: numOf(row) }) };
      address = relative ? { suppl, appendix } : own;
    }
    if (level === 'article') address = { suppl, article: relative ? article : num };
    if (level === 'paragraph') address = { suppl, article, paragraph: relative ? paragraph : Number(num) };
    if (level === 'item') address = { suppl, article, appendix, paragraph, item: relative ? item : num };
    if (level !== 'subitem') return;
    // In イ(1)、(2) the bracket goes on under イ, and in イ(1)、ロ the letter starts afresh.
    const kept = depth > 0 ? subitems : /^[（(⑴-⒇]/.test(num) ? subitems.slice(0, -1) : [];
    address = { ...address, subitems: [...kept, num] };
  });
  return { ...address, part: isSentencePart(phrase.part) ? partName(phrase.part) : undefined };
}
