import { generatedFile } from '../conventions.ts';
import { inputSchema, outputSchema } from '../json-schema.ts';
import { ANNOTATIONS, type Project } from '../model.ts';
import { type Output, render } from './template.ts';

/** The modules that list every error code and every tool. */
export function emitCatalogue({ specs, tools, codes }: Project): Output[] {
  const toolList = tools.map(({ name, tool, arguments: parameters, result }) => ({
    name,
    title: tool.title,
    description: tool.description,
    inputSchema: inputSchema(parameters, specs),
    outputSchema: outputSchema(result, specs),
    // All four are stated, since two of them default to true.
    annotations: Object.fromEntries(ANNOTATIONS.map((hint) => [`${hint}Hint`, tool.annotations.includes(hint)])),
  }));
  const signatures = tools.map(({ name, arguments: parameters }) => {
    const required = parameters.filter((field) => !field.optional && field.default === undefined);
    return { name, required: required.map((field) => `'${field.name}'`).join(' | ') || 'never' };
  });
  return [
    [generatedFile('errors.ts'), render('errors.ts', { codes })],
    [generatedFile('tools.ts'), render('tools.ts', { tools: signatures })],
    [generatedFile('tool-list.ts'), render('tool-list.ts', { toolList })],
  ];
}
