// Whether an offence that names a duty can be committed by breaking one part of that duty.
import type { Duty } from './duties.ts';

/** The offence is any breach of what it cites. */
const ANY_BREACH = /規定(?:に違反(?:した(?:者|とき|場合)|する行為)|の違反となる)/;
const ATTACHES = /添[え付附]/;
const OMITTED =
  /([一-鿿]{2,}(?:(?:若しくは|又は|、)[一-鿿]{2,})*)(?:を|が)?(?:することを)?(?:せず|しな[いかく]|怠|されていない)|([一-鿿][一-鿿えけ]*?)(?:[かわら]?ず|[かわら]?な[いか])/g;
/** Words for the same act. */
const ALIKE = [/提出|届出|届け出|報告|申告/, /作成|記録|記載|保存|備え/];

/** What a paragraph has someone do, in any of its clauses: 記録 and 保存 in 記録し、これを保存しなければならない. */
export const verbsOf = ({ clauses, actions }: Duty): string[] => [
  ...actions,
  ...((clauses[0]?.plain ?? '').match(
    /[一-鿿]{2}(?=し、)|届け出(?=なければ)|備え(?=置かなければ|なければ)|[一-鿿]+[ぁ-ん]{1,2}(?=てはならない)/g,
  ) ?? []),
];

export const hasVerb = (text: string, verb: string): boolean =>
  text.includes(verb) || ALIKE.some((alike) => alike.test(verb) && alike.test(text));

/** It only says what goes with a paper. */
export const onlyAttaches = ({ clauses }: Duty): boolean =>
  /添(?:え|[付附]し)(?:なければ|て、?同項の)/.test(clauses[0]?.plain.split('。')[0] ?? '');

export const showsIdentity = ({ plain }: Duty): boolean => /(?:証票|証明書)を(?:携帯|[提呈]示)/.test(plain);

/**
 * For a paragraph that the offence does not name itself: one of an article that it cites whole, or of an order.
 * `conduct` is what follows the citation. A late return is an offence of not filing; a return on the wrong form is
 * not, and neither is one of false entries.
 */
export function canCommit(conduct: string, duty: Duty): boolean {
  if (ANY_BREACH.test(conduct)) return true;
  const omitted = conduct.match(OMITTED)?.join('、') ?? '';
  if (/記載されていない/.test(omitted) && /事項/.test(duty.plain)) return true;
  if (ATTACHES.test(conduct) && onlyAttaches(duty)) return true;
  // …の区分ごとに提出しなければならない tells how a paper is filed, not that it must be.
  if (/書$/.test(duty.subject) && !/までに|以内に/.test(duty.plain)) return false;
  return verbsOf(duty).some((verb) => hasVerb(omitted, verb));
}
