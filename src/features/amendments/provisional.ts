// e-Gov writes a day that nothing bounds as one about a century away.
const PLACEHOLDER = '2100';

/** `rule` is e-Gov's comment on how the day will be fixed. */
export const isProvisionalDay = (day: string, rule: string | null | undefined): boolean =>
  Boolean(rule) || day > PLACEHOLDER;
