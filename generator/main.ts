import { regenerate } from './generate.ts';

regenerate(process.cwd());
