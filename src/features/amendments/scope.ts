import { type Args, messages } from '../../../generated/specs/compare_law.ts';
import type { Address } from '../../law/address/address.ts';
import { asCitedIn, placeLabel } from '../../law/address/label.ts';
import { findUnits } from '../../law/address/resolve.ts';
import type { Block } from '../../law/diff/blocks.ts';
import { type Change, isReported } from '../../law/diff/compare.ts';
import { changeOfUnit } from '../../law/diff/follow.ts';
import { compact } from '../../law/fold.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { type DivisionQuery, findDivision, readPath } from '../reading/divisions.ts';
import { locate, locateProvisions } from '../reading/locate.ts';
import { contradiction, readPlaceArguments } from '../reading/place-arguments.ts';

/** Picks the changes that a caller asked about. */
export type ChangeFilter = (law: Change, before: OpenedLaw, after: OpenedLaw) => { changes: Change[]; note?: string };

/** Reads `article` or `path` before any text is fetched. Undefined for the whole law. */
export function readScope(call: Call, { article, suppl, path }: Args): ChangeFilter | undefined {
  if (path !== undefined && (article ?? suppl) !== undefined)
    throw contradiction('path', article === undefined ? 'suppl' : 'article');
  if (article !== undefined) return articleScope(call, readPlaceArguments(call, { article, suppl }));
  if (suppl !== undefined) return supplScope(call, suppl);
  return path === undefined ? undefined : divisionScope(call, readPath(call, path));
}

const articleScope =
  (call: Call, address: Address): ChangeFilter =>
  (law, before, after) => {
    // A number inside a deleted span is compared as that span, where reading it would be an error.
    const find = (opened: OpenedLaw): Unit => {
      const { suppl, front, appendix, article } = address;
      const [unit] = article ? findUnits(opened.statute, address) : [];
      return unit ?? locate(call, opened, { suppl, front, appendix, article }).unit;
    };
    const [old, next] = inEither(find, before, after);
    const found = new Set([old && changeOfUnit(law, 'before', old), next && changeOfUnit(law, 'after', next)]);
    const changes = [...found].filter((change) => change !== undefined);
    const note =
      old && changes.length > 1
        ? messages.twoArticles({ place: asCitedIn(before.statute, placeLabel(old)) })
        : undefined;
    return { changes: changes.filter(isReported), note };
  };

const supplScope =
  (call: Call, suppl: string): ChangeFilter =>
  (law, before, after) => {
    const [olds, news] = inEither((opened) => locateProvisions(call, opened, compact(suppl)), before, after);
    const isOneOf = (indexes: number[] = [], block?: Block): boolean => indexes.includes(block?.provision?.index ?? 0);
    const provisions = law.children.filter((change) => isOneOf(olds, change.before) || isOneOf(news, change.after));
    return { changes: provisions.flatMap(({ children }) => children).filter(isReported) };
  };

const divisionScope =
  (call: Call, query: DivisionQuery): ChangeFilter =>
  (law, before, after) => {
    inEither((opened) => findDivision(call, opened, query), before, after);
    const isInside = (block: Block | undefined): boolean => {
      const headings = block?.parent?.provision?.index === query.provision ? (block.headings ?? []) : [];
      return headings.some((_, level) => query.tests.some((test) => test(headings.slice(0, level + 1))));
    };
    const changes = law.children.flatMap(({ children }) => children).filter(isReported);
    return { changes: changes.filter((change) => isInside(change.before) || isInside(change.after)) };
  };

/** What each revision has. If neither has it, the old one's error says why. */
function inEither<T>(find: (opened: OpenedLaw) => T, ...revisions: OpenedLaw[]): (T | undefined)[] {
  const failures: ToolError[] = [];
  const found = revisions.map((opened) => {
    try {
      return find(opened);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      failures.push(error);
      return undefined;
    }
  });
  if (failures.length === revisions.length) throw failures[0];
  return found;
}
