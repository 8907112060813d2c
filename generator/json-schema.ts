import { DATE_PATTERN } from './conventions.ts';
import type { Field, Spec, Type } from './model.ts';
import { definitionOf, isRecursive, recordOf } from './types.ts';

export type JsonSchema = Record<string, unknown>;

interface Context {
  specs: Spec[];
  /** Arguments refuse unknown keys and carry descriptions. Results stay open, so that fields can be added. */
  input: boolean;
  definitions: Record<string, JsonSchema>;
}

/** Keeps to what the strictest clients accept: no `$schema`, `const` or type arrays, and `$ref` only for recursion. */
export const inputSchema = (fields: Field[], specs: Spec[]): JsonSchema => rootSchema(fields, specs, true);
export const outputSchema = (fields: Field[], specs: Spec[]): JsonSchema => rootSchema(fields, specs, false);

function rootSchema(fields: Field[], specs: Spec[], input: boolean): JsonSchema {
  const context = { specs, input, definitions: {} };
  const schema = schemaOf(recordOf(fields), context);
  return Object.keys(context.definitions).length > 0 ? { ...schema, $defs: context.definitions } : schema;
}

function schemaOf(type: Type, context: Context): JsonSchema {
  switch (type.kind) {
    case 'string':
      return { type: 'string', minLength: type.min, maxLength: type.max };
    case 'integer':
    case 'number':
      return { type: type.kind, minimum: type.min, maximum: type.max };
    case 'boolean':
    case 'object':
    case 'null':
      return { type: type.kind };
    case 'date':
      return { type: 'string', pattern: DATE_PATTERN };
    case 'enum':
      return { type: 'string', enum: type.values };
    case 'list':
      return { type: 'array', items: schemaOf(type.item, context), minItems: type.min, maxItems: type.max };
    case 'map':
      return { type: 'object', additionalProperties: schemaOf(type.value, context) };
    case 'union':
      return { anyOf: type.members.map((member) => schemaOf(member, context)) };
    case 'record':
      return {
        type: 'object',
        properties: Object.fromEntries(type.fields.map((field) => [field.name, propertyOf(field, context)])),
        required: type.fields.filter((field) => !field.optional).map((field) => field.name),
        additionalProperties: context.input ? false : undefined,
      };
    case 'named': {
      const definition = definitionOf(type, context.specs);
      if (!isRecursive(type, context.specs)) return schemaOf(definition, context);
      const key = `${type.spec}.${type.name}`;
      if (!(key in context.definitions)) {
        context.definitions[key] = {};
        context.definitions[key] = schemaOf(definition, context);
      }
      return { $ref: `#/$defs/${key}` };
    }
  }
}

function propertyOf(field: Field, context: Context): JsonSchema {
  const schema = schemaOf(field.type, context);
  // Clients pay for every character of the tool list, and the server refuses an empty string anyway.
  if (context.input && field.optional)
    for (const member of [schema, ...((schema.anyOf ?? []) as JsonSchema[])])
      if (member.minLength === 1) delete member.minLength;
  return context.input ? { ...schema, default: field.default, description: field.description || undefined } : schema;
}
