// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';

export type Meta = {
  /** e-Gov's id for the law */
  law_id: string;
  /** Its title in the revision read */
  title: string;
  /** Its law number */
  law_num: string;
  /** When e-Gov last vouched for this text, in ISO 8601 UTC */
  retrieved_at: string;
  /** The law's public page */
  url: string;
  /** The `at` that was passed */
  at: string | null;
  /** The revision read; null only from a tool that read none */
  revision_id: string | null;
  /** The day on which that revision took effect */
  enforcement_date: string | null;
  /** Where the text came from */
  source: "egov" | "store";
  /** Whether e-Gov said, within the last hour, that this is the revision for that day. e-Gov itself can lag behind the official gazette */
  confirmed: boolean;
};

export type NextAction = {
  /** A tool, or one of `list_tools`, `retry_later`, `visit_egov_site`, `delegate_to_mcp` and the few that a tool's spec adds */
  action: string;
  /** What it is good for */
  reason: string;
  /** Arguments that are valid as they stand. When the caller's own are too long to repeat, it is absent and `reason` says what to change in them */
  example?: Record<string, unknown>;
};

export type Notice = {
  /** Why the text alone could mislead */
  kind: "override" | "reread" | "transitional" | "pending_change" | "amended_since" | "renumbered" | "renamed" | "subject" | "repealed" | "not_in_force" | "unconfirmed" | "store_behind" | "unfinished" | "history_gap" | "provisional_date" | "same_day_revisions";
  /** One or two sentences */
  message: string;
  /** A short quotation of the provision that it speaks of */
  quote?: string;
  /** Whom or what the rule covers; absent if it covers everyone or its words do not say */
  applies_to?: string;
  /** The rule's first day (YYYY-MM-DD), when known */
  from?: string;
  /** Its last day, inclusive, when known */
  until?: string;
  /** Of the rule, on the day asked */
  state?: "running" | "upcoming" | "ended" | "unknown";
  /** What the dates are tested against, in the rule's words: 課税仕入れ, 事業年度の開始 */
  event?: string;
  /** The link between the provisions is model-written, and was not read from a citation */
  basis?: "editorial";
  /** True when the rule's text was not read; the notice then has no `quote` */
  unverified?: boolean;
  /** The call that reads more */
  call?: NextAction;
};

export type Issue = {
  /** The argument: `paragraph`, `citations.0.article` */
  path: string;
  /** What is wrong with it */
  message: string;
};

export type ErrorBody = {
  /** What happened */
  error: string;
  /** From the catalogue */
  code: string;
  /** The tool that was called */
  tool: string;
  /** Whether the same call may succeed later */
  retryable: boolean;
  /** What to do */
  hint?: string;
  /** Never empty */
  next_actions?: NextAction[];
  /** `status`, `url`, `cause`, `bytes`, `issues` (a list of `Issue`), `candidates`, `deleted_range`, and what a tool's spec adds */
  detail?: Record<string, unknown>;
};

export const errors = {
  unknownTool: (p: { name: string | number; tools: string | number }): Failure => ({
    code: 'UNKNOWN_TOOL',
    error: `存在しないツールです: ${p.name}`,
    hint: `使えるツール: ${p.tools}`,
    retryable: false,
  }),
  schemaViolation: (p: { issues: string | number; tool: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `引数が正しくありません: ${p.issues}`,
    hint: `tools/list にある ${p.tool} の inputSchema に合わせてください`,
    retryable: false,
  }),
  blankArgument: (p: { path: string | number; hint: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.path} が空です`,
    hint: `${p.hint}`,
    retryable: false,
  }),
  notACalendarDay: (p: { path: string | number; value: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `${p.path} の日付 ${p.value} は暦にありません`,
    hint: `実在する日付を YYYY-MM-DD で指定してください`,
    retryable: false,
  }),
  dateTooEarly: (p: { reason: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `e-Gov の履歴は 2017-04-01 からです。それより前の時点の条文は確認できません`,
    hint: `${p.reason}`,
    retryable: false,
  }),
  noSuchPage: (p: { page: string | number; count: string | number }): Failure => ({
    code: 'RANGE_NOT_FOUND',
    error: `${p.page} ページ目はありません`,
    hint: `page を ${p.count} 以下にして呼び直してください`,
    retryable: false,
  }),
  badCursor: (p: { cursor: string | number }): Failure => ({
    code: 'INVALID_ARGUMENT',
    error: `cursor の値 ${p.cursor} はこの結果の位置ではありません`,
    hint: `next_actions の値をそのまま渡すか、cursor を外してください`,
    retryable: false,
  }),
  noSuchLawId: (p: { lawId: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `e-Gov に law_id ${p.lawId} の法令がありません`,
    hint: `法令名を search_law で確かめてください`,
    retryable: false,
  }),
  noTextOnDate: (p: { at: string | number; title: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `e-Gov に ${p.at} 時点の${p.title}の本文がありません`,
    hint: `その日にはまだ施行されていなかった可能性があります。施行日は get_law_revisions で確認できます`,
    retryable: false,
  }),
  rateLimited: (): Failure => ({
    code: 'SOURCE_RATE_LIMITED',
    error: `e-Gov が要求の頻度を制限しています（HTTP 429）`,
    hint: `間隔を空けて呼び直してください`,
    retryable: true,
  }),
  timedOut: (p: { offline: string | number }): Failure => ({
    code: 'SOURCE_TIMEOUT',
    error: `e-Gov の応答が時間切れになりました`,
    hint: `${p.offline}`,
    retryable: true,
  }),
  serverFailed: (p: { status: string | number; offline: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov がエラーを返しました（HTTP ${p.status}）`,
    hint: `${p.offline}`,
    retryable: true,
  }),
  requestRefused: (p: { status: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov が要求を受け付けませんでした（HTTP ${p.status}）`,
    hint: `同じ引数で呼び直しても結果は変わりません。法令名は search_law で、版と日付は get_law_revisions で確かめてください`,
    retryable: false,
  }),
  htmlPage: (p: { offline: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov がデータではなく Web ページを返しました。メンテナンス中か、アクセスが制限されています`,
    hint: `${p.offline}`,
    retryable: true,
  }),
  blocked: (p: { minutes: string | number; offline: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov がアクセスを一時的に制限しています。制限を長引かせないよう、あと約 ${p.minutes} 分は問い合わせません`,
    hint: `${p.offline}`,
    retryable: true,
  }),
  untrusted: (p: { cause: string | number }): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `e-Gov への接続で証明書を検証できません（${p.cause}）`,
    hint: `社内のプロキシが独自の証明書を使う場合は、その CA 証明書（PEM）のパスを環境変数 NODE_EXTRA_CA_CERTS に設定して起動し直してください`,
    retryable: false,
  }),
  withheld: (p: { revision: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov の改正履歴には版 ${p.revision} がありますが、その本文が今は返されません`,
    hint: `法令が無いという意味ではありません。施行日の朝などに一時的に起きます。時間をおいて呼び直してください`,
    retryable: true,
  }),
  outOfTime: (): Failure => ({
    code: 'SOURCE_TIMEOUT',
    error: `1 回の呼び出しの制限時間内に確認できませんでした`,
    hint: `取得済みの分は残っています。同じ引数で呼び直すと続きから進みます`,
    retryable: true,
  }),
  brokenReply: (p: { offline: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov の応答を最後まで読めませんでした`,
    hint: `${p.offline}`,
    retryable: true,
  }),
  unusableReply: (p: { cause: string | number }): Failure => ({
    code: 'SOURCE_API_ERROR',
    error: `e-Gov の応答を法令として読めませんでした（${p.cause}）`,
    hint: `get_law_file が返す URL か、e-Gov のサイトで本文を確認してください`,
    retryable: false,
  }),
  unreachable: (p: { cause: string | number; offline: string | number }): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `e-Gov に接続できません（${p.cause}）`,
    hint: `${p.offline}`,
    retryable: true,
  }),
  proxyFailed: (p: { cause: string | number }): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `プロキシを通して e-Gov に接続できません（${p.cause}）`,
    hint: `環境変数 HTTPS_PROXY のアドレス、ユーザー名、パスワード（記号は %40 のように書きます）と、プロキシが e-Gov への接続を許可しているかを確かめてください`,
    retryable: true,
  }),
  offline: (): Failure => ({
    code: 'SOURCE_UNAVAILABLE',
    error: `オフラインモードのため e-Gov に問い合わせていません`,
    hint: `この操作には e-Gov への接続が要ります。HOUKI_EGOV_OFFLINE を外してください`,
    retryable: false,
  }),
  lawTooLarge: (): Failure => ({
    code: 'FILE_TOO_LARGE',
    error: `e-Gov の応答が大きさの上限を超えました`,
    hint: `detail.url から直接取得してください`,
    retryable: false,
  }),
  storeDamaged: (p: { cause: string | number }): Failure => ({
    code: 'INTERNAL_ERROR',
    error: `ストアの本文が壊れているため、返せません（${p.cause}）`,
    hint: `e-Gov に接続できれば読め、manage_store（action: build）で取り直せます。直らないときは、ターミナルの houki --status --verify で調べてください`,
    retryable: false,
  }),
  unexpected: (p: { cause: string | number }): Failure => ({
    code: 'INTERNAL_ERROR',
    error: `内部エラーが起きました: ${p.cause}`,
    hint: `不具合の可能性があります。呼び出した引数を添えて報告してください`,
    retryable: false,
  }),
};

export const messages = {
  required: (): string => `必須の引数です`,
  unknownArgument: (): string => `この名前の引数はありません`,
  wrongType: (p: { expected: string | number }): string => `${p.expected}で指定してください`,
  typeString: (): string => `文字列`,
  typeNumber: (): string => `数値`,
  typeInteger: (): string => `整数`,
  typeBoolean: (): string => `真偽値（true か false）`,
  typeArray: (): string => `配列`,
  typeObject: (): string => `オブジェクト`,
  typeStringOrNumber: (): string => `文字列か数値`,
  atLeast: (p: { bound: string | number }): string => `${p.bound} 以上で指定してください`,
  atMost: (p: { bound: string | number }): string => `${p.bound} 以下で指定してください`,
  emptyString: (): string => `空文字は指定できません`,
  tooShort: (p: { bound: string | number }): string => `${p.bound} 文字以上で指定してください`,
  tooLong: (p: { bound: string | number }): string => `${p.bound} 文字以下で指定してください`,
  tooFewItems: (p: { bound: string | number }): string => `${p.bound} 件以上で指定してください`,
  tooManyItems: (p: { bound: string | number }): string => `${p.bound} 件以下で指定してください`,
  oneOf: (p: { values: string | number }): string => `${p.values} のどれかで指定してください`,
  dateShape: (): string => `YYYY-MM-DD の形で指定してください`,
  onlySpaces: (): string => `空白だけは指定できません`,
  fillIn: (p: { path: string | number }): string => `${p.path} に値を入れてください`,
  calendarDay: (): string => `暦にある日付で指定してください`,
  earliestDay: (): string => `2017-04-01 以降の日付を指定してください`,
  listTools: (): string => `ツールの一覧と引数の形を確認できます`,
  dateRewritten: (): string => `日付を YYYY-MM-DD に直した同じ呼び出しです`,
  retryLater: (): string => `しばらく待つと成功することがあります`,
  unfinished: (): string => `制限時間に達したため、この結果は途中までです。確認していない部分は「無い」という意味ではありません。取得済みの分は残っているので、呼び直すと続きから進みます。`,
  continueCall: (): string => `残りを確認します。取得済みの分は問い合わせ直しません`,
  repeatWith: (p: { reason: string | number; changes: string | number }): string => `${p.reason}。同じ引数に ${p.changes} を指定して呼んでください（引数は長いため省略。null は外す引数）`,
  repeatCall: (): string => `同じ引数でもう一度呼ぶと、残りを確認します（引数は長いため省略）`,
  visitSite: (): string => `e-Gov法令検索のサイトで直接確認できます`,
  seeRevisions: (): string => `施行日の一覧を確認できます`,
  searchTitles: (): string => `題名で法令を探せます`,
  offlineAdvice: (): string => `法令が無いという意味ではありません。時間をおいて同じ引数で呼び直してください。ストアがあれば、HOUKI_EGOV_OFFLINE=1 で e-Gov に確認せずに読めます`,
  detailsInLog: (): string => `詳細はサーバーのログにあります`,
  instructions: (): string => `日本の法令（法律・政令・府省令）の条文を e-Gov から読むサーバーです。条文は記憶で引かず、必ずここで確かめてください。通達・判例・条例は扱わず、法的助言もしません。\n\n調べる順序\n1. 質問はまず research_question。見当の法令名を laws、条文にありそうな語を terms に添える。weak なら見当を変えて呼び直す。語句で探すなら search_fulltext、法令名は search_law、構成は get_toc。\n2. 条が分かっているとき、省かれた部分（…、left_out）を読むときは get_law。過去や将来の事柄には at を付け、以後の呼び出しでも同じ at を使う（2017-04-01 以降）。\n3. 応答の notices を必ず読む。附則や他の法令による特例・読み替え・経過措置、未施行の改正、廃止がここに出る。notice_coverage にない範囲は未確認で、「特例なし」ではない。\n4. 委任先と参照先は get_article_references、用語は get_definitions、罰則・準用は get_citing_provisions。\n5. 改正は compare_law（新旧対照）、get_amendment（改正法）、get_upcoming_changes（今後）。書いた答えの引用は check_document（文章）か verify_citations（一覧）で検査する。\n6. 引用には meta の title・law_num・enforcement_date と「出典：e-Gov法令検索」を添える。meta.confirmed が false なら、最新かは未確認と伝える。\n\n長い応答は途中で切れ、next_actions に続きの呼び出しが入ります。\n\nエラーのとき（next_actions の example はそのまま呼べます）\n- LAW_NOT_FOUND: detail.candidates から選び、law_id で呼び直す。推測で決めない。\n- ARTICLE_NOT_FOUND・RANGE_NOT_FOUND・ATTACHMENT_NOT_FOUND: 無いか削除済み。引用せず、目次や一覧を見る。\n- INVALID_ARGUMENT・INVALID_ARTICLE_NUM・UNKNOWN_TOOL: hint に従って直す。\n- OUT_OF_SCOPE: 通達など。案内された別の情報源へ。\n- SOURCE_API_ERROR・SOURCE_TIMEOUT・SOURCE_RATE_LIMITED・SOURCE_UNAVAILABLE: 確認できなかっただけで、無いという意味ではない。retryable なら後で再試行し、だめなら未確認と伝える。\n- FILE_TOO_LARGE: detail.url を案内する。INTERNAL_ERROR: 繰り返さず利用者に伝える。`,
};
