// An amending Act's 附則, as one amended law prints it: when the Act commences, and its transitional rules.

import {
  type AmendedLaw,
  type ClauseStage,
  messages,
  type TransitionalRule,
} from '../../../generated/specs/get_amendment.ts';
import { promulgationOf, readCommencement, type Stage } from '../../citations/commencement/commencement.ts';
import { exactDay } from '../../citations/commencement/periods.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import { numLabel } from '../../law/numbering.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { AmendingAct } from '../../source/amending-acts.ts';
import { knownDays } from '../../source/known-days.ts';
import { readLaw, readRevision } from '../../source/read.ts';
import { dayOf } from '../../source/revision-info.ts';
import type { History, RevisionInfo } from '../../source/revisions.ts';

// What a 附則 holds besides transitional rules.
const OTHER_BUSINESS = /^（(?:施行期日|検討|見直し|.*の(?:一部改正|廃止))）$/;
const MAX_WORDS = 80;
const OPENING = 40;

export interface ActSuppl {
  promulgated: string | undefined;
  isExtract: boolean;
  fields: Pick<
    AmendedLaw,
    'commencement' | 'commencement_total' | 'transitional' | 'transitional_total' | 'suppl_call'
  >;
}

/** From today's text, since later Acts amend these rules, unless the text of the last stage prints more of them. */
export async function readActSuppl(
  call: Call,
  act: AmendingAct,
  { law, inForce }: History,
  stages: readonly RevisionInfo[],
): Promise<ActSuppl | undefined> {
  const printedIn = (statute: Statute, at: string | undefined) => {
    const provision = statute.provisions.find(
      ({ amendLawNum }) => amendLawNum && lawNumberKey(amendLawNum) === act.num,
    );
    return (
      provision && { statute, provision, at, units: statute.units.filter((unit) => unit.provision === provision.index) }
    );
  };
  const today = inForce && printedIn((await readLaw(call, law)).statute, undefined);
  const last = stages.at(-1);
  const isAhead = last && (!today || dayOf(last) > call.lawSource.today());
  const later = isAhead ? printedIn((await readRevision(call, last.law_revision_id)).statute, dayOf(last)) : undefined;
  const printed = later && later.units.length > (today?.units.length ?? 0) ? later : today;
  if (!printed) return undefined;

  const { statute, provision, units, at } = printed;
  const clause = readCommencement({ statute, provision: provision.index }, knownDays(call.lawSource, law.id)).stages;
  const rules = units.flatMap((unit) => rulesIn(statute, unit)).filter(isTransitional);
  const transitional = rules.map(({ unit, paragraph, caption, text }): TransitionalRule => {
    const place = { ...placeArguments(statute, { unit, paragraph }), suppl_index: undefined, suppl: act.num };
    return {
      place: placeLabel({ ...unit, provision: 0 }, { paragraph }),
      ...(caption ? { caption: shorten(caption, MAX_WORDS) } : { opening: shorten(text, OPENING) }),
      call: nextCall('get_law', { law_name: law.id, ...place, at }, messages.readRule()),
    };
  });
  return {
    promulgated: promulgationOf(provision.amendLawNum),
    isExtract: provision.extract,
    fields: {
      commencement: clause.map(clauseStage),
      commencement_total: clause.length,
      transitional,
      transitional_total: transitional.length,
      suppl_call: nextCall('get_law_range', { law_name: law.id, suppl: act.num, at }, messages.readSuppl()),
    },
  };
}

interface Rule {
  unit: Unit;
  /** Where the 附則 has no articles. */
  paragraph: number | undefined;
  caption: string;
  text: string;
  /** How many it has. */
  paragraphs: number;
}

function rulesIn(statute: Statute, unit: Unit): Rule[] {
  if (unit.kind !== 'article' && unit.kind !== 'paragraphs') return [];
  const passages = passagesOf(statute.node(unit));
  const leads = passages.filter(({ role, item }) => role === 'body' && !item);
  if (unit.kind === 'article')
    return [
      { unit, paragraph: undefined, caption: unit.caption, text: leads[0]?.text ?? '', paragraphs: leads.length },
    ];
  return leads.map(({ paragraph, text }) => {
    const caption = passages.find((other) => other.role === 'caption' && other.paragraph === paragraph)?.text ?? '';
    return { unit, paragraph, caption, text, paragraphs: 1 };
  });
}

function isTransitional({ caption, text, paragraphs }: Rule, index: number): boolean {
  const onlyCommences = index === 0 && paragraphs === 1 && /施行(?:する|ス)/.test(text) && !text.includes('適用');
  return !onlyCommences && !OTHER_BUSINESS.test(caption) && !/^(?:略|削除)$/.test(text);
}

function clauseStage({ kind, item, covers, words, day }: Stage): ClauseStage {
  const date = exactDay(day);
  return {
    ...(item && { item: numLabel(item, '号') }),
    covers: kind === 'main' ? messages.mainStage() : shorten(covers, MAX_WORDS),
    words: shorten(words, MAX_WORDS),
    date: date ?? null,
    ...(!date && day.latest && { latest: day.latest }),
  };
}
