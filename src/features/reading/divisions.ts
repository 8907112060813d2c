// Choosing a 編, 章, 節, 款 or 目: by path, by level numbers or by the words of its heading.
import { errors, messages } from '../../../generated/specs/get_law_range.ts';
import { isUnder } from '../../law/address/find.ts';
import { type Division, divisionsOf, pathOf } from '../../law/contents.ts';
import { compact } from '../../law/fold.ts';
import { DIVISION_COUNTERS, parseNum } from '../../law/numbering.ts';
import { DIVISION_TAGS, type DivisionTag, type Heading } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { MAX_OFFERED } from './locate.ts';

export interface DivisionQuery {
  /** The argument that an error blames, and how it reads there. */
  argument: string;
  label: string;
  provision: number;
  /** From strictest to loosest; the first test that any division passes decides. */
  tests: ((headings: readonly Heading[]) => boolean)[];
}

type LevelArguments = { [Level in Lowercase<DivisionTag>]?: string | number };

const argumentOf = (tag: DivisionTag): Lowercase<DivisionTag> => tag.toLowerCase() as Lowercase<DivisionTag>;
const PATH = new RegExp(`^(?:suppl(\\d+)/)?((?:(?:${DIVISION_TAGS.join('|')})\\d[\\d_:]*(?:/|$))+)$`, 'i');

export function readPath(call: Call, path: string): DivisionQuery {
  const [, provision = 0, steps] = PATH.exec(compact(path).split('/').filter(Boolean).join('/')) ?? [];
  if (!steps)
    throw argumentError('path', errors.malformedPath({ path }), [onSameLaw(call, 'get_toc', messages.seePaths())]);
  const tests = [(headings: readonly Heading[]) => pathOf(headings).toLowerCase() === steps.toLowerCase()];
  return { argument: 'path', label: path, provision: Number(provision), tests };
}

/** The deepest level given is the range; a level that is left out does not filter. */
export function readLevels(args: LevelArguments): DivisionQuery | undefined {
  const levels = DIVISION_TAGS.flatMap((tag) => {
    const value = args[argumentOf(tag)];
    if (value === undefined) return [];
    const num = parseNum(value, DIVISION_COUNTERS[tag]);
    if (!num)
      throw argumentError(
        argumentOf(tag),
        errors.unreadableLevel({ value, argument: argumentOf(tag), counter: DIVISION_COUNTERS[tag] }),
      );
    return { tag, num };
  });
  const deepest = levels.at(-1);
  if (!deepest) return undefined;
  const test = (headings: readonly Heading[]): boolean =>
    headings.at(-1)?.tag === deepest.tag && isUnder(headings, levels);
  const label = levels.map(({ tag, num }) => `${argumentOf(tag)}=${num}`).join(' ');
  return { argument: argumentOf(deepest.tag), label, provision: 0, tests: [test] };
}

export function readHeading(words: string): DivisionQuery {
  const wanted = compact(words);
  const own = (headings: readonly Heading[]): string => headings.at(-1)?.title ?? '';
  const tests: DivisionQuery['tests'] = [
    (headings) => [own(headings), own(headings).replace(/^\S+\s/, '')].some((title) => compact(title) === wanted),
    (headings) => compact(own(headings)).includes(wanted),
  ];
  return { argument: 'heading', label: words, provision: 0, tests };
}

export function findDivision(
  call: Call,
  { law, statute }: OpenedLaw,
  { argument, label, provision, tests }: DivisionQuery,
): Division {
  const divisions = divisionsOf(statute, provision);
  const matches =
    tests.map((test) => divisions.filter(({ headings }) => test(headings))).find((found) => found.length > 0) ?? [];
  const [only] = matches;
  if (!only)
    throw new ToolError(errors.rangeNotFound({ title: law.title, range: label }), {
      next_actions: [onSameLaw(call, 'get_toc', messages.seePaths())],
    });

  const paths = new Set(matches.map(({ headings }) => pathOf(headings)));
  // A law that numbers two divisions alike gives them one path, which then stands for both.
  if (paths.size === 1) return { headings: only.headings, units: matches.flatMap(({ units }) => units) };
  const cleared = Object.fromEntries([...DIVISION_TAGS.map(argumentOf), 'heading'].map((name) => [name, undefined]));
  const offers = matches
    .slice(0, MAX_OFFERED)
    .map(({ headings }) =>
      sameCall(call, headings.map(({ title }) => title).join(' '), { ...cleared, path: pathOf(headings) }),
    );
  throw argumentError(
    argument,
    errors.severalRanges({ range: label, count: paths.size, paths: shorten([...paths].join(', '), 4000) }),
    offers,
  );
}
