import {
  type Args,
  type CitingProvision,
  errors,
  messages,
  type Result,
} from '../../../generated/specs/get_citing_provisions.ts';
import { hasExpired } from '../../citations/relations/term.ts';
import { placeLabel } from '../../law/address.ts';
import type { Call } from '../../library/call.ts';
import { type Citings, citingProvisions } from '../../library/graph/citing.ts';
import type { CitedPlace, Citing } from '../../library/graph/citing-link.ts';
import { quotation, readingCall } from '../../library/graph/words.ts';
import { resolveLaw } from '../../library/names/resolve.ts';
import { readLaw } from '../../library/read.ts';
import type { Reading } from '../../library/reading.ts';
import { argumentError } from '../../library/tool-error.ts';
import { metaOf } from '../meta.ts';
import { sameCall } from '../next-actions.ts';
import { locate } from '../reading/locate.ts';
import { readPlaceArguments } from '../reading/place-arguments.ts';
import { remembered } from '../replies.ts';
import { fitting, jsonChars, REPLY_CHARS, shorten } from '../reply-size.ts';
import { asRead } from './as-read.ts';
import { listed } from './listing.ts';

const PAGE = 20;
const WORDS_CHARS = 200;
const LEAD_IN_CHARS = 120;
const MOST_TITLES = 10;
/** Room for the call that continues. */
const CONTINUATION_CHARS = 800;

export const getCitingProvisions = (args: Args, call: Call): Promise<Result> =>
  remembered(call, async () => {
    const law = await resolveLaw(call, args.law_name, args.at);
    const wanted = readPlaceArguments(call, args);
    const reading = await readLaw(call, law, args.at);
    const { unit, paragraph, item } = locate(call, reading, wanted);
    const place = { unit, paragraph, item };
    const found = await citingProvisions(call, reading, place);
    // Orders fetched from e-Gov can change apart from their Act.
    return [pageOf(args, call, reading, place, found), call.library.store()?.law(law.id) && reading];
  });

function pageOf(args: Args, call: Call, reading: Reading, place: CitedPlace, found: Citings): Result {
  const day = args.at ?? call.library.today();
  const { entries, counts } = listed(found.citing, args.relation, day, reading.law.title);

  const { offset = 0 } = args;
  if (offset > 0 && offset >= entries.length)
    throw argumentError('offset', errors.pastTheEnd({ offset, total: entries.length }));
  const head = { target: `${reading.law.title} ${placeLabel(place.unit, place)}`, total: entries.length, counts };
  const foot = { scope: found.scope, note: noteOf(found, day), notices: reading.notices, meta: metaOf(reading) };
  function* described(): Generator<CitingProvision> {
    for (const citing of entries.slice(offset, offset + PAGE))
      yield describe(citing, reading, day, args.as_read ? place : undefined);
  }
  const provisions = fitting(described(), REPLY_CHARS - CONTINUATION_CHARS - jsonChars([head, foot]));
  const next = offset + provisions.length;
  const rest = entries.length - next;
  return {
    ...head,
    provisions,
    ...foot,
    ...(rest > 0 && { next_actions: [sameCall(call, messages.nextPage({ count: rest }), { offset: next })] }),
  };
}

function describe(citing: Citing, reading: Reading, day: string, readAt: CitedPlace | undefined): CitingProvision {
  const { law, link } = citing;
  const { statute, unit, passages } = citing.open();
  const passage = passages[link.passage];
  const text = passage?.text ?? '';
  const leadIn = passages.find(({ paragraph, role }) => paragraph === link.paragraph && role === 'body');
  const amendLawNum = unit.provision ? statute.provisions[unit.provision]?.amendLawNum : undefined;
  const read = readAt && link.relation === 'reread' ? asRead(citing, reading, readAt) : undefined;
  return {
    relation: link.relation,
    law_id: law.id,
    title: law.title,
    place: placeLabel(unit, passage),
    ...(unit.caption && { caption: shorten(unit.caption, WORDS_CHARS) }),
    ...(amendLawNum && { amend_law_num: amendLawNum }),
    cites: shorten(text.slice(link.start, link.end), WORDS_CHARS),
    words: quotation(text, link, WORDS_CHARS),
    ...(leadIn && leadIn !== passage && { lead_in: shorten(leadIn.text, LEAD_IN_CHARS) }),
    ...(hasExpired(link.force, day) && { expired: true }),
    ...(read && { as_read: read }),
    call: readingCall(law.id, unit, link.paragraph, reading.at),
  };
}

function noteOf({ scope, orders, unread, ordersKnown }: Citings, day: string): string {
  return [
    scope === 'store' ? messages.searchedStore({ day }) : messages.searchedOwn(),
    orders.length > 0 ? messages.ordersRead({ titles: some(orders) }) : '',
    unread.length > 0 ? messages.ordersUnread({ titles: some(unread) }) : '',
    ordersKnown ? '' : messages.ordersUnknown(),
    messages.leftOut(),
  ].join('');
}

function some(all: readonly string[]): string {
  const titles = all.slice(0, MOST_TITLES).join('、');
  return all.length > MOST_TITLES ? messages.andOthers({ titles, count: all.length - MOST_TITLES }) : titles;
}
