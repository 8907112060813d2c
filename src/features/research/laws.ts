// The laws of one piece of research: opened once each, and fetched for ranking where no store holds them.
import { firstOfEach } from '../../collections.ts';
import { splitOrderName } from '../../law/order-names.ts';
import type { Call } from '../../runtime/call.ts';
import { paced } from '../../runtime/pace.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { type LawRef, refOf } from '../../source/names/law-ref.ts';
import { findOrders } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { corpusOf } from '../../source/search-in-memory.ts';
import { parseQuestion, type Question } from '../search/question/parse.ts';
import { matchSchemes } from '../search/question/scheme-match.ts';
import { schemeTable } from '../search/schemes.ts';
import { snapshotOn } from '../search/snapshot.ts';

/** Each is a download. */
const MAX_NAMED = 5;
const MAX_GUESSED = 3;
const MAX_WITH_ORDERS = 3;
/** A scheme that has less than this share of the best one's score names no law. */
const LIKELY_SCHEME = 0.7;

export class ResearchLaws {
  readonly opened = new Map<string, OpenedLaw>();
  /** Names that no one law bears. */
  readonly unknown: string[] = [];
  /** By name, the laws that could not be read. */
  readonly failures = new Map<string, ToolError>();
  /** Names past the limit. */
  readonly skipped: string[] = [];
  /** The orders of a named Act could not be listed. */
  lacksOrders = false;
  readonly #call: Call;
  readonly #at: string | undefined;
  readonly #batch: LawBatch;

  constructor(call: Call, at: string | undefined) {
    this.#call = call;
    this.#at = at;
    this.#batch = new LawBatch(call);
  }

  /** By id or by name. */
  async open(name: string, title = name): Promise<OpenedLaw | undefined> {
    const known = this.opened.get(name);
    if (known) return known;
    const lookup = await this.#batch.lookUp(name, this.#at);
    if (lookup instanceof Error) this.failures.set(title, lookup);
    else if (lookup.kind === 'found') return this.#read(lookup.law, title);
    else this.unknown.push(title);
    return undefined;
  }

  /** The named laws, then the 施行令 and 施行規則 of the first few, so that a deadline costs the orders first. */
  async fetch(names: readonly string[]): Promise<OpenedLaw[]> {
    this.skipped.push(...names.slice(MAX_NAMED));
    const named = (await Promise.all(names.slice(0, MAX_NAMED).map((name) => this.open(name)))).flatMap(
      (one) => one ?? [],
    );
    const acts = named.filter(({ law }) => law.num.includes('法律')).slice(0, MAX_WITH_ORDERS);
    const orders = await Promise.all(acts.map(({ law }) => this.#ordersOf(law)));
    return firstOfEach([...named, ...orders.flat()], ({ law }) => law.id);
  }

  async #ordersOf(act: LawRef): Promise<OpenedLaw[]> {
    const found = await this.#batch.ask(() => findOrders(this.#call, act, this.#at, true));
    this.lacksOrders ||= found instanceof Error || found.failures.length > 0;
    const own = found instanceof Error ? [] : found.relatives.filter(({ law }) => !law.repeal);
    const wanted = firstOfEach(
      own.filter(({ relation, law }) => relation.startsWith('enforcement_') || splitOrderName(law.title)),
      ({ relation }) => relation,
    );
    const texts = await Promise.all(wanted.map(({ law }) => this.#read(refOf(law), law.title)));
    return texts.flatMap((text) => text ?? []);
  }

  async #read(law: LawRef, title: string): Promise<OpenedLaw | undefined> {
    const text = this.opened.get(law.id) ?? (await this.#batch.open(law, this.#at));
    if (text instanceof Error) return void this.failures.set(law.title || title, text);
    if (!this.opened.has(law.id)) this.opened.set(law.id, text);
    return this.opened.get(law.id);
  }
}

/** The ids of the laws that a question names, then of those whose schemes it seems to be about. Reads no law. */
export async function guessLaws({ lawSource, signal }: Call, question: Question, day: string): Promise<string[]> {
  const nothing = await paced(snapshotOn(await paced(corpusOf([])), day));
  const { asked, hints, lawIds } = parseQuestion(lawSource, nothing, question);
  const wordings = hints ? [hints.wording, asked] : [asked];
  const words = wordings.flatMap((wording) => wording.words);
  const { scores } = await paced(matchSchemes(schemeTable(lawSource), { ...asked, words }), signal);
  const points = scores.map(({ score, name }) => score + name);
  const likely = scores.filter((_, rank) => (points[rank] ?? 0) >= LIKELY_SCHEME * (points[0] ?? 0));
  return [...new Set([...lawIds, ...likely.map(({ scheme }) => scheme.lawId)])].slice(0, MAX_GUESSED);
}
