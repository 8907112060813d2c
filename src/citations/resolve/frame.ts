// Whose words a phrase is in: that decides what a bare number or 前項 means.

import { ORIGINAL, provisionIndex } from '../../law/address/address.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { numberKey } from '../grammar/law-mention.ts';
import { originalSuppl } from '../places.ts';
import type { Citation, Target, UnresolvedReason } from '../types.ts';
import { above, failed, type Resolution, SELF, settled, wholeOf } from './resolution.ts';

const AMENDS = /改正規定/;

export interface Frame {
  /** Where the words stand. */
  here: Resolution;
  /** What a bare 第五条 is in, and what 附則第五条 is in. */
  main: Resolution;
  suppl: Resolution;
  quoted: Citation['quoted'];
  /** The words speak of amending instructions (改正規定). */
  amends: boolean;
  /** They stand in a table, whose cells number their own items. */
  inCell: boolean;
}

/** The statute's own words at one position. */
export function ownFrame(statute: Statute, unit: Unit, { paragraph, item, subitems, role, text }: Passage): Frame {
  const here = wholeOf(SELF, undefined, unit.provision || undefined);
  here.article = unit.num || undefined;
  here.appendix = unit.kind === 'appendix' ? unit.title || '別表' : undefined;
  here.paragraph = paragraph;
  here.item = item;
  here.subitems = subitems.length ? subitems : undefined;
  if (unit.headings.length) here.divisions = unit.headings;
  const amending = unit.provision ? statute.provisions[unit.provision]?.amendLawNum : undefined;
  const main = wholeOf(amending ? { kind: 'amending', num: numberKey(amending) } : SELF);
  const suppl = wholeOf(SELF, undefined, unit.provision || ORIGINAL);
  return {
    here: settled(here),
    main: settled(main),
    suppl: settled(suppl),
    quoted: undefined,
    amends: AMENDS.test(text),
    inCell: role === 'row',
  };
}

/** Words that belong to the provisions being read, which all lie in one law. */
export function borrowedFrame(statute: Statute, read: readonly Resolution[], quoted: Frame['quoted']): Frame {
  const [first] = read;
  if (!first || read.some(({ target }) => !isSameLaw(target, first.target))) return lostFrame('quoted', quoted);
  const { target } = first;
  const reason = first.reason === 'no_such_provision' || first.reason === 'not_printed' ? undefined : first.reason;
  const agree = (field: 'article' | 'paragraph' | 'item'): boolean =>
    read.every(
      ({ target: other }) => other[field] === target[field] && (other.through ?? other)[field] === target[field],
    );
  const shared = !agree('article')
    ? 'article'
    : !agree('paragraph')
      ? 'paragraph'
      : !agree('item')
        ? 'item'
        : 'subitem';
  const here = above(target, shared);
  const isOwn = target.law.kind === 'self';
  const inAmendingSuppl = isOwn && target.suppl && target.suppl !== originalSuppl(statute);
  return {
    here: here.article || here.paragraph ? { target: here, reason } : failed('quoted'),
    main: inAmendingSuppl ? failed('quoted') : { target: wholeOf(target.law, target.version), reason },
    suppl: {
      target: wholeOf(target.law, target.version, target.suppl ?? ORIGINAL),
      reason,
    },
    quoted,
    amends: false,
    inCell: false,
  };
}

/** 「第五条」 may be cut out of 法第五条, which the citing law's own provisions can show. */
export function afterReplaced(statute: Statute, frame: Frame, replaced: string): Frame {
  const { law, article } = frame.here.target;
  const provision = provisionIndex(frame.here.target);
  const unit =
    replaced.startsWith('第') && law.kind === 'self' && article ? statute.article(provision, article) : undefined;
  const text = unit ? textOf(statute.node(unit)) : '';
  const isCut = /[法律令則]/.test(text.charAt(text.indexOf(replaced) - 1));
  return isCut ? { ...frame, main: failed('quoted') } : frame;
}

/** Words in which no bare number can be placed. */
export function lostFrame(reason: UnresolvedReason, quoted: Frame['quoted']): Frame {
  const nowhere = failed(reason);
  return { here: nowhere, main: nowhere, suppl: nowhere, quoted, amends: false, inCell: false };
}

export const AMENDMENT = lostFrame('amendment', undefined);

export function isSameLaw({ law: a }: Target, { law: b }: Target): boolean {
  if (a.kind !== 'other' || b.kind !== 'other') return a.kind === b.kind;
  return a.num && b.num ? a.num === b.num : a.title === b.title;
}
