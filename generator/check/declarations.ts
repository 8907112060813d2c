import { CATALOGUE_SPEC } from '../conventions.ts';
import type { Field, Project, Report, Spec } from '../model.ts';
import { flatten, isRecursive, reachableFrom, recordOf } from '../types.ts';
import { validatorOf } from './validator.ts';

/** Checks what a spec declares and mentions against itself and the other specs. */
export function checkDeclarations(spec: Spec, project: Project, report: Report): void {
  const records = spec.types.flatMap(({ type }) => (type.kind === 'record' ? [type.fields] : []));
  const requirements = spec.requirements.map(({ line, id }) => ({ line, name: id }));
  const shown = spec.requirements.flatMap(({ examples }) =>
    examples.flatMap(({ line, show }) => (show ? { line, name: show } : [])),
  );
  const { arguments: parameters, result, types, codes, errors, messages, prompts, resources } = spec;
  for (const names of [parameters, result, types, codes, errors, messages, prompts, resources, requirements, shown]) {
    reportDuplicates(names, report);
  }
  for (const fields of records) reportDuplicates(fields, report);

  const rival = project.tools.find((other) => other.tool.order === spec.tool?.order);
  if (spec.tool && rival && rival !== spec)
    report(spec.tool.line, `order ${rival.tool.order} is taken by ${rival.name}`);

  for (const field of parameters) checkArgument(field, project.specs, report);
  for (const field of [...parameters, ...records.flat()]) checkDefault(field, project.specs, report);
  for (const field of result) if (field.default !== undefined) report(field.line, 'a result field has no default');
  checkMentions(spec, project, report);
}

export const unknownCode = (code: unknown): string => `${code} is not among the codes of ${CATALOGUE_SPEC}`;

function reportDuplicates(items: { line: number; name: string }[], report: Report): void {
  const first = new Map<string, number>();
  for (const { line, name } of items) {
    if (first.has(name)) report(line, `${name} is already declared on line ${first.get(name)}`);
    else first.set(name, line);
  }
}

function checkArgument(field: Field, specs: Spec[], report: Report): void {
  if (!field.description) report(field.line, `${field.name} needs a description`);
  const named = reachableFrom(recordOf([field]), specs);
  if ([...named.values()].some((reference) => isRecursive(reference, specs))) {
    report(field.line, 'an argument cannot have a recursive type');
  }
  if ([field, ...named.keys()].some(({ type }) => flatten(type).some((part) => part.kind === 'null'))) {
    report(field.line, 'an argument cannot be null; make it optional');
  }
}

function checkDefault(field: Field, specs: Spec[], report: Report): void {
  if (field.default === undefined) return;
  const violation = validatorOf([field], specs)({ [field.name]: field.default });
  if (violation) report(field.line, `the default does not fit the type: ${violation}`);
}

function checkMentions(spec: Spec, { specs, codes }: Project, report: Report): void {
  const ids = new Set(specs.flatMap(({ requirements }) => requirements.map(({ id }) => id)));
  const names = codes.map(({ name }) => name);
  // Prose also names variables and errno values, so only a word from a family of codes is taken for one.
  const looksLikeCode = (word: string) =>
    word.endsWith('_NOT_FOUND') || names.some((name) => name.split('_')[0] === word.split('_')[0]);
  for (const { line, word } of spec.mentions) {
    if (word.startsWith('SPEC-')) {
      if (!ids.has(word)) report(line, `no requirement has the ID ${word}`);
    } else if (looksLikeCode(word) && !names.includes(word)) report(line, unknownCode(word));
  }
  for (const { line, code } of spec.errors) if (!names.includes(code)) report(line, unknownCode(code));
}
