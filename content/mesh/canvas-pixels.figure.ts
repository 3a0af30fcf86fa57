import { handle, lines, point, polygon, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { multiples } from '@/lib/drawing/paper';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, toggle, vector } from '@/lib/figure/params';
import { working } from '@/lib/figure/readouts';
import { spread } from '@/lib/math/scalar';
import { add, mix, subtract, type Vec2, type Vec3 } from '@/lib/math/vector';
import { faceMesh, type Mesh } from '@/lib/scene/mesh';
import { FACE_PAINTS } from './faces';

const [WIDTH, HEIGHT] = [30, 18];
/** The canvas and a margin for its rulers, in whole pixels. */
const PAGE: Vec2 = [36, 24];
const FIRST: Vec2 = [3, 15];
const SECOND: Vec2 = [20, 16];
/** Where the imagined drag began, when nothing is cleared. */
const START: Vec2 = [4, 2];
const TICK = { small: true, tone: 'muted' } as const;

/** A line is a strip one pixel thick, measured across the way it mostly runs. */
function strip(from: Vec2, to: Vec2): Vec2[] {
  const [across, down] = subtract(to, from).map(Math.abs);
  const half: Vec2 = across > down ? [0, 0.5] : [0.5, 0];
  return [
    add(from, half),
    add(to, half),
    subtract(to, half),
    subtract(from, half),
  ];
}

function triangle(corner: Vec2, filled: boolean, age: number): Mesh[] {
  const outlines = filled
    ? [[FIRST, SECOND, corner]]
    : [strip(FIRST, SECOND), strip(SECOND, corner), strip(corner, FIRST)];
  return outlines.map((outline) =>
    faceMesh(
      outline.map(([x, y]): Vec3 => [x, y, 0]),
      FACE_PAINTS[age],
    ),
  );
}

const RULERS = [
  lines(
    [
      ...multiples([0, WIDTH], 1).map((x): Vec2[] => [
        [x, 0],
        [x, HEIGHT],
      ]),
      ...multiples([0, HEIGHT], 1).map((y): Vec2[] => [
        [0, y],
        [WIDTH, y],
      ]),
    ],
    { tone: 'faint', width: 1, opacity: 0.45 },
  ),
  multiples([0, WIDTH - 1], 5).map((x) =>
    text([x, 0], short(x), { ...TICK, side: 'n' }),
  ),
  multiples([0, HEIGHT - 1], 5).map((y) =>
    text([0, y], short(y), { ...TICK, side: 'w' }),
  ),
  text([WIDTH - 1, 0], 'x →', { tone: 'x', side: 'n' }),
  text([0, HEIGHT - 0.5], 'y ↓', { tone: 'y', side: 'w' }),
];

export default defineFigure({
  title: 'A canvas is a grid of pixels on which we can draw lines and fills.',
  params: {
    ink: choice('Draw', 'fill', { stroke: 'Lines', fill: 'A fill' }),
    clear: toggle('Clear before drawing', true),
    corner: vector(
      'Corner',
      [25, 3],
      [
        [1, WIDTH - 1],
        [1, HEIGHT - 1],
      ],
      { whole: true, tucked: true },
    ),
  },
  presets: { lines: { ink: 'stroke' }, smeared: { clear: false } },
  views: [
    {
      draw({ ink, clear, corner }) {
        const moments = clear ? [1] : spread(0, 1, 5);
        const objects = moments
          .flatMap((t, i) =>
            triangle(
              mix(START, corner, t),
              ink === 'fill',
              moments.length - 1 - i,
            ),
          )
          .map((mesh) => ({ mesh, material: { shading: 'unlit' as const } }));
        const picture = flat(
          PAGE,
          { centre: [14, 9], height: PAGE[1], yDown: true, paper: 'none' },
          [
            RULERS,
            polygon([FIRST, SECOND, corner], { width: 1, dash: true }),
            [FIRST, SECOND].map((at) =>
              point(at, { radius: 3.5, label: tuple(at), side: 's' }),
            ),
            handle('corner', corner, { label: tuple(corner), term: 'corner' }),
          ],
        );
        const shot = { ...picture.shot, objects, depthTest: false };
        return { ...picture, shot, pixelated: true };
      },
    },
  ],
  readouts: ({ ink, clear, corner }) => [
    working(
      [
        'On every move, we tell the canvas:',
        `${clear ? '' : '// '}clearRect${tuple([0, 0, WIDTH, HEIGHT])}`,
        'beginPath()',
        `moveTo${tuple(FIRST)}`,
        `lineTo${tuple(SECOND)}`,
        `lineTo${tuple(corner)}`,
        'closePath()',
        `${ink}()`,
      ].join('\n'),
    ),
  ],
  quotes: ({ corner: [across, down] }) => ({ across, down }),
  describe: ({ corner: [across, down], ink, clear }) =>
    `A triangle ${ink === 'fill' ? 'filled' : 'outlined'} in large square pixels, so that its sides are staircases. One corner is ${across} across and ${down} down from the top left.${clear ? '' : ' Nothing has been wiped, so four earlier triangles still show beneath it.'}`,
});
