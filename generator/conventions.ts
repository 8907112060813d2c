export const SPECS_FOLDER = 'specs/current';
export const GENERATED_FOLDER = 'generated';

/** The one spec that defines error codes. */
export const CATALOGUE_SPEC = 'common_errors';

export const specFile = (name: string): string => `${SPECS_FOLDER}/${name}/spec.md`;
export const generatedFile = (path: string): string => `${GENERATED_FOLDER}/${path}`;
export const repliesFile = (name: string): string => `${SPECS_FOLDER}/${name}/replies.json`;

export const idPrefix = (name: string): string => `SPEC-EGOV-${name.toUpperCase().replaceAll('_', '-')}-`;
export const specNameOf = (id: string): string =>
  id
    .replace(/^SPEC-EGOV-|-\d+$/g, '')
    .toLowerCase()
    .replaceAll('-', '_');

/** Takes any number of digits, so that a mistyped ID is found unknown instead of being overlooked. */
export const SPEC_ID = /SPEC-EGOV-[A-Z][A-Z-]{0,60}-\d+/g;

export const DATE_PATTERN = '^[0-9]{4}-[0-9]{2}-[0-9]{2}$';

export const PLACEHOLDER = /\{([a-z]\w*)(?::(string|number))?\}/g;
