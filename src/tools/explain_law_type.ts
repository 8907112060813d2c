import { type Args, messages, type Result } from '../../generated/specs/explain_law_type.ts';
import { findKind } from '../features/names/classify.ts';
import { lawKinds } from '../features/names/law-kinds.ts';
import type { Call } from '../runtime/call.ts';
import { nextCall } from '../runtime/next-actions.ts';

const see_also = 'https://github.com/shuji-bonji/houki-egov-mcp/blob/main/docs/LAW-HIERARCHY.md';

export async function explainLawType({ name }: Args, call: Call): Promise<Result> {
  const { info, law } = findKind(call, name);
  if (info) {
    const related_tools = info.on_egov ? ['search_law', 'get_law', 'get_toc'] : [];
    return { name, found: true, info, law, related_tools, see_also };
  }

  const names = lawKinds().map((one) => one.name);
  const search = nextCall('search_law', { keyword: name.trim() }, messages.searchForType());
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
