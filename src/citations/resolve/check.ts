// Checks a target in the citing law against the law itself.

import { memoize } from '../../cache.ts';
import { ORIGINAL, provisionIndex } from '../../law/address/address.ts';
import { unitsUnder } from '../../law/address/find.ts';
import { spanOf } from '../../law/numbering.ts';
import type { Statute } from '../../law/statute.ts';
import { numberKey } from '../grammar/law-mention.ts';
import { findPlace, originalSuppl } from '../places.ts';
import type { Target, UnresolvedReason } from '../types.ts';
import { SELF } from './resolution.ts';

const amendingNums = memoize(({ provisions }: Statute) =>
  provisions.map(({ amendLawNum }) => amendLawNum && numberKey(amendLawNum)),
);

/** Completes `target` with what the statute knows about it, or says why it is not there. */
export function check(statute: Statute, target: Target): UnresolvedReason | undefined {
  if (target.law.kind === 'other' && target.law.num && target.suppl) adoptSuppl(statute, target, target.law.num);
  if (target.law.kind !== 'self') return undefined;
  if (target.suppl === ORIGINAL) target.suppl = originalSuppl(statute) ?? ORIGINAL;
  if (target.version === 'old') return undefined;
  if (target.suppl === ORIGINAL) return 'not_printed';
  if (target.divisions) return spanDivisions(statute, target) ? undefined : 'no_such_provision';
  const unit = findPlace(statute, target);
  if (!unit) return statute.provisions[provisionIndex(target)]?.extract ? 'not_printed' : 'no_such_provision';
  target.suppl = unit.provision || undefined;
  return undefined;
}

/** An amending law's 附則 is printed in the laws that it amended. */
function adoptSuppl(statute: Statute, target: Target, num: string): void {
  const own = amendingNums(statute).findIndex(
    (other, suppl) => other === num && findPlace(statute, { ...target, suppl }),
  );
  if (own < 0 || target.version === 'old') return;
  target.law = SELF;
  target.suppl = own;
}

function spanDivisions(statute: Statute, target: Target): boolean {
  const { divisions = [], through } = target;
  const provision = provisionIndex(target);
  const first = unitsUnder(statute, provision, divisions);
  const last = through?.divisions ? unitsUnder(statute, provision, through.divisions) : first;
  // 第五章 alone fits one chapter in each 編.
  if ([first, last].some((units) => units.some(({ index }, at) => index !== (units[0]?.index ?? 0) + at))) return false;
  const [from, to] = [first.find(({ num }) => num), last.findLast(({ num }) => num)];
  if (from && to) {
    target.article = spanOf(from.num)[0];
    target.through = { divisions: through?.divisions, article: through?.article ?? spanOf(to.num)[1] };
  }
  return first.length > 0 && last.length > 0;
}
