import { generatedFile, PLACEHOLDER } from '../conventions.ts';
import type { Field, Project, Spec, Type } from '../model.ts';
import { recordOf, referencesIn } from '../types.ts';
import { type Output, render } from './template.ts';

/** One module a spec: its types, and a function for each text that it defines. */
export const emitSpecModules = (project: Project): Output[] =>
  project.specs.map((spec) => [generatedFile(`specs/${spec.name}.ts`), render('spec.ts', moduleOf(spec, project))]);

function moduleOf(spec: Spec, { codes }: Project) {
  const signature = spec.tool
    ? [
        { name: 'Args', type: recordOf(spec.arguments) },
        { name: 'Result', type: recordOf(spec.result) },
      ]
    : [];
  const types = [...signature, ...spec.types];
  const owners = new Set(types.flatMap(({ type }) => referencesIn(type).map((reference) => reference.spec)));
  return {
    imports: [...owners].filter((owner) => owner !== spec.name).sort(),
    types: types.map(({ name, type }) => ({ name, source: typeSource(type, spec) })),
    errors: spec.errors.map(({ name, code, error, hint, retryable }) => ({
      name,
      code,
      parameters: parametersOf(`${error} ${hint ?? ''}`),
      error: textSource(error),
      hint: hint && textSource(hint),
      retryable: retryable ?? codes.some((entry) => entry.name === code && entry.retryable),
    })),
    messages: spec.messages.map(({ name, text }) => ({ name, parameters: parametersOf(text), text: textSource(text) })),
    prompts: spec.prompts.map((prompt) => ({
      ...prompt,
      parameters: prompt.text.search(PLACEHOLDER) < 0 ? '' : 'p: Readonly<Record<string, string | undefined>>',
      text: textSource(prompt.text, " ?? ''"),
    })),
    resources: spec.resources.map(({ line, ...resource }) => resource),
  };
}

function typeSource(type: Type, spec: Spec): string {
  switch (type.kind) {
    case 'string':
    case 'date':
      return 'string';
    case 'integer':
    case 'number':
      return 'number';
    case 'boolean':
    case 'null':
      return type.kind;
    case 'object':
      return 'Record<string, unknown>';
    case 'enum':
      return type.values.map((value) => JSON.stringify(value)).join(' | ');
    case 'list': {
      const item = typeSource(type.item, spec);
      return item.includes(' | ') ? `(${item})[]` : `${item}[]`;
    }
    case 'map':
      return `{ [key: string]: ${typeSource(type.value, spec)} }`;
    case 'union':
      return type.members.map((member) => typeSource(member, spec)).join(' | ');
    case 'record':
      return `{\n${type.fields.map((field) => fieldSource(field, spec)).join('')}}`;
    case 'named':
      return type.spec === spec.name ? type.name : `${type.spec}.${type.name}`;
  }
}

function fieldSource(field: Field, spec: Spec): string {
  const comment = field.description && `  /** ${field.description.replaceAll('*/', '*\\/').replaceAll('\n', ' ')} */\n`;
  const mark = field.optional && field.default === undefined ? '?' : '';
  return `${comment}  ${field.name}${mark}: ${typeSource(field.type, spec)};\n`;
}

function parametersOf(text: string): string {
  const types = new Map<string | undefined, string | undefined>();
  for (const [, name, type] of text.matchAll(PLACEHOLDER)) types.set(name, type ?? types.get(name));
  const members = [...types].map(([name, type]) => `${name}: ${type ?? 'string | number'}`);
  return members.length > 0 ? `p: { ${members.join('; ')} }` : '';
}

function textSource(text: string, fallback = ''): string {
  const escaped = text.replace(/[\\`$]/g, '\\$&').replaceAll('\n', '\\n');
  return `\`${escaped.replace(PLACEHOLDER, (_, name) => `\${p.${name}${fallback}}`)}\``;
}
