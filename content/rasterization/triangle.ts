import { point, polygon, type Marks, type Side } from '@/lib/drawing/marks';
import { flat } from '@/lib/drawing/picture';
import { row, table, type Readout } from '@/lib/figure/readouts';
import { scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import type { ScreenTriangle } from '@/lib/pipeline/coverage';
import { render } from '@/lib/pipeline/render';
import type { Target } from '@/lib/pipeline/target';
import { WHITE, type Rgb } from '@/lib/scene/color';
import { faceMesh } from '@/lib/scene/mesh';
import { PAINT } from '../scenes/paints';
import { GRID, pixelsOf } from './grid';

/** Anticlockwise, and no pixel centre of GRID lies exactly on an edge. */
export const TRIANGLE: ScreenTriangle = [
  [1, 7],
  [14, 9],
  [9, 1],
];
export const CORNER_NAMES = ['A', 'B', 'C'];
export const CORNER_SIDES: Side[] = ['sw', 'se', 'ne'];
export const COVERED = { fill: PAINT.teal, term: 'covered' };

/** The real rasteriser's picture of a triangle whose corners are given in pixels. */
export function rasterized(
  corners: ScreenTriangle,
  grid: Vec2,
  colors: readonly Rgb[] = [WHITE, WHITE, WHITE],
): Target {
  const window = { centre: scale(grid, 0.5), height: grid[1], yDown: true };
  const { shot } = flat(grid, { ...window, paper: 'none' }, []);
  const mesh = {
    ...faceMesh(corners.map((corner): Vec3 => [...corner, 0])),
    colors: new Float64Array(colors.flat()),
  };
  const objects = [{ mesh, material: { shading: 'unlit' as const } }];
  return render({ ...shot, objects }).target;
}

export function coveredPixels(corners: ScreenTriangle): Vec2[] {
  const { colors } = rasterized(corners, GRID);
  return pixelsOf(GRID).filter((_, i) => colors[i] !== 0);
}

/** With `paints`, each corner is a spot of its own colour. */
export function outline(
  corners: ScreenTriangle,
  paints?: readonly Rgb[],
): Marks {
  return [
    polygon(corners, { width: 1.75 }),
    corners.map((corner, i) => [
      point(corner, {
        radius: paints ? 8 : 3.5,
        label: CORNER_NAMES[i],
        side: CORNER_SIDES[i],
      }),
      paints && point(corner, { radius: 6.5, tone: paints[i] }),
    ]),
  ];
}

/** `values` are opposite A, B and C. Edges after the first `used` are greyed. */
export function edgeTable(
  label: string,
  [bc, ca, ab]: Vec3,
  used = 3,
): Readout {
  const rows = Object.entries({ AB: ab, BC: bc, CA: ca }).map(
    ([name, value], i) =>
      row(
        `edge ${name}`,
        [value, value > 0 ? 'passes' : value < 0 ? 'fails' : 'a tie'],
        { quiet: i >= used, tone: value < 0 && i < used ? 'wrong' : undefined },
      ),
  );
  return table(label, ['E', ''], rows);
}
