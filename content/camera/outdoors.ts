import {
  lines,
  listMarks,
  point,
  polygon,
  styled,
  type Marks,
} from '@/lib/drawing/marks';
import { flat, scene, type Picture } from '@/lib/drawing/picture';
import type { Walk } from '@/lib/figure/walking';
import { fieldOfView } from '@/lib/math/pinhole';
import { focalLength, perspective } from '@/lib/math/projection';
import { radians, spread } from '@/lib/math/scalar';
import { add, polar, scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import type { Camera } from '@/lib/scene/camera';
import { rgb, WHITE, type Rgb } from '@/lib/scene/color';
import { groundAxes, walkerView, type Walker } from '@/lib/scene/first-person';
import type { Footprint } from '@/lib/scene/terrain';
import {
  COUNTRYSIDE,
  GRASS,
  LANDMARKS,
  PAVED,
  PAVING,
  SKY,
  SUNLIGHT,
  VILLAGE,
  VILLAGE_PLOT,
  VILLAGE_REACH,
  VILLAGE_TERRAIN,
} from '../scenes/village';

export const STROLL: Walk = {
  terrain: VILLAGE_TERRAIN,
  eyeHeight: 1.6,
  speed: 4,
};

export const EYE_IMAGE: Vec2 = [600, 400];
const LENS = {
  fov: radians(60),
  aspect: EYE_IMAGE[0] / EYE_IMAGE[1],
  near: 0.2,
  far: 300,
};
/** The map and the scene are daylit in both themes, so what is drawn on them keeps its colour. */
const DARK = rgb('#1d2129');
const AMBER = rgb('#f5a31a');

export function walkerCamera(walker: Walker): Camera {
  return { viewFromWorld: walkerView(walker), clipFromView: perspective(LENS) };
}

function patch({ low, high }: Footprint, fill: Rgb) {
  return polygon([low, [high[0], low[1]], high, [low[0], high[1]]], {
    fill,
    width: 0,
  });
}

export function sky(size: Vec2): Marks {
  return styled(
    { screen: true, under: true },
    patch({ low: [0, 0], high: size }, SKY),
  );
}

const SCENERY = [...VILLAGE, ...COUNTRYSIDE];

/** The village as a camera inside it sees it. */
export function villagePicture(camera: Camera, marks?: Marks): Picture {
  return scene(
    EYE_IMAGE,
    { camera, solids: SCENERY, lighting: SUNLIGHT, cull: 'back' },
    [sky(EYE_IMAGE), marks],
  );
}

const SPOKES = [0, 1, 2, 3].map((quarter) =>
  [4, 11].map((reach) =>
    add(scale(EYE_IMAGE, 0.5), polar((quarter * Math.PI) / 2, reach)),
  ),
);

export const CROSSHAIR: Marks = [
  lines(SPOKES, { screen: true, tone: DARK, width: 3.5, opacity: 0.55 }),
  lines(SPOKES, { screen: true, tone: WHITE, width: 1.5 }),
];

/** Seen from above, x runs to the right and z down the page. */
export const onMap = ([x, , z]: Vec3): Vec2 => [x, z];

const PLAN = listMarks([
  patch(VILLAGE_PLOT, GRASS),
  PAVED.map((area) => patch(area, PAVING)),
  LANDMARKS.map(({ spot, footprint, color, radius }) =>
    styled(
      { tone: rgb('#4d5a4c'), width: 0.75 },
      radius
        ? polygon(
            spread(0, 2 * Math.PI, 17).map((turn) =>
              add(spot, polar(turn, radius)),
            ),
            { fill: color },
          )
        : patch(footprint, color),
    ),
  ),
]);

const HALF_ACROSS = fieldOfView(2 * LENS.aspect, focalLength(LENS.fov)) / 2;

/** The village from above, with the walker and the wedge that they can see. */
export function villageMap({ eye, yaw }: Walker, size: Vec2): Picture {
  const arc = spread(-HALF_ACROSS, HALF_ACROSS, 13).map((turn) =>
    onMap(add(eye, scale(groundAxes(yaw + turn).forward, 7))),
  );
  return flat(size, { height: 2 * VILLAGE_REACH, yDown: true, paper: 'none' }, [
    PLAN,
    polygon([onMap(eye), ...arc], {
      tone: DARK,
      width: 1,
      fill: AMBER,
      fillOpacity: 0.45,
      term: 'wedge',
    }),
    point(onMap(eye), { tone: DARK, radius: 5, term: 'wedge' }),
  ]);
}
