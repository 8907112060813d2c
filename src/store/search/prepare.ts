import { hash } from 'node:crypto';
import { termsOfUnit } from '../../citations/grammar/terms.ts';
import { foldText } from '../../law/fold.ts';
import type { Passage } from '../../law/passages.ts';
import { wordPairs } from '../../law/search/pairs.ts';
import { MAX_TERM_CHARS, searchedCaption } from '../../law/search/text-index.ts';
import { IN_SUPPL, IS_GLOSSARY, IS_RULE, numberKey, OPENS_DIVISION, packTraits } from '../../law/search/traits.ts';
import type { Heading, Statute, Unit } from '../../law/statute.ts';

export interface PreparedUnit {
  /** Equal for units that can share one entry of the index, in any revision of any law. */
  digest: string;
  /** Its `searchedLines`, joined. */
  text: string;
  main: boolean;
  /** These three are folded. */
  caption: string;
  /** The last two, a line each. */
  headings: string;
  terms: string[];
  number: number;
  traits: number;
}

/** 96 bits. */
const DIGEST_DIGITS = 24;
const GLOSSARY_TERMS = 3;

export function prepareUnits(statute: Statute, passages: readonly (readonly Passage[])[]): PreparedUnit[] {
  const prepare = unitPreparer();
  return statute.units.map((unit) => prepare(unit, passages[unit.index] ?? []));
}

/** Call the result for each unit of one statute, in order. */
export function unitPreparer(): (unit: Unit, passages: readonly Passage[]) => PreparedUnit {
  let headings = '';
  let previous: Unit | undefined;
  return (unit, passages) => {
    const opens = unit.headings.at(-1) !== previous?.headings.at(-1);
    if (opens) headings = unit.headings.slice(-2).map(headingWords).join('\n');
    previous = unit;
    return prepareUnit(unit, passages, unit.provision ? '' : headings, opens);
  };
}

const headingWords = ({ title }: Heading): string => foldText(title).replace(/^第\S+\s+/, '');

/** What a search looks at: the caption, an appendix's title, then each passage without its number. */
const searchedLines = (unit: Unit, passages: readonly Passage[]): string[] => [
  searchedCaption(unit),
  ...passages.map(({ text }) => text),
];

function prepareUnit(unit: Unit, passages: readonly Passage[], headings: string, opens: boolean): PreparedUnit {
  const main = unit.provision === 0;
  const text = searchedLines(unit, passages).join('\n');
  const caption = foldText(searchedCaption(unit)).replace(/^\((.*)\)$/, '$1');
  const defined = main && unit.kind === 'article' ? termsOfUnit(passages) : [];
  const flags =
    (main ? 0 : IN_SUPPL) |
    (unit.kind === 'article' || unit.kind === 'paragraphs' ? IS_RULE : 0) |
    (unit.headings.length > 0 && opens ? OPENS_DIVISION : 0) |
    (defined.filter(({ style }) => style !== 'bracket').length >= GLOSSARY_TERMS ? IS_GLOSSARY : 0);
  return {
    digest: hash('sha1', Buffer.from(`${main}\n${headings}\n${text}`, 'utf16le')).slice(0, DIGEST_DIGITS),
    text,
    main,
    caption,
    headings,
    terms: [...new Set(defined.map(({ term }) => foldText(term)))].filter((term) => term.length <= MAX_TERM_CHARS),
    number: numberKey(unit.num),
    traits: packTraits({ flags, captionPairs: wordPairs(caption).length, length: text.length }),
  };
}
