// What must hold on every day of the simulated year. Each check gives its faults in words.

import type { Notice } from '../../generated/specs/common_errors.ts';
import type { Result as Upcoming } from '../../generated/specs/get_upcoming_changes.ts';
import { dispatch } from '../../src/mcp/dispatcher.ts';
import { ownCall } from '../../src/runtime/call.ts';
import type { LawSource } from '../../src/source/law-source.ts';
import { type Law, revisionOn } from '../stand-in/model.ts';
import { contentsOf } from '../store/contents.ts';
import { markIn } from './legislature.ts';

/** `excused`: not e-Gov's state, with a notice that dates it. `refused`: a retryable error. */
export type Verdict = 'right' | 'refused' | `${'excused' | 'wrong'}: ${string}`;

const EXCUSES: Notice['kind'][] = ['unconfirmed', 'store_behind'];

async function ask<Body>(lawSource: LawSource, tool: string, args: Record<string, unknown>) {
  const { isError, body, text } = await dispatch(ownCall({ lawSource }, tool, args, { uncut: true }));
  const { notices = [], retryable } = body as { notices?: Notice[]; retryable?: boolean };
  const isDated = notices.some(({ kind, message }) => EXCUSES.includes(kind) && /\d{4}-\d\d-\d\d/.test(message));
  const failure: Verdict | false = isError && (retryable ? 'refused' : `wrong: ${tool} ${text}`);
  return { body: body as Body, notices, isDated, failure };
}

export async function checkText(lawSource: LawSource, law: Law, today: string): Promise<Verdict> {
  const args = { law_name: law.id, article: '1' };
  const { body, notices, isDated, failure } = await ask<{ markdown: string }>(lawSource, 'get_law', args);
  if (failure) return failure;
  const held = revisionOn(law, today);
  const [given, right] = [markIn(body.markdown), markIn((await held?.xml()) ?? '')];
  // A client whose clock is slow takes the repeal for one to come.
  const isRepealMissed =
    held?.repeal && held.date <= lawSource.today() && !notices.some(({ kind }) => kind === 'repealed');
  if (given === right && !isRepealMissed) return 'right';
  return `${isDated ? 'excused' : 'wrong'}: ${law.id} gave ${given} for ${right}${isRepealMissed ? ', repealed' : ''}`;
}

export async function checkUpcoming(lawSource: LawSource, laws: Law[], today: string): Promise<Verdict> {
  const args = { laws: laws.map(({ id }) => id), at: today, limit: 50 };
  const { body, isDated, failure } = await ask<Upcoming>(lawSource, 'get_upcoming_changes', args);
  if (failure || body.failures.length > 0) return failure || 'refused';
  const given = body.amendments.map(({ revision_id }) => revision_id).sort();
  const right = laws.flatMap(({ revisions }) => revisions.flatMap(({ id, date }) => (date > today ? id : []))).sort();
  if (given.join() === right.join()) return 'right';
  return `${isDated ? 'excused' : 'wrong'}: upcoming ${given.filter((id) => !right.includes(id))} for ${right.filter((id) => !given.includes(id))}`;
}

/** `past` collects the revisions that the store has held as current, which it must never lose. */
export function compareStores(path: string, freshPath: string, today: string, past: Set<string>): string[] {
  const standing = (laws: ReturnType<typeof contentsOf>): string[] =>
    laws.flatMap(({ id, title, repeal, revisions }) => {
      if (repeal && (repeal.date ?? '') <= today) return [];
      const current = revisions.find(({ enforcementDate }) => enforcementDate <= today);
      const held = revisions.filter((one) => one === current || one.enforcementDate > today);
      return [`${id} ${title} ${repeal?.date}`, ...held.map((one) => JSON.stringify(one))];
    });
  const laws = contentsOf(path);
  const [ours, fresh] = [standing(laws), standing(contentsOf(freshPath))];
  const ids = new Set(laws.flatMap(({ revisions }) => revisions.map(({ id }) => id)));
  const faults = [
    ...ours.filter((line) => !fresh.includes(line)).map((line) => `only in the synced store: ${line}`),
    ...fresh.filter((line) => !ours.includes(line)).map((line) => `only in the fresh store: ${line}`),
    ...[...past].filter((id) => !ids.has(id)).map((id) => `lost: ${id}`),
  ];
  for (const { revisions } of laws) {
    const current = revisions.find(({ enforcementDate }) => enforcementDate <= today);
    if (current) past.add(current.id);
  }
  return faults;
}

/** The most requests in any window. `arrivals` are in order. */
export const busiest = (arrivals: number[], windowMs: number): number =>
  arrivals.reduce((most, time, at) => (time - (arrivals[at - most] ?? -windowMs) < windowMs ? most + 1 : most), 0);
