// What lies between the two ends of a range, and what has become of it since the day of writing.
import { messages } from '../../../generated/specs/check_document.ts';
import { passagesAt } from '../../citations/documents/fit.ts';
import { resolveProse } from '../../citations/places.ts';
import type { Address, Place } from '../../law/address/address.ts';
import { addressLabel, placeLabel } from '../../law/address/label.ts';
import { compareNums } from '../../law/numbering.ts';
import type { Statute } from '../../law/statute.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shortList } from '../../runtime/reply-size.ts';
import type { Audit } from './audit-law.ts';
import { MAX_LISTED } from './examine.ts';
import { type Judged, judge, type Texts, type Verdict } from './judge.ts';

type Ends = readonly [from: Address, to: Address];

const levelOf = ({ item, paragraph }: Address) => (item ? 'item' : paragraph ? 'paragraph' : 'article');

function placeIn(statute: Statute, address: Address): Place | undefined {
  const outcome = resolveProse(statute, address);
  return outcome.status === 'found' ? outcome.place : undefined;
}

/** The articles strictly between the ends; or, within one article, the paragraphs or items. None that is deleted. */
export function inside(statute: Statute, [from, to]: Ends): Address[] {
  const [first, last] = [placeIn(statute, from), placeIn(statute, to)];
  if (first?.unit.kind !== 'article' || first.unit.provision !== last?.unit.provision) return [];
  const { suppl, article } = from;
  const isBetween = (num: string, low: unknown, high: unknown): boolean =>
    compareNums(String(low), num) < 0 && compareNums(num, String(high)) < 0;
  let all: Address[] = statute.units
    .slice(first.unit.index + 1, last.unit.index)
    .flatMap(({ kind, num }) => (kind === 'article' ? { suppl, article: num } : []));
  if (first.unit.index === last.unit.index) {
    const lines = passagesAt(statute, { unit: first.unit });
    if (first.paragraph !== last.paragraph)
      all = [...new Set(lines.flatMap(({ paragraph }) => paragraph ?? []))]
        .filter((paragraph) => isBetween(String(paragraph), first.paragraph ?? 1, last.paragraph))
        .map((paragraph) => ({ suppl, article, paragraph }));
    else if (first.item && last.item)
      all = [...new Set(lines.flatMap(({ paragraph, item }) => (paragraph === first.paragraph && item) || []))]
        .filter((item) => isBetween(item, first.item, last.item))
        .map((item) => ({ suppl, article, paragraph: from.paragraph, item }));
  }
  return all.filter((address) => placeIn(statute, address));
}

/** The verdict on the end of a range, with what has changed inside it. */
export async function withInside(audit: Audit, texts: Texts, ends: Ends, verdict: Verdict): Promise<Verdict> {
  const { now, written } = texts;
  const then = written?.text;
  const isFollowed = ['ok', 'reworded', 'moved'].includes(verdict.status);
  if (!written || !then || then instanceof Error || then.revision.id === now.revision.id || !isFollowed) return verdict;
  const follow = (address: Address): Promise<Judged> => judge(audit.call, texts, { address });
  const addressNow = (address: Address, { verdict: { now: moved } }: Judged): Address =>
    moved ? { ...address, article: moved.article, [levelOf(address)]: moved[levelOf(address)] } : address;
  const [from, to] = ends;
  if (!placeIn(then.statute, from) || !placeIn(then.statute, to)) return verdict;
  // The ends are taken where they stand now, since they are told of their own moves.
  const [first, last] = [addressNow(from, await follow(from)), addressNow(to, await follow(to))];
  const isBounded = !!placeIn(now.statute, first);
  const added = new Set(inside(now.statute, [first, last]).map((address) => addressLabel(address)));
  const within = new Set(added);

  const changes: Record<'left' | 'deleted' | 'unsure' | 'changed', string[]> = {
    left: [],
    deleted: [],
    unsure: [],
    changed: [],
  };
  for (const address of inside(then.statute, ends)) {
    await audit.pause();
    const judged = await follow(address);
    const { status, now: moved } = judged.verdict;
    const [label, labelNow] = [addressLabel(address), addressLabel(addressNow(address, judged))];
    if (status !== 'deleted') added.delete(labelNow);
    if (status === 'deleted') changes.deleted.push(label);
    else if (status === 'moved' && isBounded && !within.has(labelNow)) changes.left.push(`${label} → ${moved?.label}`);
    else if (status === 'reworded' || judged.isReworded) changes.changed.push(label);
    else if (status !== 'ok' && status !== 'moved') changes.unsure.push(label);
  }
  const told = (
    [
      [messages.leftRange, changes.left],
      [messages.deletedInRange, changes.deleted],
      [messages.unsureInRange, changes.unsure],
      [messages.addedInRange, [...added]],
      [messages.rewordedInRange, changes.changed],
    ] as const
  ).flatMap(([words, all]) => (all.length > 0 ? words({ list: shortList(all, MAX_LISTED) }) : []));
  if (told.length === 0) return verdict;

  const reason = [verdict.reason, messages.insideRange({ day: written.day, changes: told.join('、') })];
  const revisions = { law_name: now.law.id, from: then.revision.id, to: now.revision.id };
  const status = changes.left.length > 0 ? 'moved' : changes.unsure.length > 0 ? 'ambiguous' : 'reworded';
  return {
    ...verdict,
    ...(verdict.status !== 'moved' && { status, cause: 'in_range' }),
    reason: reason.filter(Boolean).join('。'),
    call: nextCall('compare_law', revisions, messages.seeChange()),
  };
}

/** For a command, which asks what lies ahead for every article that a clause cites. */
export const articlesInside = (statute: Statute, ends: Ends): string[] =>
  inside(statute, ends).flatMap((address) => {
    const place = levelOf(address) === 'article' && placeIn(statute, address);
    return place ? placeLabel(place.unit) : [];
  });
