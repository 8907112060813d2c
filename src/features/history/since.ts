// Whether a place that is read on a past day has been amended since. Only stored revisions are looked at.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/history.ts';
import type { Place } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shortList } from '../../runtime/reply-size.ts';
import { laterRevisions } from '../../source/history.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { scopeOf } from '../notices/pending.ts';
import { readsAlike } from './gap.ts';

const MAX_PLACES = 3;

/** `told` are the revision's other notices: one about a gap has said already that the next text differs. */
export function amendedSinceNotices(
  { lawSource }: Call,
  law: OpenedLaw,
  places: readonly Place[],
  told: readonly Notice[],
): Notice[] {
  if (told.some(({ kind }) => kind === 'history_gap')) return [];
  const later = laterRevisions(lawSource, law);
  const newest = places.length > 0 && later.at(-1)?.read().statute;
  // Nearly every place reads today as it did, which spares opening the texts between.
  const changed = newest ? places.filter((place) => !readsAlike(law.statute, newest, place)) : [];
  const first = later.find(({ read }) => changed.some((place) => !readsAlike(law.statute, read().statute, place)));
  if (!first) return [];
  const { id, enforcementDate: date, isAdjacent } = first;
  const units = [...new Set(changed.map(({ unit }) => unit))];
  const place = shortList(
    units.map((unit) => placeLabel(unit)),
    MAX_PLACES,
  );
  const [only] = units.length === 1 ? units : [];
  const message = only && isAdjacent ? messages.amendedOn({ place, date }) : messages.amendedSince({ place });
  const to = only ? id : (later.at(-1)?.id ?? id);
  const range = { law_name: law.law.id, from: law.revision.id, to, ...(only && scopeOf(law.statute, only)) };
  return [{ kind: 'amended_since', message, call: nextCall('compare_law', range, messages.compareAcross()) }];
}
