/** False under tests and scripts, which run the TypeScript. Workers exist only in the bundle: Node 20 cannot start one from that. */
export const IS_BUNDLED = import.meta.url.endsWith('.js');
