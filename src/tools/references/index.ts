import type { Handlers } from '../handler.ts';
import { getArticleReferences } from './get-article-references.ts';
import { getDefinitions } from './get-definitions.ts';

export const referenceTools = {
  get_article_references: getArticleReferences,
  get_definitions: getDefinitions,
} satisfies Partial<Handlers>;
