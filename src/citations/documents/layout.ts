// The law that a heading, a line of its own or a table cell names for the citations under or beside it.
import type { Phrase } from '../grammar/phrase.ts';
import type { Referent } from './names.ts';

/**
 * - `row`: a cell of the same row, of a row above whose cell this row leaves empty, or at the head of the column
 * - `list`: a heading that is a law's name, or the line before a list of articles
 * - `topic`: a heading or line that only tells what 法, 令 and 規則 mean
 * - `quotation`: a line that is one citation, after which its text is usually printed
 */
export interface Scope {
  kind: 'row' | 'list' | 'topic' | 'quotation';
  phrase: Phrase;
  start: number;
  end: number;
}

const BEFORE_LABEL = /^[#\s>・■●○◆【[〈<＜(（0-9０-９.．)）-]*(?:[^：:。]{1,12}[：:] ?)?$/;
const AFTER_LABEL = /^(?:関係|関連|について|抜粋)?[】\]〉>＞）)：:\s]*$/;
const LISTED_ARTICLE = /^[\s・■●○|>-]*(?:第|[0-9０-９]{1,4}条|附則|別表)/;
// A PDF's headings have only their numbers to show for it: 4-2, 4.2.1, 第3章.
const SECTION = /^(?:#|[0-9０-９]{1,2}[-－.．][0-9０-９]|第[0-9０-９]{1,2}[章節 　])/;
const CITES = /[0-9０-９一二三四五六七八九十百千]条/;
// Under any other head, a number to the left of a law may be the document's own.
const PROVISION_HEAD = /^(?:条文|(?:根拠|該当)条[文項])$/;
const DITTO = /^(?:|〃|同上)$/;
const MAX_LABEL = 300;

const cellsOf = (line: string): string[] => line.split(/[\t|]/);

/** In order of their starts. Of those that hold a place, the last is the innermost. */
export function scopesOf(text: string, referents: ReadonlyMap<Phrase, Referent>): Scope[] {
  const named = [...referents].flatMap(([phrase, law]) =>
    law === 'no_law' || (!phrase.steps.length && !phrase.law?.known && !isStatute(phrase, law)) ? [] : phrase,
  );
  const scopes: Scope[] = [];
  /** Those that go on while each line passes their test. */
  let open: { scope: Scope; holds(line: string): boolean }[] = [];
  /** The laws that head a table's columns. */
  const heads = new Map<number, Phrase>();
  let provisionColumn: number | undefined;
  // An entry of a legend that could not be read looks like a line that names the topic.
  const hasLegend = /凡 ?例/.test(text);
  let next = 0;
  for (const { 0: line, index: start } of text.matchAll(/[^\n]+/g)) {
    const end = start + line.length;
    const first = next;
    while ((named[next]?.start ?? end) < end) next++;
    const phrases = named.slice(first, next).filter(({ within }) => !within || within.start < start);
    open = open.filter(({ holds }) => holds(line));
    if (!/[\t|]/.test(line)) {
      heads.clear();
      provisionColumn = undefined;
    }
    for (const { scope } of open) scope.end = end;
    const add = (kind: Scope['kind'], phrase: Phrase, holds: (line: string) => boolean): void => {
      const scope = { kind, phrase, start: phrase.after, end };
      scopes.push(scope);
      open = [...open.filter((other) => other.scope.kind !== kind || depthOf(line) > 0), { scope, holds }];
    };
    const fills = ({ start: from, after }: Phrase, left: number, right: number): boolean =>
      right - left < MAX_LABEL &&
      BEFORE_LABEL.test(text.slice(left, from)) &&
      AFTER_LABEL.test(text.slice(after, right));

    const [only, another] = phrases;
    const depth = depthOf(line);
    const isInSection = (later: string): boolean => depthOf(later) === 0 || (depth > 0 && depthOf(later) > depth);
    if (only && !another && fills(only, start, end) && !/\|/.test(line)) {
      if (only.steps.length > 0) add('quotation', only, (later) => !SECTION.test(later));
      else {
        if (depth > 0 || !hasLegend) add('topic', only, isInSection);
        add('list', only, depth > 0 ? isInSection : (later) => LISTED_ARTICLE.test(later));
      }
    } else if (depth > 0) {
      if (only && !another && only.steps.length === 0) add('topic', only, isInSection);
    } else if (/[\t|]/.test(line)) {
      let left = start;
      let at = 0;
      for (const [column, cell] of cellsOf(line).entries()) {
        while ((phrases[at]?.start ?? end) < left) at++;
        const phrase = phrases[at];
        const right = left + cell.length;
        const head = heads.get(column);
        if (PROVISION_HEAD.test(cell.trim())) provisionColumn = column;
        const isBeforeLaw = column === provisionColumn && only && !another && only.start > right && !only.steps.length;
        if (isBeforeLaw && !head && !CITES.test(text.slice(only.after, end)))
          scopes.push({ kind: 'row', phrase: only, start: left, end: right });
        if (phrase && phrase.after <= right && phrase.steps.length === 0 && fills(phrase, left, right)) {
          add('row', phrase, (later) => /[\t|]/.test(later) && DITTO.test(cellsOf(later)[column]?.trim() ?? '-'));
          if (CITES.test(line)) heads.clear();
          else heads.set(column, phrase);
        } else if (head && LISTED_ARTICLE.test(cell)) {
          scopes.push({ kind: 'row', phrase: head, start: left, end: right });
          // An empty cell under a column's head is no ditto.
          open = open.filter(({ scope }) => scope.phrase !== head);
        }
        left = right + 1;
      }
    } else {
      const last = phrases.at(-1);
      if (last?.after === end && last.steps.length === 0) add('list', last, (later) => LISTED_ARTICLE.test(later));
    }
  }
  return scopes;
}

/** Gives the scopes that hold each of some offsets, innermost first. They must be asked for in order. */
export function scopeCursor(scopes: readonly Scope[]): (at: number) => Scope[] {
  let holding: Scope[] = [];
  let next = 0;
  return (at) => {
    for (let scope = scopes[next]; scope && scope.start <= at; scope = scopes[++next]) holding.unshift(scope);
    holding = holding.filter(({ end }) => at < end).slice(0, 8);
    return holding;
  };
}

const depthOf = (line: string): number => /^#{1,6}(?= )/.exec(line)?.[0].length ?? 0;

/** A heading such as 定額法 or 準拠法 names no law, so an unknown name must be long or numbered. */
const isStatute = ({ law: mention }: Phrase, law: Referent): boolean =>
  typeof law !== 'string' &&
  (!!law.num || (mention?.name.length ?? 0) > 4 || law.isPlainlyStatute) &&
  !/^準拠法$/.test(law.name);
