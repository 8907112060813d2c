import { sharedPath } from '../../../test/shared.ts';
import { ask, readLines, shareFigure, storedSource } from '../asking.ts';
import type { Suite } from '../suite.ts';

interface Clause {
  law_id: string;
  article: string;
}

interface Duty extends Clause {
  paragraph: number | null;
  penalty: Clause;
  corporate: Clause | null;
}

const FOUND = 0.85;

export default {
  title: 'Penalties',
  method:
    'Model-labelled duties, each with the clause that punishes it and its 両罰 clause. Found means on the first page of ' +
    '`get_citing_provisions relation=penalty`, the 両罰 clause as an entry of route `corporate`. No editorial data is involved.',
  async run() {
    const lawSource = await storedSource();
    const [penalties, corporate]: [boolean[], boolean[]] = [[], []];
    for (const duty of readLines<Duty>(sharedPath('eval/penalties.jsonl'))) {
      const { law_id: law_name, article, paragraph } = duty;
      const args = { law_name, article, paragraph: paragraph ?? undefined, relation: 'penalty' } as const;
      const provisions = (await ask(lawSource, 'get_citing_provisions', args))?.provisions ?? [];
      const has = (clause: Clause, isCorporate: boolean): boolean =>
        provisions.some(
          ({ law_id, route, call }) =>
            law_id === clause.law_id &&
            call.example?.article === clause.article &&
            (route === 'corporate') === isCorporate,
        );
      penalties.push(has(duty.penalty, false));
      if (duty.corporate) corporate.push(has(duty.corporate, true));
    }
    return [shareFigure('Penalty found', penalties, FOUND), shareFigure('両罰 found', corporate, FOUND)];
  },
} satisfies Suite;
