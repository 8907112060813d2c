// What a page draws that its text does not tell: straight lines, and how wide each letter is.
import type { OPS, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];

/** An upright rule stands at an x and runs between two y; a level one the other way round. */
interface Rule {
  at: number;
  from: number;
  to: number;
  /** The width of the stroke, or 0 for a filled shape. */
  pen: number;
}

/** Each list of rules is in order of `at`. */
export interface Drawing {
  upright: Rule[];
  level: Rule[];
  /** In thousandths of the font's size. */
  letterWidths: Map<string, number>;
}

/** In points: lines that are closer are one, and a filled shape that is thinner is a line. */
export const NEAR = 3;
/** A page with more is a picture. */
const MAX_RULES = 5000;
/** The operands of pdf.js's path commands: move, line, two curves, close. */
const OPERANDS = [2, 2, 6, 4, 0];
/** pdf.js's `AnnotationMode.DISABLE`. */
const NO_ANNOTATIONS = 0;

export async function drawingOn(page: PDFPageProxy, ops: typeof OPS): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: NO_ANNOTATIONS });
  const letterWidths = new Map<string, number>();
  const [upright, level]: [Rule[], Rule[]] = [[], []];
  function addIfThin(points: readonly Point[], pen = 0): void {
    const extent = (axis: 0 | 1): Point =>
      points.reduce<Point>(
        ([low, high], { [axis]: at }) => [Math.min(low, at), Math.max(high, at)],
        [Infinity, -Infinity],
      );
    const [[left, right], [bottom, top]] = [extent(0), extent(1)];
    if (right - left < NEAR && top - bottom > NEAR) upright.push({ at: left, from: bottom, to: top, pen });
    if (top - bottom < NEAR && right - left > NEAR) level.push({ at: bottom, from: left, to: right, pen });
  }
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke];
  const saved: [Matrix, number][] = [];
  let lineWidth = 1;
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  for (const [at, op] of fnArray.entries()) {
    const args = argsArray[at];
    if (op === ops.save || op === ops.paintFormXObjectBegin) saved.push([matrix, lineWidth]);
    if (op === ops.restore || op === ops.paintFormXObjectEnd) [matrix, lineWidth] = saved.pop() ?? [matrix, lineWidth];
    if (op === ops.transform) matrix = times(matrix, args);
    if (op === ops.paintFormXObjectBegin && args[0]) matrix = times(matrix, args[0]);
    if (op === ops.setLineWidth) lineWidth = args[0];
    if (op === ops.showText) for (const { unicode, width } of args[0]) if (unicode) letterWidths.set(unicode, width);
    if (op !== ops.constructPath || args[0] === ops.endPath) continue;
    const pen = lineWidth * Math.hypot(matrix[2], matrix[3]);
    for (const shape of shapesIn(args[1][0] ?? [], matrix))
      if (strokes.includes(args[0])) for (const end of shape.keys()) addIfThin(shape.slice(end, end + 2), pen);
      else addIfThin(shape);
  }
  const isPicture = upright.length + level.length > MAX_RULES;
  const inOrder = (rules: Rule[]): Rule[] => (isPicture ? [] : rules.sort((a, b) => a.at - b.at));
  return { upright: inOrder(upright), level: inOrder(level), letterWidths };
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
