import { knownNames } from '../../src/citations/known-names.ts';
import { readerOf } from '../../src/citations/reader.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { article, el, item, p, sub } from '../fixtures/builder.ts';
import { describeTarget } from '../support/describe-target.ts';

export function madeUp(body) {
  const isOutside = ({ tag }) => tag === 'SupplProvision' || tag === 'AppdxTable';
  const main = el('MainProvision', {}, ...body.filter((node) => !isOutside(node)));
  const lawBody = el('LawBody', {}, el('LawTitle', {}, '試作法'), main, ...body.filter(isOutside));
  return statuteOf(el('Law', {}, el('LawNum', {}, '平成三十年法律第九百五十一号'), lawBody));
}

/** Three paragraphs of three items of three sub-items, so that most addresses exist. */
export function fullArticle(num) {
  const items = [1, 2, 3].map((number) => item(number, '号', ...['イ', 'ロ', 'ハ'].map((title) => sub(title, '細分'))));
  return article(num, '', ...[1, 2, 3].map(() => p('項', ...items)));
}

const KNOWN = knownNames([
  '民法',
  '会社法',
  '保険法',
  '健康保険法',
  '商業登記法',
  '酒税の保全及び酒類業組合等に関する法律',
]);

/** `raw → target` for each citation of a unit, or `raw → ?reason`. */
export function cited(statute, unit, known = KNOWN) {
  const { citations } = readerOf(statute, known ?? undefined).read(unit);
  return citations.map(
    ({ raw, target, unresolved }) => `${raw} → ${target ? describeTarget(target) : `?${unresolved}`}`,
  );
}
