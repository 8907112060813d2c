// Which few of the rules that bear on a place are worth a reader's first look.

import { baseNumber } from '../../citations/relations/reach.ts';
import type { OverrideEffect } from '../../citations/relations/types.ts';
import { hasExpired } from '../../citations/relations/validity.ts';
import type { Place } from '../../law/address/address.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import type { Citing } from '../../source/links.ts';

export interface OverridingRule {
  citing: Citing;
  override: OverrideEffect;
  place: Place;
}

/** In the order in which notices are shown. */
const TIERS = ['ownRunning', 'ownCutover', 'ownMain', 'otherRunning', 'otherCutover', 'borrowed'] as const;

/** A tier's next rule weighs this many tiers less, so that one crowded tier does not fill the list. */
const CROWDING = 1.4;
/** Rules that are running now are few, and each can change the answer. */
const RUNNING_CROWDING = 0.6;
/** As many as a reply shows. */
const FEW = 5;

/** The rules that still matter on `day`, one for each citing article, the most pressing first. */
export function rankRules(rules: readonly OverridingRule[], day: string, title: string): OverridingRule[] {
  const live = rules.filter(
    ({ override, citing }) => !hasExpired(override, day) && (citing.own || override.effect === 'overrides'),
  );
  const seen = new Set<string>();
  const places = TIERS.map(() => 0);
  const baseNumbers = new Set<number>();
  return live
    .map((rule) => ({ rule, tier: tierOf(rule), weights: weightsOf(rule, title) }))
    .sort(
      (a, b) => a.tier - b.tier || (b.weights.map((weight, at) => weight - (a.weights[at] ?? 0)).find(Boolean) ?? 0),
    )
    .filter(({ rule }) => {
      const keys = keysOf(rule);
      const isNew = !keys.some((key) => seen.has(key));
      for (const key of keys) seen.add(key);
      return isNew;
    })
    .map(({ rule, tier }) => {
      const place = places[tier] ?? 0;
      // 32の3 and 32の4 are variations on 32の2, and must not bury 36 and 41.
      if (TIERS[tier] === 'ownMain' && live.length > FEW && place < FEW) {
        const base = baseNumber(rule.citing.open().unit.num);
        if (base && baseNumbers.has(base)) return { rule, cost: TIERS.length + tier };
        baseNumbers.add(base);
      }
      places[tier] = place + 1;
      return { rule, cost: tier + place * (tier ? CROWDING : RUNNING_CROWDING) };
    })
    .sort((a, b) => a.cost - b.cost)
    .map(({ rule }) => rule);
}

export function tierOf({ citing, override }: OverridingRule): number {
  if (override.effect === 'borrows') return TIERS.indexOf('borrowed');
  const fades = override.kind === 'cutover';
  if (!citing.own) return TIERS.indexOf(fades ? 'otherCutover' : 'otherRunning');
  if (!citing.link.provision) return TIERS.indexOf('ownMain');
  return TIERS.indexOf(fades ? 'ownCutover' : 'ownRunning');
}

/** Within a tier, greater first, compared in this order. */
function weightsOf({ citing: { law, link, own }, override, place }: OverridingRule, title: string): number[] {
  const { provision, unit, passage, start, target } = link;
  return [
    Number(law.title.startsWith(title)),
    // The original 附則 is kept up to date, so it outranks those of amending laws.
    override.amendLawNum ? yearOfLawNum(override.amendLawNum) : Number.MAX_SAFE_INTEGER,
    own ? provision : Number(law.num.includes('法律')),
    provision ? 0 : Number(!target.through && !!target.article),
    own && !provision ? -Math.abs(unit - place.unit.index) : -unit,
    -passage,
    -start,
  ];
}

/** Within the cited article each paragraph is a rule of its own. Every law that a 附則 amends prints it. */
function keysOf({ citing: { law, link, own }, override, place }: OverridingRule): string[] {
  const article = `${law.id}/${link.unit}/${own && place.unit.index === link.unit ? link.paragraph : ''}`;
  return override.amendLawNum
    ? [article, `${override.amendLawNum}/${link.passage}/${link.start}/${link.end}/${link.target.article}`]
    : [article];
}
