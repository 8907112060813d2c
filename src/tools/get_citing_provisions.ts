import {
  type Args,
  type CitingProvision,
  errors,
  messages,
  type Result,
} from '../../generated/specs/get_citing_provisions.ts';
import { hasExpired } from '../citations/relations/validity.ts';
import { asRead } from '../features/notices/as-read.ts';
import { type Citings, citingProvisions } from '../features/notices/citing.ts';
import type { CitedPlace, Citing } from '../features/notices/citing-link.ts';
import { listed } from '../features/notices/listing.ts';
import { quotation, readingCall } from '../features/notices/words.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { placeLabel } from '../law/address/find.ts';
import type { Call } from '../runtime/call.ts';
import { metaOf } from '../runtime/meta.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { remembered } from '../runtime/replies.ts';
import { fitting, jsonChars, REPLY_CHARS, shorten } from '../runtime/reply-size.ts';
import { argumentError } from '../runtime/tool-error.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import type { OpenedLaw } from '../source/opened-law.ts';
import { readLaw } from '../source/read.ts';

const PAGE = 20;
const WORDS_CHARS = 200;
const LEAD_IN_CHARS = 120;
const MAX_TITLES = 10;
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
    return [pageOf(args, call, reading, place, found), call.lawSource.store()?.law(law.id) && reading];
  });

function pageOf(args: Args, call: Call, reading: OpenedLaw, place: CitedPlace, found: Citings): Result {
  const day = args.at ?? call.lawSource.today();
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

function describe(citing: Citing, reading: OpenedLaw, day: string, readAt: CitedPlace | undefined): CitingProvision {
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
    ...(hasExpired(link.override, day) && { expired: true }),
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
  const titles = all.slice(0, MAX_TITLES).join('、');
  return all.length > MAX_TITLES ? messages.andOthers({ titles, count: all.length - MAX_TITLES }) : titles;
}
