// Made-up laws, written as plain sentences.
import { readerOf } from '../../../src/citations/reader.ts';
import { linkerOf } from '../../../src/citations/relations/links.ts';
import { statuteOf } from '../../../src/law/statute.ts';

export const element = (tag, attr, ...children) => ({ tag, attr, children: children.flat() });
const sentence = (tag, text) => element(tag, {}, element('Sentence', {}, text));

/** A paragraph is its sentence, or its sentence followed by items (strings) and table rows (arrays). */
function paragraph(content, index) {
  const [text, ...rest] = [content].flat();
  const items = rest.filter((part) => typeof part === 'string');
  const rows = rest.filter(Array.isArray).map((cells) =>
    element(
      'TableRow',
      {},
      cells.map((cell) => sentence('TableColumn', cell)),
    ),
  );
  return element(
    'Paragraph',
    { Num: String(index + 1) },
    sentence('ParagraphSentence', text),
    items.map((item, at) => element('Item', { Num: String(at + 1) }, sentence('ItemSentence', item))),
    rows.length > 0 ? [element('TableStruct', {}, element('Table', {}, rows))] : [],
  );
}

/** A first argument in brackets is the caption. */
export function article(num, ...paragraphs) {
  const caption = /^（.*）$/.test(paragraphs[0]) ? [element('ArticleCaption', {}, paragraphs.shift())] : [];
  return element('Article', { Num: String(num) }, caption, paragraphs.map(paragraph));
}

export const chapter = (num, title, ...articles) =>
  element('Chapter', { Num: String(num) }, element('ChapterTitle', {}, title), articles);

export const suppl = (amendLawNum, ...articles) =>
  element('SupplProvision', amendLawNum ? { AmendLawNum: amendLawNum } : {}, articles);

export function law(parts, lawNum = '平成十年法律第九百一号') {
  const outside = parts.filter(({ tag }) => tag === 'SupplProvision' || tag === 'EnactStatement');
  const main = element(
    'MainProvision',
    {},
    parts.filter((part) => !outside.includes(part)),
  );
  return statuteOf(
    element(
      'Law',
      {},
      element('LawNum', {}, lawNum),
      element('LawBody', {}, element('LawTitle', {}, '架空届出法'), main, outside),
    ),
  );
}

export const BASE = [
  article(1, '（届出）', '事業者は、五年以内に届け出なければならない。', '届出は、書面でする。'),
  article(2, '（帳簿の保存）', '事業者は、帳簿を五年間保存する。ただし、小規模な者は、五年間の保存を要しない。'),
  article(3, '（報告）', '事業者は、十五年ごと及び五年ごとに報告する。'),
];

/** The links made by a law's last unit. */
export function lastLinks(statute) {
  return linkerOf(statute, readerOf(statute))(statute.units.at(-1));
}
