import { SPEC_ID } from '../../generator/conventions.ts';
import type { Project } from '../../generator/model.ts';
import { formatProblem } from '../../generator/project.ts';

export interface TestOutcome {
  file: string;
  /** With the titles of the groups around it. */
  title: string;
  state: 'passed' | 'failed' | 'skipped';
}

/** Holds the specs against a run of the tests. Only a pass covers a requirement. */
export function coverageFaults({ specs }: Project, tests: TestOutcome[]): string[] {
  const requirements = specs.flatMap(({ file, requirements }) =>
    requirements.map(({ id, line }) => ({ id, file, line })),
  );
  const known = new Set(requirements.map(({ id }) => id));
  const idsOf = ({ title }: TestOutcome) => title.match(SPEC_ID) ?? [];
  const covered = new Set(tests.filter(({ state }) => state === 'passed').flatMap(idsOf));

  const uncovered = requirements
    .filter(({ id }) => !covered.has(id))
    .map(({ id, file, line }) => formatProblem({ file, line, message: `${id} has no passing example or test` }));
  const unknown = tests.flatMap((test) =>
    idsOf(test)
      .filter((id) => !known.has(id))
      .map((id) => `${test.file}: a test names ${id}, which no spec has`),
  );
  return [...uncovered, ...new Set(unknown)];
}
