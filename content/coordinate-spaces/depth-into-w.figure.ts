import { cameraSolid, frustum } from '@/lib/drawing/camera-marks';
import { polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, stepper } from '@/lib/figure/params';
import { product, row, table } from '@/lib/figure/readouts';
import { IDENTITY, mixMatrices } from '@/lib/math/matrix';
import { orthographic, perspective } from '@/lib/math/projection';
import { radians, range } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { homogeneous } from '@/lib/math/transform';
import { mix, type Vec2, type Vec3 } from '@/lib/math/vector';
import { frustumCorners } from '@/lib/scene/camera';
import {
  CAMERA,
  cornerMark,
  eyeAt,
  followCorner,
  lawnSeenBy,
  LENS,
  photograph,
  PICTURE_INSET,
  PLACED_HOUSE,
  TARGET,
  TREES,
  YAW,
} from './garden';
import { OUTSIDE_VIEW, watching } from './outside';

const STEPS = [
  'the identity',
  'copy depth into w',
  'zoom by f',
  'allow for the width',
];
/** The entries that each step sets. */
const CHANGED: Vec2[][] = [
  [],
  [
    [3, 2],
    [3, 3],
  ],
  [
    [0, 0],
    [1, 1],
  ],
  [[0, 0]],
];

/** The viewpoint holds still on the usual lens, and a wider frustum runs off the edge. */
const HELD = [...frustumCorners(CAMERA), mix(TARGET, eyeAt(YAW), 1.15)];

/** A tint on the four sides, so that the frustum reads as a solid. */
function walls(corners: readonly Vec3[]) {
  return range(4).map((i) => {
    const next = (i + 1) % 4;
    return polygon(
      [i, next, next + 4, i + 4].map((k) => corners[k]),
      {
        width: 0,
        fill: 'z',
        fillOpacity: 0.05,
        under: true,
      },
    );
  });
}

export default defineFigure({
  title: 'The bottom row copies depth into w. The top two rows set the lens.',
  params: {
    step: stepper('Done', 3, STEPS, { glide: true, seconds: 1.4 }),
    fov: angle('Field of view', 40, [25, 90]),
    look: orbit(-62, 27, [5, 85]),
  },
  presets: { start: { step: 0 }, copied: { step: 1 }, zoomed: { step: 2 } },
  compute({ step, fov }) {
    const lens = { ...LENS, near: 1, fov: radians(fov) };
    const stages = [
      orthographic({ ...lens, left: -1, right: 1, bottom: -1, top: 1 }),
      perspective({ ...lens, fov: Math.PI / 2, aspect: 1 }),
      perspective({ ...lens, aspect: 1 }),
      perspective(lens),
    ];
    const from = Math.min(Math.floor(step), 2);
    const clipFromView = mixMatrices(
      stages[from],
      stages[from + 1],
      step - from,
    );
    const camera = { ...CAMERA, clipFromView };
    // Drawing needs a working z row, which the reader has yet to meet.
    const taught: Mat4 = [
      clipFromView[0],
      clipFromView[1],
      IDENTITY[2],
      clipFromView[3],
    ];
    return {
      camera,
      taught,
      lawn: lawnSeenBy(camera),
      corner: followCorner(camera),
    };
  },
  views: [
    {
      ...OUTSIDE_VIEW,
      draw: ({ camera, lawn, corner, look }, size) =>
        scene(
          size,
          {
            camera: watching(look, size, HELD, 1.06),
            solids: [PLACED_HOUSE, TREES, lawn, cameraSolid(camera)],
          },
          [
            walls(frustumCorners(camera)),
            frustum(camera, { width: 1.25, behind: 'hide' }),
            cornerMark(corner.world),
          ],
        ),
    },
    { ...PICTURE_INSET, draw: ({ camera, lawn }) => photograph(camera, lawn) },
  ],
  readouts: ({ taught, corner, step }) => [
    product('soFar', taught, homogeneous(corner.view), {
      label: 'The matrix so far × the roof corner',
      highlight: { cells: CHANGED.slice(0, Math.ceil(step) + 1).flat() },
    }),
    table(
      'In the picture',
      ['x', 'y'],
      [
        row('divided by w', corner.ndc?.slice(0, 2) ?? [null, null], {
          term: 'corner',
        }),
      ],
    ),
  ],
  quotes: ({ corner, taught }) => ({ w: corner.clip[3], f: taught[1][1] }),
  describe: ({ step, corner }) =>
    `${['With w left at 1, the camera sees a narrow box, and nothing shrinks with depth.', 'With depth copied into w, the box opens into a wide frustum, and the house is small and in perspective.', 'Multiplying x and y by f sets how wide the frustum opens, but the house is too fat.', 'With depth in w, and x and y scaled for the lens and the picture’s shape, the house is in true perspective.'][Math.round(step)]} The roof corner’s x and y, ${tuple(corner.clip.slice(0, 2))}, are divided by ${corner.clip[3].toFixed(2)}.`,
});
