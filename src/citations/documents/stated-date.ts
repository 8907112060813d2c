import { parseWrittenDate } from '../../law/dates.ts';

const N = '[0-9０-９〇一二三四五六七八九十]';
const DATE = `(?:(?:昭和|平成|令和)(?:元|${N}{1,3})|${N}{4})年${N}{1,2}月(?:${N}{1,3}日)?|[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}`;
const EVENT = '(?:最終|一部|全部)?(?:作成|制定|改[定訂正]|更新|締結|施行|発行|契約)(?:年月日|日)?';
const STATED = new RegExp(
  `^[ #（(・-]{0,4}(?:(?:${EVENT}|日付)[ 　\\t：:]{0,3})?(${DATE})[ 　\\t]?(?:${EVENT}|現在|付け?|.{0,8}(?:判決|決定))?[）) ]?$` +
    `|(?:この|本)[^。、\\n]{1,8}は[、，]?(${DATE})(?:から|より)(?:改[定正])?(?:施行|実施)` +
    // In brackets after the title, or in a contract's preamble.
    `|^[^。\\n]{1,30}(?:規[則程約]|契約書?|約款|方針|ポリシー) ?[（(](${DATE}) ?${EVENT}[）)]$` +
    `|(${DATE})(?:付けで|付で)?[、，]?(?:次|以下)の(?:とおり|通り)[^。\\n]{0,30}(?:契約|締結|合意)する`,
  'gm',
);

/** The latest day, up to `limit`, on which a document says that it was made, revised or put into force. */
export function statedDate(text: string, limit: string): string | undefined {
  return [...text.matchAll(STATED)]
    .flatMap(([, ...days]) => parseWrittenDate((days.find(Boolean) ?? '').replace(/月$/, '月1日')) ?? [])
    .filter((day) => day <= limit)
    .sort()
    .at(-1);
}
