// What every command needs in order to print for a person: safe text, errors, and commands to copy.

import type { ErrorBody, NextAction } from '../../generated/specs/common_errors.ts';
import type { ToolName, Tools } from '../../generated/tools.ts';
import { isToolName } from '../runtime/next-actions.ts';
import { toWords } from './shell.ts';

/** Control characters in a law or in echoed input must not drive the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

export function showError(body: object): string {
  const { error, code, hint, next_actions = [] } = body as ErrorBody;
  const lines = [`[ERROR] ${error} (${code})`, hint, ...actionLines(next_actions)];
  return printable(`${lines.filter(Boolean).join('\n')}\n`);
}

/** Each reason once, with its commands under it on lines of their own, so that one can be copied whole. */
export function actionLines(actions: readonly NextAction[]): string[] {
  return [...new Set(actions.map(({ reason }) => reason))].flatMap((reason) => [
    `- ${reason}`,
    ...actions.flatMap((next) => (next.reason === reason && hasCommand(next) ? `  ${commandFor(next)}` : [])),
  ]);
}

/** The example of `delegate_to_mcp` is only a server's name, which its reason already gives. */
const hasCommand = ({ action, example }: NextAction): boolean => example !== undefined && action !== 'delegate_to_mcp';

/** A next action as a shell command, or its example's values where it names no tool. */
export function commandFor({ action, example = {} }: Pick<NextAction, 'action' | 'example'>): string {
  if (!isToolName(action)) return Object.values(example).flat().join(' ');
  return commandLine(action, example as never);
}

export const commandLine = <Name extends ToolName>(tool: Name, args: Tools[Name]['input']): string =>
  ['houki call', tool, ...toWords(args)].join(' ');
