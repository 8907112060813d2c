// The work on one law that needs no database, and so runs in a worker.
import { isUtf8, transcode } from 'node:buffer';
import { hash } from 'node:crypto';
import type { KnownNames } from '../../citations/types.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { MalformedLaw } from '../../law/limits.ts';
import { passagesOf } from '../../law/passages.ts';
import { type Statute, statuteOf } from '../../law/statute.ts';
import { childOf, type LawNode } from '../../law/tree.ts';
import { parseXml } from '../../law/xml.ts';
import { BlockWriter, compress } from '../blocks.ts';
import { articleLine } from '../stored-statute.ts';
import { type Packed, unpack } from './bulk-zip.ts';
import { DERIVED_INDEXES } from './indexes.ts';

/** Some revisions of one law. */
export type Job = { id: string; packed: Packed }[];

export interface PreparedRevision {
  id: string;
  title: string;
  kana: string;
  abbrevs: string;
  lawNum: string;
  /** The attributes of `Law`. */
  attr: LawNode['attr'];
  /** `data` is left out of a block that an earlier revision of the job had too. */
  blocks: { firstUnit: number; name: string; data?: Uint8Array }[];
  articles: string;
  provisions: Uint8Array;
  /** In the order of `DERIVED_INDEXES`. */
  derived: unknown[];
}

export interface BadLaw {
  id: string;
  cause: string;
}

// Reading one article unpacks its block, and deflate looks back no further than this anyway.
const BLOCK_CHARS = 12_000;

export function prepareJob(job: Job, known: KnownNames): (PreparedRevision | BadLaw)[] {
  const memo = new Map<unknown, unknown>();
  const packedBlocks = new Set<string>();
  return job.map(({ id, packed }) => {
    const bytes = unpack(packed);
    try {
      if (!isUtf8(bytes)) throw new MalformedLaw('syntax', 'UTF-8');
      const law = parseXml(transcode(bytes, 'utf8', 'utf16le').toString('utf16le'));
      const statute = statuteOf(law);
      const lawId = parseRevisionId(id)?.lawId ?? '';
      const passages = statute.units.map((unit) => passagesOf(statute.node(unit)));
      const derived = DERIVED_INDEXES.map((index) =>
        index.prepare({ revisionId: id, lawId, statute, passages, known, memo }),
      );
      const names = childOf(childOf(law, 'LawBody') as LawNode, 'LawTitle')?.attr ?? {};
      return {
        id,
        title: statute.title,
        kana: names.Kana ?? '',
        abbrevs: names.Abbrev ?? '',
        lawNum: statute.lawNum,
        attr: law.attr,
        blocks: blocksOf(statute, lawId, packedBlocks),
        articles: `\n${statute.units.map(({ provision, num }) => (num ? articleLine(provision, num) : '\n')).join('')}`,
        provisions: owned(compress(Buffer.from(JSON.stringify(statute.provisions), 'utf16le'))),
        derived,
      };
    } catch (error) {
      return { id, cause: (error as Error).message.slice(0, 200) };
    }
  });
}

/** Where a block ends depends on the units round that point alone, so revisions share all but the amended blocks. */
function blocksOf(statute: Statute, lawId: string, packed: Set<string>): PreparedRevision['blocks'] {
  const blocks: PreparedRevision['blocks'] = [];
  let writer = new BlockWriter();
  for (const unit of statute.units) {
    const before = writer.length;
    writer.add(unit, statute.node(unit));
    const isFull =
      writer.length > 3 * BLOCK_CHARS || (writer.length > BLOCK_CHARS && (writer.length - before) % 7 === 0);
    if (!isFull && unit.index < statute.units.length - 1) continue;
    const bytes = writer.bytes();
    const name = `${lawId}_${hash('sha1', bytes, 'base64url').slice(0, 16)}`;
    blocks.push({
      firstUnit: unit.index + 1 - writer.heads.length,
      name,
      data: packed.has(name) ? undefined : owned(compress(bytes)),
    });
    packed.add(name);
    writer = new BlockWriter();
  }
  return blocks;
}

// Posting a Buffer copies all the memory behind it, which zlib allocates in large chunks.
const owned = (bytes: Buffer): Uint8Array => new Uint8Array(bytes);
