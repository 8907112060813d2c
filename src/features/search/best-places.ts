// Which paragraphs of a hit, or which rows of an appendix, have most of a search's words.
import { addTo } from '../../collections.ts';
import type { Place } from '../../law/address/address.ts';
import { appendixRows } from '../../law/address/rows.ts';
import { foldText } from '../../law/fold.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { RankedHit } from './ranking.ts';

export interface ScoredPlace {
  /** A paragraph, with the item that has most of the words if one stands out; or an appendix's row, as `item`. */
  place: Place;
  /** All the lines of the paragraph or row, and the one with most of the words. */
  passages: Passage[];
  best: Passage;
  /** As a share of the first's. */
  score: number;
}

/** What the place that a scheme names is worth, as a share of the best that words give. */
const SCHEME_SHARE = 0.75;
/** An article states its rule first. */
const FIRST_PARAGRAPH_SHARE = 0.15;
const TYPICAL_CHARS = 400;

/** Best first. `words` are folded, with their worth. Empty for a hit without text. */
export function bestPlaces(hit: RankedHit, words: ReadonlyMap<string, number>): ScoredPlace[] {
  const statute = hit.law.revision.statute();
  const unit = hit.unit === undefined ? undefined : statute.unit(hit.unit);
  return unit ? placesIn(statute, unit, statute.passages(unit), words, hit.schemePlace) : [];
}

/** The same for any unit, with all its passages. `named` is a place in it that is favoured. */
export function placesIn(
  statute: Statute,
  unit: Unit,
  all: readonly Passage[],
  words: ReadonlyMap<string, number>,
  named?: Place,
): ScoredPlace[] {
  const isAppendix = unit.kind === 'appendix';
  const rows = isAppendix ? appendixRows(statute.node(unit)) : [];
  const parts = new Map<string | number | undefined, Passage[]>();
  let started = 0;
  for (const passage of all) {
    const next = rows[started];
    if (next && opensWith(passage, next.title)) started++;
    addTo(parts, isAppendix ? rows[started - 1]?.num : passage.paragraph, passage);
  }
  // The column heads often have most of a question's words, and answer nothing.
  if (parts.size > 1 && isAppendix && parts.get(undefined)?.every(isHeading)) parts.delete(undefined);

  const texts = [...parts.values()].map((passages) => passages.map(({ text }) => foldText(text)));
  const wholes = texts.map((lines) => lines.join('\n'));
  // A word that every paragraph has does not tell them apart.
  const telling = [...words].flatMap(([word, worth]) => {
    const having = wholes.filter((whole) => whole.includes(word)).length;
    return having > 0 ? { word, worth: worth * Math.log(1 + texts.length / having) } : [];
  });
  const worthOf = (text: string): number =>
    telling.reduce((sum, { word, worth }) => sum + (text.includes(word) ? worth : 0), 0) /
    (1 + text.length / TYPICAL_CHARS) ** 0.25;

  const scored = [...parts].map(([key, passages], at) => {
    const lines = texts[at] ?? [];
    const isNamed = key !== undefined && key === (isAppendix ? named?.item : named?.paragraph);
    const worths = lines.length > 1 ? lines.map(worthOf) : [0];
    const namedLine = isNamed && !isAppendix && named?.item && passages.find(({ item }) => item === named.item);
    const best = namedLine || (passages[worths.indexOf(Math.max(...worths))] as Passage);
    const place: Place = isAppendix
      ? { unit, item: key as string | undefined }
      : { unit, paragraph: key as number | undefined, item: best.item };
    return { place, passages, best, isNamed, score: worthOf(wholes[at] ?? '') };
  });
  const most = Math.max(...scored.map(({ score }) => score)) || 1;
  const ranked = scored
    .map(({ isNamed, score, ...rest }, at) => ({
      ...rest,
      score: score / most + (isNamed ? SCHEME_SHARE : 0) + (at === 0 && !isAppendix ? FIRST_PARAGRAPH_SHARE : 0),
    }))
    .sort((a, b) => b.score - a.score);
  return ranked.map((one) => ({ ...one, score: one.score / (ranked[0]?.score || 1) }));
}

const isHeading = ({ role, text }: Passage): boolean => role === 'row' || !text.includes('。');

function opensWith({ label, cells, text }: Passage, title: string): boolean {
  const opening = (label || (cells?.[0] ?? text)).trimStart();
  return opening.startsWith(title) && (/[）)]$/.test(title) || /^(?:[.．\s]|$)/.test(opening.slice(title.length)));
}
