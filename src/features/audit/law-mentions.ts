// Laws that a document names with no provision: renamed, repealed or misspelt.
import { messages } from '../../../generated/specs/check_document.ts';
import type { LawMentioned, NamedLaw } from '../../citations/documents/types.ts';
import { nameKey } from '../../law/fold.ts';
import { lookUpName } from '../../source/names/dictionary.ts';
import { lookUpLocally } from '../../source/names/known.ts';
import type { Lookup } from '../../source/names/lookup.ts';
import { candidateOf } from '../../source/names/unresolved.ts';
import type { Audit } from './audit-law.ts';
import type { Entry } from './entries.ts';
import { sourceError } from './identify.ts';
import type { Verdict } from './judge.ts';
import { misspelling } from './misspelling.ts';

/** Each costs a request, and most words that end in 法 are no laws. */
const MAX_SEARCHES = 6;
const MAX_UNKNOWN = 100;
const MIN_NAME = 5;
const TITLE = /に関する(?:法律|[政省]令)$|^[一-鿿ァ-ヺー]+法$/;
const NO_TITLE = /(?:[方手技療用製工]法|[算定価却額率均]法|関[係連]法|国内法|特別法|準拠法)$/;

/** One entry for each name that is out of date, at its first use. */
export async function mentionEntries(audit: Audit, mentions: readonly LawMentioned[], text: string): Promise<Entry[]> {
  const { call, batch, at } = audit;
  const seen = new Set<string>();
  const entries: Entry[] = [];
  let searches = 0;
  let unknown = 0;
  for (const { start, end, law } of mentions) {
    const { name } = law;
    if (seen.has(name)) continue;
    seen.add(name);
    await audit.pause();
    let lookup: Lookup | Error | undefined = lookUpLocally(call.lawSource, name);
    if (!lookup) {
      const isTitle = TITLE.test(name) && !NO_TITLE.test(name) && !law.title;
      if (!isTitle || name.length < MIN_NAME || unknown++ >= MAX_UNKNOWN) continue;
      if (call.lawSource.listsEveryLaw && searches++ < MAX_SEARCHES) lookup = await batch.lookUp(name, at);
    }
    if (lookup instanceof Error) entries.push({ start, end, ...sourceError(lookup) });
    if (lookup instanceof Error || lookup?.kind === 'out_of_scope') continue;
    const verdict =
      lookup?.kind === 'found'
        ? await outdated(audit, law, lookup, text)
        : misspelling(call.lawSource, law, lookup?.kind === 'none');
    if (verdict) entries.push({ start, end, ...verdict });
  }
  return entries;
}

async function outdated(
  { call, batch, at = call.lawSource.today() }: Audit,
  { name }: NamedLaw,
  lookup: Extract<Lookup, { kind: 'found' }>,
  text: string,
): Promise<Verdict | undefined> {
  const { listed } = lookup;
  const { title, repeal } = listed;
  const candidates = [candidateOf(listed)];
  // What is listed of a law is today's, and tells nothing of an earlier day.
  const isToday = at >= call.lawSource.today();
  if (repeal && (repeal.date ? repeal.date <= at : isToday))
    return { status: 'deleted', cause: 'repealed', reason: messages.repealedLaw({ title }), candidates };
  // A writer who gives the new title too knows of the change.
  if (!isFormerName(name, lookup, at) || text.includes(title)) return undefined;
  if (!isToday) {
    const then = await batch.open(lookup.law, at);
    if (then instanceof Error || then.revision.enforcementDate > at)
      return { status: 'not_checked', cause: 'no_history', reason: messages.titleNotChecked({ name, title, day: at }) };
    if (then.statute.title !== title) return undefined;
  }
  // A short name lingers in use, and is not wrong as a title is.
  const isTitle = lookUpName(name)?.entry.abbr !== name;
  return {
    status: isTitle ? 'mismatch' : 'ambiguous',
    cause: 'renamed',
    reason: messages.renamed({ name, title }),
    fix: messages.replaceWith({ words: title }),
    candidates,
  };
}

/** As opposed to its title on `day`, or one that it has yet to take. */
export function isFormerName(name: string, { law, listed }: Extract<Lookup, { kind: 'found' }>, day: string): boolean {
  const isFuture =
    lookUpName(name)?.kind === 'future_title' ||
    listed.otherTitles.some(({ title, on = '' }) => on > day && nameKey(title) === nameKey(name));
  return !isFuture && law.notices.some(({ kind }) => kind === 'renamed');
}
