import { rectangle } from '@/lib/drawing/guides';
import {
  handle,
  lines,
  points,
  styled,
  text,
  type Fill,
  type HandleMark,
  type Mark,
  type Marks,
  type Stroke,
} from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { multiples } from '@/lib/drawing/paper';
import { flat, type Picture } from '@/lib/drawing/picture';
import { vector } from '@/lib/figure/params';
import { range } from '@/lib/math/scalar';
import { add, scale, type Vec2 } from '@/lib/math/vector';
import { pixelCentre, pixelsInBox } from '@/lib/pipeline/coverage';

/** Columns and rows. */
export const GRID: Vec2 = [15, 10];

export function pixelsOf(grid: Vec2): Vec2[] {
  return pixelsInBox([[0, 0], grid]);
}

/** Whole pixels, filled or outlined. */
export function squares(pixels: readonly Vec2[], style: Stroke & Fill): Mark {
  const runs = pixels.map((pixel) => rectangle(pixel, add(pixel, [1, 1])));
  return { ...lines(runs), closed: true, width: 0, ...style };
}

export function pickedSquare(pixel: Vec2): Mark {
  return squares([pixel], { tone: 'accent', width: 2.5, term: 'pixel' });
}

export function borders([columns, rows]: Vec2): Vec2[][] {
  return [
    ...range(columns + 1).map((x): Vec2[] => [
      [x, 0],
      [x, rows],
    ]),
    ...range(rows + 1).map((y): Vec2[] => [
      [0, y],
      [columns, y],
    ]),
  ];
}

/** Dots for pixel centres. Paints are the same in both themes, so the dots on them must be too. */
export function centres(grid: Vec2, painted: readonly Vec2[] = []): Marks {
  const taken = new Set(painted.map(String));
  const bare = pixelsOf(grid).filter((pixel) => !taken.has(String(pixel)));
  return [
    points(bare.map(pixelCentre), { tone: 'faint', radius: 2 }),
    points(painted.map(pixelCentre), { tone: 'shadow', radius: 2 }),
  ];
}

/** A magnified image with rulers: `paint` goes under the pixels' borders, and `marks` over them. */
export function pixelPaper(
  size: Vec2,
  grid: Vec2,
  paint: Marks,
  marks: Marks,
): Picture {
  const [columns, rows] = grid;
  const tick = { small: true, tone: 'muted' } as const;
  const step = columns > 16 ? 4 : 2;
  const window = {
    centre: add(scale(grid, 0.5), [-0.015 * rows, -0.025 * rows]),
    height: rows * 1.16,
    yDown: true,
    paper: 'none',
  } as const;
  return flat(size, window, [
    // Labels dodge whatever is not under them, and could never dodge a grid.
    styled({ under: true }, [
      paint,
      lines(borders(grid), { tone: 'faint', width: 1, opacity: 0.45 }),
    ]),
    multiples([0, columns], step).map((x) =>
      text([x, 0], short(x), { ...tick, side: 'n' }),
    ),
    multiples([step, rows], step).map((y) =>
      text([0, y], short(y), { ...tick, side: 'w' }),
    ),
    marks,
  ]);
}

/** A pixel's column and row, for `pixelHandle` to set. */
export function pixelParam(label: string, initial: Vec2, grid: Vec2) {
  return vector(
    label,
    initial,
    grid.map((count): Vec2 => [0, count - 1]),
    { whole: true, tucked: true, names: ['column', 'row'] },
  );
}

export function pixelHandle(
  param: string,
  pixel: Vec2,
  style?: Pick<HandleMark, 'label' | 'side' | 'tap' | 'term' | 'tone'>,
): Mark {
  return handle(param, pixelCentre(pixel), {
    toValue: ([x, y]) => [Math.floor(x), Math.floor(y)],
    ...style,
  });
}
