import type { Pixels } from '@/lib/drawing/canvas';
import { rectangle } from '@/lib/drawing/guides';
import { handle, image, point, polygon, text } from '@/lib/drawing/marks';
import { flat, type Picture } from '@/lib/drawing/picture';
import { clamp } from '@/lib/math/scalar';
import { add, scale, type Vec2 } from '@/lib/math/vector';

export const SHEET: Vec2 = [370, 400];
export const PRINT: Vec2 = [162, 108];
const FIRST: Vec2 = [18, 44];
const PITCH = add(PRINT, [10, 9]);
const [COLUMNS, ROWS] = [2, 3];

const cornerOf = (i: number) =>
  add(FIRST, [(i % COLUMNS) * PITCH[0], Math.floor(i / COLUMNS) * PITCH[1]]);

function printAt(x: number, y: number): number {
  const column = clamp(Math.floor((x - FIRST[0]) / PITCH[0]), 0, COLUMNS - 1);
  const row = clamp(Math.floor((y - FIRST[1]) / PITCH[1]), 0, ROWS - 1);
  return row * COLUMNS + column;
}

/** Six small pictures, numbered down to 0. Tapping one sets `param` to its place in the list. */
export function contactSheet(
  prints: readonly Pixels[],
  param: string,
  chosen: number,
): Picture {
  const marks = prints.map((print, i) => {
    const topLeft = cornerOf(i);
    const bottomRight = add(topLeft, PRINT);
    const corner = add(topLeft, [15, 16]);
    return [
      image(print, topLeft, bottomRight, { smooth: true }),
      polygon(
        rectangle(topLeft, bottomRight),
        i === chosen
          ? { tone: 'accent', width: 2.5 }
          : { tone: 'faint', width: 1 },
      ),
      point(corner, { tone: 'stage', radius: 8 }),
      text(corner, `${prints.length - 1 - i}`, { side: 'centre' }),
    ];
  });
  return flat(
    SHEET,
    { centre: scale(SHEET, 0.5), height: SHEET[1], yDown: true, paper: 'none' },
    [
      marks,
      handle(param, add(cornerOf(chosen), [PRINT[0] - 6, 6]), {
        tap: true,
        toValue: ([x, y]) => printAt(x, y),
      }),
    ],
  );
}
