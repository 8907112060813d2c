// Reads the rest of an address, once its first step is known.
import { skip } from './characters.ts';
import { RANK, type Step, type WrittenAddress } from './phrase.ts';
import { readShorthand } from './shorthand.ts';
import { BRANCHES, NUMBER, numOf, readNumbered, readSubitem, type Stepped, stepOf } from './steps.ts';

const PART_WORD = '本文|ただし書き?|但し?書き?|[前中後]段|各号列記以外の部分|各[項号]|柱書き?|(?:括弧|かっこ)書き?';
const PART = new RegExp(`(?:${PART_WORD})(?:(?:及び|又は|、)?(?:${PART_WORD})){0,3}`, 'y');
const TABLE = /[のノ]表(?![示記面題明彰決現])/y;
const ROW = new RegExp(
  `(?:の?(?:備考|第${NUMBER}[項号]${BRANCHES}|${NUMBER}(?:の${NUMBER}){0,3}(?:の?項|の表))){1,3}`,
  'y',
);
const ROW_NUMBER = new RegExp(
  `の?(?:第?${NUMBER}号${BRANCHES}|第?${NUMBER}(?:の${NUMBER}){0,3}の?項(?!目)|[（(]${NUMBER}[）)]の?項)`,
  'y',
);
const BRANCH_ROW = new RegExp(`(?:の${NUMBER}){1,3}の?項(?!目)`, 'y');
const LETTERED_ROW = /の?[（(][ぁ-ん][）)]の?項(?!目)/y;
const GAP = /[ 　]/y;
const MAX_STEPS = 12;

/** Adds `first` to the phrase, then every deeper step and part that follows it. */
export function readAddress(phrase: WrittenAddress, first: Stepped, text: string, lenient: boolean): void {
  if (lenient && first.step.level === 'appendix') first = withRowName(first, text);
  let stepped: Stepped | undefined = first;
  while (stepped && phrase.steps.length < MAX_STEPS) {
    const step: Step = stepped.step;
    const end: number = stepped.end;
    phrase.steps.push(step);
    phrase.inTable = step.level === 'appendix' || (phrase.inTable && step !== first.step);
    phrase.end = end;
    stepped = phrase.inTable ? readRow(text, end, step, lenient) : undefined;
    if (stepped) continue;
    const tableEnd: number = phrase.inTable ? end : skip(TABLE, text, end);
    phrase.inTable ||= tableEnd > end;
    phrase.end = phrase.inTable ? skip(ROW, text, tableEnd) : skip(PART, text, end);
    phrase.part = phrase.end > end ? text.slice(end, phrase.end) : undefined;
    stepped = phrase.inTable ? undefined : readDeeper(text, phrase.end, step, lenient);
  }
}

/** Only the law can tell where the appendix's name ends in 別表第一の六の二の項, so the name keeps the row. So does （い）項. */
function withRowName({ step, end }: Stepped, text: string): Stepped {
  const rowEnd = Math.max(skip(LETTERED_ROW, text, end), step.num.includes('の') ? skip(BRANCH_ROW, text, end) : end);
  return { step: stepOf('appendix', step.num + text.slice(end, rowEnd)), end: rowEnd };
}

/** An appendix's rows count as its items, whether they are called 第二号, 第二項, 二の項 or （二）項. */
function readRow(text: string, at: number, above: Step, lenient: boolean): Stepped | undefined {
  // 別表第四号 may be a row itself.
  if (above.level !== 'appendix' || above.num.endsWith('号')) return readSubitem(text, at, lenient);
  const start = lenient ? skip(GAP, text, at) : at;
  const end = skip(ROW_NUMBER, text, start);
  const num = numOf(text.slice(start, end));
  if (num) return { step: stepOf('item', num), end };
  return above.num.endsWith('項') ? readSubitem(text, at, lenient) : undefined;
}

function readDeeper(text: string, at: number, above: Step, lenient: boolean): Stepped | undefined {
  if (RANK[above.level] >= RANK.item) return readSubitem(text, at, lenient);
  const stepped = lenient
    ? (readNumbered(text, skip(GAP, text, at), true) ?? readShorthand(text, at, above.level))
    : text[at] === '第'
      ? readNumbered(text, at, false)
      : undefined;
  return stepped && RANK[stepped.step.level] > RANK[above.level] ? stepped : undefined;
}
