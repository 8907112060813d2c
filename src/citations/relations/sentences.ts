// The sentences of a unit, gathered for a quick search.
import { type LawNode, textOf } from '../../law/tree.ts';

/** Every way of overriding a provision has one of these words. */
const OVERRIDING =
  /か[かゝ][わは]らず|ニ拘|従前の例による|中、?「|字句|読替え|適用(?:(?:について|に関して|において|に当た.て|する場合.{3,5})は|し、|せず|セ[ズス]|ス|(?:しない|されない|する|がある)(?:[。、]|$|もの|ことができ))/;
const INTRODUCES = /字句|読替え|(?:掲げる|定める)[^、。]{0,13}規定/;
const LOOKS_BACK = /同[条項号]/;
/** Shorter strings are numbers and titles. */
const SHORTEST = 3;

export const sentencesOf = (unitNode: LawNode): string[] => textsUnder(unitNode, []);

/** Only the sentences in which a provision that is overridden can be named. */
export function overridingSentencesOf(unitNode: LawNode): string[] {
  const texts: string[] = [];
  for (const paragraph of unitNode.children) {
    if (typeof paragraph !== 'string') addOverriding(textsUnder(paragraph, []), texts);
  }
  return texts;
}

function addOverriding(sentences: readonly string[], texts: string[]): void {
  let taken = 0;
  for (let at = 0; at < sentences.length; at++) {
    const sentence = sentences[at] ?? '';
    if (!OVERRIDING.test(sentence)) continue;
    const from = at > taken && LOOKS_BACK.test(sentence) ? taken : at;
    if (INTRODUCES.test(sentence)) at = sentences.length;
    taken = at + 1;
    for (const text of sentences.slice(from, taken)) texts.push(text);
  }
}

function textsUnder({ children }: LawNode, texts: string[]): string[] {
  for (let at = 0; at < children.length; at++) {
    const child = children[at] ?? '';
    if (typeof child === 'string') {
      if (child.length >= SHORTEST || child.endsWith('条')) texts.push(child);
    } else if (child.tag === 'Sentence' && child.children.length > 1) texts.push(textOf(child));
    else textsUnder(child, texts);
  }
  return texts;
}
