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

const COLUMNS = 14;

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
  if (header.length !== COLUMNS || header[0] !== '法令種別')
    throw new WriteRefused('listing', header.join(',').slice(0, 100));

  const rows = new Map<string, Listed>();
  const unreadable: string[] = [];
  for (const record of body) {
    const row = record.length === COLUMNS ? rowOf(record) : undefined;
    // Of two rows for one revision, the one without the flag is the later news.
    if (row) rows.set(row.id, rows.get(row.id)?.pending === false ? { ...row, pending: false } : row);
    else unreadable.push(record.slice(0, 3).join(',').slice(0, 100));
  }
  if (rows.size === 0) throw new WriteRefused('listing', '0');
  return { rows: [...rows.values()], unreadable };
}

function rowOf(record: string[]): Listed | undefined {
  const [
    kind = '',
    ,
    title = '',
    kana = '',
    former = '',
    promulgated = '',
    amendLawTitle = '',
    amendLawNum = '',
    amended = '',
    ,
    note = '',
    ,
    url = '',
    flag = '',
  ] = record;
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
