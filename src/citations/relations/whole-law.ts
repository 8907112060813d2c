// Rules that speak of a law as a whole: its own exclusions, and Acts that declare themselves special to it.
import { firstOfEach } from '../../collections.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute } from '../../law/statute.ts';
import { matchesAt } from '../grammar/characters.ts';
import type { Citation, LawPointer } from '../types.ts';
import { splitBrackets } from './brackets.ts';
import type { CitationReader } from './links.ts';
import { nameOf } from './reach.ts';
import { rangeOf } from './topics.ts';
import type { Link } from './types.ts';

export const THIS_LAW = /この法律(?:の規定)?(?:（[^。]{1,200}を除く。）)?は、?[^。]*適用しない/;
const EXCLUDES = /(?:^|、)この法律(?:の規定)?は、?(?:(?!規定は)[^。])*適用しない。/;
const BUT_FOR = /の規定を除き、この法律/;
const DECLARES =
  /の特例(?:等|措置)?(?:を|について|に関し)|のほか、[^。]*の規定による。|によるほか、[^。]*の規定による。/;
const AS_GENERAL_LAW = /(?:（[^（）]*）)?(?:等?の特例|[及並]び[^。、]{1,50}の特例|の規定による。)/y;
/** In a longer Act, each article cites what it changes. */
const MAX_SPECIAL_ARTICLES = 40;

/** For この法律は、…については、適用しない: every article, less those that the sentence spares. */
export function wholeLawExclusion(
  statute: Statute,
  { text }: Passage,
  citations: readonly Citation[],
): Pick<Link, 'target' | 'start' | 'end'> | undefined {
  const start = THIS_LAW.exec(text)?.index;
  if (start === undefined || !EXCLUDES.test(splitBrackets(text).main.text)) return undefined;
  const articles = statute.units.filter(({ num, provision }) => num && !provision);
  if (articles.length === 0) return undefined;
  const end = start + 'この法律'.length;
  const spared = citations.filter((citation) =>
    citation.end <= start ? BUT_FOR.test(text) : citation.excluded && citation.start < text.indexOf('は、', end),
  );
  const except = spared.flatMap(({ target }) => (target?.law.kind === 'self' ? [target] : []));
  return { target: { ...rangeOf(articles), except: except.length > 0 ? except : undefined }, start, end };
}

/** The laws to which an Act says that it makes exceptions (民法の特例を定める), or that it only supplements. */
export function generalLawsOf(statute: Statute, reader: CitationReader): LawPointer[] {
  const articles = statute.units.filter(({ num, provision }) => num && !provision);
  if (!statute.lawNum.includes('法律') || articles.length > MAX_SPECIAL_ARTICLES) return [];
  const declaring = articles.filter(({ num, caption }) => num === '1' || caption.includes('適用'));
  const laws = declaring.flatMap((unit) => {
    const passages = passagesOf(statute.node(unit));
    if (!passages.some(({ text }) => DECLARES.test(text))) return [];
    return reader.citations(unit, passages).flatMap(({ target, passage, end }) => {
      const isWhole = target?.law.kind === 'other' && !target.article && !target.divisions;
      return isWhole && matchesAt(AS_GENERAL_LAW, passages[passage]?.text ?? '', end) ? [target.law] : [];
    });
  });
  return firstOfEach(laws, nameOf);
}
