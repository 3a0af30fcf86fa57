import { axes, ground } from '@/lib/drawing/guides';
import { arrow, point, text } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { cells, orbit } from '@/lib/figure/params';
import { note, row, table, warning } from '@/lib/figure/readouts';
import { apply, column, determinant } from '@/lib/math/matrix';
import { divideByW } from '@/lib/math/projection';
import type { Mat4 } from '@/lib/math/spaces';
import {
  fromAxes,
  homogeneous,
  scaling,
  translation,
} from '@/lib/math/transform';
import { length, scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import { boundingSphere } from '@/lib/scene/bounds';
import {
  createMesh,
  moveVertices,
  verticesOf,
  type Mesh,
} from '@/lib/scene/mesh';
import { box } from '@/lib/scene/shapes';
import { HOUSE, HOUSE_GHOST, ROOF_TIP } from '../scenes/house';

const ORIGIN: Vec3 = [0, 0, 0];
const UNIT_BOX = box(ORIGIN, [1, 1, 1]);
const LEANING: Mat4 = [
  [1, 0.4, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
  [0, 0, 0, 1],
];
const VERTICES = verticesOf(HOUSE).map(homogeneous);

/** Keeps a mesh in view, both where it was and where it is. */
function cameraFor(look: Vec2, before: Mesh, after: Mesh, margin: number) {
  const { centre, radius } = boundingSphere(
    createMesh([before, after].flatMap(verticesOf)),
  );
  return orbitCamera(look, SQUARE, {
    target: centre,
    radius: margin * radius,
    fov: 20,
  });
}

export default defineFigure({
  title:
    'Sixteen numbers to play with. The columns are the three axes and the origin.',
  params: {
    entries: cells<Mat4>('Type in any cell, or use ↑ and ↓', LEANING, [-5, 5]),
    look: orbit(28, 18),
  },
  presets: {
    moved: { entries: translation([1.5, 0, -1]) },
    tall: { entries: scaling([0.7, 1.4, 0.7]) },
    mirrored: { entries: scaling([-1, 1, 1]) },
    turned: { entries: fromAxes([0, 0, -1], [0, 1, 0], [1, 0, 0]) },
  },
  compute({ entries }) {
    const weights = VERTICES.map((vertex) => apply(entries, vertex)[3]);
    const place = (vertex: Vec3): Vec3 =>
      divideByW(apply(entries, homogeneous(vertex))) ?? ORIGIN;
    const isAffine = String(entries[3]) === '0,0,0,1';
    const isTorn = Math.min(...weights) <= 0 && Math.max(...weights) >= 0;
    return {
      place,
      isAffine,
      isTorn,
      origin: place(ORIGIN),
      house: isTorn ? null : moveVertices(HOUSE, place),
      frame: isAffine ? moveVertices(UNIT_BOX, place) : null,
    };
  },
  views: [
    {
      label: 'The house',
      size: SQUARE,
      orbit: 'look',
      draw: ({ look, place, house }) =>
        scene(
          SQUARE,
          {
            camera: cameraFor(look, HOUSE, house ?? HOUSE, 1.12),
            solids: [
              house && {
                name: 'the house',
                mesh: house,
                edges: 'creases',
              },
              { ...HOUSE_GHOST, tone: 'muted', behind: 'dim' },
            ],
          },
          [ground(), house && point(place(ROOF_TIP), { tone: 'accent' })],
        ),
    },
    {
      label: 'The columns',
      size: SQUARE,
      orbit: 'look',
      draw: ({ entries, look, origin, frame }) =>
        scene(
          SQUARE,
          {
            camera: cameraFor(look, UNIT_BOX, frame ?? UNIT_BOX, 1.4),
            solids: [
              frame && {
                name: 'the box',
                mesh: frame,
                faces: false,
                edges: 'creases',
                tone: 'muted',
                width: 1,
                opacity: 0.7,
              },
            ],
          },
          [
            ground(),
            frame
              ? [
                  length(origin) > 0 && [
                    arrow(ORIGIN, origin, { tone: 'other', dash: true }),
                    text(scale(origin, 0.4), 'move', {
                      tone: 'other',
                      side: 'nw',
                    }),
                  ],
                  axes(entries, { names: ['i', 'j', 'k'], width: 3 }),
                  point(origin, { tone: 'other', radius: 3.5 }),
                ]
              : text([200, 200], 'bottom row changed', {
                  tone: 'muted',
                  side: 'centre',
                  screen: true,
                }),
          ],
        ),
    },
  ],
  readouts: ({ entries, isAffine, isTorn }) => [
    table(
      'The roof tip, marked in amber',
      ['x', 'y', 'z', 'w'],
      [
        row('in', homogeneous(ROOF_TIP)),
        row('out', apply(entries, homogeneous(ROOF_TIP)), { highlight: true }),
      ],
    ),
    isTorn &&
      warning(
        'This bottom row makes w zero somewhere in the house. Nothing can be divided by that, so there is no house to draw.',
      ),
    !isTorn &&
      !isAffine &&
      note(
        'The bottom row has changed w, and the picture divides by it. The next chapter makes perspective this way.',
      ),
    !isTorn &&
      Math.abs(determinant(entries)) < 1e-12 &&
      warning('The determinant is 0: the house has been squashed flat.'),
  ],
  describe: ({ entries, place, origin, isTorn }) =>
    isTorn
      ? 'The bottom row makes w zero inside the house, so only its old outline is drawn.'
      : `A house whose steps across, up and out of the door are the first three columns: ${[0, 1, 2].map((i) => tuple(column(entries, i).slice(0, 3))).join(', ')}. The fourth carries its origin to ${tuple(origin)}, and its roof tip ends at ${tuple(place(ROOF_TIP))}.`,
});
