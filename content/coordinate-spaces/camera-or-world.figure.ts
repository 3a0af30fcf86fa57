import { cameraSolid } from '@/lib/drawing/camera-marks';
import { dropLine, ground } from '@/lib/drawing/guides';
import { arrow, line, point, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { multiply } from '@/lib/math/matrix';
import { transformPoint, translation } from '@/lib/math/transform';
import { add, type Vec3 } from '@/lib/math/vector';
import { perspectiveCamera } from '@/lib/scene/camera';
import {
  cornerMark,
  followCorner,
  LENS,
  photograph,
  PICTURE_INSET,
  PLACED_HOUSE,
  PLOT,
  TREES,
} from './garden';
import { carried, OUTSIDE_VIEW, watching } from './outside';

const START: Vec3 = [0, 1, 6];
/** The two scenes are drawn this far to either side of the middle. */
const ASIDE = 2.7;
const HELD: Vec3[] = [
  [ASIDE + 1, 3, -1],
  [ASIDE + 2, 0, -2],
  [-ASIDE - 2, 0, -2],
  [-ASIDE - 2, 0, 4],
  [ASIDE, 1.4, 6.8],
];

/** The garden and its camera, after each has slid some way along z. */
function slid(cameraZ: number, worldZ: number) {
  const eye = add(START, [0, 0, cameraZ]);
  const shift = translation([0, 0, worldZ]);
  const camera = perspectiveCamera(eye, add(eye, [0, 0, -1]), {
    ...LENS,
    near: 1,
    far: 20,
  });
  const together = {
    ...camera,
    viewFromWorld: multiply(camera.viewFromWorld, shift),
  };
  const { world, view } = followCorner(together);
  return {
    eye,
    shift,
    camera,
    together,
    view,
    corner: transformPoint(shift, world),
  };
}

function drawnAt(
  x: number,
  { eye, shift, camera, corner }: ReturnType<typeof slid>,
) {
  const aside = translation([x, 0, 0]);
  const place = (at: Vec3) => transformPoint(aside, at);
  const garden = [PLACED_HOUSE, TREES, PLOT].map((solid) =>
    carried(shift, solid),
  );
  return {
    solids: [...garden, cameraSolid(camera, 1.4)].map((solid) =>
      carried(aside, solid),
    ),
    marks: [
      dropLine(place(add(eye, [0, 0, 0.5]))),
      line([eye, corner].map(place), {
        tone: 'accent',
        dash: true,
        term: 'difference',
      }),
      cornerMark(place(corner)),
    ],
  };
}

function move(x: number, from: number, by: number, label: string) {
  const style = { tone: 'other', term: 'move' } as const;
  return [
    point([x, 0, from], { ...style, radius: 3 }),
    arrow([x, 0, from], [x, 0, from + by], { ...style, width: 3 }),
    text([x, 0, from + by / 2], label, { ...style, side: 's' }),
  ];
}

export default defineFigure({
  title:
    'The camera steps forward, or the world steps the other way. The picture cannot tell.',
  params: {
    distance: slider('Distance', 1.5, [0, 2], { step: 0.05 }),
    look: orbit(-74, 34, [8, 85]),
  },
  presets: { start: { distance: 0 }, close: { distance: 2 } },
  compute: ({ distance }) => ({
    byCamera: slid(-distance, 0),
    byWorld: slid(0, distance),
  }),
  views: [
    {
      ...OUTSIDE_VIEW,
      draw({ look, byCamera, byWorld, distance }, size) {
        const [far, near] = [
          drawnAt(ASIDE, byCamera),
          drawnAt(-ASIDE, byWorld),
        ];
        return scene(
          size,
          {
            camera: watching(look, size, HELD, 1.1),
            solids: [...far.solids, ...near.solids],
          },
          [
            ground({ radius: 7, centre: [0, 0, 2] }),
            far.marks,
            near.marks,
            move(ASIDE, START[2] + 0.5, -distance, 'camera moves'),
            move(-ASIDE - 2.3, -2, distance, 'world moves'),
          ],
        );
      },
    },
    {
      ...PICTURE_INSET,
      label: 'Either camera’s picture',
      draw: ({ byWorld }) => photograph(byWorld.together, PLOT),
    },
  ],
  readouts: ({ byCamera, byWorld }) => [
    table(
      'The z of each, when we move',
      ['the camera', 'the world'],
      [
        row('roof corner', [byCamera.corner[2], byWorld.corner[2]], {
          term: 'corner',
        }),
        row('eye', [byCamera.eye[2], byWorld.eye[2]]),
        row('difference', [byCamera.view[2], byWorld.view[2]], {
          highlight: true,
          term: 'difference',
        }),
      ],
    ),
  ],
  quotes: ({ byCamera, byWorld }) => ({
    byCamera: byCamera.view,
    byWorld: byWorld.view,
  }),
  describe: ({ distance, byCamera }) =>
    `Two copies of a house and a camera. In one, the camera has moved ${short(distance)} units towards the house. In the other, the house and its ground have moved as far towards the camera. In both, the roof corner is at ${tuple(byCamera.view)} from the eye, so they take the same picture.`,
});
