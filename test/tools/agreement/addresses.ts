// Addresses drawn from a law's own text, and near misses of them.
import { type Address, ORIGINAL } from '../../../src/law/address/address.ts';
import { shortName } from '../../../src/law/address/appendices.ts';
import { appendixRows } from '../../../src/law/address/rows.ts';
import { kanjiLabel, numLabel, spanOf } from '../../../src/law/numbering.ts';
import { passagesOf } from '../../../src/law/passages.ts';
import type { Statute, Unit } from '../../../src/law/statute.ts';
import type { Random } from '../../support/random.ts';

export interface Drawn {
  address: Address;
  /** The text prints it, if only as 削除. */
  isReal: boolean;
}

/** Up to `count` units each of the main provision, the original 附則, later 附則 and appendices, two addresses a unit. */
export function drawAddresses(statute: Statute, random: Random, count: number): Drawn[] {
  const isLater = ({ provision }: Unit) => !!statute.provisions[provision]?.amendLawNum;
  const texts = statute.units.filter(
    ({ kind, provision }) => kind === 'article' || (kind === 'paragraphs' && provision),
  );
  const pools = [
    texts.filter(({ provision }) => !provision),
    texts.filter((unit) => unit.provision && !isLater(unit)),
    texts.filter(isLater),
    statute.units.filter(
      ({ provision, title }) => !provision && /^別表(?:第[一二三四五六七八九十の]+)?$/.test(shortName(title)),
    ),
  ];
  return (
    pools
      .flatMap((pool) => random.sample(pool, count))
      // Few laws have appendices, and each has many rows.
      .flatMap((unit) => (unit.kind === 'appendix' ? [unit, unit, unit] : [unit]))
      .flatMap((unit) => {
        const address = realAddress(statute, unit, random);
        return [
          { address, isReal: true },
          { address: nearMiss(address, random), isReal: false },
        ];
      })
  );
}

function realAddress(statute: Statute, unit: Unit, random: Random): Address {
  const node = statute.node(unit);
  if (unit.kind === 'appendix') {
    const row = random.pick(appendixRows(node));
    return { appendix: shortName(unit.title), item: row?.num ? spanOf(row.num)[0] : undefined };
  }
  const suppl = unit.provision ? (statute.provisions[unit.provision]?.amendLawNum ?? ORIGINAL) : undefined;
  const article = unit.num ? spanOf(unit.num)[0] : undefined;
  const line = random.pick(passagesOf(node).filter(({ role }) => role === 'body'));
  if (!line || (article && (article !== unit.num || random.below(4) === 0))) return { suppl, article };
  const { paragraph, item, subitems, text } = line;
  const hasProviso = /^[^（「]*。ただし、/.test(text);
  const isLettered = subitems.every((title) => /^(?:[イ-ン]|（[０-９]+）)$/.test(title));
  return {
    suppl,
    article,
    paragraph,
    item: item && spanOf(item)[0],
    subitems: isLettered ? subitems : [],
    part: hasProviso && subitems.length === 0 ? random.pick(['本文', 'ただし書']) : undefined,
  };
}

/** It may well exist too. */
function nearMiss(address: Address, random: Random): Address {
  const { suppl, appendix, article, paragraph = 1, item } = address;
  const later = (num = '0') => String(Number.parseInt(num, 10) + random.pick([1, 2, 40]));
  if (appendix)
    return random.pick([
      { appendix, item: later(item) },
      { appendix, item: `${item ?? 1}_2` },
      { appendix: random.pick(['別表', '別表第九']), item },
    ]);
  const inParagraph = { suppl, article, paragraph };
  const inUnit = [
    { ...inParagraph, paragraph: paragraph + 1 },
    { ...inParagraph, item: later(item) },
    { ...inParagraph, item: item ?? '1', subitems: ['ハ'] },
    { ...inParagraph, part: 'ただし書' },
  ];
  if (!article) return random.pick([...inUnit, { suppl, article: '2' }]);
  return random.pick([
    ...inUnit,
    { suppl, article: later(article) },
    { suppl, article: `${article}_2` },
    { suppl, article, item: item ?? '1' },
    { ...address, suppl: suppl ? undefined : ORIGINAL },
  ]);
}

/** Without its 附則: as statutes write it, or with digits as people do. */
export function spell(
  { appendix = '', article, paragraph, item, subitems = [], part }: Address,
  inKanji: boolean,
): string {
  const label = inKanji ? kanjiLabel : numLabel;
  const levels = [
    article && label(article, '条'),
    paragraph && label(String(paragraph), '項'),
    item && label(item, '号'),
  ];
  return [appendix, ...levels, ...subitems, part].join('');
}
