// Replies as a person at a terminal reads them.
import { messages } from '../../generated/specs/cli_entry.ts';
import type { ErrorBody, NextAction, Notice } from '../../generated/specs/common_errors.ts';
import { toolNames } from '../../generated/tools.ts';

interface Shown {
  markdown?: string;
  lead_in?: string[];
  notices?: Notice[];
  notice_coverage?: { more: number };
  next_actions?: NextAction[];
  range?: { next_actions?: NextAction[] };
}

/** The reply's Markdown with what stands beside it, or else its fields as a Markdown list. */
export function showResult(body: object): string {
  const { markdown, lead_in = [], notices = [], next_actions, range, ...fields } = body as Shown;
  const sections = [
    markdown || listOf({ ...fields, range }, '').join('\n'),
    section(
      messages.leadInHeading(),
      lead_in.map((line) => `- ${line}`),
    ),
    section(messages.noticeHeading(), notices.flatMap(noticeLines)),
    section(messages.nextHeading(), (next_actions ?? range?.next_actions ?? []).map(actionLine)),
  ];
  return printable(`${sections.filter(Boolean).join('\n\n')}\n`);
}

export function showError(body: object): string {
  const { error, code, hint, next_actions = [] } = body as ErrorBody;
  return printable(
    `${[`[ERROR] ${error} (${code})`, hint, ...next_actions.map(actionLine)].filter(Boolean).join('\n')}\n`,
  );
}

/** Control characters in a law or in echoed input must not drive the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

const section = (heading: string, lines: string[]): string =>
  lines.length > 0 ? `${heading}\n${lines.join('\n')}` : '';

const noticeLines = ({ message, quote, call }: Notice): string[] =>
  [`- ${message}`, quote && `  > ${quote}`, call && `  ${commandFor(call)}`].flatMap((line) => line || []);

const actionLine = (next: NextAction): string => `- ${next.reason}${next.example ? `: ${commandFor(next)}` : ''}`;

/** A next action as a shell command, or its example as it stands where it names no tool. */
export function commandFor({ action, example = {} }: NextAction): string {
  if (!(toolNames as readonly string[]).includes(action)) return Object.values(example).join(' ');
  const words = Object.entries(example).map(([name, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return `${name}=${/^[\p{L}\p{N}_./:・、-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`}`;
  });
  return ['houki call', action, ...words].join(' ');
}

function listOf(value: object, indent: string): string[] {
  return Object.entries(value).flatMap(([key, field]: [string, unknown]) => {
    const name = Array.isArray(value) ? `${Number(key) + 1}.` : `- ${key}:`;
    if (field === null || field === undefined) return [];
    if (typeof field !== 'object') return `${indent}${name} ${field}`;
    if ('action' in field) return `${indent}${name} ${commandFor(field as NextAction)}`;
    const inner = listOf(field, `${indent}   `);
    return inner.length > 0 ? [`${indent}${name}`, ...inner] : [];
  });
}
