// Whether a period, rate or amount beside a citation disagrees with the provision.
import type { Place } from '../../law/address/address.ts';
import type { Statute } from '../../law/statute.ts';
import { pairsOf, passagesAt } from './fit.ts';
import { isSameQuantity, type Quantity, quantitiesIn } from './quantities.ts';
import type { Around } from './types.ts';

export interface FigureMisfit {
  claimed: Quantity;
  /** The provision's figure that it most likely stands for, with the words around it. */
  actual: Quantity;
  words: string;
  /** Every figure that it may as well stand for, as in a table of rates. */
  choices: string[];
  /** Whether a sentence of an overriding rule gives the claimed figure for the same thing. */
  isGivenBy(sentence: string): boolean;
}

interface Stated {
  quantity: Quantity;
  before: string;
  after: string;
}

const DUTY = /(?:なければ|ては)ならない|ことができない|無効とする/;
const CONDITION = /^[^、。]{0,14}(?:場合|とき|者|事業|であ)/;
const PENALTY = /^以[上下][^、。]{0,8}(?:拘禁刑|懲役|禁錮|罰金|過料|科料)/;
// The writer says what the law is, and does not lay down a rule within it.
const RESTATES = /^(?:[（(][^（）()]*[）)])?(?:の規定)?(?:で?は|によれば|によると|上)|と(?:定め|規定|され|なっ)/;
// 1日8時間 and 1人当たり name what is counted by.
const COUNTED_BY = /^(?:間?(?:に|の|で|あたり|当たり|単位|ごと|[0-9０-９、，])|目)/;
// 毎週1日 is a statute's 毎週一回, and no period.
const HOW_OFTEN = /(?:週間?|毎月)(?:に|につき|当たり)?、? ?(?:少な?くとも|最低)? ?$/;
// 2割特例 and 103万円の壁 are names.
const NAMES_SCHEME = /^(?:特例|ルール|の壁|[分版])/;
const SUFFIX = /^間?(?:前|以内|以上|以下|未満|を超|を経過)/;
// What happened to someone is no statement of the law.
const NARRATES = /(?:した|された|であった|ていた|なかった)(?:が|ところ|ため|ので|事案|もの|[、，]|$)/;
const NEAR = 14;
/** Figures whose likeness is within this of the best may equally be meant. */
const SLACK = 3;
/** A figure over three times as large or small is of something else. */
const MAX_GAP = Math.log(3);

export function figureMisfits(
  statute: Statute,
  place: Place,
  { before, after }: Around,
  isProviso: boolean,
): FigureMisfit[] {
  // Earlier figures are the provision's only if the citation closes their clause, as one in brackets does.
  const closes = /[（(\t|] ?$/.test(before) || after.length <= NEAR;
  const stated = [...statedIn(after), ...(closes ? statedIn(before) : [])];
  const claims = stated.filter(isClaim);
  if (claims.length === 0) return [];
  const sentences = (at: Place): string[] => passagesAt(statute, at).flatMap(({ text }) => text.split(/(?<=。)(?!）)/));
  const inPlace = sentences(place).filter((sentence) => !isProviso || /^(?:ただし|但し)/.test(sentence));
  const inArticle = sentences({ unit: place.unit }).flatMap((sentence) =>
    statedIn(sentence).map((one) => ({ ...one, isInPlace: inPlace.includes(sentence) })),
  );
  const topic = pairsOf(`${before} ${after}`);

  return claims.flatMap((claim) => {
    const { quantity: claimed } = claim;
    const ofKind = inArticle
      .filter(({ quantity }) => quantity.kind === claimed.kind)
      .map((one) => ({ ...one, ...likeness(claim, one, topic, place.unit.caption) }));
    const ofPlace = ofKind.filter(({ isInPlace }) => isInPlace);
    // One that the writer has stated rightly is spoken for.
    const open = ofPlace.filter((one) => !stated.some(({ quantity }) => isSameQuantity(quantity, one.quantity)));
    const top = Math.max(...open.map(({ score }) => score));
    // 80% off leaves 2割.
    const readings = claimed.kind === 'rate' ? [claimed, { ...claimed, value: 100 - claimed.value }] : [claimed];
    const agreeing = ofKind.filter(({ quantity }) => readings.some((one) => isSameQuantity(quantity, one)));
    if (agreeing.some(({ isInPlace, score }) => isInPlace || score > top + 1)) return [];

    const likely = open.filter(({ score }) => score >= top - SLACK);
    const gap = ({ quantity }: Stated): number =>
      Math.abs(Math.log(quantity.value / claimed.value)) + (quantity.unit === claimed.unit ? 0 : 10);
    const [best] = likely.toSorted((a, b) => gap(a) - gap(b));
    if (!best) return [];
    const isNear = after.startsWith(claim.before) ? claim.before.length <= NEAR : claim.after.length <= NEAR;
    const needed = (isNear ? 0 : 2) + (best.quantity.unit === claimed.unit ? 0 : 1);
    if (best.shared < needed || (!isNear && open.length < ofPlace.length)) return [];
    if (!RESTATES.test(after) && likely.some((one) => permits(one, claimed))) return [];
    const words = best.before.slice(-20) + best.quantity.text + best.after.slice(0, 20);
    const isGivenBy = (sentence: string): boolean =>
      statedIn(sentence).some(
        (one) =>
          isSameQuantity(one.quantity, claimed) &&
          (/とあるのは、?「[^「」]*$/.test(one.before)
            ? sentence.includes(best.quantity.text)
            : likeness(claim, one, [], '').score > 2),
      );
    const equals = open.filter((one) => one === best || gap(one) < MAX_GAP);
    const choices = [...new Set(equals.map(({ quantity }) => quantity.text))];
    return [{ claimed, actual: best.quantity, words, choices, isGivenBy }];
  });
}

const statedIn = (text: string): Stated[] =>
  quantitiesIn(text).map((quantity) => ({
    quantity,
    before: text.slice(0, quantity.start),
    after: text.slice(quantity.end),
  }));

function isClaim({ quantity: { text, kind, value }, before, after }: Stated): boolean {
  if (/^[1１一]日$/.test(text) && HOW_OFTEN.test(before)) return false;
  if (/^[1１一](?:日|週|[かヶケカ箇]?月|年|人|名|時間)/.test(text) && COUNTED_BY.test(after)) return false;
  if (/^[0-9０-９]+月$/.test(text) && !SUFFIX.test(after)) return false;
  if (NAMES_SCHEME.test(after)) return false;
  // Statutes set round sums.
  return !(kind === 'yen' && String(value).replace(/0+$/, '').length > 3) && !NARRATES.test(after);
}

/** `shared` counts the words that tie the two sentences; `score` picks among a provision's figures. */
function likeness(claim: Stated, stated: Stated, topic: readonly string[], caption: string) {
  const count = (pairs: readonly string[], text: string): number =>
    pairsOf(text).filter((pair) => pairs.includes(pair)).length;
  const close = ({ before, after }: Stated): string => `${before.slice(-12)} ${after.slice(0, 12)}`;
  const suffix = SUFFIX.exec(claim.after)?.[0];
  const sameSuffix = Number(!!suffix && suffix === SUFFIX.exec(stated.after)?.[0]);
  const shared = count(topic, `${caption} ${stated.before} ${stated.after}`) + sameSuffix;
  const sameUnit = Number(claim.quantity.unit === stated.quantity.unit);
  return { shared, score: shared + 2 * (count(pairsOf(close(claim)), close(stated)) + sameSuffix + sameUnit) };
}

/** Whether the provision's figure is the floor or ceiling of a duty, and `claimed` keeps within it. */
function permits({ quantity, before, after }: Stated, claimed: Quantity): boolean {
  if (!DUTY.test(after) || PENALTY.test(after) || CONDITION.test(after)) return false;
  if (/少な?くとも、?$/.test(before) || /^間?(?:以上|を下[ら回っ]|前|[^、。]{0,8}を与えなければ)/.test(after)) {
    const ceiling = after.startsWith('以上')
      ? quantitiesIn(/^以上(.{1,8})以[下内]/.exec(after)?.[1] ?? '')[0]
      : undefined;
    return claimed.value > quantity.value && claimed.value <= (ceiling?.value ?? claimed.value);
  }
  const floor = quantitiesIn(/([^、]{1,8})以上$/.exec(before)?.[1] ?? '').at(-1);
  const isCeiling = /^間?(?:以[下内]|を超え|を限度)/.test(after);
  return isCeiling && claimed.value < quantity.value && claimed.value >= (floor?.value ?? 0);
}
