// What punishes a breach of a place, and by which route.
import type { PenaltyRoute } from '../../../generated/specs/get_citing_provisions.ts';
import { firstOfEach } from '../../collections.ts';
import type { Place } from '../../law/address/address.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { LawBatch } from '../../source/law-batch.ts';
import type { Citing } from '../../source/links.ts';
import { refOf } from '../../source/names/law-ref.ts';
import { findParents } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Mention, type PenalClause, penalClauses, penalClausesIn } from './clauses.ts';
import { canCommit, onlyAttaches, showsIdentity } from './conduct.ts';
import { binds, type Duty, describes, dutiesAt, isOfAuthority } from './duties.ts';
import { groundsOf } from './grounds.ts';
import { isBorrowedCopy, names, stepsToOrder } from './orders.ts';

export interface Penalty {
  law: Citing['law'];
  statute: Statute;
  clause: PenalClause;
  route: PenaltyRoute;
  /** The citation by which the clause takes hold, if it has one. */
  mention?: Pick<Mention, 'start' | 'end'>;
  /** The provisions of the same law that stand between the duty and the clause. */
  via: Place[];
  /** Some step rests on like wording, not on a citation. */
  inferred: boolean;
}

type Text = Pick<OpenedLaw, 'statute'> & { law: Citing['law'] };

/** Each is a download where there is no store. */
const MAX_ACTS = 2;
const ONLY_A_TERM = /^(?:各号)?に(?:規定する|掲げる)/;

/**
 * Offences first, the most direct leading, then the 両罰 clauses that extend them. `citing` are the place's citations,
 * from which other laws' penalties are taken. `unread` names the Acts above an order that could not be read.
 */
export async function penaltiesFor(
  call: Call,
  opened: OpenedLaw,
  place: Place,
  citing: readonly Citing[],
): Promise<{ penalties: Penalty[]; unread: string[] | null }> {
  const duties = dutiesAt(opened.statute, place);
  const found = duties.flatMap((duty) => offencesFor(opened, duty, place.item));
  const { acts, unread } = await actsAbove(call, opened);
  for (const act of acts) found.push(...duties.flatMap((duty) => throughAct(opened.statute, duty, act)));
  // Where the law punishes the breach itself, another law's clause is about its own borrowed copy of the duty.
  const isPunished = found.some(({ route }) => route === 'cites');
  found.push(...citing.filter(({ own }) => own || !isPunished).flatMap(fromLink));

  const isIndirect = ({ route }: Penalty): number => Number(route === 'through_order');
  const offences = distinct(found.toSorted((a, b) => isIndirect(a) - isIndirect(b)));
  // An offence that is asked about has its 両罰 too.
  const own = penalClausesIn(opened.statute, place.unit)
    .filter(({ corporate, passage }) => !corporate && (place.paragraph ?? passage.paragraph) === passage.paragraph)
    .map((clause): Penalty => ({ ...textOf(opened), clause, route: 'cites', via: [], inferred: false }));
  return { penalties: [...offences, ...distinct([...offences, ...own].flatMap(corporateFor))], unread };
}

const textOf = ({ law, statute }: Text): Text => ({ law, statute });

/** The Act's offences that breaking a duty in its order commits, by the most direct route only. */
function throughAct(order: Statute, duty: Duty, act: Text): Penalty[] {
  return groundsOf(order, duty, act.statute).flatMap((ground) => {
    const offences = offencesFor(act, ground.duty);
    return offences.flatMap((offence): Penalty[] => {
      const { route, clause, mention } = offence;
      const conduct = clause.mentions.find(({ start }) => start === mention?.start)?.after ?? clause.plain;
      const isCommitted = route === 'through_order' ? !ground.inferred : canCommit(conduct, duty);
      // Of a provision that gives a power or a right, only a failure to comply counts.
      const isBreach = binds(ground.duty) || /違反し|せず|しな/.test(clause.plain);
      if (route !== offences[0]?.route || !isCommitted || !isBreach) return [];
      const via = [...ground.via, ...offence.via];
      return [{ ...offence, route: 'through_act', via, inferred: ground.inferred || offence.inferred }];
    });
  });
}

const distinct = (penalties: readonly Penalty[]): Penalty[] =>
  firstOfEach(penalties, ({ law, clause: { unit, passage } }) =>
    [law.id, unit.index, passage.paragraph, passage.item, passage.subitems].join(),
  );

function offencesFor(text: Text, duty: Duty, item?: string): Penalty[] {
  const { statute } = text;
  const clauses = penalClauses(statute).filter(
    ({ corporate, unit, passage }) => !corporate && !(unit === duty.unit && passage.paragraph === duty.paragraph),
  );
  const base = { ...textOf(text), via: [], inferred: false };
  const cited = clauses.flatMap((clause): Penalty[] => {
    const mention = clause.mentions.find((one) => names(one, { ...duty, item }) && bearsOn(clause, one, duty));
    return mention ? [{ ...base, clause, mention, route: 'cites' }] : [];
  });
  const described = (cited.length > 0 ? [] : clauses)
    .filter((clause) => describes(clause, duty))
    .map((clause): Penalty => ({ ...base, clause, route: 'describes', inferred: true }));
  const ordered = (binds(duty) && !isOfAuthority(duty) ? clauses : []).flatMap((clause): Penalty[] => {
    const order = stepsToOrder(statute, clause, duty, cited.length === 0);
    return order ? [{ ...base, clause, mention: order.mention, via: order.steps, route: 'through_order' }] : [];
  });
  return [...cited, ...described, ...ordered];
}

function bearsOn({ passage }: PenalClause, { target, start, after }: Mention, duty: Duty): boolean {
  if (isBorrowedCopy(passage.text, start)) return false;
  // …の規定により徴収されるべき税を免れた者 is the one to whom the duty is done, not the one who has it.
  const suffered = /^[^。]*?の規定により([一-鿿]{2})されるべき/.exec(after)?.[1];
  if (suffered && duty.plain.includes(`${suffered}し`)) return false;
  // この章の規定により認可を受けなければならない場合 takes in only the duties that it describes.
  if (target.divisions && !after.startsWith('の規定に違反'))
    return [...duty.actions, ...(duty.plain.match(/(?:認可|承認|許可)(?=を受けなければ)/g) ?? [])].some((word) =>
      after.includes(word),
    );
  // An article that is cited whole for its inspection also holds the inspector's own duty.
  if (!target.paragraph && showsIdentity(duty) && /拒|妨げ|忌避/.test(passage.text)) return false;
  // An article that is cited whole for its notice also holds what merely goes with the notice.
  if (!target.paragraph && onlyAttaches(duty)) return canCommit(after, duty);
  return binds(duty) || !ONLY_A_TERM.test(after);
}

/** A penalty outside the law's main provision: in a 附則, or in another law. */
function fromLink({ law, own, link, open }: Citing): Penalty[] {
  if (link.relation !== 'penalty' || (own && !link.provision)) return [];
  const { statute, unit, passages } = open();
  const text = passages[link.passage]?.text ?? '';
  if (text.slice(0, link.start).includes('において準用する')) return [];
  const clause = penalClausesIn(statute, unit).find(({ passage }) => passage.text === text);
  return clause && !clause.corporate
    ? [{ law, statute, clause, mention: link, route: 'cites', via: [], inferred: false }]
    : [];
}

/** The first clause that names the offence, since a later item takes only what the earlier ones leave. */
function corporateFor(offence: Penalty): Penalty[] {
  const { unit, passage, sentence } = offence.clause;
  const place = { unit, paragraph: passage.paragraph, item: passage.item };
  const clauses = unit.provision ? penalClausesIn(offence.statute, unit) : penalClauses(offence.statute);
  for (const clause of clauses.filter(({ corporate }) => corporate)) {
    const mention = clause.mentions.find((one) => names(one, place));
    const takesAll = clause.mentions.length === 0 && /この(?:法律|章)[^。、]*違反/.test(clause.plain);
    if (mention || (takesAll && sentence.includes('罰金')))
      return [{ ...offence, clause, mention, route: 'corporate', via: [...offence.via, place] }];
  }
  return [];
}

async function actsAbove(call: Call, { law, at }: OpenedLaw): Promise<{ acts: OpenedLaw[]; unread: string[] | null }> {
  const { relatives, failures } = await findParents(call, law, at);
  const parents = relatives.filter(({ relation }) => relation === 'parent_act').map((parent) => parent.law);
  const batch = new LawBatch(call);
  const texts = await Promise.all(parents.slice(0, MAX_ACTS).map((parent) => batch.open(refOf(parent), at)));
  const unread = parents.filter((_, index) => !texts[index] || texts[index] instanceof Error).map(({ title }) => title);
  return {
    acts: texts.flatMap((text) => (text instanceof Error ? [] : [text])),
    unread: failures.length > 0 ? null : unread,
  };
}
