import { changesOf, formatChange } from './changes.ts';

const [nameOrId, ...extra] = process.argv.slice(2);
if (!nameOrId || extra.length > 0) {
  console.error('Usage: npm run spec:history -- <name or ID>');
  process.exit(2);
}

const changes = changesOf(nameOrId.trim(), process.cwd());
if (changes.length === 0) {
  console.error(`No commit has a spec or requirement called ${nameOrId}.`);
  process.exit(1);
}
console.log(changes.map(formatChange).join('\n'));
