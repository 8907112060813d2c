import { readFileSync } from 'node:fs';
import { sharedPath } from '../../../test/shared.ts';
import { corpusReader, isRule, type Reader } from '../reading.ts';
import type { Figure, Suite } from '../suite.ts';

interface RulePlace {
  law_id: string;
  suppl_index?: number | null;
  article?: string | null;
  paragraph?: number | null;
}

interface Trap {
  law: string;
  law_id: string;
  article: string;
  paragraph: number | null;
  rule: RulePlace & { law: string };
  cites: boolean;
  key: string | null;
  until: string | null;
}

interface Outcome {
  trap: Trap;
  shown: boolean;
  listed: boolean;
  /** Undefined where there is no notice, or nothing to compare it with. */
  hasKey: boolean | undefined;
  hasLastDay: boolean | undefined;
}

const isSame = (rule: RulePlace, found: RulePlace): boolean =>
  rule.law_id === found.law_id &&
  (rule.suppl_index ?? 0) === (found.suppl_index ?? 0) &&
  (rule.article ?? '') === (found.article ?? '') &&
  (!rule.paragraph || rule.paragraph === (found.paragraph ?? 1));

async function outcomeOf({ read }: Reader, trap: Trap): Promise<Outcome> {
  const { law_id, article, rule, key, until } = trap;
  const paragraph = trap.paragraph ?? undefined;
  const { notices = [], notice_coverage } = await read({ law_name: law_id, article, paragraph });
  const notice = notices
    .filter(isRule)
    .find(({ call }) => isSame(rule, { law_id: String(call?.example?.law_name), ...call?.example }));
  const shown = !!notice || isSame(rule, { law_id, article, paragraph: paragraph ?? rule.paragraph });
  return {
    trap,
    shown,
    listed: shown || (notice_coverage?.others ?? []).some((other) => isSame(rule, other)),
    hasKey: notice && key ? !!notice.quote?.includes(key) : undefined,
    hasLastDay: notice && until ? notice.until === until : undefined,
  };
}

function share(name: string, results: (boolean | undefined)[], least?: number): Figure {
  const [hits, count] = [results.filter(Boolean).length, results.filter((one) => one !== undefined).length];
  return {
    name,
    measured: `${(hits / count).toFixed(2)} (${hits} of ${count})`,
    target: least === undefined ? undefined : { text: `at least ${least}`, met: hits >= least * count },
  };
}

function printMisses(data: string, outcomes: readonly Outcome[]): void {
  for (const { trap, ...results } of outcomes) {
    const missed = Object.entries(results).flatMap(([name, result]) => (result === false ? name : []));
    const { law, suppl_index, article, paragraph } = trap.rule;
    const rule = `${law} ${suppl_index ? `附則(${suppl_index}) ` : ''}${article}/${paragraph}`;
    if (missed.length > 0)
      console.error(
        data,
        trap.cites ? 'cites' : '-',
        missed.join(),
        trap.law,
        trap.article,
        trap.paragraph ?? '',
        '←',
        rule,
      );
  }
}

export default {
  title: 'Articles that mislead when read alone',
  method:
    'Each model-labelled trap is read with `get_law` on a store of all_xml, big-tax and history. Shown: its rule, down to ' +
    'the paragraph, is a notice or is in the text returned. Listed: shown, or in `notice_coverage.others`. Deciding ' +
    'words are looked for in the quotation alone. The weights of the ranking were chosen with these traps in view. ' +
    'TRAPS names another file of them, and MISSES=1 prints the misses.',
  async run() {
    const lines = readFileSync(process.env.TRAPS ?? sharedPath('eval/traps.jsonl'), 'utf8')
      .trim()
      .split('\n');
    const figures: Figure[] = [];
    for (const editorial of [true, false]) {
      const reader = await corpusReader({ editorial });
      const all: Outcome[] = [];
      for (const line of lines) all.push(await outcomeOf(reader, JSON.parse(line)));
      const data = editorial ? 'Data on' : 'Data off';
      if (process.env.MISSES) printMisses(data, all);
      const groups: [name: string, Outcome[], targets: number[]][] = [
        ['all', all, editorial ? [0.75, 0.85] : []],
        ['the rule cites the article', all.filter(({ trap }) => trap.cites), editorial ? [] : [0.85, 0.95]],
        ['it does not', all.filter(({ trap }) => !trap.cites), []],
      ];
      for (const [name, some, [shown, listed]] of groups) {
        figures.push(
          share(
            `${data}, ${name}: shown`,
            some.map((one) => one.shown),
            shown,
          ),
        );
        figures.push(
          share(
            `${data}, ${name}: listed`,
            some.map((one) => one.listed),
            listed,
          ),
        );
      }
      figures.push(
        share(
          `${data}: deciding words`,
          all.map(({ hasKey }) => hasKey),
          editorial ? 0.9 : undefined,
        ),
      );
      figures.push(
        share(
          `${data}: last day`,
          all.map(({ hasLastDay }) => hasLastDay),
          editorial ? 0.85 : undefined,
        ),
      );
    }
    return figures;
  },
} satisfies Suite;
