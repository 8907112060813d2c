import { type KnownDays, readCommencement, type Stage } from '../../../src/citations/commencement/commencement.ts';
import { exactDay, mayBe } from '../../../src/citations/commencement/periods.ts';
import { isAmendedBy, lawNumberKey, parseRevisionId } from '../../../src/law/identifiers.ts';
import { isProvisionalDay } from '../../../src/law/provisional.ts';
import { type Statute, statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { corpusRevisions } from '../../../test/support/corpus.ts';
import type { Figure, Suite } from '../suite.ts';

type Outcome = 'exact' | 'windowed' | 'wrong' | 'unread';

const SUPPL = /<SupplProvision[ >].*?<\/SupplProvision>/gs;
const OPENING = /^.*?(?:<\/Article>|(?=<\/SupplProvision>))/s;

/** Only the opening of each 附則 is parsed, which is all that the reader looks at. */
function openingsOf(xml: string): Statute {
  const element = (tag: string): string => new RegExp(`<${tag}[ >].*?</${tag}>`, 's').exec(xml)?.[0] ?? '';
  const openings = [...xml.matchAll(SUPPL)].map(([whole]) =>
    whole.includes('<Chapter') ? whole : `${OPENING.exec(whole)?.[0]}</SupplProvision>`,
  );
  return statuteOf(
    parseXml(`<Law>${element('LawNum')}<LawBody>${element('LawTitle')}${openings.join('')}</LawBody></Law>`),
  );
}

function outcomeOf(stages: readonly Stage[], day: string): Outcome {
  if (stages.some((stage) => exactDay(stage.day) === day)) return 'exact';
  if (stages.some((stage) => stage.day.latest && mayBe(stage.day, day))) return 'windowed';
  return stages.length === 0 || stages.some((stage) => !stage.day.latest) ? 'unread' : 'wrong';
}

const suite: Suite = {
  title: 'Commencement',
  method:
    "Every revision of an Act in all_xml.zip that prints the 附則 of the Act that made it, placeholder days aside. The reader sees the statutes' texts and none of e-Gov's days. A revision is exact if its id's day is a stage's computed day, and windowed if it lies in a window that a clause closes at both ends. Otherwise it is unread if some stage has no last day, and wrong if all have. `MISSES=1` lists the last two.",
  async run() {
    const revisions: { id: string; statute: Statute }[] = [];
    const byName = new Map<string, Statute>();
    for await (const { revisionId, xml } of corpusRevisions('all_xml', (id) => id.slice(3, 5) === 'AC')) {
      const statute = openingsOf(xml);
      revisions.push({ id: revisionId, statute });
      for (const name of [statute.title, lawNumberKey(statute.lawNum)])
        if (statute.provisions.length > (byName.get(name)?.provisions.length ?? 0)) byName.set(name, statute);
    }
    const known: KnownDays = { statute: (name) => byName.get(name) };

    const results = revisions.flatMap(({ id, statute }) => {
      const day = parseRevisionId(id)?.enforcementDate ?? '';
      const made = statute.provisions.find(
        ({ amendLawNum }) => amendLawNum?.includes('法律') && isAmendedBy(id, amendLawNum),
      );
      if (!made || isProvisionalDay(day, undefined)) return [];
      const { stages } = readCommencement({ statute, provision: made.index }, known);
      const outcome = outcomeOf(stages, day);
      if (process.env.MISSES && (outcome === 'wrong' || outcome === 'unread'))
        console.error(
          outcome,
          id,
          stages.map(({ words, day }) => `${words}=${day.earliest}~${day.latest}`).join(' | '),
        );
      return { outcome, act: made.amendLawNum };
    });
    const byAct = [...new Map(results.map((result) => [`${result.act}/${result.outcome}`, result])).values()];
    return [
      ...figures('Revisions', results, true),
      ...figures('Counting each amending Act once an outcome', byAct, false),
    ];
  },
};

function figures(name: string, results: readonly { outcome: Outcome }[], hasTargets: boolean): Figure[] {
  const count = (outcome: Outcome): number => results.filter((result) => result.outcome === outcome).length;
  const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
  const read = results.length - count('unread');
  const right = count('exact') + count('windowed');
  const target = (text: string, met: boolean): Figure['target'] => (hasTargets ? { text, met } : undefined);
  return [
    {
      name: `${name}: unread`,
      measured: share(count('unread'), results.length),
      target: target('at most 10%', count('unread') <= 0.1 * results.length),
    },
    { name: 'Of the rest, right', measured: share(right, read), target: target('at least 98%', right >= 0.98 * read) },
    { name: 'Of the rest, exact', measured: share(count('exact'), read) },
    { name: 'Of the rest, windowed', measured: share(count('windowed'), read) },
  ];
}

export default suite;
