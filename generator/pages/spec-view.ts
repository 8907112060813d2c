/** What the tool page and the spec page show of a spec, with every text made safe for its place in Markdown. */
import type { Example } from '../example.ts';
import type { Bounds, Field, Project, Spec, Type } from '../model.ts';
import { referencesIn } from '../types.ts';
import { linkFrom, specPage } from './paths.ts';
import { linkToId, proseFor } from './prose.ts';

/** Sections that the templates place themselves; all others follow in the spec's order. */
const PLACED = [
  'Tool',
  'Who it is for',
  'Arguments',
  'Result',
  'Types',
  'Errors',
  'Codes',
  'Messages',
  'Prompts',
  'Resources',
  'Not handled',
  'Departures',
  'Flow',
  'Requirements',
];

export function specView(spec: Spec, project: Project, page: string) {
  const prose = (text: string) => proseFor(page, spec, text);
  const rows = (fields: Field[], describe: (text: string) => string) =>
    fields.map((field) => ({
      name: field.name,
      type: typeCell(field.type, spec, page),
      optional: field.optional,
      default: field.default === undefined ? '' : `\`${JSON.stringify(field.default)}\``,
      description: describe(field.description),
    }));
  const proseCell = (text: string) => prose(text).replaceAll('|', '\\|').replaceAll('\n', '<br>');
  const sections = [...spec.prose].map(([heading, text]) => [heading, prose(text)] as const);

  return {
    ...spec,
    summary: prose(spec.summary),
    prose: Object.fromEntries(sections),
    otherSections: sections
      .filter(([heading]) => !PLACED.includes(heading))
      .map(([heading, text]) => ({ heading, text })),
    arguments: rows(spec.arguments, literal),
    result: rows(spec.result, proseCell),
    types: spec.types.map(({ name, type, prose: text }) => ({
      name,
      prose: prose(text),
      ...(type.kind === 'record' ? { fields: rows(type.fields, proseCell) } : { alias: typeCell(type, spec, page) }),
    })),
    hasMessages: spec.messages.length > 0,
    messages: spec.messages.filter(({ text }) => !text.includes('\n')),
    longMessages: spec.messages.filter(({ text }) => text.includes('\n')),
    departures: spec.departures.map(prose),
    requirements: spec.requirements.map(({ id, sentence, body }) => ({
      id,
      number: id.slice(-3),
      link: linkToId(page, id),
      sentence: prose(sentence),
      cell: proseCell(sentence),
      body: prose(body),
    })),
    calls: project.examples.flatMap((example) => (example.spec === spec.name ? shownCall(example, spec, page) : [])),
  };
}

/** Text that went over the wire, as Markdown that shows it unchanged, in a paragraph or a cell. */
export const literal = (text = ''): string =>
  text.replace(/[\\`*<|[~&]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&').replaceAll('\n', '<br>');

function shownCall({ show, id, given, steps }: Example, spec: Spec, page: string) {
  const replies = show ? spec.replies[show] : undefined;
  if (!show || !Array.isArray(replies)) return [];
  const exchanges = steps.map(({ tool, call, argv, request }, index) => {
    const reply: unknown = replies[index];
    const passages = Object.entries(Object(reply)).filter(
      ([, text]) => typeof text === 'string' && text.includes('\n'),
    );
    return {
      tool,
      call,
      command: argv?.map((word) => (/[\s"{*]/.test(word) ? `'${word}'` : word)).join(' '),
      request,
      reply,
      passages: passages.map(([key, text]) => ({ key, text })),
    };
  });
  return {
    title: show,
    id,
    link: linkToId(page, id),
    store: given.store,
    exchanges: exchanges.filter(({ reply }) => reply),
  };
}

function typeCell(type: Type, spec: Spec, page: string): string {
  const code = `\`${typeText(type).replaceAll('|', '\\|')}\``;
  const [named] = referencesIn(type);
  if (!named?.spec) return code;
  return `[${code}](${named.spec === spec.name ? '' : linkFrom(page, specPage(named.spec))}#${named.name.toLowerCase()})`;
}

/** The inverse of `parseType`. */
export function typeText(type: Type): string {
  switch (type.kind) {
    case 'string':
    case 'integer':
    case 'number':
      return range(type) ? `${type.kind}(${range(type)})` : type.kind;
    case 'enum':
      return `enum(${type.values.join(', ')})`;
    case 'list':
      return `${type.item.kind === 'union' ? `(${typeText(type.item)})` : typeText(type.item)}[${range(type)}]`;
    case 'map':
      return `map(${typeText(type.value)})`;
    case 'union':
      return type.members.map(typeText).join(' | ');
    case 'named':
      return type.name;
    default:
      return type.kind;
  }
}

const range = ({ min, max }: Bounds): string => ((min ?? max) === undefined ? '' : `${min ?? ''}..${max ?? ''}`);
