// Generated from specs/current by "npm run gen". Do not edit.

export const errorCatalogue = {
  INVALID_ARGUMENT: { retryable: false, meaning: "An argument breaks the schema, is blank, contradicts another or is ambiguous", remedy: "Fix what `detail.issues` names, or follow `next_actions`" },
  INVALID_ARTICLE_NUM: { retryable: false, meaning: "An article, item or sub-item number cannot be read", remedy: "Write it as the hint shows" },
  UNKNOWN_TOOL: { retryable: false, meaning: "No tool has that name", remedy: "List the tools" },
  OUT_OF_SCOPE: { retryable: false, meaning: "The name is a circular or other material that e-Gov does not hold", remedy: "Ask the server that `next_actions` names" },
  LAW_NOT_FOUND: { retryable: false, meaning: "No single law has that name, or it has no text on that date", remedy: "Choose from `detail.candidates`, or search" },
  ARTICLE_NOT_FOUND: { retryable: false, meaning: "The law has no such article, paragraph or item, or it was deleted", remedy: "Read the contents; never cite it" },
  RANGE_NOT_FOUND: { retryable: false, meaning: "The law has no such division, 附則, appendix or page", remedy: "Read the contents" },
  ATTACHMENT_NOT_FOUND: { retryable: false, meaning: "The revision has no such file", remedy: "List the attachments" },
  SOURCE_API_ERROR: { retryable: true, meaning: "e-Gov answered with an error, a maintenance page or a broken body. Not retryable when it refused the request itself", remedy: "Try later if `retryable`; it says nothing on whether the law exists" },
  SOURCE_TIMEOUT: { retryable: true, meaning: "e-Gov did not answer in 30 seconds, or the call reached its deadline of 45", remedy: "Follow `next_actions`" },
  SOURCE_RATE_LIMITED: { retryable: true, meaning: "e-Gov kept answering 429", remedy: "Wait, then try again" },
  SOURCE_UNAVAILABLE: { retryable: true, meaning: "e-Gov cannot be reached. Not retryable when offline mode is on and the store lacks the text", remedy: "Try later, or build the store" },
  FILE_TOO_LARGE: { retryable: false, meaning: "A file or a law is past a stated limit", remedy: "Use the URL in `detail`" },
  INTERNAL_ERROR: { retryable: false, meaning: "A fault in the server or its store", remedy: "Report it" },
} as const;

export type ErrorCode = keyof typeof errorCatalogue;

export type Failure = {
  code: ErrorCode;
  error: string;
  hint?: string;
  retryable: boolean;
};
