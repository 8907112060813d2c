const DIGITS = '〇一二三四五六七八九';
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const DIGIT = `[${DIGITS.slice(1)}]?`;
const SPELT_WITH_UNITS = new RegExp(`^(?:${DIGIT}千)?(?:${DIGIT}百)?(?:${DIGIT}十)?${DIGIT}$`);
const SPELT_BY_DIGIT = new RegExp(`^[${DIGITS}]{1,9}$`);

/** Regular-expression source for one Arabic, full-width or kanji numeral. */
export const NUMERAL_CHAR = `[0-9０-９${DIGITS}十百千]`;
export const NUMERAL = `${NUMERAL_CHAR}+`;

/** Reads `30`, `３０` or `三十`, the ways in which provisions are numbered. */
export function parseNumeral(text: string): number | undefined {
  if (/^[0-9０-９]{1,9}$/.test(text)) return Number(text.normalize('NFKC'));
  if (!text || !SPELT_WITH_UNITS.test(text)) return undefined;
  let total = 0;
  let digit = 0;
  for (const char of text) {
    const unit = UNITS[char];
    if (unit) total += (digit || 1) * unit;
    digit = unit ? 0 : DIGITS.indexOf(char);
  }
  return total + digit;
}

/** Also reads `三〇` and `元`, as dates and amending laws' numbers are spelt. */
export function parseAnyNumeral(text: string): number | undefined {
  if (text === '元') return 1;
  if (!SPELT_BY_DIGIT.test(text)) return parseNumeral(text);
  return Number([...text].map((char) => DIGITS.indexOf(char)).join(''));
}

/** 1050 → 千五十. For numbers under 10,000. */
export function toKanji(value: number): string {
  let text = '';
  let rest = value;
  for (const [name, unit] of Object.entries(UNITS).reverse()) {
    const digit = Math.floor(rest / unit);
    if (digit) text += (digit > 1 ? DIGITS.charAt(digit) : '') + name;
    rest %= unit;
  }
  return rest || !text ? text + DIGITS.charAt(rest) : text;
}

/** 105 → 一〇五. */
export const toKanjiDigits = (value: number): string =>
  String(value).replace(/\d/g, (digit) => DIGITS.charAt(Number(digit)));
