// What the store adds to a law's own text about the days on which its amendments commenced. Makes no request.
import { memoize } from '../cache.ts';
import type { KnownDays } from '../citations/commencement/commencement.ts';
import { printedDay } from '../citations/commencement/printed.ts';
import { nameKey } from '../law/fold.ts';
import { lawNumberKey, parseLawNumber, parseRevisionId, yearOfLawId } from '../law/identifiers.ts';
import { isProvisionalDay } from '../law/provisional.ts';
import type { Statute } from '../law/statute.ts';
import type { Store } from '../store/store.ts';
import type { StoredLaw } from '../store/types.ts';
import type { LawSource } from './law-source.ts';

/** The same object until the store changes, so that what was read with it is kept. */
export const knownDays = (lawSource: LawSource): KnownDays => lawSource.store()?.derived(storedDays) ?? NOTHING;

const NOTHING: KnownDays = {};

function storedDays(store: Store): KnownDays {
  const lawNamed = (name: string): StoredLaw | undefined => {
    const key = parseLawNumber(name) ? lawNumberKey(name) : name;
    const [only, second] = store.lawsNamed(nameKey(key)).filter(({ kind }) => kind !== 'abbrev');
    return second ? undefined : only?.law;
  };
  const lawOf = memoize(({ lawNum }: Statute) => lawNamed(lawNum));
  const statute = (name: string): Statute | undefined => {
    const law = lawNamed(name);
    const newest = law && store.revisionsOf(law.id)[0];
    return newest && store.statute(newest);
  };
  return {
    statute,
    promulgated: (of) => lawOf(of)?.promulgated,
    enforced({ statute: of, provision }) {
      const [law, num] = [lawOf(of), of.provisions[provision]?.amendLawNum];
      if (!law || !num) return [];
      return store
        .revisionsOf(law.id)
        .filter(
          ({ id, enforcementDate, note, pending }) =>
            madeBy(id, num) && !isProvisionalDay(enforcementDate, pending ? note : ''),
        )
        .map(({ enforcementDate }) => enforcementDate);
    },
    printed(suppl, stage) {
      const order = statute(`${suppl.statute.title}施行令`);
      return order && printedDay(order, suppl, stage);
    },
  };
}

/** A revision's id ends with that of the amending law, which holds its year and number. */
export function madeBy(revisionId: string, amendLawNum: string): boolean {
  const id = parseRevisionId(revisionId)?.amendingLawId;
  const num = parseLawNumber(amendLawNum);
  return !!id && !!num && yearOfLawId(id) === num.era.firstYear + num.year - 1 && Number(id.slice(-4)) === num.number;
}
