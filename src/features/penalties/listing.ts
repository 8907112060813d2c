// The penalties for a place, as `get_citing_provisions` lists them.
import { type CitingProvision, messages } from '../../../generated/specs/get_citing_provisions.ts';
import type { Place } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten, shortList } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { Citings } from '../notices/citing.ts';
import { LEAD_IN_CHARS, type Listing, WORDS_CHARS, whereIs } from '../notices/citing-page.ts';
import { penalClausesIn } from './clauses.ts';
import { type Penalty, penaltiesFor } from './penalties.ts';
import { excerpt } from './wording.ts';

const MAX_TITLES = 5;

export async function penaltyListing(call: Call, law: OpenedLaw, place: Place, found: Citings): Promise<Listing> {
  const { penalties, unread } = await penaltiesFor(call, law, place, found.citing);
  const isOffence = penalClausesIn(law.statute, place.unit).length > 0;
  const isEmpty = penalties.length === 0;
  const search = { keyword: `${law.law.title} 処する`, at: law.at };
  return {
    entries: penalties.map((penalty) => () => entryOf(penalty, law.at)),
    counts: { penalty: penalties.length },
    note: [
      isOffence ? messages.isOffence() : isEmpty ? messages.noPenaltyFound() : messages.penaltiesNotExhaustive(),
      penalties.some(({ inferred }) => inferred) ? messages.penaltyInferred() : '',
      unread === null ? messages.actsUnknown() : '',
      unread?.length ? messages.actsUnread({ titles: shortList(unread, MAX_TITLES) }) : '',
    ].join(''),
    actions: isEmpty && !isOffence ? [nextCall('search_fulltext', search, messages.readPenalClauses())] : [],
  };
}

function entryOf({ law, statute, clause, route, mention, via, inferred }: Penalty, at?: string): CitingProvision {
  const { unit, passage, lead, sentence } = clause;
  const read = { law_name: law.id, ...placeArguments(statute, { unit, paragraph: passage.paragraph }), at };
  return {
    relation: 'penalty',
    ...whereIs(law, statute, unit, passage),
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
