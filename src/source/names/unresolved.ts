import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { errors, type LawCandidate, messages } from '../../../generated/specs/law_names.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall, sameCall } from '../../runtime/next-actions.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { type Entry, lookUpName } from './dictionary.ts';
import { type ListedLaw, statusOf } from './law-ref.ts';
import type { Lookup } from './lookup.ts';
import { MAX_CANDIDATES } from './similar.ts';

const MAX_OFFERED = 5;

/** The error for a name that is not one law's. */
export function unresolvedError(
  call: Call,
  name: string,
  lookup: Exclude<Lookup, { kind: 'found' }>,
  at?: string,
): ToolError {
  if (lookup.kind === 'out_of_scope') return outOfScope(lookup.entry);
  const detail =
    lookup.candidates.length > 0
      ? { candidates: lookup.candidates.slice(0, MAX_CANDIDATES).map(candidateOf) }
      : undefined;
  const search = nextCall('search_law', { keyword: name, at }, messages.searchByWords());
  const offered = lookup.candidates.slice(0, MAX_OFFERED);
  const list = offered.map(describe).join('、');

  if (lookup.kind === 'none') {
    const checkName = nextCall('resolve_abbreviation', { abbr: name }, messages.checkAbbreviation());
    const entry = lookUpName(name)?.entry;
    const advice = [
      entry && noteOn(entry),
      call.lawSource.listsEveryLaw ? undefined : messages.onlyStoreSearched(),
      list ? messages.similarNames({ list }) : messages.giveTitle(),
    ];
    return new ToolError(errors.unknownName({ name, advice: advice.join('') }), {
      next_actions: [checkName, search],
      detail,
    });
  }

  const failure = { shared: errors.sharedName, partial: errors.partialName, mismatch: errors.numberDisagrees }[
    lookup.reason
  ];
  const retries = offered.map((law): NextAction => {
    const needsId =
      lookup.reason !== 'partial' || lookup.candidates.some((other) => other !== law && other.title === law.title);
    const law_name = needsId ? law.id : law.title;
    const reason = messages.retryWith({ law: describe(law) });
    return call.args.law_name === name
      ? sameCall(call, reason, { law_name })
      : nextCall('get_toc', { law_name, at }, reason);
  });
  return new ToolError(failure({ name: name.trim(), count: lookup.candidates.length, list }), {
    next_actions: [...retries, search],
    detail,
  });
}

/** Throws OUT_OF_SCOPE for the name of a circular or notice that another server holds. */
export function refuseOutOfScope(name: string): void {
  const entry = lookUpName(name)?.entry;
  if (entry && entry.owner !== 'houki-egov') throw outOfScope(entry);
}

function outOfScope({ title, owner }: Entry): ToolError {
  return new ToolError(errors.outOfScope({ title, owner }), {
    next_actions: [{ action: 'delegate_to_mcp', reason: messages.askOwner({ owner }), example: { mcp: owner } }],
    detail: { cause: `source_mcp_hint=${owner}` },
  });
}

export const candidateOf = (law: ListedLaw): LawCandidate => ({
  law_id: law.id,
  title: law.title,
  law_num: law.num,
  law_type: law.type,
  status: statusOf(law),
});

/** Why an entry has no text to read, or no current one. */
export function noteOn({ status }: Entry): string | undefined {
  const notes = {
    repealed: messages.noteRepealed,
    court_rule: messages.noteCourtRule,
    amending: messages.noteAmending,
    unknown: messages.noteUnknown,
    circular: messages.noteCircular,
    mhlw_notice: messages.noteMhlwNotice,
  };
  return status && notes[status]();
}

function describe(law: ListedLaw): string {
  const label = {
    in_force: messages.listed,
    not_yet_in_force: messages.listedNotInForce,
    repealed: messages.listedRepealed,
  };
  return label[statusOf(law)]({ title: law.title, num: law.num });
}
