// /bulkdownload and /api/1/updatelawlists
import { addDays, ERAS, isCalendarDay } from '../../src/law/dates.ts';
import { toKanji } from '../../src/law/numerals.ts';
import { type Answer, data, file, page, type Query, type ZipFault } from './http.ts';
import { factsOf, knownOn, type Law, type Revision, revisionOn } from './model.ts';
import { envelope, Markup } from './xml.ts';
import { zipOf } from './zip.ts';

interface Row {
  law: Law;
  revision: Revision;
}

const COLUMNS =
  '法令種別,法令番号,法令名,法令名読み,旧法令名,公布日,改正法令名,改正法令番号,改正法令公布日,施行日,施行日備考,法令ID,本文URL,未施行';
const DIFF_DAYS = 90;
const ERA_STARTS = ['1868-01-01', '1912-07-30', '1926-12-25', '1989-01-08', '2019-05-01'];

/**
 * The full zip on a day: each standing law's current and future revisions. With `history`, which no zip of
 * e-Gov's has, also the superseded ones.
 */
export function bulkZip(
  laws: readonly Law[],
  today: string,
  { history = false, ...fault }: ZipFault & { history?: boolean } = {},
): Promise<Buffer> {
  const rows = laws.flatMap((whole) => {
    const law = knownOn(whole, today);
    const current = law && revisionOn(law, today);
    if (!law || current?.repeal) return [];
    const revisions = law.revisions.filter((revision) => history || revision === current || revision.date > today);
    return revisions.map((revision) => ({ law, revision }));
  });
  return zipOfRows(rows, 'all_law_list.csv', today, fault);
}

export async function bulkDownload({ params, laws, today, zip }: Query): Promise<Answer> {
  if (!params.file_section) return page(200, '法令データ一括ダウンロード');
  if (params.file_section === '1') return { ...file('all_xml.zip', await bulkZip(laws, today, zip)), chunked: true };
  const day = dashed(params.update_date);
  // A day's zip is built once the day is over, and kept for three months.
  const isKept = day < today && day >= addDays(today, -DIFF_DAYS);
  const rows = params.file_section === '3' && isKept ? updatesOn(laws, day) : [];
  if (rows.length === 0) return page(500, 'エラーが発生しました');
  const name = `R${`${Number(day.slice(0, 4)) - 2018}`.padStart(2, '0')}${params.update_date?.slice(4)}`;
  return { ...file(`${name}_xml.zip`, await zipOfRows(rows, `${name}.csv`, day, zip)), chunked: true };
}

export function updateList({ segments: [digits], laws, today }: Query): Answer {
  const day = dashed(digits);
  const rows = day <= today ? updatesOn(laws, day) : [];
  if (rows.length === 0)
    return { ...data('xml', 'DataRoot', { Result: { Code: 1, Message: '取得結果が０件でした。' } }), status: 404 };
  const infos = rows.map(({ law, revision }) =>
    envelope('LawNameListInfo', {
      LawNo: law.num,
      LawName: revision.title,
      EnforcementDate: revision.date.replaceAll('-', ''),
      LawId: law.id,
    }),
  );
  return data('xml', 'DataRoot', {
    Result: { Code: 0, Message: null },
    ApplData: new Markup(envelope('Date', digits) + infos.join('')),
  });
}

/**
 * A revision comes when it is promulgated or corrected, and on its day if it is that day's last. How a repeal shows
 * is unknown: here it does not.
 */
function updatesOn(laws: Law[], day: string): Row[] {
  if (!isCalendarDay(day)) return [];
  const isNews = ({ law, revision }: Row): boolean => {
    const { promulgated, date, updated, updatedBefore = [], repeal } = revision;
    const isEnforced = date === day && revision === revisionOn(law, day);
    return !repeal && (isEnforced || [promulgated, updated, ...updatedBefore].some((time) => time?.startsWith(day)));
  };
  return laws.flatMap((law) => law.revisions.map((revision) => ({ law, revision })).filter(isNews));
}

async function zipOfRows(
  all: Row[],
  csvName: string,
  day: string,
  { leaveOut = [], extraColumn }: ZipFault,
): Promise<Buffer> {
  const rows = all.filter(({ revision }) => !leaveOut.some((start) => revision.id.startsWith(start)));
  const lines = [COLUMNS, ...rows.map((row) => csvLine(row, day))].map((line, index) =>
    extraColumn ? line.replace(',', index === 0 ? ',所管,' : ',架空省,') : line,
  );
  const entries: [string, string][] = [[csvName, `\uFEFF${lines.join('\r\n')}\r\n`]];
  for (const { revision } of rows)
    entries.push([`${revision.id}/`, ''], [`${revision.id}/${revision.id}.xml`, await revision.xml()]);
  return zipOf(entries);
}

function csvLine({ law, revision }: Row, day: string): string {
  const earlier = law.revisions.slice(0, law.revisions.indexOf(revision)).map(({ title }) => title);
  const formerTitles = [...new Set(earlier)].filter((title) => title !== revision.title).join(',');
  return [
    ...[
      law.type === 'Rule' ? '規則' : factsOf(law.id).kind,
      law.num,
      revision.title,
      revision.kana,
      formerTitles,
      eraDate(law.promulgated),
    ],
    ...[
      revision.by?.title,
      revision.by?.num,
      eraDate(revision.promulgated),
      eraDate(revision.date),
      revision.note,
      law.id,
    ],
    `https://laws.e-gov.go.jp/law/${revision.id.replace('_', '/')}`,
    // The zip is built after midnight, so a revision sent on the eve of its day is no longer flagged.
    revision.date > (revision.updated.startsWith(day) ? addDays(day, 1) : day) ? '○' : '',
  ]
    .map((cell = '') => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
    .join(',');
}

function eraDate(day: string | undefined): string {
  const era = ERAS[ERA_STARTS.findLastIndex((start) => start <= (day ?? ''))];
  if (!day || !era) return '';
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  return `${era.name}${year === era.firstYear ? '元' : toKanji(year - era.firstYear + 1)}年${toKanji(month)}月${toKanji(date)}日`;
}

const dashed = (digits = ''): string => digits.replace(/^(\d{4})(\d{2})/, '$1-$2-');
