// One page of the penalties for a place.
import {
  type Args,
  type CitingProvision,
  errors,
  messages,
  type Result,
} from '../../../generated/specs/get_citing_provisions.ts';
import type { Place } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall, sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten, shortList } from '../../runtime/reply-size.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { Citings } from '../notices/citing.ts';
import { citingPage } from '../notices/citing-page.ts';
import { penalClausesIn } from './clauses.ts';
import { type Penalty, penaltiesFor } from './penalties.ts';
import { excerpt } from './wording.ts';

const PAGE = 20;
const WORDS_CHARS = 200;
const LEAD_IN_CHARS = 120;
const MAX_TITLES = 5;

export async function penaltyPage(
  call: Call,
  law: OpenedLaw,
  place: Place,
  found: Citings,
  args: Args,
): Promise<Result> {
  const { offset = 0 } = args;
  const { next_actions: _, ...plain } = await citingPage(call, law, place, found, { ...args, offset: 0 });
  const { penalties, unread } = await penaltiesFor(call, law, place, found.citing);
  const total = penalties.length;
  if (offset > 0 && offset >= total) throw argumentError('offset', errors.pastTheEnd({ offset, total }));

  const isOffence = penalClausesIn(law.statute, place.unit).length > 0;
  const note = [
    isOffence ? messages.isOffence() : total === 0 ? messages.noPenaltyFound() : messages.penaltiesNotExhaustive(),
    penalties.some(({ inferred }) => inferred) ? messages.penaltyInferred() : '',
    unread === null ? messages.actsUnknown() : '',
    unread?.length ? messages.actsUnread({ titles: shortList(unread, MAX_TITLES) }) : '',
    plain.note,
  ].join('');
  const search = { keyword: `${law.law.title} 処する`, at: law.at };
  const page = penalties.slice(offset, offset + PAGE).map((penalty) => entryOf(penalty, law.at));
  return fitList(call, page, (provisions): Result => {
    const next = offset + provisions.length;
    const actions = [
      ...(next < total ? [sameCall(call, messages.nextPage({ count: total - next }), { offset: next })] : []),
      ...(total === 0 && !isOffence ? [nextCall('search_fulltext', search, messages.readPenalClauses())] : []),
    ];
    const counts = { ...plain.counts, penalty: total };
    return { ...plain, total, counts, provisions, note, ...(actions.length > 0 && { next_actions: actions }) };
  });
}

function entryOf({ law, statute, clause, route, mention, via, inferred }: Penalty, at?: string): CitingProvision {
  const { unit, passage, lead, sentence } = clause;
  const amendLawNum = unit.provision ? statute.provisions[unit.provision]?.amendLawNum : undefined;
  const read = { law_name: law.id, ...placeArguments(statute, { unit, paragraph: passage.paragraph }), at };
  return {
    relation: 'penalty',
    law_id: law.id,
    title: law.title,
    place: placeLabel(unit, passage),
    ...(unit.caption && { caption: shorten(unit.caption, WORDS_CHARS) }),
    ...(amendLawNum && { amend_law_num: amendLawNum }),
    route,
    ...(via.length > 0 && { via: via.map((step) => placeLabel(step.unit, step)) }),
    ...(inferred && { inferred }),
    sentence: shorten(sentence, WORDS_CHARS),
    cites: mention ? shorten(passage.text.slice(mention.start, mention.end), WORDS_CHARS) : '',
    words: excerpt(passage.text, mention, WORDS_CHARS),
    ...(lead !== passage && { lead_in: excerpt(lead.text, undefined, LEAD_IN_CHARS) }),
    call: nextCall('get_law', read, messages.readPenalty()),
  };
}
