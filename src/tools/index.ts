import type { ToolName, Tools } from '../../generated/tools.ts';
import type { Call } from '../runtime/call.ts';
import { checkDocument } from './check_document.ts';
import { compareLaw } from './compare_law.ts';
import { explainLawType } from './explain_law_type.ts';
import { getAmendment } from './get_amendment.ts';
import { getArticleReferences } from './get_article_references.ts';
import { getAttachment } from './get_attachment.ts';
import { getCitingProvisions } from './get_citing_provisions.ts';
import { getDefinitions } from './get_definitions.ts';
import { getLaw } from './get_law.ts';
import { getLawFile } from './get_law_file.ts';
import { getLawRange } from './get_law_range.ts';
import { getLawRevisions } from './get_law_revisions.ts';
import { getRelatedLaws } from './get_related_laws.ts';
import { getToc } from './get_toc.ts';
import { getUpcomingChanges } from './get_upcoming_changes.ts';
import { listAttachments } from './list_attachments.ts';
import { manageStore } from './manage_store.ts';
import { researchQuestion } from './research_question.ts';
import { resolveAbbreviation } from './resolve_abbreviation.ts';
import { searchFulltext } from './search_fulltext.ts';
import { searchLaw } from './search_law.ts';
import { verifyCitations } from './verify_citations.ts';

/** A handler returns its spec's result or throws a `ToolError`. */
export const handlers: {
  [Name in ToolName]: (args: Tools[Name]['args'], call: Call) => Promise<Tools[Name]['result']>;
} = {
  check_document: checkDocument,
  compare_law: compareLaw,
  explain_law_type: explainLawType,
  get_amendment: getAmendment,
  get_article_references: getArticleReferences,
  get_attachment: getAttachment,
  get_citing_provisions: getCitingProvisions,
  get_definitions: getDefinitions,
  get_law: getLaw,
  get_law_file: getLawFile,
  get_law_range: getLawRange,
  get_law_revisions: getLawRevisions,
  get_related_laws: getRelatedLaws,
  get_toc: getToc,
  get_upcoming_changes: getUpcomingChanges,
  list_attachments: listAttachments,
  manage_store: manageStore,
  research_question: researchQuestion,
  resolve_abbreviation: resolveAbbreviation,
  search_fulltext: searchFulltext,
  search_law: searchLaw,
  verify_citations: verifyCitations,
};
