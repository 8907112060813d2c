// Some transitional rules name no current article. Their caption names the division or article that they are about.
import { groupBy } from '../../collections.ts';
import { spanOf } from '../../law/numbering.ts';
import type { Heading, Statute, Unit } from '../../law/statute.ts';
import type { Citation, Target } from '../types.ts';
import { splitBrackets } from './brackets.ts';
import { shareIn, topicOf } from './numbering.ts';

/** A shorter topic, such as 届出, opens the captions of unrelated articles. */
const MIN_TOPIC_CHARS = 6;

const OLDER_CASES = /^[^、。]{0,20}前に[^、。]{1,12}た([一-鿿]{2,})については/;
const LIST = /^(?:[一-鿿]+(?:、|又は|及び))+[一-鿿]+/;

export const KEEPS_OLD_RULE = 'なお従前の例による';

/**
 * For a 附則 article captioned （Xに関する経過措置）: the articles under the heading X for which a sentence keeps the old rule: those whose old numbers it cites;
 * all of them, if X itself is its subject; or else those whose captions it repeats. Failing these, the articles
 * whose own captions open with X, or the divisions that the sentence names.
 */
export function targetsByTopic(
  statute: Statute,
  rule: Unit,
  sentence: string,
  citations: readonly Citation[],
): Target[] {
  const topic = topicOf(rule.caption);
  const own = citations.flatMap(({ target }) =>
    target?.law.kind === 'self' && !target.suppl && target.article ? [target] : [],
  );
  if (own.some(({ version }) => version !== 'old')) return [];
  if (!topic) return own.length > 0 ? [] : divisionsNamed(statute, rule, sentence);
  const articles = statute.units.filter((unit) => unit.num && !unit.provision && isUnder(unit, topic));
  const named = articles.filter(
    ({ num, caption }) => own.some(({ article }) => article === num) && caption.includes(topic),
  );
  const repeated = articles.filter(
    ({ caption }) => caption.length > topic.length + 2 && shareIn(caption, sentence) >= 0.8,
  );
  const isSubject = new RegExp(`[^一-鿿]${topic.replace(/[^一-鿿ぁ-ー]/g, '.')}については、${KEEPS_OLD_RULE}`).test(
    sentence,
  );
  let chosen = own.length > 0 ? named : isSubject ? articles : repeated;
  if (chosen.length + own.length === 0)
    chosen = statute.units.filter((unit) => unit.num && !unit.provision && isCaptioned(unit, topic));
  const divisions = divisionsNamed(statute, rule, sentence);
  return divisions.length > 0 ? divisions : chosen.map(({ num }) => ({ law: { kind: 'self' }, article: num }));
}

/** The articles under each heading that a catch-all rule names, as ranges. */
function divisionsNamed(statute: Statute, rule: Unit, sentence: string): Target[] {
  const names = subjectsOf(rule, sentence);
  if (names.length === 0) return [];
  const articles = statute.units.filter(({ num, provision }) => num && !provision);
  // The outermost heading of a name holds the others.
  const byHeading = groupBy(articles, ({ headings }) => headings.find((heading) => names.includes(nameOf(heading))));
  return [...byHeading].flatMap(([heading, under]) => (heading ? rangeOf(under) : []));
}

/** 相続 in 施行日前に開始した相続については, or the list that a caption （贈与等に関する経過措置） abridges. */
function subjectsOf({ provision, caption }: Unit, sentence: string): string[] {
  if (!provision || !caption.includes('経過') || !sentence.includes(KEEPS_OLD_RULE)) return [];
  const text = splitBrackets(sentence).main.text;
  const topic = topicOf(caption);
  if (!topic) return OLDER_CASES.exec(text)?.slice(1) ?? [];
  const list = caption.includes(`${topic}等`) && text.includes(`${topic}、`) && text.slice(text.indexOf(`${topic}、`));
  return (list && LIST.exec(list)?.[0].split(/、|又は|及び/)) || [];
}

const nameOf = ({ title }: Heading): string => title.slice(title.indexOf('　') + 1);

export const rangeOf = (articles: readonly Unit[]): Target => ({
  law: { kind: 'self' },
  article: spanOf(articles[0]?.num ?? '')[0],
  through: { article: spanOf(articles.at(-1)?.num ?? '')[1] },
});

/** Whether `targetsByTopic` can give `cited` for this 附則 article, whose text is `text`. */
export function isOnTopic(rule: Unit, text: string, cited: Unit): boolean {
  if (rule.provision && text.includes(KEEPS_OLD_RULE) && cited.headings.some((one) => text.includes(nameOf(one))))
    return true;
  const topic = rule.provision > 0 && topicOf(rule.caption);
  return !!topic && (isUnder(cited, topic) || isCaptioned(cited, topic));
}

const isUnder = ({ headings }: Unit, topic: string): boolean =>
  headings.some(({ title }) => title.endsWith(topic) && title.at(-topic.length - 1) === '　');

const isCaptioned = ({ caption }: Unit, topic: string): boolean =>
  topic.length >= MIN_TOPIC_CHARS && caption.startsWith(topic, 1);
