// /laws and /law_revisions
import { type Answer, asofOf, countOf, data, type Query, Refusal } from './http.ts';
import { factsOf, type Law, type Revision, revisionFor, revisionOn } from './model.ts';

const LAW_TYPES = ['Constitution', 'Act', 'CabinetOrder', 'ImperialOrder', 'MinisterialOrdinance', 'Rule', 'Misc'];
const CATEGORIES: Record<string, string> = { '001': '憲法', '013': '国税', '020': '労働', '046': '民事' };

export function listLaws(query: Query): Answer {
  const { params, today } = query;
  const found = selectLaws(query).filter(({ law, revision }) => isNamed(law, revision, params));
  const rows = ordered(
    found.map(({ law, revision }) => ({
      law_info: lawInfo(law),
      revision_info: revisionInfo(law, revision, today),
      ...(params.omit_current_revision_info !== 'true' && {
        current_revision_info: revisionInfo(law, revisionFor(law, undefined, today) ?? revision, today),
      }),
    })),
    params.order,
  );
  const offset = countOf(params.offset, 0);
  const laws = rows.slice(offset, offset + countOf(params.limit, 100));
  const end = offset + laws.length;
  const paging = { total_count: laws.length > 0 ? rows.length : 0, count: laws.length };
  return data(query.format, 'laws_response', {
    ...paging,
    ...(laws.length > 0 && end < rows.length && { next_offset: end }),
    laws,
  });
}

export function listRevisions({ segments: [key], params, format, today, laws }: Query): Answer {
  const law = laws.find(({ id, num }) => key === id || key === num);
  const revisions = (law?.revisions ?? [])
    .map((revision) => revisionInfo(law as Law, revision, today))
    .filter(
      (info) =>
        isBetween(info.amendment_enforcement_date, params.amendment_date_from, params.amendment_date_to) &&
        isBetween(info.updated.slice(0, 10), params.updated_from, params.updated_to) &&
        holds(info.amendment_law_id, params.amendment_law_id) &&
        holds(info.amendment_law_num, params.amendment_law_num) &&
        holds(info.amendment_law_title, params.amendment_law_title) &&
        isListed(info.current_revision_status, params.current_revision_status),
    );
  if (!law || revisions.length === 0) throw new Refusal(404001);
  return data(format, 'law_revisions_response', { law_info: lawInfo(law), revisions: revisions.reverse() });
}

/** Applies `asof` and the filters that /laws and /keyword share. */
export function selectLaws(query: Query): { law: Law; revision: Revision }[] {
  const { params, today } = query;
  const asof = asofOf(query);
  const types = [params.law_type, params.law_num_type].flatMap((list) => list?.split(',') ?? []);
  if (types.some((type) => !LAW_TYPES.includes(type))) throw new Refusal(400001);
  const categories = params.category_cd?.replace(/\d+/g, (code) => CATEGORIES[code] ?? code);
  return query.laws.flatMap((law) => {
    const revision = params.amendment_law_id
      ? law.revisions.findLast(({ by }) => holds(by?.id, params.amendment_law_id))
      : revisionFor(law, asof, today);
    const fits =
      holds(law.num, params.law_num) &&
      isListed(law.type, params.law_type) &&
      isListed(law.type, params.law_num_type) &&
      isListed(law.category, categories) &&
      isBetween(law.promulgated ?? '', params.promulgation_date_from, params.promulgation_date_to) &&
      isNumbered(law, params);
    return revision && fits ? { law, revision } : [];
  });
}

export function lawInfo({ id, num, type, promulgated }: Law) {
  const facts = factsOf(id);
  return {
    law_type: type,
    law_id: id,
    law_num: num,
    law_num_era: facts.era.code,
    law_num_year: facts.year,
    law_num_type: type,
    law_num_num: facts.number,
    promulgation_date: promulgated ?? facts.promulgated,
  };
}

export function revisionInfo(law: Law, revision: Revision, today: string) {
  const { date, by, note, repeal } = revision;
  const enforced =
    revision === revisionOn(law, today) && !law.noneMarkedCurrent ? 'CurrentEnforced' : 'PreviousEnforced';
  return {
    law_revision_id: revision.id,
    law_type: law.type,
    law_title: revision.title,
    law_title_kana: revision.kana || null,
    abbrev: revision.abbrev || null,
    category: law.category ?? null,
    updated: revision.updated,
    amendment_promulgate_date: revision.promulgated ?? null,
    amendment_enforcement_date: date,
    amendment_enforcement_comment: note ?? null,
    amendment_scheduled_enforcement_date: note ? date : null,
    amendment_law_id: by?.id ?? null,
    amendment_law_title: by?.title || null,
    amendment_law_title_kana: null,
    amendment_law_num: by?.num || null,
    amendment_type: repeal ? '8' : by ? '3' : '1',
    repeal_status: repeal ?? 'None',
    repeal_date: repeal ? date : null,
    remain_in_force: false,
    mission: 'New',
    current_revision_status: date > today ? 'UnEnforced' : repeal ? 'Repeal' : enforced,
  };
}

/** A former title matches too. */
const isNamed = (law: Law, revision: Revision, params: Query['params']): boolean =>
  holds(law.id, params.law_id) &&
  isListed(revision.repeal ?? 'None', params.repeal_status) &&
  isListed('New', params.mission) &&
  law.revisions.some(
    ({ title, abbrev, kana }) => holds(`${title}\n${abbrev}`, params.law_title) && holds(kana, params.law_title_kana),
  );

function isNumbered(law: Law, { law_num_era: era, law_num_year: year, law_num_num: number }: Query['params']): boolean {
  if (!era && !year && !number) return true;
  const facts = factsOf(law.id);
  return (
    isListed(facts.era.code, era) &&
    isListed(`${facts.year}`, year) &&
    (!number || Number(number) === Number(facts.number))
  );
}

function ordered<Row extends Record<string, object>>(rows: Row[], order: string | undefined): Row[] {
  return (order?.split(',') ?? []).reduceRight((sorted, key) => {
    const [, sign, part = '', field] = /^([-+ ]?)(\w+_info)\.(\w+)$/.exec(key) ?? [];
    if (!field) throw new Refusal(400000);
    const keyOf = (row: Row): string => `${Reflect.get(row[part] ?? {}, field)}`;
    return sorted.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b), 'en') * (sign === '-' ? -1 : 1));
  }, rows);
}

const holds = (text: string | null | undefined, part: string | undefined): boolean =>
  !part || (text ?? '').includes(part);
const isListed = (value: string | undefined, list: string | undefined): boolean =>
  !list || list.split(',').includes(value ?? '');
const isBetween = (day: string, from = day, to = day): boolean => from <= day && day <= to;
