// Tables whose cells are not in the citing law's own voice.
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { Antecedents } from './antecedents.ts';
import { afterReplaced, borrowedFrame, type Frame, lostFrame, ownFrame } from './frame.ts';
import { type Resolution, wholeOf } from './resolution.ts';
import type { UnitReader } from './unit-reader.ts';

const SUBSTITUTES = /欄に掲げる(?:字句|もの)は|欄の字句|技術的読替え|表.*読み替えるものとする。$/;
const HEADER = /^(?:読み?替え(?:る|られる|に係る|を行う|前|後)|.{1,60}の規定中読み替える)/;
const LAW_LISTED = /欄に掲げる([^。]{1,120}?)の規定/;
const LAW_APPLIED = /([^。、]{1,120})(?:の規定の(?:適用|準用)についての技術的読替え|の次の表の)/;
const LAW_IN_HEADER = /^(?:読み替える|読替えに係る|読み替えられる)?(.+?)の?(?:規定|条項)/;
const MAX_LEAD_IN = 2000;

/** The law whose name some words end in, if they do. */
type LawFinder = (words: string) => Resolution | undefined;

/**
 * A 読み替え table has the provision being read, the words replaced and their replacement. Other tables may name a law
 * in one cell and list its articles in the next. An empty cell repeats the one above.
 */
export class TableReader {
  private readonly statute: Statute;
  private readonly unit: Unit;
  private readonly reader: UnitReader;
  private readonly findLaw: LawFinder;
  /** How many columns, counted from the right, hold quoted words. */
  private quotedColumns: number;
  /** Whose numbers a cell that opens with one holds, if not the citing law's. */
  private frame: Frame | undefined;
  private lawColumn: number | undefined;
  private read: Resolution[];

  constructor(statute: Statute, unit: Unit, reader: UnitReader, findLaw: LawFinder, wholeLeadIn: string) {
    this.statute = statute;
    this.unit = unit;
    this.reader = reader;
    this.findLaw = findLaw;
    const leadIn = wholeLeadIn.slice(-MAX_LEAD_IN);
    this.quotedColumns = SUBSTITUTES.test(leadIn) ? 2 : 0;
    this.read = reader.resolver.applied;
    const law = findLaw(LAW_LISTED.exec(leadIn)?.[1] ?? '') ?? findLaw(LAW_APPLIED.exec(leadIn)?.[1] ?? '');
    if (law) this.frame = this.frameIn(law);
    else if (this.quotedColumns && this.read.length) this.frame = borrowedFrame(statute, this.read, undefined);
    else if (leadIn.includes('技術的読替えは、次の')) this.frame = lostFrame('ambiguous_law', undefined);
  }

  readRow(passage: Passage, index: number, cells: readonly string[]): void {
    if (cells.some((cell) => HEADER.test(cell))) {
      const replaced = cells.findIndex((cell) => /られる(?:字句|語句)|前の字句/.test(cell));
      this.quotedColumns = replaced < 0 ? this.quotedColumns || 2 : cells.length - replaced;
      const law = this.findLaw(
        LAW_IN_HEADER.exec(cells[Math.max(0, replaced - 1)]?.slice(0, MAX_LEAD_IN) ?? '')?.[1] ?? '',
      );
      if (law) this.frame = this.frameIn(law);
      return;
    }
    let offset = 0;
    cells.forEach((cell, column) => {
      const fromRight = cells.length - column;
      if (cell && fromRight <= this.quotedColumns && cells.length > 1) {
        const quoted = fromRight === this.quotedColumns ? 'replaced' : 'replacement';
        const frame = borrowedFrame(this.statute, this.read, quoted);
        this.readQuoted(
          passage,
          index,
          cell,
          offset,
          afterReplaced(this.statute, frame, cells.at(-this.quotedColumns) ?? ''),
        );
      } else if (cell) this.readPlain(passage, index, cell, offset, fromRight);
      offset += cell.length + 1;
    });
  }

  private readPlain(passage: Passage, index: number, cell: string, offset: number, fromRight: number): void {
    const mayBeLaw = fromRight > 1 && /[法律令則）]$/.test(cell) && !/第[^（）]{1,9}[条項]|。(?!以下|）)/.test(cell);
    const law = mayBeLaw ? this.findLaw(cell) : undefined;
    if (fromRight === this.lawColumn) this.frame = undefined;
    const opensWithNumber = /^(?:附則|別表|第)/.test(cell);
    const frame =
      this.frame?.main.target.law.kind === 'self' && !this.unit.provision ? this.ownTable(passage) : this.frame;
    const cited = this.reader.read(passage, index, cell, offset, opensWithNumber ? frame : undefined);
    if (law && !law.reason) {
      this.frame = this.frameIn(law);
      this.lawColumn = fromRight;
      this.read = [law];
    } else if (cited.length) this.read = cited;
  }

  /** A bare 第二項 is of the article being applied, if there is just one, and otherwise of the citing article. */
  private ownTable(passage: Passage): Frame | undefined {
    return this.frame?.here.reason ? ownFrame(this.statute, this.unit, passage) : this.frame;
  }

  private readQuoted(passage: Passage, index: number, cell: string, offset: number, frame: Frame): void {
    const { resolver } = this.reader;
    const outside = resolver.antecedents;
    resolver.antecedents = new Antecedents();
    this.reader.read(passage, index, cell, offset, frame);
    resolver.antecedents = outside;
  }

  private frameIn({ target, reason }: Resolution): Frame {
    return borrowedFrame(this.statute, [{ target: wholeOf(target.law, target.version), reason }], undefined);
  }
}
