// What must happen on the right side of a day, from the words after it: 課税仕入れ, 事業年度の開始.

const CONTAINING = /^(?:までの日)?([のが]属する|を含む)([^、。]{0,6}?(?:年度|期間))/;
const CLAUSE = new RegExp(
  '^(?:までの期?間内?|まで|以?[後降前]|中|内)?に(?!お[けい]|限り|つい|係る|あ[つっ]て)、?(.+?)' +
    '(について|に係る|に対する|に関して|に関する(?=[^ぁ-ん]*第|この)|のうち|であ[つっ]て|' +
    'における|場合|とき|に[はも]|[はもでが]?、|。|$)',
);
const TERM_BEGINS = /^(開始|終了)(?:する|した).*?((?:連結)?(?:事業|会計)年度|課税期間|計算期間)/;
const DONE = /(?:^|において|が)(?:行[つっ]た|行う|行われ[たる]|した|する|され[たる])(.{2,})/;
/** 設定契約が締結された根抵当権の被担保債権の範囲: the clause and its noun say it all. */
const HAPPENED = /^([^、]+が[一-鿿]{2,}(?:された|した)[一-鿿]{2,})の[^、]+$/;
/** Without one, the words are only the agent or object with which a longer clause opens: 個人が、…, 土地について…. */
const VERB = /(?<!規定|関|対|定め|掲げ|によ|一に)(?:[しっつれけじえめきち]た|す?る|行う|べき)/;
/** 新法第五条第一項に規定する休暇を開始した者: the citation only says what the next word means. */
const DEFINED_BY = /^[^ぁ-ん]*[条項号](?:の[一二三四五六七八九十]+|第[^ぁ-ん]+)*(?:に規定する(?!者)|の規定による)/;
/** The day tests what someone did, and not who did it. */
const DOER = /(?<=[たる])[一-鿿]{0,10}(?:者|人|法人等|会社|夫|妻|子)$/;
/** 行為の処罰, 契約の効力: what the rule says of the thing, which has no day of its own. */
const CONSEQUENCE = /の(?:処罰|効力|効果|範囲|帰属|管轄|額|計算|取扱い|記載事項|(?:消滅)?時効|(?:存続|有効|出訴)期間)$/;
/** Cut short, or meaningless away from the sentence. */
const NOT_PLAIN = /[「〔]|次[にの]|同[条項号法]|当該|[しりに]$|(?:もの|者|人|会社|親族)$/;
const MAX_CHARS = 40;

/** Undefined unless a short phrase says it. */
export function eventIn(after: string): string | undefined {
  const containing = CONTAINING.exec(after);
  if (containing) return `その日${containing[1]}${containing[2]}`;
  const [, words = '', closer] = CLAUSE.exec(after) ?? [];
  const [, verb, term] = TERM_BEGINS.exec(words) ?? [];
  if (verb) return `${term}の${verb}`;
  // A bare comma after a noun parts a list, of which this is only the first.
  if (!VERB.test(words) || (closer === '、' && !/[たる]$/.test(words))) return undefined;
  const phrase = (DONE.exec(words)?.[1] ?? words).replace(DEFINED_BY, '').replace(DOER, '');
  const event = CONSEQUENCE.test(phrase) ? (HAPPENED.exec(phrase)?.[1] ?? phrase.replace(CONSEQUENCE, '')) : phrase;
  return event.length <= MAX_CHARS && !NOT_PLAIN.test(event) ? event : undefined;
}
