// When a citing rule holds.
import { type RuleTerm, ruleTerm } from '../../citations/commencement/term.ts';
import type { Call } from '../../runtime/call.ts';
import { knownDays } from '../../source/known-days.ts';
import type { Citing } from '../../source/links.ts';

/** Makes no request. */
export function termOf({ lawSource }: Call, { law, link, open }: Citing, day: string): RuleTerm {
  const { statute, unit } = open();
  const { paragraph, passage, start } = link;
  return ruleTerm({ statute, unit, paragraph, passage, start }, day, knownDays(lawSource, law.id));
}
