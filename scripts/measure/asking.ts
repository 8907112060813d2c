// Any tool on the whole corpus in this process, and samples of its replies for a reviewer to label.
import { readFileSync, writeFileSync } from 'node:fs';
import type { ToolName, Tools } from '../../generated/tools.ts';
import { dispatch } from '../../src/mcp/dispatcher.ts';
import { type Call, ownCall } from '../../src/runtime/call.ts';
import { createLawSource, type LawSource } from '../../src/source/law-source.ts';
import { corpusClock } from '../../test/shared.ts';
import { inCache } from '../../test/support/project.ts';
import { isolated, type Variables } from '../../test/support/servers.ts';
import { taxStore } from './reading.ts';
import type { Figure } from './suite.ts';

export const sourceWith = (variables: Variables): LawSource =>
  createLawSource({ env: isolated(variables), now: corpusClock });

export const storedSource = async (variables: Variables = {}): Promise<LawSource> =>
  sourceWith({ HOUKI_EGOV_DB_PATH: await taxStore(), ...variables });

export const callOn = (lawSource: LawSource, tool = '', args: Call['args'] = {}): Call =>
  ownCall({ lawSource }, tool, args);

/** Undefined for an error. */
export async function ask<Name extends ToolName>(
  lawSource: LawSource,
  tool: Name,
  args: Tools[Name]['input'],
): Promise<Tools[Name]['result'] | undefined> {
  const { isError, text } = await dispatch(callOn(lawSource, tool, JSON.parse(JSON.stringify(args))));
  return isError ? undefined : JSON.parse(text);
}

export const readLines = <Line>(path: string): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export function shareFigure(name: string, outcomes: readonly boolean[], least?: number): Figure {
  const count = outcomes.filter(Boolean).length;
  const share = count / outcomes.length;
  return {
    name,
    measured: `${share.toFixed(2)} (${count} of ${outcomes.length})`,
    target: least === undefined ? undefined : { text: `at least ${least}`, met: share >= least },
  };
}

/** With LABELS=file, the share of that file's lines that are labelled right. Otherwise draws such a file. */
export async function drawOrScore(name: string, least: number, draw: () => Promise<object[]>): Promise<Figure[]> {
  const labelled = process.env.LABELS;
  if (labelled) {
    const labels = readLines<{ label: string }>(labelled).map(({ label }) => label);
    const missing = labels.findIndex((label) => label !== 'right' && label !== 'wrong');
    if (missing >= 0) throw new Error(`Line ${missing + 1} of ${labelled} needs a label: right or wrong`);
    return [
      shareFigure(
        'Right',
        labels.map((label) => label === 'right'),
        least,
      ),
    ];
  }
  const sample = await draw();
  const path = inCache(`${name}-${process.env.SEED ?? 1}.jsonl`);
  writeFileSync(path, sample.map((line) => `${JSON.stringify({ label: '', ...line })}\n`).join(''));
  return [{ name: 'Drawn, to be labelled', measured: `${sample.length}, in ${path}` }];
}
