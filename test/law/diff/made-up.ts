// Made-up laws, written as plain data.
import { kanjiLabel } from '../../../src/law/numbering.ts';
import { toKanji } from '../../../src/law/numerals.ts';
import { statuteOf } from '../../../src/law/statute.ts';

const el = (tag, attr, ...children) => ({ tag, attr, children: children.flat().filter(Boolean) });
const sentence = (tag, text) => el(tag, {}, el('Sentence', {}, text));

const item = (text, index) =>
  el('Item', { Num: String(index + 1) }, el('ItemTitle', {}, toKanji(index + 1)), sentence('ItemSentence', text));

/** A paragraph is its text, or its text followed by its items. */
function paragraph(content, index) {
  const [text, ...items] = [content].flat();
  return el(
    'Paragraph',
    { Num: String(index + 1) },
    el('ParagraphNum', {}),
    sentence('ParagraphSentence', text),
    items.map(item),
  );
}

/** An article is its only paragraph, or `{ num?, caption?, paragraphs }`. */
function article(content, index) {
  const {
    num = String(index + 1),
    caption,
    paragraphs,
  } = typeof content === 'string' ? { paragraphs: [content] } : content;
  const title = el('ArticleTitle', {}, kanjiLabel(num, '条'));
  return el('Article', { Num: num }, caption && el('ArticleCaption', {}, caption), title, paragraphs.map(paragraph));
}

const row = (cells) =>
  el(
    'TableRow',
    {},
    cells.map((cell) => sentence('TableColumn', cell)),
  );

/** `chapters` lists, for each chapter, its name and how many of the articles it holds. */
export function madeUp(articles, { title = '架空法', suppls = {}, table, chapters } = {}) {
  const nodes = articles.map(article);
  const main = chapters?.map(([name, count], index) =>
    el(
      'Chapter',
      { Num: String(index + 1) },
      el('ChapterTitle', {}, `第${toKanji(index + 1)}章　${name}`),
      nodes.splice(0, count),
    ),
  );
  const body = el(
    'LawBody',
    {},
    el('LawTitle', {}, title),
    el('MainProvision', {}, main ?? [], nodes),
    Object.entries(suppls).map(([AmendLawNum, content]) => el('SupplProvision', { AmendLawNum }, content.map(article))),
    table &&
      el('AppdxTable', {}, el('AppdxTableTitle', {}, '別表'), el('TableStruct', {}, el('Table', {}, table.map(row)))),
  );
  return statuteOf(el('Law', {}, el('LawNum', {}, '令和元年法律第九百九十九号'), body));
}
