// The citations of one unit, each checked against the law that it cites.
import { knownNames } from '../../citations/known-names.ts';
import { findPlace, resolveProse } from '../../citations/places.ts';
import { readerOf } from '../../citations/reader.ts';
import type { Citation, Delegation, KnownNames, Target, UnresolvedReason } from '../../citations/types.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { titleNames } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { knownLawNames } from '../../source/names/name-index.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { type CitedLaw, CitedLaws } from './cited-laws.ts';
import { keptReader } from './reader.ts';

export interface CheckedReference {
  citation: Citation;
  /** The citation before it in a list. */
  previous: Citation | undefined;
  /** The cited law, if it was found. */
  law: LawRef | undefined;
  /** The cited unit, if it was read. */
  unit: Unit | undefined;
  status: 'found' | 'deleted' | 'not_checked' | 'unresolved';
  reason: UnresolvedReason | CitedLaw['lack'] | 'ambiguous_place' | 'former_text' | 'amending_law';
}

export interface References {
  /** Those from `offset` on, at most `count`. */
  checked: CheckedReference[];
  total: number;
  delegations: Delegation[];
  failures: CitedLaws['failures'];
}

interface CitationWindow {
  paragraph: number | undefined;
  offset: number;
  count: number;
}

export async function referencesIn(
  call: Call,
  opened: OpenedLaw,
  unit: Unit,
  selection: CitationWindow,
): Promise<References> {
  const { statute } = opened;
  const { paragraph, offset, count } = selection;
  const laws = new CitedLaws(call, opened.at);
  const isWanted = (span: { paragraph: number | undefined }): boolean => !paragraph || span.paragraph === paragraph;
  const known = call.lawSource.isLocal(opened.law.id)
    ? knownLawNames(call.lawSource).titles
    : await titlesByNumber(
        laws,
        readerOf(statute).read(unit).citations.filter(isWanted),
        knownLawNames(call.lawSource).titles,
      );
  const { citations, delegations } = readerOf(statute, known).read(unit);
  const wanted = citations.filter(isWanted);
  const checked = await Promise.all(
    wanted.slice(offset, offset + count).map(async (citation) => ({
      citation,
      previous: citations[citation.joinedTo ?? -1],
      ...(await check(citation, opened, laws)),
    })),
  );
  return { checked, total: wanted.length, delegations: delegations.filter(isWanted), failures: laws.failures };
}

/** With no citation, so that no cited law is looked up. */
export function delegationsIn({ statute }: OpenedLaw, unit: Unit, paragraph: number | undefined): References {
  const { delegations } = keptReader(statute).read(unit);
  const wanted = delegations.filter((one) => !paragraph || one.paragraph === paragraph);
  return { checked: [], total: 0, delegations: wanted, failures: new Map() };
}

/** Without a store, the numbers in the text give the titles, and the titles tell where each name starts. */
async function titlesByNumber(
  laws: CitedLaws,
  citations: readonly Citation[],
  stored: KnownNames,
): Promise<KnownNames> {
  const numbered = citations.flatMap(({ target, raw }) =>
    target?.law.kind === 'other' && target.law.num && !target.version && /年[^年]+号/.test(raw) ? [target.law] : [],
  );
  const found = (await Promise.all(numbered.map((pointer) => laws.find(pointer)))).flatMap(({ law }) => law ?? []);
  for (const law of found) laws.byTitle.set(law.title, law);
  return knownNames(
    found.flatMap(({ title }) => titleNames(title)),
    stored,
  );
}

type CheckOutcome = Omit<CheckedReference, 'citation' | 'previous'>;

async function check(
  { target, sought, unresolved }: Citation,
  opened: OpenedLaw,
  laws: CitedLaws,
): Promise<CheckOutcome> {
  if (!target) {
    const law = sought?.law.kind === 'self' ? opened.law : undefined;
    return { law, unit: undefined, status: 'unresolved', reason: unresolved };
  }
  if (target.law.kind === 'amending')
    return { law: undefined, unit: undefined, status: 'not_checked', reason: 'amending_law' };
  const { law, lack } = target.law.kind === 'self' ? { law: opened.law, lack: undefined } : await laws.find(target.law);
  if (!law)
    return { law, unit: undefined, status: lack === 'law_not_found' ? 'unresolved' : 'not_checked', reason: lack };
  if (target.version === 'old') return { law, unit: undefined, status: 'not_checked', reason: 'former_text' };
  if (isWhole(target)) return { law, unit: undefined, status: 'found', reason: undefined };

  const text: CitedLaw = law.id === opened.law.id ? opened : await laws.open(law);
  if (!text.statute) return { law, unit: undefined, status: 'not_checked', reason: text.lack };
  return { law, ...lookFor(text.statute, target) };
}

function lookFor(statute: Statute, target: Target): Omit<CheckOutcome, 'law'> {
  const isOnePlace = !target.through && !target.divisions;
  const outcome = isOnePlace ? resolveProse(statute, target) : undefined;
  if (outcome?.status === 'ambiguous')
    return { unit: outcome.place?.unit, status: 'not_checked', reason: 'ambiguous_place' };
  if (outcome?.status === 'deleted') return { unit: outcome.place.unit, status: 'deleted', reason: undefined };
  if (outcome?.status === 'missing' && outcome.mayExist)
    return { unit: outcome.place?.unit, status: 'not_checked', reason: 'not_printed' };
  const unit = outcome ? outcome.status !== 'missing' && outcome.place.unit : findPlace(statute, target);
  return unit
    ? { unit, status: 'found', reason: undefined }
    : { unit: undefined, status: 'unresolved', reason: 'no_such_provision' };
}

export const isWhole = ({ article, paragraph, item, appendix, divisions }: Target): boolean =>
  !(article ?? paragraph ?? item ?? appendix ?? divisions);
