// The facts are in data/law-types, which names the spec's message for each piece of prose.
import { type LawTypeInfo, messages } from '../../../generated/specs/explain_law_type.ts';
import { lazy } from '../../cache.ts';
import { readEditorialData, wordsIn } from '../../editorial-data.ts';

const FACTS = ['name', 'aliases', 'law_type_code', 'hierarchy_rank', 'level', 'traits', 'examples'] as const;
const PROSE = ['enacting_body', 'description', 'binding_condition', 'penalty_condition', 'notes', 'sources'] as const;

/** The kinds of legal instrument, in listing order. */
export const lawKinds = lazy(() =>
  readEditorialData('law-types', [...FACTS, ...PROSE]).map(
    (row): LawTypeInfo => ({
      name: row.name,
      ...(row.aliases && { aliases: wordsIn(row.aliases) }),
      ...(row.law_type_code && { law_type_code: row.law_type_code as LawTypeInfo['law_type_code'] }),
      hierarchy_rank: Number(row.hierarchy_rank),
      level: row.level as LawTypeInfo['level'],
      binds_citizens: row.traits.includes('binds_citizens'),
      can_set_penalties: row.traits.includes('can_set_penalties'),
      on_egov: row.traits.includes('on_egov'),
      enacting_body: message(row.enacting_body),
      description: message(row.description),
      ...(row.binding_condition && { binding_condition: message(row.binding_condition) }),
      ...(row.penalty_condition && { penalty_condition: message(row.penalty_condition) }),
      examples: wordsIn(row.examples),
      sources: wordsIn(row.sources).map(site),
      ...(row.notes && { notes: wordsIn(row.notes).map(message) }),
    }),
  ),
);

function site(cell: string): LawTypeInfo['sources'][number] {
  const [name = '', url = ''] = cell.split(/=(.*)/);
  return { label: message(name), url };
}

function message(name: string): string {
  if (!Object.hasOwn(messages, name)) throw new Error(`data/law-types names an unknown message, "${name}"`);
  return (messages[name as keyof typeof messages] as () => string)();
}
