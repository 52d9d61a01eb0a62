// The simplest icons, known by their shape where an inline drawing has no name of any kind.
import { select } from './tree.ts';
import { styleOf } from './visibility.ts';

/** Whether there is ink at a point, given as shares of the drawing's width and height. */
type Ink = (across: number, down: number) => boolean;

const SAMPLES = Array.from({ length: 41 }, (_, index) => index / 40);
const INNER = SAMPLES.filter((share) => share > 0.15 && share < 0.85);

const paints = (paint: string): boolean => paint !== 'none' && !/^rgba\(.*, 0\)$/.test(paint);

function inkOf(svg: Element): { ink: Ink; width: number; height: number } | undefined {
  const shapes = select('path,line,circle,rect,polyline', svg).filter(
    (shape): shape is SVGGeometryElement => paints(styleOf(shape).fill) || paints(styleOf(shape).stroke),
  );
  if (shapes.length === 0 || shapes.length > 3) return undefined;
  const boxes = shapes.map((shape) => shape.getBBox());
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - left;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - top;
  const ink: Ink = (across, down) => {
    const point = new DOMPoint(left + width * across, top + height * down);
    return shapes.some(
      (shape) =>
        (paints(styleOf(shape).fill) && shape.isPointInFill(point)) ||
        (paints(styleOf(shape).stroke) && shape.isPointInStroke(point)),
    );
  };
  return { ink, width, height };
}

const strokesAlong = (isInked: (share: number) => boolean): number =>
  SAMPLES.map(isInked).filter((inked, index, all) => inked && !all[index - 1]).length;

/** `dots`, `plus`, `cross` or `bars`. */
export function drawingOf(control: Element): string | undefined {
  const [svg, another] = select('svg', control);
  const drawing = svg && !another ? inkOf(svg) : undefined;
  if (!drawing) return undefined;
  const { ink, width, height } = drawing;
  const [down, across] = [strokesAlong((share) => ink(0.5, share)), strokesAlong((share) => ink(share, 0.5))];
  if (height > width * 2.5) return down === 3 ? 'dots' : undefined;
  if (width > height * 2.5) return across === 3 ? 'dots' : undefined;
  const hasBar = INNER.every((share) => ink(share, 0.5));
  const hasBareCorners = [0.15, 0.85].every((x) => [0.15, 0.85].every((y) => !ink(x, y)));
  if (hasBar && hasBareCorners && INNER.every((share) => ink(0.5, share))) return 'plus';
  if (hasBar && down === 3 && [0.25, 0.75].every((x) => strokesAlong((share) => ink(x, share)) === 3)) return 'bars';
  const hasDiagonals = INNER.every((share) => ink(share, share) && ink(share, 1 - share));
  return hasDiagonals && down === 1 && across === 1 && !ink(0.5, 0.1) && !ink(0.1, 0.5) ? 'cross' : undefined;
}
