// A tool's result as a page for a person at a terminal.

import { messages } from '../../../generated/specs/cli_pages.ts';
import type { Meta, NextAction, Notice } from '../../../generated/specs/common_errors.ts';
import type { NoticeCoverage } from '../../../generated/specs/notices.ts';
import type { ToolName, Tools } from '../../../generated/tools.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf } from '../../runtime/meta.ts';
import { isToolName } from '../../runtime/next-actions.ts';
import { describeResult } from '../audit/report.ts';
import { describeUpcoming } from '../calendar/terminal.ts';
import { actionLines, commandFor, printable } from '../show.ts';
import { amendmentPage } from './amendment.ts';
import { appliedLines } from './applied.ts';
import { attachmentListPage, attachmentPage, lawFilePage } from './files.ts';
import { abbreviationPage, lawListPage, lawTypePage, relatedLawsPage, revisionsPage } from './laws.ts';
import { entry, type PageLines, pageText, ruleDates, section } from './layout.ts';
import { citingPage, definitionsPage, referencesPage } from './references.ts';
import { researchPage } from './research.ts';
import { searchPage } from './search.ts';
import { verdictsPage } from './verdicts.ts';

/** A tool that is not listed gets `defaultPage`. */
const pages: { [Name in ToolName]?: (result: Tools[Name]['result'], args: Call['args']) => PageLines } = {
  get_law: ({ as_applied, ...result }) => [...defaultPage(result), ...appliedLines(as_applied)],
  research_question: researchPage,
  search_law: lawListPage,
  search_fulltext: searchPage,
  resolve_abbreviation: abbreviationPage,
  get_amendment: amendmentPage,
  get_law_revisions: revisionsPage,
  explain_law_type: lawTypePage,
  get_related_laws: relatedLawsPage,
  get_article_references: referencesPage,
  get_citing_provisions: citingPage,
  get_definitions: definitionsPage,
  verify_citations: verdictsPage,
  list_attachments: attachmentListPage,
  get_attachment: attachmentPage,
  get_law_file: lawFilePage,
  manage_store: ({ message }) => [message],
  get_upcoming_changes: (result) => [describeUpcoming(result), result.note],
  check_document: (result, { text }) => [describeResult(messages.document(), String(text), result)],
};

/** These answer from our own tables and records, so e-Gov is not their source. */
const OWN_DATA = ['resolve_abbreviation', 'explain_law_type', 'manage_store'];

/** The fields that mean the same in every result. */
interface CommonFields {
  markdown?: string;
  lead_in?: string[];
  note?: string;
  notices?: Notice[];
  notice_coverage?: NoticeCoverage;
  next_actions?: NextAction[];
  next_offset?: number | null;
  body_search?: { next_offset?: number | null };
  range?: { next_actions?: NextAction[] };
  meta?: Partial<Meta>;
}

/** The tool's own page, then whatever it has not shown of the notices, the next calls and the source. */
export function showResult(tool: string, args: Call['args'], result: CommonFields): string {
  if (args.format === 'json' || args.format === 'tree') return printable(`${JSON.stringify(result, null, 2)}\n`);
  const page = (pages[tool as ToolName] ?? defaultPage) as (result: object, args: Call['args']) => PageLines;
  // Markdown ends with its source, which goes below the notices.
  const [, markdown, footer] = /^(.*)\n(---\n.*)$/s.exec(result.markdown ?? '') ?? [];
  const body = pageText(page(markdown ? { ...result, markdown } : result, args));
  const shownLines = new Set(body.split('\n').map((line) => line.trim()));
  const notices = (result.notices ?? []).filter(({ message }) => !body.includes(message));
  const actions = nextActions(tool, args, result).filter((next) => !next.example || !shownLines.has(commandFor(next)));
  const { url, retrieved_at, at = null } = result.meta ?? {};
  const credit = messages.credit();
  const text = pageText([
    body,
    section(messages.noticeHeading(), [...notices.flatMap(noticeLines), ...coverageLines(result.notice_coverage)]),
    section(messages.nextHeading(), actionLines(actions)),
    footer ??
      (url && retrieved_at
        ? footerOf({ url, retrieved_at, at })
        : !OWN_DATA.includes(tool) && !body.includes(credit) && `---\n${credit}`),
  ]);
  return printable(`${text}\n`);
}

function defaultPage(result: CommonFields): PageLines {
  const { markdown, lead_in = [], note, notices, notice_coverage, next_actions, meta, ...ownFields } = result;
  const leadIn = lead_in.map((line) => `- ${line}`);
  return [markdown || fieldLines(ownFields), section(messages.leadInHeading(), leadIn), note];
}

function fieldLines(fields: object, indent = ''): string[] {
  return Object.entries(fields).flatMap(([key, value]: [string, unknown]) => {
    const name = indent + (Array.isArray(fields) ? `${Number(key) + 1}.` : `- ${key}:`);
    if (value === null || value === undefined) return [];
    if (typeof value !== 'object') return `${name} ${value}`;
    if ('action' in value) return `${name} ${commandFor(value as NextAction)}`;
    const inner = fieldLines(value, `${indent}   `);
    return inner.length > 0 ? [name, ...inner] : [];
  });
}

function noticeLines({ message, quote, call, applies_to, from, until, state, event, basis }: Notice): string[] {
  const facts = [
    applies_to && messages.appliesTo({ subject: applies_to }),
    ruleDates({ from, until, event }),
    state === 'upcoming' && messages.ruleUpcoming(),
    basis && messages.editorialBasis(),
  ];
  return entry(message, facts.filter(Boolean).join(' / '), quote && `> ${quote}`, call && commandFor(call));
}

function coverageLines(coverage: NoticeCoverage | undefined): string[] {
  if (!coverage) return [];
  const { more, others = [], call, checked, not_checked } = coverage;
  return [
    ...(more > 0
      ? entry(
          messages.moreNotices({ count: more }),
          ...others.map(({ label }) => `・${label}`),
          call && commandFor(call),
        )
      : []),
    ...entry(messages.checked({ scope: checked }), messages.notChecked({ scope: not_checked })),
  ];
}

/** The result's own, and the next page where it gives only an offset. Advice for an MCP client is left out. */
function nextActions(tool: string, args: Call['args'], result: CommonFields): NextAction[] {
  const { next_actions, range, body_search, next_offset = body_search?.next_offset } = result;
  const actions = (next_actions ?? range?.next_actions ?? []).filter(
    ({ action, example }) => isToolName(action) || example?.command,
  );
  if (!next_offset || actions.some(({ example }) => example?.offset === next_offset)) return actions;
  return [...actions, { action: tool, reason: messages.nextPage(), example: { ...args, offset: next_offset } }];
}
