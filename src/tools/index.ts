import { auditTools } from './audit/index.ts';
import { fileTools } from './files/index.ts';
import { graphTools } from './graph/index.ts';
import type { Handlers } from './handler.ts';
import { nameTools } from './names/index.ts';
import { readingTools } from './reading/index.ts';
import { referenceTools } from './references/index.ts';
import { searchTools } from './search/index.ts';
import { timeTools } from './time/index.ts';

export const handlers: Handlers = {
  ...readingTools,
  ...nameTools,
  ...fileTools,
  ...searchTools,
  ...referenceTools,
  ...graphTools,
  ...timeTools,
  ...auditTools,
};
