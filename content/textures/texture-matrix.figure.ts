import { rectangle } from '@/lib/drawing/guides';
import { lines, point, polygon, text } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { textureMark } from '@/lib/drawing/texture-marks';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, slider } from '@/lib/figure/params';
import { facts, matrix, row, spaces } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { radians } from '@/lib/math/scalar';
import { placement, transformPoint } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import { uniqueEdges } from '@/lib/scene/edges';
import { tripleAt, uvAt, verticesOf } from '@/lib/scene/mesh';
import { normalsOf } from '@/lib/scene/normals';
import { moveUvs } from '@/lib/scene/unwrap';
import { POSTCARD } from '../scenes/postcard';
import { TEAPOT } from '../scenes/teapot';

const POT = { ...TEAPOT, normals: normalsOf(TEAPOT) };
/** The far half would land on top of the near half. */
const NEAR_EDGES = uniqueEdges(POT).filter((ends) =>
  ends.every((i) => tripleAt(POT.positions, i)[2] > -0.01),
);
const BELLY = verticesOf(POT).reduce((best, one) =>
  one[0] + 2 * one[2] > best[0] + 2 * best[2] ? one : best,
);
/** The image repeats, so the teapot may hang over its edge. */
const COPIES = [-1, 0, 1].flatMap((u) =>
  [-1, 0, 1].map((v) =>
    textureMark(
      POSTCARD.levels[0],
      { smooth: true, opacity: u || v ? 0.5 : 1 },
      [u, v],
    ),
  ),
);
const MARKED = { tone: 'accent', radius: 5.5, term: 'vertex' } as const;

export default defineFigure({
  title: 'One more matrix takes a vertex from model space to texture space.',
  params: {
    scale: slider('Scale', 0.4, [0.2, 0.8], { step: 0.01, unit: '×' }),
    turn: angle('Turn', 0),
    look: orbit(0, 12),
  },
  presets: {
    larger: { scale: 0.7 },
    turned: { turn: 30 },
    side: { look: [75, 20] },
  },
  compute({ scale, turn, look }) {
    const textureFromModel = placement({
      translate: [0.5, 0.5, 0],
      rotate: [0, 0, radians(turn)],
      scale: [scale, scale, 1],
    });
    const uvOf = (position: Vec3): Vec2 => {
      const [u, v] = transformPoint(textureFromModel, position);
      return [u, v];
    };
    return {
      textureFromModel,
      mesh: moveUvs(POT, (_, position) => uvOf(position)),
      uv: uvOf(BELLY),
      camera: orbitCamera(look, SQUARE, { radius: 1.68 }),
    };
  },
  views: [
    {
      label: 'Texture space',
      size: SQUARE,
      draw: ({ mesh, uv }, size) =>
        flat(size, { centre: [0.5, 0.52], height: 1.42, paper: 'none' }, [
          COPIES,
          polygon(rectangle([0, 0], [1, 1]), { width: 1.5 }),
          text([0.03, -0.09], '(0, 0)', { side: 'centre' }),
          text([1, 1.09], '(1, 1)', { side: 'centre' }),
          lines(
            NEAR_EDGES.map((ends) => ends.map((i) => uvAt(mesh, i))),
            { tone: [0.03, 0.03, 0.06], width: 0.75, opacity: 0.7 },
          ),
          point(uv, MARKED),
        ]),
    },
    {
      label: 'On screen',
      size: SQUARE,
      orbit: 'look',
      draw: ({ mesh, camera }, size) =>
        scene(
          size,
          {
            camera,
            solids: [
              {
                name: 'the teapot',
                mesh,
                material: { shading: 'gouraud', texture: POSTCARD },
              },
            ],
          },
          point(BELLY, { ...MARKED, behind: 'dim' }),
        ),
    },
  ],
  readouts: ({ textureFromModel, uv, camera }) => [
    matrix('textureFromModel', textureFromModel.slice(0, 2)),
    facts('The marked vertex in texture space', [
      row('u, v', uv, { tone: 'accent', term: 'vertex' }),
    ]),
    spaces(
      'And on its way to the screen',
      followVertex(BELLY, camera, SQUARE),
      { highlight: ['model'] },
    ),
  ],
  quotes: ({ uv }) => ({ uv, model: BELLY }),
  describe: ({ uv, scale }) =>
    `A matrix lays a teapot flat over a seaside picture, at ${scale} of its size, and each vertex takes the colour beneath it. On screen the picture seems to be shone through the pot from the front: the larger the scale, the smaller it looks. The marked vertex lands at ${tuple(uv)}.`,
});
