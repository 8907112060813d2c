import { type CheckedLaw, messages, type Result } from '../../../generated/specs/check_document.ts';
import { readDocument } from '../../citations/documents/citations.ts';
import type { Alias } from '../../citations/documents/legend.ts';
import { statedDate } from '../../citations/documents/stated-date.ts';
import type { DocumentCitation, NamedLaw } from '../../citations/documents/types.ts';
import { firstOfEach } from '../../collections.ts';
import { ORIGINAL } from '../../law/address/address.ts';
import type { Call } from '../../runtime/call.ts';
import { paced, pacer } from '../../runtime/pace.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { inParallel, LawBatch } from '../../source/law-batch.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { knownLawNames } from '../../source/names/name-index.ts';
import { AmendingActs } from './amending-acts.ts';
import { type Audit, auditLaw } from './audit-law.ts';
import { type Entry, excused, readingOf, withoutLaw, withSlipsOnce } from './entries.ts';
import { Identifier, tooManyLaws } from './identify.ts';
import type { Verdict } from './judge.ts';
import { mentionEntries } from './law-mentions.ts';
import { retiredTermEntries } from './retired-terms.ts';

const MAX_LAWS = 200;
const MAX_FORMER_FETCHES = 4;

export interface Audited {
  /** In the document's order. */
  citations: Entry[];
  laws: CheckedLaw[];
  coverage: Result['coverage'];
  statedDate: string | undefined;
}

export async function auditDocument(
  call: Call,
  text: string,
  at: string | undefined,
  writtenAt: string | undefined,
  aliases: readonly Alias[],
): Promise<Audited> {
  const batch = new LawBatch(call);
  const audit: Audit = {
    call,
    batch,
    at,
    writtenAt,
    formerBudget: { fetches: MAX_FORMER_FETCHES },
    pause: pacer(call.signal),
  };
  const names = knownLawNames(call.lawSource).beforeNumber;
  const { citations, mentions, plain } = await paced(readDocument(text, names, aliases), call.signal);
  const verdicts = new Map<DocumentCitation, Verdict>();
  // Naming the laws is the first half of the work, and reading them the second.
  const progress = (done: number): void => call.progress(Math.floor((50 * done) / citations.length), 100);

  const identifier = new Identifier(call, batch, writtenAt ?? at);
  const named = firstOfEach(
    citations.flatMap(({ law }) => (typeof law === 'string' || law.isAmending ? [] : law)),
    ({ name }) => name,
  );
  // The batch keeps each answer, so the loop below waits for few.
  await inParallel(call, named, (law) => identifier.identify(law));
  const groups = new Map<string, { law: LawRef; cited: DocumentCitation[] }>();
  const addToGroup = (law: LawRef, citation: DocumentCitation): void => {
    const group = groups.get(law.id) ?? { law, cited: [] };
    groups.set(law.id, group);
    group.cited.push(citation);
    if (group.law.notices.length === 0) group.law = law;
  };
  const ofAmendingActs = new Map<DocumentCitation, NamedLaw>();
  for (const [index, citation] of citations.entries()) {
    await audit.pause();
    progress(index);
    const { law: named, start } = citation;
    if (typeof named === 'string') {
      verdicts.set(citation, withoutLaw(named, citation));
      continue;
    }
    if (named.isAmending) {
      ofAmendingActs.set(citation, named);
      continue;
    }
    const identified = await identifier.identify(named);
    const mayAmend = !!named.num && citation.address.suppl === ORIGINAL;
    if ('verdict' in identified && mayAmend && identified.verdict.cause === 'unknown_law')
      ofAmendingActs.set(citation, named);
    else if ('verdict' in identified) verdicts.set(citation, identified.verdict);
    else if (groups.size >= MAX_LAWS && !groups.has(identified.law.id)) verdicts.set(citation, tooManyLaws());
    else {
      const { law, shift } = identified;
      if (shift && text.startsWith(named.name, start))
        citation.start = Math.max(citations[index - 1]?.end ?? 0, start - shift);
      addToGroup(law, citation);
    }
  }
  const amendingActs = new AmendingActs(
    audit,
    plain.text,
    [...groups.values()].map(({ law }) => law),
  );
  for (const [citation, named] of ofAmendingActs) {
    const printed = await amendingActs.find(named, citation.address);
    if (printed) {
      citation.address = { ...citation.address, suppl: printed.suppl };
      addToGroup(printed.law, citation);
    } else verdicts.set(citation, { status: 'not_checked', cause: 'not_printed', reason: messages.supplNotLocated() });
  }

  expectLaws(call, groups.size);
  const laws = await inParallel(call, [...groups.values()], async ({ law, cited }) => {
    const audited = await auditLaw(audit, law, cited);
    for (const [index, citation] of cited.entries()) verdicts.set(citation, audited.verdicts[index] as Verdict);
    progress(citations.length + verdicts.size);
    return audited.law;
  });

  const coverage = { statute: 0, unread: 0 };
  const entries = citations.map((citation): Entry => {
    const verdict = excused(citation, verdicts.get(citation) as Verdict);
    const reading = readingOf(citation, verdict);
    if (reading) coverage.statute++;
    if (reading === 'unread') coverage.unread++;
    return { start: citation.start, end: citation.end, ...verdict };
  });
  const wording = [...(await mentionEntries(audit, mentions, plain.text)), ...retiredTermEntries(audit, plain)];
  return {
    citations: withSlipsOnce([...entries, ...wording].sort((a, b) => a.start - b.start)),
    laws,
    coverage,
    statedDate: statedDate(plain.text, at ?? call.lawSource.today()),
  };
}
