import { messages } from '../../../generated/specs/cli_pages.ts';
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import type { CitationInput, Result, Verdict } from '../../../generated/specs/verify_citations.ts';
import { commandFor } from '../show.ts';
import { entry, joined, lawLabel, type PageLines, placeText, tag } from './layout.ts';

export function verdictsPage({ summary, results, meta }: Result, args: { citations?: unknown }): PageLines {
  const asked = args.citations as CitationInput[];
  return [
    messages.verdictsTitle({ total: summary.total, found: summary.found }),
    results.flatMap((verdict) => verdictEntry(verdict, asked[verdict.index], meta.at ?? undefined)),
    messages.verdictLimits(),
  ];
}

function verdictEntry(verdict: Verdict, asked: CitationInput | undefined, at: string | undefined): string[] {
  const { status, law, article, paragraph, item, reason, candidates = [], next_actions = [] } = verdict;
  const written = asked && joined(' ', asked.label, asked.law_name ?? asked.law_id, placeText(asked));
  const found =
    status === 'found' &&
    law &&
    article &&
    `${law.title} ${article.label}${placeText({ paragraph, item })}${article.caption ?? ''}`;
  // The example of `add_paragraph` is a citation, not a call.
  const asCall = (next: NextAction) =>
    next.action === 'add_paragraph' ? { action: 'verify_citations', example: { citations: [next.example], at } } : next;
  return entry(
    tag(messages[`verdict_${status}`]()) +
      joined(' → ', !(found && written && found.startsWith(written)) && written, found),
    reason,
    ...candidates.map((candidate) => messages.candidate({ law: lawLabel(candidate) })),
    ...next_actions.flatMap((next) => [next.reason, commandFor(asCall(next))]),
  );
}
