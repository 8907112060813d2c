import { type Theme, useData } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { defineComponent, h, onMounted, watchPostEffect } from 'vue';
import { GUIDE_FOLDER, languageOf } from '../../language.ts';
import { FlowDiagram } from './flow-diagram.ts';
import { translateTheme } from './japanese.ts';
import { keepUnfolded } from './place.ts';
import './style.css';

const Layout = defineComponent(() => {
  const { page, theme } = useData();
  keepUnfolded();
  translateTheme();
  // After VitePress has set the language of the site as a whole.
  onMounted(() =>
    watchPostEffect(() => document.documentElement.setAttribute('lang', languageOf(page.value.relativePath))),
  );
  const href = theme.value.sidebar[`/${GUIDE_FOLDER}/`][0].items[0].link
    .replace(/index\.md$/, '')
    .replace(/\.md$/, '.html');
  const toJapanese = () => h('a', { class: 'to-japanese', lang: 'ja', href }, '日本語');
  return () => h(DefaultTheme.Layout, null, { 'nav-bar-content-after': toJapanese });
});

export default {
  extends: DefaultTheme,
  Layout,
  enhanceApp: ({ app }) => void app.component('FlowDiagram', FlowDiagram),
} satisfies Theme;
