import type { Line, Words } from '../../../generated/specs/compare_law.ts';
import { numberOf } from '../../law/diff/blocks.ts';
import { blockOf, type Change, isChanged } from '../../law/diff/compare.ts';
import { isKept, type Segment } from '../../law/diff/words.ts';
import type { Steps } from '../../law/steps.ts';
import { citedName } from './entries.ts';

// Escaped at worst, this many characters still leave half a reply.
const MAX_LINE = 1500;
// What a stretch costs besides its text.
const STRETCH = 25;
const PIECES = new RegExp(`.{1,${MAX_LINE / 2}}`, 'gsu');

/** Each line below an entry whose words or number changed, in reading order. */
export function* linesOf(entry: Change): Steps<Line[]> {
  const lines: Line[] = [];
  function* visit(change: Change): Steps<void> {
    const type = ownChange(change, change === entry);
    if (type) for (const line of linesFor(change, type)) lines.push(line);
    yield;
    for (const child of change.children) if (isChanged(child)) yield* visit(child);
  }
  yield* visit(entry);
  return lines;
}

/** What happened to a block's own line, whatever happened below it. The summary has told of an entry's move. */
function ownChange({ type, before, after, words }: Change, isEntry: boolean): Line['change'] | undefined {
  const reworded = !words.every(isKept);
  if (type === 'added' || type === 'deleted') return reworded ? type : undefined;
  if (type === 'reworded') {
    return reworded || (before && after && numberOf(before) !== numberOf(after)) ? type : undefined;
  }
  return reworded ? 'moved_reworded' : isEntry ? undefined : 'moved';
}

function linesFor(change: Change, type: Line['change']): Line[] {
  const { before, after, elsewhere, doubtful } = change;
  const { kind, num, text } = blockOf(change);
  const head: Line = {
    change: type,
    from: before ? citedName(before) : null,
    to: after ? citedName(after) : null,
    ...((kind === 'caption' || kind === 'row' || kind === 'figure') && { part: kind }),
    ...(elsewhere && (before ? { moved_to: citedName(elsewhere) } : { moved_from: citedName(elsewhere) })),
    ...(doubtful && !elsewhere && { uncertain: true }),
  };
  if (type === 'moved' && num) return [head];
  const pieces = cut(type === 'moved' ? [{ before: text, after: text }] : stretchesOf(change));
  return pieces.map((words, index) => ({ ...head, words, ...(index > 0 && { continued: true }) }));
}

/** 第七条ノ二 becoming 第七条の二 is a change of words and not of place. */
function stretchesOf({ type, before, after, words }: Change): Segment[] {
  const respelt = type === 'reworded' && before && after && before.label !== after.label;
  return respelt ? [{ before: `${before.label}　`, after: `${after.label}　` }, ...words] : words;
}

function cut(segments: readonly Segment[]): Words[][] {
  const pieces: Words[][] = [];
  let room = 0;
  for (const words of segments.flatMap(wordsOf)) {
    const size = STRETCH + Object.values(words).join('').length;
    if (size > room) {
      pieces.push([]);
      room = MAX_LINE;
    }
    pieces.at(-1)?.push(words);
    room -= size;
  }
  return pieces;
}

function wordsOf(segment: Segment): Words[] {
  const { before, after } = segment;
  const short = (text: string): string[] =>
    text.length < MAX_LINE ? [text].filter(Boolean) : (text.match(PIECES) ?? []);
  if (isKept(segment)) return short(before).map((kept) => ({ kept }));
  if (before && after && before.length + after.length < MAX_LINE) return [{ deleted: before, added: after }];
  return [...short(before).map((deleted) => ({ deleted })), ...short(after).map((added) => ({ added }))];
}
