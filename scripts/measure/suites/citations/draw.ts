// Draws new samples for labels.jsonl: `SEED=2 npx tsx scripts/measure/suites/citations/draw.ts`.
// Prints each label, with its verdict null, and under it the citation in context.
import { createHash } from 'node:crypto';
import { readerOf } from '../../../../src/citations/reader.ts';
import { placeLabel } from '../../../../src/law/address/label.ts';
import { passagesOf } from '../../../../src/law/passages.ts';
import { describeTarget } from '../../../../test/support/describe-target.ts';
import { isTaxLaw, openBook } from './book.ts';
import { namesProvision } from './resolution.ts';
import type { Pool } from './samples.ts';

const SIZES: Record<Pool, number> = { main: 200, amending: 50 };
const CONTEXT = 600;

const book = await openBook();
// Keeping the lowest hashes draws uniformly over all citations in one pass.
const drawn: Record<Pool, { order: string; lines: string }[]> = { main: [], amending: [] };
for await (const { law, statute } of book.statutes(() => true)) {
  const reader = readerOf(statute, book.known);
  for (const unit of statute.units) {
    const isMain = !unit.provision && unit.kind !== 'appendix' && !isTaxLaw(law);
    const pool = statute.provisions[unit.provision]?.amendLawNum ? 'amending' : isMain ? 'main' : undefined;
    if (!pool) continue;
    const passages = passagesOf(statute.node(unit));
    for (const citation of reader.read(unit, passages).citations) {
      const { target, passage, start, end, raw } = citation;
      const isUnknownTitle = target?.law.kind === 'other' && !target.law.num && book.find(target.law).length === 0;
      if (!target || isUnknownTitle || !namesProvision(citation)) continue;
      const position = [pool, law.revisionId, unit.index, passage, start];
      const order = createHash('md5')
        .update(`${process.env.SEED ?? 1}/${position}`)
        .digest('hex');
      if (order > (drawn[pool][SIZES[pool] - 1]?.order ?? 'g')) continue;
      const text = passages[passage]?.text ?? '';
      const before = [...passages.slice(0, passage).map((one) => one.text), text.slice(0, start)].join('¶');
      const name = target.law.kind === 'other' ? target.law.title : '';
      const context = `${before.slice(-CONTEXT)}【${raw}】${text.slice(end, end + 40)}`.replaceAll('\n', ' ');
      const label = JSON.stringify([...position, describeTarget(target), null]);
      drawn[pool].push(
        structuredClone({
          order,
          lines: `${label}\n${[law.title, placeLabel(unit, citation), name, context].join('\t')}`,
        }),
      );
      drawn[pool] = drawn[pool].sort((a, b) => (a.order < b.order ? -1 : 1)).slice(0, SIZES[pool]);
    }
  }
}
for (const { lines } of [...drawn.main, ...drawn.amending]) console.log(lines);
