import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { errors, messages } from '../../../generated/specs/get_law.ts';
import { parseAddress, parseSubitems } from '../../citations/parse-address.ts';
import type { Address } from '../../law/address/address.ts';
import type { AddressArguments } from '../../law/address/arguments.ts';
import { subitemKey } from '../../law/address/find.ts';
import { compact } from '../../law/fold.ts';
import { numArgument, parseNum } from '../../law/numbering.ts';
import { parseAnyNumeral } from '../../law/numerals.ts';
import type { Call } from '../../runtime/call.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { argumentError } from '../../runtime/tool-error.ts';

/** Reads the arguments that name a place. Needs no text, so a bad number costs no download. */
export function readPlaceArguments(call: Call, args: AddressArguments): Address {
  const { article, paragraph, item, subitem, appendix, suppl_index, suppl } = args;
  const cited = article === undefined ? readAppendix(appendix) : parseAddress(article);
  if (!cited) {
    const value = String(article);
    throw argumentError('article', errors.unreadableArticle({ value }), possibleMeanings(call, value));
  }
  const itemNum = item === undefined ? undefined : parseNum(item, '号');
  if (item !== undefined && !itemNum) throw argumentError('item', errors.unreadableItem({ value: item }));
  const subitems = subitem === undefined ? undefined : parseSubitems(subitem);
  if (subitem !== undefined && !subitems) throw argumentError('subitem', errors.unreadableSubitem({ value: subitem }));

  if (appendix !== undefined && article !== undefined) throw contradiction('appendix', 'article');
  if (suppl !== undefined && suppl_index !== undefined) throw contradiction('suppl', 'suppl_index');
  function agreed<T extends string | number | readonly string[]>(name: string, given?: T, written?: T): T | undefined {
    if (given && written && subitemKey(String(given)) !== subitemKey(String(written)))
      throw contradiction(name, article === undefined ? 'appendix' : 'article');
    return given ?? written;
  }
  return {
    ...cited,
    suppl: suppl_index ?? (suppl === undefined ? cited.suppl : compact(suppl)),
    paragraph: agreed('paragraph', paragraph, cited.paragraph),
    item: agreed('item', itemNum, cited.item),
    subitems: agreed('subitem', subitems, cited.subitems),
  };
}

export const contradiction = (one: string, other: string): Error =>
  argumentError(one, errors.contradiction({ one, other }));

/** A name that goes on to a row is read as a citation. Any other is looked up as it is printed. */
function readAppendix(appendix: string | undefined): Address {
  const cited = appendix === undefined ? undefined : parseAddress(appendix);
  return cited?.appendix && (cited.item || cited.subitems) ? cited : { appendix };
}

/** What an unreadable article number may have meant: 30-2 is a branch or a paragraph. */
function possibleMeanings(call: Call, written: string): NextAction[] {
  if (call.args.article === undefined) return [];
  const [, base, second] = /^第?([1-9]\d*)条?[-.]([1-9]\d*)$/.exec(compact(written)) ?? [];
  const byDigit = parseNum(written, '条', parseAnyNumeral);
  const meanings = base ? [`${base}の${second}`, `${base}条${second}項`] : byDigit ? [numArgument(byDigit)] : [];
  return meanings.map((article) => sameCall(call, messages.readAs({ article }), { article }));
}
