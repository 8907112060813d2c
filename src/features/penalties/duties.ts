// What a paragraph obliges someone to do or not to do, and whether a penal clause describes the same conduct.
import { shareIn } from '../../citations/relations/numbering.ts';
import type { Place } from '../../law/address/address.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { type Clause, clausesOf, type PenalClause } from './clauses.ts';

/** One paragraph with its items. */
export interface Duty {
  unit: Unit;
  paragraph: number | undefined;
  clauses: Clause[];
  /** Without brackets. */
  plain: string;
  /** Whom it binds: the last noun before は、. */
  subject: string;
  /** What must be done: 登記, 公告. */
  actions: string[];
  requires: boolean;
  forbids: boolean;
}

const WORD = '[一-鿿ァ-ー]';
const REQUIRED = new RegExp(`(${WORD}{2,})(?:を発|を|に)?(?:し|行な?わ|してお[かい])なければならない`, 'g');
const REQUIRES = /なければならない|[すス]る?[こコ][とト][をヲ]要[すス]/;
const FORBIDS = /[てで]はならない|[こコ][とト][をヲ]得[ずス]/;
const OMISSION = /怠|せず|しなか[つっ]た|しない[者で]/;
/** Words of any penal clause, which say nothing of the conduct. */
const FORMULA =
  /この法律|法令|定款|規定|違反行為|違反|正当な理由|場合|当該|次の各号|該当|その他|若しくは|[一二三四五六七八九十百千万億]+[年月円]以[上下].*/g;
/** The share of a clause's words that the prohibition must hold. */
const SAME_CONDUCT = 0.65;

export function dutiesAt(statute: Statute, { unit, paragraph }: Place): Duty[] {
  const clauses = clausesOf(statute, unit);
  return clauses.flatMap(({ passage, lead, plain: own }): Duty[] => {
    if (passage !== lead || (paragraph && passage.paragraph !== paragraph)) return [];
    // It says only how a power is to be understood.
    if (/解釈?してはならない/.test(own)) return [];
    const mine = clauses.filter((clause) => clause.lead === lead);
    return [
      {
        unit,
        paragraph: passage.paragraph,
        clauses: mine,
        plain: mine.map(({ plain }) => plain).join('\n'),
        subject: new RegExp(`(${WORD}+)(?:は|も)、`).exec(own)?.[1] ?? '',
        actions: [...own.matchAll(REQUIRED)].flatMap(([, action]) => action ?? []),
        requires: REQUIRES.test(own),
        forbids: FORBIDS.test(own),
      },
    ];
  });
}

export const binds = ({ requires, forbids }: Duty): boolean => requires || forbids;

/** An authority is the subject, or something that only an authority does: 第一項の許可は、…. */
export const isOfAuthority = ({ subject }: Duty): boolean =>
  /(?:大臣|長官|知事等?|[局署村]長|長等|行政庁|[安護引働]委員会|審査会)$|^(?:許可|認可|指定|処分|命令)$/.test(subject);

export const titlesOf = ({ caption, headings }: Unit): string => caption + (headings.at(-1)?.title ?? '');

/** Whether a clause that names no provision as broken punishes a breach of this duty. */
export function describes(clause: PenalClause, duty: Duty): boolean {
  if (clause.mentions.some(({ after }) => !/^(?:[^、]*に掲げる者|に規定する)/.test(after))) return false;
  const conduct = clause.plain.replace(FORMULA, '、');
  if (duty.plain.includes('専有する')) {
    const rights = /^(.*)を侵害した/.exec(conduct)?.[1]?.match(new RegExp(`${WORD}+権`, 'g')) ?? [];
    const named = duty.subject + duty.unit.headings.map(({ title }) => title).join();
    return rights.some((right) => named.includes(right));
  }
  if (duty.requires && /員数|定数/.test(conduct) && conduct.includes('欠'))
    return /人以上/.test(duty.plain) && !!duty.subject && conduct.includes(duty.subject);
  if (OMISSION.test(conduct)) return duty.actions.some((action) => omits(clause.plain, action, duty));
  // An offence of several elements, unless it says that any breach of the law will do.
  const isSpecific =
    (conduct.match(new RegExp(`${WORD}{2,}`, 'g')) ?? []).length >= 3 || /規定に違反して/.test(clause.plain);
  const verb = new RegExp(`(${WORD}{1,2})[ぁ-ん]*?(?:た者|たとき|た場合)`).exec(clause.plain)?.[1] ?? '';
  return duty.forbids && isSpecific && duty.plain.includes(verb) && shareIn(conduct, duty.plain) >= SAME_CONDUCT;
}

function omits(text: string, action: string, { plain }: Duty): boolean {
  // A record that must be made is punished as one in which nothing is entered.
  const verb = action === '作成' ? '(?:作成|記載)' : action;
  const omitted = new RegExp(`(?<!${WORD})${verb}(?:(?:若しくは|又は|、)${WORD}+)*を?(?:することを)?(?:怠|せず|しな)`);
  const at = text.search(omitted);
  if (at < 0) return false;
  if (/この法律[^、]*(?:による|に定める|に基づく)/.test(text.slice(0, at))) return true;
  const object = new RegExp(`(${WORD}{2,})を${action}`).exec(plain)?.[1];
  return !!object && new RegExp(`(?<!${WORD})${object}(?!${WORD})`).test(text.slice(0, at));
}
