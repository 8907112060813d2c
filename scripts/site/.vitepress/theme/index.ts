import { type Theme, useData } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { defineComponent, h, nextTick, onMounted, ref, useId, watch } from 'vue';
import './style.css';

const FlowDiagram = defineComponent({
  props: { source: { type: String, required: true } },
  setup(props) {
    const { isDark } = useData();
    const id = useId();
    const svg = ref('');

    async function draw(): Promise<void> {
      const { default: mermaid } = await import('mermaid');
      mermaid.initialize({ startOnLoad: false, theme: isDark.value ? 'dark' : 'neutral' });
      svg.value = (await mermaid.render(`flow-${id}-${isDark.value}`, decodeURIComponent(props.source))).svg;
    }

    watch(isDark, draw);
    onMounted(async () => {
      await draw();
      // The diagram has pushed down whatever the address points at.
      await nextTick();
      document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
    });
    return () => h('div', { class: 'flow-diagram', innerHTML: svg.value });
  },
});

export default {
  extends: DefaultTheme,
  enhanceApp: ({ app }) => void app.component('FlowDiagram', FlowDiagram),
} satisfies Theme;
