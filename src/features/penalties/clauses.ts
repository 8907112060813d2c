// A law's penal clauses: whom each punishes, with what, and the provisions that it names.
import { memoize } from '../../cache.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import type { Target } from '../../citations/types.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { keptReader } from '../references/reader.ts';

/** A provision that a clause names. */
export interface Mention {
  target: Target;
  /** Where the citation stands in its passage. */
  start: number;
  end: number;
  /** The rest of the sentence, without brackets. */
  after: string;
}

/** A paragraph's own sentences, or one of its items or sub-items. */
export interface Clause {
  unit: Unit;
  passage: Passage;
  /** The paragraph's own sentences. */
  lead: Passage;
  /** The passage without its brackets. */
  plain: string;
  mentions: Mention[];
  /** What its brackets take out: （第十四条に係るものを除く。）. */
  excluded: Mention[];
}

export interface PenalClause extends Clause {
  /** 両罰: it extends other clauses' penalties to the employer. */
  corporate: boolean;
  /** The punishment, in the law's words. */
  sentence: string;
}

const PENAL_TITLE = /罰|罪|過料/;
const PUNISHMENT =
  /(?:死刑|無期|[一二三四五六七八九十百千万億]+[年月円]以[上下内]|拘留|科料)[^。]*(?:[にニ]処(?:する|ス|し、[^。]*)|を科する)/;
const SAME_PUNISHMENT = /(?:[項条]と|も、?)同様とする|の例による/;
const EMPLOYER_TOO = /(?:その|当該)?(?:法人|事業主|団体|船舶所有者)[^。、]{0,20}に対し[^。]*(?:刑|罰金|過料)を科する/;
const INTRODUCES_ITEMS = /次の各号|次に掲げる|次のいずれか|[左次]の[^。、]{0,6}(?:一|場合)|左ノ/;
const EXTENDS = /(?:準用|適用)(?:する|される)場合[^。]*含む|例による[^。]*含む/;

const plainText = (text: string): string => splitBrackets(text).main.text;

const clausesRead = memoize((_: Statute) => new Map<number, Clause[]>());

export function clausesOf(statute: Statute, unit: Unit): Clause[] {
  const read = clausesRead(statute);
  const known = read.get(unit.index);
  if (known) return known;
  const passages = passagesOf(statute.node(unit));
  const citations = keptReader(statute).citations(unit, passages);
  const clauses = passages.flatMap((passage, index): Clause[] => {
    if (passage.role !== 'body') return [];
    const split = splitBrackets(passage.text);
    const located = citations.flatMap(({ passage: at, target, excluded, quoted, start, end }) => {
      const point = at === index && target && !excluded && !quoted && split.pointAt(end);
      return point ? [{ target, start, end, point }] : [];
    });
    const mentions = located.flatMap(({ target, start, end, point }): Mention[] => {
      const isLimit = ({ level }: typeof point): boolean => level.text.endsWith('に限る。');
      // 第十条（第一号に係る部分に限る。） names the item alone.
      const isNarrowed = located.some(
        ({ point: inner, target: part }) =>
          inner.level.outer?.level === point.level &&
          inner.level.outer.at === point.at &&
          isLimit(inner) &&
          part.article === target.article,
      );
      const narrows = isLimit(point) && point.level.text.includes('部分');
      if (isNarrowed || (point.level.outer && !narrows && !EXTENDS.test(point.level.text))) return [];
      let outermost = point;
      while (outermost.level.outer) outermost = outermost.level.outer;
      return [{ target, start, end, after: split.main.text.slice(outermost.at).split('。')[0] ?? '' }];
    });
    const lead = passages.find(({ paragraph, role }) => role === 'body' && paragraph === passage.paragraph) ?? passage;
    const excluded = citations.flatMap(({ passage: at, target, start, end }) =>
      at === index && target && split.pointAt(end)?.level.text.endsWith('に係るものを除く。')
        ? [{ target, start, end, after: '' }]
        : [],
    );
    return [{ unit, passage, lead, plain: split.main.text, mentions, excluded }];
  });
  read.set(unit.index, clauses);
  return clauses;
}

/** Those of the main provision, in order. */
export const penalClauses = memoize((statute: Statute): PenalClause[] =>
  penalUnits(statute).flatMap((unit) => penalClausesIn(statute, unit)),
);

/** By their headings and captions. An article without a caption shares the one before it. */
function penalUnits(statute: Statute): Unit[] {
  const main = statute.units.filter(({ provision, kind }) => !provision && /article|paragraphs/.test(kind));
  let caption = '';
  const titled = main.filter((unit) => {
    caption = unit.caption || caption;
    return PENAL_TITLE.test(caption) || unit.headings.some(({ title }) => PENAL_TITLE.test(title));
  });
  return titled.some(({ headings, caption }) => /罰則|罪/.test(caption + headings.map(({ title }) => title).join()))
    ? titled
    : main;
}

export function penalClausesIn(statute: Statute, unit: Unit): PenalClause[] {
  const punishes = ({ text }: Passage): boolean => /処[すしス]|科する|同様とする/.test(text);
  if (!passagesOf(statute.node(unit)).some(punishes)) return [];
  const clauses = clausesOf(statute, unit);
  const sentences = new Map<number | undefined, string>();
  return clauses.flatMap((clause): PenalClause[] => {
    const { passage, lead } = clause;
    const leadText = plainText(lead.text);
    const employer = EMPLOYER_TOO.exec(leadText)?.[0];
    const sentence = employer ?? PUNISHMENT.exec(leadText)?.[0] ?? sameAs(clauses, lead, sentences);
    // An item may carry its own figure in a second column.
    const column = passage.item ? /　([^　]*(?:刑|罰金|過料))$/.exec(clause.plain)?.[1] : undefined;
    const own = column ?? sentence;
    if (!own || (!sentence && !/処する/.test(leadText))) return [];
    if (!employer && sentence) sentences.set(lead.paragraph, sentence);
    const hasItems = clauses.some((other) => other.lead === lead && other.passage.item);
    const onlyIntroduces = passage === lead && hasItems && INTRODUCES_ITEMS.test(leadText);
    const mentions = clause.mentions.filter(({ after }) => !/^と同様|^の例による/.test(after));
    return onlyIntroduces && mentions.length === 0
      ? []
      : [{ ...clause, mentions, corporate: !!employer, sentence: own }];
  });
}

/** The punishment that 前項と同様とする borrows. */
function sameAs(
  clauses: readonly Clause[],
  lead: Passage,
  sentences: ReadonlyMap<number | undefined, string>,
): string | undefined {
  const clause = clauses.find(({ passage }) => passage === lead);
  if (!clause || !SAME_PUNISHMENT.test(clause.plain)) return undefined;
  const named = clause.mentions.find(({ after }) => /^と同様|^の例による/.test(after))?.target;
  return named?.article === clause.unit.num ? sentences.get(named.paragraph) : undefined;
}
