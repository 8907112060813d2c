// The parts that pages are made of.
import { messages } from '../../../generated/specs/cli_pages.ts';
import type { LawStatus } from '../../../generated/specs/law_names.ts';
import { parseAddress } from '../../citations/parse-address.ts';
import { ORIGINAL } from '../../law/address/address.ts';
import { addressLabel } from '../../law/address/label.ts';
import { parseNum } from '../../law/numbering.ts';

/** Text, or nothing where a condition did not hold. */
type Optional = string | false | 0 | null | undefined;

/** A page: blocks of lines, printed with a blank line between them. */
export type PageLines = (Optional | Optional[])[];

export const joined = (separator: string, ...parts: Optional[]): string => parts.filter(Boolean).join(separator);

export const pageText = (page: PageLines): string =>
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

/** The days on which a rule holds, and what is counted against them. */
export const ruleDates = ({
  from,
  until,
  event,
}: Partial<Record<'from' | 'until' | 'event', string | null>>): Optional =>
  (from || until) &&
  messages.ruleDates({ from: from ?? '', until: until ?? '' }) + (event ? messages.ruleEvent({ event }) : '');

/** A place as results spell it. */
interface PlaceFields {
  suppl?: boolean;
  suppl_index?: number | null;
  division?: string;
  appendix?: string;
  article?: string;
  paragraph?: number | null;
  item?: string | number;
  subitem?: string;
}

/** Empty when no field is set. A division, and an article that is no number, are printed as they are written. */
export function placeText(fields: PlaceFields): string {
  const { suppl, suppl_index, division, appendix, article, paragraph, item, subitem } = fields;
  const written = article && !division ? parseAddress(article) : undefined;
  const label = addressLabel({
    ...written,
    suppl: suppl_index ?? (suppl ? ORIGINAL : written?.suppl),
    appendix: division ?? appendix ?? (written ? written.appendix : article),
    paragraph: paragraph ?? written?.paragraph,
    item: item ? parseNum(item, '号') : written?.item,
    subitems: subitem ? [subitem] : written?.subitems,
  });
  return label === addressLabel({}) ? '' : label;
}
