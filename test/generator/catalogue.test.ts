import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { toolList } from '../../generated/tool-list.ts';
import { toolPage } from '../../generator/pages/paths.ts';

const schemasIn = (schema) => [
  schema,
  ...[schema.items ?? [], schema.anyOf ?? [], Object.values(schema.properties ?? {})].flat().flatMap(schemasIn),
];

const PORTABLE_KEYWORDS = new Set(
  'type description default enum pattern minLength maxLength minimum maximum items minItems maxItems anyOf properties required additionalProperties'.split(
    ' ',
  ),
);
const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;

it('keeps the names, descriptions and input schemas under 18,000 characters for 22 tools', () => {
  const seenByModel = toolList.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(JSON.stringify(seenByModel).length).toBeLessThan((18_000 * toolList.length) / 22);
});

describe.each(toolList)('$name', ({ name, title, description, inputSchema, outputSchema, annotations }) => {
  it('has an input schema that the strictest clients accept', () => {
    expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
    expect(inputSchema).not.toHaveProperty('anyOf');
    for (const schema of schemasIn(inputSchema)) {
      expect(Object.keys(schema).filter((keyword) => !PORTABLE_KEYWORDS.has(keyword))).toEqual([]);
      if (!schema.anyOf) expect(['string', 'integer', 'number', 'boolean', 'array', 'object']).toContain(schema.type);
      if (schema.type === 'array') expect(schema.items).toBeDefined();
    }
  });

  it('has schemas that are valid in the dialect that MCP assumes', () => {
    const ajv = new Ajv2020();
    expect([ajv.validateSchema(inputSchema), ajv.validateSchema(outputSchema)]).toEqual([true, true]);
  });

  it('is described in Japanese, within the length at which clients cut', () => {
    expect(name).toMatch(/^[a-z_]{1,64}$/);
    expect(description.length).toBeLessThanOrEqual(2048);
    const ofArguments = Object.values(inputSchema.properties).map((property) => property.description);
    for (const text of [title, description, ...ofArguments]) expect(text).toMatch(JAPANESE);
  });

  it('has a page that shows a call with its recorded reply', () => {
    expect(readFileSync(toolPage(name), 'utf8')).toContain('## Calls and their replies');
  });

  it('is marked read-only unless it can save a file or build the store, and never destructive', () => {
    const writes = 'save' in inputSchema.properties || name === 'manage_store';
    expect(annotations).toMatchObject({ readOnlyHint: !writes, destructiveHint: false });
  });
});
