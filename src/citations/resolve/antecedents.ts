import type { Enclosure, Level } from '../grammar/phrase.ts';
import type { Reading } from './reading.ts';

/** 同法 looks for an Act, 同令 and 同規則 for an order, 同条約 for any other text. */
export type Topic = Level | 'act' | 'order' | 'text';
type Memory = Partial<Record<Topic, Reading>>;

/**
 * What 同法, 同条 or 同項 would mean at each point: the latest one mentioned. A bracket that has closed is an aside,
 * and counts only when nothing else does. Quoted words and the text around them do not see each other.
 */
export class Antecedents {
  private readonly outermost: Memory = {};
  private readonly asides: Memory = {};
  private enclosed: Map<Enclosure, Memory> | undefined;

  note(topic: Topic, reading: Reading, within: Enclosure | undefined, quoted: boolean): void {
    if (!within) {
      this.outermost[topic] = reading;
      return;
    }
    this.enclosed ??= new Map();
    const memory = this.enclosed.get(within) ?? {};
    this.enclosed.set(within, memory);
    memory[topic] = reading;
    if (!quoted) this.asides[topic] = reading;
  }

  recall(topic: Topic, within: Enclosure | undefined): Reading | undefined {
    for (let enclosure = within; enclosure; enclosure = enclosure.outer) {
      const reading = this.enclosed?.get(enclosure)?.[topic];
      if (reading || enclosure.kind === 'quote') return reading;
    }
    return this.outermost[topic] ?? this.asides[topic];
  }
}

/** Which of 同法, 同令 and the rest can stand for a law with this name or number. */
export function topicOf(name: string): Topic {
  if (name.endsWith('法') || name.includes('法律第') || name.endsWith('法律')) return 'act';
  return /(?:[令則]|[令則]第.+号)$/.test(name) ? 'order' : 'text';
}
