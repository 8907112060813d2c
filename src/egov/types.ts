// e-Gov's queries and replies, under its own field names. A reply is refused only for a field that callers cannot do without.
import * as z from 'zod';
import { lazy } from '../cache.ts';
import type { LawNode } from '../law/tree.ts';

export const replySchemas = lazy(() => {
  const id = z.string().min(1);
  const text = z.string().catch('');
  // An empty value is null or "".
  const optional = z.string().nullish().catch(undefined);
  const next_offset = z.number().nullish();

  const law_info = z.object({ law_id: id, law_type: text, law_num: text, promulgation_date: optional });
  const revision = z.object({
    law_revision_id: text,
    law_type: optional,
    law_title: text,
    law_title_kana: optional,
    /** Comma-separated. */
    abbrev: optional,
    /** When the data last changed; no legal date. */
    updated: optional,
    amendment_promulgate_date: optional,
    amendment_enforcement_date: optional,
    amendment_enforcement_comment: optional,
    amendment_scheduled_enforcement_date: optional,
    amendment_law_id: optional,
    amendment_law_title: optional,
    amendment_law_num: optional,
    /** `None` for a law that stands. */
    repeal_status: optional,
    repeal_date: optional,
    current_revision_status: optional,
  });
  const row = z.object({
    law_info,
    /** At `asof`. */
    revision_info: revision.extend({ law_revision_id: id, law_title: z.string() }),
    current_revision_info: revision.nullish(),
  });
  const hit = row.extend({ sentences: z.array(z.object({ position: text, text })) });
  const files = z.array(z.object({ src: z.string(), updated: optional }));

  return {
    laws: z.object({ total_count: z.number(), next_offset, laws: z.array(row) }),
    revisions: z.object({ law_info, revisions: z.array(revision) }),
    keyword: z.object({ total_count: z.number(), next_offset, items: z.array(hit) }),
    lawData: z.object({
      law_info,
      revision_info: revision.extend({ law_revision_id: id }),
      attached_files_info: z.object({ attached_files: files.nullish() }).nullish(),
      // Not walked here: it can be tens of megabytes.
      law_full_text: z.custom<LawNode>((node) => Array.isArray((node as Partial<LawNode> | null)?.children)),
    }),
  };
});

type Schemas = ReturnType<typeof replySchemas>;

export type LawsReply = z.infer<Schemas['laws']>;
export type RevisionsReply = z.infer<Schemas['revisions']>;
export type KeywordReply = z.infer<Schemas['keyword']>;
export type LawData = z.infer<Schemas['lawData']>;
export type LawRow = LawsReply['laws'][number];
export type LawInfo = LawRow['law_info'];
export type RevisionInfo = RevisionsReply['revisions'][number];

export interface AttachedFile {
  src: string;
  updated?: string | null;
}

export interface LawsQuery {
  law_title?: string;
  law_title_kana?: string;
  law_id?: string;
  law_num?: string;
  law_type?: string;
  repeal_status?: string;
  omit_current_revision_info?: boolean;
  asof?: string;
  limit?: number;
  offset?: number;
}

export interface KeywordQuery {
  keyword: string;
  law_num?: string;
  law_type?: string;
  asof?: string;
  /** In sentences, as is `offset`. */
  limit?: number;
  offset?: number;
  sentence_text_size?: number;
}
