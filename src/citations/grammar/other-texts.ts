/** How the names of texts that are no statutes end, as alternatives for a regular expression. */
export const OTHER_TEXTS = '条約|協定|議定書|憲章|条例|告示|定款|規約|約款|附属書|要綱|契約書?|指針|通達';

/** Endings that a few ministerial ordinances share with companies' and ministries' own rules. */
export const RULE_BOOKS = '規程|基準';
