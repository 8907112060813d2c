import { buffer } from 'node:stream/consumers';
import { constants, inflateRawSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { type ZipFile as Archive, type Entry, openPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { parseWrittenDate } from '../../src/law/dates.ts';
import { parseRevisionId } from '../../src/law/identifiers.ts';
import { factsOf, type Law, type Revision, stampOf } from './model.ts';

type Row = Record<
  | '法令番号'
  | '法令名'
  | '法令名読み'
  | '公布日'
  | '改正法令名'
  | '改正法令番号'
  | '改正法令公布日'
  | '施行日備考'
  | '本文URL',
  string
>;

const HEAD_BYTES = 2048;
const STAMP = new Date(2026, 0, 1);

/** A name that ends in a slash is a folder. The same entries give the same bytes. */
export function zipOf(entries: [name: string, content: string | Buffer][]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of entries) {
    if (name.endsWith('/')) zip.addEmptyDirectory(name, { mtime: STAMP });
    else zip.addBuffer(Buffer.from(content), name, { mtime: STAMP });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** The laws of bulk-layout zips. A text is read only when it is asked for, so the zips stay open. */
export async function lawsInZips(paths: readonly string[]): Promise<Law[]> {
  const laws = new Map<string, Law>();
  for (const path of paths) {
    const archive = await openPromise(path, { autoClose: false });
    const entries = new Map<string, Entry>();
    for await (const entry of archive.eachEntry())
      entries.set(entry.fileName.endsWith('.csv') ? 'csv' : entry.fileName, entry);
    const read = async (entry: Entry) => (await buffer(await archive.openReadStreamPromise(entry))).toString();

    for (const row of parse(await read(entries.get('csv') as Entry), { bom: true, columns: true }) as Row[]) {
      const id = row.本文URL.split('/').slice(-2).join('_');
      const [entry, parts] = [entries.get(`${id}/${id}.xml`), parseRevisionId(id)];
      if (!entry || !parts) continue;
      const { lawId, enforcementDate: date, amendingLawId: by } = parts;
      const head = await headOf(archive, entry);
      const attribute = (name: string) => new RegExp(` ${name}="([^"]*)"`).exec(head)?.[1];
      const revision: Revision = {
        ...{ id, date, title: row.法令名, kana: row.法令名読み, abbrev: attribute('Abbrev') ?? '', files: {} },
        ...(by && { by: { id: by, num: row.改正法令番号, title: row.改正法令名 } }),
        promulgated: parseWrittenDate(row.改正法令公布日),
        updated: stampOf(''),
        note: row.施行日備考 || undefined,
        xml: () => read(entry),
      };
      const type = attribute('LawType') ?? factsOf(lawId).type;
      const others = laws.get(lawId)?.revisions.filter((other) => other.id !== id) ?? [];
      const revisions = [...others, revision].sort((a, b) => (a.id < b.id ? -1 : 1));
      laws.set(lawId, { id: lawId, num: row.法令番号, type, promulgated: parseWrittenDate(row.公布日), revisions });
    }
  }
  return [...laws.values()];
}

/** The start of a file, where the law's type and abbreviations are. */
async function headOf(archive: Archive, entry: Entry): Promise<string> {
  const range = { decodeFileData: false, start: 0, end: Math.min(HEAD_BYTES, entry.compressedSize) };
  const raw = await buffer(await archive.openReadStreamPromise(entry, range));
  return (entry.isCompressed() ? inflateRawSync(raw, { finishFlush: constants.Z_SYNC_FLUSH }) : raw).toString();
}
