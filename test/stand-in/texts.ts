// /law_data, /law_file and /attachment
import { basename, extname } from 'node:path/posix';
import { LRUCache } from 'lru-cache';
import { parseRevisionId } from '../../src/law/identifiers.ts';
import { childOf, descendantsOf, type LawNode, textOf } from '../../src/law/tree.ts';
import { parseXml } from '../../src/law/xml.ts';
import { type Answer, asofOf, data, file, type Query, Refusal } from './http.ts';
import { lawInfo, revisionInfo } from './listing.ts';
import { type Law, type Revision, revisionFor } from './model.ts';
import { Markup, toXml } from './xml.ts';
import { zipOf } from './zip.ts';

/** Ready bodies, so that a benchmark measures the client. */
const ready = new LRUCache<string, { revision: Revision; answer: Answer }>({
  maxSize: 512 * 1024 * 1024,
  sizeCalculation: ({ answer }) => answer.body.length,
});

export async function lawData(query: Query): Promise<Answer> {
  const { format, today, params } = query;
  const { law, revision } = find(query.segments[0], query);
  const { elm, omit_amendment_suppl_provision: omit, law_full_text_format: textFormat = format } = params;
  const infos = { law_info: lawInfo(law), revision_info: revisionInfo(law, revision, today) };
  const variant = JSON.stringify([infos, format, textFormat, elm, omit]);
  const cached = ready.get(variant);
  if (cached?.revision === revision) return cached.answer;

  const xml = await revision.xml();
  const tree = parseXml(xml);
  const attached_files = [...filesOf(revision, tree).keys()].map((src) => ({
    law_revision_id: revision.id,
    src,
    updated: revision.updated,
  }));
  const body = childOf(tree, 'LawBody');
  if (omit === 'true' && body)
    body.children = body.children.filter((child) => typeof child === 'string' || !child.attr.AmendLawNum);
  const node = elm ? element(tree, elm) : tree;
  const markup = () => (elm || omit ? toXml(node) : xml.slice(xml.indexOf('<Law')).trimEnd());
  const base64 = () => Buffer.from(textFormat === 'xml' ? markup() : JSON.stringify(node)).toString('base64');
  const answer = data(format, 'law_data_response', {
    attached_files_info: attached_files.length > 0 ? { image_data: '', attached_files } : null,
    ...infos,
    law_full_text: textFormat !== format ? base64() : format === 'xml' ? new Markup(markup()) : node,
  });
  ready.set(variant, { revision, answer });
  return answer;
}

/** The XML is the bulk download's. The three formats for people are only of the right kind. */
const FILE_BODIES: Record<string, (xml: string) => string | Promise<Buffer>> = {
  xml: (xml) => xml,
  json: (xml) => JSON.stringify(parseXml(xml), null, 2),
  html: (xml) =>
    `<!DOCTYPE html>\n<html lang="ja"><body>${toXml({ tag: 'p', attr: {}, children: [textOf(parseXml(xml))] })}</body></html>`,
  rtf: (xml) => `{\\rtf1 ${textOf(parseXml(xml)).replace(/[^ -[^-z]/g, (char) => `\\u${char.charCodeAt(0)}?`)}}`,
  docx: (xml) => zipOf([['word/document.xml', xml]]),
};

export async function lawFile(query: Query): Promise<Answer> {
  const [type = '', key] = query.segments;
  if (!Object.hasOwn(FILE_BODIES, type)) throw new Refusal(400042);
  const { revision } = find(key, query);
  return file(`${revision.id}.${type}`, Buffer.from((await FILE_BODIES[type]?.(await revision.xml())) ?? ''));
}

export async function attachment({ segments: [id = ''], params: { src }, laws }: Query): Promise<Answer> {
  if (!parseRevisionId(id)) throw new Refusal(400039);
  const revision = laws.flatMap((law) => law.revisions).find((revision) => revision.id === id);
  const files = revision ? filesOf(revision, parseXml(await revision.xml())) : new Map<string, Buffer>();
  if (src === undefined && files.size > 0) {
    return file(`${id}.zip`, await zipOf([...files].map(([name, bytes]) => [name.replace(/^[./]+/, ''), bytes])));
  }
  const bytes = files.get(src ?? '');
  if (!src || !bytes) throw new Refusal(404003);
  return file(basename(src), bytes, extname(src) === '.jpg' ? 'image/jpeg' : undefined);
}

function find(key: string | undefined, query: Query): { law: Law; revision: Revision } {
  const named = parseRevisionId(key ?? '');
  const asof = named ? undefined : asofOf(query);
  const law = query.laws.find(({ id, num }) => (named?.lawId ?? key) === id || key === num);
  const revision = law && (named ? law.revisions.find(({ id }) => id === key) : revisionFor(law, asof, query.today));
  if (!law || !revision) throw new Refusal(404004);
  return { law, revision };
}

const SIGNATURES: Record<string, string> = {
  '.jpg': '\xff\xd8\xff\xe0',
  '.png': '\x89PNG\r\n\x1a\n',
  '.pdf': '%PDF-1.4\n',
};

function filesOf({ files }: Revision, tree: LawNode): Map<string, Buffer> {
  const sources = [...Object.keys(files), ...descendantsOf(tree, 'Fig').map(({ attr }) => attr.src ?? '')];
  const bytesOf = (src: string, content: string | Buffer | true): Buffer =>
    content === true ? Buffer.from(`${SIGNATURES[extname(src)] ?? ''}made up: ${src}`, 'latin1') : Buffer.from(content);
  return new Map(
    sources.filter((src) => src && files[src] !== false).map((src) => [src, bytesOf(src, files[src] || true)]),
  );
}

/** Follows `MainProvision-Article_30-Paragraph[1]`. Levels can be skipped. */
function element(tree: LawNode, elm: string): LawNode {
  return elm.split('-').reduce((parent, step) => {
    const [, tag = '', num, position = 1] = /^([A-Za-z\d]+)(?:_(.+)|\[(\d+)\])?$/.exec(step) ?? [];
    const node = descendantsOf(parent, tag).filter(({ attr }) => !num || attr.Num === num)[Number(position) - 1];
    if (!node) throw new Refusal(400021);
    return node;
  }, tree);
}
