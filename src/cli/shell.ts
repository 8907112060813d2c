// Arguments as words of `houki call`, written so that sh, bash, zsh and PowerShell all pass on the same text.

import { unescape as percentDecode } from 'node:querystring';
import { messages } from '../../generated/specs/cli_entry.ts';
import { toolList } from '../../generated/tool-list.ts';
import { foldWidth } from '../law/fold.ts';
import type { Call } from '../runtime/call.ts';
import { UsageError } from './command.ts';

const PLAIN = /^[\p{L}\p{N}_./:・、-]+$/u;
// No quoting of these means the same in every shell. Windows also mangles `"` and `\` on the way to a program.
const UNQUOTABLE = /['‘’‚‛"\\\p{Cc}]/gu;

export function toWords(args: Call['args']): string[] {
  return Object.entries(args).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const isNameList = Array.isArray(value) && value.length > 0 && value.every((item) => isPlain(item));
    const text = typeof value === 'string' ? value : isNameList ? value.join(',') : JSON.stringify(value);
    if (isPlain(text)) return `${name}=${text}`;
    if (text.search(UNQUOTABLE) < 0) return `${name}='${text}'`;
    const encode = (character: string): string => Buffer.from(character).toString('hex').replace(/../g, '%$&');
    return `${name}%='${text.replaceAll('%', '%25').replace(UNQUOTABLE, encode)}'`;
  });
}

const isPlain = (value: unknown): boolean => typeof value === 'string' && PLAIN.test(value);

/** Values are text unless the tool's schema wants something else, which is then written as JSON. */
export function fromWords(tool: string, words: string[]): Call['args'] {
  const properties: Record<string, { type?: string }> =
    toolList.find(({ name }) => name === tool)?.inputSchema.properties ?? {};
  const args = new Map<string, unknown>();
  for (const argument of words) {
    const [, name, isEncoded, written = ''] = /^([^=＝]+?)(%?)[=＝](.*)$/s.exec(argument) ?? [];
    if (!name || args.has(name)) throw new UsageError(messages.badAssignment({ argument }));
    args.set(name, typed(isEncoded ? percentDecode(written) : written, properties[name]?.type ?? 'string'));
  }
  return Object.fromEntries(args);
}

function typed(text: string, type: string): unknown {
  if (type === 'string') return text;
  if (type === 'array' && !/^\s*[[{]/.test(text)) return text.split(/[,，]/).map((item) => item.trim());
  try {
    return JSON.parse(type === 'array' ? text : foldWidth(text));
  } catch {
    // The schema check then names the argument and the type that it needs.
    return text;
  }
}
