// Word stores no automatic number such as 第3条: it counts the paragraphs of each list as it lays them out.
import type { Element } from '@xmldom/xmldom';
import { toKanji, toKanjiDigits } from '../../../law/numerals.ts';
import { attribute, child, children, setting, type WordPackage } from './package.ts';

const IROHA = 'イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス';
const AIUEO = 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン';
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const BODY_TEXT_LEVEL = '9';
const MAX_STYLE_DEPTH = 20;

const letter = (letters: string, value: number): string => letters.charAt((value - 1) % letters.length);

function spell(value: number, format = ''): string {
  if (format === 'none') return '';
  if (/^(?:japanese|chinese|taiwanese)(?:Counting|Legal)/.test(format)) return toKanji(value);
  if (/^(?:ideographDigital|japaneseDigital)/.test(format)) return toKanjiDigits(value);
  if (format.startsWith('decimalFullWidth'))
    return String(value).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  if (format.startsWith('decimalEnclosedCircle') && value >= 1 && value <= 20)
    return String.fromCharCode(0x245f + value);
  if (format.startsWith('iroha')) return letter(IROHA, value);
  if (format.startsWith('aiueo')) return letter(AIUEO, value);
  const latin = format.endsWith('Letter')
    ? letter(LATIN, value)
    : format.endsWith('Roman') && value < 40 && 'x'.repeat(value / 10) + ROMAN[value % 10];
  if (!latin) return String(value);
  return format.startsWith('upper') ? latin.toUpperCase() : latin;
}

const byAttribute = (parent: Element | undefined, name: string, key: string) =>
  new Map(children(parent, name).map((element) => [attribute(element, key), element]));

/** Call the result on each paragraph in order. */
export function paragraphLabels(word: WordPackage): (paragraph: Element) => { isHeading: boolean; number: string } {
  const styles = byAttribute(word.related('styles')[0]?.root, 'style', 'styleId');
  const numbering = word.related('numbering')[0]?.root;
  const lists = byAttribute(numbering, 'num', 'numId');
  const definitions = byAttribute(numbering, 'abstractNum', 'abstractNumId');
  // Lists of one definition count on from each other, except where one first overrides its start.
  const counters = new Map<Element, (number | undefined)[]>();
  const restarted = new Set<Element>();

  function withStyles(paragraph: Element): Element[] {
    const chain = [paragraph];
    let style = styles.get(setting(paragraph, 'pPr', 'pStyle'));
    for (; style && chain.length < MAX_STYLE_DEPTH; style = styles.get(setting(style, 'basedOn'))) chain.push(style);
    return chain;
  }
  const inherited = (chain: Element[], ...path: string[]) =>
    chain.map((element) => setting(element, 'pPr', ...path)).find((value) => value !== undefined);
  const definitionOf = (list: Element | undefined) => definitions.get(setting(list, 'abstractNumId'));

  function nextNumber(chain: Element[]): string {
    const list = lists.get(inherited(chain, 'numPr', 'numId'));
    const linked = styles.get(setting(definitionOf(list), 'numStyleLink'));
    const definition = definitionOf(linked ? lists.get(setting(linked, 'pPr', 'numPr', 'numId')) : list);
    if (!list || !definition) return '';
    const [levels, overrides] = [byAttribute(definition, 'lvl', 'ilvl'), byAttribute(list, 'lvlOverride', 'ilvl')];
    const levelAt = (depth: number) => child(overrides.get(String(depth)), 'lvl') ?? levels.get(String(depth));
    const startAt = (depth: number) =>
      Number(setting(overrides.get(String(depth)), 'startOverride') ?? setting(levelAt(depth), 'start') ?? 0);
    const style = attribute(chain[1], 'styleId');
    const styled = style && [...levels].find(([, level]) => setting(level, 'pStyle') === style)?.[0];
    const depth = Number(inherited(chain, 'numPr', 'ilvl') ?? styled ?? 0);
    const level = levelAt(depth);
    if (!level || depth > 8) return '';

    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const override = overrides.get(String(depth));
    if (override && child(override, 'startOverride') && !restarted.has(override)) {
      restarted.add(override);
      counts[depth] = undefined;
    }
    for (let above = 0; above < depth; above++) counts[above] ??= startAt(above);
    counts[depth] = (counts[depth] ?? startAt(depth) - 1) + 1;
    for (let below = depth + 1; below < counts.length; below++)
      if (depth < Number(setting(levelAt(below), 'lvlRestart') ?? below)) counts[below] = undefined;

    if (setting(level, 'numFmt') === 'bullet') return '・';
    return (setting(level, 'lvlText') ?? '').replace(/%([1-9])/g, (_, place) =>
      spell(
        counts[place - 1] ?? startAt(place - 1),
        child(level, 'isLgl') ? '' : setting(levelAt(place - 1), 'numFmt'),
      ),
    );
  }

  return (paragraph) => {
    const chain = withStyles(paragraph);
    const isHeading = (inherited(chain, 'outlineLvl') ?? BODY_TEXT_LEVEL) !== BODY_TEXT_LEVEL;
    return { isHeading, number: nextNumber(chain) };
  };
}
