/** The shape of an example: as written in a spec, and as the runner receives it. */
import * as z from 'zod';

const values = z.record(z.string(), z.unknown());
const text = z.union([z.string(), z.number()]).transform(String);
const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);

const changes = {
  clock: z.union([z.iso.date(), z.iso.datetime({ offset: true })], 'expected a date, or a timestamp with its zone'),
  faults: z.array(values),
  change: z.preprocess((events) => [events].flat(), z.array(z.looseObject({ law: z.string() }))),
  egov: z.enum(['reachable', 'unreachable']),
  env: z.record(z.string(), text),
};

const action = {
  tool: z.string(),
  call: values,
  argv: z.array(text),
  stdin: z.string(),
  tty: z.boolean(),
  request: z.strictObject({ method: z.string(), params: values.optional() }),
  error: z.union([z.string(), z.int()]),
  expect: z.unknown(),
  requests: z.union([z.int().min(0), z.array(z.unknown()), values]),
  exit: z.int(),
  stdout: z.unknown(),
  stderr: z.unknown(),
};

const given = z
  .strictObject({
    ...changes,
    fixtures: names,
    store: z.union([z.boolean(), z.iso.date()], 'expected true, false or a date'),
    history: z.boolean(),
    files: z.record(z.string(), z.string()),
  })
  .partial();

const step = z.strictObject({ ...changes, ...action, restart: z.boolean() }).partial();

const over = z.union([
  z.literal('all'),
  z.array(z.string()),
  z.strictObject({ having: names.optional(), except: names.optional() }),
]);

export const exampleSchema = z
  .strictObject({ ...action, show: z.string(), given, over, each: z.array(values).min(1), steps: z.array(step).min(1) })
  .partial();

export const MATCHERS = [
  '$contains',
  '$lacks',
  '$absent',
  '$length',
  '$min',
  '$max',
  '$pattern',
  '$every',
  '$exact',
] as const;

export type Changes = Pick<Given, keyof typeof changes>;
export type Given = z.infer<typeof given>;
export type Step = z.infer<typeof step> & { line: number };

interface Scenario {
  line: number;
  show?: string;
  given: Given;
  steps: Step[];
}

export interface WrittenExample extends Scenario {
  over?: z.infer<typeof over>;
  each?: Record<string, unknown>[];
}

/** One test case: `over` and `each` are spelled out, and every call names its tool. */
export interface Example extends Scenario {
  spec: string;
  id: string;
  /** Tells apart the cases that come from one written example. */
  variant?: string;
}
