// The theme's own words, on a page in Japanese.
import { type DefaultTheme, dataSymbol, useData } from 'vitepress';
import { computed, provide } from 'vue';
import { languageOf } from '../../language.ts';

const LABELS: DefaultTheme.Config = {
  docFooter: { prev: '前のページ', next: '次のページ' },
  outline: { label: 'このページの内容' },
  sidebarMenuLabel: 'メニュー',
  returnToTopLabel: '先頭に戻る',
  skipToContentLabel: '本文へ移動',
  darkModeSwitchLabel: '表示',
  darkModeSwitchTitle: '暗い表示にする',
  lightModeSwitchTitle: '明るい表示にする',
};

const SEARCH: DefaultTheme.LocalSearchOptions['translations'] = {
  button: { buttonText: '検索', buttonAriaLabel: '検索' },
  modal: {
    displayDetails: '抜粋を表示',
    resetButtonTitle: '入力を消す',
    backButtonTitle: '検索を閉じる',
    noResultsText: '見つかりません:',
    footer: { selectText: '開く', navigateText: '移動', closeText: '閉じる' },
  },
};

/** The top bar's links, which lead to pages in English. */
const NAV: Record<string, string> = {
  Tools: 'ツール（英語）',
  Errors: 'エラー（英語）',
  'Spec IDs': '仕様 ID（英語）',
};

/** Gives the components below a theme that follows the page's language. */
export function translateTheme(): void {
  const data = useData();
  const theme = computed(() => {
    const english = data.theme.value;
    if (languageOf(data.page.value.relativePath) !== 'ja') return english;
    return {
      ...english,
      ...LABELS,
      nav: english.nav.map((link: DefaultTheme.NavItemWithLink) => ({ ...link, text: NAV[link.text] ?? link.text })),
      search: { ...english.search, options: { ...english.search.options, translations: SEARCH } },
    };
  });
  provide(dataSymbol, { ...data, theme });
}
