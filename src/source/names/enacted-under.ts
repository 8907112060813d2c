import { enablingLaws } from '../../citations/relations/enabling.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import { statuteOf } from '../../law/statute.ts';
import { element } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { cachedListing, listedFrom } from './egov-list.ts';
import type { ListedLaw } from './law-ref.ts';

const ORDER_TYPES = 'CabinetOrder,ImperialOrder,MinisterialOrdinance,Rule';
/** e-Gov's maximum. */
const SENTENCES = 1000;
const STATEMENT_CHARS = 2000;

/** Orders whose enacting statement names the Act, as far as e-Gov's keyword search finds them. */
export async function ordersEnactedUnder(call: Call, act: ListedLaw, at: string | undefined): Promise<ListedLaw[]> {
  const { egov } = call.lawSource;
  const query = {
    keyword: `${act.num} (制定する|次のように定める)`,
    law_type: ORDER_TYPES,
    asof: at,
    limit: SENTENCES,
    sentence_text_size: STATEMENT_CHARS,
  };
  const { laws } = await cachedListing(call, JSON.stringify(query), async () => {
    const { items } = await egov.keyword(query, call);
    return items
      .filter(({ sentences }) => sentences.some(({ text }) => enactsUnder(text.replace(/<[^<>]*>?/g, ''), act)))
      .map((item) => listedFrom(item, call.lawSource.today()));
  });
  return laws;
}

/** A hit's `position` is not reliable, so the sentence itself must read as an enacting statement. */
function enactsUnder(sentence: string, act: ListedLaw): boolean {
  if (!/(?:制定する|次のように(?:定める|制定する))。?$/.test(sentence.trim())) return false;
  const statute = statuteOf(element('Law', element('LawNum'), element('LawBody', element('EnactStatement', sentence))));
  return enablingLaws(statute).some(({ num }) => num === lawNumberKey(act.num));
}
