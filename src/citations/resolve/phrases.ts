// Works out what each phrase of a text says, from its own words and from what came before it.
import { ORIGINAL } from '../../law/address/address.ts';
import type { Statute } from '../../law/statute.ts';
import { matchesAt } from '../grammar/characters.ts';
import { type Enclosure, type LawMention, type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import { bareInAmending } from './amending.ts';
import { Antecedents, topicOf } from './antecedents.ts';
import { type Frame, isSameLaw } from './frame.ts';
import { inherited, lawReadAs, type PhraseResolution } from './lists.ts';
import { neighbourOf } from './neighbours.ts';
import { above, descend, downTo, failed, type Resolution, SELF, settled, wholeOf } from './resolution.ts';
import { amendsIt, chainEnd, isNewNumber, isReadAs, restrictsHost, statesScope, versionBefore } from './wording.ts';

export type NameReader = (text: string, mention: LawMention, frame: Frame) => Resolution;

const SAME_LAW = /^同(?:法律?|令|規則|[政省府勅]令|条例|条約|協定|告示|規程|基準)(施行(?:令|規則|細則|法))?$/;
const APPLIES_ANYWAY = /において|の規定により/y;
const APPLIED_BY = /(?<=において(?:読み替えて)?準用する)/y;

/** Keeps the antecedents of one unit, so its texts must be given in order. */
export class PhraseResolver {
  readonly resolutions = new Map<Phrase, PhraseResolution>();
  antecedents = new Antecedents();
  /** The provisions that the unit last said it applies: what これらの規定中 means. */
  applied: Resolution[] = [];
  /** The provision of the latest clause of a 読み替え. */
  private readAs: Resolution | undefined;
  private narrowed: Enclosure | undefined;
  private readonly statute: Statute;
  private readonly readName: NameReader;

  constructor(statute: Statute, readName: NameReader) {
    this.statute = statute;
    this.readName = readName;
  }

  resolve(text: string, phrase: Phrase, frame: Frame): PhraseResolution {
    const [first] = phrase.steps;
    const previous = phrase.previous && this.resolutions.get(phrase.previous);
    const isRow = !!first && !first.relative && RANK[first.level] > RANK.article && !phrase.law && !phrase.suppl;
    const isApplied = matchesAt(APPLIED_BY, text, phrase.start);
    const applier = isApplied ? this.antecedents.recall('article', phrase.within) : previous?.applier;
    const staysInTable = isRow && !!previous && !!phrase.previous?.inTable;
    phrase.inTable ||= staysInTable;
    // 別表第一第二号及び第三号 lists rows. Below a row, or in an article's table, numbers are no address.
    const listsRows = staysInTable && !!previous.target.appendix && !!previous.target.item && !previous.target.part;
    if (listsRows) phrase.steps = phrase.steps.map(asRow);
    const isPart = staysInTable && !listsRows;

    const start = staysInTable ? previous : this.startOf(text, phrase, frame, previous);
    const target =
      first?.relative && !staysInTable ? start.target : above(start.target, phrase.steps[0]?.level ?? 'article');
    if (!isPart) for (const step of phrase.steps) if (!step.relative) descend(target, step);
    target.part = isPart ? text.slice(phrase.start, phrase.end) : phrase.part;

    const isRenumbered = target.version === 'old' && isNewNumber(text, phrase);
    if (isRenumbered) target.version = 'new';

    const local = first?.relative
      ? first.relative !== 'same'
      : start === frame.here || (isRow && start === previous && previous.local);
    const silent =
      (staysInTable && previous.silent) ||
      isUnaddressed(text, phrase, { target, reason: start.reason }, local && frame);
    const resolution = { target, reason: start.reason, local, silent, frame, applier };
    this.resolutions.set(phrase, resolution);
    if (!phrase.within && !phrase.next && isReadAs(text, phrase)) this.readAs = resolution;
    // The 同法 and 同条 of a new number go on meaning the text before the amendment.
    if (isRenumbered)
      this.remember(
        text,
        { ...phrase, law: undefined, steps: phrase.steps.filter(({ relative }) => !relative) },
        resolution,
      );
    else if (!phrase.numbersOther && !(phrase.law && !first && text.startsWith('の項', phrase.end)))
      this.remember(text, phrase, resolution);
    return resolution;
  }

  /** A bare word such as 地方税法 can be what 同法 means, if the statute has introduced it as a law. */
  notePossibleName(text: string, { law, within }: Phrase, frame: Frame): void {
    if (!law || law.name.startsWith('同') || /^(?:法律|[政省府命]令|規則)$/.test(law.name)) return;
    const resolution = this.readName(text, law, frame);
    const meant = resolution.target.law;
    if (!resolution.reason && (meant.kind !== 'other' || meant.num || meant.title !== law.name))
      this.antecedents.note(topicOf(law.name), resolution, within);
  }

  /** The place from which the phrase's numbered steps descend. */
  private startOf(text: string, phrase: Phrase, frame: Frame, previous: PhraseResolution | undefined): Resolution {
    const [first] = phrase.steps;
    if (phrase.law) {
      const { target, reason } = this.lawOf(text, phrase, phrase.law, frame);
      phrase.start = phrase.law.end - phrase.law.name.length;
      const version =
        versionBefore(text, phrase.start) ?? target.version ?? (isAmended(text, phrase, frame) ? 'old' : undefined);
      if (phrase.suppl && target.law.kind === 'amending') return frame.suppl;
      return { target: wholeOf(target.law, version, phrase.suppl ? ORIGINAL : undefined), reason };
    }
    if (first?.relative) return this.relativeTo(phrase, first, frame);
    const version = versionBefore(text, phrase.start);
    if (version && !frame.quoted) return settled(wholeOf(SELF, version, phrase.suppl ? ORIGINAL : undefined));
    const isArticle = phrase.suppl || (!!first && RANK[first.level] <= RANK.article);
    if (isArticle && frame.amends && amendsIt(text, phrase)) return failed('amendment');
    const law =
      inherited(text, phrase, previous ?? this.hostOf(text, phrase, frame), frame) ??
      this.applyingLaw(text, phrase, frame);
    if (law) return law;
    const mayBeApplied = first?.level === 'article' && !previous && !phrase.within && !frame.amends && !frame.quoted;
    const readAs =
      mayBeApplied &&
      isReadAs(text, phrase) &&
      lawReadAs(first.num, this.applied, text.endsWith('」と、', phrase.start) ? this.readAs : undefined);
    if (readAs) return readAs;
    return frame.main.target.law.kind === 'amending' && !previous
      ? bareInAmending(this.statute, text, phrase, frame)
      : frame.main;
  }

  private lawOf(text: string, phrase: Phrase, mention: LawMention, frame: Frame): Resolution {
    const same = mention.name.startsWith('同') && !mention.num ? SAME_LAW.exec(mention.name) : undefined;
    if (!same) return this.readName(text, mention, frame);
    const suffix = same[1] ?? '';
    const topic = topicOf(mention.name.slice(0, mention.name.length - suffix.length));
    const antecedent = this.antecedents.recall(topic, phrase.within);
    if (!antecedent) return failed(topic === 'text' ? 'not_a_statute' : frame.quoted ? 'quoted' : 'no_antecedent');
    const { law } = antecedent.target;
    if (!suffix) return antecedent;
    const title = law.kind === 'self' ? this.statute.title : law.kind === 'other' ? law.title : undefined;
    return title
      ? this.readName(title + suffix, { ...mention, name: title + suffix, end: (title + suffix).length }, frame)
      : failed('unknown_law');
  }

  private relativeTo(phrase: Phrase, step: Step, frame: Frame): Resolution {
    const from = step.relative === 'same' ? this.antecedents.recall(step.level, phrase.within) : frame.here;
    if (from && step.relative === 'same') return { target: downTo(from.target, step.level), reason: from.reason };
    if (from?.reason) return failed(from.reason);
    const resolution = from ? neighbourOf(this.statute, from.target, step) : failed('no_antecedent');
    return frame.quoted && resolution.reason === 'no_antecedent' ? failed('quoted') : resolution;
  }

  /** 第五条（第二項を除く。）: brackets that narrow a citation count from it. */
  private hostOf(text: string, phrase: Phrase, frame: Frame): PhraseResolution | undefined {
    const host = phrase.within?.kind === 'bracket' ? phrase.within.host : undefined;
    if (!host) return undefined;
    const listsItems = !!host.part?.endsWith('各号') && phrase.steps[0]?.level === 'item';
    const last = chainEnd(phrase);
    const goesOn =
      this.narrowed === phrase.within &&
      phrase.steps[0]?.level !== 'article' &&
      !matchesAt(APPLIES_ANYWAY, text, last.after);
    if (!listsItems && !goesOn && !restrictsHost(text, last)) return undefined;
    this.narrowed = phrase.within;
    return this.resolutions.get(host) ?? this.resolve(text, host, frame);
  }

  /**
   * An Act cannot apply an article of its own order, so in 法第九条において準用する第五条 both are the Act's.
   * Nor does an enacting statement cite the order that it enacts.
   */
  private applyingLaw(text: string, phrase: Phrase, { here }: Frame): Resolution | undefined {
    const isEnactment = !here.reason && !here.target.paragraph && !here.target.article && !here.target.appendix;
    if (!(isEnactment || matchesAt(APPLIED_BY, text, phrase.start)) || this.statute.lawNum.includes('法律'))
      return undefined;
    const article = this.antecedents.recall('article', phrase.within);
    const act = this.antecedents.recall('act', phrase.within);
    return article && act && isSameLaw(article.target, act.target) ? act : undefined;
  }

  private remember(text: string, phrase: Phrase, resolution: Resolution): void {
    const { within, law, steps } = phrase;
    const isAside = !!within && !phrase.quote && statesScope(text, phrase);
    if (law) this.antecedents.note(topicOf(law.num ?? law.name), resolution, within, isAside);
    // 同号 can refer to a row only if that was called a 号.
    const isCalledItem = !!resolution.target.appendix && !text.slice(phrase.start, phrase.end).includes('項');
    for (const { level, relative, count } of steps)
      if (relative !== 'this' && count === 1 && (level !== 'item' || !phrase.inTable || isCalledItem))
        this.antecedents.note(level, resolution, within, isAside);
    if (phrase.inTable && !resolution.target.appendix) this.antecedents.note('appendix', resolution, within, isAside);
  }
}

/** `localTo` is the frame of a phrase that counts from where it stands. */
function isUnaddressed(text: string, phrase: Phrase, { target, reason }: Resolution, localTo: Frame | false): boolean {
  const level = phrase.steps[0]?.level;
  if (phrase.numbersOther || !level) return phrase.numbersOther;
  if (level === 'appendix') return !target.appendix;
  if (level === 'subitem' && !target.item && !reason) return true;
  if (!phrase.law && !phrase.inTable && text.startsWith('の項', phrase.end)) return true;
  if (!localTo) return false;
  const { appendix, item } = localTo.here.target;
  return !!appendix || (localTo.inCell && !item && RANK[level] >= RANK.item);
}

const asRow = (step: Step): Step => (step.level === 'paragraph' ? { ...step, level: 'item' } : step);

const isAmended = (text: string, phrase: Phrase, frame: Frame): boolean =>
  frame.main.reason === 'amendment' || (frame.amends && amendsIt(text, phrase));
