import { type DictionaryEntry, messages } from '../../../generated/specs/resolve_abbreviation.ts';
import { type Entry, entryNumbered, namesOf, titleOn } from '../../source/names/dictionary.ts';
import type { ListedLaw } from '../../source/names/law-ref.ts';
import { noteOn } from '../../source/names/unresolved.ts';

/** `law` is the law that the entry resolved to, if any. */
export function entryOfDictionary(entry: Entry, today: string, law: ListedLaw | undefined): DictionaryEntry {
  const { abbr, domain, owner, topics } = entry;
  const formal = titleOn(entry, today);
  const aliases = [...namesOf(entry).filter((name) => name !== abbr && name !== formal), ...topics];
  return {
    abbr,
    formal,
    ...identity(law, formal),
    ...(entry.status === 'mhlw_notice' && { category: 'kokuji' }),
    domain,
    source_mcp_hint: owner,
    aliases: aliases.length > 0 ? aliases : undefined,
    topics: topics.length > 0 ? topics : undefined,
    note: noteOn(entry),
  };
}

export function entryOfLaw(law: ListedLaw, today: string): DictionaryEntry {
  const entry = entryNumbered(law.id);
  if (entry) return entryOfDictionary(entry, today, law);
  const [abbr = law.title, ...aliases] = law.abbrevs;
  return {
    abbr,
    formal: law.title,
    ...identity(law, law.title),
    ...OUTSIDE,
    aliases: aliases.length > 0 ? aliases : undefined,
  };
}

export const entryOfUncheckedOrder = (abbr: string, formal: string): DictionaryEntry => ({
  abbr,
  formal,
  ...identity(undefined, formal),
  ...OUTSIDE,
  note: messages.composedUnchecked(),
});

const OUTSIDE = { domain: 'other', source_mcp_hint: 'houki-egov' } as const;

/** By e-Gov's type or, for what has none, by how the title ends. The first match counts. */
const CATEGORIES: [RegExp, DictionaryEntry['category']][] = [
  [/^Constitution/, 'constitution'],
  [/^Act|法律?$/, 'law'],
  [/^CabinetOrder|施行令$/, 'cabinet-order'],
  [/^ImperialOrder/, 'imperial-ordinance'],
  [/^MinisterialOrdinance|施行[規細]則$/, 'ministerial-ordinance'],
  [/取扱通達$/, 'kobetsu-tsutatsu'],
  [/通達$/, 'kihon-tsutatsu'],
];

function identity(law: ListedLaw | undefined, title: string) {
  const category = CATEGORIES.find(([mark]) => mark.test(law?.type ?? title))?.[1] ?? 'rule';
  return {
    law_id: law?.id ?? null,
    law_num: law?.num,
    law_type: category === 'constitution' ? undefined : law?.type,
    category,
  };
}
