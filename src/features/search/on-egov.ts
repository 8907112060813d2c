// e-Gov's own search of the text, for a server without a store.
import type { BodyMatch, BodySearch } from '../../../generated/specs/search_fulltext.ts';
import type { Call } from '../../runtime/call.ts';
import type { Plan } from './plan.ts';
import { finderOf, SNIPPET_CHARS, snippetOf } from './snippet.ts';

interface Wanted {
  lawType: string | undefined;
  at: string | undefined;
  limit: number;
  offset: number;
}

/** Undefined when the plan cannot be put to e-Gov, which takes one law at most and has no phrases. */
export async function searchOnEgov(
  call: Call,
  { condition, scope }: Plan,
  { lawType, at, limit, offset }: Wanted,
): Promise<BodySearch | undefined> {
  const [within, another] = scope;
  if (condition.all.length === 0 || another || within?.law.num === '') return undefined;
  const required = condition.all.map((terms) =>
    terms.length > 1 ? `(${terms.map(asEgovWord).join('|')})` : terms.map(asEgovWord),
  );
  const keyword = [...required, ...condition.none.map((term) => `!${asEgovWord(term)}`)].join(' ');
  const { total_count, next_offset, items } = await call.lawSource.egov.keyword(
    {
      keyword,
      law_num: within?.law.num,
      law_type: lawType,
      asof: at,
      limit,
      offset,
      sentence_text_size: SNIPPET_CHARS,
    },
    call.signal,
  );
  const find = finderOf(condition.all.flat());
  const laws = items.map(
    ({ law_info, revision_info, sentences }): BodyMatch => ({
      law_id: law_info.law_id,
      law_title: revision_info.law_title,
      law_num: law_info.law_num,
      ...(revision_info.repeal_status && revision_info.repeal_status !== 'None' && { repealed: true }),
      sentences: sentences.map(({ position, text }) => {
        // e-Gov cuts its window anywhere, even inside a tag.
        const plain = text.replace(/<\/?span>|<[/span]*$|^[/span]*>/g, '');
        return { position, snippet: snippetOf(plain, find(plain)) };
      }),
    }),
  );
  return { total: total_count, next_offset: next_offset ?? null, laws };
}

/** Statutes print ASCII at full width and Latin letters mostly as capitals. At full width, nothing is an operator. */
const asEgovWord = (term: string): string =>
  term.replace(/[!-~]/g, (char) => String.fromCharCode(char.toUpperCase().charCodeAt(0) + 0xfee0));
