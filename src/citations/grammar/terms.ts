// Finds the places where a text defines a term.
import type { Passage } from '../../law/passages.ts';
import type { Definition } from '../types.ts';
import { isKanji, isKatakana, matchAt } from './characters.ts';

interface TermMark {
  term: string;
  style: Definition['style'];
  /** The defining words. */
  start: number;
  end: number;
  /** Where the noun that the term stands for ends. */
  meaningEnd: number;
  /** この法律, 以下この条, 以下, or empty. */
  scopeWords: string;
  /** It is defined in quoted words, for the provision being read. */
  quoted?: boolean;
  /** The term is not marked off: it is the noun that ends here, and may start earlier. */
  nounEnd?: number;
}

export interface PlacedTerm extends TermMark {
  passage: Passage;
  index: number;
}

const MAY_DEFINE = /」(?:と(?:いう|は|総称|略称)|ト称)|同じ。）|^この.{1,30}とは、/;
const MARK = /[（）「」。]/g;
const CALLED = /「([^「」]{1,100})」(?:(?:又は|及び|、)「[^「」]{1,100}」){0,5}(?:と(?:いう|総称|略称)|ト称)/y;
const MEANS = /「([^「」]{1,100})」(?:(?:又は|及び|、)「[^「」]{1,100}」){0,99}と(?:は|あるのは(?=、?[^「、]))/y;
// Older Acts do without the quotation marks: この法律で賃金とは、….
const MEANS_UNQUOTED = /^(この(?:法律|政令|[省府]令|規則|[編章節款]))(?:で|において)、?([^、。「」（）]{1,20})とは、/;
const LIKEWISE = /^(以下|.*において)同じ。$/s;
const LEAD_UP = 80;
const MAX_CLAUSE = 600;

interface Open {
  start: number;
  sentence: number;
  previousSentence: number;
  called: { terms: string[]; scopeWords: string } | undefined;
}

/** The terms that a unit defines. Running text is searched only where `worthScanning` matches it. */
export function termsOfUnit(passages: readonly Passage[], worthScanning = MAY_DEFINE): PlacedTerm[] {
  const terms: PlacedTerm[] = [];
  let list: string | undefined;
  for (const [index, passage] of passages.entries()) {
    const { text, item, subitems, role } = passage;
    if (role === 'amendment' || role === 'caption') continue;
    if (!item && role === 'body') list = passages[index + 1]?.item ? listScope(text) : undefined;
    const marks = worthScanning.test(text) ? scanTerms(text) : [];
    if (item && list !== undefined && role === 'body') {
      const sentences = marks.filter(({ style }) => style === 'sentence');
      for (const mark of sentences) mark.scopeWords ||= list;
      if (!subitems.length && !sentences.length) marks.unshift(...itemTerms(text, list));
    }
    for (const mark of marks) terms.push(Object.assign(mark, { passage, index }));
  }
  return terms;
}

/** 「X」とは…をいう, （以下「X」という。） and X（…をいう。以下同じ。）. Quoted words define nothing here. */
function scanTerms(text: string): TermMark[] {
  const marks: TermMark[] = [];
  const outer: Open[] = [];
  let open: Open = opened(-1);
  let quotes = 0;
  let meaning: TermMark[] = [];
  let termsEnd = 0;
  const [, scopeWords = '', term] = MEANS_UNQUOTED.exec(text) ?? [];
  if (term) marks.push({ term, style: 'sentence', start: 0, end: text.length, meaningEnd: 0, scopeWords });

  for (const { 0: mark, index: at } of text.matchAll(MARK)) {
    if (mark === '」') quotes = Math.max(0, quotes - 1);
    else if (mark === '「' && quotes++ === 0) {
      const lead = text.slice(Math.max(open.sentence, at - MAX_CLAUSE), at);
      const called = matchAt(CALLED, text, at)?.[0];
      if (called && outer.length) open.called ??= { terms: termsOf(called), scopeWords: scopeIn(lead) };
      const means = outer.length || at < termsEnd ? undefined : matchAt(MEANS, text, at)?.[0];
      if (!means) continue;
      termsEnd = at + means.length;
      const scopeWords = means.endsWith('あるのは')
        ? 'この法律'
        : (meaning[0]?.scopeWords ?? /^(.*?)(?:において|(?:で|に規定する|中)、?$)/s.exec(lead)?.[1] ?? '');
      for (const term of termsOf(means))
        meaning.push({ term, style: 'sentence', start: open.sentence, end: text.length, meaningEnd: 0, scopeWords });
    } else if (mark === '「') marks.push(...quotedTerms(text, at));
    else if (quotes) continue;
    else if (mark === '（') {
      outer.push(open);
      open = opened(at);
    } else if (mark === '。') {
      if (!outer.length) {
        const isDefinition =
          !text.endsWith('とする', at) || text.endsWith('含むものとする', at) || text.endsWith('いうものとする', at);
        if (isDefinition)
          marks.push(...meaning.map((term) => ({ ...term, end: at + 1, meaningEnd: at - 'をいう'.length })));
        meaning = [];
      }
      open.previousSentence = open.sentence;
      open.sentence = at + 1;
    } else if (outer.length) {
      const closed = open;
      open = outer.pop() ?? open;
      marks.push(...bracketTerms(text, closed, at, Math.max(open.sentence, closed.start - LEAD_UP)));
    }
  }
  return marks;
}

/** An item of a list of terms: the term, a full-width space, its meaning. */
function itemTerms(text: string, scopeWords: string): TermMark[] {
  const gap = text.indexOf('　');
  if (gap <= 0) return [];
  const meaningEnd = text.indexOf('をいう。', Math.max(gap, text.length - 'をいう。'.length));
  const term = text.slice(0, gap);
  return [
    {
      term,
      style: 'item',
      start: 0,
      end: text.length,
      meaningEnd: meaningEnd < 0 ? text.length : meaningEnd,
      scopeWords,
    },
  ];
}

/** The scope that a paragraph gives to the terms listed under it; undefined if it opens no such list. */
function listScope(leadIn: string): string | undefined {
  if (!/(?:用語|語句|字句)の(?:意義|定義|意味)は/.test(leadIn) || !/各号|次に|次の|左の|左に/.test(leadIn))
    return undefined;
  return /^(.*?)(?:において|における|で使用|で、|の解釈|中)/s.exec(leadIn)?.[1] ?? '';
}

const opened = (start: number): Open => ({
  start,
  sentence: start + 1,
  previousSentence: start + 1,
  called: undefined,
});

const termsOf = (quoted: string): string[] => quoted.match(/(?<=「)[^「」]+/g) ?? [];

const scopeIn = (lead: string): string => /^.*(?=において)|^以下/s.exec(lead)?.[0] ?? '';

function bracketTerms(text: string, { start, previousSentence, called }: Open, at: number, from: number): TermMark[] {
  const end = at + 1;
  if (called)
    return called.terms.map((term) => ({
      term,
      style: 'bracket',
      start: from,
      end,
      meaningEnd: start,
      scopeWords: called.scopeWords,
    }));
  const lead = at - previousSentence < MAX_CLAUSE ? LIKEWISE.exec(text.slice(previousSentence, at))?.[1] : undefined;
  if (!lead) return [];

  let noun = start;
  while (noun > from && (isKanji(text.charCodeAt(noun - 1)) || isKatakana(text.charCodeAt(noun - 1)))) noun--;
  const term = text.slice(noun, start).replace(/^(?:当該|他|各(?!種))/, '');
  if (!term || /^第.*[条項号]$|^[前次同].?[条項号]/.test(term)) return [];
  const meaningEnd = text.startsWith('をいう。', previousSentence - 4) ? previousSentence - 4 : start;
  return [{ term, style: 'bracket', start: from, end, meaningEnd, scopeWords: scopeIn(lead), nounEnd: start }];
}

function quotedTerms(text: string, at: number): TermMark[] {
  const called = matchAt(CALLED, text, at)?.[0] ?? '';
  const from = Math.max(0, at - LEAD_UP);
  const start = from + text.slice(from, at).lastIndexOf('（');
  const mark = {
    style: 'bracket',
    start,
    end: at + called.length,
    meaningEnd: start,
    quoted: true,
  } as const;
  return start < from
    ? []
    : termsOf(called).map((term) => ({ ...mark, term, scopeWords: term.length > 3 ? '以下' : 'この条' }));
}
