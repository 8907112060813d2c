// Each parser on damaged input. It may refuse in its own way; any other exception is a fault.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { fromBufferPromise } from 'yauzl';
import { readSpecs } from '../../generator/files.ts';
import { parseSpec } from '../../generator/parse/spec.ts';
import { readCommencement } from '../../src/citations/commencement/commencement.ts';
import { definitionsIn } from '../../src/citations/definitions.ts';
import { scanPhrases } from '../../src/citations/grammar/scan.ts';
import { knownNames } from '../../src/citations/known-names.ts';
import { readerOf } from '../../src/citations/reader.ts';
import { linkerOf } from '../../src/citations/relations/links.ts';
import type { Container } from '../../src/features/documents/formats.ts';
import { Refusal } from '../../src/features/documents/limits.ts';
import { parse } from '../../src/features/documents/parse.ts';
import { MalformedLaw } from '../../src/law/limits.ts';
import { renderBody } from '../../src/law/render/markdown.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { isElement, type LawNode } from '../../src/law/tree.ts';
import { parseXml } from '../../src/law/xml.ts';
import { shorten } from '../../src/runtime/reply-size.ts';
import { WriteRefused } from '../../src/store/import/errors.ts';
import { readListing } from '../../src/store/import/listing.ts';
import { CORPUS_DAY } from '../shared.ts';
import { bulkZip, loadFixtures } from '../stand-in/index.ts';
import { editedSample, samplePath } from '../support/office.ts';
import { type Random, seeded } from '../support/random.ts';
import { AWKWARD, damaged, LEGAL_WORDS, soup } from './damage.ts';
import type { Findings } from './tools.ts';

/** Prepares, then gives a trial that makes one input and returns whether it was accepted. */
type Target = () => Promise<(random: Random) => boolean | Promise<boolean>>;

const MARKUP = [
  ...AWKWARD,
  '<Sentence>',
  '</Sentence>',
  '<Fig/>',
  '<![CDATA[',
  ']]>',
  '<!--',
  '<?x',
  '<!DOCTYPE a>',
  ' Num="',
  '&#x110000;',
  '&x;',
];
const ODD_VALUES = ['', '0', '-1', '1.5', '99', '70000', '__proto__', '%9', 'あ'];
const MARKDOWN = [...AWKWARD, '```', '\n## ', '\n### ', '\n---\n', ': ', '&a [*a]', 'null'];

const lawTexts = async (): Promise<string[]> =>
  Promise.all(
    (await loadFixtures(['files', 'references', 'graph'])).flatMap(({ revisions }) =>
      revisions.slice(-1).map(({ xml }) => xml()),
    ),
  );

export const PARSERS: Record<string, Target> = {
  async 'XML, damaged as text'() {
    const texts = await lawTexts();
    return (random) => unless(MalformedLaw, () => readWhole(parseXml(damaged(random, random.pick(texts), MARKUP))));
  },

  async 'XML, well formed but out of shape'() {
    const texts = await lawTexts();
    return (random) => unless(MalformedLaw, () => readWhole(deformed(random, parseXml(random.pick(texts)))));
  },

  async CSV() {
    const zip = await fromBufferPromise(await bulkZip(await loadFixtures(), CORPUS_DAY));
    let csv = '';
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith('.csv')) csv = `${await buffer(await zip.openReadStreamPromise(entry))}`;
    }
    return (random) =>
      unless(WriteRefused, () => readListing(Buffer.from(damaged(random, csv, [...AWKWARD, ...LEGAL_WORDS]))));
  },

  async citations() {
    const known = knownNames(['消費税法', '消費税法施行令', '架空法']);
    return (random) => {
      const text = damaged(random, `消費税法第三十条第二項及び${soup(random, LEGAL_WORDS, 40)}`, AWKWARD).repeat(
        random.pick([1, 1, 1, 50]),
      );
      const phrases = scanPhrases(text, {
        known,
        lenient: random.below(2) === 0,
        possibleNames: random.below(2) === 0,
      });
      for (const { start, end, after } of phrases)
        assert(start >= 0 && start < end && end <= after && after <= text.length, `offsets in ${text}`);
      return phrases.length > 0;
    };
  },

  Word: async () => (random) => readDamagedOffice(random, 'rules.docx', ['word/document.xml', 'word/numbering.xml']),

  Excel: async () => (random) =>
    readDamagedOffice(random, 'rules.xlsx', ['xl/worksheets/sheet1.xml', 'xl/sharedStrings.xml']),

  async PDF() {
    const bytes = readFileSync(samplePath('rules.pdf'), 'latin1');
    return (random) => readDocument('pdf', Buffer.from(damaged(random, bytes, AWKWARD), 'latin1'));
  },

  async HTML() {
    const html = readFileSync(samplePath('rules.html'), 'utf8');
    return (random) => readDocument('html', Buffer.from(damaged(random, html, MARKUP)));
  },

  async specs() {
    const specs = readSpecs(fileURLToPath(new URL('../..', import.meta.url))).filter(
      ({ text }) => text.length < 10_000,
    );
    return (random) => {
      const { name, text } = random.pick(specs);
      let isSound = true;
      parseSpec(name, damaged(random, text, MARKDOWN), () => {
        isSound = false;
      });
      return isSound;
    };
  },
};

/** These get fewer inputs. */
export const SLOW_PARSERS = ['specs', 'Word', 'Excel', 'PDF'];

export async function fuzzParser(name: string, runs: number): Promise<Findings> {
  const trial = await (PARSERS[name] as Target)();
  const findings: Findings = { runs, accepted: 0, slowestMs: 0, faults: [] };
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    try {
      if (await trial(seeded(`fuzz/${name}/${run}`))) findings.accepted++;
    } catch (error) {
      findings.faults.push(`run ${run}: ${shorten(`${(error as Error).stack}`, 400)}`);
    }
    findings.slowestMs = Math.max(findings.slowestMs, performance.now() - started);
  }
  return findings;
}

function unless(refusal: abstract new (...args: never[]) => Error, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof refusal) return false;
    throw error;
  }
}

async function readDamagedOffice(random: Random, name: string, parts: string[]): Promise<boolean> {
  // Damaged markup is nearly always refused at once. Odd values in sound markup reach the reader.
  const withOddValues = (xml: string): string =>
    xml.replace(/(?<=(?:w:val| r| t)=")[^"]*/g, (value) => (random.below(20) ? value : random.pick(ODD_VALUES)));
  const edit = random.pick([withOddValues, (xml: string) => damaged(random, xml, MARKUP)]);
  return readDocument('office', await editedSample(name, { [random.pick(parts)]: edit }));
}

/** A file is refused, or gives a text whose positions lie within it and in order. */
async function readDocument(container: Container, bytes: Buffer): Promise<boolean> {
  const parsed = await parse({ path: '', container, bytes }).catch((error) => assert(error instanceof Refusal, error));
  if (!parsed) return false;
  const { text, marks } = parsed.document;
  assert(
    marks.every(({ start }, at) => start >= (marks[at - 1]?.start ?? 0) && start <= text.length),
    'marks',
  );
  return true;
}

/** What the tools do with a tree. */
function readWhole(tree: LawNode): void {
  const statute = statuteOf(tree);
  const reader = readerOf(statute);
  const link = linkerOf(statute, reader);
  for (const { index } of statute.provisions.slice(1)) readCommencement({ statute, provision: index });
  for (const unit of statute.units) {
    link(unit);
    renderBody(statute.node(unit));
    reader.read(unit);
    definitionsIn(statute, unit);
  }
}

/** Elements are emptied, renamed, renumbered, reworded, or given copies of others. */
function deformed(random: Random, tree: LawNode): LawNode {
  const all = (node: LawNode): LawNode[] => [node, ...node.children.filter(isElement).flatMap(all)];
  const nodes = all(tree);
  const number = (): string => random.pick([...AWKWARD, '0', '1:99999', '3:1', '1_2_3', '1:', '99999999']);
  const changes: ((node: LawNode) => Partial<LawNode>)[] = [
    () => ({ children: [] }),
    () => ({ tag: random.pick(nodes).tag }),
    () => ({
      attr: random.pick<LawNode['attr']>([
        {},
        { Num: number() },
        { rowspan: number(), colspan: number(), AmendLawNum: number() },
      ]),
    }),
    () => ({ children: [soup(random, LEGAL_WORDS, 30)] }),
    ({ children }) => ({ children: [...children, structuredClone(random.pick(nodes))] }),
  ];
  for (let left = 1 + random.below(8); left > 0; left--) {
    const node = random.pick(nodes);
    Object.assign(node, random.pick(changes)(node));
  }
  return tree;
}
