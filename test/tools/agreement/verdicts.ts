// What each of four tools says of one address, in one vocabulary.
import { ORIGINAL } from '../../../src/law/address/address.ts';
import { lawNumberKey } from '../../../src/law/identifiers.ts';
import { citedTitle } from '../../../src/law/titles.ts';
import { article, law } from '../../fixtures/builder.ts';
import { spell } from './addresses.ts';

/** `unsure`: several places fit, or the text cannot show that none does. */
type Verdict = 'exists' | 'deleted' | 'absent' | 'unsure';

/** With its number, since two laws may bear one title. */
const nameOf = ({ title, lawNum }) => `${citedTitle(title)}（${lawNum}）`;
const isAmending = ({ suppl }) => suppl !== undefined && suppl !== ORIGINAL;
const written = (address, inKanji) => `${address.suppl ? '附則' : ''}${spell(address, inKanji)}`;

/** The contract has `get_law` refuse an item without its paragraph, or a 附則's article without 附則, and offer the call. */
export async function readVerdict(server, { id }, address): Promise<{ verdict: Verdict; markdown?: string }> {
  const place = isAmending(address)
    ? { suppl: address.suppl, article: spell(address, false) }
    : { article: written(address, false) };
  const { isError, body } = await server.call('get_law', { law_name: id, ...place });
  if (!isError) return { verdict: 'exists', markdown: body.markdown };
  if (body.detail?.deleted_range || /削除/.test(body.error)) return { verdict: 'deleted' };
  const offers = (body.next_actions ?? []).filter(({ action }) => action === 'get_law');
  if (body.code === 'INVALID_ARGUMENT') return { verdict: offers.length > 0 || address.appendix ? 'unsure' : 'absent' };
  if (!/^(?!LAW).*_NOT_FOUND$/.test(body.code)) throw new Error(`${written(address, false)}: ${body.error}`);
  return { verdict: offers.length > 0 ? 'unsure' : 'absent' };
}

/** Undefined where the 附則 has no one `suppl_index`. */
export async function verifiedVerdict(server, { id, statute }, address) {
  const [suppl, twin] = statute.provisions.filter(
    ({ amendLawNum }) => isAmending(address) && amendLawNum === address.suppl,
  );
  if (twin) return undefined;
  const citation = { law_id: id, article: written(address, false), suppl_index: suppl?.index };
  const [result] = (await server.call('verify_citations', { citations: [citation] })).body.results;
  if (result.code === 'INVALID_ARTICLE_NUM') throw new Error(result.reason);
  const offers = (result.next_actions ?? []).filter(({ action }) => action === 'add_paragraph').length;
  const verdict =
    { found: 'exists', ambiguous: 'unsure' }[result.status] ??
    { deleted: 'deleted', not_checked: 'unsure' }[result.problem] ??
    'absent';
  return {
    verdict,
    unit: result.article,
    hasOneParagraph: offers === 1,
    isElsewhere: /附則にあります: /.test(result.reason),
  };
}

export async function documentVerdicts(server, { statute }, addresses) {
  const lines = addresses.map((address) =>
    isAmending(address)
      ? `${nameOf(statute)}附則（${lawNumberKey(address.suppl)}）${spell(address, false)}による。`
      : `${nameOf(statute)}${written(address, false)}による。`,
  );
  const verdicts = new Array(lines.length);
  for (let offset = 0; offset !== undefined; ) {
    const { body } = await server.call('check_document', { text: lines.join('\n'), offset });
    for (const { line, status, cause, target } of body.citations) {
      const verdict = { ok: 'exists', deleted: 'deleted', not_found: 'absent' }[status] ?? 'unsure';
      verdicts[line - 1] = {
        verdict: target ? verdict : `unread (${cause})`,
        label: target?.label,
        isFuture: cause === 'not_in_force',
      };
    }
    offset = body.next_offset;
  }
  return verdicts;
}

/** A made-up Act with one article for each address. No statute can name a later 附則 of another. */
export const citingLaw = (serial, { statute }, addresses) =>
  law({
    id: `430AC0000000${700 + serial}`,
    title: `引用試験第${serial}法`,
    body: addresses.map((address, index) =>
      article(
        index + 1,
        '',
        isAmending(address) ? '欠番とする。' : `${nameOf(statute)}${written(address, true)}の規定による。`,
      ),
    ),
  });

export async function referenceVerdict(server, citing, index) {
  const { body } = await server.call('get_article_references', { law_name: citing.id, article: index + 1 });
  const reference = body.references.at(-1);
  if (!reference) return undefined;
  const { status, reason, target } = reference;
  const verdict =
    { found: 'exists', deleted: 'deleted' }[status] ??
    { no_such_provision: 'absent', not_printed: 'unsure', ambiguous_place: 'unsure' }[reason];
  return { verdict: verdict ?? `unread (${reason})`, suppl_index: target?.suppl_index };
}
