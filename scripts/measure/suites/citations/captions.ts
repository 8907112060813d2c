// Tax laws print the cited article's caption after a citation, which the resolver never reads.
import { readerOf } from '../../../../src/citations/reader.ts';
import type { Citation, Target } from '../../../../src/citations/types.ts';
import { findArticle } from '../../../../src/law/address/find.ts';
import { passagesOf } from '../../../../src/law/passages.ts';
import type { Statute, Unit } from '../../../../src/law/statute.ts';
import { type Book, isTaxLaw, type Law } from './book.ts';

export interface CaptionCase {
  law: Law;
  context: string;
  printed: string;
  target: Target;
  /** The caption of the article that the citation was resolved to, and the title of the division above it. */
  actual: string[];
  /** Some article that it might have been taken for bears the printed caption. */
  testable: boolean;
}

const CAPTION = /（[^（）。「」]{2,80}）/y;

/**
 * Brackets after a citation also hold free descriptions. They are `testable` when they are, word for word, the
 * caption of an article of the citing law, of the law resolved to, or of an article of that number in any law read.
 */
export async function captionCases(book: Book): Promise<CaptionCase[]> {
  const byLaw = new Map<string, CaptionCase[]>();
  for await (const { law, statute } of book.statutes(isTaxLaw)) {
    const reader = readerOf(statute, book.known);
    for (const unit of statute.units.filter(({ provision, kind }) => !provision && kind === 'article')) {
      const passages = passagesOf(statute.node(unit));
      const { citations } = reader.read(unit, passages);
      for (const citation of citations) {
        const text = passages[citation.passage]?.text ?? '';
        CAPTION.lastIndex = citation.end;
        const printed = CAPTION.exec(text)?.[0];
        const { target } = citation;
        if (!printed || !target || !isComparable(citation, target, citations)) continue;
        const cited = target.law.kind === 'self' ? law : book.find(target.law)[0];
        if (!cited) continue;
        const context = text.slice(Math.max(0, citation.start - 80), citation.end);
        if (!byLaw.has(cited.revisionId)) byLaw.set(cited.revisionId, []);
        byLaw
          .get(cited.revisionId)
          ?.push(structuredClone({ law, context, printed, target, actual: [], testable: false }));
      }
    }
  }
  const cases = [...byLaw.values()].flat();
  const numbered = new Set<string>();
  for await (const { law, statute } of book.statutes((one) => byLaw.has(one.revisionId) || isTaxLaw(one))) {
    const captions = new Set(statute.units.map(({ caption }) => caption));
    for (const { num, caption, provision } of statute.units)
      if (!provision) numbered.add(structuredClone(num + caption));
    for (const one of cases) if (one.law === law) one.testable ||= captions.has(one.printed);
    for (const one of byLaw.get(law.revisionId) ?? []) {
      one.actual = structuredClone(captionsOf(statute, findArticle(statute, 0, one.target.article ?? '')));
      one.testable ||= captions.has(one.printed);
    }
  }
  for (const one of cases) one.testable ||= numbered.has(one.target.article + one.printed);
  return cases;
}

/** Drafters shorten a caption, so either may be part of the other: 定義 for 定義等, 決定 for 更正及び決定. */
export function agrees({ printed, actual }: CaptionCase): boolean {
  const words = (caption: string): string => caption.replace(/[（）等]/g, '');
  return actual.map(words).some((own) => own && (own.includes(words(printed)) || words(printed).includes(own)));
}

/** After a range, or a list of several articles with one caption between them, it may describe any or all of them. */
function isComparable({ joinedTo, passage, start }: Citation, target: Target, all: readonly Citation[]): boolean {
  if (!target.article || target.suppl || target.version === 'old' || target.divisions) return false;
  if (target.through && target.through.article !== target.article) return false;
  const previous = all[joinedTo ?? -1];
  const hasOwnCaption = !previous || previous.passage !== passage || start - previous.end > 4;
  return hasOwnCaption || previous.target?.article === target.article;
}

/** An article without a caption shares the one before it in its division, or goes by the division's title. */
function captionsOf(statute: Statute, unit: Unit | undefined): string[] {
  if (!unit || unit.caption) return unit ? [unit.caption] : [];
  const shared = statute.units
    .slice(0, unit.index)
    .findLast(({ caption, headings }) => caption && headings === unit.headings);
  return [shared?.caption ?? '', ...unit.headings.slice(-2).map(({ title }) => title.replace(/^\S+　/, ''))];
}
