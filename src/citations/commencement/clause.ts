// Cuts the 施行期日 clause of a 附則 into its stages, as words.
import type { Passage } from '../../law/passages.ts';
import { splitBrackets } from '../relations/brackets.ts';
import { keepDayBrackets, N, numOf } from './day-words.ts';

export interface StageWords {
  /** `main`: whatever no other stage covers. */
  kind: 'main' | 'proviso' | 'item';
  /** An item's `Num`. */
  item: string | undefined;
  /** The provisions that commence. An item has them as printed; elsewhere brackets are left out. */
  covers: string;
  /** The words for the day, without their brackets. */
  words: string;
}

const COMMENCES = /(?:から|より|ヨリ)、?(?:これを|之ヲ|それぞれ)?施行(?:する|し|ス)|施行[のノ]?期日[はハ]/;
const STAGE =
  /(?:^|[、。])(?:ただし、|但し、|但シ)?([^。]*?)[はハ]、?(?:それぞれ)?((?:(?!規定は)[^。])+?)(?:から|より|ヨリ)(?=、(?!起算)|(?:これを|之ヲ|それぞれ)?施行)/g;
const WHOLE_LAW = /^(?:この(?:法律|政令|[省府]令|規則|命令)|本[法令]|その他の(?:規定|部分))$/;
const STATED = /施行[のノ]?期日[はハ]、?([^。]+?)(?:とする|。|$)/;

export const plainText = (text: string): string => splitBrackets(keepDayBrackets(text)).main.text;

/** `passages` are those of a 附則's first unit. Stages that an extract prints as 略 are left out. */
export function stagesIn(passages: readonly Passage[]): StageWords[] {
  const lead = passages.find(({ role, item, text }) => role === 'body' && !item && COMMENCES.test(text));
  if (!lead) return [];
  const text = plainText(lead.text);
  const stages: StageWords[] = [];
  for (const [, covers = '', words = ''] of text.matchAll(STAGE)) {
    if (/各号に|当該区分|下欄/.test(words)) continue;
    const isMain = WHOLE_LAW.test(covers);
    stages.push({ kind: isMain ? 'main' : 'proviso', item: undefined, covers: isMain ? '' : covers, words });
  }
  const stated = stages.length === 0 && STATED.exec(text)?.[1];
  if (stated) stages.push({ kind: 'main', item: undefined, covers: '', words: stated });

  for (const { paragraph, item, subitems, role, label, text: printed } of passages) {
    if (paragraph !== lead.paragraph || !item || role !== 'body' || /^略?$|　略$/.test(printed)) continue;
    const cut = printed.lastIndexOf('　');
    const last = stages.at(-1);
    if (cut > 0)
      stages.push({ kind: 'item', item, covers: printed.slice(0, cut), words: plainText(printed.slice(cut + 1)) });
    else if (subitems.length > 0 && last?.item === item) last.covers += `\n${label} ${printed}`;
  }
  return stages;
}

/** Articles, or paragraphs where there are none, from `first` through `last`. */
export interface CoveredRange {
  first: string;
  last: string;
  /** Set when only these paragraphs of one article are covered. */
  paragraphs: number[] | undefined;
}

const NUMBER = new RegExp(`(附則)|(次[条項])|(から)?第(${N})(?:(条)((?:の${N})*)|項)`, 'g');

/**
 * What a stage covers of the law's own main provision and own 附則. Numbers before 改正規定 are those of an amended law.
 */
export function coveredBy(covers: string): { main: CoveredRange[]; suppl: CoveredRange[] } {
  const covered = { main: [] as CoveredRange[], suppl: [] as CoveredRange[] };
  for (const list of plainText(covers).split(/(?<=改正規定)|\n/)) {
    const own = list.endsWith('改正規定') ? list.slice(0, Math.max(list.lastIndexOf('の規定'), 0)) : list;
    let ranges = covered.main;
    let article: CoveredRange | undefined;
    for (const [, suppl, next, isRangeEnd, numeral = '', isArticle, branches] of own.matchAll(NUMBER)) {
      const num = next ? '2' : numOf(numeral, branches);
      if (suppl || next) [ranges, article] = [covered.suppl, undefined];
      if (suppl) continue;
      const previous = ranges.at(-1);
      if (article && !isArticle) {
        const from = isRangeEnd ? (article.paragraphs?.at(-1) ?? 0) + 1 : Number(num);
        article.paragraphs ??= [];
        for (let paragraph = from; paragraph <= Number(num); paragraph++) article.paragraphs.push(paragraph);
      } else if (isRangeEnd && previous) previous.last = num;
      else {
        ranges.push({ first: num, last: num, paragraphs: undefined });
        article = isArticle || next === '次条' ? ranges.at(-1) : undefined;
      }
    }
  }
  return covered;
}
