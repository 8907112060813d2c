// The paragraph of an older order that repeats a delegation under the number that its article once had.
import { memoize } from '../../cache.ts';
import { scanDelegations } from '../../citations/delegations.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import { parseNum } from '../../law/numbering.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Implementation, SAME_CAPTION, SCORE } from './implementers.ts';
import { type Matter, mattersIn } from './matter.ts';
import { isBehind, type Orders } from './orders.ts';

const NUMBER = '[一二三四五六七八九十百千]+';
const OPENING = new RegExp(
  `^([^、第]*法律?)(第${NUMBER}条(?:の${NUMBER})*)(第${NUMBER}項)?(第${NUMBER}号(?:の${NUMBER})*)?(?:ただし書|本文)?(?:の|に規定する)([^。]*?)は、`,
);
/** So many delegations are of these that the word alone identifies none. */
const COMMON = /^(?:もの|とき|者|事項|場合|方法|基準|期間|書類|額)$/;
/** How far an amendment is taken to have pushed an article back. */
const MAX_SHIFT = 12;
const MIN_TELLING_CHARS = 4;
const LONG_NAME = 10;

/** 法第五条第一項の…政令で定める数は、 */
interface Answer {
  unit: Unit;
  passage: Passage;
  /** 法, or the Act's title. */
  name: string;
  article: string;
  paragraph: number;
  item: string | undefined;
  issuers: string;
  /** The words between the citation and the delegation, and those after it. */
  before: string;
  thing: string;
}

const answersIn = memoize((order: Statute): Answer[] =>
  order.units
    .filter(({ provision, kind }) => !provision && kind === 'article')
    .flatMap((unit) =>
      passagesOf(order.node(unit)).flatMap((passage): Answer[] => {
        if (passage.role !== 'body' || passage.item || !passage.text.includes('で定める')) return [];
        const [, name = '', article = '', paragraph, item, topic = ''] =
          OPENING.exec(splitBrackets(passage.text).main.text) ?? [];
        const words = scanDelegations(topic)[0];
        if (!words) return [];
        const cited = {
          article: parseNum(article, '条') ?? '',
          paragraph: paragraph ? Number(parseNum(paragraph, '項')) : 1,
          item: item ? (parseNum(item, '号') ?? undefined) : undefined,
        };
        const [before, thing] = [topic.slice(0, words.start), topic.slice(words.end)];
        return [{ unit, passage, name, ...cited, issuers: words.issuers.join(), before, thing }];
      }),
    ),
);

/** A long name may be joined up differently: 又は for 若しくは. */
const isNamedIn = (thing: string, text: string): boolean =>
  text.includes(thing) || (thing.length > LONG_NAME && shareIn(thing.replace(/又は|及び/g, '、'), text) === 1);

const fits = ({ delegation, place, after, before }: Matter, answer: Answer): boolean =>
  delegation.issuers.join() === answer.issuers &&
  (place.paragraph ?? 1) === answer.paragraph &&
  place.item === answer.item &&
  (after.startsWith(answer.thing) || (after.startsWith('もの') && isNamedIn(answer.thing, before)));

/** The article of that number has no such delegation now, and this is the first one after it that has. */
export function byFormerNumber(matter: Matter, { law, statute }: OpenedLaw, orders: Orders): Implementation[] {
  const { delegating } = orders;
  const { unit: ours } = matter.place;
  if (ours.provision || !isBehind(statute, orders)) return [];
  return answersIn(statute).flatMap((answer): Implementation[] => {
    const { unit, passage, name, thing, before } = answer;
    if (!thing || !fits(matter, answer) || (name !== '法' && name !== delegating.title)) return [];
    const cited = delegating.article(0, answer.article);
    if (!cited || cited.index >= ours.index || ours.index - cited.index > MAX_SHIFT) return [];
    // A caption that only repeats the citation says nothing of the matter.
    const told = `${before}、${unit.caption.replace(/法第.*?令で定める|法第.*[条項号]|等/g, '、').replace(thing, '、')}`;
    const isTelling = (told.match(/[一-鿿]/g)?.length ?? 0) >= MIN_TELLING_CHARS;
    if (isTelling ? shareIn(told, matter.context) < SAME_CAPTION : COMMON.test(thing)) return [];
    const isTaken = delegating.units
      .slice(cited.index, ours.index)
      .some((earlier) => mattersIn(delegating, earlier).some((rival) => fits(rival, answer)));
    return isTaken ? [] : [{ law, statute, unit, passage, start: 0, basis: 'caption', score: SCORE.namedOrder }];
  });
}
