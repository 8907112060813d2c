// What Claude Desktop and the MCP registry are told. Every name and version comes from package.json or the specs.
import { createHash } from 'node:crypto';
import { messages } from '../../generated/specs/common_errors.ts';
import { toolList } from '../../generated/tool-list.ts';
import project from '../../package.json' with { type: 'json' };

export const BUNDLE_FILE = `${project.name}-${project.version}.mcpb`;

const ENTRY = project.bin.houki;

export const bundleManifest = () => ({
  manifest_version: '0.3',
  name: project.name,
  version: project.version,
  description: messages.instructions().split(/(?<=。)/)[0],
  author: { name: `${project.name} contributors` },
  license: project.license,
  server: { type: 'node', entry_point: ENTRY, mcp_config: { command: 'node', args: [`\${__dirname}/${ENTRY}`] } },
  tools: toolList.map(({ name, title }) => ({ name, description: title })),
  prompts_generated: true,
  compatibility: { platforms: ['darwin', 'win32', 'linux'], runtimes: { node: project.engines.node } },
});

export interface Release {
  /** The GitHub repository's URL. */
  repository: string;
  tag: string;
}

/** Gives the name that the registry lets this repository's owner publish. */
export function checkRelease({ repository, tag }: Release): string {
  if (tag !== `v${project.version}`)
    throw new Error(`The tag is ${tag}, but package.json has version ${project.version}`);
  const [, owner] = /^https:\/\/github\.com\/([a-z\d-]+)\/[\w.-]+(?<!\.git)$/i.exec(repository) ?? [];
  if (!owner) throw new Error(`The repository must be https://github.com/OWNER/NAME, not ${repository}`);
  return `io.github.${owner}/${project.name}`;
}

/** The registry's server.json, for a bundle attached to a GitHub release. */
export const registryEntry = (release: Release, bundle: Uint8Array) => ({
  $schema: 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json',
  name: checkRelease(release),
  // The registry allows 100 characters.
  description: project.description.split(':')[0],
  version: project.version,
  repository: { url: release.repository, source: 'github' },
  packages: [
    {
      registryType: 'mcpb',
      identifier: `${release.repository}/releases/download/${release.tag}/${BUNDLE_FILE}`,
      fileSha256: createHash('sha256').update(bundle).digest('hex'),
      transport: { type: 'stdio' },
    },
  ],
});
