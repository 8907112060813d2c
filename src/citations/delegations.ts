import type { Delegation } from './types.ts';

export type DelegationWords = Pick<Delegation, 'start' | 'end' | 'instrument' | 'issuers'>;

const VERB =
  /[令則例](?:で、?(?:これを|別に|特に)?(?:定め[るた]?|指定する|規定する|(?:特別|別段|必要な|特例)[のを]?(?:定め?|規定))|[のに]定める|をもつて(?:これを)?定める|ヲ以テ(?:之ヲ)?定ムル?|ノ定ムル)/g;
const ISSUER = '(?:主務省|内閣府|総理府|内閣官房|デジタル庁|復興庁|[一-鿿]{0,6}省)令';
const INSTRUMENT = new RegExp(
  `(?:政令|勅令|命令|条例|${ISSUER}(?:[・、]${ISSUER}){0,11}|(?:[一-鿿]{0,12}|カジノ管理)(?:委員会|裁判所|院)規則)$`,
);
const LEAD_IN =
  /^(?:.*当該|[^・、]+?(?=(?:厚生労働|国土交通|経済産業|農林水産|文部科学|財務|総務|法務|環境|主務)省令)|他|等|中|際|間|上|後|者|旨|各)/;
const MAX_WORDS = 100;

/** The places where a text leaves a matter to an order, an ordinance, a commission's rules or a 条例. */
export function scanDelegations(text: string): DelegationWords[] {
  const found: DelegationWords[] = [];
  for (const verb of text.matchAll(VERB)) {
    const nameEnd = verb.index + 1;
    const name = text.startsWith('政令', nameEnd - 2) ? '政令' : nameBefore(text, nameEnd);
    const start = nameEnd - name.length;
    // この政令で定める and …に関する省令で定める point at a text that exists.
    if (!name || /(?:この|関する|の?同)$/.test(text.slice(Math.max(0, start - 3), start))) continue;
    found.push({
      start,
      end: verb.index + verb[0].length,
      instrument: instrumentOf(name),
      issuers: name.split(/[・、]/),
    });
  }
  return found;
}

function nameBefore(text: string, end: number): string {
  let start = end;
  while (start > 0 && end - start < MAX_WORDS && (text.charCodeAt(start - 1) > 0x30a0 || isJoint(text, start - 1)))
    start--;
  const name = INSTRUMENT.exec(text.slice(start, end))?.[0] ?? '';
  return name.startsWith('中央') ? name : name.replace(LEAD_IN, '');
}

const isJoint = (text: string, at: number): boolean => text[at] === '、' && text[at - 1] === '令';

function instrumentOf(name: string): Delegation['instrument'] {
  if (name === '政令' || name === '勅令') return 'cabinet_order';
  return name === '条例' ? 'bylaw' : name.endsWith('規則') ? 'rule' : 'ordinance';
}

const AUTHORITY = '(?:[一-鿿]{0,6}(?:大臣|長官|委員会|知事|局長))';
const NOUN = '(?:(?!又は|及び|並びに|若しく)[一-鿿]){0,8}';
const OUTSIDE = new RegExp(
  `${AUTHORITY}(?:が|の)(?:[^、。（）]{0,20}協議して)?(?:別に|告示で)?(?:定める|指定する|告示する)${NOUN}|` +
    `告示で(?:定める|指定する)${NOUN}|条例で(?:定める|[^、。]{0,12}定める)${NOUN}|[一-鿿]{0,8}(?:指針|基準)(?:（[^（）]*）)?を(?:定め|公表)(?:るものとする|る|する)?`,
  'g',
);

/** The words by which a text leaves a matter to something outside the statute book: a 告示, 指針, 基準 or 条例. */
export const scanOutsideDelegations = (text: string): string[] => text.match(OUTSIDE) ?? [];
