// Whether an order is of the kind that a delegation calls for.
import { parseLawNumber, yearOfLawNum } from '../law/identifiers.ts';
import type { Delegation } from './types.ts';

/** Ordinances keep the number of the ministry that first issued them. */
const SUCCESSORS: Record<string, string> = {
  大蔵省: '財務省',
  厚生省: '厚生労働省',
  労働省: '厚生労働省',
  商工省: '経済産業省',
  通商産業省: '経済産業省',
  運輸省: '国土交通省',
  建設省: '国土交通省',
  郵政省: '総務省',
  自治省: '総務省',
  文部省: '文部科学省',
  農林省: '農林水産省',
  総理府: '内閣府',
  総理庁: '内閣府',
  司法省: '法務省',
  法務府: '法務省',
};

/** From this year the 環境庁 made its ordinances as 総理府令. */
const ENVIRONMENT_AGENCY = 1971;

/** `possibly`: the order is an ordinance, and the delegation names no issuer (主務省令, 命令) or one that may have taken it over. */
export function issuerFits(
  { instrument, issuers }: Pick<Delegation, 'instrument' | 'issuers'>,
  lawNum: string,
): 'yes' | 'possibly' | 'no' {
  const kind = parseLawNumber(lawNum)?.kind ?? '';
  const isCabinetOrder = kind === '政令' || kind === '勅令';
  if (instrument === 'cabinet_order') return isCabinetOrder ? 'yes' : 'no';
  if (instrument === 'bylaw' || kind === '法律') return 'no';
  if (instrument === 'rule') return issuers.some((issuer) => lawNum.includes(issuer)) ? 'yes' : 'no';
  if (issuers.some((issuer) => /^(?:主務省|省|命)令$/.test(issuer)))
    return isCabinetOrder && issuers[0] !== '命令' ? 'no' : 'possibly';
  // The 金融庁, whose ordinances are 内閣府令, took over part of the 大蔵省's.
  if (kind === '大蔵省令' && issuers.join() === '内閣府令') return 'possibly';
  if (kind === '総理府令' && issuers.join() === '環境省令' && yearOfLawNum(lawNum) >= ENVIRONMENT_AGENCY)
    return 'possibly';
  return todays(issuers) === todays(kind.split(/[・、]/)) ? 'yes' : 'no';
}

function todays(issuers: readonly string[]): string {
  const names = issuers.map((issuer) => issuer.replace(/令$/, '')).map((name) => SUCCESSORS[name] ?? name);
  return [...new Set(names)].sort().join();
}
