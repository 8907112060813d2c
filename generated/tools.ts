// Generated from specs/current by "npm run gen". Do not edit.
import type * as research_question from './specs/research_question.ts';
import type * as search_law from './specs/search_law.ts';
import type * as get_law from './specs/get_law.ts';
import type * as get_toc from './specs/get_toc.ts';
import type * as get_law_range from './specs/get_law_range.ts';
import type * as search_fulltext from './specs/search_fulltext.ts';
import type * as resolve_abbreviation from './specs/resolve_abbreviation.ts';
import type * as get_law_revisions from './specs/get_law_revisions.ts';
import type * as explain_law_type from './specs/explain_law_type.ts';
import type * as get_related_laws from './specs/get_related_laws.ts';
import type * as get_article_references from './specs/get_article_references.ts';
import type * as verify_citations from './specs/verify_citations.ts';
import type * as list_attachments from './specs/list_attachments.ts';
import type * as get_attachment from './specs/get_attachment.ts';
import type * as get_law_file from './specs/get_law_file.ts';
import type * as get_citing_provisions from './specs/get_citing_provisions.ts';
import type * as get_definitions from './specs/get_definitions.ts';
import type * as compare_law from './specs/compare_law.ts';
import type * as get_upcoming_changes from './specs/get_upcoming_changes.ts';
import type * as check_document from './specs/check_document.ts';
import type * as get_amendment from './specs/get_amendment.ts';
import type * as manage_store from './specs/manage_store.ts';

/** Arguments as a caller writes them, who may leave out those with defaults. */
type Input<Args, Required extends keyof Args> = Partial<Args> & Pick<Args, Required>;

export interface Tools {
  research_question: { input: Input<research_question.Args, never>; args: research_question.Args; result: research_question.Result };
  search_law: { input: Input<search_law.Args, 'keyword'>; args: search_law.Args; result: search_law.Result };
  get_law: { input: Input<get_law.Args, 'law_name'>; args: get_law.Args; result: get_law.Result };
  get_toc: { input: Input<get_toc.Args, 'law_name'>; args: get_toc.Args; result: get_toc.Result };
  get_law_range: { input: Input<get_law_range.Args, 'law_name'>; args: get_law_range.Args; result: get_law_range.Result };
  search_fulltext: { input: Input<search_fulltext.Args, 'keyword'>; args: search_fulltext.Args; result: search_fulltext.Result };
  resolve_abbreviation: { input: Input<resolve_abbreviation.Args, 'abbr'>; args: resolve_abbreviation.Args; result: resolve_abbreviation.Result };
  get_law_revisions: { input: Input<get_law_revisions.Args, 'law_name'>; args: get_law_revisions.Args; result: get_law_revisions.Result };
  explain_law_type: { input: Input<explain_law_type.Args, 'name'>; args: explain_law_type.Args; result: explain_law_type.Result };
  get_related_laws: { input: Input<get_related_laws.Args, 'law_name'>; args: get_related_laws.Args; result: get_related_laws.Result };
  get_article_references: { input: Input<get_article_references.Args, 'law_name' | 'article'>; args: get_article_references.Args; result: get_article_references.Result };
  verify_citations: { input: Input<verify_citations.Args, 'citations'>; args: verify_citations.Args; result: verify_citations.Result };
  list_attachments: { input: Input<list_attachments.Args, 'law_name'>; args: list_attachments.Args; result: list_attachments.Result };
  get_attachment: { input: Input<get_attachment.Args, 'law_name'>; args: get_attachment.Args; result: get_attachment.Result };
  get_law_file: { input: Input<get_law_file.Args, 'law_name' | 'file_type'>; args: get_law_file.Args; result: get_law_file.Result };
  get_citing_provisions: { input: Input<get_citing_provisions.Args, 'law_name' | 'article'>; args: get_citing_provisions.Args; result: get_citing_provisions.Result };
  get_definitions: { input: Input<get_definitions.Args, 'law_name'>; args: get_definitions.Args; result: get_definitions.Result };
  compare_law: { input: Input<compare_law.Args, 'law_name'>; args: compare_law.Args; result: compare_law.Result };
  get_upcoming_changes: { input: Input<get_upcoming_changes.Args, 'laws'>; args: get_upcoming_changes.Args; result: get_upcoming_changes.Result };
  check_document: { input: Input<check_document.Args, 'text'>; args: check_document.Args; result: check_document.Result };
  get_amendment: { input: Input<get_amendment.Args, 'name'>; args: get_amendment.Args; result: get_amendment.Result };
  manage_store: { input: Input<manage_store.Args, 'action'>; args: manage_store.Args; result: manage_store.Result };
}

export type ToolName = keyof Tools;

/** In tools/list order. */
export const toolNames: readonly ToolName[] = [
  'research_question',
  'search_law',
  'get_law',
  'get_toc',
  'get_law_range',
  'search_fulltext',
  'resolve_abbreviation',
  'get_law_revisions',
  'explain_law_type',
  'get_related_laws',
  'get_article_references',
  'verify_citations',
  'list_attachments',
  'get_attachment',
  'get_law_file',
  'get_citing_provisions',
  'get_definitions',
  'compare_law',
  'get_upcoming_changes',
  'check_document',
  'get_amendment',
  'manage_store',
];
