// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';
import type * as common_errors from './common_errors.ts';
import type * as law_names from './law_names.ts';

export type Args = {
  /** 文書の本文 */
  text: string;
  /** 文書を書いた日 */
  written_at?: string;
  /** 文書が定義していない略称 */
  aliases?: LawAlias[];
  /** 時点。既定は今日 */
  at?: string;
  /** 続きは next_offset を渡す */
  offset: number;
};

export type Result = {
  /** The day as of which the text was checked */
  at: string;
  /** As passed */
  written_at: string | null;
  /** Entries: the document's citations, and its outdated names and terms */
  total: number;
  /** Of the whole document */
  counts: StatusCounts;
  /** How many are `moved`, `deleted`, `not_found` or `mismatch` */
  findings: number;
  /** False if a citation went unchecked for want of a text: e-Gov failed, the store lacks it, or a limit was reached. Also false if `coverage.unread` is over a fifth of `coverage.statute` */
  complete: boolean;
  /** How much was checked */
  coverage: DocumentCoverage;
  /** The latest day on which the document says that it was made, revised or put into force. It is offered for `written_at`, and never used unasked */
  stated_date?: string;
  /** This page of them: findings, then `ambiguous` and `reworded`, then those with a pending change or an overriding provision, then the rest. Each group is in the document's order */
  citations: CheckedCitation[];
  /** The laws of this page */
  laws: CheckedLaw[];
  /** Whether more follow */
  truncated: boolean;
  /** The `offset` that continues. No next action is given, since it would repeat the text */
  next_offset?: number;
  /** What was not checked */
  note: string;
  /** Present when a store would have given more, and `manage_store` can build one */
  store_hint?: common_errors.NextAction;
  /** That the store is behind, or that time ran out */
  notices?: common_errors.Notice[];
  /** When time ran out, the call that continues */
  next_actions?: common_errors.NextAction[];
};

export type CitationStatus = "ok" | "reworded" | "moved" | "deleted" | "not_found" | "mismatch" | "ambiguous" | "not_checked";

export type CitationCause = "repealed" | "not_in_force" | "unknown_law" | "which_law" | "which_paragraph" | "which_provision" | "law_number" | "caption" | "quotation" | "uncertain_move" | "no_law" | "other_text" | "case_law" | "other_version" | "division" | "not_printed" | "no_history" | "source_error" | "too_many_laws" | "definition" | "context" | "figure" | "renamed" | "misspelt" | "retired_term" | "own_article" | "in_range";

export type LawAlias = {
  /** 例: 法 */
  name: string;
  /** 法令名 */
  law: string;
};

export type DocumentCoverage = {
  /** Citations of statutes. The document's own articles, circulars, judgments and former texts are left out */
  statute: number;
  /** Those of them that were tied to no law, or whose text could not be read */
  unread: number;
};

export type StatusCounts = {
  /** It exists; with `written_at`, under the same number and in the same words */
  ok: number;
  /** It has its number, and other words than on `written_at` */
  reworded: number;
  /** What it pointed to on `written_at` has another number */
  moved: number;
  /** The provision was deleted, or its law repealed */
  deleted: number;
  /** The law has no such provision */
  not_found: number;
  /** The caption, quotation, law number or defined term beside it is wrong, or the law has another title now */
  mismatch: number;
  /** It has several readings, names no law that e-Gov has, is not yet in force, what became of it is a guess, or the words around it put it in doubt */
  ambiguous: number;
  /** Nothing is said of it; `cause` tells why */
  not_checked: number;
};

export type CheckedCitation = {
  /** Its place among the document's citations, from 0 */
  index: number;
  /** As written, cut at 120 characters */
  text: string;
  /** Offset in UTF-16 code units, from 0 */
  start: number;
  /** The offset after it */
  end: number;
  /** From 1 */
  line: number;
  /** From 1, in UTF-16 code units */
  column: number;
  status: CitationStatus;
  /** What the status alone does not tell */
  cause?: CitationCause;
  /** In words. Absent for `ok` */
  reason?: string;
  /** What a doubt rests on: the statute's words, or the document's */
  evidence?: string;
  /** The probable correction */
  fix?: string;
  /** It rests on model-written data, and on no statute's text */
  basis?: "editorial";
  /** One of `laws` */
  law_id?: string;
  /** What it points to, by the numbers written */
  target?: CheckedPlace;
  /** Where that is on `at`, for `moved`; the likely place for `uncertain_move`, `definition` and `context`, and for a missing place that a stored earlier text has */
  now?: CheckedPlace;
  /** On the end of a range, the articles between its ends. Only for a command */
  inside?: string[];
  /** At most 3 laws that may be meant */
  candidates?: law_names.LawCandidate[];
  /** The first pending change to its article, and up to two provisions that override it */
  notices?: common_errors.Notice[];
  /** How many more such provisions `get_law` or `get_citing_provisions` would list */
  more_notices?: number;
  /** In place of `notices`: the `index` of the citation on this page that has the same */
  notices_at?: number;
  /** The call that shows the text or the change */
  call?: common_errors.NextAction;
};

export type CheckedPlace = {
  /** 第30条第2項第1号, 附則第143条, 附則（平成二八年三月三一日法律第一五号）第52条 */
  label: string;
  /** As e-Gov numbers it */
  article?: string;
  paragraph?: number;
  item?: string;
  /** The article's own */
  caption?: string;
};

export type CheckedLaw = {
  law_id: string;
  title: string;
  law_num: string;
  /** The text of `at`. Absent if it could not be read */
  revision_id?: string;
  /** The text of `written_at`. Without it, moves were not checked */
  written_revision_id?: string;
  /** Whether e-Gov confirmed the revision */
  confirmed: boolean;
  /** Whether every known future text was read */
  pending_checked: boolean;
  /** Renamed, repealed, unconfirmed, a gap in the history */
  notices?: common_errors.Notice[];
};

export const errors = {
  writtenLater: (p: { written: string | number; at: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `written_at（${p.written}）が点検する時点（${p.at}）より後です`,
    hint: `文書を書いた日を written_at に、点検する時点を at に指定してください`,
    retryable: false,
  }),
};

export const messages = {
  scope: (): string => `問題なし（ok）は条文が在るという意味で、文書の内容が正しいという意味ではありません。条の番号が無い言及は、法令名と用語の新旧だけを調べます。`,
  movesNotChecked: (): string => `作成日（written_at）の指定が無いため、条ずれと改正は確認していません。`,
  beforeHistory: (p: { day: string | number }): string => `e-Gov の履歴は ${p.day} からのため、それより前の条ずれと改正は確認していません。`,
  ownLawOnly: (): string => `ストアが無いため、他の法令にある特例は、主なものの条番号だけを示しています。`,
  incomplete: (p: { count: string | number }): string => `条文を取得できず確認していない引用が ${p.count} 件あります。`,
  pendingPartly: (p: { count: string | number }): string => `改正予定を最後まで確認していない法令が ${p.count} 件あります（pending_checked）。`,
  cutShort: (p: { total: string | number; first: string | number; last: string | number }): string => `全 ${p.total} 件のうち ${p.first} 件目から ${p.last} 件目までです。続きは同じ引数に offset=${p.last} を加えて呼んでください。`,
  noLaw: (): string => `どの法令の条か書かれていません`,
  ownArticle: (): string => `この文書自身の条です`,
  mayBeOwn: (): string => `この文書自身にも同じ番号の条があり、どちらを指すか決められません`,
  otherText: (): string => `通達・条約・条例・契約など、e-Gov の法令以外の文書です`,
  caseLaw: (): string => `判例は確認しません`,
  otherVersion: (): string => `改正前の条文や改正法の条は確認しません`,
  supplNotLocated: (): string => `この改正法の附則を載せている法令を決められません。「消費税法附則（平成28年法律第15号）第52条」の形なら確認できます`,
  notPrinted: (): string => `e-Gov がこの法令や附則の一部しか載せていないか、別表の番号を読み取れないため、この規定の有無は分かりません`,
  notYetInForce: (p: { place: string | number; date: string | number }): string => `${p.place}は未施行で、${p.date} 施行予定の版に在ります`,
  inForceSince: (p: { place: string | number }): string => `${p.place}は基準日の条文には無く、その後の改正で加わりました（現行の条文にはあります）`,
  tooManyLaws: (): string => `一度に調べる法令の数の上限を超えました。文書を分けてください`,
  noSuchLaw: (p: { name: string | number }): string => `「${p.name}」という題名・略称の法令は e-Gov に見つかりません。実在しない法令か、通称・旧称です。正式な題名で確かめてください`,
  unknownLaw: (p: { name: string | number }): string => `「${p.name}」がどの法令か分かりません`,
  whichLaw: (p: { name: string | number }): string => `「${p.name}」を 1 つの法令に決められません`,
  wrongNumber: (p: { title: string | number; actual: string | number; claimed: string | number }): string => `${p.title}の法令番号は${p.actual}で、${p.claimed}ではありません`,
  whichSuppl: (): string => `制定時の附則には無く、どの改正法の附則か決められません`,
  whichAppendix: (p: { appendix: string | number }): string => `この名前の別表は無く、${p.appendix}の一部を指すのか決められません`,
  moveNotChecked: (p: { day: string | number }): string => `。${p.day} の条文を読めず、当時の規定がどこへ移ったかは確認していません`,
  noHistory: (p: { day: string | number; error: string | number }): string => `同じ番号の規定は在りますが、${p.day} の条文を読めず、同じ規定かは確認していません（${p.error}）`,
  reworded: (p: { place: string | number; day: string | number }): string => `${p.place}は ${p.day} より後に改正されています`,
  moved: (p: { day: string | number; place: string | number; now: string | number }): string => `${p.day} の${p.place}は、${p.now}に移っています`,
  alsoReworded: (): string => `。文言も改正されています`,
  numberReused: (p: { at: string | number; place: string | number }): string => `。${p.at} の${p.place}は別の規定です`,
  deletedSince: (p: { day: string | number; place: string | number }): string => `${p.day} の${p.place}は、その後に削除されています`,
  perhapsMoved: (p: { day: string | number; place: string | number; now: string | number }): string => `${p.day} の${p.place}は大きく変わっており、${p.now}に当たるとみられますが、確かではありません`,
  perhapsDeleted: (p: { day: string | number; place: string | number }): string => `${p.day} の${p.place}は、削除されたのか他の条に移ったのか決められません`,
  rowChanged: (p: { day: string | number; place: string | number }): string => `${p.day} の${p.place}は、その後に変わっています。文言の改正か、番号のずれかは確認していません`,
  insideRange: (p: { day: string | number; changes: string | number }): string => `この範囲の途中の規定が ${p.day} より後に変わっています: ${p.changes}`,
  leftRange: (p: { list: string | number }): string => `範囲の外へ移動（${p.list}）`,
  deletedInRange: (p: { list: string | number }): string => `削除（${p.list}）`,
  unsureInRange: (p: { list: string | number }): string => `行き先が不確か（${p.list}）`,
  addedInRange: (p: { list: string | number }): string => `新たに含まれる（${p.list}）`,
  rewordedInRange: (p: { list: string | number }): string => `文言の改正（${p.list}）`,
  pendingRepeal: (p: { title: string | number; date: string | number }): string => `${p.title}は ${p.date} に廃止されます。`,
  muchUnread: (p: { statute: string | number; unread: string | number }): string => `法令の引用 ${p.statute} 件のうち ${p.unread} 件を確認できていません。「法」などの略称は aliases で指定できます。`,
  statedDate: (p: { day: string | number }): string => `文書には ${p.day} の日付があります。作成日であれば written_at に指定してください。`,
  definedElsewhere: (p: { term: string | number; place: string | number; now: string | number }): string => `「${p.term}」は${p.place}ではなく、${p.now}で定義されています`,
  fitsFormer: (p: { place: string | number; day: string | number; former: string | number }): string => `前後の文言は、${p.place}よりも、${p.day} 施行の版の${p.former}に合います`,
  wasThere: (p: { day: string | number; former: string | number }): string => `${p.day} 施行の版には${p.former}がありました`,
  likelyNow: (p: { now: string | number }): string => `。現在は${p.now}とみられます`,
  fitsAnother: (p: { place: string | number; now: string | number }): string => `前後の文言は、${p.place}よりも${p.now}に合います`,
  termMoved: (p: { term: string | number; place: string | number; now: string | number }): string => `「${p.term}」は改正前の用語で、条の番号も古い可能性があります。${p.place}ではなく、${p.now}以下の規定とみられます`,
  sharedWords: (p: { words: string | number }): string => `一致する語: ${p.words}`,
  otherFigure: (p: { claimed: string | number; place: string | number; actual: string | number }): string => `文書は「${p.claimed}」ですが、${p.place}は「${p.actual}」です`,
  titleNotChecked: (p: { name: string | number; title: string | number; day: string | number }): string => `「${p.name}」は現在「${p.title}」です。${p.day} の題名は確認できていません`,
  renamed: (p: { name: string | number; title: string | number }): string => `「${p.name}」は旧称で、現在の題名は「${p.title}」です`,
  numbersMayBeOld: (): string => `。条の番号も改正前のものの可能性があります`,
  repealedLaw: (p: { title: string | number }): string => `${p.title}は廃止されたか、効力を失っています`,
  misspelt: (p: { name: string | number; title: string | number }): string => `「${p.name}」という法令は見つかりません。近い題名は「${p.title}」です`,
  retiredTerm: (p: { term: string | number; count: string | number }): string => `「${p.term}」は法令で使われなくなった用語です（文書中 ${p.count} 箇所）`,
  nowCalled: (p: { replacement: string | number }): string => `現在の条文の語は「${p.replacement}」です。`,
  noOwnPlace: (p: { place: string | number }): string => `この文書に${p.place}はありません`,
  ownCaption: (p: { place: string | number; caption: string | number }): string => `この文書の${p.place}の見出しは（${p.caption}）ではありません`,
  ownTopic: (p: { place: string | number; topic: string | number }): string => `この文書の${p.place}には「${p.topic}」の定めが見当たりません`,
  noNextArticle: (): string => `この文書に次の条はありません`,
  ownBearer: (p: { caption: string | number; place: string | number }): string => `（${p.caption}）はこの文書の${p.place}の見出しです`,
  replaceWith: (p: { words: string | number }): string => `「${p.words}」に改める`,
  rewordAs: (p: { words: string | number }): string => `「${p.words}」を使う表現に改める`,
  replaceFigure: (p: { claimed: string | number; actual: string | number }): string => `「${p.claimed}」を「${p.actual}」に改める`,
  chooseFigure: (p: { claimed: string | number }): string => `「${p.claimed}」を、条文で当てはまる区分の値に改める`,
  readLikely: (): string => `該当しそうな条文を確認できます`,
  seeChange: (): string => `改正の内容を確認できます`,
};
