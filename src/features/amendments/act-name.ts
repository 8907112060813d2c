// Which amending Act a name stands for.
import { errors, messages } from '../../../generated/specs/get_amendment.ts';
import { promulgationOf } from '../../citations/commencement/commencement.ts';
import { isArticle, unitsByProvision } from '../../law/contents.ts';
import { compact, nameKey } from '../../law/fold.ts';
import { lawNumberKey, parseLawNumber } from '../../law/identifiers.ts';
import { NUMERAL, parseAnyNumeral } from '../../law/numerals.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import { type AmendingAct, actBehind } from '../../source/amending-acts.ts';
import type { History } from '../../source/revisions.ts';
import { actTest } from '../audit/amending-acts.ts';

const MAX_CANDIDATES = 20;
const MAX_NAME = 100;
const SHORT_FORM = /^(?:平成?|令和?|昭和?|[HRS])?(?:\d{1,4}|元)(?:年度?)?[^のに]{0,12}改正[^のに]{0,8}$/;

export interface ActName {
  argument: 'name' | 'amendment';
  /** As it is echoed. */
  typed: string;
  num: string | undefined;
  /** A title, a short form or an id. Empty where only a number was given. */
  words: string;
}

/** Reads a number, a title, or a title followed by the number in brackets. */
export function readActName(argument: ActName['argument'], given: string): ActName {
  const name = compact(given).replace(/^[「『]|[」』]$|附則$/g, '');
  const [, title = '', bracketed = ''] = /^(.*)[（(]([^（(]+)[）)]$/.exec(name) ?? [];
  const [words, number] = parseLawNumber(bracketed) ? [title, bracketed] : parseLawNumber(name) ? ['', name] : [name];
  return { argument, typed: shorten(given.trim(), MAX_NAME), num: number && lawNumberKey(number), words };
}

/** 二十八年改正法 as 28年改正法, if the words are such a form. */
export function shortFormOf({ words }: ActName): string | undefined {
  const form = words
    .toUpperCase()
    .replace(new RegExp(`${NUMERAL}(?=年)`), (year) => String(parseAnyNumeral(year) ?? year));
  return SHORT_FORM.test(form) ? form : undefined;
}

/** The Acts behind a law's revisions, and those of which it only prints the 附則. */
export function actsOfLaw({ revisions }: History, text: Statute | undefined): AmendingAct[] {
  const acts = new Map<string, AmendingAct>();
  const units = text ? unitsByProvision(text) : [];
  for (const { index, amendLawNum } of text?.provisions ?? []) {
    if (!amendLawNum) continue;
    const num = lawNumberKey(amendLawNum);
    acts.set(num, { num, promulgated: promulgationOf(amendLawNum), articles: units[index]?.filter(isArticle).length });
  }
  for (const act of revisions.flatMap((revision) => actBehind(revision) ?? []))
    acts.set(act.num, { ...acts.get(act.num), ...act });
  return [...acts.values()];
}

/** The one Act that fits. `where` names what was searched. Throws with the candidates otherwise. */
export function chooseAct(call: Call, name: ActName, acts: readonly AmendingAct[], where: string): AmendingAct {
  const { argument, typed, num, words } = name;
  const form = shortFormOf(name);
  const isOfYear = form ? actTest({ name: form, num: undefined }) : undefined;
  const key = nameKey(words);
  const isNamed = (act: AmendingAct): boolean =>
    act.id === words.toUpperCase() || (!!act.title && nameKey(act.title) === key) || !!isOfYear?.(act.num);
  const fitting = acts.filter((act) => (num ? act.num === num : isNamed(act)));
  const [only] = fitting;
  const isContradicted = num && words && only?.title && !isNamed(only);
  if (only && fitting.length === 1 && !isContradicted) return only;

  const offer = (some: readonly AmendingAct[]) =>
    some
      .toSorted(
        (a, b) => (b.articles ?? 0) - (a.articles ?? 0) || (b.promulgated ?? '').localeCompare(a.promulgated ?? ''),
      )
      .slice(0, MAX_CANDIDATES)
      .map((act) => sameCall(call, candidateLabel(act), { [argument]: act.num }));
  if (isContradicted) {
    const both = [only, ...acts.filter(isNamed)];
    throw argumentError(argument, errors.contradicted({ name: typed }), offer(both));
  }
  if (only) throw argumentError(argument, errors.severalActs({ name: typed, count: fitting.length }), offer(fitting));
  const similar = acts.filter(({ title }) => key && title && nameKey(title).includes(key));
  throw new ToolError(errors.noSuchAct({ name: typed, where }), { next_actions: offer(similar) });
}

/** 令和四年法律第六十七号（刑法等の一部を改正する法律） */
export const actLabel = ({ num, title }: Pick<AmendingAct, 'num' | 'title'>): string =>
  title ? messages.actLabel({ num, title: shorten(title, MAX_NAME) }) : num;

const candidateLabel = (act: AmendingAct): string =>
  actLabel(act) +
  (act.promulgated ? messages.promulgatedOn({ date: act.promulgated }) : '') +
  (act.articles ? messages.supplSize({ count: act.articles }) : '');
