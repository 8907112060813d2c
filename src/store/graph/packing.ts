// A link as a short JSON array. Its law and 附則 are implied by where it is filed.
import { type Force, type Link, RELATIONS } from '../../citations/relations/types.ts';
import type { Address, LawPointer, Target } from '../../citations/types.ts';

export type Packed = [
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
  rare?: Rare,
];

interface Rare {
  t?: Address;
  x?: Target[];
  a?: string;
  d?: Address['divisions'];
  c?: string;
  f?: [Force['effect'], Force['kind'], until: string, amendLawNum: string];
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
  force,
}: Link): Packed {
  const { article = '', item = '', through, except, appendix } = target;
  const divisions = article ? undefined : target.divisions;
  const packed: Packed = [
    unit,
    provision,
    paragraph,
    passage,
    start,
    end - start,
    RELATIONS.indexOf(relation),
    article,
    target.paragraph ?? 0,
    item,
  ];
  if (!(through || except || appendix || divisions || caption || force)) return packed;
  const rare: Rare = {
    t: through && addressOf(through),
    x: except?.map(
      (place) =>
        ({ ...addressOf(place), through: place.through && addressOf(place.through), part: place.part }) as Target,
    ),
    a: appendix,
    d: divisions,
    c: caption,
    f: force && [force.effect, force.kind, force.until ?? '', force.amendLawNum ?? ''],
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

/**
 * SQL that passes over rows which cite only other branches of an article (252の2 for 252の19), given `needleOf` it.
 * Ranges, spans and all that is `Rare` have a colon.
 */
export const MAY_REACH = "(instr(links, ?) OR instr(links, ':'))";

export const needleOf = (num: string): string => (num.includes(':') ? '"' : JSON.stringify(num));

export function unpack(packed: readonly Packed[], law: LawPointer): Link[] {
  return packed.map((link) => {
    const rare = link[10];
    const force = rare?.f;
    return {
      unit: link[0],
      provision: link[1],
      paragraph: link[2] || undefined,
      passage: link[3],
      start: link[4],
      end: link[4] + link[5],
      relation: RELATIONS[link[6]] ?? 'citation',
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
      force: force && {
        effect: force[0],
        kind: force[1],
        until: force[2] || undefined,
        amendLawNum: force[3] || undefined,
      },
    };
  });
}
