// Reads the substitutions of a 読み替え clause, from its sentences and from its table.
import type { Passage } from '../../law/passages.ts';
import type { Citation, Target } from '../types.ts';
import { type SplitText, splitBrackets } from './brackets.ts';
import { byPassage } from './links.ts';
import { type CitationUse, readUses } from './roles.ts';
import type { WordSubstitution } from './types.ts';

const AFTER_PLACE = /中、?$/;
const BEFORE_REPLACEMENT = /(?:とあるの?は|トアル[ノ]?ハ|^[をは])、?(?:それぞれ、?)?$/;
const BETWEEN_QUOTATIONS = /^(?:、|及び|又は|若しくは|並びに)$/;
const AFTER_REPLACED = /^(?:とあ[りる]|トア[リル]|[をは]、?「|(?:、|及び|又は|若しくは|並びに)「)/;
const DESCRIBED = /^とあるの?は(?!、?(?:それぞれ、?)?「)/;
const BY_PERIOD =
  /^次の表の上欄に掲げる(?:期間|年度)[^「]*(?:「[^「]*」とあるのは|中欄に掲げる字句は)[^「]*下欄に掲げる字句/;
const TABLE_HEADER = /読み?替え|字句$/;

/** The substitutions of one paragraph of a unit, in the order in which it states them. */
export function substitutionsIn(
  passages: readonly Passage[],
  citations: readonly Citation[],
  paragraph: number | undefined,
): WordSubstitution[] {
  const cited = byPassage(citations);
  const substitutions: WordSubstitution[] = [];
  let subjects: Target[] = [];
  let rowPlaces: Target[] = [];
  let leadIn = '';

  passages.forEach((passage, index) => {
    if (passage.paragraph !== paragraph) return;
    const own = cited.get(index) ?? [];
    if (passage.cells) {
      const [from = '', to = ''] = passage.cells.slice(-2);
      if (!/字句|読替え/.test(leadIn) || !from.trim() || (TABLE_HEADER.test(from) && TABLE_HEADER.test(to))) return;
      const head = passage.cells.slice(0, -2).join('　');
      const named = own.flatMap(({ target, end, excluded }) =>
        target && !excluded && end <= head.length ? [target] : [],
      );
      if (head.trim()) rowPlaces = named;
      // A row that is chosen by something other than a provision holds only for some cases.
      const conditional = /区分に応じ|いずれに含まれる/.test(leadIn);
      const places = rowPlaces.length > 0 || (head.trim() && !conditional) ? rowPlaces : subjects;
      substitutions.push({ places, from, to: conditional ? undefined : to });
      return;
    }
    const split = splitBrackets(passage.text);
    const mentions = readUses(split, own).filter(({ citation }) => !citation.excluded);
    const stated = mentions.filter(({ role }) => role === 'adjusted' || role === 'borrowed' || role === 'applied');
    if (!passage.item || stated.length > 0) subjects = targetsOf(stated.length > 0 ? stated : mentions);
    leadIn = split.main.text;
    substitutions.push(...quotedSubstitutions(split, mentions, subjects));
  });
  return substitutions;
}

/**
 * A table of periods (次の表の上欄に掲げる期間における…) is a rule for each period. Each comes with the index of its
 * first row. Empty for any other paragraph.
 */
export function substitutionsByPeriod(
  passages: readonly Passage[],
  citations: readonly Citation[],
  paragraph: number | undefined,
): { passage: number; substitutions: WordSubstitution[] }[] {
  const lead = passages.find((passage) => passage.paragraph === paragraph && passage.role === 'body');
  const [stated] = lead && BY_PERIOD.test(lead.text) ? substitutionsIn(passages, citations, paragraph) : [];
  if (!lead || !stated) return [];
  const wordCells = lead.text.includes('中欄') ? 2 : 1;
  const periods: ReturnType<typeof substitutionsByPeriod> = [];
  passages.forEach(({ cells, paragraph: its }, passage) => {
    if (its !== paragraph || !cells) return;
    if (cells.length > wordCells && cells[0]?.trim()) periods.push({ passage, substitutions: [] });
    const from = wordCells === 2 ? (cells.at(-2) ?? '') : stated.from;
    periods.at(-1)?.substitutions.push({ places: stated.places, from, to: cells.at(-1) });
  });
  return periods;
}

function quotedSubstitutions(
  { main, quotations }: SplitText,
  mentions: CitationUse[],
  subjects: Target[],
): WordSubstitution[] {
  const substitutions: WordSubstitution[] = [];
  let places = subjects;
  let waiting: WordSubstitution[] = [];
  let answered: WordSubstitution[] = [];
  let read = 0;

  for (const { level, at, words } of quotations) {
    if (level !== main) continue;
    const before = main.text.slice(read, at);
    const after = main.text.slice(at + 2, at + 20);
    read = at + 2;
    if (waiting.length > 0 && BEFORE_REPLACEMENT.test(before)) {
      for (const substitution of waiting) substitution.to = words;
      [answered, waiting] = [waiting.slice(1), []];
    } else if (answered.length > 0 && BETWEEN_QUOTATIONS.test(before)) {
      // 「A」及び「B」とあるのは、それぞれ「C」及び「D」
      for (const substitution of answered) substitution.to = words;
      answered.shift();
    } else if (AFTER_REPLACED.test(after)) {
      if (AFTER_PLACE.test(before)) {
        const named = mentions.filter(
          ({ role, tail }) => role !== 'mentioned' && tail.level === main && tail.at < at && tail.at >= at - 5,
        );
        places = named.length > 0 ? targetsOf(named) : subjects;
      }
      const substitution = { places, from: words, to: undefined };
      substitutions.push(substitution);
      answered = [];
      waiting = DESCRIBED.test(after) ? [] : [...waiting, substitution];
    }
  }
  return substitutions;
}

const targetsOf = (mentions: readonly CitationUse[]): Target[] =>
  mentions.flatMap(({ citation }) => citation.target ?? []);
