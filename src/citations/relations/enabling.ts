import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute } from '../../law/statute.ts';
import { scanPhrases } from '../grammar/scan.ts';
import type { KnownNames } from '../types.ts';
import { splitBrackets } from './brackets.ts';

/** At least one is set. Trust `num` when it is: the title may be a former one. */
export interface EnablingLaw {
  title: string | undefined;
  num: string | undefined;
}

// What follows the grounds names the order itself, or the one that it replaces.
const GROUNDS =
  /^.*(?:[にニ](?:基づ?[きい]|基[ヅツ]?キ|もとづき)|を(?:実施|施行)するため|の規定によ[りつっ]|ニ依リ|の委任)/s;
const BARE_TITLE = /(?:^|、|及び|並びに)([一-鿿]{1,30}[法令])(?=及び|並びに|、|の規定|第|を実施|に基)/g;

/** The laws under which an order's enacting statement (制定文) says that it is made, in the order named. */
export function enablingLaws(statute: Statute, known?: KnownNames): EnablingLaw[] {
  const unit = statute.units.find(({ kind }) => kind === 'enactment');
  const laws = new Map<string, EnablingLaw>();
  for (const law of unit ? passagesOf(statute.node(unit)).flatMap((passage) => namedIn(passage, known)) : []) {
    const seen = !law.num && [...laws.values()].some(({ title }) => title?.endsWith(law.title ?? ''));
    if (!seen && law.title !== statute.title) laws.set(law.num ?? law.title ?? '', law);
  }
  return [...laws.values()];
}

function namedIn({ text }: Passage, known: KnownNames | undefined): EnablingLaw[] {
  const grounds = GROUNDS.exec(text)?.[0] ?? '';
  const phrased = scanPhrases(grounds, { known }).flatMap(({ law, within }) =>
    law && !within && (law.num || law.known) ? [{ title: law.name || undefined, num: law.num }] : [],
  );
  const bare = [...splitBrackets(grounds).main.text.matchAll(BARE_TITLE)].map(([, title]) => ({
    title,
    num: undefined,
  }));
  return [...phrased, ...bare.filter(({ title }) => !title?.startsWith('同'))];
}
