// The duty of an Act that a paragraph of its order (政令, 省令) spells out.
import { memoize } from '../../cache.ts';
import { scanDelegations } from '../../citations/delegations.ts';
import { covers } from '../../citations/places.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import type { Place } from '../../law/address/address.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import type { Statute } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { withoutKana } from '../references/matter.ts';
import type { Mention } from './clauses.ts';
import { hasVerb, onlyAttaches, verbsOf } from './conduct.ts';
import { binds, type Duty, dutiesAt, isOfAuthority, titlesOf } from './duties.ts';
import { NAMES_PERSON, names, paragraphsNamed } from './orders.ts';

export interface Ground {
  duty: Duty;
  /** The duty, then the Act's clause that leaves a whole run of duties to the order. The clause alone if in doubt. */
  via: Place[];
  /** The order does not cite it: it was matched by wording. */
  inferred: boolean;
}

const RESTS_ON = /^(?:前段|後段|本文)?(?:の規定に(?:より|基づ)|(?:の|に規定する)[^、]{0,12}[令則]で定める)/;
/** 法第五条の規定により休暇を与えたときは、…: the citation only says when the order's own duty arises. */
const ONLY_WHEN = /^[^、]*の規定により[^、]*(?:たとき|場合)/;
const LEAVES_DUTIES = /(?:講ずべき措置|守らなければならない事項|遵守すべき事項)[^。]*は、[^。、]*令で定める/;
/** Nobody is punished for how they apply for something. */
const APPLICANT = /(?:[許認]可|承認|登録|認定|指定|免許)を受けようとする/;
const COMMON_WORDS = /[一-鿿]*[省政府]令|事業者|労働者|当該|必要|措置|場合|規定|事項|その他|防止/g;
/** Captions and wording each count from 0 to 1. */
const SAME_DUTY = 1.05;
const CLEARLY_NEAREST = 3;
const LEAVES_ASIDE = /^に(?:規定する|定める)(?:事項|もの)(?:を除く|の)(?:ほか|外)/;
const LISTED_MATTER = 0.4;

export function groundsOf(order: Statute, duty: Duty, act: Statute): Ground[] {
  if (isOfAuthority(duty) || onlyAttaches(duty) || APPLICANT.test(duty.clauses[0]?.plain ?? '')) return [];
  const cited = citedGrounds(order, duty, act);
  if (cited.length > 0) return cited.map((ground) => ({ duty: ground, via: [ground], inferred: false }));
  if (!binds(duty) || !duty.subject || builtOn(order, duty).some(permits)) return [];

  const { specific, general } = delegatingDuties(act);
  const text = titlesOf(duty.unit) + duty.plain;
  const words = ({ plain }: Duty): string => plain.replace(COMMON_WORDS, '、');
  const isOnSamePerson = ({ subject }: Duty): boolean => subject === duty.subject;
  const [same] = ranked(
    specific.filter((one) => isOnSamePerson(one) && sharesVerb(one, duty)),
    (one) => {
      const [theirs, ours] = [one.unit.caption, duty.unit.caption];
      const caption = theirs ? shareIn(theirs, titlesOf(duty.unit)) + shareIn(ours || theirs, theirs + one.plain) : 0;
      return caption / 2 + shareIn(words(one), text);
    },
  );
  if (same && same.score >= SAME_DUTY) {
    const ground = restOf(same.item, duty, specific) ?? same.item;
    return [{ duty: ground, via: [ground], inferred: true }];
  }

  // Such a clause covers measures against a danger, not the order's paperwork.
  const headings = duty.unit.headings.map(({ title }) => title).join('、');
  if (!/危険|障害|防止|基準/.test(headings + text) || /提出|報告|届け出|届出/.test(duty.actions.join())) return [];
  const covered = general.filter((one) => isOnSamePerson(one.duty));
  // A word counts for less the more of those duties have it, and for more in the paragraph than in its headings.
  const weight = (word: string): number =>
    (2 * Number(text.includes(word)) + Number(headings.includes(word))) /
    covered.filter((one) => one.duty.plain.includes(word)).length;
  const [nearest, next] = ranked(covered, (one) => {
    const own = [...new Set(words(one.duty).match(/[一-鿿ァ-ー]{2,}/g))];
    return own.reduce((sum, word) => sum + weight(word), 0) / (own.length + 1);
  });
  if (!nearest) return [];
  const { duty: ground, delegatedBy } = nearest.item;
  if (nearest.score > CLEARLY_NEAREST * (next?.score ?? 0) || !next)
    return [{ duty: ground, via: [ground, delegatedBy], inferred: true }];
  // In doubt, the clause that leaves most of this person's duties to the order.
  const [widest] = ranked(covered, (one) => covered.filter((other) => other.delegatedBy === one.delegatedBy).length);
  return widest ? [{ duty: widest.item.duty, via: [widest.item.delegatedBy], inferred: true }] : [];
}

/** The Act's duty for whatever `listed` does not list (第二十七条に規定する事項を除くほか), if the order's matter is such. */
function restOf(listed: Duty, order: Duty, duties: readonly Duty[]): Duty | undefined {
  const matter = /([一-鿿]{2,})の[一-鿿]+）$/.exec(order.unit.caption)?.[1];
  const text = listed.clauses.map(({ passage }) => passage.text).join();
  if (!matter || shareIn(matter, text) >= LISTED_MATTER) return undefined;
  return duties.find(
    ({ subject, clauses }) =>
      subject === listed.subject &&
      clauses[0]?.mentions.some((mention) => names(mention, listed) && LEAVES_ASIDE.test(mention.after)),
  );
}

const sharesVerb = (act: Duty, order: Duty): boolean =>
  verbsOf(order).some((verb) => hasVerb(act.unit.caption + act.plain, verb));

/** The order may only say how the Act's duty is done, with no action of its own. */
const isSameAction = (act: Duty, order: Duty): boolean => order.actions.length === 0 || sharesVerb(act, order);

const ranked = <Item>(items: readonly Item[], scoreOf: (item: Item) => number): { item: Item; score: number }[] =>
  items.map((item) => ({ item, score: scoreOf(item) })).sort((a, b) => b.score - a.score);

/** 法第十条第三項の技術上の基準: the words after the citation are of the Act's duty, and not of a case under it. */
function namesMatter(after: string, { plain }: Duty): boolean {
  const noun = /^[^、]*?(?:の規定による|に規定する|の(?!規定))([一-鿿]{2,})/.exec(after)?.[1];
  return !!noun && shareIn(noun, withoutKana(plain)) >= 0.5;
}

/** Those that the paragraph cites, or failing that the paragraphs of its article that it builds on (前項の点検). */
function citedGrounds(order: Statute, duty: Duty, act: Statute): Duty[] {
  const num = lawNumberKey(act.lawNum);
  const inAct = ({ target: { law, suppl } }: Mention): boolean =>
    !suppl && law.kind === 'other' && (law.num ? law.num === num : law.title === act.title);
  const isSpeltOut = (one: Duty): boolean =>
    binds(one) && scanDelegations(one.plain).length > 0 && isSameAction(one, duty);
  const groundsIn = ({ clauses }: Duty): Duty[] =>
    (clauses[0]?.mentions ?? []).filter(inAct).flatMap(({ target, after }) => {
      const unit = target.article ? act.article(0, target.article) : undefined;
      return (unit ? dutiesAt(act, { unit }) : []).filter(
        (one) =>
          covers(target, { article: one.unit.num, paragraph: one.paragraph }) &&
          ((RESTS_ON.test(after) && !ONLY_WHEN.test(after)) ||
            (!NAMES_PERSON.test(after) && isSpeltOut(one) && namesMatter(after, one))),
      );
    });
  const own = groundsIn(duty);
  if (own.length > 0) return own;
  return builtOn(order, duty)
    .filter((one) => !permits(one))
    .flatMap(groundsIn);
}

const builtOn = (order: Statute, duty: Duty): Duty[] =>
  (duty.clauses[0]?.mentions ?? [])
    .filter(({ after }) => !NAMES_PERSON.test(after))
    .flatMap((mention) => paragraphsNamed(order, mention))
    .filter(({ unit }) => unit === duty.unit);

/** The conditions of an exception rest on what allows the exception, not on the duty that it lifts. */
const permits = ({ clauses }: Duty): boolean => /^[^。]*ができる。/.test(clauses[0]?.plain ?? '');

/** `specific`: duties that leave their own details to an order. `general`: those that one clause leaves to it together. */
const delegatingDuties = memoize((act: Statute) => {
  const articles = act.units.filter(({ provision, num }) => !provision && num);
  const delegating = articles
    .filter((unit) => scanDelegations(textOf(act.node(unit))).length > 0)
    .flatMap((unit) => dutiesAt(act, { unit }));
  const general = delegating
    .filter(({ plain }) => LEAVES_DUTIES.test(plain))
    .flatMap((delegatedBy) => {
      const mentions = delegatedBy.clauses.flatMap((clause) => clause.mentions);
      const isNamed = (place: Place): boolean => mentions.some((mention) => names(mention, place));
      return articles
        .filter((unit) => isNamed({ unit }))
        .flatMap((unit) => dutiesAt(act, { unit }))
        .filter((duty) => binds(duty) && isNamed(duty) && scanDelegations(duty.plain).length === 0)
        .map((duty) => ({ duty, delegatedBy }));
    });
  return { specific: delegating.filter((duty) => binds(duty) && scanDelegations(duty.plain).length > 0), general };
});
