import { type Args, type ClassifiedLaw, messages, type Result } from '../../generated/specs/explain_law_type.ts';
import { lawKinds } from '../features/names/law-kinds.ts';
import { compact } from '../law/fold.ts';
import { parseLawNumber } from '../law/identifiers.ts';
import type { Call } from '../runtime/call.ts';
import { lookUpName } from '../source/names/dictionary.ts';
import { knownLaw } from '../source/names/known.ts';

const see_also = 'https://github.com/shuji-bonji/houki-egov-mcp/blob/main/docs/LAW-HIERARCHY.md';

export async function explainLawType({ name }: Args, call: Call): Promise<Result> {
  const kinds = lawKinds();
  const named = (text: string) => {
    const key = compact(text).toLowerCase();
    return kinds.find((kind) =>
      [kind.name, ...(kind.aliases ?? []), kind.law_type_code].some((one) => one?.toLowerCase() === key),
    );
  };
  const { kind = '', law } = named(name) ? { kind: name, law: undefined } : classify(call, name);
  const info = named(kind);
  if (info) {
    const related_tools = info.on_egov ? ['search_law', 'get_law', 'get_toc'] : [];
    return { name, found: true, info, law, related_tools, see_also };
  }

  const names = kinds.map((one) => one.name);
  const search = { action: 'search_law', reason: messages.searchForType(), example: { keyword: name.trim() } };
  return {
    name,
    found: false,
    hint: messages.unknownKind({ names: names.join(', ') }),
    see_also,
    next_actions: [
      { action: 'list_known_law_types', reason: messages.listKinds(), example: { names } },
      ...(/.[法律令則]$/.test(name.trim()) ? [search] : []),
    ],
  };
}

function classify({ lawSource }: Call, name: string): { kind?: string; law?: ClassifiedLaw } {
  const match = lookUpName(name);
  if (match?.kind === 'topic') return {};
  if (match?.entry.status === 'circular' || match?.entry.status === 'court_rule') {
    const law = { law_id: null, title: match.entry.title, law_num: null };
    return { kind: match.entry.status === 'circular' ? '通達' : '最高裁判所規則', law };
  }
  const known = knownLaw(lawSource, name);
  if (known?.num) return { kind: kindOf(known.num), law: { law_id: known.id, title: known.title, law_num: known.num } };
  return { kind: kindOf(parseLawNumber(name)?.kind ?? '') };
}

/** By what a law number says of its maker. The first match counts. */
const KINDS_BY_NUMBER: [RegExp, string][] = [
  [/憲法/, '憲法'],
  [/法律/, '法律'],
  [/太政官/, '太政官布告'],
  [/政令/, '政令'],
  [/勅令/, '勅令'],
  [/[省府庁閣部]令/, '省令'],
  [/最高裁判所規則/, '最高裁判所規則'],
  [/(?:人事院|会計検査院|委員会)規則/, '行政委員会規則'],
  [/規則/, '規則'],
];

const kindOf = (lawNumber: string): string | undefined => KINDS_BY_NUMBER.find(([mark]) => mark.test(lawNumber))?.[1];
