// The rules that the link index finds for some places.
import { memoize } from '../../cache.ts';
import { bites } from '../../citations/relations/bites.ts';
import { sharesTopic } from '../../citations/relations/numbering.ts';
import { grants, type Relief, reliefIn } from '../../citations/relations/relief.ts';
import { type RuleText, sentenceOf } from '../../citations/relations/rule-text.ts';
import { subjectOf } from '../../citations/relations/subject.ts';
import { type Place, unitAddress } from '../../law/address/address.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Call } from '../../runtime/call.ts';
import { type Citing, linksTo, searchesOtherLaws } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { termOf } from '../applied/term.ts';
import { specialRulesOf } from '../editorial/special-rules.ts';
import { citesPlace } from './citing.ts';
import { guessScore, isOwnOrder, type Ranking, scoreOfLink } from './ranking.ts';
import { scoreOfRelief, scoreOfTerm, scoreOfWords } from './ranking-words.ts';
import { citingKey, type Rule } from './rule.ts';

/** Reading a rule unpacks a block of its law. Those that the index ranks below these are only counted. */
const MAX_READ = 48;
/** What is left of a subject whose conditions were cut off. It would make a narrow rule look general. */
const NO_ONE_IN_PARTICULAR = /^(?:事業者|使用者|株式会社|内国法人|法人|居住者|者)$|^(?:事項|もの|額|ところ)/;
/** A word this short that the place itself uses (使用者, 債権) does not narrow it. */
const SHORT_SUBJECT = 6;

interface Candidate {
  citing: Citing;
  place: Place;
  ranking: Ranking;
  /** What the place leaves to an order, if the citation may be the order's answer. */
  relief: Relief[];
}

export async function citedRules(
  call: Call,
  law: OpenedLaw,
  places: readonly Place[],
  day: string,
): Promise<{ rules: Rule[]; unread: number }> {
  const passagesAt = memoize(({ unit, paragraph }: Place) =>
    passagesOf(law.statute.node(unit)).filter((passage) => (paragraph ?? passage.paragraph) === passage.paragraph),
  );
  const returned = new Map(places.map(({ unit, paragraph }) => [unit.index, paragraph]));
  const isReturned = ({ own, link }: Citing): boolean =>
    own && returned.has(link.unit) && (returned.get(link.unit) ?? link.paragraph) === link.paragraph;

  const candidates: (Candidate & { guess: number })[] = [];
  for (const place of places) {
    const relief = searchesOtherLaws(call) ? reliefIn(passagesAt(place)) : [];
    for (const candidate of await candidatesFor(call, law, place, day, relief)) {
      if (!isReturned(candidate.citing))
        candidates.push({ ...candidate, guess: guessScore(candidate.citing, place, candidate.ranking) });
    }
  }

  const rules: Rule[] = [];
  const [read, unread] = [new Set<string>(), new Set<string>()];
  for (const candidate of candidates.sort((a, b) => b.guess - a.guess)) {
    const key = citingKey(candidate.citing);
    if (read.size >= MAX_READ && !read.has(key)) {
      if (candidate.citing.link.override) unread.add(key);
      continue;
    }
    read.add(key);
    const words = (): string => passagesAt(candidate.place).reduce((all, { text }) => all + text, '');
    const rule = readRule(call, candidate, words);
    if (rule) rules.push(rule);
  }
  return { rules, unread: unread.size };
}

async function candidatesFor(
  call: Call,
  law: OpenedLaw,
  place: Place,
  day: string,
  relief: Relief[],
): Promise<Candidate[]> {
  const { title } = law.law;
  const all = await linksTo(call, law, { unit: place.unit, day, overridingOnly: true });
  const cites = citesPlace(law, place);
  const overriding = all.filter((citing) => {
    const { effect } = citing.link.override ?? {};
    if (effect === 'special') return sharesTopic(citing.link.caption ?? '', place.unit.caption);
    return effect !== 'borrows' && cites(citing);
  });
  const others = overriding.filter(({ own, link }) => !own && link.override?.effect === 'overrides');
  const isEdited = specialRulesOf(call.lawSource, law.law.id).length > 0;
  const ranking = {
    lawSource: call.lawSource,
    title,
    day,
    isEdited,
    otherLaws: new Set(others.map(({ law }) => law.id)).size,
  };
  const candidates = overriding.map((citing): Candidate => ({ citing, place, ranking, relief: [] }));
  if (relief.length === 0) return candidates;

  for (const citing of await linksTo(call, law, { unit: place.unit, day, overridingOnly: false, othersOnly: true })) {
    const { relation, provision, target } = citing.link;
    if (relation !== 'implementation' || provision || !isOwnOrder(citing, title) || !cites(citing)) continue;
    const asked = relief.filter(({ paragraph, item }) => paragraph === (target.paragraph ?? 1) && item === target.item);
    if (asked.length > 0) candidates.push({ citing, place, ranking, relief: asked });
  }
  return candidates;
}

function readRule(call: Call, { citing, place, ranking, relief }: Candidate, words: () => string): Rule | undefined {
  const { law, own, link } = citing;
  const { paragraph, passage, start, end } = link;
  const text: RuleText = { ...citing.open(), paragraph, passage, start, end };
  const isRelief = relief.length > 0;
  if (isRelief && !relief.some((one) => grants(one, sentenceOf(text).after))) return undefined;
  if (link.override?.effect !== 'special' && !bites(link, text, place.unit, words)) return undefined;

  const term = termOf(call, citing, ranking.day);
  const address = { ...unitAddress(text.unit), paragraph };
  const score =
    scoreOfLink(isRelief ? { ...citing, link: { ...link, override: undefined } } : citing, place, ranking) +
    (isRelief ? scoreOfRelief(text, ranking) : scoreOfWords(citing, text, place, ranking)) +
    scoreOfTerm({ term, text, address }, ranking, words);
  const subject = isRelief ? undefined : subjectOf(text);
  const isEmpty = (one: string): boolean =>
    NO_ONE_IN_PARTICULAR.test(one) || (one.length <= SHORT_SUBJECT && words().includes(one));
  const appliesTo = subject && isEmpty(subject) ? undefined : subject;
  return { law, own, address, text, place, citing, isRelief, appliesTo, term, score };
}
