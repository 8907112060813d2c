/** A search, and the articles of which one must be among its first few hits. */
export const SEARCH_CASES = [
  { keyword: '相殺', law: '民法', articles: ['505'], within: 3 },
  { keyword: '民法 不法行為', law: '民法', articles: ['709'], within: 3 },
  { keyword: 'インボイス', law: '消費税法', articles: ['57の2', '57の4'], within: 5 },
  { keyword: '賭博', law: '刑法', articles: ['185'], within: 10 },
  { keyword: '"改暦ノ儀"', law: '明治五年太政官布告第三百三十七号（改暦ノ布告）', articles: ['本則'], within: 10 },
];

interface Hit {
  law_title: string;
  article_num: string | null;
}

export const holds = ({ law, articles, within }: (typeof SEARCH_CASES)[number], hits: readonly Hit[]): boolean =>
  hits.slice(0, within).some(({ law_title, article_num }) => law_title === law && articles.includes(article_num ?? ''));
