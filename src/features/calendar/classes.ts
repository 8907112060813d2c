// What sort of change an amendment makes to one article, read from the words that change.
import { type ChangeClass, messages } from '../../../generated/specs/get_upcoming_changes.ts';
import { figuresIn } from '../../citations/relations/deciding-words.ts';
import { type Block, CELL_BREAK, isVacant, lineage } from '../../law/diff/blocks.ts';
import { blockOf, type Change, isChanged } from '../../law/diff/compare.ts';
import { isKept, type Segment } from '../../law/diff/words.ts';
import { shorten, sliceText } from '../../runtime/reply-size.ts';
import { changesOnlyReach, isKnockOn, type Setting } from './knock-on/knock-on.ts';
import { looksRespelt } from './knock-on/spelling.ts';

export interface Classed {
  class: ChangeClass;
  evidence?: string;
}

/** `slight`: a real change, or one not shown to be less, that gives way to any other in its article. */
type LineClass = Classed & { slight?: boolean };

/** The weightiest first. */
export const CLASSES: readonly ChangeClass[] = ['penalty', 'duty', 'figure', 'definition', 'substance', 'knock_on'];

const PENALTY =
  /(?:拘禁刑|懲役|禁錮|罰金|科料|過料|の刑)(?:に処[しす]|ニ処ス|を科する)|罰金刑を科する|の未遂(?:罪)?は、罰する/;
const DUTY =
  /(?:なければ|[てで]は)なら(?:ない|ず)|なければ、[^。]*(?<!対抗する)ことができない|ことを要する。|ヲ要ス(?!ル)|[ベヘ](?:シ|カラ[ズス])|コトヲ得[ズス]|努めるものとする/;
/** ものとする obliges a private person who is its subject, unless it only says how the law treats them. */
const EXPECTED =
  /^(?![^、]*(?:管理者|権者)は)[^、]*(?<!で定める)(?:者|事業主|会社|法人|組合)は、.*(?<!でき|みな|され|られ|[なあ]|適用す|該当す|に達す|含|有す|替え|とす)[うくすつるむ]ものとする。/;
/** A certified or electronic stand-in for a document. */
const OTHER_FORM =
  /又は(?:(?!又は)[^、。（）])*内容と同一であることを証明したもの|（[^（）、]*場合にあ[つっ]ては、当該電磁的記録）/g;
/** A duty read as one only to make an effort. */
const SOFTENED = /なければ[^「」]*」とあるのは、?「[^「」]*努め/;
const EXCEPTION = /この限りでない|此ノ限ニ在ラ[ズス]/;
const AUTHORITY = /^[^、]*(?:大臣|長官|知事|市町村長)は、/;
const DEFINITION = /「[^」]+」とは|用語の意義/;
const INLINE_DEFINITION = /をいう。|をいい、|」という。/;
const DIGITS = /[0-9０-９〇一二三四五六七八九十百千万億]/;
const SIDE_CHARS = 30;
const OPENING_CHARS = 24;
const ENDING_CHARS = 36;

/** `changes` are all that the amendment makes to the law, which show what became of a cited number. */
export function classOf(change: Change, changes: readonly Change[]): Classed {
  const block = blockOf(change);
  // An amending law's own 附則 has every kind of word, and changes no article.
  if (block.provision) return { class: 'substance' };
  const found = changedLines(change).map((line) => classOfLine(line, changes));
  const rank = (one: LineClass): number =>
    one.slight ? CLASSES.indexOf('substance') + 0.5 : CLASSES.indexOf(one.class);
  const { slight: _, ...first }: LineClass = found.sort((a, b) => rank(a) - rank(b))[0] ?? { class: 'knock_on' };
  return first;
}

/** New and deleted lines first, since they say the most. */
function changedLines(change: Change): Change[] {
  const below = (one: Change): Change[] => [one, ...one.children.filter(isChanged).flatMap(below)];
  const isWhole = ({ before, after }: Change): number => Number(!before || !after);
  return below(change)
    .filter(({ words }) => !words.every(isKept))
    .sort((a, b) => isWhole(b) - isWhole(a));
}

function classOfLine(line: Change, changes: readonly Change[]): LineClass {
  const block = line.after && !isVacant(line.after) ? line.after : (line.before ?? blockOf(line));
  const textOf = (side: Block | undefined): string => (side && !isVacant(side) ? side.text : '');
  const [before, after] = [textOf(line.before), textOf(line.after)];
  const changed = line.words.filter((segment) => !isKept(segment));
  if (block.kind === 'figure') return { class: 'substance', evidence: messages.pictureChanged() };
  if (!before && !after) return { class: 'knock_on' };
  const setting = line.before && line.after && { before: line.before, after: line.after, changes };
  if (isKnockOn(before, after, setting)) return { class: 'knock_on', evidence: quoteChange(changed[0]) };

  const real = changed.filter((segment) => !isKnockOnIn(line, segment));
  const longest = real.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0] ?? changed[0];
  const evidence = before && after ? quoteChange(longest) : quoteLine(block.text);
  // A new or deleted article's caption is shown anyway, so its text is the better evidence.
  if (block.kind === 'caption' || block.kind === 'heading')
    return before && after ? { class: 'substance', evidence } : { class: 'substance', slight: true };
  if (changesOnlyReach(before, after, setting)) return { class: 'definition', evidence, slight: true };
  if (real.length > 0 && real.every(looksRespelt)) return { class: 'substance', evidence, slight: true };

  const leads = lineage(block).filter((above) => above !== block && above.text && !above.unit);
  const governing = [...sentencesChanged(line, setting), ...leads.map(({ text }) => listingSentence(text))].map(
    mainClause,
  );
  const says = (pattern: RegExp): boolean => governing.some((sentence) => pattern.test(sentence));
  if (says(PENALTY)) return { class: 'penalty', evidence };
  const figure = before && after ? changedFigure(before, after, block, real) : undefined;
  if (figure) return { class: 'figure', evidence: quoteChange(figure) };
  if (block.kind === 'row' && !(before && after) && block.text.split(CELL_BREAK).some(isFigure))
    return { class: 'figure', evidence };
  if (SOFTENED.test(before) !== SOFTENED.test(after)) return { class: 'duty', evidence };
  const caption = lineage(block).find(({ unit }) => unit)?.unit?.caption ?? '';
  if (caption.includes('定義') || [block, ...leads].some(({ text }) => DEFINITION.test(text)))
    return { class: 'definition', evidence };
  if (changesOnlyDefinitions(before, after, setting)) return { class: 'definition', evidence };
  const asksNoMore =
    (real.length > 0 && real.every(makesElectronic)) ||
    allowsOtherForm(before, after, setting) ||
    widensException(line, real, leads.at(-1)?.text ?? '') ||
    (!after && AUTHORITY.test(before));
  const expects = (text: string): boolean => sentencesOf(text).some((one) => EXPECTED.test(one));
  if ((says(DUTY) || (expects(after) && !expects(before))) && !asksNoMore) return { class: 'duty', evidence };
  return { class: rewordsDefinition(before, after, setting) ? 'definition' : 'substance', evidence };
}

function allowsOtherForm(before: string, after: string, setting: Setting | undefined): boolean {
  const [old, now] = [before.replaceAll('若しくは', '又は'), after.replaceAll('若しくは', '又は')];
  const rest = now.replace(OTHER_FORM, '');
  return rest !== now && changesOnlyDefinitions(old, rest, setting);
}

const isFigure = (cell: string): boolean => figuresIn(cell)[0] === cell;

const makesElectronic = ({ before, after }: Segment): boolean => !!before && after.startsWith(`電子${before}`);

/** An exception gains an item or an alternative, and loses nothing. */
function widensException({ before, after, words }: Change, real: readonly Segment[], lead: string): boolean {
  const isListed = sentencesOf(lead).some((one) => EXCEPTION.test(one) && /次[のに]|左[のノに]/.test(one));
  if (!before || !after) return isListed && !before;
  const first = words.slice(0, words.indexOf(real[0] as Segment)).reduce((all, one) => all + one.after, '');
  const isProviso = mainClause(first).includes('。ただし') && EXCEPTION.test(sentencesOf(after.text).at(-1) ?? '');
  return (
    (isListed || isProviso) &&
    real.some((one) => /又[はハ]|若しくは|その他/.test(one.after)) &&
    real.every((one) => one.after && !/に限|を除|かつ/.test(one.after))
  );
}

/** With the characters beside it, since a change of spelling can start inside a word: 行なう to 行う. */
function isKnockOnIn({ words }: Change, segment: Segment): boolean {
  const stem = words[words.indexOf(segment) - 1]?.after.slice(-1) ?? '';
  const ending = words[words.indexOf(segment) + 1]?.after.slice(0, 1) ?? '';
  const { before, after } = segment;
  return isKnockOn(before, after) || isKnockOn(stem + before + ending, stem + after + ending);
}

const lengthOf = ({ before, after }: Segment): number => before.length + after.length;

/** Removes the innermost pairs of brackets until none is left. */
function without(pairs: RegExp, text: string): string {
  const shorter = text.replace(pairs, '');
  return shorter === text ? text : without(pairs, shorter);
}

/** Without brackets and quotations, whose predicates are not the sentence's. */
const mainClause = (text: string): string => without(/（[^（）]*）|「[^「」]*」/g, text);

const sentencesOf = (text: string): string[] => mainClause(text).split(/(?<=。)/);

/** With their brackets and quotations, in which a full stop ends no sentence. */
function wholeSentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (const piece of text.split(/(?<=。)/)) {
    const isOpen = /[（「]/.test(mainClause(sentences.at(-1) ?? ''));
    sentences.push((isOpen ? sentences.pop() : '') + piece);
  }
  return sentences;
}

/** The sentence that leads to the items below it. A proviso's items are exceptions to the whole line. */
function listingSentence(text: string): string {
  const listing = sentencesOf(text).find((sentence) => /次[のに]|左[のノに]/.test(sentence));
  return !listing || listing.startsWith('ただし') ? text : listing;
}

/** The sentences that change by more than a knock-on. A change to a proviso belongs to the whole line. */
function sentencesChanged({ before, after }: Change, setting: Setting | undefined): string[] {
  const [old, now] = [wholeSentencesOf(before?.text ?? ''), wholeSentencesOf(after?.text ?? '')];
  const stays = (was: string, is: string): boolean => was === is || changesOnlyReach(was, is, setting);
  const differing = [
    ...now.filter((is) => !old.some((was) => stays(was, is))),
    ...old.filter((was) => !now.some((is) => stays(was, is))),
  ];
  return differing.length === 0 || differing.some((one) => one.startsWith('ただし')) ? [...now, ...old] : differing;
}

/** One figure that takes another's place. A table's cell may hold a bare number. */
function changedFigure(before: string, after: string, block: Block, real: readonly Segment[]): Segment | undefined {
  const [old, now] = [figuresIn(before), figuresIn(after)];
  const [gone, come] = [old.find((one) => !now.includes(one)), now.find((one) => !old.includes(one))];
  if (gone && come) return { before: gone, after: come };
  const isNumber = (text: string): boolean =>
    DIGITS.test(text) &&
    (block.kind === 'row' ? /^[^ぁ-ん第]{1,14}$/ : /^[〇一二三四五六七八九十百千万億・]+[^第]{0,3}$/).test(text);
  return real.find((segment) => isNumber(segment.before) && isNumber(segment.after));
}

/** A line without the brackets that define a term, and those brackets. */
function splitDefinitions(text: string): { bare: string; definitions: string[] } {
  const definitions: string[] = [];
  // Inner brackets go first, so other brackets are set aside in another shape.
  const next = text.replace(/（([^（）]*)）/g, (_, words) => {
    if (!INLINE_DEFINITION.test(words)) return `〔${words}〕`;
    definitions.push(words);
    return '';
  });
  if (next === text) return { bare: text.replaceAll('〔', '（').replaceAll('〕', '）'), definitions };
  const outer = splitDefinitions(next);
  return { bare: outer.bare, definitions: [...definitions, ...outer.definitions] };
}

/** Whether a bracketed …をいう gives way to another, whatever else changes. */
function rewordsDefinition(before: string, after: string, setting: Setting | undefined): boolean {
  const meanings = (text: string): string[] =>
    splitDefinitions(text).definitions.filter((one) => /をい[うい]/.test(one));
  const [old, now] = [meanings(before), meanings(after)];
  return old.length === now.length && old.some((was, at) => !changesOnlyReach(was, now[at] as string, setting));
}

/** Whether only brackets that define a term change, or a phrase and the short name for it change places. */
function changesOnlyDefinitions(before: string, after: string, setting: Setting | undefined): boolean {
  const bare = (text: string): string => splitDefinitions(text).bare;
  const givesWayToName = (long: string, short: string): boolean =>
    [...long.matchAll(/「([^「」]+)」という。）/g)].some(({ 0: naming, 1: name, index }) => {
      const ending = name + long.slice(index + naming.length);
      return short.endsWith(ending) && long.startsWith(short.slice(0, -ending.length));
    });
  return (
    isKnockOn(bare(before), bare(after), setting) || givesWayToName(before, after) || givesWayToName(after, before)
  );
}

function quoteChange(segment: Segment | undefined): string | undefined {
  if (!segment) return undefined;
  const [before, after] = [shorten(segment.before, SIDE_CHARS), shorten(segment.after, SIDE_CHARS)];
  if (before && after) return messages.wordsChanged({ before, after });
  return after ? messages.wordsAdded({ after }) : messages.wordsRemoved({ before });
}

/** Whom a line is about, and what it ends by saying. */
function quoteLine(text: string): string {
  const sentences = sentencesOf(text);
  const sentence = sentences.find((one) => PENALTY.test(one) || DUTY.test(one));
  const words = sentence ?? text;
  if (words.length <= OPENING_CHARS + ENDING_CHARS) return words;
  return `${sliceText(words, 0, OPENING_CHARS)}…${sliceText(words, words.length - ENDING_CHARS, words.length)}`;
}
