// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 改正前の日付かrevision_id */
  from?: string;
  /** 改正後。既定は今日 */
  to?: string;
  /** from・toに代えて改正法 */
  amendment?: string;
  /** 新旧どちらかの条番号か別表名 */
  article?: string | number;
  /** 附則の改正法番号 */
  suppl?: string;
  /** get_tocのpath */
  path?: string;
  /** 一括置換を畳む・全行・条ずれ表 */
  view?: "folded" | "full" | "renumbering";
  /** 形式 */
  format: "markdown" | "json" | "html";
  /** ページ */
  page: number;
  /** 続き（next_actions の値） */
  cursor?: string;
};

export type Result = {
  /** The entries of the whole comparison, on every page */
  counts: Counts;
  /** This page, with `format: markdown` */
  markdown?: string;
  /** This page's piece of the printable 新旧対照表, with `format: html`. The pieces, joined, are one file */
  html?: string;
  /** A day lies in a gap of the stored history: the stored texts were compared, which may not be those of the two days. With `amendment`, a stage may be missing; `note` says why */
  incomplete?: boolean;
  /** The revisions after `from` up to `to`, oldest first, on the first page of `format: json`. Absent where some are not known */
  amendments?: Amending[];
  /** How many there are, since a long list is cut */
  amendments_total?: number;
  /** This page's folded lines, with `format: json` and `view: folded`. They come before the summary */
  substitutions?: Substitution[];
  /** This page's part of the summary, with `format: json` */
  summary?: Entry[];
  /** This page's changed lines, with `format: json`. They begin where the summary ends */
  details?: Line[];
  /** This page */
  page: number;
  /** How many there are */
  pages: number;
  /** Says that pages follow, or how the arguments were read */
  note?: string;
  /** The call for the next page */
  next_actions?: common_errors.NextAction[];
  /** About either revision */
  notices?: common_errors.Notice[];
  /** The `from` revision */
  from_meta: common_errors.Meta;
  /** The `to` revision */
  meta: common_errors.Meta;
};

export type ChangeKind = "added" | "deleted" | "reworded" | "moved" | "moved_reworded";

export type Counts = {
  added: number;
  /** Including those that now read 削除 */
  deleted: number;
  /** Under the same number */
  reworded: number;
  /** Under another number, with the same words */
  moved: number;
  /** Under another number, with other words */
  moved_reworded: number;
};

export type Amending = {
  /** The amending Act */
  law_num: string;
  /** Its title */
  title?: string;
  /** The day on which this revision takes effect */
  date: string;
  /** That day is still to be fixed */
  provisional?: boolean;
};

export type Substitution = {
  /** The old words */
  deleted: string;
  /** The new words */
  added: string;
  /** How many lines were folded into it */
  lines: number;
  /** The one Act that changed every such article, if there is one */
  by?: string[];
  /** Their new places, 100 at most */
  places: string[];
  /** Gives more places of the one before */
  continued?: boolean;
  /** As in an entry */
  stage?: string;
};

export type Entry = {
  /** What became of an article, heading, appendix, the title or a whole 附則 */
  change: ChangeKind;
  /** Its old place. For an `added` one, the 削除 that it replaces, if any */
  from: string | null;
  /** Its new place. For a `deleted` one, the 削除 left behind, if any */
  to: string | null;
  /** Its caption or heading */
  caption?: string;
  /** The old one, where it differs */
  former_caption?: string;
  /** Its old number now belongs to another article */
  number_reused?: boolean;
  /** The pairing, or the lack of one, is a guess: read both texts */
  uncertain?: boolean;
  /** The numbers of the Acts that changed it, oldest first */
  by?: string[];
  /** Only some of those may have: the store does not know the order of revisions within a day */
  by_uncertain?: boolean;
  /** Its day, where `amendment` has several stages. Its places are those of that day */
  stage?: string;
};

export type Line = {
  /** What became of this one line */
  change: ChangeKind;
  /** Its old place, down to the sub-item */
  from: string | null;
  /** Its new place */
  to: string | null;
  /** What it is, if not a sentence. A row's cells are parted by ｜; a figure is its file name */
  part?: "caption" | "row" | "figure";
  /** The whole line, in order. Absent where only its number changed */
  words?: Words[];
  /** Goes on with the line before it, which was too long for one piece */
  continued?: boolean;
  /** The place under another article or paragraph that has taken it over */
  moved_to?: string;
  /** The place that an added line was taken from */
  moved_from?: string;
  /** As in an entry */
  uncertain?: boolean;
  /** As in an entry */
  stage?: string;
};

export type Words = {
  /** In both revisions */
  kept?: string;
  /** Only in the old */
  deleted?: string;
  /** Only in the new */
  added?: string;
};

export const errors = {
  unreadablePoint: (p: { argument: string | number; value: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.argument} の ${p.value} は日付としても revision_id としても読めません`,
    hint: `実在する日付を YYYY-MM-DD で、または get_law_revisions の law_revision_id を指定してください`,
    retryable: false,
  }),
  otherLaw: (p: { argument: string | number; value: string | number; law: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.argument} の版 ${p.value} は ${p.law} のものではありません`,
    hint: `この法令の版は get_law_revisions で確認できます`,
    retryable: false,
  }),
  nothingToCompare: (): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `from か amendment が必要です`,
    hint: `改正前の日付を from に、または改正法の法令番号を amendment に指定してください`,
    retryable: false,
  }),
  noTextsForAct: (p: { act: string | number; law: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.act}による改正の前後の${p.law}の版がそろいません`,
    hint: `ある版は get_law_revisions で分かります（2017-04-01 以降）。オフラインでは、先にターミナルの houki --history で過去の版を取り込んでください`,
    retryable: false,
  }),
  backwards: (p: { from: string | number; to: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `from（${p.from}）が to（${p.to}）より後です`,
    hint: `from に改正前、to に改正後を指定してください。to を省くと今日です`,
    retryable: false,
  }),
};

export const messages = {
  heading: (p: { title: string | number }): string => `${p.title} 新旧対照`,
  oldRevision: (p: { revision: string | number }): string => `改正前: ${p.revision}`,
  newRevision: (p: { revision: string | number }): string => `改正後: ${p.revision}`,
  revision: (p: { date: string | number; id: string | number }): string => `${p.date} 施行（${p.id}）`,
  renumberingHeading: (p: { title: string | number }): string => `${p.title} 条ずれ表`,
  oldNumber: (): string => `改正前`,
  newNumber: (): string => `改正後`,
  nothingRenumbered: (): string => `比較した範囲に、番号の変わった条はありません。`,
  actsHeading: (): string => `改正法`,
  actLine: (p: { act: string | number; dates: string | number }): string => `${p.act} ${p.dates} 施行`,
  moreActs: (p: { count: string | number }): string => `ほか ${p.count} 件の改正法`,
  asEnacted: (): string => `制定時の規定`,
  provisionalDay: (p: { date: string | number }): string => `${p.date}（暫定）`,
  stage: (p: { date: string | number }): string => `${p.date} 施行分`,
  by: (p: { acts: string | number }): string => `［${p.acts}］`,
  byAnyOf: (p: { acts: string | number }): string => `［${p.acts}の全部又は一部］`,
  substitution: (p: { deleted: string | number; added: string | number; lines: string | number }): string => `【一括置換】「${p.deleted}」→「${p.added}」 ${p.lines} か所`,
  folded: (): string => `（置換だけの行は【一括置換】にまとめました。全行は view: full）`,
  notAttributed: (): string => `間の版がそろわないため、個々の変更がどの改正法によるかは示していません。amendment で改正法ごとに比べられます。`,
  stagesUnseen: (p: { dates: string | number }): string => `${p.dates} 施行分は、直前の版がないため比べていません。`,
  stagesMayLack: (): string => `ストアに過去の版がそろっていないため、施行済みの段階が抜けていることがあります。`,
  orderUnknown: (): string => `同じ日に施行される版の順序がストアでは分からないため、他の改正法による変更が混じることがあります。`,
  aboutAct: (): string => `この改正法の施行期日と経過措置を見ます`,
  summaryHeading: (): string => `概要`,
  detailHeading: (): string => `詳細`,
  nothingChanged: (): string => `比較した範囲に違いはありません。`,
  added: (): string => `追加`,
  deleted: (): string => `削除`,
  reworded: (): string => `改正`,
  moved: (): string => `移動`,
  movedReworded: (): string => `移動・改正`,
  lawTitle: (): string => `題名`,
  inSuppl: (p: { index: string | number }): string => `附則(${p.index})`,
  caption: (): string => `見出し`,
  row: (): string => `表の行`,
  figure: (): string => `図（ファイル名だけを比較）`,
  formerCaption: (p: { caption: string | number }): string => `※旧: ${p.caption}`,
  vacated: (): string => `※「削除」として番号が残る`,
  numberReused: (): string => `※旧番号は別の条になった`,
  uncertain: (): string => `※対応は推定`,
  movedTo: (p: { place: string | number }): string => `※${p.place}へ移動`,
  movedFrom: (p: { place: string | number }): string => `※${p.place}から移動`,
  continued: (): string => `（続き）`,
  morePages: (p: { pages: string | number; page: string | number }): string => `全 ${p.pages} ページのうち ${p.page} ページ目です。続きがあります。`,
  nextPage: (): string => `続きのページです`,
  swapped: (): string => `from と to を入れ替えた呼び出しです`,
  sameRevision: (): string => `from と to は同じ版です。この間に施行された改正はありません。`,
  cannotTell: (): string => `この間に改正があったかどうかは、手元の版からは判断できません。`,
  acrossGap: (): string => `指定の日がストアの履歴の欠けている期間にあるため、この間の改正は確定できません。手元にある版どうしを比べた結果です。e-Gov に接続すれば確認できます。`,
  twoArticles: (p: { place: string | number }): string => `${p.place}は改正の前後で別の内容です。改正前の${p.place}の行き先と、改正後の${p.place}の由来の両方を示します。`,
  outOfStep: (): string => `改正後の版に、改正前の版を作った改正法の附則がありません。e-Gov がその改正をまだ反映していないと、改正が元に戻るような差が現れます。`,
  processed: (): string => `2つの版を機械的に比較したもので、公式の新旧対照表ではありません。`,
};
