import { handle, point, polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { textureMark } from '@/lib/drawing/texture-marks';
import { defineFigure } from '@/lib/figure/define';
import { facts, row, table } from '@/lib/figure/readouts';
import { readTexture } from '@/lib/inspect/texel';
import { add, scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import { cornerWeights } from '@/lib/math/weights';
import { faceMesh } from '@/lib/scene/mesh';
import { POSTCARD } from '../scenes/postcard';
import { headOn, ROUND_IMAGE, UV_FRAME, uvParam } from './sheet';

const NAMES = ['a', 'b', 'c'] as const;
const SIDES = ['sw', 'se', 'n'] as const;
const CORNERS: [Vec3, Vec3, Vec3] = [
  [0, 0, 0],
  [1, 0, 0],
  [0.7, 1, 0],
];
const SPOT: Vec3 = [0.75, 0.5, 0];
const WEIGHTS = cornerWeights(SPOT, ...CORNERS);
const TRIANGLE = faceMesh(CORNERS);
const MARKED = { tone: 'shadow', term: 'spot' } as const;

export default defineFigure({
  title: 'Each corner is pinned to a place on the image, and the rest follows.',
  params: {
    a: uvParam('A', [0.05, 0.14]),
    b: uvParam('B', [0.96, 0.2]),
    c: uvParam('C', [0.76, 0.97]),
  },
  presets: {
    boat: { a: [0.03, 0.16], b: [0.56, 0.16], c: [0.3, 0.68] },
    mirrored: { a: [0.96, 0.2], b: [0.05, 0.14] },
    pinched: { a: [0.78, 0.3], b: [0.78, 0.3], c: [0.78, 0.95] },
  },
  compute({ a, b, c }) {
    const uvs = [a, b, c];
    const uv: Vec2 = uvs
      .map((one, i) => scale(one, WEIGHTS[i]))
      .reduce((sum, one) => add(sum, one));
    return { uvs, uv };
  },
  views: [
    {
      label: 'The image',
      size: SQUARE,
      draw: ({ uvs, uv }, size) =>
        flat(size, ROUND_IMAGE, [
          textureMark(POSTCARD.levels[0], { smooth: true }),
          UV_FRAME,
          polygon(uvs, { tone: 'shadow', width: 2 }),
          point(uv, MARKED),
          NAMES.map((name, i) =>
            handle(name, uvs[i], { label: name.toUpperCase() }),
          ),
        ]),
    },
    {
      label: 'The triangle',
      size: SQUARE,
      draw: ({ uvs }, size) =>
        headOn(
          size,
          { centre: [0.5, 0.51], height: 1.3 },
          [
            {
              name: 'the triangle',
              mesh: { ...TRIANGLE, uvs: new Float64Array(uvs.flat()) },
              material: { shading: 'unlit', texture: POSTCARD },
            },
          ],
          [
            polygon(CORNERS),
            point(SPOT, MARKED),
            NAMES.map((name, i) =>
              point(CORNERS[i], {
                tone: 'accent',
                label: name.toUpperCase(),
                side: SIDES[i],
              }),
            ),
          ],
        ),
    },
  ],
  readouts: ({ uvs, uv }) => [
    table(
      'Blending the corners',
      ['weight', 'u', 'v'],
      [
        ...NAMES.map((name, i) =>
          row(name.toUpperCase(), [WEIGHTS[i], ...uvs[i]]),
        ),
        row('the dot', [1, ...uv], { highlight: true, term: 'spot' }),
      ],
    ),
    facts('Read from the image', [
      row('colour', { swatch: readTexture(POSTCARD, uv) }),
    ]),
  ],
  quotes: ({ uv }) => ({ uv }),
  describe: ({ a, b, c, uv }) =>
    `A triangle’s corners are pinned to a seaside picture at ${tuple(a)}, ${tuple(b)} and ${tuple(c)}. The triangle keeps its shape, and the piece between the pins is stretched to fit it. A dot inside blends the three pins by its weights, and takes the colour at ${tuple(uv)}.`,
});
