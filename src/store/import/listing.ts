import { parse } from 'csv-parse/sync';
import { isCalendarDay, parseWrittenDate } from '../../law/dates.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { WriteRefused } from './errors.ts';

/** A row of the bulk zip's CSV. */
export interface Listed {
  id: string;
  lawId: string;
  enforcementDate: string;
  kind: string;
  title: string;
  kana: string;
  formerTitles: string[];
  promulgated: string | undefined;
  amendLawTitle: string;
  amendLawNum: string;
  amendPromulgated: string;
  note: string;
  pending: boolean;
}

export interface Listing {
  rows: Listed[];
  /** Rows that name no revision, by their first fields. */
  unreadable: string[];
}

/** Found by these headings, since e-Gov has changed their number before. */
const COLUMNS = {
  kind: '法令種別',
  title: '法令名',
  kana: '法令名読み',
  former: '旧法令名',
  promulgated: '公布日',
  amendLawTitle: '改正法令名',
  amendLawNum: '改正法令番号',
  amended: '改正法令公布日',
  note: '施行日備考',
  url: '本文URL',
  flag: '未施行',
};
/** Without these a revision would be taken for another, or for one in force. */
const REQUIRED = [COLUMNS.title, COLUMNS.note, COLUMNS.url, COLUMNS.flag];

type Cells = Partial<Record<keyof typeof COLUMNS, string>>;

export function readListing(csv: Buffer): Listing {
  let records: string[][];
  try {
    records = parse(csv, {
      bom: true,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      skip_records_with_empty_values: true,
      record_delimiter: ['\r\n', '\n', '\r'],
    });
  } catch (error) {
    throw new WriteRefused('listing', (error as Error).message);
  }
  const [header = [], ...body] = records;
  const missing = REQUIRED.filter((name) => !header.includes(name));
  if (missing.length > 0) throw new WriteRefused('listing', missing.join(','));
  const positions = Object.entries(COLUMNS).map(([field, name]) => [field, header.indexOf(name)] as const);
  const cellsOf = (record: string[]): Cells => Object.fromEntries(positions.map(([field, at]) => [field, record[at]]));

  const rows = new Map<string, Listed>();
  const unreadable: string[] = [];
  for (const record of body) {
    const row = record.length === header.length ? rowOf(cellsOf(record)) : undefined;
    // Of two rows for one revision, the one without the flag is the later news.
    if (row) rows.set(row.id, rows.get(row.id)?.pending === false ? { ...row, pending: false } : row);
    else unreadable.push(record.slice(0, 3).join(',').slice(0, 100));
  }
  if (rows.size === 0) throw new WriteRefused('listing', '0');
  return { rows: [...rows.values()], unreadable };
}

function rowOf(cells: Cells): Listed | undefined {
  const { kind = '', title = '', kana = '', former = '', promulgated = '', note = '', url = '', flag = '' } = cells;
  const { amendLawTitle = '', amendLawNum = '', amended = '' } = cells;
  const id = url.split('/').slice(-2).join('_');
  const parts = parseRevisionId(id);
  if (!parts || !isCalendarDay(parts.enforcementDate)) return undefined;
  return {
    id,
    lawId: parts.lawId,
    enforcementDate: parts.enforcementDate,
    kind,
    title,
    kana,
    formerTitles: former.split(',').filter(Boolean),
    promulgated: parseWrittenDate(promulgated),
    amendLawTitle,
    amendLawNum,
    amendPromulgated: (amendLawNum && parseWrittenDate(amended)) || '',
    note,
    pending: flag !== '',
  };
}
