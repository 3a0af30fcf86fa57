import { rectangle } from '@/lib/drawing/guides';
import { point, polygon, text } from '@/lib/drawing/marks';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { cells, slider } from '@/lib/figure/params';
import { warning } from '@/lib/figure/readouts';
import type { Mat3 } from '@/lib/math/matrix';
import { add, type Vec2, type Vector } from '@/lib/math/vector';
import { FACE_PAINTS } from './faces';

const VERTICES: Vec2[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [0, 2],
  [0, 0],
];
const LAST = VERTICES.length - 1;

const isMissing = (index: number) => index > LAST;

function faultIn(corners: Vector, triangle: number): string | null {
  if (corners.some(isMissing))
    return `Triangle ${triangle} asks for vertex ${corners.find(isMissing)}, but the list stops at ${LAST}, so it cannot be drawn.`;
  if (new Set(corners).size < 3)
    return `Triangle ${triangle} names a vertex twice, so it has no inside to fill.`;
  return null;
}

const BOX = 0.35;
const OUTLINED = { tone: 'accent', width: 3.5 } as const;
const paintOf = (triangle: number) => ({
  fill: FACE_PAINTS[triangle],
  fillOpacity: 0.55,
});

/** The outline of a row of boxes, from the middle of the first. */
const boxes = ([x, y]: Vec2, count: number) =>
  rectangle([x - BOX / 2, y - 0.19], [x + BOX * (count - 0.5), y + 0.19]);

const inOneList = (triangle: number, corner: number): Vec2 => [
  1.62 + BOX * (3 * triangle + corner),
  1.5,
];
const inThreeLists = (triangle: number, corner: number): Vec2 => [
  2.67 + BOX * triangle,
  0.1 - 0.5 * corner,
];

/** Every index in a box of its triangle's colour, stored both ways. */
function storage(indices: Mat3, found: number) {
  return [
    text(add(inOneList(1, 1), [0, 0.45]), 'as one list', {
      tone: 'muted',
      side: 'centre',
    }),
    text(add(inThreeLists(1, 0), [0, 0.45]), 'as three lists', {
      tone: 'muted',
      side: 'centre',
    }),
    [inOneList, inThreeLists].map((place) =>
      indices.map((corners, triangle) =>
        corners.map((index, corner) => [
          polygon(boxes(place(triangle, corner), 1), {
            ...paintOf(triangle),
            tone: 'muted',
            width: 1,
          }),
          text(place(triangle, corner), `${index}`, { side: 'centre' }),
        ]),
      ),
    ),
    polygon(boxes(inOneList(found, 0), 3), OUTLINED),
    [0, 1, 2].map((corner) =>
      polygon(boxes(inThreeLists(found, corner), 1), OUTLINED),
    ),
  ];
}

export default defineFigure({
  title: 'The same vertices make other shapes when the indices change.',
  params: {
    indices: cells<Mat3>(
      'The index list: one triangle to a row',
      [
        [0, 1, 2],
        [0, 2, 3],
        [3, 2, 4],
      ],
      [0, 9],
      { whole: true, table: true },
    ),
    triangle: slider('Find triangle', 2, [0, 2], { whole: true }),
  },
  presets: {
    pinched: {
      indices: [
        [0, 1, 5],
        [5, 2, 3],
        [3, 2, 4],
      ],
    },
    missing: {
      indices: [
        [0, 1, 2],
        [0, 2, 3],
        [3, 2, 6],
      ],
    },
  },
  views: [
    {
      draw({ indices, triangle }, size) {
        const outlines = indices.map((corners) =>
          corners.some(isMissing)
            ? null
            : corners.map((index) => VERTICES[index]),
        );
        const found = outlines[triangle];
        return flat(
          size,
          { centre: [1.65, 0.5], height: 4.15, paper: 'none' },
          [
            outlines.map(
              (outline, i) => outline && polygon(outline, paintOf(i)),
            ),
            found && polygon(found, OUTLINED),
            VERTICES.map((at, i) =>
              point(at, {
                label: `${i}`,
                side: at[0] < 0 ? 'w' : at[0] > 0 ? 'e' : 'n',
                hollow: !indices.flat().includes(i),
              }),
            ),
            storage(indices, triangle),
          ],
        );
      },
    },
  ],
  readouts: ({ indices }) =>
    indices.map(faultIn).map((fault) => fault !== null && warning(fault)),
  describe: ({ indices, triangle }) =>
    `Six fixed vertices: 0 to 3 go round a square, 4 is a peak above it and 5 is its centre. The indices alone decide the shape, by joining ${indices.map((corners) => corners.join(' ')).join(', then ')}. ${faultIn(indices[triangle], triangle) ?? `Triangle ${triangle} is outlined, and starts at place ${3 * triangle} of the single list, and at place ${triangle} in each of the three.`}`,
});
