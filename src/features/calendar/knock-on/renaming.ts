// Changed words that are only another name for the same law or public corporation.
import { memoize } from '../../../cache.ts';
import type { Change } from '../../../law/diff/compare.ts';
import { changedWords, isKept, type Segment } from '../../../law/diff/words.ts';
import { LAW_NUMBER } from './lists.ts';

const TITLE_END = /^[^、。（）「」]{0,40}?(?:法律|法(?![律人])|令|規則)(?=[（第のに、」]|附則|別表|$)/;
const REST_OF_TITLE = new RegExp(`^([^、。（）「」]{0,40})（${LAW_NUMBER}`);
/** Words of the sentence, which show that a change stands before the title and not in it. */
const NOT_IN_TITLE = /[はがで、。（）「」]|により|規定|に基づ|若しく|その他|第.{1,6}[条項号]|^(?:及び|並びに|旧)/;
const CORPORATION = /^(?:独立行政法人|国立研究開発法人)[一-鿿・]+$/;
const BODY = /^([一-鿿・]{6,})(?:基金|機構|公庫|事業団)法?$/;
const SHARED_CHARS = 4;
const NAMES_LAW = /[^同年](?:法|法律|令)[（第]/;
const NAME_AND_NUMBERS = /^(.+?(?:法律|法|令))((?:第.+)?)$/;

/** `before`, with each change made that is a renaming. `changes` are all that the amendment makes to the law. */
export function withNewNames(before: string, after: string, changes: readonly Change[]): string {
  const segments = changedWords(before, after);
  let lead = '';
  for (const [at, segment] of segments.entries()) {
    const next = wordsAfter(segments, at);
    if (isKept(segment)) lead += segment.before;
    else if (renamesBody(segment) || renamesLaw(segment, next) || isKnownRenaming(segment, next, changes))
      lead += segment.after;
    else lead += underNewName(segment, lead);
  }
  return lead;
}

/** Past any further changes, since a title may change in two places. */
const wordsAfter = (segments: readonly Segment[], at: number): string =>
  segments.slice(at + 1).reduce((all, { after }) => all + after, '');

/** A body's full name gives way to another of its legal form, or to one that keeps part of it. So does its Act's. */
function renamesBody({ before, after }: Segment): boolean {
  if (CORPORATION.test(before) && CORPORATION.test(after)) return true;
  const [old = '', now = ''] = [before, after].map((name) => BODY.exec(name)?.[1]);
  if (old.includes(now) || now.includes(old)) return false;
  return [...old.slice(SHARED_CHARS - 1)].some((_, at) => now.includes(old.slice(at, at + SHARED_CHARS)));
}

/** The change is in a title, and the law's number after it stays. */
function renamesLaw({ before, after }: Segment, next: string): boolean {
  const rest = REST_OF_TITLE.exec(next)?.[1];
  if (rest === undefined || [before, after, rest].some((words) => NOT_IN_TITLE.test(words))) return false;
  if (/関する[一-鿿]*(?:法律|法|令|規則)$/.test(rest)) return !/(?:法|法律|令|及び|並びに)$/.test(before + after);
  return !!before && !!after && /^[一-鿿]*$/.test(rest) && /(?:法律?|令|規則)$/.test(after + rest);
}

const titleKey = ({ before, after }: Segment, next: string): string =>
  `${before}>${after}>${TITLE_END.exec(next)?.[0] ?? ''}`;

const shortNameKey = ({ before, after }: Segment): string => `「${before}」>「${after}」`;

/** A law's number is given only where it is first named, and so is the full name that a short one stands for. */
const renamingsIn = memoize((changes: readonly Change[]) => {
  const found = ({ words, children }: Change): string[] => [
    ...words.flatMap((segment, at) => {
      if (isKept(segment)) return [];
      const [named, opening, next] = [words[at - 2], words[at - 1]?.after ?? '', wordsAfter(words, at)];
      if (named && renamesBody(named) && /^（[^（）「]*「$/.test(opening) && next.startsWith('」という'))
        return shortNameKey(segment);
      return renamesLaw(segment, next) ? titleKey(segment, next) : [];
    }),
    ...children.flatMap(found),
  ];
  return new Set(changes.flatMap(found));
});

const isKnownRenaming = (segment: Segment, next: string, changes: readonly Change[]): boolean =>
  [titleKey(segment, next), shortNameKey(segment)].some((key) => renamingsIn(changes).has(key));

/** 同法 for the law last named, and a law's name with or without the 新 that marks it as amended. */
function underNewName({ before, after }: Segment, lead: string): string {
  const [, old = '', numbers = ''] = NAME_AND_NUMBERS.exec(before) ?? [];
  const [, now = ''] = NAME_AND_NUMBERS.exec(after) ?? [];
  const isLastNamed = (name: string): boolean =>
    lead.includes(name) && !NAMES_LAW.test(lead.slice(lead.lastIndexOf(name) + name.length));
  const refersBack = (short: string, name: string): boolean => /^同[法令]$/.test(short) && isLastNamed(name);
  const isSame = old && now && (old === `新${now}` || refersBack(old, now) || refersBack(now, old));
  return isSame ? now + numbers : before;
}
