// One address gets one verdict, whichever tool is asked. Set SEED for other addresses, and UNITS for more.
import { describe, expect, test } from 'vitest';
import { asCitedIn } from '../../../src/law/address/label.ts';
import { statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { CORPUS_DAY, hasShared } from '../../shared.ts';
import { lawsInZips, loadFixtures } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { seeded } from '../../support/random.ts';
import { drawAddresses, spell } from './addresses.ts';
import { citingLaw, documentVerdicts, readVerdict, referenceVerdict, verifiedVerdict } from './verdicts.ts';

/** What is wrong with the four answers, if anything. `check_document`'s is the one that the others are held to. */
function disagreement(statute, { address, isReal }, { read, verified, document, reference }) {
  const verdict = document?.verdict;
  if (!['exists', 'deleted', 'absent', 'unsure'].includes(verdict)) return 'check_document did not read it';
  // Rows can share a number, and one law can leave two 附則.
  const mayRepeat = address.appendix || address.suppl;
  if (isReal && (verdict === 'absent' || (verdict === 'unsure' && !mayRepeat))) return 'the text has it';

  // get_law prints a 削除, has no code for "cannot tell", and offers the call where a level or 附則 was left out.
  const readings = {
    exists: address.paragraph && address.suppl ? ['exists'] : ['exists', 'unsure'],
    deleted: ['deleted', 'exists', 'unsure'],
    absent: ['absent', 'unsure'],
    unsure: ['unsure', 'absent'],
  };
  if (!readings[verdict].includes(read.verdict)) return 'get_law';
  const isExact = verified?.verdict === verdict && !(verified.unit?.suppl_index && !address.suppl);
  if (verdict === 'exists' && isExact && !read.markdown) return 'get_law refuses it';
  if (verdict === 'deleted' && read.markdown && !read.markdown.includes('削除')) return 'get_law shows no 削除';

  // verify_citations asks for the paragraph that a document may leave out, and offers the 附則 that a document may mean.
  // Only check_document looks into future texts.
  if (document.isFuture)
    return verified?.verdict === 'exists' || reference?.verdict === 'exists' ? 'not in force' : undefined;
  const isAsked = verified?.hasOneParagraph || (verified?.isElsewhere && verdict === 'unsure');
  if (verified && verified.verdict !== verdict && !isAsked) return 'verify_citations';
  if (reference && reference.verdict !== verdict && !isAsked) return 'get_article_references';
  if (verdict !== 'exists' || verified?.verdict !== 'exists') return undefined;

  const unit = verified.unit.label.replace(/^(別表\S*?)[\s（].*/s, '$1');
  const heading = read.markdown?.split('\n')[0] ?? unit;
  const isSameSuppl = !reference || (reference.suppl_index ?? null) === verified.unit.suppl_index;
  const cited = asCitedIn(statute, unit);
  return document.label.startsWith(cited) && heading.includes(unit) && isSameSuppl ? undefined : 'another place';
}

async function compareTools(laws, unitsPerKind) {
  const server = await connect({ clock: CORPUS_DAY });
  for (const law of laws) server.world.standIn.put(law);
  const disagreements = [];
  const counts = { exists: 0, deleted: 0, absent: 0, unsure: 0, rows: 0, suppl: 0 };
  try {
    for (const [serial, { id, revisions }] of laws.entries()) {
      const { meta, notices } = (await server.call('get_toc', { law_name: id, depth: 1 })).body;
      if (!meta || notices?.some(({ kind }) => kind === 'repealed' || kind === 'not_in_force')) continue;
      const statute = statuteOf(parseXml(await revisions.find((one) => one.id === meta.revision_id).xml()));
      const law = { id, statute };
      const drawn = drawAddresses(statute, seeded(id), unitsPerKind);
      const addresses = drawn.map(({ address }) => address);
      if (addresses.length === 0) continue;
      const citing = citingLaw(serial, law, addresses);
      server.world.standIn.put(citing);
      const documents = await documentVerdicts(server, law, addresses);
      for (const [index, address] of addresses.entries()) {
        const answers = {
          read: await readVerdict(server, law, address),
          verified: await verifiedVerdict(server, law, address),
          document: documents[index],
          reference: await referenceVerdict(server, citing, index),
        };
        const fault = disagreement(statute, drawn[index], answers);
        const said = Object.entries(answers).map(([tool, answer]) => `${tool} ${answer?.verdict}`);
        if (fault)
          disagreements.push(
            `${statute.title} ${address.suppl ?? ''} ${spell(address, false)}: ${fault} (${said.join(', ')})`,
          );
        else counts[answers.document.verdict]++;
        if (address.appendix && address.item) counts.rows++;
        if (address.suppl) counts.suppl++;
      }
    }
  } finally {
    await server.close();
  }
  return { disagreements, counts };
}

describe('get_law, verify_citations, check_document and reference targets agree', () => {
  test('on made-up laws', { timeout: 60_000 }, async () => {
    const { disagreements, counts } = await compareTools(await loadFixtures(['reading', 'wording', 'graph']), 3);
    expect(disagreements).toEqual([]);
    expect(Math.min(counts.exists, counts.absent, counts.rows, counts.suppl)).toBeGreaterThan(0);
  });

  test.skipIf(!hasShared)('on the laws of small.zip', { timeout: 600_000 }, async ({ annotate }) => {
    const { disagreements, counts } = await compareTools(
      await lawsInZips([corpusPath('small')]),
      Number(process.env.UNITS ?? 6),
    );
    await annotate(JSON.stringify(counts));
    expect(disagreements).toEqual([]);
    expect(Math.min(counts.exists, counts.absent, counts.rows, counts.suppl)).toBeGreaterThan(50);
  });
});
