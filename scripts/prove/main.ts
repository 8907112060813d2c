import { runSuites } from '../measure/suite.ts';

await runSuites(new URL('.', import.meta.url));
