// The parts that pages are made of.
import { messages } from '../../../generated/specs/cli_pages.ts';
import type { LawStatus } from '../../../generated/specs/law_names.ts';
import { numLabel } from '../../law/numbering.ts';

/** Text, or nothing where a condition did not hold. */
type Optional = string | false | 0 | null | undefined;

/** Blocks of lines, printed with a blank line between them. */
export type Page = (Optional | Optional[])[];

export const joined = (separator: string, ...parts: Optional[]): string => parts.filter(Boolean).join(separator);

export const pageText = (page: Page): string =>
  joined('\n\n', ...page.map((block) => joined('\n', ...[block].flat()).trimEnd()));

export const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [heading, ...lines] : [];

/** An item of a list, with its details indented under it. */
export const entry = (head: string, ...details: Optional[]): string[] => [
  `- ${head}`,
  ...details.flatMap((detail) => (detail ? detail.split('\n').map((line) => `  ${line}`) : [])),
];

/** A word that must not be missed, such as 廃止. */
export const tag = (word: Optional): string => (word ? `【${word}】` : '');

export const lawLabel = ({ title, law_num, status }: { title: string; law_num?: Optional; status?: LawStatus }) =>
  title + (law_num ? `（${law_num}）` : '') + tag(status && status !== 'in_force' && messages[status]());

/** A place as results spell it. */
interface PlaceFields {
  suppl?: boolean;
  suppl_index?: number | null;
  division?: string;
  appendix?: string;
  article?: string;
  paragraph?: number | null;
  item?: string;
  subitem?: string;
}

export function placeText(place: PlaceFields): string {
  const { suppl, suppl_index, division, appendix, article, paragraph, item, subitem } = place;
  const numbered = (num: Optional, counter: '条' | '号') =>
    num && (/^\d/.test(num) ? numLabel(num.replaceAll('の', '_'), counter) : num);
  return joined(
    '',
    suppl_index ? `附則(${suppl_index}) ` : suppl && '附則',
    division ?? appendix ?? numbered(article, '条'),
    paragraph && `第${paragraph}項`,
    numbered(item, '号'),
    subitem,
  ).trimEnd();
}
