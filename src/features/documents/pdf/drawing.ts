// What a page draws that its text does not tell: straight lines, colours, and how wide each letter is.
import type { OPS, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];

/** An upright rule stands at an x and runs between two y; a level one the other way round. */
export interface Rule {
  at: number;
  from: number;
  to: number;
  /** The width of the stroke, or 0 for a filled shape. */
  pen: number;
  colour: string;
}

type Box = Record<'left' | 'right' | 'bottom' | 'top', number>;

/** Each list of rules is in order of `at`. */
export interface Drawing {
  upright: Rule[];
  level: Rule[];
  /** Around each shape that has a curve. */
  rounded: Box[];
  /** In thousandths of the font's size. */
  letterWidths: Map<string, number>;
  /** For each colour, the baselines of the text that has it. */
  baselines: Map<string, Set<number>>;
}

/** In points: lines that are closer are one, and a filled shape that is thinner is a line. */
export const NEAR = 3;
/** A page with more is a picture. */
const MAX_RULES = 5000;
/** The operands of pdf.js's path commands: move, line, two curves, close. */
const OPERANDS = [2, 2, 6, 4, 0];
/** pdf.js's `AnnotationMode.DISABLE`. */
const NO_ANNOTATIONS = 0;
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const BLACK = '#000000';

export async function drawingOn(page: PDFPageProxy, ops: typeof OPS): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: NO_ANNOTATIONS });
  const letterWidths = new Map<string, number>();
  const baselines = new Map<string, Set<number>>();
  const [upright, level, rounded]: [Rule[], Rule[], Box[]] = [[], [], []];
  function addIfThin(points: readonly Point[], colour: string, pen = 0): void {
    const { left, right, bottom, top } = boxAround(points);
    if (right - left < NEAR && top - bottom > NEAR) upright.push({ at: left, from: bottom, to: top, pen, colour });
    if (top - bottom < NEAR && right - left > NEAR) level.push({ at: bottom, from: left, to: right, pen, colour });
  }
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke];
  let state = { matrix: IDENTITY, lineWidth: 1, fill: BLACK, stroke: BLACK, leading: 0 };
  const saved: (typeof state)[] = [];
  let textLine = IDENTITY;
  for (const [at, op] of fnArray.entries()) {
    const args = argsArray[at];
    if (op === ops.save || op === ops.paintFormXObjectBegin) saved.push({ ...state });
    if (op === ops.restore || op === ops.paintFormXObjectEnd) state = saved.pop() ?? state;
    if (op === ops.transform) state.matrix = times(state.matrix, args);
    if (op === ops.paintFormXObjectBegin && args[0]) state.matrix = times(state.matrix, args[0]);
    if (op === ops.setLineWidth) state.lineWidth = args[0];
    if (op === ops.setFillRGBColor) state.fill = args[0];
    if (op === ops.setStrokeRGBColor) state.stroke = args[0];
    if (op === ops.setLeading) state.leading = args[0];
    if (op === ops.setLeadingMoveText) state.leading = -args[1];
    if (op === ops.beginText) textLine = IDENTITY;
    if (op === ops.setTextMatrix) textLine = [...args[0]] as Matrix;
    if (op === ops.moveText || op === ops.setLeadingMoveText)
      textLine = times(textLine, [1, 0, 0, 1, args[0], args[1]]);
    if (op === ops.nextLine) textLine = times(textLine, [1, 0, 0, 1, 0, -state.leading]);
    const { matrix, fill, stroke } = state;
    if (op === ops.showText) {
      for (const { unicode, width } of args[0]) if (unicode) letterWidths.set(unicode, width);
      baselines.set(fill, (baselines.get(fill) ?? new Set()).add(times(matrix, textLine)[5]));
    }
    if (op !== ops.constructPath || args[0] === ops.endPath) continue;
    const pen = state.lineWidth * Math.hypot(matrix[2], matrix[3]);
    for (const { points, isRounded } of shapesIn(args[1][0] ?? [], matrix)) {
      if (isRounded) rounded.push(boxAround(points));
      if (!strokes.includes(args[0])) addIfThin(points, fill);
      else for (const end of points.keys()) addIfThin(points.slice(end, end + 2), stroke, pen);
    }
  }
  const isPicture = upright.length + level.length > MAX_RULES;
  const inOrder = (rules: Rule[]): Rule[] => (isPicture ? [] : rules.sort((a, b) => a.at - b.at));
  return { upright: inOrder(upright), level: inOrder(level), rounded, letterWidths, baselines };
}

function boxAround(points: readonly Point[]): Box {
  const extent = (axis: 0 | 1): Point =>
    points.reduce<Point>(
      ([low, high], { [axis]: at }) => [Math.min(low, at), Math.max(high, at)],
      [Infinity, -Infinity],
    );
  const [[left, right], [bottom, top]] = [extent(0), extent(1)];
  return { left, right, bottom, top };
}

interface Shape {
  points: Point[];
  isRounded: boolean;
}

function shapesIn(path: ArrayLike<number>, matrix: Matrix): Shape[] {
  const shapes: Shape[] = [];
  for (let at = 0; at < path.length; at++) {
    const command = path[at] as number;
    const count = OPERANDS[command] ?? 0;
    at += count;
    if (command === 0) shapes.push({ points: [], isRounded: false });
    const shape = shapes.at(-1);
    if (!shape) continue;
    shape.isRounded ||= count > 2;
    const point = count > 0 ? apply(matrix, [path[at - 1] as number, path[at] as number]) : shape.points[0];
    if (point) shape.points.push(point);
  }
  return shapes;
}

const apply = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f];

function times(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const linear = outer.with(4, 0).with(5, 0) as Matrix;
  return [...apply(linear, [a, b]), ...apply(linear, [c, d]), ...apply(outer, [e, f])];
}
