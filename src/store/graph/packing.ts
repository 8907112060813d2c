// A link as a short JSON array. Its law and 附則 are implied by where it is filed.

import type { Link, OverrideEffect, Relation } from '../../citations/relations/types.ts';
import type { LawPointer, Target } from '../../citations/types.ts';
import type { Address } from '../../law/address/address.ts';

/** On disk. Changing one needs a new version of the links. */
const RELATION_CODES: Record<Relation, number> = {
  penalty: 0,
  reread: 1,
  exception: 2,
  mutatis_mutandis: 3,
  implementation: 4,
  transitional: 5,
  citation: 6,
};
const RELATIONS_BY_CODE = new Map(Object.entries(RELATION_CODES).map(([name, code]) => [code, name as Relation]));

export type PackedLink = [
  unit: number,
  provision: number,
  paragraph: number,
  passage: number,
  start: number,
  length: number,
  relation: number,
  article: string,
  targetParagraph: number,
  item: string,
  rare?: RareFields,
];

interface RareFields {
  t?: Address;
  x?: Target[];
  a?: string;
  d?: Address['divisions'];
  c?: string;
  f?: [OverrideEffect['effect'], amendLawNum: string];
}

export function pack({
  unit,
  provision,
  paragraph = 0,
  passage,
  start,
  end,
  relation,
  target,
  caption,
  override,
}: Link): PackedLink {
  const { article = '', item = '', through, except, appendix } = target;
  const divisions = article ? undefined : target.divisions;
  const packed: PackedLink = [
    unit,
    provision,
    paragraph,
    passage,
    start,
    end - start,
    RELATION_CODES[relation],
    article,
    target.paragraph ?? 0,
    item,
  ];
  if (!(through || except || appendix || divisions || caption || override)) return packed;
  const rare: RareFields = {
    t: through && addressOf(through),
    x: except?.map(
      (place) =>
        ({ ...addressOf(place), through: place.through && addressOf(place.through), part: place.part }) as Target,
    ),
    a: appendix,
    d: divisions,
    c: caption,
    f: override && [override.effect, override.amendLawNum ?? ''],
  };
  packed.push(rare);
  return packed;
}

const addressOf = ({ article, paragraph, item, subitems, divisions }: Address): Address => ({
  article,
  paragraph,
  item,
  subitems: subitems?.length ? subitems : undefined,
  divisions: article ? undefined : divisions,
});

export function unpack(packed: readonly PackedLink[], law: LawPointer): Link[] {
  return packed.map((link) => {
    const rare = link[10];
    const override = rare?.f;
    return {
      unit: link[0],
      provision: link[1],
      paragraph: link[2] || undefined,
      passage: link[3],
      start: link[4],
      end: link[4] + link[5],
      relation: RELATIONS_BY_CODE.get(link[6]) ?? 'citation',
      target: {
        law,
        article: link[7] || undefined,
        paragraph: link[8] || undefined,
        item: link[9] || undefined,
        through: rare?.t,
        except: rare?.x,
        appendix: rare?.a,
        divisions: rare?.d,
      },
      caption: rare?.c,
      override: override && {
        effect: override[0],
        amendLawNum: override.at(-1) || undefined,
      },
    };
  });
}
