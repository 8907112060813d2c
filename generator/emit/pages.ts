import type { Project, Spec } from '../model.ts';
import { DEPARTURES, REFERENCE_FOLDER, specPage, toolPage } from '../pages/paths.ts';
import { linkToId, proseFor } from '../pages/prose.ts';
import { specView } from '../pages/spec-view.ts';
import { type Output, render } from './template.ts';

/** The reference: a page a tool, a page a spec, and the lists that lead to them. */
export function emitPages(project: Project): Output[] {
  const { specs, tools } = project;
  const others = specs.filter((spec) => !spec.tool);
  const pageOf = (spec: Spec, path: string, template: string): Output => [
    path,
    render(template, specView(spec, project, path)),
  ];
  const listOf = (path: string, template: string, view: (path: string) => object): Output => [
    path,
    render(template, view(path)),
  ];

  return [
    ...tools.map((spec) => pageOf(spec, toolPage(spec.name), 'tool.md')),
    ...specs.map((spec) => pageOf(spec, specPage(spec.name), 'spec.md')),
    listOf(`${REFERENCE_FOLDER}/index.md`, 'index.md', (path) => ({
      tools: summaries(tools, path),
      others: summaries(others, path),
    })),
    listOf(`${REFERENCE_FOLDER}/errors.md`, 'errors.md', (path) => ({
      codes: specs.flatMap((owner) =>
        owner.codes.map((code) => ({
          ...code,
          meaning: proseFor(path, owner, code.meaning),
          remedy: proseFor(path, owner, code.remedy),
          errors: specs.flatMap(({ name, errors }) =>
            errors.filter((row) => row.code === code.name).map((row) => ({ ...row, spec: name })),
          ),
        })),
      ),
    })),
    listOf(`${REFERENCE_FOLDER}/spec-ids.md`, 'spec-ids.md', (path) => ({
      specs: [...tools, ...others].map((spec) => ({
        name: spec.name,
        requirements: spec.requirements.map(({ id, sentence }) => ({
          id,
          link: linkToId(path, id),
          sentence: proseFor(path, spec, sentence),
        })),
      })),
    })),
    listOf(DEPARTURES, 'departures.md', (path) => ({
      specs: [...others, ...tools].map((spec) => ({
        name: spec.name,
        departures: spec.departures.map((text) => proseFor(path, spec, text)),
      })),
    })),
  ];
}

/** The first sentence of each spec's summary, on one line. */
export const summaries = (specs: Spec[], page: string) =>
  specs.map((spec) => ({
    name: spec.name,
    title: spec.tool?.title,
    summary: proseFor(page, spec, spec.summary.split(/(?<=\.)\s|\n\n/)[0] ?? '').replaceAll('\n', ' '),
  }));
