import { fileURLToPath } from 'node:url';
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { messages } from '../../../generated/specs/documents.ts';
import { shortList } from '../../runtime/reply-size.ts';
import { type Document, DocumentBuilder } from './document.ts';
import { MAX_PAGES, Refusal } from './limits.ts';
import { alignedCells } from './pdf/aligned-cells.ts';
import { type Drawing, drawingOn } from './pdf/drawing.ts';
import { ruledCells } from './pdf/ruled-cells.ts';
import { dropStruck } from './pdf/struck.ts';
import { mayHaveTable, textWithRows, withoutRepeatedHeads } from './pdf/tables.ts';
import { taggedCells } from './pdf/tagged-cells.ts';

// Japanese fonts that are not embedded name their characters through these tables. The build copies them.
const CMAPS = new URL(
  import.meta.url.endsWith('.ts') ? '../../../node_modules/pdfjs-dist/cmaps/' : './cmaps/',
  import.meta.url,
);
/** A scanned page may still have a stamp or a page number as text. */
const FEW_CHARS = 40;
/** Letters turned into outlines are a path each. */
const MANY_PATHS = 200;
const MAX_LISTED_PAGES = 10;

async function loadPdfjs() {
  // pdf.js makes a DOMMatrix as it loads, but uses it only to draw. With its worker's code at hand it starts no thread.
  Object.assign(globalThis, { DOMMatrix: Reflect.get(globalThis, 'DOMMatrix') ?? class {} });
  // @ts-expect-error The package has no types for this file.
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  return import('pdfjs-dist/legacy/build/pdf.mjs');
}

export async function readPdf(bytes: Buffer): Promise<Document> {
  const { getDocument, OPS } = await loadPdfjs();
  const open = (options: object) =>
    getDocument({
      data: new Uint8Array(bytes),
      cMapUrl: `${fileURLToPath(CMAPS).slice(0, -1)}/`,
      isEvalSupported: false,
      verbosity: 0,
      ...options,
    });
  // Otherwise a damaged page gives part of its text and no error.
  const task = open({ stopAtErrors: true });
  let withoutPictures: typeof task | undefined;
  /** The lines are read from a copy that skips pictures, since unpacking a scan takes far longer than all else. */
  async function drawing(number: number): Promise<Drawing> {
    withoutPictures ??= open({ maxImageSize: 1 });
    const page = await (await withoutPictures.promise).getPage(number);
    return drawingOn(page, OPS).finally(() => page.cleanup());
  }
  /** Whether a page that gave little text has more on it. One that draws nothing at all may be damaged. */
  async function holdsMore(page: PDFPageProxy, isTextless: boolean): Promise<boolean> {
    const { fnArray, argsArray } = await page.getOperatorList();
    const images = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
    const shown: { unicode?: string }[][] = fnArray.flatMap((op, at) =>
      op === OPS.showText ? [argsArray[at][0]] : [],
    );
    const hasGlyphs = shown.some((glyphs) => glyphs.length === 0 || glyphs.some(({ unicode }) => unicode?.trim()));
    return (
      (isTextless && (fnArray.length === 0 || hasGlyphs)) ||
      fnArray.some((op) => images.includes(op)) ||
      fnArray.filter((op) => op === OPS.constructPath).length > MANY_PATHS
    );
  }
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES) throw new Refusal(messages.tooManyPages({ pages: pdf.numPages, limit: MAX_PAGES }));
    const builder = new DocumentBuilder();
    const sparse: [PDFPageProxy, isTextless: boolean][] = [];
    const unread: number[] = [];
    const withoutHead = withoutRepeatedHeads();
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
      const printed = lettersIn(items);
      const text = withoutHead(await pageText(page, items, await drawing(number)));
      if (number > 1) builder.add('\n\f');
      builder.mark(messages.page({ page: number }));
      if (isGarbled(text)) unread.push(number);
      else {
        builder.add(text);
        const struck = printed - lettersIn(items);
        if (text.replace(/\s/g, '').length + struck < FEW_CHARS) sparse.push([page, printed === 0]);
      }
      page.cleanup();
    }
    if (!builder.text.trim()) throw new Refusal(messages.scan());
    for (const [page, isTextless] of sparse) {
      if (await holdsMore(page, isTextless)) unread.push(page.pageNumber);
      page.cleanup();
    }
    if (unread.length === pdf.numPages) throw new Refusal(messages.scan());
    const list = shortList(unread.sort((a, b) => a - b).map(String), MAX_LISTED_PAGES);
    return builder.build('pdf', unread.length > 0 ? messages.unreadPages({ count: unread.length, list }) : undefined);
  } catch (error) {
    throw (error as Error).name === 'PasswordException' ? new Refusal(messages.encrypted()) : error;
  } finally {
    await task.destroy();
    await withoutPictures?.destroy();
  }
}

const lettersIn = (items: readonly TextItem[]): number => items.reduce((sum, { str }) => sum + str.trim().length, 0);

async function pageText(page: PDFPageProxy, items: TextItem[], drawing: Drawing): Promise<string> {
  // Struck words keep their place here, or the gaps that they leave would look like a table's.
  const words = items.filter(({ str }) => str.trim());
  dropStruck(items, drawing);
  const heightOf = (at: number): number => words[at]?.transform[5];
  const stacked = words.filter(
    ({ str, transform }, at) =>
      str.length === 1 && transform[4] === words[at + 1]?.transform[4] && heightOf(at + 1) < heightOf(at),
  );
  // Vertical writing is often set a letter at a time, each on a line of its own. A column ends where the next is higher.
  const inColumns = (): string =>
    words.map(({ str }, at) => str + (heightOf(at + 1) > heightOf(at) + (words[at]?.height ?? 0) ? '\n' : '')).join('');
  async function inLines(): Promise<string> {
    const isLevel = words.every(({ dir }) => dir !== 'ttb') && words.some(({ transform: [a, b] }) => a > 0 && b === 0);
    if (!isLevel || !mayHaveTable(words)) return textWithRows(items, new Map());
    const cells = ruledCells(drawing, words);
    if (cells.size > 0) return textWithRows(items, cells);
    const tagged = await taggedCells(page);
    if (tagged) dropStruck(tagged.items, drawing);
    return textWithRows(tagged?.items ?? items, tagged?.cells ?? alignedCells(words));
  }
  return (stacked.length > words.length / 2 ? inColumns() : await inLines())
    .replace(/[\u2027\u2e80-\u2fd5\ufe10-\ufe19\ufe30-\ufe48]/g, usualForm)
    .trimEnd();
}

// Browsers and macOS print 民 and 金 as the radicals that share their glyphs, ・ as a hyphenation point, and punctuation in its vertical form.
// NFKC gives the usual form of all but these.
const PRINTED = '⺠⻑⻄⻘⻝⻤⻨⻩⻫⻭⻯⻲⼾⿊⾭︵︶︐‧';
const USUAL = '民長西青食鬼麦黄斉歯竜亀戸黒青（），・';
const usualForm = (char: string): string => USUAL[PRINTED.indexOf(char)] ?? char.normalize('NFKC');

/** A font that does not say which characters its glyphs are gives control, private and accented Latin ones. */
const isGarbled = (text: string): boolean =>
  (text.match(/(?!\s)[\p{Cc}\p{Co}\ufffd\u00c0-\u036f]/gu)?.length ?? 0) > text.length / 4;
