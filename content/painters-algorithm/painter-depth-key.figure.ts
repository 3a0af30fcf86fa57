import { arrow, line, lines, point, polygon, text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle } from '@/lib/figure/params';
import { product, row, spaces, table } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { radians } from '@/lib/math/scalar';
import { homogeneous, rotationY } from '@/lib/math/transform';
import { mean, type Vec2 } from '@/lib/math/vector';
import { meanDepth } from '@/lib/pipeline/sort-keys';
import { creaseEdges } from '@/lib/scene/edges';
import { cornersOf, verticesOf } from '@/lib/scene/mesh';
import { CUBE, cubeCamera, FACES, GROUND } from './cube';
import { painting } from './painting';
import { fromSide } from './plan';

const CAMERA = cubeCamera([0, 20], SQUARE);
const VERTICES = verticesOf(CUBE.mesh);
const EDGES = creaseEdges(CUBE.mesh);
const NAMES = ['a', 'b', 'c'];
const FOLLOWED = 2;
const FACE = { fill: FACES[0].color, fillOpacity: 0.8 };

/** The height in view space at which the ruler lies. */
const BELOW = -1.85;
const onRuler = (depth: number, rise = 0): Vec2 => [depth, BELOW + rise];
const TICKS = [4, 5, 6, 7, 8];
const RULER = [
  lines(
    [
      [onRuler(0), onRuler(10)],
      ...TICKS.map((depth) => [onRuler(depth), onRuler(depth, -0.08)]),
    ],
    { tone: 'muted' },
  ),
  TICKS.map((depth) =>
    text(onRuler(depth, -0.08), `${depth}`, {
      small: true,
      tone: 'muted',
      side: 's',
    }),
  ),
];

const TO_THE_EYE = [
  arrow([4.1, 0], [3.25, 0], { tone: 'muted', width: 1.5 }),
  text([3.7, -0.1], 'eye', { tone: 'muted', side: 's' }),
];

const styleOf = (corner: number) =>
  corner === FOLLOWED ? ({ tone: 'accent', term: 'corner' } as const) : {};

export default defineFigure({
  title: 'A triangle has three depths, and their mean stands for them all.',
  params: { turn: angle('Turn', -30) },
  presets: { behind: { turn: 160 } },
  compute({ turn }) {
    const worldFromModel = rotationY(radians(turn));
    const follow = (vertex: (typeof VERTICES)[number]) =>
      followVertex(vertex, CAMERA, SQUARE, worldFromModel);
    const corners = cornersOf(CUBE.mesh, 0).map(follow);
    const [a, b, c] = corners.map(({ view }) => view);
    return {
      cube: VERTICES.map(follow),
      corners,
      depths: corners.map(({ view }) => -view[2]),
      followed: corners[FOLLOWED],
      key: meanDepth(a, b, c),
    };
  },
  views: [
    {
      label: 'Cube',
      size: SQUARE,
      draw: ({ cube, corners }) =>
        painting(SQUARE, { camera: CAMERA }, [
          GROUND,
          lines(
            EDGES.map((ends) => ends.map((end) => cube[end].world)),
            { tone: 'muted', width: 1, under: true },
          ),
          polygon(
            corners.map(({ world }) => world),
            FACE,
          ),
          corners.map(({ world }, i) =>
            point(world, { label: NAMES[i], ...styleOf(i) }),
          ),
        ]),
    },
    {
      label: 'From the side',
      size: SQUARE,
      draw({ cube, corners, key }) {
        const places = corners.map(({ view }) => fromSide(view));
        const ofKey = { tone: 'other', term: 'key' } as const;
        return flat(
          SQUARE,
          { centre: [6, -0.35], height: 5.8, paper: 'none' },
          [
            lines(
              EDGES.map((ends) => ends.map((end) => fromSide(cube[end].view))),
              { tone: 'faint', width: 1, under: true },
            ),
            RULER,
            TO_THE_EYE,
            polygon(places, FACE),
            places.map((place, i) => [
              line([place, onRuler(place[0])], {
                dash: true,
                width: 1,
                ...styleOf(i),
              }),
              point(onRuler(place[0]), { radius: 3, ...styleOf(i) }),
              point(place, { label: NAMES[i], ...styleOf(i) }),
            ]),
            line([mean(places), onRuler(key)], { ...ofKey, width: 2.5 }),
            point(mean(places), ofKey),
            point(onRuler(key), { ...ofKey, radius: 5.5 }),
            text(onRuler(key, -0.98), `mean depth ${fixed(key)}`, {
              ...ofKey,
              side: 'centre',
            }),
          ],
        );
      },
    },
  ],
  readouts: ({ followed, depths, key }) => [
    table(
      'The triangle',
      [...NAMES, 'mean'],
      [row('depth', [...depths, key], { term: 'key' })],
    ),
    spaces('Corner c in each space', followed, { highlight: ['view'] }),
    product(
      'viewFromWorld',
      followed.viewFromWorld,
      homogeneous(followed.world),
      {
        label: 'viewFromWorld × world = view',
        row: 2,
      },
    ),
  ],
  quotes: ({ followed, key }) => ({
    z: followed.view[2],
    depth: -followed.view[2],
    key,
  }),
  describe: ({ depths: [a, b, c], key }) =>
    `One triangle of a cube, seen from the side above a ruler of depth. Its corners fall at ${fixed(a)}, ${fixed(b)} and ${fixed(c)}. Its centre falls at their mean, ${fixed(key)}, which is the one number that it is sorted by.`,
});
