import { useData } from 'vitepress';
import { computed, defineComponent, h, nextTick, onMounted, reactive, ref, watch } from 'vue';
import { returnToPlace } from './place.ts';

// Mermaid's text is 16 px. A diagram that does not fit at this scale scrolls sideways.
const SMALLEST_SCALE = 0.75;

// Kept, so that a page has its full height at once when the reader comes back.
const drawn = reactive(new Map<string, string>());
let count = 0;

export const FlowDiagram = defineComponent({
  props: { source: { type: String, required: true } },
  setup(props) {
    const { isDark } = useData();
    const frame = ref<HTMLElement>();
    const key = computed(() => `${isDark.value} ${props.source}`);

    async function draw(): Promise<void> {
      const wanted = key.value;
      if (!drawn.has(wanted)) {
        const { default: mermaid } = await import('mermaid');
        mermaid.initialize({ startOnLoad: false, theme: isDark.value ? 'dark' : 'neutral' });
        drawn.set(wanted, (await mermaid.render(`flow-${count++}`, decodeURIComponent(props.source))).svg);
        await nextTick();
      }
      const svg = frame.value?.querySelector('svg');
      if (!frame.value || !svg) return;
      svg.style.minWidth = `${svg.viewBox.baseVal.width * SMALLEST_SCALE}px`;
      // The first step is what a narrow screen should show.
      const first = svg.querySelector('.node')?.getBoundingClientRect();
      if (first)
        frame.value.scrollLeft +=
          first.x + first.width / 2 - frame.value.getBoundingClientRect().x - frame.value.clientWidth / 2;
    }

    watch(isDark, draw, { flush: 'post' });
    onMounted(async () => {
      // The search box mounts pages out of sight, for its excerpts.
      if (!frame.value?.isConnected) return;
      const isNew = !drawn.has(key.value);
      await draw();
      if (isNew && frame.value) returnToPlace();
    });
    return () => h('div', { ref: frame, class: 'flow-diagram', innerHTML: drawn.get(key.value) ?? '' });
  },
});
