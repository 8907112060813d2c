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
  /** The figures on either side of it. */
  neighbours?: (Quantity | undefined)[];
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
// A figure that only says when the rule applies.
const THRESHOLD = /^間?(?:以[上下]|未満|を超え)[^、。]{0,14}(?:場合|とき|者|であ)/;
const BOUND = /^間?(?:以[上下内]|未満|を超|超|を経過|前|まで)/;
// （これを下回る期間を定款で定めた場合にあっては、その期間）
const MAY_VARY = /^(?:以[上下内])?（これ(?:を|と)(下回る|上回る|異なる)/;
// The citation is given as the ground of what comes before it.
const AS_GROUND =
  /^(?:の規定|の定め)?(?:による(?:もの)?|に(?:基づく|従う)(?:もの)?|のとおり|参照)?(?:とする|である|です)?[）)]?$/;
const ASIDE = /（[^（）]*）/g;
const SENTENCE_END = /(?<=。)(?![^（]{0,300}）)/;
// A rule for what was under way when an amendment came in recites the old figure, and sets none.
const AT_COMMENCEMENT = /この法律の施行(?:前|の際)/;
const PROVISO = /^(?:ただし|但し)/;
const NEAR = 14;
/** With this `tie`, two figures stand in the same words. */
const SAME_WORDS = 3;
/** Figures whose likeness is within this of the best may equally be meant. */
const SLACK = 3;
/** A figure over three times as large or small is of something else. */
const MAX_GAP = Math.log(3);
/** Characters quoted on each side of a figure. */
const AROUND = 20;

export function figureMisfits(
  statute: Statute,
  place: Place,
  { before, after }: Around,
  part: string | undefined,
): FigureMisfit[] {
  // Unless the citation closes their clause, as one in brackets does, earlier figures may be the writer's own.
  const closes = /[（(\t|] ?$/.test(before) || AS_GROUND.test(after.trim());
  const later = statedIn(after);
  const stated = withNeighbours([...statedIn(before), ...later]);
  const claims = stated.filter(isClaim);
  if (claims.length === 0) return [];
  const sentences = (at: Place): string[] => passagesAt(statute, at).flatMap(({ text }) => text.split(SENTENCE_END));
  const inPlace = sentences(place).filter((sentence) =>
    part === 'ただし書' ? PROVISO.test(sentence) : part !== '本文' || !PROVISO.test(sentence),
  );
  const inArticle = sentences({ unit: place.unit }).flatMap((sentence) =>
    withNeighbours(statedIn(sentence)).map((one) => ({ ...one, isInPlace: inPlace.includes(sentence) })),
  );
  const topic = pairsOf(`${before} ${after}`);

  return claims.flatMap((claim) => {
    const { quantity: claimed } = claim;
    const ofKind = inArticle
      .filter(({ quantity }) => quantity.kind === claimed.kind)
      .map((one) => ({ ...one, ...likeness(claim, one, topic, place.unit.caption) }));
    const ofPlace = ofKind.filter(({ isInPlace }) => isInPlace);
    // One that the writer has stated rightly is spoken for.
    const unstated = ofPlace.filter((one) => !stated.some(({ quantity }) => isSameQuantity(quantity, one.quantity)));
    const open = unstated.filter((one) => !THRESHOLD.test(one.after) || BOUND.test(claim.after));
    const top = Math.max(...open.map(({ score }) => score));
    // 80% off leaves 2割.
    const readings = claimed.kind === 'rate' ? [claimed, { ...claimed, value: 100 - claimed.value }] : [claimed];
    const agreeing = ofKind.filter(({ quantity }) => readings.some((one) => isSameQuantity(quantity, one)));
    const closest = Math.max(...open.map(({ tie }) => tie));
    if (agreeing.some(({ isInPlace, score, tie }) => isInPlace || (score > top + 1 && tie > closest))) return [];

    const likely = open.filter(({ score }) => score >= top - SLACK);
    const gap = ({ quantity }: Stated): number =>
      Math.abs(Math.log(quantity.value / claimed.value)) + (quantity.unit === claimed.unit ? 0 : 10);
    const [best] = likely.toSorted((a, b) => gap(a) - gap(b));
    if (!best) return [];
    const isLater = later.some(({ quantity }) => quantity === claimed);
    const isNear = isLater ? claim.before.length <= NEAR : closes && claim.after.length <= NEAR;
    const needed = (isNear ? 0 : 2) + (best.quantity.unit === claimed.unit ? 0 : 1);
    const isTied = (isLater || closes) && best.shared >= needed && (isNear || unstated.length === ofPlace.length);
    const isAlike = best.quantity.unit === claimed.unit && BOUND.test(best.after) === BOUND.test(claim.after);
    if (!isTied && !(isAlike && best.tie >= SAME_WORDS)) return [];
    const meant = open.filter((one) => likely.includes(one) || one.tie >= Math.max(SAME_WORDS, best.tie - 1));
    if (!RESTATES.test(after) && meant.some((one) => permits(one, claimed))) return [];
    const words = excerpt(best);
    const isAsClose = ({ score, tie }: ReturnType<typeof likeness>): boolean => score > 2 && tie + 2 >= best.tie;
    const isGivenBy = (sentence: string): boolean =>
      statedIn(sentence).some(
        (one) =>
          isSameQuantity(one.quantity, claimed) &&
          (/とあるのは、?「[^「」]*$/.test(one.before)
            ? sentence.includes(best.quantity.text)
            : !AT_COMMENCEMENT.test(sentence) && isAsClose(likeness(claim, one, [], ''))),
      );
    const equals = open.filter((one) => one === best || gap(one) < MAX_GAP);
    const choices = [...new Set(equals.map(({ quantity }) => quantity.text))];
    return [{ claimed, actual: best.quantity, words, choices, isGivenBy }];
  });
}

/** Whether the words give one of the provision's own figures, which bears the citation out. */
export function repeatsFigure(statute: Statute, place: Place, words: string): boolean {
  const claims = statedIn(words).filter((one) => isClaim(one) && !/^[1１一][^0-9０-９]/.test(one.quantity.text));
  const own = claims.length > 0 ? passagesAt(statute, place).flatMap(({ text }) => quantitiesIn(text)) : [];
  return claims.some(({ quantity }) => own.some((one) => isSameQuantity(one, quantity)));
}

const excerpt = ({ before, quantity, after }: Stated): string =>
  (before.length > AROUND ? `…${before.slice(-AROUND)}` : before) +
  quantity.text +
  (after.length > AROUND ? `${after.slice(0, AROUND)}…` : after);

const statedIn = (text: string): Stated[] =>
  quantitiesIn(text).map((quantity) => ({
    quantity,
    before: text.slice(0, quantity.start),
    after: text.slice(quantity.end),
  }));

const withNeighbours = (all: readonly Stated[]): Stated[] =>
  all.map((one, at) => ({ ...one, neighbours: [all[at - 1]?.quantity, all[at + 1]?.quantity] }));

function isClaim({ quantity: { text, kind, value }, before, after }: Stated): boolean {
  if (/^[1１一]日$/.test(text) && HOW_OFTEN.test(before)) return false;
  if (/^[1１一](?:日|週|[かヶケカ箇]?月|年|人|名|時間)/.test(text) && COUNTED_BY.test(after)) return false;
  if (/^[0-9０-９]+月$/.test(text) && !SUFFIX.test(after)) return false;
  if (NAMES_SCHEME.test(after)) return false;
  // Statutes set round sums.
  return !(kind === 'yen' && String(value).replace(/0+$/, '').length > 3) && !NARRATES.test(after);
}

/** `shared` counts the words that the two sentences share, and `tie` those next to the figures; `score` picks one. */
function likeness(claim: Stated, stated: Stated, topic: readonly string[], caption: string) {
  const count = (pairs: readonly string[], text: string): number =>
    pairsOf(text).filter((pair) => pairs.includes(pair)).length;
  const close = ({ before, after }: Stated): string =>
    `${before.replace(ASIDE, '').slice(-12)} ${after.replace(ASIDE, '').slice(0, 12)}`;
  const suffix = SUFFIX.exec(claim.after)?.[0];
  const sameSuffix = Number(!!suffix && suffix === SUFFIX.exec(stated.after)?.[0]);
  const shared = count(topic, `${caption} ${stated.before} ${stated.after}`) + sameSuffix;
  const sameUnit = Number(claim.quantity.unit === stated.quantity.unit);
  const flanks = (claim.neighbours ?? []).filter((one, at) => {
    const other = stated.neighbours?.[at];
    return one && other && isSameQuantity(one, other);
  }).length;
  const tie = count(pairsOf(close(claim)), close(stated)) + sameSuffix + 2 * flanks;
  return { shared, tie, score: shared + 2 * (tie + sameUnit) };
}

/** Whether the provision's figure is the floor or ceiling of a duty, and `claimed` keeps within it. */
function permits({ quantity, before, after }: Stated, claimed: Quantity): boolean {
  const leave = MAY_VARY.exec(after.replace(/^間/, ''))?.[1];
  if (leave) return leave === '異なる' || claimed.value < quantity.value === (leave === '下回る');
  if (/^[^、]{0,12}限度[^、]{0,4}は、[^。]*$/.test(before) && !CONDITION.test(after))
    return claimed.value < quantity.value;
  if (/^(?:を超えない|未満である)こと/.test(after)) return claimed.value < quantity.value;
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
