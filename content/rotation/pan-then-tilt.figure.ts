import { TREE } from '../projection/scenery';
import {
  circlePoints,
  ground,
  rectangle,
  sector,
  shadow,
} from '@/lib/drawing/guides';
import { arrow, line, point, polygon } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice, orbit } from '@/lib/figure/params';
import { matrix, note, spaces } from '@/lib/figure/readouts';
import { followVertex, whyHidden } from '@/lib/inspect/vertex';
import { compose, IDENTITY, transpose } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { radians, spread } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import {
  placement,
  rotationX,
  rotationY,
  transformDirection,
  translation,
} from '@/lib/math/transform';
import { scale, type Vec3 } from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { mergeMeshes, transformMesh } from '@/lib/scene/mesh';
import { HOUSE, ROOF_TIP } from '../scenes/house';
import { SOLID_F } from '../scenes/letter-f';
import { PAINT } from '../scenes/paints';
import { ORIGIN, UNIT } from './plane';
import { FLOOR, onTripod, TRIPOD } from './tripod';

const AHEAD: Vec3 = [0, 0, -1.55];
const LENS = perspective({ fov: radians(66), aspect: 1, near: 0.2, far: 500 });

const HOUSE_PLACE = placement({
  translate: [-4.7, FLOOR, -4.5],
  rotate: [0, 0.4, 0],
});
/** So that no pan ends on an empty picture. */
const WOOD = mergeMeshes(
  [-112, -95, -72, -48, -30, -8, 78, 96, 115].map((pan, i) => {
    const [x, , z] = scale(bearing(radians(pan), 0), i % 2 ? -8 : -11);
    return transformMesh(TREE, translation([x, FLOOR, z]));
  }),
);
const SCENERY = [
  { name: 'the house', mesh: HOUSE, worldFromModel: HOUSE_PLACE },
  {
    name: 'the F',
    mesh: SOLID_F,
    worldFromModel: placement({
      translate: [-2.8, FLOOR, -6],
      rotate: [0, 0.1, 0],
    }),
  },
  { mesh: WOOD, prop: true },
];
const HORIZON = circlePoints(ORIGIN, 30, UNIT.y);
const LANDSCAPE = [
  polygon(rectangle([0, 0], SQUARE), {
    width: 0,
    fill: PAINT.glass,
    screen: true,
    under: true,
  }),
  polygon(circlePoints([0, FLOOR, 0], 450, UNIT.y), {
    width: 0,
    fill: PAINT.moss,
    under: true,
  }),
  ground({ radius: 14, step: 1.5, centre: [0, FLOOR, 0] }),
  SCENERY.map((object) => shadow(object, FLOOR)),
  // The sky is pale in both themes, so the line needs a dark edge.
  line(HORIZON, { tone: 'shadow', width: 4.5, under: true }),
  line(HORIZON, {
    tone: 'other',
    width: 2.5,
    under: true,
    term: 'horizon',
  }),
];
const STUDIO = [
  ground({ radius: 2.2, step: 0.5, centre: [0, FLOOR, 0] }),
  shadow(TRIPOD, FLOOR),
];

function aimed(pan: number, tilt: number, hinge: 'own' | 'world') {
  const [panning, tilting] = [
    rotationY(radians(pan)),
    rotationX(radians(tilt)),
  ];
  return hinge === 'own'
    ? compose(panning, tilting)
    : compose(tilting, panning);
}

/** The fan that the line of sight sweeps, as a share runs from 0 to 1. */
function sweep(label: string, tone: 'x' | 'y', aimAt: (share: number) => Mat4) {
  const rim = spread(0, 1, 13).map((share) =>
    transformDirection(aimAt(share), AHEAD),
  );
  return sector(ORIGIN, rim, { tone, label });
}

export default defineFigure({
  title:
    'Pan about the world’s upright, tilt about the camera’s own side, and the horizon stays level.',
  params: {
    pan: angle('Pan left', 35, [-90, 90]),
    tilt: angle('Tilt up', 16, [-30, 30]),
    hinge: choice('Tilt about', 'own', {
      own: 'Its own x',
      world: 'The world’s x',
    }),
    look: orbit(62, 32, [8, 85]),
  },
  presets: {
    leaning: { pan: 45, tilt: 18, hinge: 'world' },
    level: { pan: 45, tilt: 18 },
  },
  compute({ pan, tilt, hinge }) {
    const worldFromView = aimed(pan, tilt, hinge);
    const camera = {
      viewFromWorld: transpose(worldFromView),
      clipFromView: LENS,
    };
    return {
      camera,
      sight: transformDirection(worldFromView, AHEAD),
      worldFromFork: hinge === 'own' ? rotationY(radians(pan)) : IDENTITY,
      rise: worldFromView[1][0],
      tip: followVertex(ROOF_TIP, camera, SQUARE, HOUSE_PLACE),
    };
  },
  views: [
    {
      label: 'From outside',
      size: SQUARE,
      orbit: 'look',
      draw({ look, pan, tilt, hinge, camera, sight, worldFromFork }) {
        const axle = transformDirection(worldFromFork, UNIT.x);
        return scene(
          SQUARE,
          {
            camera: orbitCamera(look, SQUARE, {
              target: [0, -0.05, -0.25],
              radius: 1.5,
            }),
            solids: onTripod(camera, worldFromFork),
          },
          [
            STUDIO,
            sweep('pan', 'y', (share) => aimed(pan * share, 0, hinge)),
            sweep('tilt', 'x', (share) => aimed(pan, tilt * share, hinge)),
            line([ORIGIN, AHEAD], {
              tone: 'muted',
              dash: true,
              width: 1,
              behind: 'hide',
            }),
            arrow(ORIGIN, sight, { tone: 'accent', behind: 'hide' }),
            arrow(scale(axle, -0.8), scale(axle, 1.05), {
              tone: 'x',
              label: 'axle',
              behind: 'hide',
              term: 'axle',
            }),
          ],
        );
      },
    },
    {
      label: 'The camera’s picture',
      size: SQUARE,
      draw: ({ camera, tip }) =>
        scene(SQUARE, { camera, solids: SCENERY }, [
          LANDSCAPE,
          point(tip.world, { tone: 'accent', label: 'roof tip', term: 'tip' }),
        ]),
    },
  ],
  readouts: ({ camera, tip }) => [
    matrix('viewFromWorld', camera.viewFromWorld),
    spaces('The roof tip in each space', tip, { highlight: ['view'] }),
    note(whyHidden(tip) ?? 'It is in the picture.'),
  ],
  quotes: ({ rise }) => ({ rise }),
  describe: ({ pan, tilt, hinge, rise }) =>
    `A camera on a tripod faces a house. It has panned ${short(pan)} degrees and tilted ${short(tilt)}, on an axle that ${hinge === 'own' ? 'the pan carried round' : 'stays along the world’s x'}. ${Math.abs(rise) < 1e-9 ? 'Its two sides are equally high, so the horizon in its picture is level.' : 'That lifts one of its sides above the other, so the horizon in its picture leans.'}`,
});
