import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { SPECS_FOLDER } from '../conventions.ts';
import { literal } from '../pages/spec-view.ts';

/** A path from the project's root, and its content. */
export type Output = [path: string, content: string];

const compiled = new Map<string, Handlebars.TemplateDelegate>();

const helpers = {
  json: (value: unknown) => JSON.stringify(value),
  prettyJson: (value: unknown) => JSON.stringify(value, null, 2),
  banner: () => `Generated from ${SPECS_FOLDER} by "npm run gen". Do not edit.`,
  part: (name: string, context: object) => render(`parts/${name}.md`, context).trim(),
  literal,
  lowerCase: (text: string) => text.toLowerCase(),
  cell: (markdown: string) => markdown.replaceAll('|', '\\|'),
  item: (markdown: string) => `- ${markdown.replace(/\n */g, '\n  ')}`,
  fence(language: string, text: string) {
    const ticks = (text.match(/`{3,}/g) ?? []).reduce(
      (fence, run) => (run.length < fence.length ? fence : `${run}\``),
      '```',
    );
    return `${ticks}${language}\n${text}\n${ticks}`;
  },
};

/** Fills in generator/templates/<name>.hbs. */
export function render(name: string, context: object): string {
  const template =
    compiled.get(name) ??
    Handlebars.compile(readFileSync(new URL(`../templates/${name}.hbs`, import.meta.url), 'utf8'), { noEscape: true });
  compiled.set(name, template);
  return template(context, { helpers });
}
