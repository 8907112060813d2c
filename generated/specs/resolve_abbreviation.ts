// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';
import type * as law_names from './law_names.ts';

export type Args = {
  /** 略称・通称、またはそれらを含む文 */
  abbr: string;
  /** 辞書にもストアにも無いとき e-Gov でも探す */
  search_egov: boolean;
};

export type Result = {
  /** As passed */
  abbr: string;
  /** Null when the name is not one law's */
  resolved: DictionaryEntry | null;
  /** How the name led to it */
  matched_by?: MatchedBy;
  /** On a hit, whether this server reads it */
  in_scope?: boolean;
  /** Out of scope: which server does */
  hint?: string;
  /** On a hit, present when the name is from before or after a renaming */
  notices?: common_errors.Notice[];
  /** On a miss, why; for a subject, that other laws may govern it too */
  note?: string;
  /** On a miss, up to 10 laws that share the name, contain it or look like it */
  candidates?: law_names.LawCandidate[];
  /** On a miss, the known names that occur in the text, in order */
  mentions?: NameMention[];
  /** On a miss, `search_law` */
  next_actions?: common_errors.NextAction[];
};

export type MatchedBy = "title" | "abbreviation" | "alias" | "topic" | "former_name" | "future_title" | "other_title" | "composed" | "law_id" | "law_number";

export type DictionaryEntry = {
  /** Its usual short name, or its title if it has none */
  abbr: string;
  /** Its title today */
  formal: string;
  /** Null when it is not known to be on e-Gov */
  law_id: string | null;
  /** Its law number */
  law_num?: string;
  /** As e-Gov gives it; absent for the Constitution and for what has no id */
  law_type?: string;
  /** `other` for a law outside the dictionary */
  domain: "tax" | "labor" | "accounting" | "commercial" | "civil" | "administrative" | "other";
  /** Its kind */
  category: "law" | "cabinet-order" | "imperial-ordinance" | "ministerial-ordinance" | "rule" | "constitution" | "kihon-tsutatsu" | "kobetsu-tsutatsu" | "kokuji";
  /** The server that holds its text */
  source_mcp_hint: "houki-egov" | "houki-nta" | "houki-mhlw";
  /** Its other names, subjects included */
  aliases?: string[];
  /** Those of `aliases` that are subjects, not names of the law */
  topics?: string[];
  /** Why it has no id, or no current text */
  note?: string;
};

export type NameMention = {
  /** As it occurs */
  name: string;
  /** The title that it stands for */
  formal: string;
  /** Null when not known */
  law_id: string | null;
  /** How */
  matched_by: MatchedBy;
};

export const messages = {
  otherServer: (p: { owner: string | number }): string => `${p.owner} の管轄です。${p.owner}-mcp があればそれで、無ければ発行元のサイトで調べてください`,
  noEntry: (): string => `この名前は辞書にありません。正式な題名で試すか、search_law で探してください`,
  sharedName: (): string => `この名前の法令は複数あります。candidates から law_id で選んでください`,
  topicOnly: (p: { name: string | number }): string => `「${p.name}」は法令の名前ではなく主題です。主な法令を示しましたが、他の法令にも規定がありえます`,
  composedUnchecked: (): string => `略称から組み立てた題名で、実在するかは未確認です。search_egov: true で確かめられます。`,
  searchTitles: (): string => `題名の一部から法令を探せます`,
};
