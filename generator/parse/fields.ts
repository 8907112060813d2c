import type { RootContent } from 'mdast';
import { parse as parseYaml } from 'yaml';
import type { Field, NamedType, Type } from '../model.ts';
import { proseWithout, readRows, type Section, type Source, wireText, withoutBackticks } from './markdown.ts';
import { parseType } from './type-expression.ts';

/** The type of a row that takes a shared argument, until specs are linked. */
export const SHARED = 'shared';

/** Stands in for a type that could not be read, so that one mistake is reported once. */
const UNREADABLE = parseType('string | number | boolean | object | object[]');

export function readFields(nodes: RootContent[], source: Source): Field[] {
  return readRows(nodes, ['Name', 'Type', 'Default?', 'Description', 'Blank hint?'], source).map(({ line, cell }) => {
    const type = withoutBackticks(cell('Type'));
    const { name, optional } = readFieldName(cell('Name'), line, source);
    const preset = cell('Default');
    return {
      line,
      name,
      optional: optional || preset !== '',
      type: type === SHARED ? { kind: 'named', name: SHARED } : readType(type, line, source),
      default: preset ? readValue(withoutBackticks(preset), line, source) : undefined,
      description: wireText(cell('Description')),
      blankHint: wireText(cell('Blank hint')) || undefined,
    };
  });
}

export function readNamedType({ line, title, nodes }: Section, source: Source): NamedType[] {
  const [, name, base, alias] = /^([A-Z]\w*)(?: extends ([A-Z]\w*)| = (.+))?$/.exec(title) ?? [];
  if (!name) {
    source.report(line, 'a type is headed "Name", "Name extends Other" or "Name = `type`"');
    return [];
  }
  if (name === 'Args' || name === 'Result') source.report(line, `the name ${name} is taken by the generated module`);
  const prose = proseWithout(['table'], nodes, source);
  if (alias) {
    return [{ line, name, prose, type: readType(withoutBackticks(alias).replaceAll('\\|', '|'), line, source) }];
  }
  if (!nodes.some((node) => node.type === 'table')) source.report(line, `${name} needs a table of fields`);
  const fields = readFields(nodes, source);
  return [
    { line, name, prose, type: { kind: 'record', fields, base: base ? { kind: 'named', name: base } : undefined } },
  ];
}

export function readFieldName(cell: string, line: number, source: Source): { name: string; optional: boolean } {
  const text = withoutBackticks(cell);
  if (!/^[A-Za-z]\w*\??$/.test(text)) source.report(line, `"${text}" is not a name of letters, digits and _`);
  return { name: text.replace(/\?$/, ''), optional: text.endsWith('?') };
}

export function readValue(yaml: string, line: number, source: Source): unknown {
  try {
    return parseYaml(yaml, { logLevel: 'error', prettyErrors: false });
  } catch (error) {
    source.report(line, `"${yaml}" is not YAML: ${reasonOf(error)}`);
    return undefined;
  }
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function readType(text: string, line: number, source: Source): Type {
  try {
    return parseType(text);
  } catch (error) {
    source.report(line, `cannot read the type "${text}": ${reasonOf(error)}`);
    return UNREADABLE;
  }
}
