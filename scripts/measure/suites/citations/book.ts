// The statute book of the corpus: one revision of each law, and its laws by number and title.
import { knownNames } from '../../../../src/citations/known-names.ts';
import type { KnownNames, LawPointer } from '../../../../src/citations/types.ts';
import { lawNumberKey } from '../../../../src/law/identifiers.ts';
import { type Statute, statuteOf } from '../../../../src/law/statute.ts';
import { titleNames } from '../../../../src/law/titles.ts';
import { textOf } from '../../../../src/law/tree.ts';
import { parseXml } from '../../../../src/law/xml.ts';
import { CORPUS_DAY } from '../../../../test/shared.ts';
import { corpusRevisions } from '../../../../test/support/corpus.ts';

export interface Law {
  revisionId: string;
  title: string;
  num: string;
}

export interface Book {
  known: KnownNames;
  /** The laws that a pointer can mean: one, unless several bear the title. */
  find(pointer: LawPointer): Law[];
  statutes(wanted: (law: Law) => boolean): AsyncGenerator<{ law: Law; statute: Statute }>;
}

export const isAct = ({ num }: Law): boolean => num.includes('年法律');
export const isTaxLaw = ({ title }: Law): boolean => title.includes('税');

export async function openBook(): Promise<Book> {
  const laws = await lawsInForce();
  const byName = new Map<string, Law[]>();
  for (const law of laws.values())
    for (const name of [law.num, ...titleNames(law.title)]) byName.set(name, [...(byName.get(name) ?? []), law]);
  return {
    known: knownNames([...laws.values()].flatMap(({ title }) => titleNames(title))),
    find: (pointer) => (pointer.kind === 'other' && byName.get(pointer.num ?? pointer.title ?? '')) || [],
    async *statutes(wanted) {
      const chosen = new Map([...laws.values()].filter(wanted).map((law) => [law.revisionId, law]));
      for await (const { revisionId, xml } of corpusRevisions('all_xml', (id) => chosen.has(id)))
        yield { law: chosen.get(revisionId) as Law, statute: statuteOf(parseXml(xml)) };
    },
  };
}

/** The revision in force on the corpus's day, or the first of a law that was not yet in force. */
async function lawsInForce(): Promise<Map<string, Law>> {
  const day = CORPUS_DAY.replaceAll('-', '');
  const ids: string[] = [];
  await corpusRevisions('all_xml', (id) => !ids.push(id)).next();
  const chosen = new Map<string, string>();
  for (const id of ids.sort())
    if (!chosen.has(id.slice(0, 15)) || id.slice(16, 24) <= day) chosen.set(id.slice(0, 15), id);

  const laws = new Map<string, Law>();
  for await (const { revisionId, xml } of corpusRevisions('all_xml', (id) => chosen.get(id.slice(0, 15)) === id)) {
    const element = (tag: string): string => {
      const written = new RegExp(`<${tag}[ >].*?</${tag}>`, 's').exec(xml)?.[0];
      return written ? textOf(parseXml(Buffer.from(written).toString())) : '';
    };
    laws.set(revisionId, { revisionId, title: element('LawTitle'), num: lawNumberKey(element('LawNum')) });
  }
  return laws;
}
