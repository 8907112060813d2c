// One page of the provisions that cite a place.

import type { NextAction } from '../../../generated/specs/common_errors.ts';
import {
  type Args,
  type CitingProvision,
  errors,
  messages,
  type Result,
} from '../../../generated/specs/get_citing_provisions.ts';
import type { Place } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { metaOf } from '../../runtime/meta.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import type { Citing } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { termOf } from '../applied/term.ts';
import { historyNotices } from '../history/notices.ts';
import { asRead } from './as-read.ts';
import type { Citings } from './citing.ts';
import { findFormerNumber } from './former-number.ts';
import { listEntries } from './listing.ts';
import { revisionNotices } from './notices-for.ts';
import { rulesOn } from './rules.ts';
import { callToRead, quotation } from './words.ts';

const PAGE = 20;
export const WORDS_CHARS = 200;
export const LEAD_IN_CHARS = 120;
const MAX_TITLES = 10;

/** Entries that stand in for the citations, such as penalties found by other routes. Each is worded only if shown. */
export interface Listing {
  entries: (() => CitingProvision)[];
  counts: Result['counts'];
  note: string;
  actions: NextAction[];
}

export async function citingPage(
  call: Call,
  law: OpenedLaw,
  place: Place,
  found: Citings,
  args: Args,
  instead?: Listing,
): Promise<Result> {
  const { at: day = call.lawSource.today(), offset = 0 } = args;
  const former = await findFormerNumber(call, law, place.unit);
  const ofFormer = new Set(found.citing.filter((citing) => former?.isMeantBy(citing)));
  const current = found.citing.filter((citing) => !ofFormer.has(citing));
  const listed = listEntries(current, args.relation, place, await rulesOn(call, law, [place]), {
    lawSource: call.lawSource,
    title: law.law.title,
    day,
    otherLaws: 1,
  });
  const omitted = former && ofFormer.size > 0 ? messages.formerLeftOut({ count: ofFormer.size, day: former.day }) : '';
  const entries =
    instead?.entries ??
    listed.entries.map((citing) => () => describe(call, citing, law, day, args.as_read ? place : undefined));
  const total = entries.length;
  if (offset > 0 && offset >= total) throw argumentError('offset', errors.pastTheEnd({ offset, total }));

  const notices = await historyNotices(call, law, [place], revisionNotices(law, [place.unit]));
  const page = entries.slice(offset, offset + PAGE).map((entry) => entry());
  return fitList(call, page, (provisions): Result => {
    const next = offset + provisions.length;
    const actions = [
      ...(next < total ? [sameCall(call, messages.nextPage({ count: total - next }), { offset: next })] : []),
      ...(instead?.actions ?? []),
    ];
    return {
      target: `${law.law.title} ${placeLabel(place.unit, place)}`,
      total,
      counts: { ...listed.counts, ...instead?.counts },
      provisions,
      scope: found.scope,
      note: (instead?.note ?? '') + noteOf(found, day) + omitted,
      notices,
      meta: metaOf(law),
      ...(actions.length > 0 && { next_actions: actions }),
    };
  });
}

function describe(
  call: Call,
  citing: Citing,
  opened: OpenedLaw,
  day: string,
  readAt: Place | undefined,
): CitingProvision {
  const { law, link } = citing;
  const { statute, unit, passages } = citing.open();
  const passage = passages[link.passage];
  const text = passage?.text ?? '';
  const leadIn = passages.find(({ paragraph, role }) => paragraph === link.paragraph && role === 'body');
  const read = readAt && link.relation === 'reread' ? asRead(citing, opened, readAt) : undefined;
  return {
    relation: link.relation,
    ...whereIs(law, statute, unit, passage),
    cites: shorten(text.slice(link.start, link.end), WORDS_CHARS),
    words: quotation(text, link, WORDS_CHARS),
    ...(leadIn && leadIn !== passage && { lead_in: shorten(leadIn.text, LEAD_IN_CHARS) }),
    ...(link.override && termOf(call, citing, day).state === 'ended' && { expired: true }),
    ...(read && { as_read: read }),
    call: callToRead(citing, opened.at),
  };
}

export function whereIs(
  law: Citing['law'],
  statute: Statute,
  unit: Unit,
  passage: Passage | undefined,
): Pick<CitingProvision, 'law_id' | 'title' | 'place' | 'caption' | 'amend_law_num'> {
  const amendLawNum = unit.provision ? statute.provisions[unit.provision]?.amendLawNum : undefined;
  return {
    law_id: law.id,
    title: law.title,
    place: placeLabel(unit, passage),
    ...(unit.caption && { caption: shorten(unit.caption, WORDS_CHARS) }),
    ...(amendLawNum && { amend_law_num: amendLawNum }),
  };
}

function noteOf({ scope, read, unread, listed }: Citings, day: string): string {
  return [
    scope === 'store' ? messages.searchedStore({ day }) : messages.searchedOwn(),
    read.length > 0 ? messages.ordersRead({ titles: some(read) }) : '',
    unread.length > 0 ? messages.ordersUnread({ titles: some(unread) }) : '',
    listed ? '' : messages.ordersUnknown(),
    messages.leftOut(),
  ].join('');
}

function some(all: readonly string[]): string {
  const titles = all.slice(0, MAX_TITLES).join('、');
  return all.length > MAX_TITLES ? messages.andOthers({ titles, count: all.length - MAX_TITLES }) : titles;
}
