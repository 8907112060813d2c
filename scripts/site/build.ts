import { fileURLToPath } from 'node:url';
import { build } from 'vitepress';
import { SITE_FOLDER } from './layout.ts';
import { checkLinks } from './links.ts';

await build(fileURLToPath(new URL('.', import.meta.url)));

const { checked, dead } = checkLinks(SITE_FOLDER);
for (const link of dead) console.error(link);
console.log(`${SITE_FOLDER}/ is built: ${checked} links, ${dead.length} dead`);
process.exitCode = dead.length > 0 ? 1 : 0;
