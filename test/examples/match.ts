import { isDeepStrictEqual } from 'node:util';
import type { MATCHERS } from '../../generator/example.ts';

type Matcher = (actual: unknown, operand: unknown) => boolean;

const SHOWN_CHARS = 1500;

/** Each way in which `actual` differs from what an example expects; docs/dev/spec-format.md gives the rules. */
export function mismatches(actual: unknown, expected: unknown, path: string): string[] {
  const differs = (wanted: unknown) => [`${path}: expected ${shown(wanted)}, got ${shown(actual)}`];
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return differs(expected);
    return expected.flatMap((item, index) => mismatches(actual[index], item, `${path}.${index}`));
  }
  if (!isObject(expected)) return actual === expected ? [] : differs(expected);

  const entries = Object.entries(expected);
  if (!isObject(actual) && !(entries.length > 0 && entries.every(([key]) => isMatcher(key)))) return differs(expected);
  return entries.flatMap(([key, value]) => {
    if (isMatcher(key)) return matchers[key](actual, value) ? [] : differs({ [key]: value });
    return mismatches(valueAt(actual, key), value, `${path}.${key}`);
  });
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export function shown(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  return json.length > SHOWN_CHARS ? `${json.slice(0, SHOWN_CHARS)}…` : json;
}

const matchers: Record<(typeof MATCHERS)[number], Matcher> = {
  $contains: (actual, wanted) => isSequence(actual) && containsInOrder(actual, [wanted].flat()),
  $lacks: (actual, banned) => isSequence(actual) && ![banned].flat().some((one) => containsInOrder(actual, [one])),
  $absent: (actual, absent) => (actual === undefined) === absent,
  $length: (actual, length) => isSequence(actual) && matches(actual.length, length),
  $min: (actual, bound) => typeof actual === 'number' && actual >= Number(bound),
  $max: (actual, bound) => typeof actual === 'number' && actual <= Number(bound),
  $pattern: (actual, pattern) => typeof actual === 'string' && new RegExp(String(pattern)).test(actual),
  $every: (actual, item) => Array.isArray(actual) && actual.length > 0 && actual.every((one) => matches(one, item)),
  $exact: (actual, value) => isDeepStrictEqual(actual, value),
};

const isMatcher = (key: string): key is keyof typeof matchers => Object.hasOwn(matchers, key);
const isSequence = (value: unknown): value is string | unknown[] => typeof value === 'string' || Array.isArray(value);
export const matches = (actual: unknown, expected: unknown): boolean => mismatches(actual, expected, '').length === 0;

function containsInOrder(whole: string | unknown[], parts: unknown[]): boolean {
  let from = 0;
  return parts.every((part) => {
    const at =
      typeof whole === 'string'
        ? whole.indexOf(String(part), from)
        : whole.findIndex((item, index) => index >= from && matches(item, part));
    from = at + (typeof whole === 'string' ? String(part).length : 1);
    return at >= 0;
  });
}

function valueAt(root: unknown, path: string): unknown {
  if (isObject(root) && Object.hasOwn(root, path)) return root[path];
  return path.split('.').reduce((value, key) => {
    if (Array.isArray(value) && /^-\d+$/.test(key)) return value.at(Number(key));
    return isObject(value) ? value[key] : undefined;
  }, root);
}
