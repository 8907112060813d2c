const WIDE = /[！-～　‐‑–—―−〜]/g;
const NARROW: Record<string, string> = { '　': ' ', '〜': '~' };

/** Full-width ASCII, dashes and U+3000 to their ASCII forms. Keeps the length, so offsets carry over. */
export function foldWidth(text: string): string {
  return text.replace(WIDE, (char) =>
    char >= '！' ? String.fromCharCode(char.charCodeAt(0) - 0xfee0) : (NARROW[char] ?? '-'),
  );
}

/** A name or number as a lookup key: compatibility forms and dashes folded, spaces and invisible marks removed. */
export function compact(text: string): string {
  return foldWidth(text.normalize('NFKC')).replace(/[\s\u200b-\u200d\u2060]+/g, '');
}
