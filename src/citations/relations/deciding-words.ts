// A quotation of a long rule that keeps the words that decide: the new figure, the replacement, the predicate.
import { ERA_NAME } from '../../law/dates.ts';
import { leadOf, type RuleText } from './rule-text.ts';

/** Words that must be kept, and how much. Their neighbours count a little less with each character. */
interface Anchor {
  start: number;
  end: number;
  weight: number;
}

const WEIGHT = {
  phrase: 200,
  newFigure: 130,
  replacement: 115,
  predicate: 105,
  figure: 100,
  listedFigure: 85,
  opening: 90,
  item: 84,
  citation: 80,
};
/** The most that a word gets from an anchor beside it. */
const NEAR = 112;
const FADE = 1.2;
const SHORT = 24;
const SHORT_BRACKET = 14;
/** In brackets, only the words this near to what decides are worth their room. */
const IN_BRACKET_CHARS = 20;

const N = '[〇一二三四五六七八九十百千万億・]+';
const FIGURE = new RegExp(
  `(?<![第〇一二三四五六七八九十百千万・])(?:${ERA_NAME}(?:元|${N})年(?:${N}月(?:${N}日)?|[度分])|` +
    `${N}(?:分の${N}|円|年(?!法律|政令|改正|施行|[一-鿿]{1,6}[省府]令)|週間|[箇か]?月|日|時間|歳|人|割|倍|パーセント|平方メートル))` +
    '(?:以[上下内後前]|未満|まで|から)?|当分の間',
  'g',
);
/** A word with its particles. */
const WORD = /[（「]?[^ぁ-ん、。（）「」　]*[ぁ-ん]*[、。」）　]*/gy;
const REPLACEMENT = /(?:とあるの?は|トアルハ)、?(?:それぞれ)?「/g;

/** About `chars` characters of the rule's paragraph. … marks each cut. `phrase`: the rule's own span is what decides. */
export function decidingWords(rule: RuleText, chars: number, phrase = false): string {
  const { text, offset, leadEnd, listedAt = [] } = joined(rule);
  if (text.length <= chars) return text;
  const own = { start: offset + rule.start, end: offset + rule.end };
  const layout = layoutOf(text);
  const stop = sentenceEnd(text, layout, offset > 0 ? 0 : own.start, leadEnd);
  const anchors = [
    { ...own, weight: phrase ? WEIGHT.phrase : WEIGHT.citation },
    { start: 0, end: 1, weight: WEIGHT.opening },
    { start: stop - 8, end: stop, weight: WEIGHT.predicate },
    // A phrase has been chosen over whatever a later sentence replaces.
    ...anchorsIn(text, layout, stop, own.end, leadEnd).filter(
      ({ start }) => !phrase || start < stop || start > leadEnd,
    ),
  ];
  if (offset === 0)
    anchors.push(...listedAt.map((start, order) => ({ start, end: start + 8, weight: WEIGHT.item - 2 * order })));
  const words = [...text.matchAll(WORD)].flatMap(({ index: start, 0: word }) => {
    const end = start + word.length;
    return word ? [{ start, end, weight: weightOf(start, end, anchors, layout) }] : [];
  });

  const kept = new Set<number>();
  let room = chars;
  for (const { start, end, weight } of words.toSorted((a, b) => b.weight - a.weight)) {
    if (weight < 0 || (end - start > room && room < chars)) break;
    kept.add(start);
    room -= end - start;
  }
  const pieces = words.map(({ start, end }) =>
    kept.has(start) ? text.slice(start, Math.min(end, start + chars)) : '…',
  );
  return pieces.join('').replace(/…+/g, '…');
}

/** The paragraph's opening with the citing item or row, or with all its items if the opening leads to them. */
function joined(rule: RuleText): { text: string; offset: number; leadEnd: number; listedAt?: number[] } {
  const passage = rule.passages[rule.passage];
  const lead = leadOf(rule) ?? passage;
  if (!lead || !passage) return { text: '', offset: 0, leadEnd: 0 };
  const leadEnd = lead.text.length;
  const lineOf = ({ label, text }: typeof lead): string => `　${label && `${label}　`}${text}`;
  if (lead !== passage) {
    const text = lead.text + lineOf(passage);
    return { text, offset: text.length - passage.text.length, leadEnd };
  }
  const leadsOn = /次[のに]|左[のノに]/.test(lead.text);
  const listed = leadsOn ? rule.passages.slice(rule.passage + 1).filter((one) => one.paragraph === rule.paragraph) : [];
  let text = lead.text;
  const listedAt: number[] = [];
  for (const line of listed) {
    if (line.subitems.length === 0) listedAt.push(text.length + 1);
    text += lineOf(line);
  }
  return { text, offset: 0, leadEnd, listedAt };
}

interface Layout {
  /** For each offset in long brackets, or in long words that are replaced: where they open. */
  aside: (number | undefined)[];
  /** For each offset, how many characters before it are not aside. */
  position: number[];
  /** For each offset, how many sentences have ended before it. */
  sentence: number[];
  /** The end of the outermost quotation that opens at an offset. */
  quotes: Map<number, number>;
}

function layoutOf(text: string): Layout {
  const aside = new Array<number | undefined>(text.length).fill(undefined);
  const sentence: number[] = [];
  const quotes = new Map<number, number>();
  let [brackets, bracket, depth, quote, sentences] = [0, 0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    sentence.push(sentences);
    if (mark === '「' && depth++ === 0) quote = at;
    if (depth === 0 && mark === '（' && brackets++ === 0) bracket = at;
    if (depth === 0 && mark === '）' && brackets > 0 && --brackets === 0 && at - bracket > SHORT_BRACKET)
      aside.fill(bracket, bracket, at + 1);
    if (mark === '。' && depth + brackets === 0) sentences++;
    if (mark !== '」' || depth === 0 || --depth > 0) continue;
    quotes.set(quote, at + 1);
    if (at - quote > SHORT && text.startsWith('とあ', at + 1)) aside.fill(quote, quote, at + 1);
  }
  let count = 0;
  return { aside, sentence, quotes, position: aside.map((opened) => (opened === undefined ? count++ : count)) };
}

function sentenceEnd(text: string, { sentence }: Layout, from: number, leadEnd: number): number {
  const next = sentence.indexOf((sentence[from] ?? 0) + 1);
  return Math.min(next < 0 ? text.length : next, leadEnd);
}

/** The sentence that counts ends at `stop`, and replacements count from `cited` on. */
function anchorsIn(text: string, { aside, quotes }: Layout, stop: number, cited: number, leadEnd: number): Anchor[] {
  const isQuoted = (at: number): boolean => [...quotes].some(([start, end]) => start < at && at < end);
  const anchors: Anchor[] = [];
  const replacements = [...text.matchAll(REPLACEMENT)].flatMap(({ index, 0: words }) => {
    const start = index + words.length - 1;
    const end = quotes.get(start);
    const replaced = [...quotes].find(([, close]) => close === index)?.[0] ?? index;
    return end && end > cited ? [{ start, end, old: text.slice(replaced, index) }] : [];
  });
  for (const [order, { start, end, old }] of replacements.entries()) {
    // Of a long replacement, what is new begins where it departs from the words replaced.
    let same = 0;
    while (same < old.length && old[same] === text[start + same]) same++;
    const first = end - start > SHORT ? start + same : start;
    anchors.push({ start: first, end: Math.min(end, first + SHORT), weight: WEIGHT.replacement - 12 * order });
  }
  for (const { index: start, 0: figure } of text.matchAll(FIGURE)) {
    const end = start + figure.length;
    const order = replacements.findIndex((one) => one.start < start && start < one.end && !one.old.includes(figure));
    if (order >= 0) anchors.push({ start, end, weight: WEIGHT.newFigure - 6 * order });
    else if (aside[start] !== undefined || isQuoted(start)) continue;
    else if (start < stop) anchors.push({ start, end, weight: WEIGHT.figure });
    else
      anchors.push({ start, end, weight: start > cited && cited > leadEnd ? WEIGHT.newFigure : WEIGHT.listedFigure });
  }
  return anchors;
}

function weightOf(start: number, end: number, anchors: readonly Anchor[], layout: Layout): number {
  const { aside, position, sentence } = layout;
  let best = Number.NEGATIVE_INFINITY;
  for (const anchor of anchors) {
    if (start < anchor.end && anchor.start < end) best = Math.max(best, anchor.weight);
    const [left, right] = start < anchor.start ? [start, anchor.start] : [anchor.end - 1, end - 1];
    const isAside = aside[start] !== undefined;
    if (sentence[left] !== sentence[right]) continue;
    if (isAside && (aside[start] !== aside[anchor.start] || right - left > IN_BRACKET_CHARS)) continue;
    // Brackets between a word and its anchor do not part them.
    const distance = isAside ? right - left : (position[right] ?? 0) - (position[left] ?? 0);
    best = Math.max(best, Math.min(anchor.weight, NEAR) - FADE * Math.max(distance, 1));
  }
  return best;
}

/** The amounts, rates, periods and dates in a text. */
export const figuresIn = (text: string): string[] => text.match(FIGURE) ?? [];
