import type { CheckedCitation, Result } from '../../../generated/specs/check_document.ts';
import type { Statute } from '../../../src/law/statute.ts';
import { titleNames } from '../../../src/law/titles.ts';
import type { LawSource } from '../../../src/source/law-source.ts';
import { openLaw } from '../../../src/source/read.ts';
import { seeded } from '../../../test/support/random.ts';
import { audit, callOn, taxRecords } from '../auditing.ts';
import { wholeLibrary } from '../searching.ts';
import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import { CAPTION_FAULTS, type Injection, injected, NUMBER_FAULTS } from './documents/inject.ts';
import { type Reference, referencesIn } from './documents/reference.ts';

/** A citation that the reference reads, with what the product made of it. */
interface Case {
  list: string;
  reference: Reference;
  /** The law of the corpus whose title the reference's name ends with. */
  lawId: string | undefined;
  checked: CheckedCitation | undefined;
  report: Result;
}

const NOT_OF_A_STATUTE = ['no_law', 'other_text', 'case_law', 'division'];

export default {
  title: 'Citations in documents',
  method:
    "The 関係法令通達 field of the National Tax Agency's 質疑応答事例 (出典：国税庁ホームページ), each checked offline against " +
    'all_xml.zip as of 2026-03-01. The reference is one regular expression that shares no code with the grammar. A ' +
    'citation is extracted if it is reported at that place, as a statute’s, and, where its law is in the corpus, with ' +
    'that law, article, paragraph and item. The agency’s citations are taken to be right, so any finding or `ambiguous` ' +
    'is a false alarm. Faults are injected one at a time, seeded, into each citation that was `ok`: a number one to three ' +
    'past the last, or another article’s caption; the same statuses count as caught. The grammar was corrected on ' +
    'these records, so the figures are not those of unseen text.',
  async run() {
    const lawSource = await wholeLibrary();
    const cases = await casesOf(lawSource);
    const inCorpus = cases.filter(({ lawId }) => lawId);
    const alarms = inCorpus.filter(({ checked }) => isAlarm(checked));
    const extracted = cases.filter(isExtracted).length;
    const flagged = await injections(lawSource, inCorpus);
    const caught = (kinds: readonly Injection[]): [number, number] => {
      const outcomes = kinds.flatMap((kind) => flagged.get(kind) ?? []);
      return [outcomes.filter(isAlarm).length, outcomes.length];
    };
    const kindFigure = (kind: (typeof NUMBER_FAULTS | typeof CAPTION_FAULTS)[number]): Figure => {
      const unsure = flagged.get(kind)?.filter((checked) => checked?.status === 'ambiguous').length;
      return { name: `Caught, wrong ${kind}`, measured: `${share(...caught([kind]))}, ${unsure} as \`ambiguous\`` };
    };
    return [
      atLeast99('Statute citations extracted', [extracted, cases.length]),
      rare('False alarms, of citations whose law is in the corpus', [alarms.length, inCorpus.length]),
      atLeast99('Nonexistent numbers caught', caught(NUMBER_FAULTS)),
      atLeast99('Wrong captions caught', caught(CAPTION_FAULTS)),
      ...[...NUMBER_FAULTS, ...CAPTION_FAULTS].map(kindFigure),
      rare('False alarms when the true caption is added', caught(['true caption'])),
      ...alarms.map(describeAlarm),
    ];
  },
} satisfies Suite;

const atLeast99 = (name: string, [part, whole]: [number, number]): Figure => ({
  name,
  measured: share(part, whole),
  target: { text: 'at least 99%', met: part >= 0.99 * whole },
});

const rare = (name: string, [part, whole]: [number, number]): Figure => ({
  name,
  measured: share(part, whole),
  target: { text: 'under 0.3%', met: part < 0.003 * whole },
});

const isAlarm = (checked: CheckedCitation | undefined): boolean =>
  checked !== undefined && checked.status !== 'ok' && checked.status !== 'not_checked';

const checkedAt = ({ citations }: Result, start: number): CheckedCitation | undefined =>
  citations.find((one) => one.start <= start && start < one.end);

function isExtracted({ reference, lawId, checked }: Case): boolean {
  if (!checked || NOT_OF_A_STATUTE.includes(checked.cause ?? '')) return false;
  if (!lawId || checked.cause === 'other_version') return true;
  const { article, paragraph, item } = checked.target ?? {};
  return (
    checked.law_id === lawId &&
    article === reference.article &&
    paragraph === reference.paragraph &&
    item === reference.item
  );
}

async function casesOf(lawSource: LawSource): Promise<Case[]> {
  const titles = [...(lawSource.store()?.laws().values() ?? [])]
    .flatMap(({ id, title }) => titleNames(title).map((name) => ({ id, name })))
    .sort((a, b) => b.name.length - a.name.length);
  const cases: Case[] = [];
  for (const { citations: list } of taxRecords()) {
    const report = await audit(lawSource, list);
    let lawId: string | undefined;
    for (const reference of referencesIn(list)) {
      const title = titles.find(({ name }) => reference.name.endsWith(name));
      const isWhole = title && !/\p{sc=Han}$/u.test(reference.name.slice(0, -title.name.length));
      if (!reference.name.endsWith('同法')) lawId = isWhole ? title.id : undefined;
      cases.push({ list, reference, lawId, checked: checkedAt(report, reference.start), report });
    }
  }
  return cases;
}

async function injections(
  lawSource: LawSource,
  cases: readonly Case[],
): Promise<Map<Injection, (CheckedCitation | undefined)[]>> {
  const random = seeded('documents');
  const statutes = new Map<string | undefined, Statute>();
  for (const { lawId = '' } of cases)
    statutes.set(lawId, statutes.get(lawId) ?? (await openLaw(callOn(lawSource), lawId)).statute);

  const outcomes = new Map<Injection, (CheckedCitation | undefined)[]>();
  for (const kind of [...NUMBER_FAULTS, ...CAPTION_FAULTS, 'true caption'] as const) {
    const seen: (CheckedCitation | undefined)[] = [];
    outcomes.set(kind, seen);
    for (const { list, reference, lawId, checked } of cases) {
      const statute = statutes.get(lawId);
      if (!statute || checked?.status !== 'ok' || checked.target?.label.startsWith('附則')) continue;
      const other = random.pick([...statutes.values()].filter((one) => one !== statute));
      const written = injected(kind, random, reference, list.slice(reference.start, checked.end), statute, other);
      if (!written) continue;
      const report = await audit(lawSource, list.slice(0, reference.start) + written + list.slice(checked.end));
      seen.push(checkedAt(report, reference.start));
    }
  }
  return outcomes;
}

/** The date of the corpus's text shows whether its age explains the alarm. */
function describeAlarm({ checked, report }: Case): Figure {
  const law = report.laws.find(({ law_id }) => law_id === checked?.law_id);
  return {
    name: `False alarm: ${law?.title ?? checked?.text} ${checked?.target?.label ?? ''}`,
    measured: `\`${checked?.status}\` against revision ${law?.revision_id}: ${checked?.reason}`,
  };
}
