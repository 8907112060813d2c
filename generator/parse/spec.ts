import type { Nodes } from 'mdast';
import { CATALOGUE_SPEC, idPrefix, SPEC_ID, specFile } from '../conventions.ts';
import { ANNOTATIONS, type Report, type Requirement, type Spec, type Tool } from '../model.ts';
import { readExamples } from './examples.ts';
import { readFields, readNamedType, readValue } from './fields.ts';
import {
  lineOf,
  listItems,
  parseMarkdown,
  proseWithout,
  readProperties,
  type Section,
  type Source,
  splitAt,
  typed,
} from './markdown.ts';
import { readCodes, readErrors, readMessages, readPrompt, readResource } from './texts.ts';

const SECTIONS_OF_A_TOOL = ['Who it is for', 'Arguments', 'Result', 'Not handled', 'Flow', 'Requirements'];
const MENTION = new RegExp(`${SPEC_ID.source}|\\b[A-Z]+_[A-Z_]*[A-Z]\\b`, 'g');

/** Reads as much as it can, reporting each mistake; it never throws. */
export function parseSpec(name: string, content: string, report: Report): Spec {
  const source = { text: content.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), report };
  const nodes = parseMarkdown(source.text);
  const { lead, sections } = splitAt(2, nodes, source);
  const [title, ...summary] = lead;
  if (!/^[a-z][a-z_]*$/.test(name)) report(1, `the folder "${name}" must be named in small letters and _`);
  if (title?.type !== 'heading' || typed([title], source) !== `# ${name}`) report(1, `expected the title "# ${name}"`);
  else if (summary[0]?.type !== 'paragraph') report(lineOf(title), 'a summary paragraph must follow the title');

  const byTitle = new Map<string, Section>();
  for (const section of sections) {
    if (byTitle.has(section.title)) report(section.line, `the section ${section.title} comes twice`);
    else byTitle.set(section.title, section);
    if (section.title !== 'Requirements') reportStrayRequirements(section, source);
  }
  const tool = byTitle.get('Tool');
  const missing = SECTIONS_OF_A_TOOL.filter((required) => !byTitle.get(required)?.nodes.length);
  if (tool && missing.length > 0) report(tool.line, `a tool's spec also needs ${missing.join(', ')}`);
  const codes = byTitle.get('Codes');
  if (codes && name !== CATALOGUE_SPEC) report(codes.line, `codes are defined only in ${CATALOGUE_SPEC}`);

  const prose = new Map([...byTitle].map(([heading, section]) => [heading, typed(section.nodes, source)]));
  /** Takes a section's structured part, leaving the paragraphs around it as its prose. */
  function take(heading: string, structure: Nodes['type'][]) {
    const taken = byTitle.get(heading)?.nodes ?? [];
    prose.set(heading, proseWithout(structure, splitAt(3, taken, source).lead, source));
    return taken;
  }
  const parts = (heading: string) => splitAt(3, take(heading, []), source).sections;
  take('Tool', ['list']);

  return {
    name,
    file: specFile(name),
    summary: typed(summary, source),
    tool: tool && readTool(tool, source),
    arguments: readFields(take('Arguments', ['table']), source),
    result: readFields(take('Result', ['table']), source),
    types: parts('Types').flatMap((section) => readNamedType(section, source)),
    codes: readCodes(take('Codes', ['table']), source),
    errors: readErrors(take('Errors', ['table']), source),
    messages: readMessages(take('Messages', ['table']), source),
    prompts: parts('Prompts').map((section) => readPrompt(section, source)),
    resources: parts('Resources').map((section) => readResource(section, source)),
    departures: listItems(take('Departures', ['list'])).map((item) => typed(item.children, source)),
    requirements: parts('Requirements').flatMap((section) => readRequirement(name, section, source)),
    prose,
    mentions: nodes.flatMap((node) => (node.type === 'code' && node.lang === 'yaml' ? [] : mentionsIn(node, source))),
    replies: {},
  };
}

function readTool(section: Section, source: Source): Tool {
  const property = readProperties(section, ['title', 'description', 'order', 'annotations', 'sample'], source);
  const order = property('order');
  if (!/^\d*$/.test(order.value)) source.report(order.line, 'order is a whole number');
  const annotations = property('annotations').value.match(/\w+/g) ?? [];
  if (!annotations.every((word) => word === 'none' || ANNOTATIONS.some((known) => known === word))) {
    source.report(property('annotations').line, `annotations are among ${ANNOTATIONS.join(', ')}, or none`);
  }
  const sample = property('sample');
  return {
    line: sample.line,
    title: property('title').value,
    description: property('description').value,
    order: Number(order.value),
    annotations,
    sample: { ...Object(readValue(sample.value, sample.line, source)) },
  };
}

function readRequirement(spec: string, { line, title, nodes }: Section, source: Source): Requirement[] {
  const [, id, sentence] = /^(\S+-\d{3}) (.+)$/.exec(title) ?? [];
  if (!id || !sentence || id.slice(0, -3) !== idPrefix(spec)) {
    source.report(line, `a requirement is headed "${idPrefix(spec)}NNN One sentence"`);
    return [];
  }
  const examples = nodes.flatMap((node) => {
    if (node.type === 'code' && node.lang === 'yaml') return readExamples(node, source.report);
    if (
      /^\s*```ya?ml/i.test(typed([node], source)) ||
      (node.type !== 'code' && /```ya?ml/i.test(typed([node], source)))
    ) {
      source.report(lineOf(node), 'this example would not run: it must be a block marked yaml, and not nested');
    }
    return [];
  });
  return [{ line, id, sentence, body: typed(nodes, source), examples }];
}

/** A requirement under the wrong section would otherwise escape the gate. */
function reportStrayRequirements({ nodes }: Section, source: Source): void {
  for (const node of nodes) {
    if (node.type === 'heading' && typed(node.children, source).startsWith('SPEC-')) {
      source.report(lineOf(node), 'a requirement belongs under "## Requirements"');
    }
  }
}

function mentionsIn(node: Nodes, source: Source): Spec['mentions'] {
  return typed([node], source)
    .split('\n')
    .flatMap((text, index) => (text.match(MENTION) ?? []).map((word) => ({ line: lineOf(node) + index, word })));
}
