// e-Gov has no text of an amending Act. It prints parts of the Act's 附則 with each law that the Act amended.

import type { NamedLaw } from '../../citations/documents/types.ts';
import type { Address } from '../../law/address/address.ts';
import { westernYear } from '../../law/dates.ts';
import { compact } from '../../law/fold.ts';
import { lawNumberKey, parseLawNumber } from '../../law/identifiers.ts';
import type { Provision } from '../../law/statute.ts';
import { allEntries, entryNumbered } from '../../source/names/dictionary.ts';
import { knownLaw } from '../../source/names/known.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { namesIn } from '../../source/names/mentions.ts';
import type { Audit } from './audit-law.ts';

const MAX_FETCHED = 4;
const MAX_STORED = 60;
const YEAR = /^(平成?|令和?|昭和?|[HRS])?(\d{1,4}|元)(?:年|改正)/;
const LETTERS: Record<string, string> = { H: '平', R: '令', S: '昭' };

export interface Printed {
  law: LawRef;
  /** The amending Act's number. */
  suppl: string;
}

export class AmendingActs {
  readonly #audit: Audit;
  readonly #text: string;
  readonly #cited: readonly LawRef[];
  readonly #found = new Map<string, Printed | undefined>();
  readonly #fetched = new Set<string>();
  #subjects: LawRef[] | undefined;

  /** `cited` are the laws whose provisions the document cites. */
  constructor(audit: Audit, text: string, cited: readonly LawRef[]) {
    this.#audit = audit;
    this.#text = text;
    this.#cited = cited;
  }

  /** The law that prints the place. Undefined if none does, or if two Acts of that year have such a place. */
  async find(named: NamedLaw, address: Address): Promise<Printed | undefined> {
    const key = `${named.num ?? named.name}/${address.article}`;
    if (!this.#found.has(key)) this.#found.set(key, await this.#search(named, address));
    return this.#found.get(key);
  }

  async #search(named: NamedLaw, { article }: Address): Promise<Printed | undefined> {
    const isOfAct = actTest(named);
    if (!isOfAct) return undefined;
    const found = new Map<string, Printed>();
    for (const law of this.#hosts(named)) {
      await this.#audit.pause();
      const opened = await this.#audit.batch.open(law, this.#audit.at);
      if (opened instanceof Error) continue;
      const { statute } = opened;
      // Paragraphs with no article are each Act's own, so only its number can tell them.
      const printsIt = (one: Provision): boolean =>
        isOfAct(one.amendLawNum ?? '') && (article ? !!statute.article(one.index, article) : !!named.num);
      for (const { amendLawNum: suppl = '' } of statute.provisions.filter(printsIt))
        if (!found.has(lawNumberKey(suppl))) found.set(lawNumberKey(suppl), { law, suppl: lawNumberKey(suppl) });
      if (named.num && found.size > 0) break;
    }
    return found.size === 1 ? [...found.values()][0] : undefined;
  }

  /** The laws that the document is about, those in the Act's title, and, given its number, stored ones of their field. */
  *#hosts({ name, num }: NamedLaw): Generator<LawRef> {
    const { lawSource } = this.#audit.call;
    const known = (one: string): LawRef[] => [knownLaw(lawSource, one) ?? []].flat();
    this.#subjects ??= allEntries()
      .filter(({ topics }) => topics.some((topic) => this.#text.includes(topic)))
      .flatMap(({ title }) => known(title));
    const inTitle = namesIn(lawSource, name.replace(/改正|の一部/g, ' ')).flatMap(known);
    const fields = inTitle.map(({ id }) => entryNumbered(id)?.domain);
    const kin = allEntries()
      .filter(({ id, domain }) => num && id?.startsWith('AC', 3) && fields.includes(domain) && lawSource.isLocal(id))
      .slice(0, MAX_STORED)
      .flatMap(({ title }) => known(title));
    const likely = !num && inTitle.length > 0 ? inTitle : [...this.#cited, ...this.#subjects, ...inTitle, ...kin];
    for (const law of new Map(likely.map((one) => [one.id, { ...one, notices: [] }])).values()) {
      const isAtHand = lawSource.isLocal(law.id) || this.#cited.some(({ id }) => id === law.id);
      if (!isAtHand && this.#fetched.size < MAX_FETCHED) this.#fetched.add(law.id);
      if (isAtHand || this.#fetched.has(law.id)) yield law;
    }
  }
}

/** Whether a law number is the Act's: the one that is given, or one of the year and kind in 28年改正法. */
export function actTest({ name, num }: Pick<NamedLaw, 'name' | 'num'>): ((lawNum: string) => boolean) | undefined {
  if (num) return (lawNum) => lawNum !== '' && lawNumberKey(lawNum) === num;
  const [, era = '', digits] = YEAR.exec(compact(name)) ?? [];
  if (!digits) return undefined;
  const year = digits === '元' ? 1 : Number(digits);
  return (lawNum) => {
    const act = parseLawNumber(lawNum);
    if (!act || (act.kind === '法律') === /(?:令|規則)$/.test(name)) return false;
    if (year > 99) return westernYear(act.era, act.year) === year;
    return act.year === year && (era ? act.era.name.startsWith(LETTERS[era] ?? era) : act.era.firstYear >= 1989);
  };
}
