// e-Gov's list of laws, as `ListedLaw`s.
import { LRUCache } from 'lru-cache';
import { EgovError } from '../../egov/errors.ts';
import type { LawRow, LawsQuery } from '../../egov/types.ts';
import type { Call } from '../../runtime/call.ts';
import { expiryOf } from '../confirm.ts';
import { perSource } from '../law-source.ts';
import { noteRead } from '../reuse.ts';
import type { ListedLaw } from './law-ref.ts';

export type ListQuery = Pick<LawsQuery, 'law_title' | 'law_title_kana' | 'law_id' | 'law_num' | 'law_type' | 'asof'>;

export interface Listing {
  laws: ListedLaw[];
  retrievedAt: string;
}

const CACHE_BYTES = 16 * 2 ** 20;
const CACHE_MS = 3_600_000;

/** Every law that matches. */
export const searchEgov = (call: Call, query: ListQuery): Promise<Listing> =>
  remembered(call, JSON.stringify(query), async () => {
    const rows = await call.lawSource.egov.allLaws(query, call.signal);
    return rows.map((row) => listedFrom(row, call.lawSource.today(), query.asof));
  });

/** The law with every title that its history shows. */
export async function withAllTitles(call: Call, law: ListedLaw): Promise<ListedLaw> {
  const { laws } = await remembered(call, law.id, async () => {
    const history = await call.lawSource.egov.revisions(law.id, call.signal).catch((error: unknown) => {
      if (error instanceof EgovError && error.failure.status === 404) return undefined;
      throw error;
    });
    const oldestFirst = (history?.revisions ?? []).toReversed();
    const titles = oldestFirst.map(({ law_title, amendment_enforcement_date }) => ({
      title: law_title,
      on: amendment_enforcement_date || undefined,
    }));
    const firstOfEach = titles.filter(
      ({ title }, index) => title !== law.title && titles.findIndex((one) => one.title === title) === index,
    );
    return [{ ...law, otherTitles: firstOfEach }];
  });
  return laws[0] ?? law;
}

export function listedFrom(
  { law_info, revision_info, current_revision_info }: LawRow,
  today: string,
  asof?: string,
): ListedLaw {
  const { law_title, law_title_kana, abbrev, repeal_status, repeal_date, amendment_enforcement_date } =
    current_revision_info ?? revision_info;
  const titleThen = revision_info.law_title === law_title ? undefined : revision_info.law_title;
  const repealed = Boolean(repeal_status) && repeal_status !== 'None' && (repeal_date ?? '') <= today;
  return {
    id: law_info.law_id,
    title: law_title,
    num: law_info.law_num ?? '',
    type: law_info.law_type,
    kana: law_title_kana ?? '',
    abbrevs: abbrev ? abbrev.split(',') : [],
    otherTitles: titleThen ? [{ title: titleThen, on: asof }] : [],
    titleThen,
    promulgated: law_info.promulgation_date || undefined,
    repeal: repealed ? { date: repeal_date || undefined } : undefined,
    inForceFrom:
      amendment_enforcement_date && amendment_enforcement_date > today ? amendment_enforcement_date : undefined,
  };
}

const cacheOf = perSource(
  () =>
    new LRUCache<string, Listing>({
      maxSize: CACHE_BYTES,
      sizeCalculation: (listing, key) => 2 * (key.length + JSON.stringify(listing).length),
    }),
);

/** For an hour, and never past midnight in Japan, when titles and repeals take effect. */
export async function remembered(call: Call, question: string, ask: () => Promise<ListedLaw[]>): Promise<Listing> {
  const { lawSource } = call;
  const key = `${lawSource.today()} ${question}`;
  const kept = cacheOf(lawSource).get(key);
  if (kept && lawSource.now().getTime() - Date.parse(kept.retrievedAt) < CACHE_MS) {
    noteRead(call, expiryOf(new Date(kept.retrievedAt)));
    return kept;
  }
  const listing = { laws: await ask(), retrievedAt: lawSource.now().toISOString() };
  cacheOf(lawSource).set(key, listing);
  return listing;
}
