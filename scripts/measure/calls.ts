// Calls of every tool on real laws, for the suites that go over the whole product.

import type { ToolName } from '../../generated/tools.ts';
import { numArgument, numLabel } from '../../src/law/numbering.ts';
import { descendantsOf } from '../../src/law/tree.ts';
import { CORPUS_DAY as at } from '../../test/shared.ts';
import { opened } from '../../test/store/contents.ts';
import type { Random } from '../../test/support/random.ts';
import type { ToolCall } from '../../test/support/servers.ts';
import { revisionsInForce } from '../../test/support/store.ts';

/** A call, and texts that its reply has and a reply to another call would not. */
export interface Probe {
  call: ToolCall;
  marks: string[];
}

export interface Law {
  id: string;
  title: string;
  articles: string[];
  /** The `src` of each figure in its appendices. */
  figures: string[];
  captions: string[];
  /** The number of the law that last amended it. */
  amendedBy: string;
}

type Maker = (law: Law, num: string, random: Random) => [args: Record<string, unknown>, ...marks: string[]];

const LATER = '2031-01-01';
const idMark = (id: string): string => `"law_id":"${id}"`;
const ofLaw =
  (more: object = { at }): Maker =>
  ({ id }) => [{ law_name: id, ...more }, idMark(id)];
const ofArticle: Maker = ({ id }, num) => [{ law_name: id, article: numArgument(num), at }, idMark(id)];
const ofPhrase: Maker = ({ title }, _, random) => {
  const keyword = random.pick(title.match(/\p{sc=Han}{2,4}/gu) ?? ['届出']);
  return [{ keyword }, `"keyword":"${keyword}"`];
};

const ofQuestion: Maker = ({ title, captions }, _, random) => [
  { question: `${random.pick([title, ...captions])}について教えてください`, laws: [title], at },
];
const either =
  (...makers: Maker[]): Maker =>
  (law, num, random) =>
    random.pick(makers)(law, num, random);
const ofPenalty: Maker = ({ id }, num) => [
  { law_name: id, article: numArgument(num), relation: 'penalty', at },
  idMark(id),
];

/** Each tool with its share of 100 mixed calls, but for `manage_store`, which HTTP refuses. */
const MIX = {
  research_question: [4, either(ofQuestion, ofArticle)],
  get_amendment: [1, ({ id, amendedBy }) => [{ name: amendedBy, law_name: id }, idMark(id)]],
  get_law: [34, (law, num, random) => [...ofArticle(law, num, random), ` ${numLabel(num, '条')}`]],
  get_toc: [8, ofLaw()],
  get_law_range: [7, ({ id }, num) => [{ law_name: id, from_article: numArgument(num), at }, idMark(id)]],
  search_fulltext: [10, ofPhrase],
  search_law: [5, ofPhrase],
  get_article_references: [7, ofArticle],
  get_citing_provisions: [5, either(ofArticle, ofPenalty)],
  get_definitions: [4, ofArticle],
  get_law_revisions: [3, ofLaw({})],
  get_related_laws: [2, ofLaw()],
  verify_citations: [2, ({ id }, num) => [{ citations: [{ law_id: id, article: numArgument(num) }], at }, idMark(id)]],
  check_document: [
    1,
    ({ title }, num) => [{ text: `${title}${numLabel(num, '条')}による。`, at }, numLabel(num, '条')],
  ],
  compare_law: [1, ofLaw({ from: at, to: LATER })],
  get_upcoming_changes: [1, ({ id, title }) => [{ laws: [id], at }, title.slice(0, 10)]],
  list_attachments: [1, ofLaw()],
  get_attachment: [1, ({ id, figures }, _, random) => [{ law_name: id, src: random.pick(figures), at }, idMark(id)]],
  get_law_file: [1, ofLaw({ file_type: 'xml', at })],
  resolve_abbreviation: [1, ({ title }) => [{ abbr: title }, `"abbr":"${title}"`]],
  explain_law_type: [1, ({ id }) => [{ name: id }, `"name":"${id}"`]],
} satisfies { [Name in ToolName]?: [share: number, make: Maker] };

export type MeasuredTool = keyof typeof MIX;
export const TOOLS = Object.keys(MIX) as MeasuredTool[];

/** Those on which a call of the tool succeeds. */
export function lawsFor(name: ToolName, laws: readonly Law[]): readonly Law[] {
  if (name === 'get_amendment') return laws.filter(({ amendedBy }) => amendedBy.includes('法律'));
  return name === 'get_attachment' ? laws.filter(({ figures }) => figures.length > 0) : laws;
}

/** A call of `name` on one of `laws`. */
export function probeOf(name: MeasuredTool, laws: readonly Law[], random: Random): Probe {
  const law = random.pick(lawsFor(name, laws));
  const make: Maker = MIX[name][1];
  const [args, ...marks] = make(law, random.pick(law.articles), random);
  return { call: { name, arguments: args }, marks };
}

export function mixedProbes(laws: readonly Law[], random: Random): () => Probe {
  const tickets = TOOLS.flatMap((name) => Array.from({ length: MIX[name][0] }, () => name));
  return () => probeOf(random.pick(tickets), laws, random);
}

/** Every law of a store that has articles on the corpus's day. */
export function lawsIn(storePath: string): Law[] {
  const store = opened(storePath);
  const laws = revisionsInForce(store, at).map((revision) => {
    const statute = store.statute(revision);
    return {
      id: revision.lawId,
      title: revision.title,
      articles: statute.units
        .filter(({ kind, provision, num }) => kind === 'article' && provision === 0 && !num.includes(':'))
        .map(({ num }) => num),
      captions: statute.units.flatMap(({ provision, caption }) => (provision === 0 && caption.slice(1, -1)) || []),
      amendedBy: revision.amendLawNum,
      figures: statute.units
        .filter(({ kind }) => kind === 'appendix')
        .flatMap((unit) => descendantsOf(statute.node(unit), 'Fig').flatMap(({ attr }) => attr.src || [])),
    };
  });
  store.close();
  return laws.filter(({ articles }) => articles.length > 0);
}
