import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { messages } from '../../../generated/specs/common_errors.ts';
import project from '../../../package.json' with { type: 'json' };
import lock from '../../../package-lock.json' with { type: 'json' };
import { bundleManifest, checkRelease, registryEntry } from '../../../scripts/release/manifests.ts';
import { agentSkill, SKILL_FILE } from '../../../scripts/release/skill.ts';

const release = { repository: 'https://github.com/OWNER/NAME', tag: `v${project.version}` };

test('the registry entry points at the bundle of this version', () => {
  const entry = registryEntry(release, Buffer.from('abc'));
  expect([entry.version, bundleManifest().version, lock.version]).toEqual(Array(3).fill(project.version));
  expect(entry.name).toBe('io.github.OWNER/houki-mcp');
  expect(entry.description.length).toBeLessThanOrEqual(100);
  expect(entry.packages[0]).toMatchObject({
    identifier: `https://github.com/OWNER/NAME/releases/download/${release.tag}/houki-mcp-${project.version}.mcpb`,
    fileSha256: 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  });
});

test('a tag of another version is refused', () => {
  expect(() => checkRelease({ ...release, tag: 'v0.0.0' })).toThrow(`package.json has version ${project.version}`);
});

test.each(['OWNER/NAME', `${release.repository}.git`, `${release.repository}/`])('%s is refused', (repository) => {
  expect(() => checkRelease({ ...release, repository })).toThrow('https://github.com/OWNER/NAME, not');
});

test('the skill is the instructions, under a header that clients accept', () => {
  const [, header, body] = agentSkill().split(/^---\n/m);
  const { name, description } = parse(header);
  expect(body.trim()).toBe(messages.instructions());
  expect(SKILL_FILE).toBe(`${name}/SKILL.md`);
  expect(description).toMatch(/^[^<>\n]{20,1024}$/);
});
