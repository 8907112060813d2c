// The verdicts that need no statute's text, and what counts as unread.
import { type CheckedCitation, messages } from '../../../generated/specs/check_document.ts';
import type { DocumentCitation, Excuse, Unchecked } from '../../citations/documents/types.ts';
import { addressLabel } from '../../law/address/label.ts';
import type { Verdict } from './judge.ts';

export type Entry = Verdict & Pick<CheckedCitation, 'start' | 'end'>;

const UNCHECKED: Record<Unchecked, () => Verdict> = {
  own: () => ({ status: 'not_checked', cause: 'no_law', reason: messages.ownArticle() }),
  no_law: () => ({ status: 'not_checked', cause: 'no_law', reason: messages.noLaw() }),
  other_text: () => ({ status: 'not_checked', cause: 'other_text', reason: messages.otherText() }),
  case_law: () => ({ status: 'not_checked', cause: 'case_law', reason: messages.caseLaw() }),
  other_version: () => ({ status: 'not_checked', cause: 'other_version', reason: messages.otherVersion() }),
};

/** For a citation of no statute in force. Of those, only a reference to the document's own article can be wrong. */
export function withoutLaw(law: Unchecked, { ownFault, address, caption = '' }: DocumentCitation): Verdict {
  if (!ownFault) return UNCHECKED[law]();
  const { kind, bearer, topic, isSure } = ownFault;
  const place = addressLabel({
    article: address.article,
    paragraph: kind === 'paragraph' ? address.paragraph : undefined,
  });
  const now = bearer && addressLabel({ article: bearer });
  const reasons = {
    article: messages.noOwnPlace({ place }),
    paragraph: messages.noOwnPlace({ place }),
    caption: messages.ownCaption({ place, caption }),
    topic: messages.ownTopic({ place, topic: topic ?? '' }),
    next: messages.noNextArticle(),
  };
  return {
    status: !isSure ? 'ambiguous' : kind === 'caption' ? 'mismatch' : 'not_found',
    cause: 'own_article',
    reason: reasons[kind],
    ...(now && {
      evidence: messages.ownBearer({ place: now, caption: topic ?? caption }),
      fix: messages.replaceWith({ words: now }),
    }),
  };
}

const EXCUSED: Record<Excuse, () => Verdict> = {
  own: () => ({ status: 'not_checked', cause: 'no_law', reason: messages.mayBeOwn() }),
  inferred: UNCHECKED.no_law,
};

/** A citation whose law or text is only likely is never held against the document. */
export const excused = ({ excuse }: DocumentCitation, verdict: Verdict): Verdict =>
  excuse && verdict.status !== 'ok' && verdict.status !== 'not_checked' ? EXCUSED[excuse]() : verdict;

const NO_STATUTE = new Set<Verdict['cause']>(['other_text', 'case_law', 'other_version']);
const NO_LAW_READ = new Set<Verdict['cause']>(['unknown_law', 'which_law', 'misspelt']);

/** Undefined for what is no citation of a statute in force. */
export function readingOf(
  { law, excuse }: DocumentCitation,
  { status, cause }: Verdict,
): 'read' | 'unread' | undefined {
  if (law === 'own' || NO_STATUTE.has(cause) || (excuse === 'own' && cause === 'no_law')) return undefined;
  return status === 'not_checked' || NO_LAW_READ.has(cause) ? 'unread' : 'read';
}

/** A misspelt name is doubted once. Each 同法 after it is only unread. */
export function withSlipsOnce(entries: readonly Entry[]): Entry[] {
  const told = new Set<string | undefined>();
  return entries.map((entry) => {
    if (entry.cause !== 'misspelt') return entry;
    if (told.has(entry.reason)) return { ...entry, status: 'not_checked', cause: 'unknown_law', fix: undefined };
    told.add(entry.reason);
    return entry;
  });
}
