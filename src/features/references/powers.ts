// The paragraph of an order that hands a power down: …の権限は、地方運輸局長に委任する.
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { passagesOf } from '../../law/passages.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Implementation, SCORE } from './implementers.ts';
import type { Matter } from './matter.ts';

const HANDS_DOWN = /([^、]+?)(?:に委任する|に行な?わせる|が行うこととする|が行うものとする|が行う$)/;
const OFFICE = /[一-鿿]+(?:長|官|知事|委員会|大臣)/g;
/** The Act leaves it to the order to say which office. */
const ANY_OFFICE = /地方支分部局|職員|(?<!執行)機関/;

/** 公共職業安定所の長 is 公共職業安定所長. */
const spelt = (text: string): string => text.replace(/(?<=[所局署部体])の長/g, '長');

export interface Handover {
  /** Who has the power, where the Act names them. */
  from: string | undefined;
  /** Empty where any office will do. */
  to: string[];
}

/** Undefined unless the delegation is of how an authority's powers are handed to another. */
export function handoverIn({ before, after }: Matter): Handover | undefined {
  const delegate = after.startsWith('ところ') && /権限/.test(before + after) && HANDS_DOWN.exec(after)?.[1];
  if (!delegate) return undefined;
  const named = spelt(delegate.replace(/^.*を/, ''));
  const to = ANY_OFFICE.test(named) ? [] : (named.match(OFFICE) ?? undefined);
  const holder = /([一-鿿]+(?:長|長官|知事|委員会|大臣))(?:の権限|に委任された|は、)/.exec(spelt(before))?.[1];
  return to && { from: holder, to: [...to] };
}

/** Whether the text's first sentence hands something to one of the offices. */
export function handsTo({ to }: Handover, text: string): boolean {
  const sentence = spelt(splitBrackets(text).main.text.split('。')[0] ?? '');
  const delegates = sentence.split(/(?:権限|事務|もの)[^、]{0,8}[はを]、/).at(-1) ?? '';
  return (
    (HANDS_DOWN.test(delegates) || /を委任する|も行うことができる/.test(delegates)) &&
    (to.length === 0 || to.some((office) => delegates.includes(office)))
  );
}

/** In the order's own sequence, but those that name the power's holder come first. */
export function byHandover(handover: Handover, { law, statute }: OpenedLaw): Implementation[] {
  return statute.units.flatMap((unit): Implementation[] => {
    if (unit.provision || unit.kind !== 'article') return [];
    const isCaptioned =
      unit.caption.includes('委任') || (handover.to.length > 0 && unit.caption.includes('処理する事務'));
    const passage = passagesOf(statute.node(unit)).find(
      ({ role, item, text }) =>
        role === 'body' &&
        !item &&
        (isCaptioned || (handover.to.length > 0 && text.includes('権限'))) &&
        handsTo(handover, text),
    );
    if (!passage) return [];
    const namesHolder = !!handover.from && passage.text.includes(handover.from);
    const score = SCORE.caption + Number(namesHolder) + Number(isCaptioned) / 2;
    return [{ law, statute, unit, passage, start: 0, basis: 'caption', score }];
  });
}
