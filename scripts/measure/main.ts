import { runSuites } from './suite.ts';

await runSuites(new URL('suites/', import.meta.url));
