import { arrow, line, point, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit } from '@/lib/figure/params';
import { facts, row, table, warning } from '@/lib/figure/readouts';
import { faceNormal } from '@/lib/math/plane';
import { radians } from '@/lib/math/scalar';
import { rotationX, transformDirection } from '@/lib/math/transform';
import {
  add,
  cross,
  length,
  normalize,
  polar,
  scale,
  type Vec3,
} from '@/lib/math/vector';
import { faceMesh } from '@/lib/scene/mesh';
import { PAINT } from '../scenes/paints';
import { twoSided } from './faces';

/** The first corner is the origin, so the other two are the edges themselves. */
const A: Vec3 = [0, 0, 0];
const U: Vec3 = [1.25, 0, 0];
const V_LENGTH = 1.2;
/** The y of the floor and the z of the wall that catch the shadows. */
const [FLOOR, WALL] = [-0.45, -1.5];

const onFloor = ([x, , z]: Vec3): Vec3 => [x, FLOOR, z];
const onWall = ([x, y]: Vec3): Vec3 => [x, y, WALL];

const ROOM_EDGE: Vec3[] = [
  [-0.5, FLOOR, WALL],
  [1.85, FLOOR, WALL],
];

/** The floor and the wall. The floor reaches forward to `front`. */
function room(front: number) {
  const reaches: Vec3[] = [
    [0, 0, front - WALL],
    [0, 1.8, 0],
  ];
  return reaches.map((reach) =>
    polygon(
      [...ROOM_EDGE, ...ROOM_EDGE.map((end) => add(end, reach)).toReversed()],
      { tone: 'faint', width: 1, fill: 'faint', fillOpacity: 0.1, under: true },
    ),
  );
}

function rightAngle(edge: Vec3, normal: Vec3) {
  const [along, up] = [scale(normalize(edge), 0.14), scale(normal, 0.14)];
  return line([along, add(along, up), up], { width: 1, behind: 'dim' });
}

/** A shadow and one part of the arrow, which share a colour and a number. */
function shadowAndPart(
  tone: 'y' | 'z',
  outline: Vec3[],
  part: Vec3[],
  size: number,
) {
  const style = { tone, term: `shadow-${tone}` };
  return (
    Math.abs(size) > 0.005 && [
      polygon(outline, {
        ...style,
        width: 1,
        fill: tone,
        fillOpacity: 0.22,
        under: true,
        label: `area ${short(Math.abs(size))}`,
      }),
      line(part, {
        ...style,
        dash: true,
        label: `${tone} = ${short(size)}`,
        side: tone === 'y' ? 'w' : 's',
      }),
    ]
  );
}

export default defineFigure({
  title:
    'The cross product stands square to the triangle’s front. Its coordinates are the areas of shadows.',
  params: {
    swing: angle('Angle from u to v', 75),
    lean: angle('Lean', 35, [0, 90]),
    look: orbit(52, 20, [2, 80]),
  },
  presets: {
    square: { swing: 90, lean: 0 },
    upright: { swing: 90, lean: 90 },
    leaning: { swing: 90, lean: 60 },
    flat: { swing: 180 },
    flipped: { swing: -75, lean: 0 },
  },
  compute({ swing, lean }) {
    const [x, away] = polar(radians(swing), V_LENGTH);
    const v: Vec3 = transformDirection(rotationX(radians(lean)), [x, 0, -away]);
    const product = cross(U, v);
    const area = length(product);
    return {
      v,
      product,
      area,
      normal: area > 1e-9 ? faceNormal(A, U, v) : null,
    };
  },
  views: [
    {
      orbit: 'look',
      draw({ v, product, normal, look }, size) {
        const spanned = [A, U, add(U, v), v];
        const elbow: Vec3 = [0, 0, product[2]];
        const height = 0.4 + 0.55 * Math.min(product[1], v[1], 0);
        return scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0.6, height, -0.2],
              radius: 1.5,
              fov: 18,
            }),
            cull: 'back',
            solids: twoSided({
              name: 'the triangle',
              mesh: faceMesh([A, U, v]),
              edges: 'all',
            }),
          },
          [
            room(0.35 + Math.max(v[2], 0)),
            shadowAndPart(
              'y',
              spanned.map(onFloor),
              [elbow, product],
              product[1],
            ),
            shadowAndPart('z', spanned.map(onWall), [A, elbow], product[2]),
            polygon(spanned.slice(1), {
              tone: 'muted',
              fill: PAINT.teal,
              fillOpacity: 0.25,
              dash: true,
              width: 1,
              term: 'area',
            }),
            arrow(A, U, { term: 'edges' }),
            arrow(A, v, { term: 'edges' }),
            text(scale(U, 0.55), 'u', { side: 'sw', term: 'edges' }),
            text(scale(v, 0.6), 'v', { side: 'nw', term: 'edges' }),
            point(A, { radius: 3, label: 'a', side: 's' }),
            point(U, { radius: 3, label: 'b', side: 's' }),
            point(v, { radius: 3, label: 'c', side: 'n' }),
            normal && [
              rightAngle(U, normal),
              rightAngle(v, normal),
              arrow(A, product, {
                tone: 'accent',
                width: 3.5,
                label: 'u × v',
                term: 'cross',
              }),
            ],
          ],
        );
      },
    },
  ],
  readouts: ({ v, product, area, normal }) => [
    table(
      'Two edges, and what they make',
      ['x', 'y', 'z'],
      [
        row('u = b − a', U, { term: 'edges' }),
        row('v = c − a', v, { term: 'edges' }),
        row('u × v', product, { tone: 'accent', term: 'cross' }),
        row('normal', normal ?? [null, null, null], { term: 'normal' }),
      ],
    ),
    facts('Sizes', [
      row('length of u × v', area, { term: 'area' }),
      row('area of the triangle', area / 2),
    ]),
    !normal &&
      warning(
        'The corners are in a line. With no area there is no front, and no normal.',
      ),
  ],
  quotes: ({ product, area, normal }) => ({ product, area, normal }),
  describe: ({ product, area, normal }) =>
    normal
      ? `An arrow stands at right angles to two edges of a triangle. Its length, ${short(area)}, is the area of the parallelogram that they span. Its y, ${short(product[1])}, matches that shape’s shadow on the floor, and its z, ${short(product[2])}, the shadow on the wall.`
      : 'Two edges lie in one line. They span no area, so their cross product has shrunk to nothing.',
});
