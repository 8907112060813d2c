// A term that a document says is defined at the place that it cites.
import { memoize } from '../../cache.ts';
import type { Place } from '../../law/address/address.ts';
import type { Statute } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { definitionsIn } from '../definitions.ts';
import type { Definition } from '../types.ts';
import { passagesAt } from './fit.ts';
import type { Around } from './types.ts';

export interface TermMisfit {
  term: string;
  definition: Definition;
  /** The document defines its term by the place, and the place does not so much as use it. */
  isSure: boolean;
}

const WORD = '[一-鿿々ァ-ヺー・]';
const SAYS =
  '^(?:[（(][^（）()]{1,40}[）)])?(?:[にで](?:おいて)?(?:規定|定義)(?:する|され(?:る|た|ている))|[にで]定め(?:る|られた|られる)|にいう|所定の|の定義による|の)';
const DEFINES = new RegExp(`${SAYS}「?([^「」、。（）()]{1,30}?)」?(?:のこと)?を(?:い[ういっ]|言[うい]|指[すし]|意味)`);
const USES = new RegExp(`${SAYS}(?<!^の)(?:「([^「」]{2,30})」|(${WORD}{2,30})(?!${WORD}|の))`);
const SUBJECT = new RegExp(
  `(?:「([^「」]{2,30})」|(${WORD}{2,30}))(?:(?:の(?:意義|定義|意味))?と?は[、，]? ?|[（(]|[ 　\\t|：:]+)$`,
);
const MEANING_OF = /(?:の(?:意義|定義|意味)と?|と)は[、，]? ?$/;
const PRONOUN = /^(?:もの|者|ところ|意味|定義|それ)$/;

export function termMisfit(statute: Statute, place: Place, { before, after }: Around): TermMisfit | undefined {
  const meant = DEFINES.exec(after)?.[1];
  const [, quoted, subject = quoted] = SUBJECT.exec(before) ?? [];
  const [, usedInQuotes, used = usedInQuotes] = USES.exec(after) ?? [];
  const isByPlace =
    PRONOUN.test(meant ?? '') ||
    /^(?:の定義による|[にの]定め(?:るところ)?(?:による|のとおり|に従う)|に(?:規定|定義)するところによる|[）)])/.test(
      after,
    );
  // 大会社（…に定める会社をいう。） names the kind to which the term belongs.
  const isByKind = !!meant && !!subject?.endsWith(meant) && definitionsOf(statute)(subject).length > 0;
  const term = isByPlace || isByKind ? subject : (meant ?? used);
  if (!term || PRONOUN.test(term)) return undefined;

  const isDefining = meant !== undefined || after.startsWith('の定義') || (isByPlace && MEANING_OF.test(before));
  const isUsedThere = passagesAt(statute, place).some(({ text }) => text.includes(term));
  if (isUsedThere && !(isDefining && subject === term) && !/^[にで](?:おいて)?定義/.test(after)) return undefined;
  const definitions = definitionsOf(statute)(term);
  const isThere = ({ unit, paragraph, item }: Definition): boolean =>
    unit.index === place.unit.index &&
    (!place.paragraph || paragraph === place.paragraph) &&
    (!place.item || !item || item === place.item);
  if (definitions.some(isThere)) return undefined;
  const inArticle = definitions.find(({ unit }) => unit.index === place.unit.index);
  const definition = inArticle ?? definitions.find(({ style }) => style !== 'bracket') ?? definitions[0];
  if (!definition) return undefined;
  if (isUsedThere) return definition.style === 'bracket' ? undefined : { term, definition, isSure: false };
  const isOfArticle = textOf(statute.node(place.unit)).includes(term);
  if (!isDefining && !inArticle && (isOfArticle || definition.style === 'bracket')) return undefined;
  return { term, definition, isSure: isDefining && (isByPlace || term === meant || !isByKind) };
}

const definitionsOf = memoize((statute: Statute) => {
  const known = new Map<string, Definition[]>();
  const texts = statute.units
    .filter(({ provision }) => !provision)
    .map((unit) => ({ unit, text: textOf(statute.node(unit)) }));
  const inUnit = memoize((unit: Statute['units'][number]) => definitionsIn(statute, unit));
  return (term: string): Definition[] => {
    const found =
      known.get(term) ??
      texts.flatMap(({ unit, text }) => (text.includes(term) ? inUnit(unit).filter((one) => one.term === term) : []));
    known.set(term, found);
    return found;
  };
});
