import type { ClassifiedLaw, LawTypeInfo } from '../../../generated/specs/explain_law_type.ts';
import { compact } from '../../law/fold.ts';
import { parseLawNumber } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { lookUpName } from '../../source/names/dictionary.ts';
import { knownLaw } from '../../source/names/known.ts';
import { lawKinds } from './law-kinds.ts';

/** The kind of instrument that `name` names, or else the kind of the law that it names. */
export function findKind(call: Call, name: string): { info?: LawTypeInfo; law?: ClassifiedLaw } {
  const info = kindNamed(name);
  if (info) return { info };
  const { kind = '', law } = classify(call, name);
  return { info: kindNamed(kind), law };
}

function kindNamed(text: string): LawTypeInfo | undefined {
  const key = compact(text).toLowerCase();
  return lawKinds().find(({ name, aliases = [], law_type_code }) =>
    [name, ...aliases, law_type_code].some((one) => one?.toLowerCase() === key),
  );
}

function classify({ lawSource }: Call, name: string): { kind?: string; law?: ClassifiedLaw } {
  const match = lookUpName(name);
  if (match?.kind === 'topic') return {};
  const kind = KINDS_BY_STATUS[match?.entry.status ?? ''];
  if (match && kind) return { kind, law: { law_id: null, title: match.entry.title, law_num: null } };
  const known = knownLaw(lawSource, name);
  if (known?.num) return { kind: kindOf(known.num), law: { law_id: known.id, title: known.title, law_num: known.num } };
  return { kind: kindOf(parseLawNumber(name)?.kind ?? '') };
}

const KINDS_BY_STATUS: Record<string, string> = { circular: '通達', mhlw_notice: '告示', court_rule: '最高裁判所規則' };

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
