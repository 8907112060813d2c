import { numArgument, numLabel } from '../../../src/law/numbering.ts';
import { openStore } from '../../../src/store/store.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import type { Random } from '../../measure/random.ts';
import type { ToolCall } from '../../measure/servers.ts';

/** A call, and texts that its reply has and a reply to another call would not. */
export interface Probe {
  call: ToolCall;
  marks: string[];
}

interface Law {
  id: string;
  title: string;
  articles: string[];
}

type Maker = (law: Law, num: string) => [args: Record<string, unknown>, ...marks: string[]];

const ofLaw: Maker = ({ id }) => [{ law_name: id }, `"law_id":"${id}"`];
const ofLawThen: Maker = ({ id }) => [{ law_name: id, at: CORPUS_DAY }, `"law_id":"${id}"`];
const ofArticle: Maker = ({ id }, num) => [
  { law_name: id, article: numArgument(num), at: CORPUS_DAY },
  `"law_id":"${id}"`,
];
const phraseOf = ({ title }: Law): string => title.match(/\p{sc=Han}{2,4}/u)?.[0] ?? '届出';

/** Each tool with its share of 100 calls. */
const MIX: [name: string, share: number, make: Maker][] = [
  ['get_law', 45, (law, num) => [...ofArticle(law, num), ` ${numLabel(num, '条')}`]],
  ['get_toc', 8, ofLawThen],
  [
    'get_law_range',
    7,
    ({ id }, num) => [{ law_name: id, from_article: numArgument(num), at: CORPUS_DAY }, `"law_id":"${id}"`],
  ],
  ['search_fulltext', 10, (law) => [{ keyword: phraseOf(law) }, `"keyword":"${phraseOf(law)}"`]],
  ['search_law', 5, (law) => [{ keyword: phraseOf(law) }, `"keyword":"${phraseOf(law)}"`]],
  ['get_article_references', 7, ofArticle],
  ['get_citing_provisions', 5, ofArticle],
  ['get_definitions', 4, ofArticle],
  ['get_law_revisions', 3, ofLaw],
  ['get_related_laws', 2, ofLawThen],
  ['list_attachments', 1, ofLawThen],
  ['get_upcoming_changes', 1, ({ id }) => [{ laws: [id], at: CORPUS_DAY }, id]],
  ['resolve_abbreviation', 1, ({ id }) => [{ abbr: id }, `"abbr":"${id}"`]],
  ['explain_law_type', 1, ({ id }) => [{ name: id }, `"name":"${id}"`]],
];

export const TOOLS_IN_MIX = MIX.length;

/** Draws calls evenly over every law of the store that has articles. */
export function probesOver(storePath: string, random: Random): { laws: number; next(): Probe } {
  const laws = lawsIn(storePath);
  const tickets = MIX.flatMap((entry) => Array.from({ length: entry[1] }, () => entry));
  return {
    laws: laws.length,
    next() {
      const [name, , make] = random.pick(tickets);
      const law = random.pick(laws);
      const [args, ...marks] = make(law, random.pick(law.articles));
      return { call: { name, arguments: args }, marks };
    },
  };
}

function lawsIn(storePath: string): Law[] {
  const store = openStore(storePath);
  if (typeof store === 'string') throw new Error(`The store is ${store}`);
  const laws = [...store.inForce(CORPUS_DAY).values()].map((revision) => ({
    id: revision.lawId,
    title: revision.title,
    articles: store
      .statute(revision)
      .units.filter(({ kind, provision, num }) => kind === 'article' && provision === 0 && !num.includes(':'))
      .map(({ num }) => num),
  }));
  store.close();
  return laws.filter(({ articles }) => articles.length > 0);
}
