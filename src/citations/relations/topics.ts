// Some transitional rules name no current article. Their caption names the division or article that they are about.
import type { Statute, Unit } from '../../law/statute.ts';
import type { Citation, Target } from '../types.ts';
import { shareIn, topicOf } from './numbering.ts';

/** A shorter topic, such as 届出, opens the captions of unrelated articles. */
const MIN_TOPIC_CHARS = 6;

export const KEEPS_OLD_RULE = 'なお従前の例による';

/**
 * For a 附則 article captioned （Xに関する経過措置）: the articles under the heading X for which a sentence keeps the old rule: those whose old numbers it cites;
 * all of them, if X itself is its subject; or else those whose captions it repeats. Failing these, the articles
 * whose own captions open with X.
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
  if (!topic || own.some(({ version }) => version !== 'old')) return [];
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
  return chosen.map(({ num }) => ({ law: { kind: 'self' }, article: num }));
}

/** Whether `targetsByTopic` can give `cited` for this 附則 article. */
export function isOnTopic(rule: Unit, cited: Unit): boolean {
  const topic = rule.provision > 0 && topicOf(rule.caption);
  return !!topic && (isUnder(cited, topic) || isCaptioned(cited, topic));
}

const isUnder = ({ headings }: Unit, topic: string): boolean =>
  headings.some(({ title }) => title.endsWith(topic) && title.at(-topic.length - 1) === '　');

const isCaptioned = ({ caption }: Unit, topic: string): boolean =>
  topic.length >= MIN_TOPIC_CHARS && caption.startsWith(topic, 1);
