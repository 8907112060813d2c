// Generated from specs/current by "npm run gen". Do not edit.

export const errorCatalogue = {
  INVALID_ARGUMENT: { retryable: false, meaning: "An argument breaks the schema, is blank, contradicts another or is ambiguous", remedy: "Make the same call with what `detail.issues` names put right; `tools/list` has the schema" },
  INVALID_ARTICLE_NUM: { retryable: false, meaning: "An article, item or sub-item number cannot be read", remedy: "Make the same call with the number written as the hint shows; `get_toc` lists the numbers" },
  UNKNOWN_TOOL: { retryable: false, meaning: "No tool has that name", remedy: "Call `tools/list`, and use a name from it" },
  OUT_OF_SCOPE: { retryable: false, meaning: "The name is a circular or other material that e-Gov does not hold", remedy: "Ask the server that `next_actions` names. `explain_law_type` says what kind of material it is" },
  LAW_NOT_FOUND: { retryable: false, meaning: "No single law has that name, or it has no text on that date", remedy: "Make the same call with one of `detail.candidates`, or call `search_law`. For a date, call `get_law_revisions`" },
  ARTICLE_NOT_FOUND: { retryable: false, meaning: "The law has no such article, paragraph or item, or it was deleted", remedy: "Never cite it. Call `get_toc` for the articles, or `get_law` with `at` for a day when it stood" },
  RANGE_NOT_FOUND: { retryable: false, meaning: "The law has no such division, 附則, appendix or page", remedy: "Call `get_toc`, and pass a `path`, `suppl_index` or `appendix` from it" },
  ATTACHMENT_NOT_FOUND: { retryable: false, meaning: "The revision has no such file", remedy: "Call `list_attachments`, and pass a `src` from it" },
  SOURCE_API_ERROR: { retryable: true, meaning: "e-Gov answered with an error, a maintenance page or a broken body. Not retryable when it refused the request itself", remedy: "Make the same call later if `retryable`; it says nothing on whether the law exists" },
  SOURCE_TIMEOUT: { retryable: true, meaning: "e-Gov did not answer in 30 seconds, or the call reached its deadline of 45", remedy: "Make the same call again: what was fetched is kept" },
  SOURCE_RATE_LIMITED: { retryable: true, meaning: "e-Gov kept answering 429", remedy: "Wait a minute, then make the same call" },
  SOURCE_UNAVAILABLE: { retryable: true, meaning: "e-Gov cannot be reached. Not retryable when offline mode is on and the store lacks the text", remedy: "Make the same call once e-Gov can be reached. `manage_store` then builds a store that answers without it" },
  FILE_TOO_LARGE: { retryable: false, meaning: "A file or a law is past a stated limit", remedy: "Download the URL in `detail`; `get_law_file` and `get_attachment` give URLs when `save` is left out" },
  INTERNAL_ERROR: { retryable: false, meaning: "A fault in the server or its store", remedy: "Call `manage_store` with `action: status` if the store is named; otherwise report it with the arguments" },
} as const;

export type ErrorCode = keyof typeof errorCatalogue;

export type Failure = {
  code: ErrorCode;
  error: string;
  hint?: string;
  retryable: boolean;
};
