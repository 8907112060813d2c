import { checkDeclarations } from './check/declarations.ts';
import { checkStep, expandExamples } from './check/examples.ts';
import { link } from './check/link.ts';
import { validatorOf } from './check/validator.ts';
import { repliesFile, specFile } from './conventions.ts';
import type { Problem, Project, Report, Spec, ToolSpec } from './model.ts';
import { reasonOf } from './parse/fields.ts';
import { parseSpec } from './parse/spec.ts';

/** The contents of a spec's folder. */
export interface SpecSource {
  name: string;
  text: string;
  replies?: string;
}

/** Parses, links and checks the specs. The project is fit to emit only when there are no problems. */
export function buildProject(sources: SpecSource[]): { project: Project; problems: Problem[] } {
  const problems = new Map<string, Problem>();
  const reportAt =
    (file: string): Report =>
    (line, message) =>
      problems.set(`${file}:${line}:${message}`, { file, line, message });
  const reportIn = (spec: Spec) => reportAt(spec.file);

  const specs = sources.map(({ name, text, replies }) => ({
    ...parseSpec(name, text, reportAt(specFile(name))),
    replies: readReplies(replies, reportAt(repliesFile(name))),
  }));
  link(specs, reportIn);
  const tools = specs.filter((spec): spec is ToolSpec => !!spec.tool).sort((a, b) => a.tool.order - b.tool.order);
  const project = {
    specs,
    tools,
    codes: specs.flatMap((spec) => spec.codes),
    examples: specs.flatMap((spec) => expandExamples(spec, tools, reportIn(spec))),
  };

  for (const spec of specs) checkDeclarations(spec, project, reportIn(spec));
  const validators = new Map(tools.map((spec) => [spec.name, validatorOf(spec.arguments, specs)]));
  for (const spec of tools) {
    const violation = validators.get(spec.name)?.(spec.tool.sample);
    if (violation) reportIn(spec)(spec.tool.line, `the sample breaks the schema: ${violation}`);
  }
  for (const { spec, steps } of project.examples) {
    for (const step of steps) checkStep(step, project, validators, reportAt(specFile(spec)));
  }
  return { project, problems: [...problems.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line) };
}

export const formatProblem = ({ file, line, message }: Problem): string => `${file}:${line}: ${message}`;

function readReplies(json: string | undefined, report: Report): Spec['replies'] {
  try {
    return { ...JSON.parse(json ?? '{}') };
  } catch (error) {
    report(1, `${reasonOf(error)}; delete the file and run npm run spec:record`);
    return {};
  }
}
