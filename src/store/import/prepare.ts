// The work on one law that needs no database, and so runs in a worker.
import { isUtf8, transcode } from 'node:buffer';
import { knownNames } from '../../citations/known-names.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { MalformedLaw } from '../../law/limits.ts';
import { passagesOf } from '../../law/passages.ts';
import { statuteOf } from '../../law/statute.ts';
import { titleNames } from '../../law/titles.ts';
import { childOf, type LawNode } from '../../law/tree.ts';
import { parseXml } from '../../law/xml.ts';
import { StoreDamaged } from '../damage.ts';
import { StoredStatute } from '../stored-statute.ts';
import { Blocks } from '../text/blocks.ts';
import type { Codebook } from '../text/codebook.ts';
import { lawTree } from '../text/law-tree.ts';
import type { BlockRow, Layout } from '../text/rows.ts';
import type { IndexName } from '../versions/index.ts';
import { type Packed, unpack } from './bulk-zip.ts';
import { WriteRefused } from './errors.ts';
import { DERIVED_INDEXES } from './indexes.ts';
import { type PackedText, Packer } from './packing.ts';

/** Some revisions of one law. */
export type Job = (ZippedText | StoredText | FetchedText)[];

interface FetchedText {
  id: string;
  size: number;
  law: LawNode;
}

interface ZippedText extends Packed {
  id: string;
}

export interface StoredText {
  id: string;
  /** Of its XML, roughly. */
  size: number;
  title: string;
  layout: Layout;
  blocks: Map<number, BlockRow>;
}

export interface PreparedRevision extends PackedText {
  id: string;
  title: string;
  kana: string;
  abbrevs: string;
  lawNum: string;
  /** The attributes of `Law`. */
  attr: LawNode['attr'];
  derived: Map<IndexName, unknown>;
}

export interface BadLaw {
  id: string;
  cause: string;
  /** A stored text failed its checksum. */
  isDamaged?: boolean;
}

/** What all jobs of one import or rebuild share. */
export interface Setup {
  /** Of all laws in the zip and in the store. */
  titles: string[];
  codebook: Codebook;
  /** Those to prepare. */
  indexes: IndexName[];
}

export type Prepared = (PreparedRevision | BadLaw)[];

const PIECE_BYTES = 120_000;
const MAX_PIECES = 100;

export function jobPreparer({ titles, codebook, indexes }: Setup): (job: Job) => Prepared {
  const known = knownNames(new Set(titles.filter(Boolean).flatMap(titleNames)));
  const packer = new Packer(codebook);
  const wanted = DERIVED_INDEXES.filter(({ name }) => indexes.includes(name));
  return (job) => {
    const blocks = new Map<string, Uint8Array>();

    function readStored({ title, layout, blocks: rows }: StoredText): LawNode {
      for (const { name, data } of rows.values()) blocks.set(name, data);
      return lawTree(new StoredStatute(title, layout, new Blocks(codebook, (key) => rows.get(key) as BlockRow)));
    }

    return job.map((text) => {
      const { id } = text;
      try {
        const law = 'layout' in text ? readStored(text) : 'law' in text ? text.law : parseLaw(unpack(text));
        const statute = statuteOf(law);
        const lawId = parseRevisionId(id)?.lawId ?? '';
        const passages = statute.units.map((unit) => passagesOf(statute.node(unit)));
        const revision = { revisionId: id, lawId, statute, passages, known };
        const names = childOf(childOf(law, 'LawBody') as LawNode, 'LawTitle')?.attr ?? {};
        return {
          id,
          title: statute.title,
          kana: names.Kana ?? '',
          abbrevs: names.Abbrev ?? '',
          lawNum: statute.lawNum,
          attr: law.attr,
          derived: new Map(wanted.map((index) => [index.name, index.prepare(revision)])),
          ...packer.pack(statute, lawId, blocks),
        };
      } catch (error) {
        // A corrupt zip stops the import; a bad law does not.
        if (error instanceof WriteRefused) throw error;
        return { id, cause: (error as Error).message.slice(0, 200), isDamaged: error instanceof StoreDamaged };
      }
    });
  };
}

export function parseLaw(bytes: Buffer): LawNode {
  if (!isUtf8(bytes)) throw new MalformedLaw('syntax', 'UTF-8');
  return parseXml(piecesOf(bytes));
}

/** Small strings stay in the processor's cache, and large ones fragment memory. Each ends with a tag. */
function* piecesOf(bytes: Buffer): Generator<string> {
  // A piece that ends inside a comment is read again with the next, so their number is bounded too.
  const size = Math.max(PIECE_BYTES, Math.ceil(bytes.length / MAX_PIECES));
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf('>', from + size) + 1 || bytes.length;
    // Several times faster than toString('utf8') on Japanese.
    yield transcode(bytes.subarray(from, to), 'utf8', 'utf16le').toString('utf16le');
    from = to;
  }
}
