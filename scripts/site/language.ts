// VitePress's own locales would each get a search index, and Japanese typed on an English page would miss the guide.
export const GUIDE_FOLDER = 'docs/ja';

/** `page` is the path of a Markdown file from the project's root. */
export const languageOf = (page: string): string =>
  page.startsWith(`${GUIDE_FOLDER}/`) || page.endsWith('.ja.md') ? 'ja' : 'en';
