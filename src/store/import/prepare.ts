// The work on one law that needs no database, and so runs in a worker.
import { isUtf8, transcode } from 'node:buffer';
import { knownNames } from '../../citations/known-names.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { MalformedLaw } from '../../law/limits.ts';
import { passagesOf } from '../../law/passages.ts';
import { statuteOf } from '../../law/statute.ts';
import { childOf, type LawNode } from '../../law/tree.ts';
import { parseXml } from '../../law/xml.ts';
import type { Codebook } from '../text/codebook.ts';
import { type Packed, unpack } from './bulk-zip.ts';
import { DERIVED_INDEXES } from './indexes.ts';
import { type PackedText, Packer } from './packing.ts';

/** Some revisions of one law. */
export type Job = { id: string; packed: Packed }[];

export interface PreparedRevision extends PackedText {
  id: string;
  title: string;
  kana: string;
  abbrevs: string;
  lawNum: string;
  /** The attributes of `Law`. */
  attr: LawNode['attr'];
  /** In the order of `DERIVED_INDEXES`. */
  derived: unknown[];
}

export interface BadLaw {
  id: string;
  cause: string;
}

/** What all jobs of one import share. */
export interface Setup {
  /** Of all laws in the zip and in the store. */
  titles: string[];
  codebook: Codebook;
}

export type Prepared = (PreparedRevision | BadLaw)[];

const PIECE_BYTES = 120_000;
const MAX_PIECES = 100;

export function jobPreparer({ titles, codebook }: Setup): (job: Job) => Prepared {
  const known = knownNames(titles);
  const packer = new Packer(codebook);
  return (job) => {
    const memo = new Map<unknown, unknown>();
    const blocks = new Map<string, Uint8Array>();
    return job.map(({ id, packed }) => {
      const bytes = unpack(packed);
      try {
        const law = parseLaw(bytes);
        const statute = statuteOf(law);
        const lawId = parseRevisionId(id)?.lawId ?? '';
        const passages = statute.units.map((unit) => passagesOf(statute.node(unit)));
        const revision = { revisionId: id, lawId, statute, passages, known, memo };
        const names = childOf(childOf(law, 'LawBody') as LawNode, 'LawTitle')?.attr ?? {};
        return {
          id,
          title: statute.title,
          kana: names.Kana ?? '',
          abbrevs: names.Abbrev ?? '',
          lawNum: statute.lawNum,
          attr: law.attr,
          derived: DERIVED_INDEXES.map((index) => index.prepare(revision)),
          ...packer.pack(statute, lawId, blocks),
        };
      } catch (error) {
        return { id, cause: (error as Error).message.slice(0, 200) };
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
