import { circlePoints } from '@/lib/drawing/guides';
import { line } from '@/lib/drawing/marks';
import type { Solid } from '@/lib/drawing/picture';
import { playable, slider } from '@/lib/figure/params';
import { compose } from '@/lib/math/matrix';
import {
  placement,
  rotationY,
  scaling,
  transformPoint,
  translation,
} from '@/lib/math/transform';
import { scale, type Vec3 } from '@/lib/math/vector';
import { rgb, type Rgb } from '@/lib/scene/color';
import type { Lighting } from '@/lib/scene/lighting';
import {
  mergeMeshes,
  transformMesh,
  verticesOf,
  type Mesh,
} from '@/lib/scene/mesh';
import { flatten, type SceneNode } from '@/lib/scene/node';
import { sphere } from '@/lib/scene/shapes';
import { HOUSE, ROOF_TIP } from '../scenes/house';
import { PAINT } from '../scenes/paints';

export const MONTHS = 12;
export const TIME = playable(
  slider('Month', 9.8, [0, MONTHS], { step: 0.02 }),
  36,
);

/** Whole turns in a year, each relative to the node's parent. */
export const TURNS = { sun: 2, planetOrbit: 1, planet: 8, moonOrbit: 5 };
export const RADII = { sun: 0.9, planet: 0.6, moon: 0.28 };
const PLANET_DISTANCE = 3;
const MOON_DISTANCE = 1.35;

/** A ball of radius 1, coloured by a wavy pattern that runs from −1 to 1. */
function globe(
  slices: number,
  waves: number,
  colorAt: (pattern: number) => Rgb,
): Mesh {
  const ball = sphere(slices, slices / 2);
  const colors = verticesOf(ball).flatMap((vertex) => {
    const [x, y, z] = scale(vertex, waves);
    return colorAt((Math.sin(x + 1) * Math.cos(y) + Math.sin(z + y + 2)) / 2);
  });
  return { ...ball, colors: new Float64Array(colors) };
}

const FLAMES = ['#f3b94d', '#f6c95a', '#f9d870', '#fce590'].map(rgb);
const SEA = rgb('#6fa8d6');
const DUST = rgb('#cfd2d9');
const CRATER = rgb('#a9aeba');
const AT_THE_POLE = placement({
  translate: [0, 0.95, 0],
  scale: [0.3, 0.3, 0.3],
});

/** In the planet's model space. */
export const LANDMARK: Vec3 = transformPoint(AT_THE_POLE, ROOF_TIP);

const MESHES = {
  sun: globe(24, 4, (pattern) => FLAMES[Math.floor(2 + 1.99 * pattern)]),
  planet: mergeMeshes([
    globe(28, 4.5, (pattern) => (pattern > 0.1 ? PAINT.moss : SEA)),
    transformMesh(HOUSE, AT_THE_POLE),
  ]),
  moon: globe(24, 5, (pattern) => (pattern > 0.25 ? CRATER : DUST)),
};

export type Body = keyof typeof MESHES;
export type MoonParent = 'centre' | 'planet';

/** The root, whose frame is the world's. */
export const ROOT = 'sun’s centre';

/** The tree at one moment. `riders` gives a body extra children. */
export function solarSystem(
  month: number,
  moonParent: MoonParent,
  riders: Partial<Record<Body, SceneNode[]>> = {},
): SceneNode {
  const spun = (turns: number) =>
    rotationY((2 * Math.PI * turns * month) / MONTHS);
  const orbiting = (turns: number, distance: number) =>
    compose(spun(turns), translation([distance, 0, 0]));
  const body = (
    name: Body,
    turns: number,
    ...children: SceneNode[]
  ): SceneNode => ({
    name,
    mesh: MESHES[name],
    material: name === 'sun' ? { shading: 'unlit' } : undefined,
    parentFromNode: compose(
      spun(turns),
      scaling([RADII[name], RADII[name], RADII[name]]),
    ),
    children: [...children, ...(riders[name] ?? [])],
  });
  const moonCentre: SceneNode = {
    name: 'moon’s centre',
    parentFromNode: orbiting(TURNS.moonOrbit, MOON_DISTANCE),
    children: [body('moon', 0)],
  };
  const planetCentre: SceneNode = {
    name: 'planet’s centre',
    parentFromNode: orbiting(TURNS.planetOrbit, PLANET_DISTANCE),
    children:
      moonParent === 'planet'
        ? [body('planet', TURNS.planet, moonCentre)]
        : [body('planet', TURNS.planet), moonCentre],
  };
  return {
    name: ROOT,
    children: [body('sun', TURNS.sun), planetCentre],
  };
}

export function bodiesOf(system: SceneNode): Solid[] {
  return flatten(system).map((body) => ({ ...body, name: `the ${body.name}` }));
}

export const SUNLIGHT: Lighting = {
  ambient: [0.36, 0.37, 0.42],
  lights: [
    { kind: 'point', position: [0, 0, 0], color: [3.6, 3.4, 3] },
    { kind: 'directional', toLight: [-0.3, 1, 0.4], color: [0.38, 0.38, 0.38] },
  ],
};

export const PLANET_PATH = line(
  circlePoints([0, 0, 0], PLANET_DISTANCE, [0, 1, 0]),
  {
    tone: 'faint',
    behind: 'hide',
  },
);
