import { findArticleOrParagraphs, findParagraph } from '../../law/address/find.ts';
import { spanOf } from '../../law/numbering.ts';
import type { DivisionTag, Heading, Statute, Unit } from '../../law/statute.ts';
import { childrenOf } from '../../law/tree.ts';
import { isDivisionLevel, RANK, type Step } from '../grammar/phrase.ts';
import type { Target } from '../types.ts';
import { above, addressOf, descend, downTo, failed, type Resolution, settled } from './resolution.ts';

/** Articles, items and divisions have branch numbers, so they can be counted only in the citing law. */
export function neighbourOf(statute: Statute, here: Target, step: Step): Resolution {
  const { level, relative } = step;
  const unit = here.law.kind === 'self' && here.version !== 'old' ? findArticleOrParagraphs(statute, here) : undefined;
  if (isDivisionLevel(level)) return unit ? nearDivision(statute, unit, here, level, step) : failed('no_antecedent');
  const own = level === 'article' ? here.article : level === 'item' ? here.item : here.paragraph;
  if (!own) return failed('no_antecedent');
  if (relative === 'this') return settled(downTo(here, level));
  if (level === 'paragraph') return nearParagraph(Number(own), here, step);
  if (!unit) return failed('no_antecedent');
  if (level === 'article') return nearArticle(statute, unit, here, step);
  const paragraph = findParagraph(statute.node(unit), here.paragraph ?? 1);
  const nums = paragraph ? childrenOf(paragraph, 'Item').map((item) => item.attr.Num ?? '') : [];
  return among(nums, nums.indexOf(String(own)), here, step);
}

function pick<T>(siblings: readonly T[], own: number, { relative, count }: Step): [first: T, last: T] | undefined {
  const from = relative === 'this' ? own : relative === 'next' ? own + 1 : count === Infinity ? 0 : own - count;
  const to = relative === 'this' ? own : relative === 'next' ? own + count : own - 1;
  const [first, last] = [siblings[from], siblings[to]];
  return own < 0 || first === undefined || last === undefined ? undefined : [first, last];
}

function among(nums: readonly string[], own: number, here: Target, step: Step): Resolution {
  const ends = pick(nums, own, step);
  if (!ends) return failed('no_antecedent');
  const at = (num: string): Target => {
    const target = above(here, step.level);
    descend(target, { level: step.level, num, relative: undefined, count: 1 });
    return target;
  };
  if (step.count === 1) return settled(at(spanOf(ends[0])[step.relative === 'next' ? 0 : 1]));
  const target = at(spanOf(ends[0])[0]);
  target.through = addressOf(at(spanOf(ends[1])[1]));
  return settled(target);
}

function nearParagraph(own: number, here: Target, { relative, count }: Step): Resolution {
  const [first, last] = relative === 'next' ? [own + 1, own + count] : [count === Infinity ? 1 : own - count, own - 1];
  if (first < 1 || last < first || last === Infinity) return failed('no_antecedent');
  const target = above(here, 'paragraph');
  target.paragraph = first;
  if (count > 1) target.through = { ...addressOf(target), paragraph: last };
  return settled(target);
}

function nearArticle(statute: Statute, unit: Unit, here: Target, step: Step): Resolution {
  const reach = Math.min(step.count, statute.units.length) + 3;
  const near = statute.units
    .slice(Math.max(0, unit.index - reach), unit.index + reach + 1)
    .filter(({ kind, provision }) => kind === 'article' && provision === unit.provision);
  const nums = near.map(({ num }) => num);
  const resolution = among(
    nums,
    near.findIndex(({ index }) => index === unit.index),
    here,
    step,
  );
  if (!statute.provisions[unit.provision]?.extract) return resolution;

  // An extract skips articles, so the one printed before may not be the one meant.
  const own = Number.parseInt(unit.num, 10);
  const offset = step.relative === 'next' ? 1 : -step.count;
  const found = Number.parseInt(resolution.target.article ?? '', 10);
  if (step.count === Infinity || Math.abs(found - own) <= step.count) return resolution;
  const target = above(here, 'article');
  target.article = String(own + offset);
  if (step.count > 1) target.through = { article: String(own + (offset > 0 ? step.count : -1)) };
  return own + offset > 0 ? { target, reason: 'not_printed' } : failed('no_antecedent');
}

function nearDivision(statute: Statute, unit: Unit, here: Target, level: DivisionTag, step: Step): Resolution {
  const pathOf = ({ headings }: Unit): Heading[] => headings.filter(({ tag }) => RANK[tag] <= RANK[level]);
  const keyOf = (path: readonly Heading[]): string => path.map(({ tag, num }) => tag + num).join();
  const paths = new Map<string, Heading[]>();
  let seen: readonly Heading[] | undefined;
  for (const other of statute.units) {
    if (other.provision !== unit.provision || other.headings === seen) continue;
    seen = other.headings;
    const path = pathOf(other);
    if (path.at(-1)?.tag === level) paths.set(keyOf(path), path);
  }
  const ends = pick([...paths.values()], [...paths.keys()].indexOf(keyOf(pathOf(unit))), step);
  if (!ends) return failed('no_antecedent');
  const [first, last] = ends.map((path) => path.map(({ tag, num }) => ({ tag, num: spanOf(num)[0] })));
  const target = above(here, 'article');
  target.divisions = first;
  if (step.count > 1) target.through = { divisions: last };
  return settled(target);
}
