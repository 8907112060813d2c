import { type ChangeType, compareStatutes, isChanged } from '../../../src/law/diff/compare.ts';
import { type Statute, statuteOf } from '../../../src/law/statute.ts';
import { complete } from '../../../src/law/steps.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { losesNothing, rebuilds } from '../../../test/law/diff/round-trip.ts';
import { corpusRevisions } from '../../../test/support/corpus.ts';
import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const ZIPS = ['history', 'small', 'all_xml'] as const;

const read = (xml: string): Statute => statuteOf(parseXml(xml));
const lawOf = (revisionId: string): string => revisionId.slice(0, 15);

export default {
  title: 'Comparisons leave nothing out',
  method: [
    'The revisions of the three corpus zips are put in order for each law. Each is compared with the next, and the',
    'reported changes are applied to the old text, reading of the new one only numbers and changed words. Every revision',
    'is also compared with a second parse of itself, and the text that is compared is checked against its XML.',
  ].join(' '),

  async run() {
    const histories = await listHistories();
    const kept = new Map<string, Buffer>();
    const seen = new Set<string>();
    const quiet = new Tally('Revisions with no change from themselves');
    const whole = new Tally('Revisions whose every character is compared');
    for (const zip of ZIPS) {
      for await (const { revisionId, xml } of corpusRevisions(zip, (id) => !seen.has(id))) {
        seen.add(revisionId);
        const statute = read(xml);
        quiet.add(revisionId, !isChanged(complete(compareStatutes(statute, read(xml)))));
        whole.add(revisionId, losesNothing(statute));
        if (histories.get(lawOf(revisionId))?.size !== 1) kept.set(revisionId, Buffer.from(xml));
      }
    }

    const rebuilt = new Tally('Consecutive revisions rebuilt from the old text and the changes');
    const units = new Map<ChangeType, number>();
    for (const ids of histories.values()) {
      let before: Statute | undefined;
      for (const id of ids.size > 1 ? [...ids].sort() : []) {
        const after = read(String(kept.get(id)));
        if (before) {
          const comparison = complete(compareStatutes(before, after));
          rebuilt.add(id, rebuilds(before, comparison, after));
          for (const { type } of comparison.children.flatMap(({ children }) => children).filter(isChanged)) {
            units.set(type, (units.get(type) ?? 0) + 1);
          }
        }
        before = after;
      }
    }
    const counts = [...units].map(([type, count]) => `${count.toLocaleString('en')} ${type}`).join(', ');
    return [rebuilt.figure(), { name: 'Units changed in those', measured: counts }, quiet.figure(), whole.figure()];
  },
} satisfies Suite;

async function listHistories(): Promise<Map<string, Set<string>>> {
  const histories = new Map<string, Set<string>>();
  const note = (id: string): false => {
    histories.set(lawOf(id), (histories.get(lawOf(id)) ?? new Set<string>()).add(id));
    return false;
  };
  for (const zip of ZIPS) await corpusRevisions(zip, note).next();
  return histories;
}

class Tally {
  readonly #name: string;
  readonly #failed: string[] = [];
  #total = 0;

  constructor(name: string) {
    this.#name = name;
  }

  add(revisionId: string, passed: boolean): void {
    this.#total++;
    if (!passed) this.#failed.push(revisionId);
  }

  figure(): Figure {
    const measured = [share(this.#total - this.#failed.length, this.#total), ...this.#failed.slice(0, 5)].join(
      '; not ',
    );
    return { name: this.#name, measured, target: { text: 'all', met: this.#total > 0 && this.#failed.length === 0 } };
  }
}
