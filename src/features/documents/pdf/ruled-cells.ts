// The cells of a page's tables, by the lines that are drawn around them.
import type { OPS, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { baselineOf, type Cells, leftOf } from './tables.ts';

type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];

/** An upright rule stands at an x and runs between two y; a level one the other way round. */
interface Rule {
  at: number;
  from: number;
  to: number;
}

/** In points: lines that are closer are one, and a filled shape that is thinner is a line. */
const NEAR = 3;
/** A page with more is a drawing. */
const MAX_RULES = 5000;
/** The operands of pdf.js's path commands: move, line, two curves, close. */
const OPERANDS = [2, 2, 6, 4, 0];

export async function ruledCells(page: PDFPageProxy, ops: typeof OPS, words: readonly TextItem[]): Promise<Cells> {
  const { upright, level } = await rulesOn(page, ops);
  const cells: Cells = new Map();
  if (upright.length + level.length > MAX_RULES) return cells;
  const tops: number[] = [];
  for (const word of words) {
    const [x, y] = [leftOf(word) + Math.min(word.width, word.height) / 2, baselineOf(word) + word.height / 3];
    const walls = upright
      .filter(({ from, to }) => from <= y && y <= to)
      .map(({ at }) => at)
      .filter((at, index, all) => at - (all[index - 1] ?? -Infinity) > 2 * NEAR);
    const column = walls.findLastIndex((at) => at < x);
    const [left, right] = [walls[column], walls[column + 1]];
    // Two walls are a frame around prose.
    if (walls.length < 3 || left === undefined || right === undefined) continue;
    // An underline does not reach them.
    const top = level.find(({ at, from, to }) => at > y && from < left + NEAR && to > right - NEAR)?.at ?? 1e6;
    const row = tops.findIndex((known) => Math.abs(known - top) < NEAR);
    cells.set(word, { row: row < 0 ? tops.push(top) - 1 : row, column });
  }
  return cells;
}

/** Each list is in order of `at`. */
async function rulesOn(page: PDFPageProxy, ops: typeof OPS): Promise<{ upright: Rule[]; level: Rule[] }> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const [upright, level]: [Rule[], Rule[]] = [[], []];
  function addIfThin(points: readonly Point[]): void {
    const extent = (axis: 0 | 1): Point =>
      points.reduce<Point>(
        ([low, high], { [axis]: at }) => [Math.min(low, at), Math.max(high, at)],
        [Infinity, -Infinity],
      );
    const [[left, right], [bottom, top]] = [extent(0), extent(1)];
    if (right - left < NEAR && top - bottom > NEAR) upright.push({ at: left, from: bottom, to: top });
    if (top - bottom < NEAR && right - left > NEAR) level.push({ at: bottom, from: left, to: right });
  }
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke];
  const saved: Matrix[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  for (const [at, op] of fnArray.entries()) {
    const args = argsArray[at];
    if (op === ops.save || op === ops.paintFormXObjectBegin) saved.push(matrix);
    if (op === ops.restore || op === ops.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (op === ops.transform) matrix = times(matrix, args);
    if (op === ops.paintFormXObjectBegin && args[0]) matrix = times(matrix, args[0]);
    if (op !== ops.constructPath || args[0] === ops.endPath) continue;
    for (const shape of shapesIn(args[1][0] ?? [], matrix))
      if (strokes.includes(args[0])) for (const end of shape.keys()) addIfThin(shape.slice(end, end + 2));
      else addIfThin(shape);
  }
  const inOrder = (rules: Rule[]): Rule[] => rules.sort((a, b) => a.at - b.at);
  return { upright: inOrder(upright), level: inOrder(level) };
}

function shapesIn(path: ArrayLike<number>, matrix: Matrix): Point[][] {
  const shapes: Point[][] = [];
  for (let at = 0; at < path.length; at++) {
    const command = path[at] as number;
    const count = OPERANDS[command] ?? 0;
    at += count;
    if (command === 0) shapes.push([]);
    const shape = shapes.at(-1) ?? [];
    const point = count > 0 ? apply(matrix, [path[at - 1] as number, path[at] as number]) : shape[0];
    if (point) shape.push(point);
  }
  return shapes;
}

const apply = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f];

function times(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const linear = outer.with(4, 0).with(5, 0) as Matrix;
  return [...apply(linear, [a, b]), ...apply(linear, [c, d]), ...apply(outer, [e, f])];
}
