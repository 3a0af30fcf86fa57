import { point, polygon, styled } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { textureMark } from '@/lib/drawing/texture-marks';
import { defineFigure } from '@/lib/figure/define';
import { playable, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { ease, lerp, range } from '@/lib/math/scalar';
import { distance, mix, type Vec3 } from '@/lib/math/vector';
import { triangleCount, tripleAt, uvAt, verticesOf } from '@/lib/scene/mesh';
import { COTTAGE, SHEET, unwrappedCottage } from '../scenes/cottage';
import { COTTAGE_IMAGE } from '../scenes/cottage-image';
import { ROUND_IMAGE, UV_FRAME } from './sheet';

const CORNER: Vec3 = [0.75, 0, 0.875];
const WALLS = ['front', 'side'];
/** The vertices that stand at the corner, one for each wall. */
const COPIES = verticesOf(COTTAGE).flatMap((place, i) =>
  distance(place, CORNER) < 1e-9 ? [i] : [],
);
const MARKED = { tone: 'accent', radius: 5.5, term: 'corner' } as const;
const OUTLINES = styled(
  { tone: [1, 1, 1], width: 0.75, opacity: 0.8 },
  range(triangleCount(COTTAGE)).map((i) =>
    polygon(
      tripleAt(COTTAGE.indices, i).map((vertex) => uvAt(COTTAGE, vertex)),
    ),
  ),
);

export default defineFigure({
  title:
    'Cut a model apart and lay it flat: where a vertex lands is its u and v.',
  params: {
    unwrap: playable(slider('Unwrap', 0, [0, 1], { step: 0.01 }), 4),
  },
  presets: { flat: { unwrap: 1 } },
  views: [
    {
      label: 'The model',
      size: SQUARE,
      draw({ unwrap }, size) {
        const share = ease(unwrap);
        const mesh = unwrappedCottage(share);
        const camera = orbitCamera(mix([38, 14], [0, 0], share), size, {
          target: mix([0, 0.8, 0], [-0.02 * SHEET, 1 + 0.04 * SHEET, 0], share),
          radius: lerp(1.45, (ROUND_IMAGE.height * SHEET) / 2, share),
        });
        return scene(
          size,
          {
            camera,
            solids: [
              {
                name: 'the cottage',
                mesh,
                material: { texture: COTTAGE_IMAGE },
                edges: 'creases',
              },
            ],
          },
          COPIES.map((vertex) =>
            point(tripleAt(mesh.positions, vertex), MARKED),
          ),
        );
      },
    },
    {
      label: 'The image',
      size: SQUARE,
      draw: (_, size) =>
        flat(size, ROUND_IMAGE, [
          textureMark(COTTAGE_IMAGE.levels[0]),
          UV_FRAME,
          OUTLINES,
          COPIES.map((vertex, i) =>
            point(uvAt(COTTAGE, vertex), {
              ...MARKED,
              label: WALLS[i],
              side: 'sw',
            }),
          ),
        ]),
    },
  ],
  readouts: () => [
    table(
      'One corner, two vertices',
      ['x', 'y', 'z', 'u', 'v'],
      COPIES.map((vertex, i) =>
        row(
          WALLS[i],
          [...tripleAt(COTTAGE.positions, vertex), ...uvAt(COTTAGE, vertex)],
          { term: 'corner', tone: 'accent' },
        ),
      ),
    ),
  ],
  quotes: () => ({
    front: uvAt(COTTAGE, COPIES[0]),
    side: uvAt(COTTAGE, COPIES[1]),
  }),
  describe: ({ unwrap }) =>
    `A cottage cut into walls and roof slopes, ${short(100 * unwrap, 0)} per cent of the way to lying flat on its image. Where a vertex lands is its u and v. One corner is on a cut, so it lands twice: at ${COPIES.map((vertex, i) => `${tuple(uvAt(COTTAGE, vertex))} with the ${WALLS[i]} wall`).join(', and at ')}.`,
});
