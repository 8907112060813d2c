// The paragraphs of orders that cite a provision, and what each says of it.
import { scanDelegations } from '../../citations/delegations.ts';
import { parseSubitems } from '../../citations/parse-address.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import type { Delegation, Target } from '../../citations/types.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Citing } from '../../source/links.ts';

export interface OrderPassage {
  law: Citing['law'];
  statute: Statute;
  unit: Unit;
  passage: Passage;
  /** Where the citation of the delegating provision starts in the passage. */
  start: number;
}

/** A delegation as an order repeats it, with the words around it. */
export type Echo = Pick<Delegation, 'instrument' | 'issuers'> & { before: string; after: string };

export interface Candidate extends OrderPassage {
  end: number;
  target: Target;
  /** The sentence of the cited paragraph, where the citation names one: 本文, ただし書 or 後段. */
  part: string | undefined;
  /** It is about the cited provision, which it does not just mention. */
  isTopic: boolean;
  /** The citation is one of the paragraph's items. */
  isListed?: boolean;
  echo: Echo | undefined;
}

// 第九条において準用する法第五条の政令で定める… implements article 9, and so does 第九条の政令で定める法第五条の届出.
const APPLIED_ELSEWHERE = /(?:準用する|読み替えて適用(?:する|される)|読み替えられた|令で定める)$/;
const LISTS_PROVISIONS = /^次(?:の各号)?に掲げる規定[^。、]{0,20}?(?:に規定する|の)/;

export function candidatesIn(citings: readonly Citing[]): Candidate[] {
  return citings.flatMap(({ law, own, link, open }): Candidate[] => {
    if (own || law.num.includes('法律') || link.relation === 'penalty') return [];
    const { statute, unit, passages } = open();
    const { start, end } = link;
    const passage = passages[link.passage];
    if (!passage) return [];
    const cited = { law, statute, unit, passage, start, end, target: link.target };
    if (unit.kind === 'enactment') return [{ ...cited, part: undefined, isTopic: false, echo: undefined }];
    if (passage.role !== 'body' || APPLIED_ELSEWHERE.test(passage.text.slice(Math.max(0, start - 12), start)))
      return [];
    const split = splitBrackets(passage.text);
    const point = split.pointAt(end);
    if (point?.level !== split.main) return [];
    // The graph keeps no sub-items and no sentences.
    const raw = passage.text.slice(start, end);
    const written = link.target.item && /号(?:の[一二三四五六七八九十]+)*([ァ-ヺ][^号]*)$/.exec(raw)?.[1];
    const target = { ...link.target, subitems: written && !link.target.through ? parseSubitems(written) : undefined };
    const part = /(?:ただし書|本文|後段)$/.exec(raw)?.[0];

    // 次に掲げる規定に規定する法務省令で定める方法は、…, with one citation an item.
    const lead = passages.find(({ paragraph, role }) => role === 'body' && paragraph === passage.paragraph);
    if (passage.item && lead && LISTS_PROVISIONS.test(lead.text)) {
      const echo = echoIn(lead.text.replace(LISTS_PROVISIONS, ''));
      return [{ ...cited, passage: lead, start: 0, end: 0, target, part, isTopic: true, isListed: true, echo }];
    }

    const rest = split.main.text.slice(point.at);
    const isFirstTopic = !passage.item && !/は、[^。]*$/.test(split.main.text.slice(0, point.at));
    const isTopic =
      link.relation === 'implementation' || (!passage.item && /^(?:[前後]段|本文|ただし書)?の規定により/.test(rest));
    const isBorrowedFor = !passage.item && /^[^、。]*について準用する/.test(rest);
    // Further on in a sentence, 法第五条の政令で定める額 only uses what another paragraph has laid down.
    const echo = isFirstTopic || isBorrowedFor || link.relation === 'implementation' ? echoIn(rest) : undefined;
    return [{ ...cited, target, part, isTopic, echo }];
  });
}

function echoIn(text: string): Echo | undefined {
  const topic = text.split(/は、|。/)[0] ?? '';
  const words = scanDelegations(topic)[0];
  // …で定めるところに従って保存できなかったとき only speaks of what is laid down elsewhere.
  if (!words || /^ところに従/.test(topic.slice(words.end))) return undefined;
  return { ...words, before: topic.slice(0, words.start), after: topic.slice(words.end) };
}
