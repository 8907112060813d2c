import { emitCatalogue } from './emit/catalogue.ts';
import { emitData } from './emit/data.ts';
import { emitPages } from './emit/pages.ts';
import { FILES_WITH_REGIONS, fillRegion } from './emit/regions.ts';
import { emitSchemas } from './emit/schemas.ts';
import { emitSpecModules } from './emit/spec-module.ts';
import { type Outputs, readFiles, readSpecs, writeOutputs } from './files.ts';
import type { Project } from './model.ts';
import { buildProject, formatProblem } from './project.ts';

const EMITTERS = [emitSpecModules, emitCatalogue, emitSchemas, emitData, emitPages];

/** Every file that the generator is answerable for, as it should be. */
export const outputsOf = (project: Project, root: string): Outputs =>
  new Map([
    ...EMITTERS.flatMap((emitter) => emitter(project)),
    ...readFiles(root, FILES_WITH_REGIONS.keys()).map((file) => fillRegion(project, file)),
  ]);

/** For commands: prints every problem and ends the process if the specs have any. */
export function loadOrExit(root: string): Project {
  const { project, problems } = buildProject(readSpecs(root));
  if (problems.length === 0) return project;
  console.error(problems.map(formatProblem).join('\n'));
  process.exit(1);
}

export function regenerate(root: string): Project {
  const project = loadOrExit(root);
  const changed = writeOutputs(root, outputsOf(project, root));
  console.log(`${project.specs.length} specs, ${project.examples.length} examples; ${changed.length} files changed`);
  return project;
}
