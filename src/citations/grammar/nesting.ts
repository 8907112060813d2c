import { matchesAt, skip } from './characters.ts';
import type { Enclosure, Phrase } from './phrase.ts';

/** Statutes nest under ten deep. Marks past this depth are read as plain text. */
const MAX_DEPTH = 40;
const AFTER_READ_PROVISION = /(?<=中、?)/y;
const READ_PROVISION_SUFFIX = /(?:[のノ]規定|の見出し)?中、?/y;

/** The brackets and quotes that are open at a point of a scan, and the latest phrase at each depth. */
export class Nesting {
  within: Enclosure | undefined;
  quote: Enclosure | undefined;
  last: Phrase | undefined;
  private readonly lastOutside: (Phrase | undefined)[] = [];
  private lastQuote: Enclosure | undefined;
  private readProvision: Phrase | undefined;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  open(kind: Enclosure['kind'], start: number, host: Phrase | undefined): void {
    if (this.lastOutside.length >= MAX_DEPTH) return;
    this.within = { kind, start, end: this.text.length, outer: this.within, host, before: this.lastQuote };
    this.lastOutside.push(this.last);
    this.last = undefined;
    if (kind === 'quote') this.quote ??= this.within;
  }

  openQuote(start: number): void {
    const { last, text } = this;
    if (!this.quote && matchesAt(AFTER_READ_PROVISION, text, start))
      this.readProvision = last && skip(READ_PROVISION_SUFFIX, text, last.after) === start ? last : undefined;
    this.open('quote', start, this.readProvision);
  }

  /** Quoted words may hold half a pair of brackets, so a quote closes those inside it and shields those outside. */
  close(kind: Enclosure['kind'], end: number): void {
    if (kind === 'quote' ? !this.quote : this.within?.kind !== 'bracket') return;
    for (let closed = this.within; closed; closed = closed.kind === kind ? undefined : this.within) {
      closed.end = end;
      this.within = closed.outer;
      this.last = this.lastOutside.pop();
      if (closed === this.quote) [this.lastQuote, this.quote] = [closed, undefined];
      const host = closed.kind === 'bracket' && kind === 'bracket' ? closed.host : undefined;
      if (!host) continue;
      host.after = this.text.startsWith('まで', end + 1) ? end + 3 : end + 1;
      if (host.law?.num && !host.steps.length && host.end === closed.start) host.end = end + 1;
    }
  }
}
