// Finds the places where a text defines a term.
import type { Passage } from '../../law/passages.ts';
import type { Definition } from '../types.ts';
import { matchAt, matchesAt } from './characters.ts';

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

const MAY_DEFINE = /」(?:と(?:いう|は|総称|略称)|ト称|には、)|同じ。）|とは、/;
const MARK = /[（）「」。]|とは、|(?:をいい|ものとし)、/g;
const CALLED = /「([^「」]{1,100})」(?:(?:又は|及び|、)「[^「」]{1,100}」){0,5}(?:と(?:いう|総称|略称)|ト称)/y;
const MEANS =
  /「[^「」]{1,100}」(?:(?:又は|及び|、)「[^「」]{1,100}」){0,99}(?:と(?:は|あるのは(?=、?[^「、]))|には(?=、))/y;
// この法律で賃金とは、… in older Acts, and 前項に規定する請求書等とは、… in tax laws.
const UNQUOTED =
  /^(この(?:法律|政令|[省府]令|[規附]則|[編章節款条])(?=で|において)|(?:[法令]?第|[前同次]).*?(?=に規定する))(?:で|において|に規定する)、?([^、。「」（）]{1,40})$/s;
const STATED_SCOPE = /^(.*?)(?:において|にいう|(?<=^この.{1,2})で|(?:で|に規定する|中|(?<=[条項号])の)、?$)/s;
const PROVISO = /ただし|但し|この場合において/y;
// 仕入れ and 引渡し end in kana, but 卒業し is a verb.
const LAST_NOUN = /(?:[一-鿿々ァ-ヺー]+|[一-鿿]{2,}(?:[れけきみりいちてめえげ]|(?<=[渡消戻出越卸])し))$/;
const ENDS_IN_CITATION =
  /(?:第[一二三四五六七八九十百千]+|[前次同].?)[条項号](?:[のノ第][一二三四五六七八九十百]+)*(?:本文|ただし書|[前後]段|各号|[ァ-ヺ]|の規定)?$/;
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
      const sentences = marks.filter(({ style }) => style !== 'bracket');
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
  // The terms of the sentence being read, and of the one before it, which a proviso goes on to qualify.
  let pending: TermMark[] = [];
  let defined: TermMark[] = [];
  // One sentence can define several terms, a clause each: …をいい、…をいう。
  let clause = 0;
  let termsEnd = 0;
  const define = (terms: string[], style: TermMark['style'], stated: string | undefined): void => {
    const scopeWords = stated ?? pending[0]?.scopeWords ?? '';
    for (const term of terms) pending.push({ term, style, start: clause, end: 0, meaningEnd: 0, scopeWords });
  };

  for (const { 0: mark, index: at } of text.matchAll(MARK)) {
    const leadFrom = (start: number): string => text.slice(Math.max(start, at - MAX_CLAUSE), at);
    if (mark === '」') quotes = Math.max(0, quotes - 1);
    else if (mark === '「' && quotes++ === 0) {
      const called = outer.length ? matchAt(CALLED, text, at)?.[0] : undefined;
      if (called) open.called ??= { terms: termsOf(called), scopeWords: scopeIn(leadFrom(open.sentence)) };
      const means = outer.length || at < termsEnd ? undefined : matchAt(MEANS, text, at)?.[0];
      if (!means) continue;
      termsEnd = at + means.length;
      const stated = means.endsWith('あるのは') ? 'この法律' : STATED_SCOPE.exec(leadFrom(clause))?.[1];
      define(termsOf(means), means.endsWith('には') ? 'inclusion' : 'sentence', stated);
    } else if (mark === '「') marks.push(...quotedTerms(text, at));
    else if (quotes) continue;
    else if (mark === '（') {
      outer.push(open);
      open = opened(at);
    } else if (mark === '）') {
      const closed = open;
      open = outer.pop() ?? open;
      if (closed === open) continue;
      // …をいう（以下この節において同じ。） widens the scope that the sentence opened with.
      const wider = text.endsWith('をいう', closed.start) ? likewiseScope(text, closed, at) : undefined;
      for (const one of wider ? pending : []) one.scopeWords = [one.scopeWords, wider].filter(Boolean).join('、');
      marks.push(...bracketTerms(text, closed, at, Math.max(open.sentence, closed.start - LEAD_UP)));
    } else if (mark === '。') {
      if (!outer.length) {
        const sentence = text.slice(open.sentence, at);
        if (!matchesAt(PROVISO, text, open.sentence)) defined = [];
        for (const one of pending.filter(({ style }) => defines(sentence, style))) {
          one.meaningEnd = at - 'をいう'.length;
          defined.push(one);
          marks.push(one);
        }
        for (const one of defined) one.end = at + 1;
        pending = [];
        clause = at + 1;
      }
      open.previousSentence = open.sentence;
      open.sentence = at + 1;
    } else if (outer.length) continue;
    else if (mark === 'とは、') {
      const [, stated, words] = UNQUOTED.exec(leadFrom(clause)) ?? [];
      const terms = text.startsWith('それぞれ', at + mark.length) ? words?.split(/又は|及び/) : words && [words];
      if (terms && !/で定める|に規定する/.test(words ?? '')) define(terms, 'sentence', stated);
    } else if (pending.length) clause = at + mark.length;
  }
  return marks;
}

/** 「X」とは…とする lays down a rule, and 「X」には… defines only by saying what X includes. */
const defines = (sentence: string, style: TermMark['style']): boolean =>
  style === 'inclusion'
    ? /含(?:む|まない|まれる|まれない)(?:ものとする)?$/.test(sentence)
    : !sentence.endsWith('とする') || /(?:含む|いう)ものとする$/.test(sentence);

/** An item of a list of terms: the term, a full-width space, its meaning. */
function itemTerms(text: string, scopeWords: string): TermMark[] {
  const gap = text.indexOf('　');
  if (gap <= 0) return [];
  const meaningEnd = text.indexOf('をいう。', Math.max(gap, text.length - 'をいう。'.length));
  const end = text.length;
  return [
    {
      term: text.slice(0, gap),
      style: 'item',
      start: 0,
      end,
      meaningEnd: meaningEnd < 0 ? end : meaningEnd,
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

/** The scope in a bracket that ends in 以下同じ。 or …において同じ。 */
function likewiseScope(text: string, { previousSentence }: Open, close: number): string | undefined {
  const lead = close - previousSentence < MAX_CLAUSE && LIKEWISE.exec(text.slice(previousSentence, close))?.[1];
  return lead ? scopeIn(lead) : undefined;
}

function bracketTerms(text: string, bracket: Open, close: number, from: number): TermMark[] {
  const { start, previousSentence, called } = bracket;
  const mark = { style: 'bracket', start: from, end: close + 1, meaningEnd: start } as const;
  if (called) return called.terms.map((term) => ({ ...mark, term, scopeWords: called.scopeWords }));
  const scopeWords = likewiseScope(text, bracket, close);
  if (scopeWords === undefined) return [];
  const lead = text.slice(from, start);
  const term = LAST_NOUN.exec(lead)?.[0].replace(/^(?:当該|他|各(?!種))/, '');
  if (!term || ENDS_IN_CITATION.test(lead)) return [];
  const meaningEnd = text.endsWith('をいう。', previousSentence) ? previousSentence - 'をいう。'.length : start;
  return [{ ...mark, term, meaningEnd, scopeWords, nounEnd: start }];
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
