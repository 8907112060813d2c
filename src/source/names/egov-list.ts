// e-Gov's list of laws, as `ListedLaw`s.

import { AnswerCache, memoize } from '../../cache.ts';
import { firstOfEach } from '../../collections.ts';
import { EgovError } from '../../egov/errors.ts';
import type { LawRow, LawsQuery } from '../../egov/types.ts';
import { isRepealedOn } from '../../law/repeal.ts';
import type { Call } from '../../runtime/call.ts';
import { expiryOf, isFresh } from '../confirm.ts';
import { noteRead } from '../reuse.ts';
import { repealOf } from '../revision-info.ts';
import type { ListedLaw } from './law-ref.ts';

export type ListQuery = Pick<LawsQuery, 'law_title' | 'law_title_kana' | 'law_id' | 'law_num' | 'law_type' | 'asof'>;

export interface EgovListing {
  laws: ListedLaw[];
  retrievedAt: string;
}

/** Every law that matches. */
export const searchEgov = (call: Call, query: ListQuery): Promise<EgovListing> =>
  cachedListing(call, JSON.stringify(query), async () => {
    const rows = await call.lawSource.egov.allLaws(query, call);
    return rows.map((row) => listedFrom(row, call.lawSource.today(), query.asof));
  });

/** The law with every title that its history shows. */
export async function withAllTitles(call: Call, law: ListedLaw): Promise<ListedLaw> {
  const { laws } = await cachedListing(call, law.id, async () => {
    const history = await call.lawSource.egov.revisions(law.id, call).catch((error: unknown) => {
      if (error instanceof EgovError && error.failure.status === 404) return undefined;
      throw error;
    });
    const oldestFirst = (history?.revisions ?? []).toReversed();
    const titles = oldestFirst.map(({ law_title, amendment_enforcement_date }) => ({
      title: law_title,
      on: amendment_enforcement_date || undefined,
    }));
    const otherTitles = firstOfEach(titles, ({ title }) => title).filter(({ title }) => title !== law.title);
    return [{ ...law, otherTitles }];
  });
  return laws[0] ?? law;
}

export function listedFrom(
  { law_info, revision_info, current_revision_info }: LawRow,
  today: string,
  asof?: string,
): ListedLaw {
  const current = current_revision_info ?? revision_info;
  const { law_title, law_title_kana, abbrev, amendment_enforcement_date } = current;
  const titleThen = revision_info.law_title === law_title ? undefined : revision_info.law_title;
  const repeal = repealOf(current);
  return {
    id: law_info.law_id,
    title: law_title,
    num: law_info.law_num,
    type: law_info.law_type,
    kana: law_title_kana ?? '',
    abbrevs: abbrev ? abbrev.split(',') : [],
    otherTitles: titleThen ? [{ title: titleThen, on: asof }] : [],
    titleThen,
    promulgated: law_info.promulgation_date || undefined,
    repeal: isRepealedOn(repeal, today) ? repeal : undefined,
    inForceFrom:
      amendment_enforcement_date && amendment_enforcement_date > today ? amendment_enforcement_date : undefined,
  };
}

const listings = memoize((_clockRun: object) => new AnswerCache<EgovListing>());

/** What `ask` gave for this key, while it is fresh. */
export async function cachedListing(call: Call, key: string, ask: () => Promise<ListedLaw[]>): Promise<EgovListing> {
  const { lawSource } = call;
  const cached = listings(lawSource.clockRun()).get(key);
  if (cached && isFresh(lawSource, new Date(cached.retrievedAt))) {
    noteRead(call, expiryOf(new Date(cached.retrievedAt)));
    return cached;
  }
  const retrievedAt = lawSource.now().toISOString();
  return listings(lawSource.clockRun()).set(key, { laws: await ask(), retrievedAt });
}
