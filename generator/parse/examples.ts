import type { Code } from 'mdast';
import { type Document, isNode, LineCounter, parseAllDocuments } from 'yaml';
import { exampleSchema, MATCHERS, type Step, type WrittenExample } from '../example.ts';
import type { Report } from '../model.ts';
import { reasonOf } from './fields.ts';
import { lineOf } from './markdown.ts';

/** What each kind of step may say beside the key that names it. */
const KEYS_OF_ACTION = {
  call: ['tool', 'error', 'expect', 'requests'],
  request: ['error', 'expect', 'requests'],
  argv: ['stdin', 'tty', 'exit', 'stdout', 'stderr', 'expect', 'requests'],
};
const KEYS_OF_ANY_STEP = ['line', 'clock', 'faults', 'change', 'egov', 'env', 'restart'];

export function readExamples(block: Code, report: Report): WrittenExample[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineOf(block) + lineCounter.linePos(offset).line;
  const documents = parseAllDocuments(block.value, { lineCounter, prettyErrors: false, logLevel: 'error' });
  if (documents.length === 0) report(lineOf(block), 'the example is empty');
  return documents.flatMap((document) => {
    // Later errors mostly follow from the first.
    const [error] = document.errors;
    if (!error) return readExample(document, lineAt, report);
    report(lineAt(error.pos[0]), `the example is not YAML: ${error.message}`);
    return [];
  });
}

function readExample(document: Document, lineAt: (offset: number) => number, report: Report): WrittenExample[] {
  function lineOfPath(path: PropertyKey[]): number {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return path.length > 0 ? lineOfPath(path.slice(0, -1)) : lineAt(0);
  }

  const line = lineOfPath([]);
  let written: unknown;
  try {
    // Through JSON, as the runner will get it; this also refuses an alias that contains itself.
    written = JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    report(line, `the example is not YAML: ${reasonOf(error)}`);
    return [];
  }
  const { data, error } = exampleSchema.safeParse(written);
  for (const issue of error?.issues ?? []) {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    report(lineOfPath(path), `${['example', ...issue.path].join('.')}: ${issue.message}`);
  }
  if (!data) return [];

  const { show, given = {}, over, each, steps: listed, ...single } = data;
  const steps = listed?.map((step, index) => ({ line: lineOfPath(['steps', index]), ...step })) ?? [
    { line, ...single },
  ];
  if (listed && Object.keys(single).length > 0) report(line, `${Object.keys(single).join(', ')} must be inside a step`);
  if (!steps.some(actionOf)) report(line, 'the example has no call, argv or request');
  else for (const step of steps) checkStep(step, report);
  if ((over || each) && !steps.some((step) => step.call)) report(line, 'over and each need a call, if only {}');
  if (show && (over || each)) report(line, 'an example that is shown cannot have over or each');
  return [{ line, show, given, over, each, steps }];
}

const actionOf = (step: Step) => Object.entries(KEYS_OF_ACTION).find(([name]) => name in step);

function checkStep(step: Step, report: Report): void {
  const [action, keys = []] = actionOf(step) ?? [];
  for (const key of Object.keys(step)) {
    if (key === action || keys.includes(key) || KEYS_OF_ANY_STEP.includes(key)) continue;
    report(step.line, action ? `${key} does not go with ${action}` : `${key} needs a call, argv or request`);
  }
  checkMatchers([step.expect, step.requests, step.stdout, step.stderr], (message) => report(step.line, message));
}

function checkMatchers(expected: unknown, report: (message: string) => void): void {
  if (typeof expected !== 'object' || expected === null) return;
  for (const [key, value] of Object.entries(expected)) {
    if (key.startsWith('$') && !MATCHERS.some((name) => name === key)) {
      report(`${key} is not one of the matchers ${MATCHERS.join(', ')}`);
    } else if (key === '$pattern') {
      try {
        new RegExp(value);
      } catch (error) {
        report(reasonOf(error));
      }
    } else if (key !== '$exact') checkMatchers(value, report);
  }
}
