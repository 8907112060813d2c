// What Back needs to return a reader to the same line.
import { inBrowser, onContentUpdated } from 'vitepress';

const unfolded = new Map<string, boolean[]>();
const foldables = () => [...document.querySelectorAll<HTMLDetailsElement>('.vp-doc details')];

// VitePress saves the position only on leaving a page, not on a jump within it. This listener runs before its own.
if (inBrowser) {
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('a')) history.replaceState({ scrollPosition: scrollY }, '');
    },
    { capture: true },
  );
  addEventListener(
    'toggle',
    () =>
      unfolded.set(
        location.pathname,
        foldables().map(({ open }) => open),
      ),
    { capture: true },
  );
}

/** A saved position is right only if the same replies are unfolded. */
export function keepUnfolded(): void {
  onContentUpdated(() => {
    const states = unfolded.get(location.pathname) ?? [];
    for (const [index, details] of foldables().entries()) if (states[index]) details.open = true;
  });
}

/** For when the page has grown since the browser scrolled. */
export function returnToPlace(): void {
  if (history.state?.scrollPosition) scrollTo(0, history.state.scrollPosition);
  else document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}
