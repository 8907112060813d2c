import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { thirdPartyNotices } from './release/notices.ts';
import { agentSkill, SKILL_FILE } from './release/skill.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

// The SDK's server loads Ajv at start-up, but uses it only to check answers to elicitation, which this one never asks for.
const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: /validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: 'export class AjvJsonSchemaValidator {}',
    }));
  },
};

const outdir = resolve(process.argv[2] ?? 'dist');
rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    houki: 'src/cli/main.ts',
    'import-worker': 'src/store/import/worker.ts',
    upkeep: 'src/source/sync/upkeep-main.ts',
    'document-worker': 'src/features/documents/worker.ts',
  },
  outdir,
  bundle: true,
  // Chunks let the handshake, the tools, HTTP and the import load apart.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Proxy auto-configuration scripts are not supported: they need a JavaScript engine of their own.
  external: ['pac-proxy-agent', 'better-sqlite3'],
  plugins: [withoutAjv],
  // CommonJS packages in the bundle require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
});
cpSync(join(root, 'data'), join(outdir, 'data'), { recursive: true });
cpSync(join(root, 'node_modules/pdfjs-dist/cmaps'), join(outdir, 'cmaps'), { recursive: true });
writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(root, metafile));
const skill = join(outdir, 'skills', SKILL_FILE);
mkdirSync(dirname(skill), { recursive: true });
writeFileSync(skill, agentSkill());
