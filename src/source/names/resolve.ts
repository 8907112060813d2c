import { errors } from '../../../generated/specs/common_errors.ts';
import { nameKey } from '../../law/fold.ts';
import { lawNumberKey, parseLawNumber } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { searchEgov } from './egov-list.ts';
import { lookUpInStore, lookUpOnEgov } from './egov-lookup.ts';
import { lawIdIn, listedById, lookUpLocally } from './known.ts';
import { distinct, type LawRef, type ListedLaw } from './law-ref.ts';
import { found, type Lookup } from './lookup.ts';
import { unresolvedError } from './unresolved.ts';

export type { LawRef };

/** The one law that a name stands for. Throws OUT_OF_SCOPE or LAW_NOT_FOUND otherwise. */
export async function resolveLaw(call: Call, name: string, at?: string): Promise<LawRef> {
  const lookup = await lookUpLaw(call, name, at);
  if (lookup.kind === 'found') return lookup.law;
  throw unresolvedError(call, name, lookup, at);
}

/** As `resolveLaw`, with what is listed of the law. */
export async function resolveListedLaw(
  call: Call,
  name: string,
  at?: string,
): Promise<{ law: ListedLaw; notices: LawRef['notices'] }> {
  const lookup = await lookUpLaw(call, name, at);
  if (lookup.kind !== 'found') throw unresolvedError(call, name, lookup, at);
  return { law: lookup.listed.type ? lookup.listed : await listingFor(call, lookup.law), notices: lookup.law.notices };
}

/** What is listed of a law, from the store, the dictionary or else e-Gov. */
export async function listingFor(call: Call, { id, title, num, type }: LawRef): Promise<ListedLaw> {
  const known = listedById(call.lawSource, id);
  if (known) return known;
  if (type) return { id, title, num, type, kana: '', abbrevs: [], otherTitles: [] };
  const [listed] = (await searchEgov(call, { law_id: id })).laws;
  if (!listed) throw new ToolError(errors.noSuchLawId({ lawId: id }));
  return listed;
}

/** As `resolveLaw`, with the outcome as data. Only a failure of e-Gov is thrown. */
export async function lookUpLaw(call: Call, typed: string, at?: string): Promise<Lookup> {
  const name = typed.trim().replace(/^[「『]([^「『]+)[」』]$/, '$1');
  const [, title, number] = /^(.+)[（(]([^（(]+)[）)]$/.exec(name) ?? [];
  if (!title || !number || !parseLawNumber(number)) return lookUpPlain(call, name, at);
  return lookUpLocally(call.lawSource, name) ?? lookUpCited(call, title, number, at);
}

async function lookUpPlain(call: Call, name: string, at: string | undefined): Promise<Lookup> {
  const { lawSource } = call;
  const known = lookUpLocally(lawSource, name);
  if (known) return known;
  // Invisible characters alone would match every title.
  if (!nameKey(name)) return { kind: 'none', candidates: [] };

  const id = lawIdIn(name);
  // Reading the law tells whether the id exists, so a search would be a wasted request.
  if (id) return found({ id, title: '', num: '', type: '', kana: '', abbrevs: [], otherTitles: [] }, 'law_id');
  return lawSource.config.offline && lawSource.store()
    ? lookUpInStore(lawSource, name)
    : lookUpOnEgov(call, name.trim(), at);
}

/** 民法（明治二十九年法律第八十九号）: the number settles a shared title, and must not contradict any other. */
async function lookUpCited(call: Call, title: string, number: string, at: string | undefined): Promise<Lookup> {
  const hasNumber = ({ num }: { num: string }) => lawNumberKey(num) === lawNumberKey(number);
  const byTitle = await lookUpPlain(call, title, at);
  if (byTitle.kind === 'out_of_scope' || (byTitle.kind === 'found' && hasNumber(byTitle.law))) return byTitle;
  const settled = byTitle.kind === 'candidates' && byTitle.reason === 'shared' && byTitle.candidates.find(hasNumber);
  if (settled) return found(settled, 'law_number');

  const candidates = [...lawsOf(await lookUpPlain(call, number, at)), ...lawsOf(byTitle)];
  if (candidates.length === 0) return { kind: 'none', candidates };
  return { kind: 'candidates', reason: 'mismatch', candidates: distinct(candidates) };
}

function lawsOf(lookup: Lookup): ListedLaw[] {
  if (lookup.kind === 'found') return [lookup.listed];
  return lookup.kind === 'candidates' ? lookup.candidates : [];
}
