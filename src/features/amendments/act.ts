// One amending Act: which it is, and the laws that it touches.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { type AmendedLaw, type Args, errors, messages, type Result } from '../../../generated/specs/get_amendment.ts';
import type { Call } from '../../runtime/call.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { capped, fits, shorten } from '../../runtime/reply-size.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import { type AmendingAct, storedActs, storedLawsAmendedBy } from '../../source/amending-acts.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { inParallel, LawBatch } from '../../source/law-batch.ts';
import { knownLaw } from '../../source/names/known.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { resolveLaw } from '../../source/names/resolve.ts';
import { readLaw } from '../../source/read.ts';
import { listRevisions } from '../../source/revisions.ts';
import { distinctNotices } from '../../source/status-notices.ts';
import { type ActName, actsOfLaw, chooseAct, readActName, shortFormOf } from './act-name.ts';
import { amendedLaw, trimmed } from './amended-law.ts';

const LAWS_PER_PAGE = 10;
// For each list of one law, when it is one of many and when it is alone. The first that fits is used.
const BRIEF_BYTES = 900;
const WHOLE_BYTES = [Number.POSITIVE_INFINITY, 14_000, 10_000, 7000, 5000, 3000, 1500, 0];
const TITLES_BYTES = 4000;
const MAX_NOTICES = 8;

export async function describeAct({ name: typed, law_name, offset }: Args, call: Call): Promise<Result> {
  const name = readActName('name', typed);
  return law_name?.trim() ? inOneLaw(call, name, law_name) : inEveryLaw(call, name, offset);
}

const headOf = ({ num, title, promulgated }: AmendingAct): Result['act'] => ({
  law_num: num,
  title: title ? shorten(title, 300) : null,
  promulgated: promulgated ?? null,
});

const noticeField = (notices: Notice[]): Pick<Result, 'notices'> =>
  notices.length > 0 ? { notices: distinctNotices(notices).slice(0, MAX_NOTICES) } : {};

async function inOneLaw(call: Call, name: ActName, lawName: string): Promise<Result> {
  const history = await listRevisions(call, await resolveLaw(call, lawName));
  const text = history.inForce && (await readLaw(call, history.law)).statute;
  const known = new Map(storedActs(call.lawSource)?.map((act) => [act.num, act]));
  const acts = actsOfLaw(history, text).map((act) => ({ ...known.get(act.num), ...act }));
  const act = chooseAct(call, name, acts, history.law.title);
  const law = await amendedLaw(call, act, history);
  const others = sameCall(call, messages.otherLaws(), { name: act.num, law_name: undefined, offset: undefined });
  const reply = (bytes: number): Result => ({
    ...noticeField(history.notices),
    act: headOf(act),
    total: 1,
    laws: [trimmed(law, bytes)],
    not_seen: [messages.onlyNamedLaw()],
    confirmed: history.complete,
    ...(known.size > 0 && { next_actions: [others] }),
  });
  return reply(WHOLE_BYTES.find((bytes) => fits(call, reply(bytes))) ?? 0);
}

async function inEveryLaw(call: Call, name: ActName, offset: number): Promise<Result> {
  const acts = storedActs(call.lawSource);
  if (!acts || (!name.num && shortFormOf(name))) {
    const subject = knownLaw(call.lawSource, /^(.+?)等?の一部を改正する/.exec(name.words)?.[1] ?? '');
    const retry = subject ? [sameCall(call, messages.nameTheLaw(), { law_name: subject.title })] : [];
    throw argumentError('law_name', acts ? errors.shortFormAlone({ name: name.typed }) : errors.lawNeeded(), retry);
  }
  // An Act older than every stored revision is known only by the 附則 that laws print.
  const isOnlyPrinted = name.num && !acts.some(({ num }) => num === name.num);
  const printed =
    isOnlyPrinted && name.num && (await storedLawsAmendedBy(call, name.num)).length > 0 ? [{ num: name.num }] : [];
  const act = chooseAct(call, name, [...acts, ...printed], messages.theStore());
  const all = namedFirst(await storedLawsAmendedBy(call, act.num), act);
  if (offset >= all.length) throw new ToolError(errors.pastTheEnd({ total: all.length }));

  const page = all.slice(offset, offset + LAWS_PER_PAGE);
  expectLaws(call, all.length);
  const batch = new LawBatch(call);
  let done = 0;
  const described = await inParallel(call, page, async (ref) => {
    const history = await batch.ask(() => listRevisions(call, ref), ref.id);
    const law: AmendedLaw =
      history instanceof Error
        ? {
            law_id: ref.id,
            title: ref.title,
            stages: [],
            not_seen: [messages.unread({ cause: shorten(history.message, 200) })],
          }
        : trimmed(await amendedLaw(call, act, history), BRIEF_BYTES);
    call.progress(++done, page.length);
    const whole = sameCall(call, messages.inDetail(), { name: act.num, law_name: ref.id, offset: undefined });
    // The Act's own clause is much the same in every law, so it is left to the call for one.
    return {
      law: { ...law, commencement: undefined, call: whole },
      history: history instanceof Error ? undefined : history,
    };
  });
  return fitList(call, described, (shown): Result => {
    const next = offset + shown.length;
    const later = all.slice(next).map(({ title }) => shorten(title, 60));
    return {
      ...noticeField(shown.flatMap(({ history }) => history?.notices ?? [])),
      act: headOf(act),
      total: all.length,
      laws: shown.map(({ law }) => law),
      not_seen: [messages.onlyStoredLaws()],
      confirmed: shown.every(({ history }) => history?.complete),
      ...(later.length > 0 && {
        later_laws: call.uncut ? later : capped(later, TITLES_BYTES),
        next_actions: [sameCall(call, messages.moreLaws({ count: later.length }), { name: act.num, offset: next })],
      }),
    };
  });
}

/** The laws in the Act's title are what it is about. */
function namedFirst(laws: readonly LawRef[], { title = '' }: AmendingAct): LawRef[] {
  return laws.toSorted((a, b) => Number(title.includes(b.title)) - Number(title.includes(a.title)));
}
