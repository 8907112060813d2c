import type { Result, SearchHit } from '../../../generated/specs/search_fulltext.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { startHouki, succeed } from '../../../test/support/servers.ts';
import { type Gold, type Labelled, readQuestions, recallOf, withOthersHints } from '../../search/questions.ts';
import { mean } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

interface Answer {
  isHeldOut: boolean;
  recall: number;
  weak: boolean;
}

const MAX_COST_OF_WRONG_HINTS = 0.05;
const WEAK = { misses: 0.6, hits: 0.15 };

function isGold({ law_id, article, appendix, suppl_index }: Gold, hit: SearchHit): boolean {
  if (hit.law_id !== law_id) return false;
  // Some appendices print their subject straight after their number.
  const title = hit.caption?.match(/^別表(?:第?[一二三四五六七八九十の]+)?/)?.[0];
  if (appendix) return Boolean(hit.article_num?.includes('別表')) && title === appendix;
  return hit.article_num === ([suppl_index && `附則(${suppl_index})`, article].filter(Boolean).join(' ') || '本則');
}

const recall = (answers: readonly Answer[]): number => mean(answers.map((answer) => answer.recall));

async function measure(store: string, isEditorial: boolean): Promise<Figure[]> {
  const client = await startHouki({ HOUKI_EGOV_DB_PATH: store, HOUKI_EGOV_EDITORIAL: isEditorial ? '1' : '0' });
  async function ask(questions: readonly Labelled[]): Promise<Answer[]> {
    const answers: Answer[] = [];
    for (const labelled of questions) {
      const { question: keyword, laws, terms, gold, isHeldOut } = labelled;
      const args = { mode: 'question', keyword, laws, terms, at: CORPUS_DAY };
      const { content } = await succeed(client, { name: 'search_fulltext', arguments: args });
      const { hits = [], weak = false }: Result = JSON.parse(content[0]?.type === 'text' ? content[0].text : '');
      const found = gold.map((one) => hits.some((hit) => isGold(one, hit)));
      answers.push({ isHeldOut, weak, recall: recallOf(labelled, found) });
    }
    return answers;
  }
  const figure = (name: string, measured: string, target?: Figure['target']): Figure => ({
    name: `${name}, editorial data ${isEditorial ? 'on' : 'off'}`,
    measured,
    target: isEditorial ? target : undefined,
  });
  function recallFigure(name: string, answers: Answer[], least: number): Figure {
    const heldOut = answers.filter(({ isHeldOut }) => isHeldOut);
    const measured = `${recall(answers).toFixed(3)} (held out: ${recall(heldOut).toFixed(3)}, of ${heldOut.length})`;
    const target = { text: `at least ${least.toFixed(2)}`, met: recall(answers) >= least };
    return figure(`${name} (${answers.length})`, measured, target);
  }
  function weakFigure(name: string, answers: Answer[], hasTarget = false): Figure {
    const shareOf = (some: Answer[]): number => mean(some.map(({ weak }) => +weak));
    const missed = answers.filter((answer) => answer.recall === 0);
    const [misses, hits] = [shareOf(missed), shareOf(answers.filter((answer) => answer.recall > 0))];
    const text = `at least ${WEAK.misses} of misses, at most ${WEAK.hits} of hits`;
    const target = hasTarget ? { text, met: misses >= WEAK.misses && hits <= WEAK.hits } : undefined;
    return figure(
      `\`weak\`, ${name}`,
      `${misses.toFixed(2)} of ${missed.length} misses, ${hits.toFixed(2)} of hits`,
      target,
    );
  }

  try {
    const matters = readQuestions('matters');
    const asked = await ask(matters.map((matter) => ({ ...matter, laws: undefined, terms: undefined })));
    const hinted = await ask(matters);
    const misled = await ask(withOthersHints(matters));
    const plain = await ask(readQuestions('plain-questions'));
    const privacy = await ask(readQuestions('privacy-examples'));
    const tax = await ask(readQuestions('tax-questions'));
    return [
      recallFigure('Matters as asked', asked, 0.65),
      recallFigure('Matters with hints', hinted, 0.93),
      recallFigure("Matters with another matter's hints", misled, recall(asked) - MAX_COST_OF_WRONG_HINTS),
      recallFigure('Plain questions', plain, 0.75),
      recallFigure('Privacy examples', privacy, 0.6),
      recallFigure('Tax questions', tax, 0.69),
      weakFigure('matters as asked and with hints', [...asked, ...hinted], true),
      weakFigure('matters as asked', asked, true),
      weakFigure('the other three sets', [...plain, ...privacy, ...tax]),
    ];
  } finally {
    await client.close();
  }
}

export default {
  title: 'Questions in plain Japanese',
  method:
    'Each question is asked once with `mode: "question"` and no filter, on a store of all_xml.zip, big-tax.zip and ' +
    'history.zip. A matter counts when its governing provision is among the first ten hits, and a plain question when ' +
    'any of its articles is; both sets are model-labelled. For the 事例 of the 個人情報保護委員会 and the 質疑応答事例 of the ' +
    '国税庁 the figure is the mean share of the cited articles among the first ten. The weights were fitted on three ' +
    'fifths of each set. The rest are held out from fitting, though their totals were seen while signals were chosen.',
  async run() {
    const store = await corpusStore(['all_xml', 'big-tax', 'history']);
    return [...(await measure(store, true)), ...(await measure(store, false))];
  },
} satisfies Suite;
