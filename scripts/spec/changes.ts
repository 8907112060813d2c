import { execFileSync } from 'node:child_process';
import { SPEC_ID, specFile, specNameOf } from '../../generator/conventions.ts';
import { parseSpec } from '../../generator/parse/spec.ts';

export interface Change {
  commit: string;
  date: string;
  subject: string;
  /** Requirement IDs. */
  added: string[];
  changed: string[];
  removed: string[];
}

/** The commits that changed a spec, newest first; given an ID, only those that changed that requirement. */
export function changesOf(nameOrId: string, root: string): Change[] {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, encoding: 'utf8', maxBuffer: Infinity });
  const id = nameOrId.toUpperCase().match(SPEC_ID)?.[0];
  const name = id ? specNameOf(id) : nameOrId;
  const file = specFile(name);

  /** The text of each requirement in one version of the spec. Its line numbers are no part of it. */
  function requirementsIn(blob: string): Map<string, string> {
    const text = /^0+$/.test(blob) ? '' : git('cat-file', 'blob', blob);
    const { requirements } = parseSpec(name, text, () => {});
    return new Map(requirements.map(({ id, sentence, body }) => [id, `${sentence}\n${body}`]));
  }

  const log = git('log', '--raw', '--no-renames', '--format=%h %as %s', '--', `:(literal)${file}`);
  const changes = [...log.matchAll(/^(\w+) (\S+) (.*)\n\n:\d+ \d+ (\w+) (\w+) /gm)].map(
    ([, commit = '', date = '', subject = '', oldBlob = '', newBlob = '']) => {
      const [before, after] = [requirementsIn(oldBlob), requirementsIn(newBlob)];
      const among = (version: Map<string, string>) => [...version.keys()].filter((key) => !id || key === id);
      return {
        commit,
        date,
        subject,
        added: among(after).filter((key) => !before.has(key)),
        changed: among(after).filter((key) => before.has(key) && before.get(key) !== after.get(key)),
        removed: among(before).filter((key) => !after.has(key)),
      };
    },
  );
  return id
    ? changes.filter(({ added, changed, removed }) => added.length + changed.length + removed.length > 0)
    : changes;
}

export function formatChange({ commit, date, subject, ...ids }: Change): string {
  const details = Object.entries(ids)
    .filter(([, list]) => list.length > 0)
    .map(([verb, list]) => `\n    ${verb} ${list.map((id) => id.slice(-3)).join(', ')}`);
  return `${date} ${commit} ${subject}${details.join('')}`;
}
