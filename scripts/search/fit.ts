// Fits the weights of question search on labelled questions of every field, and writes weights.ts.
// Usage: npm run search:fit -- [STORE]. The candidates depend on the weights, so run it twice after a large change.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { type Candidate, findCandidates } from '../../src/features/search/question/candidates.ts';
import {
  chancesOf,
  confidenceSignals,
  FIRST_HITS,
  logistic,
  type Strength,
  strengthOf,
} from '../../src/features/search/question/chances.ts';
import { parseQuestion } from '../../src/features/search/question/parse.ts';
import { weigh } from '../../src/features/search/question/signals.ts';
import { WEIGHTS } from '../../src/features/search/question/weights.ts';
import { snapshotOn } from '../../src/features/search/snapshot.ts';
import { findUnits } from '../../src/law/address/resolve.ts';
import { complete } from '../../src/law/steps.ts';
import { createLawSource } from '../../src/source/law-source.ts';
import { storedCorpus } from '../../src/source/search.ts';
import { CORPUS_DAY, corpusClock } from '../../test/shared.ts';
import { corpusStore } from '../../test/support/corpus-store.ts';
import { inProject } from '../../test/support/project.ts';
import { isolated } from '../../test/support/servers.ts';
import { mean, percentile } from '../measure/statistics.ts';
import { FOLDS, type Gold, type Labelled, readQuestions, recallOf, SETS, withOthersHints } from './questions.ts';
import { type Choice, fitWeights } from './regression.ts';

interface Sample {
  labelled: Labelled;
  candidates: Candidate[];
  /** For each gold provision, its position among the candidates, or -1. */
  gold: number[];
  others: number[];
  strength: Strength;
}

/** What one question counts for. The large sets are of one field each, and must not outvote the rest. */
const SET_WEIGHTS = { matters: 1, 'plain-questions': 1, 'privacy-examples': 0.4, 'tax-questions': 0.8 };
/** What a matter's further provisions count for, together. */
const OTHERS_WEIGHT = 0.4;
/** What a question counts for with the editorial data off. */
const UNAIDED_WEIGHT = 0.2;
const PENALTY = { asked: 0.3, hinted: 0.5, trust: 0.3, confidence: 0.5 };
/** `weak` is set on this share of the matters whose provision is found, asked with hints or without. */
const WEAK_HITS = 0.14;

const path = process.argv[2] ?? (await corpusStore(['all_xml', 'big-tax', 'history']));
const open = (editorial: string) =>
  createLawSource({ env: isolated({ HOUKI_EGOV_DB_PATH: path, HOUKI_EGOV_EDITORIAL: editorial }), now: corpusClock });
const lawSource = open('1');
const corpus = storedCorpus(lawSource);
if (typeof corpus === 'string') throw new Error(`The store is ${corpus}`);
const snapshot = complete(snapshotOn(corpus, CORPUS_DAY));

function rowOf({ law_id, article, appendix, suppl_index }: Gold): number | undefined {
  const law = snapshot.byId.get(law_id);
  const address = {
    suppl: suppl_index ?? undefined,
    article: article?.replaceAll('の', '_'),
    appendix: appendix ?? undefined,
  };
  const [unit] = law ? findUnits(law.revision.statute(), address) : [];
  return law && unit && law.first + unit.index;
}

function sampleOf(labelled: Labelled, source = lawSource): Sample {
  const { question: text, laws, terms } = labelled;
  const question = parseQuestion(source, snapshot, { text, laws, terms });
  const { list, asked } = complete(findCandidates(source, snapshot, question, {}));
  // The labels name only text that is in force.
  const candidates = list.filter(({ row }) => !snapshot.lawAt(row).changedUnits);
  const positions = (list: Gold[]) =>
    list.map(rowOf).map((wanted) => candidates.findIndex(({ row }) => row === wanted));
  const [gold, others] = [positions(labelled.gold), positions(labelled.others)];
  return { labelled, candidates, gold, others, strength: strengthOf(asked) };
}

const matters = readQuestions('matters');
const asked = SETS.flatMap(readQuestions).map((one) => sampleOf({ ...one, laws: undefined, terms: undefined }));
const withoutData = open('0');
const unaided = asked
  .filter(({ labelled }, at) => !labelled.isHeldOut && at % 2 === 0)
  .map(({ labelled }) => sampleOf(labelled, withoutData));
const hinted = matters.map((one) => sampleOf(one));
// A neighbouring matter is often of the same field, and its hints are the hardest to tell from the right ones.
const misled = withOthersHints(matters, 3).map((one) => sampleOf(one));
const fitted = (samples: Sample[]): Sample[] =>
  samples.filter(({ labelled, candidates }) => !labelled.isHeldOut && candidates.length > 0);

type Signals = Record<string, number>;

function fit<Own extends Signals>(
  choices: { alternatives: Own[]; right: number[]; weight: number }[],
  penalty: number,
): Own {
  const names = Object.keys(choices[0]?.alternatives[0] ?? {});
  const numeric = choices
    .map(
      (choice): Choice => ({
        ...choice,
        alternatives: choice.alternatives.map((signals) => names.map((name) => signals[name] ?? 0)),
        right: choice.right.filter((at) => at >= 0),
      }),
    )
    .filter(({ right }) => right.length > 0);
  const weights = fitWeights(numeric, names.length, penalty);
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(2))])) as Own;
}

const yesOrNo = <Own extends Signals>(signals: Own, isYes: boolean, weight = 1) => ({
  alternatives: [signals, {} as Own],
  right: [isYes ? 0 : 1],
  weight,
});

const weights = { ...WEIGHTS };

function judge({ labelled, candidates, gold, strength }: Sample) {
  const { chances, trust, agreement } = chancesOf(candidates, weights);
  const ranked = candidates
    .map((candidate, at) => ({ candidate, at, chance: chances[at] ?? 0 }))
    .sort((a, b) => b.chance - a.chance);
  const found = gold.map((wanted) => ranked.slice(0, FIRST_HITS).some(({ at }) => at === wanted));
  const signals = confidenceSignals(ranked, trust, strength);
  return { recall: recallOf(labelled, found), isHit: found.includes(true), agreement, signals };
}

const choicesOf = <Own>({ labelled, gold, others }: Sample, alternatives: Own[]) => [
  { alternatives, right: gold, weight: SET_WEIGHTS[labelled.set] },
  { alternatives, right: others, weight: OTHERS_WEIGHT },
];
const askedSignals = ({ signals }: Candidate) => signals;
const hintedSignals = ({ signals, hinted }: Candidate) =>
  hinted ? { ...hinted, asked: weigh(signals, weights.asked) } : [];
const unaidedChoices = fitted(unaided)
  .flatMap((one) => choicesOf(one, one.candidates.map(askedSignals)))
  .map((choice) => ({ ...choice, weight: choice.weight * UNAIDED_WEIGHT }));
weights.asked = fit(
  [...fitted(asked).flatMap((one) => choicesOf(one, one.candidates.map(askedSignals))), ...unaidedChoices],
  PENALTY.asked,
);
weights.hinted = fit(
  fitted(hinted).flatMap((one) => choicesOf(one, one.candidates.flatMap(hintedSignals))),
  PENALTY.hinted,
);
weights.trust = fit(
  fitted([...hinted, ...misled]).flatMap((sample) => {
    const { agreement } = judge(sample);
    return agreement ? yesOrNo(agreement, hinted.includes(sample)) : [];
  }),
  PENALTY.trust,
);

// Misses are few, so `weak` learns from every question, and is judged by cross-validation instead.
const judged = [...asked, ...hinted]
  .filter(({ candidates }) => candidates.length > 0)
  .map((sample) => ({ ...judge(sample), sample, fold: sample.labelled.fold }));
const fitConfidence = (some: typeof judged) =>
  fit(
    some.map(({ signals, isHit, sample }) => yesOrNo(signals, isHit, SET_WEIGHTS[sample.labelled.set])),
    PENALTY.confidence,
  );
function fitWeak(some: typeof judged) {
  const confidence = fitConfidence(some);
  const ofHits = some
    .filter(({ isHit, sample }) => isHit && sample.labelled.set === 'matters')
    .map(({ signals }) => logistic(weigh(signals, confidence)));
  return { confidence, weakBelow: Number(percentile(ofHits, WEAK_HITS).toFixed(3)) };
}
Object.assign(weights, fitWeak(judged));
const withoutFold = Array.from({ length: FOLDS }, (_, left) => fitWeak(judged.filter(({ fold }) => fold !== left)));

/** By weights and a threshold that were fitted without its question. */
function isWeak(sample: Sample): boolean {
  const { confidence, weakBelow } = withoutFold[sample.labelled.fold] ?? weights;
  return logistic(weigh(judge(sample).signals, confidence)) < weakBelow;
}

const file = inProject('src/features/search/question/weights.ts');
const header = "// Written by `npm run search:fit`. Don't edit it by hand.";
writeFileSync(file, `${header}\nexport const WEIGHTS = ${JSON.stringify(weights, undefined, 2)};\n`);
execFileSync('npx', ['biome', 'format', '--write', file]);

const runs = {
  ...Object.fromEntries(SETS.map((set) => [set, asked.filter(({ labelled }) => labelled.set === set)])),
  'matters with hints': hinted,
  'matters as asked and with hints': [...asked.filter(({ labelled }) => labelled.set === 'matters'), ...hinted],
  "matters with another's hints": misled,
};
const shown = (values: number[]): number => Number(mean(values).toFixed(3));
const rows = Object.entries(runs).map(([name, samples]) => {
  const all = samples.map((sample) => ({ ...judge(sample), ...sample }));
  const recalls = (isHeldOut: boolean) =>
    all.flatMap(({ labelled, recall }) => (labelled.isHeldOut === isHeldOut ? recall : []));
  const weak = (isHit: boolean) => all.flatMap((one) => (one.isHit === isHit ? +isWeak(one) : []));
  return {
    name,
    all: shown(all.map(({ recall }) => recall)),
    fitted: shown(recalls(false)),
    'held out': shown(recalls(true)),
    'among candidates': shown(
      all.map(({ labelled, gold }) =>
        recallOf(
          labelled,
          gold.map((at) => at >= 0),
        ),
      ),
    ),
    'weak misses': shown(weak(false)),
    'weak hits': shown(weak(true)),
  };
});
console.table(rows);
