// e-Gov writes a day that nothing bounds as one about a century away.
const PLACEHOLDER = '2100';

/** Whether the day of a revision that is not yet in force may still move. `rule` is e-Gov's comment on how it will be fixed. */
export const isProvisionalDay = (day: string, rule: string | null | undefined): boolean =>
  Boolean(rule) || day > PLACEHOLDER;
