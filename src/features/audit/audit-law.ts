// All of a document's citations of one law. Its texts are let go before the next law's are read.

import { type CheckedLaw, messages } from '../../../generated/specs/check_document.ts';
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { probe } from '../../citations/documents/probe.ts';
import type { DocumentCitation } from '../../citations/documents/types.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { type OpenedLaw, readLaw } from '../../source/read.ts';
import type { CitedPlace } from '../notices/citing-link.ts';
import { overridingNotices } from '../notices/notices.ts';
import { pendingChangeNotice, type Text } from '../notices/pending.ts';
import { noticesAbout } from '../notices/same-day.ts';
import { futureOf } from './future.ts';
import { sourceError } from './identify.ts';
import { type Judged, judge, type Texts, type Verdict } from './judge.ts';
import type { Sources } from './sources.ts';

const MAX_OVERRIDING = 2;

export interface Audit {
  call: Call;
  sources: Sources;
  at: string | undefined;
  writtenAt: string | undefined;
  budget: { fetches: number };
  /** Lets other calls run, and throws if this one was cancelled. */
  pause(): Promise<void>;
}

/** One verdict for each citation, in order. */
export async function auditLaw(
  audit: Audit,
  ref: LawRef,
  citations: readonly DocumentCitation[],
): Promise<{ law: CheckedLaw; verdicts: Verdict[] }> {
  const { call, sources, at } = audit;
  const now = await sources.ask(() => readLaw(call, ref, at), ref.id);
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
    written: day ? { day, text: await sources.ask(() => readLaw(call, ref, day), ref.id) } : undefined,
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
  const future = looksAhead ? await futureOf(call, sources, now, audit.budget) : undefined;
  const noticesOf = noticeFinder(call, now, future?.texts ?? []);
  for (const one of known.values()) {
    await audit.pause();
    one.verdict = {
      ...(notYetInForce(one, future?.texts ?? []) ?? one.verdict),
      law_id: ref.id,
      ...(one.live && noticesOf(one.live)),
    };
  }

  const then = texts.written?.text instanceof Error ? undefined : texts.written?.text;
  const notices = [
    ...noticesAbout(
      now,
      places.map(({ unit }) => unit),
    ),
    ...(then?.notices.filter(({ kind }) => kind === 'history_gap') ?? []),
    ...(future?.repeal ? [future.repeal] : []),
  ];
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
  return { law, verdicts: judged.map(({ verdict }) => verdict) };
}

/** A document may cite a provision that is enacted and has yet to take effect. */
function notYetInForce({ missing, verdict: { target } }: Judged, future: readonly Text[]): Verdict | undefined {
  const first = missing && future.find(({ statute }) => !probe(statute, missing).fault);
  if (!first || !target) return undefined;
  const reason = messages.notYetInForce({ place: target.label, date: first.revision.enforcementDate });
  return { status: 'ambiguous', cause: 'not_in_force', reason, target };
}

type Told = Pick<Verdict, 'notices' | 'more_notices'>;

function noticeFinder(call: Call, reading: OpenedLaw, future: readonly Text[]): (place: CitedPlace) => Told {
  const held: Text = { revision: { ...reading.revision, lawId: reading.law.id, note: '' }, statute: reading.statute };
  const pending = new Map<number, Notice | undefined>();
  const known = new Map<string, Told>();
  return (place) => {
    const { unit, paragraph, item } = place;
    const key = `${unit.index}/${paragraph}/${item}`;
    const told = known.get(key);
    if (told) return told;
    if (!pending.has(unit.index)) pending.set(unit.index, pendingChangeNotice(held, future, unit));
    const { notices: overriding, coverage } = overridingNotices(call, reading, [place]);
    const notices = [pending.get(unit.index) ?? [], overriding.slice(0, MAX_OVERRIDING)].flat();
    const more = coverage.more + overriding.slice(MAX_OVERRIDING).length;
    const found = { ...(notices.length > 0 && { notices }), ...(more > 0 && { more_notices: more }) };
    known.set(key, found);
    return found;
  };
}
