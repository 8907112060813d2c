import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Result } from '../../../generated/specs/get_law.ts';
import { plainText } from '../../../src/citations/commencement/clause.ts';
import type { Link } from '../../../src/citations/relations/types.ts';
import { numArgument } from '../../../src/law/numbering.ts';
import { ownLinks } from '../../../src/store/graph/lookup.ts';
import { openStore } from '../../../src/store/store.ts';
import { CORPUS_DAY as at } from '../../../test/shared.ts';
import { connect } from '../../../test/support/connect.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { inCache } from '../../../test/support/project.ts';
import { seeded } from '../../../test/support/random.ts';
import { revisionsInForce } from '../../../test/support/store.ts';
import type { Suite } from '../suite.ts';

/** `digest` is that of the altered text that was judged. */
type Label = [lawId: string, article: string, digest: string, isRight: boolean];

const SIZE = Number(process.env.SIZE ?? 50);
const LABELS = process.env.LABELS ?? new URL('as-applied/labels.jsonl', import.meta.url);

/** No rule with these words is applied, so leaving its articles out only saves time. */
const CONDITIONAL = /場合|とき|に係る|に関する規定|みな[すし]|に対する|従前/;

/** The articles of main provisions that their own law re-reads. */
function candidates(path: string): { law_name: string; article: string }[] {
  const store = openStore(path);
  if (typeof store === 'string') throw new Error(`The store is ${store}`);
  return revisionsInForce(store, at).flatMap((revision) => {
    const statute = store.statute(revision);
    const isPlain = ({ unit, passage }: Link): boolean => {
      const citing = statute.unit(unit);
      return !!citing && !CONDITIONAL.test(plainText(statute.passages(citing)[passage]?.text ?? ''));
    };
    return statute.units
      .filter((unit) => !unit.provision && /^[\d_]+$/.test(unit.num))
      .filter((unit) =>
        ownLinks(store, revision.key, unit, true).some(
          (link) => link.provision && link.relation === 'reread' && isPlain(link),
        ),
      )
      .map(({ num }) => ({ law_name: revision.lawId, article: numArgument(num) }));
  });
}

const suite: Suite = {
  title: 'The text as it applies',
  method: `Articles that a 附則 of their own law re-reads are asked for with \`as_applied\`, in an order drawn by \`SEED\`, until ${SIZE} come back altered. These are written to as-applied-sample.md in the cache folder, with the rules applied and a label line each. A reviewer who did not write the code puts the lines, with verdicts, in scripts/measure/suites/as-applied/labels.jsonl (seed 302, model-labelled), or in the file that \`LABELS\` names. An article is right if every mark is what a running rule for everyone demands. A label counts only for the very text that was judged.`,
  async run() {
    const path = await corpusStore(['all_xml']);
    const server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: path } });
    const read = async (args: object): Promise<Result> =>
      (await server.call('get_law', { ...args, at })).body as unknown as Result;
    const bodyOf = ({ markdown = '' }: Result): string => markdown.split('\n---\n')[0] ?? '';
    const labels: Label[] = existsSync(LABELS)
      ? readFileSync(LABELS, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
    const pool = candidates(path);
    const sheets: string[] = [];
    const verdicts: (boolean | undefined)[] = [];
    let asked = 0;
    for (const place of seeded('as-applied').sample(pool, pool.length)) {
      if (sheets.length === SIZE) break;
      asked++;
      const result = await read({ ...place, as_applied: true });
      if (!result.processed) continue;
      const digest = createHash('md5').update(bodyOf(result)).digest('hex').slice(0, 8);
      const rules = await Promise.all((result.as_applied?.applied ?? []).map(({ call }) => read(call.example ?? {})));
      const label = JSON.stringify([place.law_name, place.article, digest, null]);
      sheets.push([bodyOf(result), ...rules.map((rule) => bodyOf(rule).replace(/^#/, '##')), label].join('\n\n'));
      verdicts.push(
        labels.find(
          ([id, article, judged]) => id === place.law_name && article === place.article && judged === digest,
        )?.[3],
      );
    }
    await server.close();
    writeFileSync(inCache('as-applied-sample.md'), sheets.join('\n\n'));
    const right = verdicts.filter(Boolean).length;
    const unlabelled = verdicts.filter((verdict) => typeof verdict !== 'boolean').length;
    return [
      { name: 'Altered', measured: `${sheets.length} of ${asked} asked, from ${pool.length} re-read articles` },
      {
        name: 'Right (model-labelled)',
        measured: `${right} of ${sheets.length}, ${unlabelled} not labelled`,
        target: { text: `${SIZE} of ${SIZE}`, met: right === SIZE },
      },
    ];
  },
};

export default suite;
