// The definitions that govern a place: the law's own, and those of the Acts and orders above it.

import { memoize } from '../../cache.ts';
import { borrowingClause, breadthOf, definitionsIn, governs, pointsToAct } from '../../citations/definitions.ts';
import { findPlace } from '../../citations/places.ts';
import { readerOf } from '../../citations/reader.ts';
import type { Definition } from '../../citations/types.ts';
import type { Place } from '../../law/address/address.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { pacer } from '../../runtime/pace.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { refOf } from '../../source/names/law-ref.ts';
import { findParents } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

export interface Governing {
  definition: Definition;
  law: OpenedLaw['law'];
  /** For a parent's definition: whether the order says that it uses the parent's terms. */
  inherited: 'stated' | 'presumed' | undefined;
}

/** An enacting statement can name dozens of Acts, each a download. */
const MAX_PARENTS = 3;

const scanned = memoize((_: Statute) => new Map<number, Definition[]>());

/** Without a place, all those of the main provision. `unread` names the parents that were not read; null if they are unknown. */
export async function definitionsAt(
  call: Call,
  opened: OpenedLaw,
  place: Place | undefined,
): Promise<{ governing: Governing[]; unread: string[] | null }> {
  const { statute, law, at } = opened;
  const provisions = new Set([place?.unit.provision ?? 0, 0]);
  const own = [...provisions].flatMap((provision) => definitionsOf(statute, provision));
  const here = place ? narrowestFirst(own.filter((one) => governs(one, place.unit, place))) : own;
  const governing: Governing[] = here.map((definition) => ({ definition, law, inherited: undefined }));

  const { relatives, failures } = await findParents(call, law, at);
  const inherited = relatives.length > 0 && borrowingClause(statute) ? 'stated' : 'presumed';
  const batch = new LawBatch(call);
  const parents = await Promise.all(relatives.slice(0, MAX_PARENTS).map((parent) => batch.open(refOf(parent.law), at)));
  const borrowed = new Set(here.filter(pointsToAct).map(({ term }) => term));
  for (const parent of parents) {
    if (parent instanceof Error) continue;
    const cited = place ? citedIn(parent, statute, place.unit) : [];
    const reaches = (one: Definition): boolean =>
      isLawWide(one) || cited.some((there) => governs(one, there.unit, there));
    const isBorrowed = (one: Definition): boolean => borrowed.has(one.term) && !parent.law.num.includes('令');
    const reaching = definitionsOf(parent.statute, 0).filter(reaches);
    // The order has said which meaning it takes, so the narrower ones of the articles it cites are not presumed.
    const stated = new Set(reaching.filter((one) => isBorrowed(one) && isLawWide(one)).map(({ term }) => term));
    for (const definition of narrowestFirst(reaching.filter((one) => isLawWide(one) || !stated.has(one.term))))
      governing.push({ definition, law: parent.law, inherited: stated.has(definition.term) ? 'stated' : inherited });
  }
  const unread = relatives
    .filter((_, index) => !parents[index] || parents[index] instanceof Error)
    .map(({ law: { title } }) => title);
  return { governing, unread: failures.length > 0 ? null : unread };
}

/** Those of every 附則. A tax law has hundreds of them, so other calls get their turn in between. */
export async function supplDefinitions(call: Call, { statute, law }: OpenedLaw): Promise<Governing[]> {
  const pause = pacer(call.signal);
  const found: Governing[] = [];
  for (const { index } of statute.provisions.slice(1)) {
    await pause();
    for (const definition of definitionsOf(statute, index)) found.push({ definition, law, inherited: undefined });
  }
  return found;
}

function definitionsOf(statute: Statute, provision: number): Definition[] {
  const byProvision = scanned(statute);
  const definitions =
    byProvision.get(provision) ??
    statute.units.flatMap((unit) => (unit.provision === provision ? definitionsIn(statute, unit) : []));
  byProvision.set(provision, definitions);
  return definitions;
}

const isLawWide = ({ scope, unit }: Definition): boolean => scope.reach !== 'places' && unit.kind !== 'appendix';

const narrowestFirst = (definitions: readonly Definition[]): Definition[] =>
  definitions.toSorted((a, b) => breadthOf(a) - breadthOf(b));

/** The parent's provisions that a unit cites. Their chapter's terms hold for the order that fills them in. */
function citedIn(parent: OpenedLaw, statute: Statute, unit: Unit): Place[] {
  const num = lawNumberKey(parent.law.num);
  return readerOf(statute)
    .read(unit)
    .citations.flatMap(({ target }) => {
      if (target?.law.kind !== 'other' || !target.article) return [];
      const isParent = target.law.num ? target.law.num === num : target.law.title === parent.law.title;
      const cited = isParent ? findPlace(parent.statute, target) : undefined;
      return cited ? [{ unit: cited, paragraph: target.paragraph }] : [];
    });
}
