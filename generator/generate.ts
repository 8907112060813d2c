import { emitCatalogue } from './emit/catalogue.ts';
import { emitData } from './emit/data.ts';
import { emitSchemas } from './emit/schemas.ts';
import { emitSpecModules } from './emit/spec-module.ts';
import { type Outputs, readSpecs, writeOutputs } from './files.ts';
import type { Project } from './model.ts';
import { buildProject, formatProblem } from './project.ts';

const EMITTERS = [emitSpecModules, emitCatalogue, emitSchemas, emitData];

export const emit = (project: Project): Outputs => new Map(EMITTERS.flatMap((emitter) => emitter(project)));

/** For commands: prints every problem and ends the process if the specs have any. */
export function loadOrExit(root: string): Project {
  const { project, problems } = buildProject(readSpecs(root));
  if (problems.length === 0) return project;
  console.error(problems.map(formatProblem).join('\n'));
  process.exit(1);
}

export function regenerate(root: string): Project {
  const project = loadOrExit(root);
  const changed = writeOutputs(root, emit(project));
  console.log(`${project.specs.length} specs, ${project.examples.length} examples; ${changed.length} files changed`);
  return project;
}
