import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { SPECS_FOLDER } from '../conventions.ts';

/** A path within generated/, and its content. */
export type Output = [path: string, content: string];

const compiled = new Map<string, Handlebars.TemplateDelegate>();

const helpers = {
  json: (value: unknown) => JSON.stringify(value),
  prettyJson: (value: unknown) => JSON.stringify(value, null, 2),
  banner: () => `Generated from ${SPECS_FOLDER} by "npm run gen". Do not edit.`,
};

/** Fills in generator/templates/<name>.hbs. */
export function render(name: string, context: object): string {
  const template =
    compiled.get(name) ??
    Handlebars.compile(readFileSync(new URL(`../templates/${name}.hbs`, import.meta.url), 'utf8'), { noEscape: true });
  compiled.set(name, template);
  return template(context, { helpers });
}
