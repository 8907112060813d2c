import type { Example, Step, WrittenExample } from '../example.ts';
import type { Project, Report, Spec, ToolSpec } from '../model.ts';
import { unknownCode } from './declarations.ts';
import type { Validator } from './validator.ts';

/** Spells out `over` and `each`, one example a test case. */
export function expandExamples(spec: Spec, tools: ToolSpec[], report: Report): Example[] {
  return spec.requirements.flatMap(({ id, examples }) =>
    examples.flatMap((written) => {
      const { line, show, given, steps, over, each = [undefined] } = written;
      return (over ? toolsCovered(written, tools, report) : [undefined]).flatMap((target) =>
        each.map((extra) => ({
          spec: spec.name,
          id,
          line,
          variant: [target?.name, extra && JSON.stringify(extra)].filter(Boolean).join(' ') || undefined,
          show,
          given,
          steps: steps.map((step) => completeStep(step, spec, target, extra)),
        })),
      );
    }),
  );
}

export function checkStep(step: Step, project: Project, validators: Map<string, Validator>, report: Report): void {
  const { line, tool, call, error } = step;
  if (step.request && typeof error === 'string') report(line, 'the error of a request is its JSON-RPC number');
  if (!call) return;
  if (error !== undefined && !project.codes.some(({ name }) => name === error)) report(line, unknownCode(error));
  const validate = validators.get(tool ?? '');
  if (!tool) report(line, 'this spec has no tool, so the call needs "tool" or "over"');
  else if (!validate && error !== 'UNKNOWN_TOOL') report(line, `no spec declares the tool ${tool}`);
  const violation = error !== 'INVALID_ARGUMENT' && validate?.(call);
  if (violation) report(line, `the call breaks the schema of ${tool} without expecting INVALID_ARGUMENT: ${violation}`);
}

function toolsCovered({ over, line }: WrittenExample, tools: ToolSpec[], report: Report): ToolSpec[] {
  if (over === undefined || over === 'all') return tools;
  if (!Array.isArray(over)) {
    const { having = [], except = [] } = over;
    return tools.filter(
      (tool) =>
        !except.includes(tool.name) && having.every((name) => tool.arguments.some((field) => field.name === name)),
    );
  }
  return over.flatMap((name) => {
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) report(line, `no spec declares the tool ${name}`);
    return tool ?? [];
  });
}

function completeStep(step: Step, spec: Spec, target: ToolSpec | undefined, extra: object | undefined): Step {
  if (!step.call) return step;
  const own = target?.name ?? (spec.tool && spec.name);
  // A step that turns to another tool is taken as written.
  if (own && step.tool && step.tool !== own) return step;
  const completed = { ...step, tool: step.tool ?? own, call: { ...target?.tool.sample, ...step.call, ...extra } };
  return target ? JSON.parse(JSON.stringify(completed).replaceAll('$tool', target.name)) : completed;
}
