/** The sections that hold what the server says: codes, errors, messages, prompts and resources. */
import type { RootContent } from 'mdast';
import { PLACEHOLDER } from '../conventions.ts';
import type { ErrorCode, ErrorRow, Message, Prompt, Resource } from '../model.ts';
import { readFieldName } from './fields.ts';
import {
  type Row,
  readProperties,
  readRows,
  type Section,
  type Source,
  splitAt,
  wireText,
  withoutBackticks,
} from './markdown.ts';

export function readCodes(nodes: RootContent[], source: Source): ErrorCode[] {
  return readRows(nodes, ['Code', 'Retryable', 'Meaning', 'What to do'], source).map((row) => {
    const name = withoutBackticks(row.cell('Code'));
    if (!/^[A-Z][A-Z_]*$/.test(name)) source.report(row.line, `"${name}" is not a code of capitals and _`);
    return {
      line: row.line,
      name,
      retryable: readRetryable(row, source),
      meaning: filled(row, 'Meaning', source),
      remedy: filled(row, 'What to do', source),
    };
  });
}

export function readErrors(nodes: RootContent[], source: Source): ErrorRow[] {
  return readRows(nodes, ['Name', 'Code', 'Error', 'Hint?', 'Retryable?'], source).map((row) => ({
    line: row.line,
    name: identifier(row.cell('Name'), row.line, source),
    code: withoutBackticks(row.cell('Code')),
    error: wireText(filled(row, 'Error', source)),
    hint: wireText(row.cell('Hint')) || undefined,
    retryable: row.cell('Retryable') ? readRetryable(row, source) : undefined,
  }));
}

export function readMessages(nodes: RootContent[], source: Source): Message[] {
  const short = readRows(nodes, ['Name', 'Text'], source).map((row) => ({
    line: row.line,
    name: identifier(row.cell('Name'), row.line, source),
    text: wireText(filled(row, 'Text', source)),
  }));
  // A heading over a table only groups rows.
  const long = splitAt(3, nodes, source).sections.filter((part) => !part.nodes.some((node) => node.type === 'table'));
  return [...short, ...long.map((section) => readFencedText(section, source))];
}

export function readPrompt(section: Section, source: Source): Prompt {
  const property = readProperties(section, ['title', 'description'], source);
  const message = readFencedText(section, source);
  const parameters = readRows(section.nodes, ['Name', 'Description'], source).map((row) => {
    const { name, optional } = readFieldName(row.cell('Name'), row.line, source);
    return { name, description: wireText(filled(row, 'Description', source)), required: !optional };
  });
  for (const [placeholder, name] of message.text.matchAll(PLACEHOLDER)) {
    if (!parameters.some((parameter) => parameter.name === name)) {
      source.report(section.line, `${placeholder} is not an argument of the prompt`);
    }
  }
  return {
    ...message,
    title: property('title').value,
    description: property('description').value,
    arguments: parameters,
  };
}

export function readResource(section: Section, source: Source): Resource {
  const property = readProperties(section, ['title', 'description', 'uri', 'mimeType'], source);
  return {
    line: section.line,
    name: identifier(section.title, section.line, source),
    title: property('title').value,
    description: property('description').value,
    uriTemplate: property('uri').value,
    mimeType: property('mimeType').value,
  };
}

function readFencedText({ line, title, nodes }: Section, source: Source): Message {
  const blocks = nodes.filter((node) => node.type === 'code');
  if (blocks.length !== 1) source.report(line, `${title} needs one fenced block with its text`);
  return { line, name: identifier(title, line, source), text: blocks[0]?.value ?? '' };
}

function identifier(cell: string, line: number, source: Source): string {
  const name = withoutBackticks(cell);
  if (!/^[a-z]\w*$/.test(name)) source.report(line, `"${name}" is not a name such as lawNotFound`);
  return name;
}

function filled({ line, cell }: Row, column: string, source: Source): string {
  if (!cell(column)) source.report(line, `${column} is empty`);
  return cell(column);
}

function readRetryable({ line, cell }: Row, source: Source): boolean {
  const answer = withoutBackticks(cell('Retryable'));
  if (answer !== 'yes' && answer !== 'no') source.report(line, 'Retryable is yes or no');
  return answer === 'yes';
}
