// Puts ranked rules into words: the needed ones as notices, the next as one line each.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages, type NoticeCoverage, type OtherRule } from '../../../generated/specs/notices.ts';
import { widthOf } from '../../citations/relations/bites.ts';
import { decidingWords } from '../../citations/relations/deciding-words.ts';
import { firstOfEach } from '../../collections.ts';
import { unitAddress } from '../../law/address/address.ts';
import { addressArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten, shortList } from '../../runtime/reply-size.ts';
import { searchesOtherLaws } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { specialRulesOf } from '../editorial/special-rules.ts';
import { listedLaws } from '../editorial/usage.ts';
import { amendLawNumOf, articleKey, type Rule } from './rule.ts';
import type { Rules } from './rules.ts';
import { callToReadRule, ruleArguments, ruleLabel } from './words.ts';

export const MAX_NOTICES = 10;
const MAX_OTHERS = 15;
const QUOTE_CHARS = 180;
const LABEL_CHARS = 90;
const MAX_MISSING_LAWS = 3;

export function noticeOf(rule: Rule, { at }: OpenedLaw): Notice {
  const { text, entry, citing, appliesTo, term } = rule;
  const { state, from, until, event } = term;
  const isTransitional = term.kind === 'cutover' || amendLawNumOf(rule) !== undefined;
  const kind = isTransitional ? 'transitional' : citing?.link.relation === 'reread' ? 'reread' : 'override';
  return {
    kind,
    message: messageOf(rule, kind) + (state === 'ended' ? messages.ended() : ''),
    ...(text && { quote: decidingWords(text, QUOTE_CHARS, !!entry) }),
    ...(appliesTo && { applies_to: appliesTo }),
    ...(from && { from }),
    ...(until && { until }),
    state,
    ...(event && { event }),
    ...(entry && { basis: 'editorial' }),
    ...(!text && { unverified: true }),
    call: callToReadRule(rule, at),
  };
}

function messageOf(rule: Rule, kind: 'override' | 'reread' | 'transitional'): string {
  const { citing, entry, place, text } = rule;
  const source = ruleLabel(rule) + (text?.unit.caption ?? '');
  if (entry || !citing) {
    const facts = { source, target: placeLabel(place.unit, place), effect: entry?.effect ?? '' };
    const isOverdue = entry?.until && !rule.term.until && rule.term.state === 'unknown';
    const overdue = isOverdue ? messages.maybeExtended({ until: entry.until }) : '';
    return messages.editorial(facts) + (text ? '' : messages.unverified()) + overdue;
  }
  const { target: cited, override } = citing.link;
  const paragraph = cited.through ? undefined : cited.paragraph;
  const label = placeLabel(place.unit, { paragraph, item: paragraph ? cited.item : undefined });
  const target = widthOf(citing.link) > 0 ? messages.among({ place: label }) : label;
  if (rule.isRelief) return messages.relief({ source, target });
  return messages[override?.effect === 'qualifies' && kind === 'override' ? 'qualifies' : kind]({ source, target });
}

/** `shown` is how many of the rules got a notice. */
export function coverageOf(call: Call, law: OpenedLaw, { rules, unread }: Rules, shown: number): NoticeCoverage {
  const rest = rules.slice(shown);
  // The first paragraph of each article, before the second of any.
  const listed = new Set([...firstOfEach(rest, articleKey), ...rest]);
  const chosen = new Set([...listed].slice(0, MAX_OTHERS));
  const others = rest.filter((rule) => chosen.has(rule)).map(otherOf);
  const more = rest.length + unread;
  const place = more > others.length ? rules.find(({ place }) => place.unit.kind === 'article')?.place : undefined;
  const named = place && addressArguments({ ...unitAddress(place.unit), paragraph: place.paragraph });
  const listAll =
    named?.article &&
    nextCall(
      'get_citing_provisions',
      { law_name: law.law.id, ...named, article: named.article, relation: 'overriding', at: law.at },
      messages.listAll(),
    );
  const hasStore = searchesOtherLaws(call);
  return {
    checked: messages.checkedLaw() + (hasStore ? messages.checkedStore() : ''),
    not_checked: (hasStore ? missingLaws(call, law) : messages.otherLaws()) + messages.neverChecked(),
    ...(others.length > 0 && { others }),
    more,
    ...(listAll && { call: listAll }),
  };
}

function otherOf(rule: Rule): OtherRule {
  const { law, text, entry, appliesTo, term, citing } = rule;
  const { suppl_index, suppl, article, paragraph } = ruleArguments(rule);
  const marks = [
    term.state === 'ended' && messages.markEnded(),
    term.kind === 'cutover' && !entry && cutoverMark(rule),
    !entry && citing?.link.override?.effect === 'special' && messages.markSpecial(),
    !text && messages.markUnverified(),
  ];
  const about = text?.unit.caption || (appliesTo ? messages.about({ subject: appliesTo }) : '');
  return {
    label: shorten(ruleLabel(rule) + about, LABEL_CHARS) + marks.filter(Boolean).join(''),
    law_id: law.id,
    ...(suppl_index && { suppl_index }),
    ...(suppl && { suppl }),
    ...(article && { article }),
    ...(paragraph && { paragraph }),
    ...(entry && { basis: 'editorial' }),
  };
}

/** An amending law's number gives its year; the original 附則 has none. */
const cutoverMark = (rule: Rule): string =>
  rule.text && !amendLawNumOf(rule)
    ? messages.markEnactment({ year: yearOfLawNum(rule.text.statute.lawNum) })
    : messages.markCutover();

/** Names the laws that the editors know to override this one, where the store lacks them. */
function missingLaws({ lawSource }: Call, { law }: OpenedLaw): string {
  const ids = new Set(specialRulesOf(lawSource, law.id).map(({ ruleLawId }) => ruleLawId));
  const titles = [...ids].flatMap((id) =>
    id === law.id || lawSource.isLocal(id) ? [] : (listedLaws(lawSource).get(id)?.title ?? []),
  );
  return titles.length > 0
    ? messages.namedNotStored({ titles: shortList(titles, MAX_MISSING_LAWS) })
    : messages.lawsNotStored();
}
