import { type Address, ORIGINAL } from '../../law/address/address.ts';
import { isSentencePart, partName } from '../../law/address/sentences.ts';
import { compareNums } from '../../law/numbering.ts';
import type { Steps } from '../../law/steps.ts';
import { matchAt, matchesAt } from '../grammar/characters.ts';
import { readLawNumber } from '../grammar/law-mention.ts';
import { isDivisionLevel, type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import { scanPhrasesInSteps } from '../grammar/scan.ts';
import type { KnownNames } from '../types.ts';
import { claimsBeside } from './beside.ts';
import { DocumentNames, type Referent } from './names.ts';
import { otherSources } from './other-sources.ts';
import { plainText } from './plain.ts';
import type { DocumentCitation } from './types.ts';

interface Pointed {
  law: Referent;
  address: Address;
  mayBeOwn?: boolean;
}

const LINE_START = /(?<=(?:^|\n)[ 　\t#>|【[・-]{0,8})/y;
const AFTER_HEADING = /[ 　\t（(【】\]|\r\n]|$/y;
// 会社3社 and 民法 2020 are no citations.
const COUNTED = /[^\P{sc=Han}及又並若参等違所]|[ァ-ヺA-Za-z]|[ 　]?つ/uy;
const LOOSE_JOIN = /^(?:[とや/／]|等[、，,]|[ 　][、，,]?|[、，,]　)[ 　]?$/;
const YEAR_BEFORE = /(?:平成|令和|昭和)?[0-9０-９]{1,4}$/;
const AFTER_FORMER = /(?<=旧|改正前の?)/y;
const SUPPL_BRACKET = /(?:[（(][^（）()\n]{1,100}[）)])?附則[（(]/y;
const HIGHEST_ARTICLE = 1100;
const EVERYDAY_WORDS = /^(?:会社|法令|法規|法則)$/;

/** Every citation of a provision in free text, in order. Time is linear in the text. */
export function* citationsIn(document: string, titles: KnownNames): Steps<DocumentCitation[]> {
  const { text, origin } = plainText(document);
  yield;
  const names = new DocumentNames(text, titles);
  const phrases = yield* scanPhrasesInSteps(text, { known: names.known, lenient: true, possibleNames: true });
  const headings = new Set(phrases.filter((phrase) => isHeading(text, phrase)));
  const ownArticles = new Set([...headings].map(({ steps }) => steps[0]?.num));

  const pointed = new Map<Phrase | undefined, Pointed>();
  const citations = otherSources(text);
  const taken = new Set(
    citations.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at + 1)),
  );
  let latest: Pointed | undefined;
  let last: Phrase | undefined;
  let bare: { law: Referent; after: number } | undefined;
  for (const phrase of phrases) {
    yield;
    const own = phrase.law && names.read(phrase, phrase.law);
    // 労働基準法の第36条
    const named: Referent | undefined =
      own ?? (bare?.after === phrase.start - 1 && text[bare.after] === 'の' ? bare.law : undefined);
    if (own && phrase.steps.length === 0 && !phrase.suppl) bare = { law: own, after: phrase.after };
    const [first] = phrase.steps;
    if (headings.has(phrase)) latest = undefined;
    if (
      !first ||
      headings.has(phrase) ||
      phrase.numbersOther ||
      taken.has(phrase.end) ||
      isNoCitation(text, phrase, named)
    )
      continue;

    const host = phrase.within?.kind === 'bracket' ? phrase.within.host : undefined;
    const leader = pointed.get(phrase.previous ?? (goesOn(text, last, phrase) ? last : host));
    last = phrase;
    const base: Pointed | undefined = named
      ? { law: named, address: {} }
      : baseOf(phrase, first, leader, latest, ownArticles);
    const found: Pointed | undefined = base && {
      law: lawOf(text, phrase, base.law),
      address: descend(text, phrase, base.address),
    };
    if (found || RANK[first.level] === RANK.article) latest = found;
    if (!found) continue;
    // What follows a row of a table is another row.
    if (!phrase.inTable || found.address.appendix) pointed.set(phrase, found);

    const isLoose = !named || (!!phrase.law && /[ 　]/.test(text.charAt(phrase.law.end)));
    const inherits = !named && first.level !== 'article' && !!base?.mayBeOwn;
    // In 民法第562条及び第15条の規定にかかわらず, the second may be the contract's, though its heading is not in the text.
    const strays = !named && isConjoined(text, phrase) && compareNums(first.num, leader?.address.article ?? '0') < 0;
    const mayBeOwn =
      inherits || (isLoose && first.level === 'article' && !phrase.suppl && (strays || ownArticles.has(first.num)));
    found.mayBeOwn = mayBeOwn;
    const claims = found.address.article && typeof found.law !== 'string' ? claimsBeside(text, phrase) : {};
    // 平成28年改正法 is one name.
    const year =
      text[phrase.start] === '年' ? YEAR_BEFORE.exec(text.slice(Math.max(0, phrase.start - 6), phrase.start)) : null;
    citations.push({ start: phrase.start - (year?.[0].length ?? 0), end: phrase.end, ...found, ...claims, mayBeOwn });
  }
  return citations
    .sort((a, b) => a.start - b.start)
    .map((citation) => ({ ...citation, start: origin(citation.start), end: origin(citation.end - 1) + 1 }));
}

/** 第5条（秘密保持） at the head of a line numbers the document and cites nothing. */
const isHeading = (text: string, { law, steps, start, end }: Phrase): boolean =>
  !law &&
  steps.length === 1 &&
  RANK[steps[0]?.level ?? 'item'] <= RANK.article &&
  matchesAt(LINE_START, text, start) &&
  matchesAt(AFTER_HEADING, text, end);

/** People join a list with words that statutes do not. Only one that goes on to a later place is taken for a list. */
function goesOn(text: string, last: Phrase | undefined, { start, steps: [step] }: Phrase): boolean {
  if (!last || !step || start - last.after > 3 || !LOOSE_JOIN.test(text.slice(last.after, start))) return false;
  const twin = last.steps.find(({ level }) => level === step.level);
  return step.level === 'appendix' || (twin !== undefined && compareNums(step.num, twin.num) > 0);
}

const isConjoined = (text: string, { previous, start }: Phrase): boolean =>
  !!previous && /[^、，,・ 　]/.test(text.slice(previous.after, start));

/** Only shorthand can be a mere number, since it has no 条 to show for itself. */
function isNoCitation(text: string, { law, steps, start, end }: Phrase, named: Referent | undefined): boolean {
  const written = text.slice(law?.end ?? start, end);
  if (steps[0]?.level !== 'article' || steps.length > 1 || written.includes('条')) return false;
  const isSpacedWord = /^[ 　]/.test(written) && EVERYDAY_WORDS.test(law?.name ?? '');
  const isTooHigh =
    Number.parseInt(steps[0].num, 10) > HIGHEST_ARTICLE &&
    (/^[ 　]/.test(written) || /^(?:19|20)\d\d$/.test(steps[0].num));
  return typeof named === 'string' || isSpacedWord || isTooHigh || matchesAt(COUNTED, text, end);
}

/** What a phrase with no law's name counts from. Undefined for 前項 and the like, which point inside the document. */
function baseOf(
  { suppl }: Phrase,
  { level, num, relative }: Step,
  leader: Pointed | undefined,
  latest: Pointed | undefined,
  ownArticles: ReadonlySet<string | undefined>,
): Pointed | undefined {
  if (relative)
    return relative === 'same' && latest?.law !== 'no_law' && latest?.address[keyOf(level)] ? latest : undefined;
  const isRow = leader?.address.appendix && leader.address.item && level !== 'paragraph';
  if (RANK[level] > RANK.article) return leader?.address.article || isRow ? leader : undefined;
  // A list of one law's articles ascends, so a lower number that the document has itself is its own.
  const turnsBack =
    level === 'article' && !suppl && ownArticles.has(num) && compareNums(num, leader?.address.article ?? '0') < 0;
  if (leader && !turnsBack) return leader.law === 'division' ? { law: 'no_law', address: {} } : leader;
  return level === 'article' ? { law: 'no_law', address: {} } : undefined;
}

/** What a citation must have for 同… to refer to it. An article's only paragraph often goes unwritten. */
const keyOf = (level: Step['level']): keyof Address =>
  level === 'subitem' || isDivisionLevel(level) ? 'subitems' : level === 'paragraph' ? 'article' : level;

function lawOf(text: string, phrase: Phrase, law: Referent): Referent {
  if (law === 'no_law' && matchesAt(AFTER_FORMER, text, phrase.start)) return 'other_version';
  if (typeof law === 'string') return law;
  if (phrase.steps.every(({ level }) => isDivisionLevel(level))) return 'division';
  if (!phrase.law || !amendingNumber(text, phrase)) return law;
  // The law's own number, if it is given, is the one in the first bracket.
  return { ...law, num: readLawNumber(text, phrase.law.end + 1)?.num };
}

/** In 民法附則（平成29年法律第44号）第15条 the number is that of the amending law. */
function amendingNumber(text: string, { law }: Phrase): string | undefined {
  const opening = law && matchAt(SUPPL_BRACKET, text, law.end);
  return opening ? readLawNumber(text, opening.index + opening[0].length)?.num : undefined;
}

/** Each step replaces its level of `base` and drops the levels below. */
function descend(text: string, phrase: Phrase, base: Address): Address {
  let address: Address = phrase.suppl ? { suppl: amendingNumber(text, phrase) ?? base.suppl ?? ORIGINAL } : base;
  phrase.steps.forEach(({ level, num, relative }, depth) => {
    const { suppl, appendix, article, paragraph, item, subitems = [] } = address;
    if (level === 'appendix')
      address = relative ? { suppl, appendix } : { suppl: phrase.suppl ? suppl : undefined, appendix: num };
    if (level === 'article') address = { suppl, article: relative ? article : num };
    if (level === 'paragraph') address = { suppl, article, paragraph: relative ? paragraph : Number(num) };
    if (level === 'item') address = { suppl, article, appendix, paragraph, item: relative ? item : num };
    if (level !== 'subitem') return;
    // In イ(1)、(2) the bracket goes on under イ, and in イ(1)、ロ the letter starts afresh.
    const kept = depth > 0 ? subitems : /^[（(⑴-⒇]/.test(num) ? subitems.slice(0, -1) : [];
    address = { ...address, subitems: [...kept, num] };
  });
  return { ...address, part: isSentencePart(phrase.part) ? partName(phrase.part) : undefined };
}
