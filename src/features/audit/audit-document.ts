import { type CheckedCitation, type CheckedLaw, messages } from '../../../generated/specs/check_document.ts';
import { citationsIn } from '../../citations/documents/citations.ts';
import type { DocumentCitation, Unchecked } from '../../citations/documents/types.ts';
import { firstOfEach } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { paced, pacer } from '../../runtime/pace.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { inParallel, LawBatch } from '../../source/law-batch.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { knownLawNames } from '../../source/names/name-index.ts';
import { type Audit, auditLaw } from './audit-law.ts';
import { Identifier, tooManyLaws } from './identify.ts';
import type { Verdict } from './judge.ts';

const MAX_LAWS = 200;

const UNCHECKED: Record<Unchecked, () => string> = {
  no_law: messages.noLaw,
  other_text: messages.otherText,
  case_law: messages.caseLaw,
  other_version: messages.otherVersion,
  division: messages.division,
};

export interface Audited {
  /** In the document's order. */
  citations: (Verdict & Pick<CheckedCitation, 'start' | 'end'>)[];
  laws: CheckedLaw[];
}

export async function auditDocument(
  call: Call,
  text: string,
  at: string | undefined,
  writtenAt: string | undefined,
): Promise<Audited> {
  const batch = new LawBatch(call);
  const audit: Audit = {
    call,
    batch,
    at,
    writtenAt,
    pause: pacer(call.signal),
  };
  const citations = await paced(citationsIn(text, knownLawNames(call.lawSource).beforeNumber), call.signal);
  const verdicts = new Map<DocumentCitation, Verdict>();
  // Naming the laws is the first half of the work, and reading them the second.
  const progress = (done: number): void => call.progress(Math.floor((50 * done) / citations.length), 100);

  const identifier = new Identifier(call, batch, writtenAt ?? at);
  const named = firstOfEach(
    citations.flatMap(({ law }) => (typeof law === 'string' ? [] : law)),
    ({ name }) => name,
  );
  // The batch keeps each answer, so the loop below waits for few.
  await inParallel(call, named, (law) => identifier.identify(law));
  const groups = new Map<string, { law: LawRef; cited: DocumentCitation[] }>();
  for (const [index, citation] of citations.entries()) {
    await audit.pause();
    progress(index);
    const { law: named, start } = citation;
    if (typeof named === 'string') {
      verdicts.set(citation, { status: 'not_checked', cause: named, reason: UNCHECKED[named]() });
      continue;
    }
    const identified = await identifier.identify(named);
    if ('verdict' in identified) verdicts.set(citation, identified.verdict);
    else if (groups.size >= MAX_LAWS && !groups.has(identified.law.id)) verdicts.set(citation, tooManyLaws());
    else {
      const { law, shift } = identified;
      if (shift && text.startsWith(named.name, start))
        citation.start = Math.max(citations[index - 1]?.end ?? 0, start - shift);
      const group = groups.get(law.id) ?? { law, cited: [] };
      groups.set(law.id, group);
      group.cited.push(citation);
      if (group.law.notices.length === 0) group.law = law;
    }
  }

  expectLaws(call, groups.size);
  const laws = await inParallel(call, [...groups.values()], async ({ law, cited }) => {
    const audited = await auditLaw(audit, law, cited);
    for (const [index, citation] of cited.entries()) verdicts.set(citation, audited.verdicts[index] as Verdict);
    progress(citations.length + verdicts.size);
    return audited.law;
  });
  return {
    citations: citations.map((citation) => ({
      start: citation.start,
      end: citation.end,
      ...excused(citation, verdicts.get(citation) as Verdict),
    })),
    laws,
  };
}

/** A number that may be the document's own is never held against a statute. */
const excused = ({ mayBeOwn }: DocumentCitation, verdict: Verdict): Verdict =>
  mayBeOwn && verdict.status !== 'ok' && verdict.status !== 'not_checked'
    ? { status: 'not_checked', cause: 'no_law', reason: messages.mayBeOwn() }
    : verdict;
