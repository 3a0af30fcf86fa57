import { angleMark } from '@/lib/drawing/guides';
import { arrow, line, lines, point, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE, type Solid } from '@/lib/drawing/picture';
import type { Tone } from '@/lib/drawing/palette';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { matrix, row, spaces, table } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { degrees, spread } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import {
  normalMatrix,
  scaling,
  transformDirection,
  transformNormal,
  transformPoint,
} from '@/lib/math/transform';
import {
  add,
  angleBetween,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '@/lib/math/vector';
import { transformMesh, verticesOf } from '@/lib/scene/mesh';
import { sphere } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';
import { leaning } from './mirror';
import { grey, sun, towards } from './studio';

const BALL = sphere(32, 16);
const BALL_NORMALS = verticesOf(BALL);
const RIM = spread(0, 345, 24).map(leaning);
const [VERTEX, TANGENT] = [leaning(45), leaning(135)];
const CAMERA = orbitCamera([0, 0], SQUARE, {
  target: [0.08, 0, 0],
  radius: 1.5,
  fov: 8,
});
const LIGHTING = { ambient: grey(0.1), lights: [sun(towards(-30, 55))] };
const material = {
  shading: 'phong',
  color: PAINT.teal,
  specular: 0.4,
} as const;

type Carry = (worldFromModel: Mat4, normal: Vec3) => Vec3;
const likeAnEdge: Carry = (worldFromModel, normal) =>
  normalize(transformDirection(worldFromModel, normal));

function squashedBall(
  solid: Solid,
  worldFromModel: Mat4,
  carry: Carry,
  tone: Tone,
) {
  const place = (at: Vec3): Vec3 => transformPoint(worldFromModel, at);
  const tip = (at: Vec3, size: number) =>
    add(place(at), scale(carry(worldFromModel, at), size));
  const along = likeAnEdge(worldFromModel, TANGENT);
  const [spot, normal] = [place(VERTEX), carry(worldFromModel, VERTEX)];
  return scene(
    SQUARE,
    { camera: CAMERA, lighting: LIGHTING, cull: 'back', solids: [solid] },
    [
      lines(
        RIM.map((at) => [place(at), tip(at, 0.2)]),
        { tone, width: 1, opacity: 0.6 },
      ),
      line(
        [subtract(spot, scale(along, 0.65)), add(spot, scale(along, 0.65))],
        {
          tone: 'other',
          term: 'tangent',
        },
      ),
      angleMark(spot, normal, along, 0.3, { tone }),
      text(
        [SQUARE[0] / 2, SQUARE[1] - 28],
        `${short(degrees(angleBetween(normal, along)), 0)}° to the surface`,
        { tone, screen: true, side: 'centre' },
      ),
      arrow(spot, tip(VERTEX, 0.6), { tone, label: 'N' }),
      point(spot, { tone: 'accent' }),
    ],
  );
}

export default defineFigure({
  title:
    'Squash a model, and its normals must lean the opposite way to its points.',
  params: {
    height: slider('Scale in y', 0.5, [0.25, 1.1], { step: 0.05, unit: '×' }),
  },
  presets: { round: { height: 1 }, pancake: { height: 0.25 } },
  compute({ height }) {
    const worldFromModel = scaling([1, height, 1]);
    const right: Vec3 = transformNormal(worldFromModel, VERTEX);
    const wrong = likeAnEdge(worldFromModel, VERTEX);
    return {
      worldFromModel,
      right,
      wrong,
      error: degrees(angleBetween(right, wrong)),
    };
  },
  views: [
    {
      label: 'By the model matrix',
      size: SQUARE,
      draw({ worldFromModel }) {
        const normals = new Float64Array(
          BALL_NORMALS.flatMap((normal) => likeAnEdge(worldFromModel, normal)),
        );
        const mesh = {
          ...transformMesh({ ...BALL, normals: undefined }, worldFromModel),
          normals,
        };
        return squashedBall(
          { name: 'the ball', mesh, material },
          worldFromModel,
          likeAnEdge,
          'wrong',
        );
      },
    },
    {
      label: 'By the normal matrix',
      size: SQUARE,
      draw: ({ worldFromModel }) =>
        squashedBall(
          { name: 'the ball', mesh: BALL, worldFromModel, material },
          worldFromModel,
          transformNormal,
          'ink',
        ),
    },
  ],
  readouts: ({ worldFromModel, right, wrong }) => [
    table(
      'The marked normal, at length 1',
      ['x', 'y', 'z'],
      [
        row('stored', VERTEX),
        row('wrong', wrong, { tone: 'wrong' }),
        row('true', right, { highlight: true }),
      ],
    ),
    matrix('worldFromModel', worldFromModel, {
      highlight: { cells: [[1, 1]] },
    }),
    matrix('normalMatrix', normalMatrix(worldFromModel), {
      highlight: { cells: [[1, 1]] },
    }),
    spaces(
      'The marked vertex',
      followVertex(VERTEX, CAMERA, SQUARE, worldFromModel),
      {
        only: ['model', 'world'],
      },
    ),
  ],
  quotes({ right, wrong, error }) {
    const withUnitX = (normal: Vec3) => scale(normal, 1 / normal[0]);
    return {
      stored: withUnitX(VERTEX),
      right: withUnitX(right),
      wrong: withUnitX(wrong),
      error,
    };
  },
  describe: ({ height, error }) =>
    `A ball scaled by ${height} in y, twice. Carried by the model matrix, the marked normal is ${short(error)} degrees off; carried by the normal matrix, it stays square to the surface.`,
});
