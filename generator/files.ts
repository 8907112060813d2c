/** The generator's only contact with the disk. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { GENERATED_FOLDER, repliesFile, SPECS_FOLDER, specFile } from './conventions.ts';
import type { Output } from './emit/template.ts';
import type { SpecSource } from './project.ts';

/** Contents by path from the project's root. */
export type Outputs = Map<string, string>;

export function readSpecs(root: string): SpecSource[] {
  const folder = join(root, SPECS_FOLDER);
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && readdirSync(join(folder, entry.name)).length > 0)
    .map((entry) => entry.name);
  return names.sort().map((name) => ({
    name,
    text: readIfThere(join(root, specFile(name))) ?? '',
    replies: readIfThere(join(root, repliesFile(name))),
  }));
}

/** Those of the files that exist. */
export const readFiles = (root: string, paths: Iterable<string>): Output[] =>
  [...paths].flatMap((path): Output[] => {
    const content = readIfThere(join(root, path));
    return content === undefined ? [] : [[path, content]];
  });

/** The outputs that are missing or different, and whatever else is in generated/. */
export function stalePaths(root: string, outputs: Outputs): string[] {
  const folder = join(root, GENERATED_FOLDER);
  const present = (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  return [...new Set([...outputs.keys(), ...present])]
    .filter((path) => readIfThere(join(root, path)) !== outputs.get(path))
    .sort();
}

/** Touches only what is stale, and returns those paths. */
export function writeOutputs(root: string, outputs: Outputs): string[] {
  const stale = stalePaths(root, outputs);
  for (const path of stale) {
    const file = join(root, path);
    const content = outputs.get(path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === undefined) rmSync(file);
    else writeFileSync(file, content);
  }
  return stale;
}

const readIfThere = (file: string): string | undefined => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
