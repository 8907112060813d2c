// What the store and e-Gov's lists add to a law's own text about the days on which its amendments commenced. Makes no request.
import { memoize } from '../cache.ts';
import type { KnownDays } from '../citations/commencement/commencement.ts';
import { printedDay } from '../citations/commencement/printed.ts';
import type { LawInfo, RevisionInfo } from '../egov/types.ts';
import { nameKey } from '../law/fold.ts';
import { isAmendedBy, lawNumberKey, parseLawNumber } from '../law/identifiers.ts';
import { isProvisionalDay } from '../law/provisional.ts';
import type { Statute } from '../law/statute.ts';
import type { Store } from '../store/store.ts';
import type { StoredLaw } from '../store/types.ts';
import { freshList } from './confirm.ts';
import type { LawSource } from './law-source.ts';

/**
 * With `lawId`, e-Gov's list of that law's revisions counts too, if it was fetched lately. The object is the same until
 * the store or the list changes, so that what was read with it is kept.
 */
export function knownDays(lawSource: LawSource, lawId?: string): KnownDays {
  const stored = lawSource.store()?.derived(storedDays) ?? NOTHING;
  const list = lawId && freshList(lawSource, lawId);
  return list ? withList(stored)(list) : stored;
}

const withList = memoize((stored: KnownDays) =>
  memoize(({ law, revisions }: { law: LawInfo; revisions: readonly RevisionInfo[] }): KnownDays => {
    const isListed = ({ lawNum }: Statute): boolean => lawNumberKey(lawNum) === lawNumberKey(law.law_num);
    const settled = revisions.filter(
      ({ amendment_enforcement_date: day, amendment_enforcement_comment: note }) => day && !isProvisionalDay(day, note),
    );
    return {
      ...stored,
      promulgated: (of) => (isListed(of) && law.promulgation_date) || stored.promulgated?.(of),
      enforced(suppl) {
        const num = suppl.statute.provisions[suppl.provision]?.amendLawNum;
        if (!num || !isListed(suppl.statute)) return stored.enforced?.(suppl) ?? [];
        return settled.flatMap(
          (one) => (isAmendedBy(one.law_revision_id, num) && one.amendment_enforcement_date) || [],
        );
      },
    };
  }),
);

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
            isAmendedBy(id, num) && !isProvisionalDay(enforcementDate, pending ? note : ''),
        )
        .map(({ enforcementDate }) => enforcementDate);
    },
    printed(suppl, stage) {
      const order = statute(`${suppl.statute.title}施行令`);
      return order && printedDay(order, suppl, stage);
    },
  };
}
