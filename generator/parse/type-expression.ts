import type { Bounds, Type } from '../model.ts';

const MAX_NESTING = 16;
const BOUNDS = /^(-?\d+(?:\.\d+)?)?\.\.(-?\d+(?:\.\d+)?)?$/;

interface Cursor {
  rest: string;
}

/** Reads a type such as `(string | null)[1..5]`, or throws a SyntaxError. */
export function parseType(text: string): Type {
  if (text.split(/[([]/).length > MAX_NESTING) throw new SyntaxError('too many brackets; name a part of it');
  const cursor = { rest: text.trim() };
  const type = union(cursor);
  if (cursor.rest) throw new SyntaxError(`unexpected "${cursor.rest}"`);
  return type;
}

function union(cursor: Cursor): Type {
  const first = list(cursor);
  const members = [first];
  while (take(cursor, /^\|/)) members.push(list(cursor));
  if (members.length === 1) return first;
  return { kind: 'union', members: members.flatMap((type) => (type.kind === 'union' ? type.members : type)) };
}

function list(cursor: Cursor): Type {
  let type = primary(cursor);
  while (take(cursor, /^\[/)) type = { kind: 'list', item: type, ...bounds(upTo(cursor, ']'), 'size') };
  return type;
}

function primary(cursor: Cursor): Type {
  if (take(cursor, /^\(/)) return enclosed(cursor);
  if (take(cursor, /^map\(/)) return { kind: 'map', value: enclosed(cursor) };
  if (take(cursor, /^enum\(/)) return { kind: 'enum', values: enumValues(upTo(cursor, ')')) };
  const word = take(cursor, /^\w+/);
  switch (word) {
    case 'string':
    case 'integer':
    case 'number':
      return { kind: word, ...bounds(take(cursor, /^\(/) ? upTo(cursor, ')') : '', word === 'string' ? 'size' : word) };
    case 'boolean':
    case 'date':
    case 'object':
    case 'null':
      return { kind: word };
  }
  if (word && /^[A-Z]/.test(word)) return { kind: 'named', name: word };
  throw new SyntaxError(word ? `"${word}" is not a type` : 'a type is missing');
}

function enclosed(cursor: Cursor): Type {
  const type = union(cursor);
  if (!take(cursor, /^\)/)) throw new SyntaxError('")" is missing');
  return type;
}

function enumValues(text: string): string[] {
  const values = text.split(',').map((value) => value.trim());
  if (values.includes('') || new Set(values).size < values.length) {
    throw new SyntaxError('the values of an enum must be distinct and not empty');
  }
  return values;
}

function bounds(text: string, of: 'size' | 'integer' | 'number'): Bounds {
  if (text === '') return {};
  const [, low, high] = BOUNDS.exec(text) ?? [];
  if (!low && !high) throw new SyntaxError(`bounds are written 1..9, 1.. or ..9, not "${text}"`);
  if (of !== 'number' && /\d\.\d/.test(text)) throw new SyntaxError('these bounds must be whole numbers');
  if (of === 'size' && text.includes('-')) throw new SyntaxError('a length cannot be negative');
  if (Number(low) > Number(high)) throw new SyntaxError(`nothing lies within ${text}`);
  return { ...(low ? { min: Number(low) } : {}), ...(high ? { max: Number(high) } : {}) };
}

function take(cursor: Cursor, token: RegExp): string | undefined {
  const found = token.exec(cursor.rest)?.[0];
  if (found) cursor.rest = cursor.rest.slice(found.length).trimStart();
  return found;
}

function upTo(cursor: Cursor, closer: string): string {
  const end = cursor.rest.indexOf(closer);
  if (end < 0) throw new SyntaxError(`"${closer}" is missing`);
  const inside = cursor.rest.slice(0, end).trim();
  cursor.rest = cursor.rest.slice(end + 1).trimStart();
  return inside;
}
