// The cited provision as a 読み替え has it read.
import { type AsRead, messages, type Substitution } from '../../../generated/specs/get_citing_provisions.ts';
import { readerOf } from '../../citations/reader.ts';
import { readAs } from '../../citations/relations/as-read.ts';
import { nameOf, reaches } from '../../citations/relations/reach.ts';
import { substitutionsIn } from '../../citations/relations/substitutions.ts';
import type { WordSubstitution } from '../../citations/relations/types.ts';
import type { Citation, Target } from '../../citations/types.ts';
import type { Place } from '../../law/address/address.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import { capped, shorten } from '../../runtime/reply-size.ts';
import type { Citing } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

const TEXT_CHARS = 6500;
const LIST_BYTES = 3500;
const WORDS_CHARS = 300;

/** A 読み替え as it bears on one unit of the cited law. */
export interface Rereading {
  substitutions: WordSubstitution[];
  takesIn(place: Target, passage: Passage): boolean;
  /** Those of the citing unit. */
  citations: Citation[];
}

export function rereadingOf({ link, open }: Citing, cited: Unit): Rereading | undefined {
  const { statute, unit, passages } = open();
  const { citations } = readerOf(statute).read(unit, passages);
  const linked = citations.find(({ passage, end }) => passage === link.passage && end === link.end)?.target;
  return (
    linked && {
      citations,
      substitutions: substitutionsIn(passages, citations, link.paragraph),
      takesIn: (target, passage) =>
        provisionKey(target) === provisionKey(linked) && reaches(target, cited, passage) && isWithin(passage, target),
    }
  );
}

/** The sentence that leads in to an item is no part of that item, and a caption is no part of a paragraph. */
const isWithin = ({ item, subitems, role }: Passage, target: Target): boolean =>
  role !== 'caption' &&
  (!target.item || !!item || !!target.through) &&
  (!target.subitems?.length || subitems.length > 0);

/** Undefined when the clause substitutes no words in the place. */
export function asRead(citing: Citing, { statute: cited }: OpenedLaw, place: Place): AsRead | undefined {
  const rereading = rereadingOf(citing, place.unit);
  if (!rereading) return undefined;

  const read = readAs(
    passagesOf(cited.node(place.unit)).filter(({ paragraph }) => (place.paragraph ?? paragraph) === paragraph),
    rereading.substitutions,
    rereading.takesIn,
  );
  const count = read.applied.length + read.notApplied.length;
  if (count === 0) return undefined;

  const touched = new Set(read.passages.filter(({ changed }) => changed).map(({ paragraph }) => paragraph));
  const text = read.passages
    .filter(({ paragraph }) => touched.has(paragraph))
    .map(lineOf)
    .join('\n');
  const applied = capped(read.applied.map(brief), LIST_BYTES);
  const notApplied = capped(
    read.notApplied.map((failed) => ({
      ...brief(failed),
      reason: failed.reason === 'words_not_found' ? messages.wordsNotFound() : messages.replacementNotQuoted(),
    })),
    LIST_BYTES,
  );
  const isCut = text.length > TEXT_CHARS || applied.length + notApplied.length < count;
  return {
    processed: true,
    note: isCut ? messages.processedCut() : messages.processed(),
    text: shorten(text, TEXT_CHARS),
    applied,
    not_applied: notApplied,
  };
}

/** Old laws print no paragraph numbers. */
function lineOf({ label, text, paragraph, role, item }: Passage): string {
  const number = label || (role === 'body' && !item && paragraph !== 1 && paragraph);
  return number ? `${number} ${text}` : text;
}

const provisionKey = ({ law, suppl, version }: Target): string => `${nameOf(law)}/${suppl}/${version === 'old'}`;

const brief = ({ from, to }: { from: string; to: string | undefined }): Substitution => ({
  from: shorten(from, WORDS_CHARS),
  to: to === undefined ? null : shorten(to, WORDS_CHARS),
});
