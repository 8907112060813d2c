// Whom or what a rule covers, in its own words.
import { type RuleText, sentenceOf } from './rule-text.ts';

const MAX_CHARS = 32;
const PHRASE = '((?:[^、。]|(?<=[一-鿿ァ-ー]{2})(?<!場合|当分の間|以後|以降|[条項号])、)+?)';
/** The first that gives a plain noun phrase counts. */
const SUBJECTS = [
  new RegExp(`(?:^|、)${PHRASE}(?:について|に関して|に対して|に)は、?(?:これを)?適用しない`),
  new RegExp(`^${PHRASE}(?:に関する|についての|に対する|に係る)[^、。]*第[^。]*の適用について`),
  new RegExp(`(?:^|、)${PHRASE}(?:について|に関して|に対して)は、`),
  new RegExp(`^${PHRASE}(?<=[者人員社主体合業])[はが]、`),
];
/** Otherwise the comma before the phrase is that of a list, of which the phrase is only the end. */
const ENDS_CLAUSE = /(?:[はもばず]|当分の間|ただし|において)$/;
const DEFINED_ELSEWHERE = /^.*[条項号](?:本文|ただし書)?(?:に規定する|に掲げる|に定める)/;
/** Words that mean nothing away from the sentence, or that name what is worked out or who decides. */
const NOT_PLAIN =
  /第[一-鿿]+[条項号]|[前同次][一-鿿]?[条項号]|次[のに]|当該|^[そこ][のれ]|規定|適用|「|^[者物]$|^もの$|(?:計算|額|^保険者|委員会)$/;

/** Undefined unless a short phrase says it. */
export function subjectOf(rule: RuleText): string | undefined {
  const { whole } = sentenceOf(rule);
  for (const pattern of SUBJECTS) {
    const match = pattern.exec(whole);
    const phrase = match?.[1]?.replace(DEFINED_ELSEWHERE, '');
    if (match?.index && !ENDS_CLAUSE.test(whole.slice(0, match.index))) return undefined;
    if (phrase && phrase.length <= MAX_CHARS && !NOT_PLAIN.test(phrase)) return phrase;
    // A later pattern would give the rule's agent, or only a part of its subject.
    if (phrase && !phrase.endsWith('適用')) return undefined;
  }
  return undefined;
}
