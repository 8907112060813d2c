// Generated from specs/current by "npm run gen". Do not edit.
import type { ToolName } from './tools.ts';

/** An argument that is a date or free text, and so needs more checking than its schema gives. */
export type ArgumentCheck = {
  /** `*` stands for every item of a list. */
  path: string[];
  kind: 'date' | 'text';
  required: boolean;
  blankHint?: string;
};

export const argumentChecks: Record<ToolName, ArgumentCheck[]> = {
  research_question: [
    {"path":["question"],"kind":"text","required":false},
    {"path":["laws","*"],"kind":"text","required":false},
    {"path":["terms","*"],"kind":"text","required":false},
    {"path":["law_name"],"kind":"text","required":false,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["article"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  search_law: [
    {"path":["keyword"],"kind":"text","required":true,"blankHint":"題名の一部か略称（消費税、労基法など）を渡してください"},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_law: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["article"],"kind":"text","required":false},
    {"path":["item"],"kind":"text","required":false},
    {"path":["subitem"],"kind":"text","required":false},
    {"path":["appendix"],"kind":"text","required":false},
    {"path":["suppl"],"kind":"text","required":false},
    {"path":["cursor"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_toc: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["path"],"kind":"text","required":false},
    {"path":["cursor"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_law_range: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["part"],"kind":"text","required":false},
    {"path":["chapter"],"kind":"text","required":false},
    {"path":["section"],"kind":"text","required":false},
    {"path":["subsection"],"kind":"text","required":false},
    {"path":["division"],"kind":"text","required":false},
    {"path":["path"],"kind":"text","required":false},
    {"path":["heading"],"kind":"text","required":false},
    {"path":["suppl"],"kind":"text","required":false},
    {"path":["from_article"],"kind":"text","required":false},
    {"path":["to_article"],"kind":"text","required":false},
    {"path":["cursor"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  search_fulltext: [
    {"path":["keyword"],"kind":"text","required":true,"blankHint":"探す語（相殺、民法 不法行為など）か質問文を渡してください"},
    {"path":["laws","*"],"kind":"text","required":false},
    {"path":["terms","*"],"kind":"text","required":false},
    {"path":["law_name"],"kind":"text","required":false,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["at"],"kind":"date","required":false},
  ],
  resolve_abbreviation: [
    {"path":["abbr"],"kind":"text","required":true,"blankHint":"略称（消法、労基法など）を渡してください"},
  ],
  get_law_revisions: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
  ],
  explain_law_type: [
    {"path":["name"],"kind":"text","required":true,"blankHint":"種別の名前（法律、政令、通達など）を渡してください"},
  ],
  get_related_laws: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_article_references: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["article"],"kind":"text","required":true},
    {"path":["at"],"kind":"date","required":false},
  ],
  verify_citations: [
    {"path":["citations","*","law_name"],"kind":"text","required":false},
    {"path":["citations","*","law_id"],"kind":"text","required":false},
    {"path":["citations","*","article"],"kind":"text","required":true},
    {"path":["citations","*","item"],"kind":"text","required":false},
    {"path":["citations","*","caption"],"kind":"text","required":false},
    {"path":["citations","*","quotation"],"kind":"text","required":false},
    {"path":["citations","*","label"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  list_attachments: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["at"],"kind":"date","required":false},
    {"path":["heading"],"kind":"text","required":false},
  ],
  get_attachment: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["src"],"kind":"text","required":false},
    {"path":["heading"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_law_file: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["at"],"kind":"date","required":false},
    {"path":["revision_id"],"kind":"text","required":false},
  ],
  get_citing_provisions: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["article"],"kind":"text","required":true},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_definitions: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["article"],"kind":"text","required":false},
    {"path":["term"],"kind":"text","required":false},
    {"path":["at"],"kind":"date","required":false},
  ],
  compare_law: [
    {"path":["law_name"],"kind":"text","required":true,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
    {"path":["from"],"kind":"text","required":false},
    {"path":["to"],"kind":"text","required":false},
    {"path":["amendment"],"kind":"text","required":false},
    {"path":["article"],"kind":"text","required":false},
    {"path":["suppl"],"kind":"text","required":false},
    {"path":["path"],"kind":"text","required":false},
    {"path":["cursor"],"kind":"text","required":false},
  ],
  get_upcoming_changes: [
    {"path":["laws","*"],"kind":"text","required":true},
    {"path":["at"],"kind":"date","required":false},
    {"path":["until"],"kind":"date","required":false},
    {"path":["articles","*"],"kind":"text","required":false},
  ],
  check_document: [
    {"path":["text"],"kind":"text","required":true},
    {"path":["written_at"],"kind":"date","required":false},
    {"path":["aliases","*","name"],"kind":"text","required":true},
    {"path":["aliases","*","law"],"kind":"text","required":true},
    {"path":["at"],"kind":"date","required":false},
  ],
  get_amendment: [
    {"path":["name"],"kind":"text","required":true},
    {"path":["law_name"],"kind":"text","required":false,"blankHint":"法令名か略称（消費税法、労基法など）を渡してください"},
  ],
  manage_store: [
  ],
};
