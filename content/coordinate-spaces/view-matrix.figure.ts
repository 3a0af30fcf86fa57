import { cameraSolid } from '@/lib/drawing/camera-marks';
import { axes, ground } from '@/lib/drawing/guides';
import { arrow, line, point, polygon, text } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, stepper } from '@/lib/figure/params';
import { product, row, table } from '@/lib/figure/readouts';
import { compose, IDENTITY, inverse } from '@/lib/math/matrix';
import { clamp, radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { homogeneous, transformPoint } from '@/lib/math/transform';
import { add, mix, scale, type Vec3 } from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { perspectiveCamera } from '@/lib/scene/camera';
import { HOUSE_GHOST } from '../scenes/house';
import {
  cornerMark,
  eyeAt,
  followCorner,
  LENS,
  PLACED_HOUSE,
  PLOT,
  TARGET,
} from './garden';
import { undoCamera } from './glide';
import { carried, watching } from './outside';

const STEPS = ['nothing yet', 'undo the camera’s move', 'undo its turn'];
const GHOST = {
  ...HOUSE_GHOST,
  worldFromModel: PLACED_HOUSE.worldFromModel,
  tone: 'other',
  opacity: 0.6,
} as const;
const PLOT_CORNERS: Vec3[] = [
  [-2, 0, 2],
  [2, 0, 2],
  [2, 0, -2],
  [-2, 0, -2],
];

/** Everywhere that the garden and the camera go, so that the viewpoint can stay still while they move. */
function wholeTrip(yaw: number): Vec3[] {
  const stages = [IDENTITY, undoCamera(yaw, 1, 0), undoCamera(yaw, 1, 1)];
  const garden: Vec3[] = [...PLOT_CORNERS, [0.5, 2, -0.5]];
  return [
    ...stages.flatMap((stage) =>
      garden.map((place) => transformPoint(stage, place)),
    ),
    add(eyeAt(yaw), [0, 1.6, 0]),
    add(eyeAt(yaw), scale(bearing(yaw, 0), 1.5)),
  ];
}

/** The move that is still to come: one arrow for the camera, and an equal one for the garden. */
function moveAhead(soFar: Mat4, moved: Mat4, eye: Vec3) {
  const style = { tone: 'other', width: 2.5 } as const;
  const [from, to] = [soFar, moved].map((matrix) =>
    PLOT_CORNERS.map((corner) => transformPoint(matrix, corner)),
  );
  return [
    polygon(to, {
      tone: 'other',
      width: 1,
      dash: true,
      fill: 'other',
      fillOpacity: 0.08,
      under: true,
    }),
    arrow(eye, [0, 0, 0], style),
    arrow(from[0], to[0], style),
    text(mix(from[0], to[0], 0.5), 'the same move', {
      tone: 'other',
      side: 'se',
    }),
  ];
}

export default defineFigure({
  title:
    'The view matrix carries the camera to the origin, and the whole world along with it.',
  params: {
    step: stepper('Done', 0, STEPS, { glide: true, seconds: 1.5 }),
    turn: angle('Camera angle', 25, [-90, 90]),
    look: orbit(-26, 36, [8, 85]),
  },
  presets: { moved: { step: 1 }, turned: { step: 2 } },
  compute({ step, turn }) {
    const yaw = radians(turn);
    const camera = perspectiveCamera(eyeAt(yaw), TARGET, {
      ...LENS,
      near: 1.5,
      far: 12,
    });
    const soFar = undoCamera(yaw, clamp(step, 0, 1), clamp(step - 1, 0, 1));
    const corner = followCorner(camera);
    return {
      yaw,
      camera,
      soFar,
      corner,
      place: transformPoint(soFar, corner.world),
    };
  },
  views: [
    {
      orbit: 'look',
      draw({ yaw, camera, soFar, place, look, step }, size) {
        const frame = compose(soFar, inverse(camera.viewFromWorld) ?? IDENTITY);
        const moved = { ...camera, viewFromWorld: inverse(frame) ?? IDENTITY };
        const eye = transformPoint(frame, [0, 0, 0]);
        const solids = [
          ...[PLACED_HOUSE, PLOT].map((solid) => carried(soFar, solid)),
          cameraSolid(moved, 1.3),
        ];
        const slid = undoCamera(yaw, 1, 0);
        return scene(
          size,
          {
            camera: watching(look, size, wholeTrip(yaw), 1.08),
            solids: [...solids, step < 0.9 && carried(slid, GHOST)],
          },
          [
            ground({ radius: 5.5 }),
            axes(IDENTITY, {
              length: 2.8,
              tone: 'muted',
              width: 1.5,
              term: 'fixed',
              names: [],
            }),
            line([eyeAt(yaw), eye], { tone: 'other', dash: true }),
            step < 0.9 && moveAhead(soFar, slid, eye),
            point([0, 0, 0], {
              radius: 3,
              label: 'origin',
              side: 's',
              term: 'fixed',
            }),
            axes(frame, { length: 1.4, term: 'own' }),
            cornerMark(place),
          ],
        );
      },
    },
  ],
  readouts: ({ corner, place }) => [
    table(
      'The roof corner',
      ['x', 'y', 'z'],
      [
        row('world', corner.world),
        row('so far', place, { highlight: true, term: 'corner' }),
        row('view', corner.view),
      ],
    ),
    product('viewFromWorld', corner.viewFromWorld, homogeneous(corner.world), {
      label: 'viewFromWorld × world = view',
      row: 2,
    }),
  ],
  quotes: ({ corner, place }) => ({
    view: corner.view,
    depth: -corner.view[2],
    carried: place,
  }),
  describe: ({ step, corner }) =>
    `${
      [
        'A camera stands away from the origin, turned to face a house. The move that brings it to the origin will carry the house just as far.',
        'The camera has slid to the origin, still turned, and the house has slid with it.',
        'The camera has slid to the origin and turned to look down −z, and the house has swung round with it.',
      ][Math.round(step)]
    } Its picture is the same at every step, because the roof corner stays at ${tuple(corner.view)} along the camera’s own axes.`,
});
