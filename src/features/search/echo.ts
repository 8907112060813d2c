// How a reply repeats what was asked.
import type { Expansion } from '../../../generated/specs/search_fulltext.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { Plan } from './plan.ts';

export const ECHOED_CHARS = 500;

export const echoed = (keyword: string): string => shorten(keyword, ECHOED_CHARS);

export function expansionOf({ expansions }: Plan): Expansion | undefined {
  if (expansions.length === 0) return undefined;
  return {
    from: expansions.map(({ from }) => from).join(' '),
    to: expansions.map(({ to }) => to.join(' OR ')).join(' '),
  };
}
