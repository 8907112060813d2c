// The citations of one unit, each checked against the law that it cites.
import { knownNames } from '../../citations/known-names.ts';
import { findPlace } from '../../citations/places.ts';
import { readerOf } from '../../citations/reader.ts';
import type { Citation, Delegation, KnownNames, Target, UnresolvedReason } from '../../citations/types.ts';
import { findItem, findParagraph, isDeleted } from '../../law/address/find.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { titleNames } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { type CitedLaw, CitedLaws } from './cited-laws.ts';
import { storedTitles } from './titles.ts';

export interface Checked {
  citation: Citation;
  /** The citation before it in a list. */
  previous: Citation | undefined;
  /** The cited law, if it was found. */
  law: LawRef | undefined;
  /** The cited unit, if it was read. */
  unit: Unit | undefined;
  status: 'found' | 'deleted' | 'not_checked' | 'unresolved';
  reason: UnresolvedReason | CitedLaw['lack'] | 'former_text' | 'amending_law';
}

export interface References {
  /** Those from `offset` on, at most `count`. */
  checked: Checked[];
  total: number;
  delegations: Delegation[];
  failures: CitedLaws['failures'];
}

interface Window {
  paragraph: number | undefined;
  offset: number;
  count: number;
}

export async function referencesIn(call: Call, reading: OpenedLaw, unit: Unit, window: Window): Promise<References> {
  const { statute } = reading;
  const { paragraph, offset, count } = window;
  const laws = new CitedLaws(call, reading.at);
  const isWanted = (span: { paragraph: number | undefined }): boolean => !paragraph || span.paragraph === paragraph;
  const known =
    storedTitles(call.lawSource) ??
    (await titlesByNumber(laws, readerOf(statute).read(unit).citations.filter(isWanted)));
  const { citations, delegations } = readerOf(statute, known).read(unit);
  const wanted = citations.filter(isWanted);
  const checked = await Promise.all(
    wanted.slice(offset, offset + count).map(async (citation) => ({
      citation,
      previous: citations[citation.joinedTo ?? -1],
      ...(await check(citation, reading, laws)),
    })),
  );
  return { checked, total: wanted.length, delegations: delegations.filter(isWanted), failures: laws.failures };
}

/** Without a store, the numbers in the text give the titles, and the titles tell where each name starts. */
async function titlesByNumber(laws: CitedLaws, citations: readonly Citation[]): Promise<KnownNames> {
  const numbered = citations.flatMap(({ target, raw }) =>
    target?.law.kind === 'other' && target.law.num && !target.version && /年[^年]+号/.test(raw) ? [target.law] : [],
  );
  const found = (await Promise.all(numbered.map((pointer) => laws.find(pointer)))).flatMap(({ law }) => law ?? []);
  for (const law of found) laws.alias(law);
  return knownNames(found.flatMap(({ title }) => titleNames(title)));
}

type Verdict = Omit<Checked, 'citation' | 'previous'>;

async function check({ target, sought, unresolved }: Citation, reading: OpenedLaw, laws: CitedLaws): Promise<Verdict> {
  if (!target) {
    const law = sought?.law.kind === 'self' ? reading.law : undefined;
    return { law, unit: undefined, status: 'unresolved', reason: unresolved };
  }
  if (target.law.kind === 'amending')
    return { law: undefined, unit: undefined, status: 'not_checked', reason: 'amending_law' };
  const { law, lack } =
    target.law.kind === 'self' ? { law: reading.law, lack: undefined } : await laws.find(target.law);
  if (!law)
    return { law, unit: undefined, status: lack === 'law_not_found' ? 'unresolved' : 'not_checked', reason: lack };
  if (target.version === 'old') return { law, unit: undefined, status: 'not_checked', reason: 'former_text' };
  if (isWhole(target)) return { law, unit: undefined, status: 'found', reason: undefined };

  const text: CitedLaw = law.id === reading.law.id ? reading : await laws.open(law);
  if (!text.statute) return { law, unit: undefined, status: 'not_checked', reason: text.lack };
  const unit = findPlace(text.statute, target);
  if (!unit) return { law, unit, status: 'unresolved', reason: 'no_such_provision' };
  return { law, unit, status: readsDeleted(text.statute, unit, target) ? 'deleted' : 'found', reason: undefined };
}

export const isWhole = ({ article, paragraph, item, appendix, divisions }: Target): boolean =>
  !(article ?? paragraph ?? item ?? appendix ?? divisions);

function readsDeleted(statute: Statute, unit: Unit, { paragraph, item, through }: Target): boolean {
  if (through || unit.kind === 'appendix') return false;
  const node = statute.node(unit);
  const inner = paragraph || item ? findParagraph(node, paragraph ?? 1) : node;
  const cited = inner && item ? findItem(inner, item) : inner;
  return !!cited && isDeleted(cited);
}
