// Only the fields that callers rely on are checked, and a law's text is not walked.
import { EgovError } from './errors.ts';
import type { KeywordReply, LawData, LawsReply, RevisionsReply } from './types.ts';

/** Gives the path of the first field that is missing, starting with a dot. */
type Check = (value: unknown) => string | undefined;

export type Shape<T> = (value: unknown, url: string) => T;

const text: Check = (value) => (typeof value === 'string' ? undefined : '');
const id: Check = (value) => (value ? text(value) : '');
const count: Check = (value) => (typeof value === 'number' ? undefined : '');
const anything: Check = () => undefined;

const optional =
  (check: Check): Check =>
  (value) =>
    value === null || value === undefined ? undefined : check(value);

const list =
  (item: Check): Check =>
  (value) =>
    Array.isArray(value) ? value.map(item).find((path) => path !== undefined) : '';

const record =
  (fields: Record<string, Check>): Check =>
  (value) => {
    if (typeof value !== 'object' || value === null) return '';
    for (const [name, check] of Object.entries(fields)) {
      const path = check(Reflect.get(value, name));
      if (path !== undefined) return `.${name}${path}`;
    }
    return undefined;
  };

const shape =
  <T>(fields: Record<string, Check>): Shape<T> =>
  (value, url) => {
    const path = record(fields)(value);
    if (path === undefined) return value as T;
    // A reply with none of its fields is some gateway's, and may pass.
    const isEgovs = Object.keys(fields).some((name) => Object.hasOwn(Object(value), name));
    throw new EgovError({ kind: isEgovs ? 'unusable' : 'broken', url, cause: `no ${path.slice(1) || 'object'}` });
  };

const law = { law_info: record({ law_id: id }), revision_info: record({ law_revision_id: id, law_title: text }) };

export const lawsShape = shape<LawsReply>({ total_count: count, laws: list(record(law)) });

export const revisionsShape = shape<RevisionsReply>({ law_info: law.law_info, revisions: list(record({})) });

export const lawDataShape = shape<LawData>({
  law_info: law.law_info,
  // The text has the title too.
  revision_info: record({ law_revision_id: id }),
  attached_files_info: optional(record({ attached_files: optional(list(record({ src: text }))) })),
  law_full_text: record({ tag: text, children: list(anything) }),
});

export const keywordShape = shape<KeywordReply>({
  total_count: count,
  items: list(record({ ...law, sentences: list(record({})) })),
});
