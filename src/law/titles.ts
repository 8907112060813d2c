import { ERA_NAME } from './dates.ts';
import { nameKey } from './fold.ts';

/**
 * The names by which a title is cited, the title first: without its 抄, and each half of
 * 昭和…法律第…号（name） or 人事院規則九―八（name） that names the law.
 */
export function titleNames(title: string): string[] {
  const whole = title.endsWith('抄') || title.endsWith('（抄）') ? title.replace(/\s?抄$|（抄）$/, '') : title;
  const [, personnelRule, inner] = WRAPPED.exec(whole) ?? [];
  return [...new Set([title, whole, personnelRule ?? title, inner ?? title])];
}

/** The keys under which a law of this title is found. */
export const titleKeys = (title: string): string[] => titleNames(title).map(nameKey);

/** The name that the law's orders put before 施行令. */
export const citedTitle = (title: string): string => titleNames(title).at(-1) ?? title;

const WRAPPED = new RegExp(`^(?:(人事院規則[^（]+)|${ERA_NAME}[^（]+号)（(.+)）$`);
