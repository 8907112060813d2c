import type { Enclosure, Level } from '../grammar/phrase.ts';
import type { Resolution } from './resolution.ts';

/** 同法 looks for an Act, 同令 and 同規則 for an order, 同条約 for any other text. */
export type Topic = Level | 'act' | 'order' | 'text';

interface Mention {
  resolution: Resolution;
  order: number;
}
type Memory = Partial<Record<Topic, Mention>>;

/**
 * What 同法, 同条 or 同項 would mean at each point: the latest one mentioned, with three exceptions.
 * - A bracket on a citation, as in 第五条（第九条において準用する場合を含む。）, is an aside once it has closed.
 * - The scope of a definition, as in （次項において同じ。）, is seen only from other brackets.
 * - Quoted words and the text around them do not see each other.
 */
export class Antecedents {
  private readonly outermost: Memory = {};
  private readonly asides: Memory = {};
  private readonly scopes: Memory = {};
  private readonly enclosed = new Map<Enclosure, Memory>();
  private count = 0;

  note(topic: Topic, resolution: Resolution, within: Enclosure | undefined, statesScope = false): void {
    const mention = { resolution, order: this.count++ };
    for (let enclosure = within; enclosure; enclosure = enclosure.outer) {
      const memory = this.enclosed.get(enclosure) ?? {};
      this.enclosed.set(enclosure, memory);
      memory[topic] = mention;
      if (enclosure.kind === 'quote') return;
      const isAside = !!enclosure.host?.steps.length || !!enclosure.host?.law?.num;
      if (!isAside && !statesScope) continue;
      this.asides[topic] = mention;
      if (!isAside) this.scopes[topic] = mention;
      return;
    }
    this.outermost[topic] = mention;
  }

  recall(topic: Topic, within: Enclosure | undefined): Resolution | undefined {
    let mention: Mention | undefined;
    for (let enclosure = within; enclosure; enclosure = enclosure.outer) {
      mention ??= this.enclosed.get(enclosure)?.[topic];
      if (enclosure.kind === 'quote') return mention?.resolution;
    }
    mention ??= this.outermost[topic] ?? this.asides[topic];
    const scope = within && this.scopes[topic];
    return (scope && mention && scope.order > mention.order ? scope : mention)?.resolution;
  }
}

/** Which of 同法, 同令 and the rest can stand for a law with this name or number. */
export function topicOf(name: string): Topic {
  if (name.endsWith('法') || name.includes('法律第') || name.endsWith('法律')) return 'act';
  return /(?:[令則]|[令則]第.+号)$/.test(name) ? 'order' : 'text';
}
