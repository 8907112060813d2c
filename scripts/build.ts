import { resolve } from 'node:path';
import { bundle } from './esbuild.ts';

await bundle(resolve(process.argv[2] ?? 'dist'));
