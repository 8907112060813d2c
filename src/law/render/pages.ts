const TABLE_ROW = /^ *\|/;
const TABLE_RULE = /^ *\|(?: --- \|)+$/;

/** Characters that text takes inside a JSON string. */
export const jsonLength = (text: string): number => JSON.stringify(text).length - 2;

/**
 * Cuts Markdown into pages of at most `limit` JSON characters: between paragraphs where one ends in the second half
 * of a page, else between lines, else after a sentence. A table that runs on repeats its header.
 */
export function splitIntoPages(markdown: string, limit: number): string[] {
  if (jsonLength(markdown) <= limit) return [markdown];
  const pages: string[] = [];
  let header = '';
  for (let start = 0; start < markdown.length; ) {
    const end = pageEnd(markdown, start, limit - jsonLength(header));
    const page = header + markdown.slice(start, end);
    pages.push(page.replace(/\n{1,2}$/, ''));
    const runsOn = markdown[end - 1] === '\n' && TABLE_ROW.test(markdown.slice(end, end + 40));
    header = runsOn ? openTableHeader(page, limit / 4) : '';
    start = end;
  }
  return pages;
}

function pageEnd(markdown: string, start: number, limit: number): number {
  let window = markdown.slice(start, start + limit);
  // An escape takes two characters, so dropping half the excess never drops too much.
  while (jsonLength(window) > limit) window = window.slice(0, -Math.ceil((jsonLength(window) - limit) / 2));
  if (start + window.length === markdown.length) return markdown.length;
  for (const [boundary, earliest] of [
    ['\n\n', window.length / 2],
    ['\n', 1],
    ['。', 1],
    ['、', 1],
  ] as const) {
    const at = window.lastIndexOf(boundary);
    if (at >= earliest) return start + at + boundary.length;
  }
  return start + window.replace(/[\ud800-\udbff]$/, '').length;
}

/** The header and rule of the table with which `page` ends, unless they would crowd the next page. */
function openTableHeader(page: string, longest: number): string {
  const lines = page.slice(0, -1).split('\n');
  const rule = lines.findLastIndex((line) => TABLE_RULE.test(line) || !TABLE_ROW.test(line));
  const header = TABLE_RULE.test(lines[rule] ?? '') ? `${lines[rule - 1]}\n${lines[rule]}\n` : '';
  return header.length <= longest ? header : '';
}
