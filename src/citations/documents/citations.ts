import type { Steps } from '../../law/steps.ts';
import type { Phrase } from '../grammar/phrase.ts';
import { scanPhrasesInSteps } from '../grammar/scan.ts';
import type { KnownNames } from '../types.ts';
import { dropAmount } from './address.ts';
import { wordsAround } from './beside.ts';
import { CitationReader } from './citation-reader.ts';
import { type Scope, scopeCursor, scopesOf } from './layout.ts';
import type { Alias } from './legend.ts';
import { DocumentNames, type Referent } from './names.ts';
import { otherSources } from './other-sources.ts';
import { looksLikeHeading, OwnArticles, trunkOf } from './own-articles.ts';
import { type PlainText, plainText } from './plain.ts';
import type { DocumentCitation, LawMentioned } from './types.ts';

export interface ReadDocument {
  /** Of provisions, in order. */
  citations: DocumentCitation[];
  /** Laws that are named with no provision, unless the document speaks of their former texts. */
  mentions: LawMentioned[];
  plain: PlainText;
}

/** Reads free text. Time is linear in its length. */
export function* readDocument(
  document: string,
  titles: KnownNames,
  aliases: readonly Alias[] = [],
): Steps<ReadDocument> {
  const plain = yield* plainText(document, titles);
  const { text, origin } = plain;
  const names = new DocumentNames(text, titles, aliases);
  const phrases = yield* scanPhrasesInSteps(text, { known: names.known, lenient: true, possibleNames: true });
  const referents = new Map<Phrase, Referent>();
  for (const phrase of phrases) {
    yield;
    dropAmount(text, phrase);
    if (phrase.law) referents.set(phrase, names.read(phrase, phrase.law));
  }
  const scopes = scopesOf(text, referents);
  const headings = ownHeadings(text, phrases, scopes);
  const reader = new CitationReader(text, names, referents, new OwnArticles(text, [...headings]));

  const citations = otherSources(text);
  const taken = new Set(
    citations.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at + 1)),
  );
  const scopesAt = scopeCursor(scopes);
  for (const phrase of phrases) {
    yield;
    if (headings.has(phrase)) reader.forget();
    else if (!taken.has(phrase.end)) citations.push(...reader.read(phrase, scopesAt(phrase.start)));
  }
  citations.sort((a, b) => a.start - b.start);
  let passage = 0;
  for (const [at, citation] of citations.entries()) {
    yield;
    if (text.slice(citations[at - 1]?.end ?? 0, citation.start).includes('\n')) passage++;
    citation.passage = passage;
    if (typeof citation.law === 'object') citation.around = wordsAround(text, citations, at);
  }

  const mentions = [...referents].flatMap(([{ steps, suppl, start, end, law: mention }, law]) =>
    steps.length === 0 && !suppl && typeof law === 'object' && mention?.name && names.isMention(mention, law)
      ? { start, end, law }
      : [],
  );
  const located = <Span extends { start: number; end: number }>(span: Span): Span => ({
    ...span,
    start: origin(span.start),
    end: origin(span.end - 1) + 1,
  });
  return { citations: citations.map(located), mentions: mentions.map(located), plain };
}

/** Under a law's name, a line that opens with an article is that law's, unless it goes on with the document's numbers. */
function ownHeadings(text: string, phrases: readonly Phrase[], scopes: readonly Scope[]): Set<Phrase> {
  const scopesAt = scopeCursor(scopes);
  const candidates = phrases.filter((phrase) => looksLikeHeading(text, phrase));
  const articles = candidates.filter(({ steps }) => steps[0]?.level === 'article');
  const ofLaws = new Set<Phrase>();
  let last: number | undefined;
  for (const [at, phrase] of articles.entries()) {
    const kinds = scopesAt(phrase.start).map(({ kind }) => kind);
    const trunk = trunkOf(phrase);
    const second = articles[at + 1];
    const isNext = last ? trunk === last + 1 || trunk === last : trunk === 1 && !!second && trunkOf(second) === 2;
    if (kinds.includes('row') || (kinds.includes('list') && !isNext)) ofLaws.add(phrase);
    else last = trunk;
  }
  return new Set(candidates.filter((phrase) => !ofLaws.has(phrase)));
}
