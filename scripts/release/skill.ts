import { stringify } from 'yaml';
import { messages } from '../../generated/specs/common_errors.ts';

/** Clients require a skill's folder to have its name. */
export const SKILL_FILE = 'houki/SKILL.md';

/** The server's instructions as an Agent Skill. Their first paragraph tells a model when to load it. */
export function agentSkill(): string {
  const instructions = messages.instructions();
  const [description] = instructions.split('\n\n');
  return `---\n${stringify({ name: 'houki', description }, { lineWidth: 0 })}---\n\n${instructions}\n`;
}
