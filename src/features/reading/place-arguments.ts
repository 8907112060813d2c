import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { errors, messages } from '../../../generated/specs/get_law.ts';
import { type Place, parsePlace, parseSubitems } from '../../law/address/parse.ts';
import { compact } from '../../law/fold.ts';
import { numArgument, parseNum } from '../../law/numbering.ts';
import { parseAnyNumeral } from '../../law/numerals.ts';
import type { Call } from '../../runtime/call.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { argumentError } from '../../runtime/tool-error.ts';

export interface PlaceArguments {
  article?: string | number;
  paragraph?: number;
  item?: string | number;
  subitem?: string;
  appendix?: string;
  suppl_index?: number;
  suppl?: string;
}

/** A place together with the choice of 附則. */
export type Wanted = Place & Pick<PlaceArguments, 'suppl_index' | 'suppl'>;

/** Reads the arguments that name a place. Needs no text, so a bad number costs no download. */
export function readPlaceArguments(call: Call, args: PlaceArguments): Wanted {
  const { article, paragraph, item, subitem, appendix, suppl_index, suppl } = args;
  const cited = article === undefined ? {} : parsePlace(article);
  if (!cited)
    throw argumentError(
      'article',
      errors.unreadableArticle({ value: String(article) }),
      readingsOf(call, String(article)),
    );
  const itemNum = item === undefined ? undefined : parseNum(item, '号');
  if (item !== undefined && !itemNum) throw argumentError('item', errors.unreadableItem({ value: item }));
  const subitems = subitem === undefined ? undefined : parseSubitems(subitem);
  if (subitem !== undefined && !subitems) throw argumentError('subitem', errors.unreadableSubitem({ value: subitem }));

  if (appendix !== undefined && article !== undefined) throw contradiction('appendix', 'article');
  if (suppl !== undefined && suppl_index !== undefined) throw contradiction('suppl', 'suppl_index');
  return {
    ...cited,
    appendix: appendix ?? cited.appendix,
    paragraph: agreed('paragraph', paragraph, cited.paragraph),
    item: agreed('item', itemNum, cited.item),
    subitems: agreed('subitem', subitems, cited.subitems),
    suppl_index,
    suppl,
  };
}

export const contradiction = (one: string, other: string): Error =>
  argumentError(one, errors.contradiction({ one, other }));

function agreed<T>(name: string, given: T | undefined, cited: T | undefined): T | undefined {
  if (given !== undefined && cited !== undefined && String(given) !== String(cited))
    throw contradiction(name, 'article');
  return given ?? cited;
}

/** What an unreadable article number may have meant: 30-2 is a branch or a paragraph. */
function readingsOf(call: Call, written: string): NextAction[] {
  if (call.args.article === undefined) return [];
  const [, trunk, second] = /^第?([1-9]\d*)条?[-.]([1-9]\d*)$/.exec(compact(written)) ?? [];
  const byDigit = parseNum(written, '条', parseAnyNumeral);
  const readings = trunk ? [`${trunk}の${second}`, `${trunk}条${second}項`] : byDigit ? [numArgument(byDigit)] : [];
  return readings.map((article) => sameCall(call, messages.readAs({ article }), { article }));
}
