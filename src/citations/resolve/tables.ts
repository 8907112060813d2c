// Tables whose cells are not in the citing law's own voice.
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { Antecedents } from './antecedents.ts';
import { borrowedFrame, type Frame, isSameLaw, ownFrame } from './frame.ts';
import { failed, type Reading, wholeOf } from './reading.ts';
import type { UnitReader } from './unit-reader.ts';

const SUBSTITUTES = /欄に掲げる(?:字句|もの)は|欄の字句|技術的読替え|読み替えるものとする。$/;
const HEADER = /^読み?替え(?:る|られる|に係る|を行う|前|後)/;
const LAW_IN_LEAD_IN = /[上左一]欄に掲げる([^、。]{1,80}?)の規定/;
const LAW_IN_HEADER = /^(?:読み替える|読替えに係る|読み替えられる)?(.+?)の?(?:規定|条項)$/;

/** The law that some words name, if they do. */
type LawFinder = (words: string) => Reading | undefined;

/**
 * A 読み替え table has the provision being read, the words replaced and their replacement. Other tables may name a law
 * in one cell and list its articles in the next. An empty cell repeats the one above.
 */
export class TableReader {
  private readonly statute: Statute;
  private readonly unit: Unit;
  private readonly reader: UnitReader;
  private readonly findLaw: LawFinder;
  private substitutes: boolean;
  private law: Reading | undefined;
  private read: Reading[];

  constructor(statute: Statute, unit: Unit, reader: UnitReader, findLaw: LawFinder, leadIn: string) {
    this.statute = statute;
    this.unit = unit;
    this.reader = reader;
    this.findLaw = findLaw;
    this.substitutes = SUBSTITUTES.test(leadIn) && /表/.test(leadIn);
    const named = LAW_IN_LEAD_IN.exec(leadIn)?.[1];
    this.law = named ? findLaw(named) : undefined;
    this.read = reader.applied;
    const [applied] = reader.applied;
    const appliesOneLaw = applied && reader.applied.every(({ target }) => isSameLaw(target, applied.target));
    if (!named && this.substitutes && appliesOneLaw && applied.target.law.kind === 'other') this.law = applied;
  }

  readRow(passage: Passage, index: number, cells: readonly string[]): void {
    if (cells.some((cell) => HEADER.test(cell))) {
      this.substitutes = true;
      const named = LAW_IN_HEADER.exec(cells[0] ?? '')?.[1];
      this.law = (named ? this.findLaw(named) : undefined) ?? this.law;
      return;
    }
    let offset = 0;
    cells.forEach((cell, column) => {
      const fromEnd = cells.length - column;
      if (cell && this.substitutes && fromEnd <= 2 && cells.length > 1)
        this.readQuoted(passage, index, cell, offset, fromEnd === 2 ? 'replaced' : 'replacement');
      else if (cell) this.readPlain(passage, index, cell, offset);
      offset += cell.length + 1;
    });
  }

  private readPlain(passage: Passage, index: number, cell: string, offset: number): void {
    const named = /[法律令則）]$/.test(cell) && !/^第|^[前次同]/.test(cell) ? this.findLaw(cell) : undefined;
    const opensWithNumber = /^(?:附則|別表|第)/.test(cell);
    const frame = this.law && opensWithNumber ? this.frameIn(this.law, passage) : undefined;
    const cited = this.reader.read(passage, index, cell, offset, frame);
    if (named) this.law = named;
    if (cited.length || named) this.read = named ? [named] : cited;
  }

  private readQuoted(passage: Passage, index: number, cell: string, offset: number, quoted: Frame['quoted']): void {
    const { resolver } = this.reader;
    const outside = resolver.antecedents;
    resolver.antecedents = new Antecedents();
    this.reader.read(passage, index, cell, offset, borrowedFrame(this.statute, this.read, quoted));
    resolver.antecedents = outside;
  }

  private frameIn({ target: { law, version }, reason }: Reading, passage: Passage): Frame {
    const own = ownFrame(this.statute, this.unit, passage);
    if (law.kind === 'self' && !version && !this.unit.provision) return own;
    const [main, suppl] = [wholeOf(law, version), wholeOf(law, version, true)];
    return {
      here: failed('no_antecedent'),
      main: { target: main, reason },
      suppl: { target: suppl, reason },
      quoted: undefined,
    };
  }
}
