// Odd calls for any tool, made from its input schema and from the calls in the specs' examples.
import { readdirSync, readFileSync } from 'node:fs';
import { toolList } from '../../generated/tool-list.ts';
import type { Example } from '../../generator/example.ts';
import type { Random } from '../support/random.ts';
import { AWKWARD, damaged, LEGAL_WORDS, soup } from './damage.ts';

export type Arguments = Record<string, unknown>;

interface Schema {
  type?: string;
  anyOf?: Schema[];
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
}

const DEBRIS = [...AWKWARD, ...LEGAL_WORDS];
const DAYS =
  '0000-01-01 1868-01-01 2017-03-31 2017-04-01 2019-10-01 2024-02-29 2026-03-01 2026-03-02 2027-04-01 2117-12-31 9999-12-31'.split(
    ' ',
  );
const INVALID = [
  null,
  true,
  -1,
  0.5,
  1e308,
  '',
  [],
  [[]],
  {},
  { length: 1 },
  '2026-02-30',
  '令和6年4月1日',
  'あ'.repeat(100_000),
];

/** The examples that are expected to succeed, as calls; and the fixture sets that they need. */
export function exampleCalls(): { calls: { tool: string; args: Arguments }[]; fixtures: string[] } {
  const folder = new URL('../../generated/examples/', import.meta.url);
  const examples: Example[] = readdirSync(folder).flatMap((file) =>
    JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
  );
  const calls = examples.flatMap(({ steps }) =>
    steps.flatMap(({ tool, call, error }) => (tool && call && !error ? { tool, args: call } : [])),
  );
  return { calls, fixtures: [...new Set(examples.flatMap(({ given }) => given.fixtures ?? []))].sort() };
}

export function callMaker(
  random: Random,
  calls: ReturnType<typeof exampleCalls>['calls'],
): (tool: string) => Arguments {
  const seen = new Map<string, unknown[]>();
  const note = (name: string, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) note(name, item);
    else if (typeof value === 'object' && value) for (const [key, inner] of Object.entries(value)) note(key, inner);
    else seen.set(name, [...(seen.get(name) ?? []), value]);
  };
  for (const { args } of calls) note('', args);

  function text(name: string, { maxLength = 300, pattern }: Schema): string {
    if (pattern) return random.pick(DAYS);
    const known = String(random.pick(seen.get(name) ?? DAYS));
    const makers = [
      () => known,
      () => damaged(random, known, DEBRIS),
      () => soup(random, DEBRIS, 8),
      () => random.pick(AWKWARD),
      () => soup(random, DEBRIS, 2).repeat(maxLength),
    ];
    return random.pick(makers)().slice(0, maxLength);
  }

  function value(name: string, schema: Schema): unknown {
    const {
      type,
      anyOf,
      items = {},
      properties = {},
      minimum = 0,
      maximum = Number.MAX_SAFE_INTEGER,
      maxItems = 20,
    } = schema;
    if (anyOf) return value(name, random.pick(anyOf));
    if (schema.enum) return random.pick(schema.enum);
    if (type === 'boolean') return random.below(2) === 0;
    if (type === 'integer') return random.pick([minimum, minimum + 1, minimum + random.below(10), maximum]);
    if (type === 'number') return random.pick([1, 2, random.below(60), 0, -1, 2.5, 1e21, 1e-7, 10_000]);
    if (type === 'array') return Array.from({ length: random.pick([1, 2, 3, maxItems]) }, () => value(name, items));
    if (type !== 'object') return text(name, schema);
    const fields = Object.entries(properties).filter(() => random.below(3) > 0);
    return Object.fromEntries(fields.map(([key, inner]) => [key, value(key, inner)]));
  }

  return (tool) => {
    const properties = Object.entries(
      (toolList.find(({ name }) => name === tool)?.inputSchema.properties ?? {}) as Record<string, Schema>,
    );
    const args = { ...random.pick(calls.filter((call) => call.tool === tool)).args };
    for (const [name, schema] of random.sample(properties, 1 + random.below(3))) {
      const roll = random.below(12);
      if (roll === 0) delete args[name];
      else args[name] = roll === 1 ? random.pick(INVALID) : value(name, schema);
    }
    if (random.below(50) === 0) args[soup(random, DEBRIS, 3).repeat(random.pick([1, 10_000]))] = 1;
    return args;
  };
}
