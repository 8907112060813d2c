import { errors as placeErrors } from '../../../generated/specs/get_law.ts';
import { type Args, errors, messages, type Range } from '../../../generated/specs/get_law_range.ts';
import { placeLabel } from '../../law/address/label.ts';
import { isArticle, pathOf } from '../../law/contents.ts';
import { compact } from '../../law/fold.ts';
import { numLabel, parseNumOrSpan, spanHolds } from '../../law/numbering.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { type DivisionQuery, findDivision, readHeading, readLevels, readPath } from './divisions.ts';
import { locateProvisions, severalSuppl, supplLabel } from './locate.ts';
import { contradiction } from './place-arguments.ts';

/** The arguments that choose a range, read but not yet looked up. */
export interface RangeQuery extends Pick<Args, 'suppl_index' | 'suppl' | 'whole'> {
  division: DivisionQuery | undefined;
  from: string | undefined;
  to: string | undefined;
}

export interface Selection extends Pick<Range, 'path' | 'suppl_index' | 'titles' | 'tag'> {
  /** Up to `to_article`, and including those before `from_article`. */
  units: Unit[];
  /** Where `from_article` is in `units`. */
  start: number;
  /** How many of each unit's headings `titles` already shows. */
  level: number;
}

export function readRangeArguments(call: Call, args: Args): RangeQuery {
  const { path, heading, suppl_index, suppl, whole } = args;
  const levels = readLevels(args);
  const given = Object.entries({
    [messages.levelNumbers()]: levels,
    path,
    heading,
    suppl_index,
    suppl,
    whole: whole || undefined,
  }).flatMap(([name, value]) => (value === undefined ? [] : name));
  if (given.length > 1) throw argumentError(given[1] as string, errors.severalSelectors({ given: given.join('・') }));
  if (given.length === 0 && args.from_article === undefined && args.to_article === undefined) {
    throw argumentError('path', errors.noSelector(), [
      onSameLaw(call, 'get_toc', messages.seePaths()),
      sameCall(call, messages.readWhole(), { whole: true }),
    ]);
  }
  const division = path === undefined ? (heading === undefined ? levels : readHeading(heading)) : readPath(call, path);
  return {
    division,
    suppl_index,
    suppl,
    whole,
    from: readArticle(args, 'from_article'),
    to: readArticle(args, 'to_article'),
  };
}

function readArticle(args: Args, name: 'from_article' | 'to_article'): string | undefined {
  const value = args[name];
  const num = value === undefined ? undefined : parseNumOrSpan(value, '条');
  if (value !== undefined && !num) throw argumentError(name, placeErrors.unreadableArticle({ value }));
  return num;
}

export function selectRange(call: Call, law: OpenedLaw, query: RangeQuery): Selection {
  const range = chooseRange(call, law, query);
  const start = query.from ? indexOfArticle(range.units, query.from) : 0;
  const end = query.to ? indexOfArticle(range.units, query.to) : range.units.length - 1;
  if (end < start && query.to) throw contradiction('to_article', 'from_article');
  return { ...range, units: range.units.slice(0, end + 1), start };
}

function chooseRange(call: Call, law: OpenedLaw, query: RangeQuery): Omit<Selection, 'start'> {
  const { statute } = law;
  if (query.whole) return { tag: 'Law', titles: [], units: [...statute.units], level: 0 };
  const named = query.suppl_index ?? (query.suppl && compact(query.suppl));
  const provisions = locateProvisions(call, law, named);
  if (provisions.length > 1) throw severalSuppl(call, law, named, provisions);
  const provision = query.division?.provision ?? provisions[0] ?? 0;
  const division = query.division && findDivision(call, law, query.division);
  const suppl = provision ? { suppl_index: provision, titles: [supplLabel(law, provision)] } : undefined;
  if (division) {
    const { headings, units } = division;
    const titles = [...(suppl?.titles ?? []), ...headings.map(({ title }) => title)];
    return {
      ...(suppl ?? { path: pathOf(headings) }),
      titles,
      tag: headings.at(-1)?.tag ?? 'MainProvision',
      units,
      level: headings.length,
    };
  }
  const units = statute.units.filter((unit) => unit.provision === provision);
  if (suppl) return { ...suppl, tag: 'SupplProvision', units, level: 0 };
  return {
    tag: 'MainProvision',
    titles: [],
    units: units.filter((unit) => isArticle(unit) || unit.kind === 'heading'),
    level: 0,
  };
}

/** In a whole law, an article number means the main provision's. */
export function findInRange(units: readonly Unit[], num: string): number {
  const provision = units[0]?.provision;
  const exact = units.findIndex((unit) => unit.provision === provision && unit.num === num);
  return exact >= 0 ? exact : units.findIndex((unit) => unit.provision === provision && spanHolds(unit.num, num));
}

function indexOfArticle(units: readonly Unit[], num: string): number {
  const index = findInRange(units, num);
  if (index >= 0) return index;
  const first = units.find(isArticle);
  throw new ToolError(
    errors.outsideRange({ article: numLabel(num, '条'), first: first ? placeLabel(first) : messages.noArticle() }),
  );
}
