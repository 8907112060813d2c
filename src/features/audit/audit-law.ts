// All of a document's citations of one law. Its texts are let go before the next law's are read.

import { type CheckedLaw, messages } from '../../../generated/specs/check_document.ts';
import type { DocumentCitation } from '../../citations/documents/types.ts';
import type { Place } from '../../law/address/address.ts';
import { asCitedIn } from '../../law/address/label.ts';
import { resolveAddress } from '../../law/address/resolve.ts';
import type { Call } from '../../runtime/call.ts';
import { type Future, futureTexts } from '../../source/future.ts';
import type { LawBatch } from '../../source/law-batch.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { noticesFor, revisionNotices } from '../notices/notices-for.ts';
import { Doubts } from './doubts.ts';
import { sourceError } from './identify.ts';
import { type Judged, judge, type Texts, type Verdict } from './judge.ts';
import { articlesInside, withInside } from './ranges.ts';

const MAX_OVERRIDING = 2;

export interface Audit {
  call: Call;
  batch: LawBatch;
  at: string | undefined;
  writtenAt: string | undefined;
  /** For the earlier texts that are fetched when no day of writing is given. */
  formerBudget: { fetches: number };
  /** Lets other calls run, and throws if this one was cancelled. */
  pause(): Promise<void>;
}

/** One verdict for each citation, in order. */
export async function auditLaw(
  audit: Audit,
  ref: LawRef,
  citations: readonly DocumentCitation[],
): Promise<{ law: CheckedLaw; verdicts: Verdict[] }> {
  const { call, batch, at } = audit;
  const now = await batch.open(ref, at);
  if (now instanceof Error) {
    const isEarly = now.failure.code === 'LAW_NOT_FOUND';
    const verdict: Verdict = isEarly
      ? { status: 'ambiguous', cause: 'not_in_force', reason: now.message }
      : sourceError(now);
    const law = { law_id: ref.id, title: ref.title, law_num: ref.num, confirmed: false, pending_checked: false };
    return { law, verdicts: citations.map(() => ({ ...verdict, law_id: ref.id })) };
  }

  const day = audit.writtenAt;
  const texts: Texts = {
    now,
    written: day ? { day, text: await batch.open(ref, day) } : undefined,
  };
  const known = new Map<string, Judged>();
  const judged: Judged[] = [];
  for (const { address, caption, mayBeRemark, mayBePopularName, quotation } of citations) {
    await audit.pause();
    const cited = { address, caption, mayBeRemark, mayBePopularName, quotation };
    const key = JSON.stringify(cited);
    const one = known.get(key) ?? (await judge(call, texts, cited));
    known.set(key, one);
    judged.push(one);
  }

  const places = [...known.values()].flatMap(({ live }) => live ?? []);
  const looksAhead = [...known.values()].some(({ live, missing }) => live || missing);
  // A place that is missing may come with any future text.
  const units = [...known.values()].some(({ missing }) => missing)
    ? undefined
    : [...new Set(places.map(({ unit }) => unit))];
  const future = looksAhead ? await futureTexts(call, now, { units, asks: true }) : undefined;
  const noticesOf = noticeFinder(call, now, future);
  for (const one of known.values()) {
    await audit.pause();
    one.verdict = {
      ...(notYetInForce(one, future) ?? one.verdict),
      law_id: ref.id,
      ...(one.live && (await noticesOf(one.live))),
    };
  }

  const then = texts.written?.text instanceof Error ? undefined : texts.written?.text;
  const notices = [
    ...revisionNotices(
      now,
      places.map(({ unit }) => unit),
    ),
    ...(then?.notices.filter(({ kind }) => kind === 'history_gap') ?? []),
  ];
  if (future?.repealDate)
    notices.push({
      kind: 'pending_change',
      message: messages.pendingRepeal({ title: now.law.title, date: future.repealDate }),
    });
  const law: CheckedLaw = {
    law_id: ref.id,
    title: now.law.title,
    law_num: now.law.num,
    revision_id: now.revision.id,
    written_revision_id: then?.revision.id,
    confirmed: now.confirmed,
    pending_checked: future?.isWhole ?? false,
    ...(notices.length > 0 && { notices }),
  };

  const doubts = new Doubts(audit, now, citations);
  const verdicts: Verdict[] = [];
  const ranges = new Map<string, Verdict>();
  for (const [index, { verdict, live }] of judged.entries()) {
    await audit.pause();
    const citation = citations[index] as DocumentCitation;
    const isGone = ['not_found', 'deleted'].includes(verdict.status) && !verdict.cause;
    const doubt =
      live && verdict.status === 'ok'
        ? await doubts.about(citation, live)
        : isGone && (await doubts.whereabouts(citation));
    let whole: Verdict = { ...verdict, ...doubt };
    if (citation.rangeFrom) {
      const ends = [citation.rangeFrom, citation.address] as const;
      const key = JSON.stringify([ends, whole.status, whole.reason]);
      whole = ranges.get(key) ?? (await withInside(audit, texts, ends, whole));
      ranges.set(key, whole);
      if (call.uncut) whole = { ...whole, inside: articlesInside(now.statute, ends) };
    }
    verdicts.push(whole);
  }
  return { law, verdicts };
}

/** A document may cite a provision that is enacted and has yet to take effect. */
function notYetInForce({ missing, verdict: { target } }: Judged, future: Future | undefined): Verdict | undefined {
  const first =
    missing &&
    future &&
    [future.current, ...future.texts].find(({ statute }) =>
      ['found', 'moved'].includes(resolveAddress(statute, missing).status),
    );
  if (!first || !target) return undefined;
  const place = target.label;
  const reason =
    first === future?.current
      ? messages.inForceSince({ place })
      : messages.notYetInForce({ place, date: first.revision.enforcementDate });
  return { status: 'ambiguous', cause: 'not_in_force', reason, target };
}

type PlaceNotices = Pick<Verdict, 'notices' | 'more_notices'>;

function noticeFinder(
  call: Call,
  opened: OpenedLaw,
  future: Future | undefined,
): (place: Place) => Promise<PlaceNotices> {
  const known = new Map<string, PlaceNotices>();
  return async (place) => {
    const key = `${place.unit.index}/${place.paragraph}/${place.item}`;
    const earlier = known.get(key);
    if (earlier) return earlier;
    const options = { future, limit: MAX_OVERRIDING, omitRevision: true };
    const {
      notices,
      notice_coverage: { more },
    } = await noticesFor(call, opened, [place], options);
    // A document is kept for long, so what is about to change comes first.
    notices.sort((a, b) => Number(b.kind === 'pending_change') - Number(a.kind === 'pending_change'));
    const cited = notices.map((notice) => ({ ...notice, message: asCitedIn(opened.statute, notice.message) }));
    const found = { ...(cited.length > 0 && { notices: cited }), ...(more > 0 && { more_notices: more }) };
    known.set(key, found);
    return found;
  };
}
