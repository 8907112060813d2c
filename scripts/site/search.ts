// The functions here are sent to the browser as text, so they can use nothing from outside themselves.
import type { DefaultTheme } from 'vitepress';

export const searchOptions: DefaultTheme.LocalSearchOptions = {
  detailedView: true,
  miniSearch: {
    options: { tokenize },
    // A whole word counts for far more than the start of one: get_law comes before get_law_range.
    searchOptions: {
      combineWith: 'AND',
      fuzzy: false,
      prefix: true,
      weights: { prefix: 0.05, fuzzy: 0 },
      boostDocument,
    },
  },
};

/** A name such as get_law is one word. Japanese has no spaces, so it is indexed by pairs of characters. */
function tokenize(text: string, indexedField?: string): string[] {
  const whole = text.normalize('NFKC');
  // Particles and endings are left out of a query, so that 附則を読む finds 附則の読み方.
  const words =
    indexedField || !/[\p{sc=Han}\p{sc=Katakana}]/u.test(whole) ? whole : whole.replace(/\p{sc=Hiragana}/gu, ' ');
  const runs = words.match(/[a-z0-9]+(?:[_-][a-z0-9]+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/giu) ?? [];
  return runs.flatMap((run) => {
    if (/^[a-z0-9]/i.test(run)) return indexedField ? [...new Set([run, ...run.split(/[_-]/)])] : run;
    const characters = [...run];
    const pairs = characters.map((character, at) => character + (characters[at + 1] ?? ''));
    // The index also has the last character alone, so that a search for one character finds it wherever it is.
    return indexedField || pairs.length === 1 ? pairs : pairs.slice(0, -1);
  });
}

/** First the section that the term names, with a tool's page before its spec; for Japanese, the guide. */
function boostDocument(id: string, term: string, section?: Record<string, unknown>): number {
  const title = String(section?.title).toLowerCase();
  if (title === term && /[_-]/.test(term)) return id.includes('/tools/') ? 1000 : 100;
  if (!id.includes('/docs/ja/') || /^[a-z0-9]/.test(term)) return 1;
  const isPageTitle = (section?.titles as string[] | undefined)?.length === 0;
  return isPageTitle && title.includes(term) ? 50 : 10;
}
