import { join } from 'node:path';
import { expect, it } from 'vitest';
import { changesOf } from '../../../scripts/spec/changes.ts';
import { ROOT, SAMPLE_FILE, SAMPLE_SPECS, scratchProject } from '../../generator/scratch.ts';

it('lists the commits of a spec, or only those that touched one requirement', () => {
  const project = scratchProject(SAMPLE_SPECS);
  function commit(subject) {
    project.run('git', 'add', 'specs');
    project.run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', subject);
  }
  project.run('git', 'init');
  commit('Add the spec');
  project.edit(SAMPLE_FILE, '- Supplementary provisions.', '- Supplementary provisions.\n- Appendices.');
  commit('Move every line down');
  project.edit(SAMPLE_FILE, 'total: 5', 'total: 13');
  commit('Count one more');
  project.edit(SAMPLE_FILE, 'ARTICLES-102 A', 'ARTICLES-103 A');
  commit('Renumber');

  const subjects = (id) => changesOf(id, project.root).map(({ subject }) => subject);
  expect(subjects('SPEC-EGOV-COUNT-ARTICLES-101')).toEqual(['Count one more', 'Add the spec']);
  expect(subjects('spec-egov-count-articles-102')).toEqual(['Renumber', 'Add the spec']);

  const history = (name) => project.script(join(ROOT, 'scripts/spec/history.ts'), name);
  expect(
    history('count_articles')
      .output.replace(/^\d{4}-\d\d-\d\d \w+ /gm, '')
      .split('\n'),
  ).toEqual([
    'Renumber',
    '    added 103',
    '    removed 102',
    'Count one more',
    '    changed 101',
    'Move every line down',
    'Add the spec',
    '    added 101, 102',
  ]);
  expect(history('count_*')).toMatchObject({ status: 1, output: expect.stringContaining('No commit has') });
});
