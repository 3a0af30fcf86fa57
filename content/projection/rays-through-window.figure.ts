import { ground, shadow } from '@/lib/drawing/guides';
import { line, lines, point, points, type At } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { pinhole } from '@/lib/math/pinhole';
import { radians } from '@/lib/math/scalar';
import { placement, transformPoint } from '@/lib/math/transform';
import type { Vec3 } from '@/lib/math/vector';
import { creaseEdges } from '@/lib/scene/edges';
import { paint, verticesOf } from '@/lib/scene/mesh';
import { cube } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';
import { EYE, eyeMark, windowCorners, windowPane } from './eye';

const FOCAL = 2;
const CUBE = paint(cube(), PAINT.teal);
const EDGES = creaseEdges(CUBE);
const FOLLOWED = 7;
const PANE = windowCorners(FOCAL, 1);

const drawing = (dots: readonly At[]) => [
  windowPane(PANE.map(([x, y]) => [x, y, dots[0][2] ?? 0])),
  lines(EDGES.map(([a, b]) => [dots[a], dots[b]])),
  points(dots),
  point(dots[FOLLOWED], { tone: 'accent', term: 'corner' }),
];

export default defineFigure({
  title:
    'Eight rays cross the window at eight dots. Join the dots, and there is the cube.',
  params: {
    turn: angle('Turn', 25),
    depth: slider('Depth', 5, [3.6, 6], { step: 0.05 }),
    look: orbit(52, 18),
  },
  presets: {
    square: { turn: 0, depth: 4 },
  },
  compute({ turn, depth }) {
    const worldFromModel = placement({
      translate: [0, 0, -depth],
      rotate: [0, radians(turn), 0],
    });
    const corners = verticesOf(CUBE).map((corner) =>
      transformPoint(worldFromModel, corner),
    );
    return {
      solid: { name: 'the cube', mesh: CUBE, worldFromModel },
      corners,
      dots: corners.map((corner) => pinhole(corner, FOCAL)),
    };
  },
  views: [
    {
      label: 'From outside',
      size: [480, 400],
      orbit: 'look',
      draw: ({ look, solid, corners, dots }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, -0.1, -3],
              radius: 3,
            }),
            solids: [{ ...solid, edges: 'creases', behind: 'dim' }],
          },
          [
            ground({ centre: [0, -1, -3.5], radius: 4.5 }),
            shadow(solid, -1),
            lines(
              corners.map((corner) => [corner, EYE]),
              {
                tone: 'muted',
                width: 1,
                opacity: 0.7,
                behind: 'dim',
                term: 'rays',
              },
            ),
            line([corners[FOLLOWED], EYE], {
              tone: 'accent',
              width: 2,
              behind: 'dim',
              term: 'corner',
            }),
            drawing(dots.map(([x, y]): Vec3 => [x, y, -FOCAL])),
            point(corners[FOLLOWED], {
              tone: 'accent',
              behind: 'dim',
              term: 'corner',
            }),
            eyeMark(),
          ],
        ),
    },
    {
      label: 'The window',
      size: SQUARE,
      draw: ({ dots }, size) =>
        flat(
          size,
          { centre: [0, 0.1], height: 2.6, paper: 'none' },
          drawing(dots),
        ),
    },
  ],
  readouts: ({ corners, dots }) => [
    table(
      'The amber corner',
      ['x', 'y', 'z'],
      [
        row('scene', corners[FOLLOWED]),
        row('window', [...dots[FOLLOWED], ''], {
          highlight: true,
          term: 'corner',
        }),
      ],
    ),
  ],
  quotes: ({ corners, dots }) => ({
    corner: corners[FOLLOWED],
    dot: dots[FOLLOWED],
    focal: FOCAL,
  }),
  describe: ({ corners, dots }) =>
    `Rays from a cube’s eight corners cross a window on their way to the eye. Joined up, the eight crossings draw the cube, with its far edges shorter than its near ones. The corner at ${tuple(corners[FOLLOWED])} crosses at ${tuple(dots[FOLLOWED])}.`,
});
