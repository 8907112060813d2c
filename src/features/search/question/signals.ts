// What ranking knows of a candidate. No signal names a law or a field; weights.ts says what each is worth.
import { captionPairsOf, hasBranch, IN_SUPPL, IS_GLOSSARY, IS_RULE, lengthOf } from '../../../law/search/traits.ts';
import type { SearchSnapshot, SnapshotLaw } from '../snapshot.ts';
import type { RowSchemes } from './scheme-match.ts';
import type { RowMatch, TextMatch } from './text-match.ts';

/** What one wording, the question's or the hints', found in the corpus. */
export interface Evidence {
  text: TextMatch;
  /** The best of `text.scores` among the laws that are searched. */
  bestScore: number;
  schemes: Map<number, RowSchemes>;
  schemeWorth: number;
  bestScheme: number;
  /** By group: the share of the best schemes that lead there. */
  schemeGroups: Map<number, number>;
  /** The logarithm of its number of words, against a typical question's. */
  wordiness: number;
}

export interface LawFacts {
  law: SnapshotLaw;
  group: number;
  groupSize: number;
  /** The law at the head of its group. */
  head: SnapshotLaw;
  /** Of that law; undefined without the editorial data. */
  usage: number | undefined;
}

export function lawSignals(facts: LawFacts, asked: Evidence, isNamed: boolean) {
  const { law, head, group, usage = 1 } = facts;
  return {
    groupWords: asked.text.groupShares[group] ?? 0,
    secondSubject: asked.text.secondShares[group] ?? 0,
    groupVocabulary: (asked.text.groupWorth[group] ?? 0) / (asked.text.totalWorth || 1),
    groupSize: Math.log1p(facts.groupSize),
    lawNamed: +isNamed,
    // Widely used laws come before their copies for one trade.
    groupUsage: usage - 1,
    listed: +(usage > 1),
    daily: +(usage > 4),
    groupCitations: head.citationScore,
    // Without the editorial data, citations and size stand in for usage.
    citationsForUsage: facts.usage ? 0 : head.citationScore,
    sizeForUsage: facts.usage ? 0 : Math.log1p(facts.groupSize),
    headOfGroup: +(law === head),
    higherLaw: +law.isHigher,
    bestInLaw: (asked.text.bestByLaw[law.index] ?? 0) / asked.bestScore,
    schemeGroup: Math.sqrt(asked.schemeGroups.get(group) ?? 0),
  };
}

/** So that sharing almost no words is a penalty of bounded size. */
export const logShare = (share: number): number => Math.log(0.05 + share);

export function rowSignals(snapshot: SearchSnapshot, row: number, asked: Evidence, match: RowMatch) {
  const traits = snapshot.traits[row] ?? 0;
  const { first, end, mainRows } = snapshot.lawAt(row);
  const inSuppl = (traits & IN_SUPPL) !== 0;
  const text = (asked.text.scores[row] ?? 0) / asked.bestScore;
  const worth = asked.text.totalWorth || 1;
  const scheme = asked.schemes.get(row);
  return {
    text,
    logText: logShare(text),
    rareText: Math.sqrt(match.text / worth),
    wordsPresent: match.present / worth,
    compoundText: match.phrases / worth,
    caption: Math.sqrt(match.caption / worth),
    captionCovered: Math.min(1, match.captionChars / (captionPairsOf(traits) + 1)),
    heading: Math.sqrt(match.heading / worth),
    defines: Math.log1p((asked.text.defines.get(row) ?? 0) / asked.bestScore),
    glossary: +((traits & IS_GLOSSARY) !== 0),
    length: Math.log1p(lengthOf(traits)),
    appendix: +!(traits & IS_RULE),
    suppl: +inSuppl,
    // The 附則 are printed oldest first, and old ones are mostly spent.
    supplAge: inSuppl ? (end - row) / (end - first - mainRows) : 0,
    // Principles come early in a law, and what was inserted later (第N条の二) is mostly a special case.
    position: inSuppl ? 0 : Math.log1p(snapshot.unitAt(row)),
    inserted: +hasBranch(snapshot.numberKeys[row] ?? 0),
    scheme: (scheme?.score ?? 0) / asked.bestScheme,
    schemeAndText: ((scheme?.score ?? 0) / asked.bestScheme) * logShare(text),
    inScheme: +Boolean(scheme?.score),
    schemeWords: (scheme?.score ?? 0) / asked.schemeWorth,
    schemeName: (scheme?.name ?? 0) / asked.bestScheme,
    schemeSibling: (scheme?.sibling ?? 0) / asked.bestScheme,
    /** Filled in once the leaders are known. */
    citedByHits: 0,
    citesHits: 0,
  };
}

export interface HintedLaws {
  /** Indexes of laws, and of their groups, in the caller's order. */
  laws: number[];
  groups: number[];
}

export const hintedLawSignals = ({ law, group }: LawFacts, guessed: Evidence, hinted: HintedLaws) => ({
  lawHinted: +hinted.laws.includes(law.index),
  groupHinted: +hinted.groups.includes(group),
  firstHinted: +(hinted.groups[0] === group),
  termsGroup: guessed.text.groupShares[group] ?? 0,
});

export function hintedRowSignals(row: number, guessed: Evidence, match: RowMatch) {
  const text = (guessed.text.scores[row] ?? 0) / guessed.bestScore;
  const worth = guessed.text.totalWorth || 1;
  const scheme = guessed.schemes.get(row);
  return {
    terms: text,
    logTerms: logShare(text),
    termsPresent: match.present / worth,
    wholeTerms: match.phrases / worth,
    termsCaption: Math.sqrt(match.caption / worth),
    termsDefined: Math.log1p((guessed.text.defines.get(row) ?? 0) / guessed.bestScore),
    termsScheme: (scheme?.score ?? 0) / guessed.schemeWorth,
    /** The points that the question alone gave it. */
    asked: 0,
  };
}

type PlainSignals = ReturnType<typeof lawSignals> & ReturnType<typeof rowSignals>;

/** A long statement of facts turns on definitions and on all its words; a short question on a name or a caption. */
export const wordySignals = (signals: PlainSignals, { wordiness }: Evidence) => ({
  wordyWordsPresent: wordiness * signals.wordsPresent,
  wordyScheme: wordiness * signals.scheme,
  wordyDefines: wordiness * signals.defines,
  wordyGlossary: wordiness * signals.glossary,
  wordyLength: wordiness * signals.length,
  wordyHead: wordiness * signals.headOfGroup,
  wordyGroupWords: wordiness * signals.groupWords,
  wordySchemeGroup: wordiness * signals.schemeGroup,
});

export type AskedSignals = PlainSignals & ReturnType<typeof wordySignals>;
export type HintedSignals = ReturnType<typeof hintedLawSignals> & ReturnType<typeof hintedRowSignals>;

export function weigh<Name extends string>(
  signals: Record<Name, number>,
  weights: Record<NoInfer<Name>, number>,
): number {
  let sum = 0;
  for (const name in signals) sum += signals[name] * weights[name];
  return sum;
}
