// An amendment to an overriding rule changes what the article means, though the article's words stay.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages as upcoming } from '../../../generated/specs/get_upcoming_changes.ts';
import { messages } from '../../../generated/specs/notices.ts';
import { figuresIn } from '../../citations/relations/deciding-words.ts';
import type { RuleText } from '../../citations/relations/rule-text.ts';
import { firstOfEach } from '../../collections.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import { namesakeOf } from '../../law/diff/follow.ts';
import { passagesOf } from '../../law/passages.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shortList } from '../../runtime/reply-size.ts';
import type { Future, RevisionText } from '../../source/future.ts';
import { heldText, laterTexts } from '../../source/held-text.ts';
import { articleKey, type Rule } from './rule.ts';
import { ruleLabel } from './words.ts';

const MAX_NOTICES = 2;
const MAX_FIGURES = 6;

/** The rules for which an amendment is worth telling of: one for each article. */
const watched = (rules: readonly Rule[]): Rule[] =>
  firstOfEach(
    rules.filter(({ text, term }) => text && term.state !== 'ended' && term.kind !== 'cutover'),
    articleKey,
  );

/** The units of the law being read whose future `changingRuleNotices` looks at. */
export const watchedUnits = (rules: readonly Rule[]): Unit[] =>
  watched(rules).flatMap(({ own, text }) => (own && text ? text.unit : []));

/** For the rules whose article is going to get a new figure or date. `future` is that of the law being read. */
export function changingRuleNotices(call: Call, rules: readonly Rule[], future: Future): Notice[] {
  const notices = watched(rules).flatMap((rule) => {
    const { text, own } = rule;
    if (!text) return [];
    const later = own ? future.texts : laterTexts(call.lawSource, rule.law.id, future.day);
    // On a past day, what has changed since is not pending.
    const now = own ? future.current.statute : later.length > 0 && heldText(call.lawSource, rule.law.id, future.day);
    const change = typeof now === 'object' && firstChange(text, now, later);
    return change ? [noticeOf(rule, change)] : [];
  });
  return notices.slice(0, MAX_NOTICES);
}

interface Change {
  next: RevisionText;
  unit: Unit;
  figures: string[];
}

function firstChange(text: RuleText, now: Statute, later: readonly RevisionText[]): Change | undefined {
  const wordsIn = (statute: Statute, unit: Unit): string =>
    passagesOf(statute.node(unit)).reduce((all, passage) => `${all}${passage.text}\n`, '');
  const current = later.length > 0 ? namesakeOf(text.statute, now, text.unit) : undefined;
  if (!current) return undefined;
  const key = now.textKey?.(current);
  let before: string | undefined;
  for (const next of later) {
    const unit = namesakeOf(now, next.statute, current);
    if (unit?.caption !== current.caption || (key && next.statute.textKey?.(unit) === key)) continue;
    before ??= wordsIn(now, current);
    const old = new Set(figuresIn(before));
    // A phase-in is often put in as a new branch article: 46の2 after 46.
    const branch = next.statute.article(unit.provision, `${unit.num}_2`);
    const added = branch && !now.article(current.provision, branch.num) ? [branch] : [];
    for (const changed of [...added, unit]) {
      const figures = [...new Set(figuresIn(wordsIn(next.statute, changed)))].filter((figure) => !old.has(figure));
      if (figures.length > 0) return { next, unit: changed, figures };
    }
  }
  return undefined;
}

function noticeOf(rule: Rule, { next, unit, figures }: Change): Notice {
  const { enforcementDate: date, note } = next.revision;
  const message = messages.ruleChanges({
    target: placeLabel(rule.place.unit),
    source: ruleLabel({ ...rule, address: { ...rule.address, paragraph: undefined } }),
    date,
    provisional: isProvisionalDay(date, note) ? upcoming.dateProvisional() : '',
    figures: shortList(figures, MAX_FIGURES),
  });
  const example = { law_name: rule.law.id, ...placeArguments(next.statute, { unit }), at: date };
  return { kind: 'pending_change', message, call: nextCall('get_law', example, messages.readChanged()) };
}
