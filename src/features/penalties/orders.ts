// A duty that is enforced by an authority's order (命令), which it is an offence to disobey.
import { memoize } from '../../cache.ts';
import { covers } from '../../citations/places.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { type Place, provisionIndex } from '../../law/address/address.ts';
import { findArticleOrParagraphs } from '../../law/address/find.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { Clause, Mention, PenalClause } from './clauses.ts';
import { type Duty, dutiesAt } from './duties.ts';

const DISOBEYED = /^[^。]*?(?:命令|指示|処分)[^。]{0,20}?(?:に違反|に従わ)/;
const ORDERS = /命[ずじ]|指示(?:を)?する/;
const ADVISES = /勧告|指示/;
const BREACH = /違反|遵守し(?:てい)?な|適合し(?:てい)?な|従[わつっ][^。]*ない|ていないと認め|怠|をしない|をせず/;
/** The citation only says who the person is. */
export const NAMES_PERSON =
  /^の(?:規定による|規定により)?(?:許可|登録|認定|認可|免許|承認|指定|届出)を(?:受けた|した|行[つっ]た)|^の[一-鿿]+に従事する/;
/** A shorter word, such as 届出, is in orders about other duties. */
const MIN_ACTION_CHARS = 4;

export const names = ({ target }: Mention, { unit, paragraph, item }: Place): boolean =>
  target.law.kind === 'self' &&
  provisionIndex(target) === unit.provision &&
  covers(target, { article: unit.num || undefined, paragraph, item });

const NUMBER = '[一二三四五六七八九十百千]+';
const PART = new RegExp(`^第${NUMBER}[項号]`);
const BORROWED_LIST = new RegExp(
  `準用する第${NUMBER}条(?:の${NUMBER}|第${NUMBER}[項号]|本文|ただし書|[前後]段|から|まで|又は|若しくは|及び|、)+$`,
);

/** 第九条において準用する第五条第一項又は第二項 are both duties of article 9. */
export const isBorrowedCopy = (text: string, start: number): boolean =>
  text.endsWith('準用する', start) ||
  (PART.test(text.slice(start)) && BORROWED_LIST.test(splitBrackets(text.slice(0, start)).main.text));

/** The paragraphs of this law that a mention takes in. A range counts for its first article. */
export function paragraphsNamed(statute: Statute, mention: Mention): Duty[] {
  const unit = mention.target.law.kind === 'self' ? findArticleOrParagraphs(statute, mention.target) : undefined;
  return unit ? dutiesAt(statute, { unit }).filter((one) => names(mention, one)) : [];
}

/** The steps from a breach of the duty to the order that the clause enforces: [勧告, 命令] or [命令]. */
export function stepsToOrder(
  statute: Statute,
  clause: PenalClause,
  duty: Duty,
  byWords: boolean,
): { mention: Mention | undefined; steps: Place[] } | undefined {
  if (leavesOut([clause], duty)) return undefined;
  for (const { mention, order } of ordersEnforcedBy(statute, clause)) {
    if (!ORDERS.test(order.plain)) continue;
    if (answersBreach(order, duty, byWords)) return { mention, steps: [order] };
    const advice = order.clauses
      .flatMap(({ mentions }) => mentions)
      .filter(({ after }) => ADVISES.test(after.slice(0, 30)) && !leavesOut(order.clauses, duty))
      .flatMap((earlier) => paragraphsNamed(statute, earlier))
      .find((earlier) => ADVISES.test(earlier.plain) && answersBreach(earlier, duty, byWords));
    if (advice) return { mention, steps: [advice, order] };
  }
  return undefined;
}

/** Those that it cites, or else the article that gives the order its name (措置命令). */
function ordersEnforcedBy(statute: Statute, clause: PenalClause): { mention?: Mention; order: Duty }[] {
  const cited = clause.mentions
    .filter(({ after, start }) => DISOBEYED.test(after) && !isBorrowedCopy(clause.passage.text, start))
    .flatMap((mention) => paragraphsNamed(statute, mention).map((order) => ({ mention, order })));
  const name = cited.length > 0 ? undefined : /([一-鿿]{2,}命令等?)に違反/.exec(clause.plain)?.[1];
  const unit = name ? namedOrders(statute).get(name) : undefined;
  return unit ? dutiesAt(statute, { unit }).map((order) => ({ order })) : cited;
}

const namedOrders = memoize(
  (statute: Statute) =>
    new Map(
      statute.units.flatMap((unit) => {
        const found = unit.provision ? [] : textOf(statute.node(unit)).match(/(?<=「)[一-鿿]+命令等?(?=」という)/g);
        return (found ?? []).map((name): [string, Unit] => [name, unit]);
      }),
    ),
);

/** 前条の規定による勧告（第十四条に係るものを除く。） */
const leavesOut = (clauses: readonly Clause[], duty: Duty): boolean =>
  clauses.some(({ excluded }) => excluded.some((mention) => names(mention, duty)));

const isRun = ({ target }: Mention): boolean => !!target.through && target.through.article !== target.article;

/** A run of articles also binds applicants, officers and outsiders, to whom the order is not given. */
const isAddressee = ({ plain }: Duty, { subject }: Duty): boolean =>
  !/^(?:者|何人|役員|職員|会員)$/.test(subject) &&
  (!/(?:者|機関|会|人)$/.test(subject) || plain.includes(subject.slice(-2)));

/** It cites the duty as broken, or, with `byWords`, speaks of a failure in the duty's own terms. */
function answersBreach(power: Duty, duty: Duty, byWords: boolean): boolean {
  if (power.unit === duty.unit && power.paragraph === duty.paragraph) return false;
  const condition = (text: string): string => text.split(/とき|場合/)[0] ?? '';
  const cited = power.clauses
    .flatMap(({ mentions }) => mentions)
    .filter((mention) => names(mention, duty) && (!isRun(mention) || isAddressee(power, duty)));
  if (cited.some(({ after }) => BREACH.test(condition(after)) && !NAMES_PERSON.test(after))) return true;
  if (!byWords) return false;
  const standards = duty.clauses.flatMap(
    ({ passage }) => passage.text.match(/(?<=以下[^「」]*「)[^」]+基準(?=」)/g) ?? [],
  );
  const terms = [...standards, ...duty.actions.filter(({ length }) => length >= MIN_ACTION_CHARS)];
  const uncited = power.clauses.filter(({ mentions }) => !mentions.some(({ after }) => BREACH.test(condition(after))));
  return uncited.some(({ plain }) =>
    terms.some((term) => {
      const at = plain.search(new RegExp(`(?<![一-鿿])${term.replace(/[^一-鿿ぁ-ー]/g, '.')}(?![一-鿿])`));
      return at >= 0 && BREACH.test(condition(plain.slice(at)));
    }),
  );
}
