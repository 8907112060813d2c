// Which law a name stands for.

import { splitOrderName } from '../../law/order-names.ts';
import type { Position } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { matchesAt } from '../grammar/characters.ts';
import { mentionBefore, numberKey, readLawNumber } from '../grammar/law-mention.ts';
import { OTHER_TEXTS } from '../grammar/other-texts.ts';
import type { LawMention } from '../grammar/phrase.ts';
import { scanPhrases } from '../grammar/scan.ts';
import type { KnownNames, Target } from '../types.ts';
import { topicOf } from './antecedents.ts';
import type { Frame } from './frame.ts';
import type { Lexicon, Naming } from './lexicon.ts';
import { failed, type Resolution, SELF, settled, wholeOf } from './resolution.ts';
import { versionBefore } from './wording.ts';

const NOT_A_TITLE =
  /^[新旧]?(?:改正|整備|一部改正|施行)?(?:法律?|令|規則|細則|[政省府勅命]令)$|改正(?:法|[政省府]?令|規則)$/;
const NOT_A_STATUTE = new RegExp(`(?:${OTHER_TEXTS})$|告示第`);
const THIS_LAW = /^(?:この(?:法律|政令|[省府勅命]令|規則|規程)|本(?:法|令|規則|[政省府]令))$/;
// Okinawa's laws from before 1972 bear the same titles as Japan's.
const RYUKYU_NUMBER = /（千九百[^（）]{1,6}年(?:立法|規則)/y;
const MAX_LOOK_BACK = 600;

export class LawNames {
  private readonly statute: Statute;
  private readonly known: KnownNames | undefined;
  private readonly lexicon: Lexicon;
  private readonly meanings = new Map<Naming, Resolution>();

  constructor(statute: Statute, known: KnownNames | undefined, lexicon: Lexicon) {
    this.statute = statute;
    this.known = known;
    this.lexicon = lexicon;
  }

  /** The law that a mention means in a frame. Short names in another law's words are that law's, not ours. */
  inFrame(text: string, mention: LawMention, unit: Unit, at: Position, frame: Frame): Resolution {
    const { name, end } = mention;
    if (THIS_LAW.test(text.startsWith('この', end - name.length - 2) ? `この${name}` : name)) return frame.main;
    const isForeign = frame.main.reason === 'amendment' || (frame.quoted && frame.main.target.law.kind === 'other');
    if (isForeign && !mention.num && /^(?:法|令|規則)$/.test(name))
      return failed(frame.quoted ? 'quoted' : 'amendment');
    return this.read(text, mention, unit, at);
  }

  /** The law whose name, with any brackets after it, ends at `end`. */
  endingAt(text: string, end: number, unit: Unit, at: Position, not?: Naming): Resolution | undefined {
    const nameEnd = text[end - 1] === '）' ? bracketStart(text, end - 1) : end;
    const mention = mentionBefore(text, nameEnd, this.known);
    if (!mention) return undefined;
    mention.num = readLawNumber(text, nameEnd + 1)?.num;
    const start = nameEnd - mention.name.length;
    const isSame = /^同(?:法|令|規則)$/.test(mention.name);
    const around = isSame ? text.slice(Math.max(0, start - MAX_LOOK_BACK), start) : text;
    const meant = isSame ? this.lastMention(around, mention.name) : mention;
    if (!meant) return failed('no_antecedent');
    const { target, reason } = this.read(around, meant, unit, at, not);
    return { target: wholeOf(target.law, versionBefore(text, start) ?? target.version), reason };
  }

  private read(text: string, mention: LawMention, unit: Unit, at: Position, not?: Naming): Resolution {
    const { name, num } = mention;
    if (text.endsWith('沖縄の', mention.end - name.length) || matchesAt(RYUKYU_NUMBER, text, mention.end))
      return failed('not_a_statute');
    const version = mention.known ? undefined : name.startsWith('旧') ? 'old' : undefined;
    if (num) return this.lawWith(version ? name.slice(1) : name, num, version);
    if (mention.known || name === this.statute.title) return this.lawWith(name, undefined);
    const entry = this.lexicon.lookUp(text, mention, unit, at, not);
    if (entry && 'term' in entry) {
      // The definition settles where the name starts: 家畜排せつ物法, not 物法.
      mention.name = entry.term;
      return this.meaningOf(entry);
    }
    if (entry) return this.read(entry.text, entry.mention, unit, at);
    return (
      this.derived(text, mention, unit, at) ??
      (NOT_A_TITLE.test(name) ? failed('unknown_law') : this.lawWith(name, undefined))
    );
  }

  private meaningOf(naming: Naming): Resolution {
    let meaning = this.meanings.get(naming);
    if (!meaning) {
      // Set first, so that two names defined by each other end.
      this.meanings.set(naming, failed('unknown_law'));
      const { passage, meaningEnd, unit, term } = naming;
      meaning =
        this.endingAt(passage.text, meaningEnd, unit, passage, naming) ??
        failed(NOT_A_STATUTE.test(term) ? 'not_a_statute' : 'unknown_law');
      this.meanings.set(naming, meaning);
    }
    return meaning;
  }

  /** Names that need no definition: 旧民法, 法 in a 施行令, 新法 in a 附則 printed in full. */
  private derived(text: string, { name, end }: LawMention, unit: Unit, at: Position): Resolution | undefined {
    const { base, suffix } = splitOrderName(this.statute.title) ?? {};
    const act = base && /法律?$/.test(base) ? base : undefined;
    if (act && name === '法') return this.lawWith(act, undefined);
    if (act && (name === '令' || name === '施行令') && suffix !== '施行令')
      return this.lawWith(`${act}施行令`, undefined);
    const version = name.startsWith('旧') ? 'old' : name.startsWith('新') ? 'new' : undefined;
    if (!version) return undefined;
    const rest = name.slice(1);
    const provision = this.statute.provisions[unit.provision];
    if (NOT_A_TITLE.test(rest)) {
      const isHost = provision?.amendLawNum && !provision.extract && topicOf(rest) === topicOf(this.statute.lawNum);
      return isHost && !rest.includes('改正') ? settled(wholeOf(SELF, version)) : undefined;
    }
    const inner = { name: rest, end, known: this.known?.lengthBefore(text, end) === rest.length, num: undefined };
    // 新都市基盤整備法 is a title, so 新 comes off only what is known without it.
    if (version === 'new' && !inner.known && rest !== this.statute.title && !this.lexicon.lookUp(text, inner, unit, at))
      return undefined;
    const { target, reason } = this.read(text, inner, unit, at);
    return { target: wholeOf(target.law, version), reason };
  }

  private lawWith(title: string, num: string | undefined, version?: Target['version']): Resolution {
    if (num ? num === numberKey(this.statute.lawNum) : title === this.statute.title)
      return settled(wholeOf(SELF, version));
    const target = wholeOf({ kind: 'other', title: title || undefined, num }, version);
    const isStatute =
      !NOT_A_STATUTE.test(num ?? title) || this.known?.lengthBefore(title, title.length) === title.length;
    return { target, reason: isStatute && !num?.includes('条約') ? undefined : 'not_a_statute' };
  }

  private lastMention(text: string, same: string): LawMention | undefined {
    return scanPhrases(text, { known: this.known }).findLast(
      ({ law, within }) =>
        law &&
        !law.name.startsWith('同') &&
        topicOf(law.num ?? law.name) === topicOf(same) &&
        (!within || within.end === text.length),
    )?.law;
  }
}

function bracketStart(text: string, close: number): number {
  let depth = 0;
  for (let at = close; at >= Math.max(0, close - MAX_LOOK_BACK); at--) {
    if (text[at] === '）') depth++;
    else if (text[at] === '（' && --depth === 0) return at;
  }
  return close;
}
