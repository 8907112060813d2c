import { DATE_PATTERN, generatedFile } from '../conventions.ts';
import type { Bounds, Field, Project, Spec, Type } from '../model.ts';
import { definitionOf, recordOf } from '../types.ts';
import { type Output, render } from './template.ts';

interface Check {
  path: string[];
  kind: 'date' | 'text';
  required: boolean;
  blankHint: string | undefined;
}

/** What the dispatcher needs to judge arguments: zod schemas, and the checks that a schema cannot express. */
export function emitSchemas({ specs, tools }: Project): Output[] {
  const rows = tools.map(({ name, arguments: parameters }) => ({
    name,
    zod: zodSource(recordOf(parameters), specs, '    '),
    checks: parameters.flatMap((field) => checksOf(field.type, field, [field.name], specs)),
  }));
  return [
    [generatedFile('schemas.ts'), render('schemas.ts', { rows })],
    [generatedFile('argument-checks.ts'), render('argument-checks.ts', { rows })],
  ];
}

function zodSource(type: Type, specs: Spec[], indent: string): string {
  const inner = (part: Type) => zodSource(part, specs, indent);
  switch (type.kind) {
    case 'string':
    case 'number':
      return `z.${type.kind}()${limits(type)}`;
    case 'integer':
      return `z.int()${limits(type)}`;
    case 'boolean':
    case 'null':
      return `z.${type.kind}()`;
    case 'date':
      return `z.string().regex(/${DATE_PATTERN}/)`;
    case 'object':
      return 'z.record(z.string(), z.unknown())';
    case 'enum':
      return `z.enum(${JSON.stringify(type.values)})`;
    case 'list':
      return `z.array(${inner(type.item)})${limits(type)}`;
    case 'map':
      return `z.record(z.string(), ${inner(type.value)})`;
    case 'union':
      return `z.union([${type.members.map(inner).join(', ')}])`;
    case 'record': {
      const lines = type.fields.map(
        (field) => `${indent}  ${field.name}: ${zodSource(field.type, specs, `${indent}  `)}${presence(field)},\n`,
      );
      return `z.strictObject({\n${lines.join('')}${indent}})`;
    }
    case 'named':
      return inner(definitionOf(type, specs));
  }
}

const limits = ({ min, max }: Bounds): string =>
  (min === undefined ? '' : `.min(${min})`) + (max === undefined ? '' : `.max(${max})`);

function presence(field: Field): string {
  if (field.default !== undefined) return `.prefault(${JSON.stringify(field.default)})`;
  return field.optional ? '.optional()' : '';
}

function checksOf(type: Type, owner: Field, path: string[], specs: Spec[]): Check[] {
  switch (type.kind) {
    case 'date':
    case 'string':
      return [
        { path, kind: type.kind === 'date' ? 'date' : 'text', required: !owner.optional, blankHint: owner.blankHint },
      ];
    case 'list':
      return checksOf(type.item, owner, [...path, '*'], specs);
    case 'union':
      return type.members.flatMap((member) => checksOf(member, owner, path, specs));
    case 'record':
      return type.fields.flatMap((field) => checksOf(field.type, field, [...path, field.name], specs));
    case 'named':
      return checksOf(definitionOf(type, specs), owner, path, specs);
    default:
      return [];
  }
}
