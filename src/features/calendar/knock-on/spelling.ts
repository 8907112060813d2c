// Older spellings that an amendment brings up to date in passing.
import { ERA_NAME, eraOf, westernYear } from '../../../law/dates.ts';
import type { Segment } from '../../../law/diff/words.ts';
import { parseNumeral } from '../../../law/numerals.ts';

const ERA_YEAR = new RegExp(`(${ERA_NAME})(元|[一二三四五六七八九十]+)年`, 'g');

/** Each is narrow enough that no two words with different meanings become one. */
const SPELLINGS: [old: RegExp, now: string][] = [
  [/っ/g, 'つ'],
  [/ゃ/g, 'や'],
  [/ょ/g, 'よ'],
  [/ゅ/g, 'ゆ'],
  [/附/g, '付'],
  [/[かカヵケヶ箇](?=[月年所国])/g, ''],
  [/[のノ]一に/g, 'のいずれかに'],
  [/但し|但(?=書)/g, 'ただし'],
  [/且つ/g, 'かつ'],
  [/すべて/g, '全て'],
  [/かんがみ/g, '鑑み'],
  [/すみやか/g, '速やか'],
  [/ただちに/g, '直ちに'],
  [/すでに/g, '既に'],
  [/あらた(?=[にな])/g, '新た'],
  [/もつぱら/g, '専ら'],
  [/あわせて/g, '併せて'],
  [/および/g, '及び'],
  [/ならびに/g, '並びに'],
  [/または/g, '又は'],
  [/もしくは/g, '若しくは'],
  [/左(?=の|に掲げ)/g, '次'],
  [/次の各号に掲げ/g, '次に掲げ'],
  [/(?<=を)こえ/g, '超え'],
  [/(?<=[にへ])あて(?=[るたて])/g, '充て'],
  [/名あて/g, '名宛'],
  [/あて(?=[先名])/g, '宛'],
  [/虞/g, 'おそれ'],
  [/(?<=[をに])因(?=[りるつ])/g, 'よ'],
  [/(?<=を)以て/g, 'もつて'],
  [/(?<=に)於(?=いて|ける)/g, 'お'],
  [/(?<=と)共に/g, 'ともに'],
  [/(?<=の)外(?=、)/g, 'ほか'],
  [/(?<=を)終わ?(?=[らりるつ])/g, '終'],
  [/(?<=意見を)[き聞](?=[かきくい])/g, '聴'],
  [/責め(?=[にを])/g, '責'],
  [/定め(?=[のがを])/g, '定'],
  [/写し/g, '写'],
  [/基づ(?=[かきくい])/g, '基'],
  [/(?<=[行伴])な(?=[わいうえつ])/g, ''],
  [/当た(?=[らりるつ])/g, '当'],
  [/(?<=に)あた(?=[りるつ])/g, '当'],
  [/少な(?=[くい])/g, '少'],
  [/明らか/g, '明か'],
  [
    /(?<=手続|取消|取扱|申立|申込|差押|貸付|借入|支払|引渡|立入|払戻|見込|打合)[きしいてみえけれり](?=[のをにがは、（])/g,
    '',
  ],
  [/かん養/g, '涵養'],
  [/あつせん/g, '斡旋'],
  [/隠ぺい/g, '隠蔽'],
  [/補てん/g, '補填'],
  [/充てん/g, '充填'],
  [/塡/g, '填'],
  [/禁こ/g, '禁錮'],
  [/破たん/g, '破綻'],
  [/漏えい/g, '漏洩'],
  [/き損/g, '毀損'],
  [/あん分/g, '按分'],
  [/覚せい/g, '覚醒'],
  [/けん銃/g, '拳銃'],
  [/改ざん/g, '改竄'],
  [/はん濫|はんらん/g, '氾濫'],
  [/進ちよく/g, '進捗'],
  [/さかのぼ/g, '遡'],
  [/\s/g, ''],
  // Between two nouns a comma makes a list of them.
  [/(?<=[ぁ-ん）」])、/g, ''],
];

/** A year still to come when an era ends is written again in the next. */
const inWesternYears = (text: string): string =>
  text.replace(ERA_YEAR, (_, era, year) => `${westernYear(eraOf(era), parseNumeral(year) ?? 1)}年`);

/** One form for all the spellings of a text. It is for comparing, and is not Japanese to show. */
export const respelt = (text: string): string =>
  SPELLINGS.reduce((all, [old, now]) => all.replace(old, now), inWesternYears(text));

/** Kana give way to one kanji and nothing else changes: likely a spelling that is not listed above, but not surely. */
export function looksRespelt({ before, after }: Segment): boolean {
  const [, start = '', end = ''] = /^([^一-鿿]*)[一-鿿]([^一-鿿]*)$/.exec(after) ?? [];
  const kana = before.slice(start.length, before.length - end.length);
  return start + end !== '' && before === start + kana + end && /^[ぁ-ゖ]{1,4}$/.test(kana);
}
