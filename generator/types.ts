/** Questions about types, for specs that are linked. */
import type { Field, NamedType, Reference, Spec, Type } from './model.ts';

export const declarationOf = ({ name, spec }: Reference, specs: Spec[]): NamedType | undefined =>
  specs.find((candidate) => candidate.name === spec)?.types.find((type) => type.name === name);

/** What a name stands for. A name that linking reported as unknown stands for any object. */
export const definitionOf = (reference: Reference, specs: Spec[]): Type =>
  declarationOf(reference, specs)?.type ?? { kind: 'object' };

export const recordOf = (fields: Field[]): Type => ({ kind: 'record', fields });

function partsOf(type: Type): Type[] {
  switch (type.kind) {
    case 'list':
      return [type.item];
    case 'map':
      return [type.value];
    case 'union':
      return type.members;
    case 'record':
      return type.fields.map((field) => field.type);
    default:
      return [];
  }
}

/** The type and all that is written inside it, without following names. */
export const flatten = (type: Type): Type[] => [type, ...partsOf(type).flatMap(flatten)];

export const referencesIn = (type: Type): Reference[] => flatten(type).filter((part) => part.kind === 'named');

/** Every named type that can occur within `type`, each once, nearest first. */
export function reachableFrom(type: Type, specs: Spec[]): Map<NamedType, Reference> {
  const found = new Map<NamedType, Reference>();
  const pending = referencesIn(type);
  for (const reference of pending) {
    const declaration = declarationOf(reference, specs);
    if (!declaration || found.has(declaration)) continue;
    found.set(declaration, reference);
    pending.push(...referencesIn(declaration.type));
  }
  return found;
}

export function isRecursive(reference: Reference, specs: Spec[]): boolean {
  const declaration = declarationOf(reference, specs);
  return declaration !== undefined && reachableFrom(declaration.type, specs).has(declaration);
}
