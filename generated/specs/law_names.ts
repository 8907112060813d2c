// Generated from specs/current by "npm run gen". Do not edit.
import type { Failure } from '../errors.ts';

export type LawCandidate = {
  /** Pass it as `law_name` to choose this law */
  law_id: string;
  /** Its title today */
  title: string;
  /** Its law number */
  law_num: string;
  /** As e-Gov gives it */
  law_type: string;
  /** As far as its source knows */
  status: LawStatus;
};

export type LawStatus = "in_force" | "not_yet_in_force" | "repealed";

export const errors = {
  outOfScope: (p: { title: string | number; owner: string | number }): Failure => ({
    code: 'OUT_OF_SCOPE',
    error: `${p.title}は e-Gov の法令ではなく、${p.owner} の管轄です`,
    hint: `${p.owner}-mcp があればそれで、無ければ発行元のサイトで調べてください`,
    retryable: false,
  }),
  unknownName: (p: { name: string | number; advice: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `法令が見つかりません: ${p.name}`,
    hint: `${p.advice}`,
    retryable: false,
  }),
  partialName: (p: { name: string | number; count: string | number; list: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `「${p.name}」という題名の法令はありません。この語を含むか名前の近い法令は ${p.count} 件あります`,
    hint: `当たるものがあれば、その題名か law_id で呼び直してください。候補: ${p.list}`,
    retryable: false,
  }),
  sharedName: (p: { name: string | number; count: string | number; list: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `「${p.name}」と呼ばれる法令は ${p.count} 件あり、1 つに決められません`,
    hint: `law_id か法令番号で指定してください。候補: ${p.list}`,
    retryable: false,
  }),
  numberDisagrees: (p: { name: string | number; count: string | number; list: string | number }): Failure => ({
    code: 'LAW_NOT_FOUND',
    error: `「${p.name}」は題名と法令番号が一致しません。どちらかに当たる法令は ${p.count} 件あります`,
    hint: `当たるものがあれば、その題名か law_id で呼び直してください。候補: ${p.list}`,
    retryable: false,
  }),
};

export const messages = {
  subject: (p: { name: string | number; title: string | number }): string => `「${p.name}」は法令の名前ではないため、主な法令である${p.title}として読みました。他の法令にも規定がありえます`,
  formerName: (p: { name: string | number; title: string | number }): string => `「${p.name}」は改題前の名称です。現在の題名は「${p.title}」です。`,
  futureTitle: (p: { name: string | number; from: string | number; title: string | number }): string => `「${p.name}」は改正後の題名で、${p.from} にはこの題名になります。現在の題名は「${p.title}」です。`,
  giveTitle: (): string => `正式な題名、略称、法令番号、法令ID のどれかで指定してください。`,
  similarNames: (p: { list: string | number }): string => `名前の似た法令: ${p.list}`,
  onlyStoreSearched: (): string => `オフラインのため、辞書とストアだけを調べました。廃止された法令と最近の法令は未確認です。`,
  listed: (p: { title: string | number; num: string | number }): string => `${p.title}（${p.num}）`,
  listedNotInForce: (p: { title: string | number; num: string | number }): string => `${p.title}（${p.num}、未施行）`,
  listedRepealed: (p: { title: string | number; num: string | number }): string => `${p.title}（${p.num}、廃止）`,
  retryWith: (p: { law: string | number }): string => `${p.law}で呼び直します`,
  checkAbbreviation: (): string => `略称を確かめられます`,
  searchByWords: (): string => `題名の一部から法令を探せます`,
  askOwner: (p: { owner: string | number }): string => `${p.owner}-mcp がこの資料を扱います`,
  noteRepealed: (): string => `廃止された法令です。`,
  noteCourtRule: (): string => `最高裁判所規則です。e-Gov に無いときは裁判所のサイトで読めます。`,
  noteAmending: (): string => `他の法律を改正するための法律で、内容は改正された各法律に溶け込んでいます。`,
  noteUnknown: (): string => `この題名の法令は確認できていません。会社の計算は会社計算規則、法人税の公正処理基準は法人税法22条4項にあります。`,
  noteCircular: (): string => `国税庁の通達で、法令ではありません。`,
  noteMhlwNotice: (): string => `厚生労働省の告示で、e-Gov 法令検索にはありません。`,
};
