/** What must hold of every reply, whatever its example is about. */
import { isDeepStrictEqual } from 'node:util';
import { Ajv, type ValidateFunction } from 'ajv';
import { argumentSchemas } from '../../generated/schemas.ts';
import { type ListedTool, toolList } from '../../generated/tool-list.ts';
import { isCalendarDay } from '../../src/law/dates.ts';
import type { Reply } from '../support/connect.ts';
import { isObject, matches, shown } from './match.ts';

const ajv = new Ajv({ allErrors: true });
const closedSchemas = new Map<string, ValidateFunction>();

export function brokenInvariants(tool: string, args: Record<string, unknown>, reply: Reply): string[] {
  // A date that the reply refuses is not one to keep.
  const refusesDate = matches(reply.body, { 'detail.issues': { $contains: { path: 'at' } } });
  const at = refusesDate ? undefined : args.at;
  return [
    ...envelopeFaults(tool, reply),
    ...(isExemptFromLimits(tool, args) && !reply.isError ? [] : sizeFaults(reply.body)),
    ...orderFaults(reply.body),
    ...nextActionsIn(reply.body).flatMap((next) => nextActionFaults(next, at)),
  ];
}

const isExemptFromLimits = (tool: string, args: Record<string, unknown>): boolean =>
  tool === 'get_law_revisions' || (tool === 'get_law_range' && Number(args.max_chars) > 14_000);

/** The numbers are the spec's, and not imported, so that a change to the server's is caught. */
export function sizeFaults(body: unknown): string[] {
  const json = JSON.stringify(body);
  const bytes = Buffer.byteLength(json);
  return json.length > 20_000 || bytes > 36_000 ? [`a reply of ${json.length} characters and ${bytes} bytes`] : [];
}

function orderFaults(body: object): string[] {
  const keys = Object.keys(body);
  return keys.indexOf('notices') > 0 ? [`${keys[0]} comes before notices`] : [];
}

const listed = (name: unknown): ListedTool | undefined => toolList.find((tool) => tool.name === name);

function envelopeFaults(name: string, { isError, body, result }: Reply): string[] {
  if (isError) return result.structuredContent === undefined ? [] : ['an error has structuredContent'];
  if (!isDeepStrictEqual(result.structuredContent, body)) return ['the text differs from structuredContent'];
  const validate = closedSchemas.get(name) ?? ajv.compile(closed(listed(name)?.outputSchema ?? {}));
  closedSchemas.set(name, validate);
  if (validate(body)) return [];
  return (validate.errors ?? [])
    .filter(({ keyword }) => keyword === 'additionalProperties')
    .map(({ instancePath, params }) => `the spec declares no field ${instancePath}/${params.additionalProperty}`);
}

/** Output schemas are open on the wire; here a field that the spec lacks is a fault. */
const closed = (schema: object): object =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );

function nextActionsIn(value: unknown): Record<string, unknown>[] {
  if (!isObject(value)) return [];
  return typeof value.action === 'string' ? [value] : Object.values(value).flatMap(nextActionsIn);
}

function nextActionFaults(next: Record<string, unknown>, at: unknown): string[] {
  const tool = listed(next.action);
  if (!tool || (!next.example && String(next.reason).includes('引数は長いため省略'))) return [];
  const schema = argumentSchemas[tool.name]();
  const { error } = schema.safeParse(next.example);
  if (error) {
    const issues = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    return [`the next action ${shown(next)} is not a valid call (${issues.join('; ')})`];
  }
  const dropsDate =
    typeof at === 'string' &&
    isCalendarDay(at) &&
    'at' in tool.inputSchema.properties &&
    !('at' in Object(next.example));
  return dropsDate ? [`the next action ${shown(next)} drops the caller's at`] : [];
}
