import type { Field, NamedType, Reference, Report, Spec } from '../model.ts';
import { SHARED } from '../parse/fields.ts';
import { declarationOf, referencesIn } from '../types.ts';

/** Gives each name its declaring spec, and copies in shared arguments and inherited fields. */
export function link(specs: Spec[], reportIn: (spec: Spec) => Report): void {
  for (const spec of specs) resolveNames(spec, specs, reportIn(spec));
  for (const spec of specs) {
    for (const declaration of spec.types) inherit(declaration, specs, reportIn(spec));
    spec.arguments = spec.arguments.flatMap((field) =>
      isShared(field) ? takeShared(field, specs, reportIn(spec)) : field,
    );
  }
}

const isShared = ({ type }: Field): boolean => type.kind === 'named' && type.name === SHARED;

function resolveNames(spec: Spec, specs: Spec[], report: Report): void {
  function resolve(reference: Reference, line: number): void {
    const declares = (candidate: Spec) => candidate.types.some((type) => type.name === reference.name);
    const owners = declares(spec) ? [spec] : specs.filter((other) => !other.tool && declares(other));
    reference.spec = owners[0]?.name;
    if (owners.length === 0) report(line, `no type ${reference.name} here or in a shared spec`);
    if (owners.length > 1)
      report(line, `${reference.name} is declared in ${owners.map(({ name }) => name).join(' and ')}`);
  }

  const inTypes = spec.types.flatMap(({ line, type }): Pick<Field, 'line' | 'type'>[] => {
    if (type.kind !== 'record') return [{ line, type }];
    return type.base ? [{ line, type: type.base }, ...type.fields] : type.fields;
  });
  for (const { line, type } of [...spec.arguments.filter((field) => !isShared(field)), ...spec.result, ...inTypes]) {
    for (const reference of referencesIn(type)) resolve(reference, line);
  }
}

function inherit(declaration: NamedType, specs: Spec[], report: Report, heirs: NamedType[] = []): void {
  const { type, line, name } = declaration;
  if (type.kind !== 'record' || !type.base) return;
  const base = declarationOf(type.base, specs);
  type.base = undefined;
  if (!base) return;
  if (base.type.kind !== 'record' || [...heirs, declaration].includes(base)) {
    report(line, `${name} cannot extend ${base.name}`);
    return;
  }
  inherit(base, specs, report, [...heirs, declaration]);
  const kept = base.type.fields.filter((field) => !type.fields.some((own) => own.name === field.name));
  type.fields = [...kept.map((field) => ({ ...field, line })), ...type.fields];
}

function takeShared(use: Field, specs: Spec[], report: Report): Field[] {
  const [shared, other] = specs
    .flatMap((spec) => (spec.tool ? [] : spec.arguments))
    .filter((field) => field.name === use.name && !isShared(field));
  if (other) report(use.line, `more than one spec shares an argument ${use.name}`);
  if (!shared) {
    report(use.line, `no spec shares an argument ${use.name}`);
    return [];
  }
  return [
    {
      ...use,
      type: shared.type,
      optional: use.optional || shared.default !== undefined,
      default: use.default ?? shared.default,
      description: use.description || shared.description,
      blankHint: use.blankHint ?? shared.blankHint,
    },
  ];
}
