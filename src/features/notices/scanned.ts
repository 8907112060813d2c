// Citations read straight from a statute's text, for laws that the store's graph does not hold.
import { readerOf } from '../../citations/reader.ts';
import { mayCite } from '../../citations/relations/candidates.ts';
import { type Linker, linkerOf } from '../../citations/relations/links.ts';
import { type Home, pointsAt } from '../../citations/relations/reach.ts';
import { overridingSentencesOf, sentencesOf } from '../../citations/relations/sentences.ts';
import { mayStillMatter, yearOfLaw } from '../../citations/relations/term.ts';
import type { Link } from '../../citations/relations/types.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Heading, Statute, Unit } from '../../law/statute.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { CitedPlace, Citing } from './citing-link.ts';

/** The lists are by unit index, and filled as needed. */
interface Scan {
  link?: Linker;
  links: Link[][];
  sentences: string[][];
  overriding: string[][];
}

// Lives as long as the cache of laws keeps the statute.
const scans = new WeakMap<Statute, Scan>();

/**
 * The links of a law that point into `home` and may reach the place. With `liveOn`, only those that may override it
 * on that day, from the 附則 and from its own chapter: the rest of a large law takes longer to search than to fetch.
 */
export function scannedCitings(
  { law, statute }: Pick<OpenedLaw, 'law' | 'statute'>,
  { unit: cited, paragraph }: CitedPlace,
  home: Home,
  own: boolean,
  liveOn?: string,
): Citing[] {
  const scan: Scan = scans.get(statute) ?? { links: [], sentences: [], overriding: [] };
  scans.set(statute, scan);
  const [texts, gather] = liveOn ? [scan.overriding, overridingSentencesOf] : [scan.sentences, sentencesOf];
  const isCandidate = mayCite(cited, own, !!liveOn);
  const chapter = liveOn && chapterOf(cited);
  const citings: Citing[] = [];

  for (const unit of statute.units) {
    const { index, provision } = unit;
    if (chapter && !provision && !unit.headings.includes(chapter)) continue;
    texts[index] ??= gather(statute.node(unit));
    const isCited = own && index === cited.index;
    if (isCited ? !paragraph || texts[index].length === 0 : !isCandidate(unit, texts[index])) continue;
    const amendLawNum = statute.provisions[provision]?.amendLawNum;
    if (liveOn && amendLawNum && !mayStillMatter(texts[index], yearOfLaw(amendLawNum), liveOn)) continue;
    scan.link ??= linkerOf(statute, readerOf(statute));
    scan.links[index] ??= scan.link(unit);
    const open = () => ({ statute, unit, passages: passagesOf(statute.node(unit)) });
    for (const link of scan.links[index]) {
      if ((link.force || !liveOn) && pointsAt(link.target, home, own)) citings.push({ law, own, link, open });
    }
  }
  return citings;
}

/** Undefined when the whole main provision is searched. */
export const chapterOf = ({ provision, headings }: Unit): Heading | undefined =>
  provision ? undefined : headings.find(({ tag }) => tag === 'Chapter');
