import { cameraSolid, frustum } from '@/lib/drawing/camera-marks';
import { dropLine, ground } from '@/lib/drawing/guides';
import { arrow, handle, point, polygon, text } from '@/lib/drawing/marks';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, vector } from '@/lib/figure/params';
import { spaces } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { radians } from '@/lib/math/scalar';
import { transformPoint } from '@/lib/math/transform';
import { scale, type Vec3 } from '@/lib/math/vector';
import { whereLost } from '@/lib/mistakes/probe';
import { buildProgram } from '@/lib/mistakes/program';
import { frustumCorners, type Camera } from '@/lib/scene/camera';
import { createMesh } from '@/lib/scene/mesh';
import { PAINT } from '../scenes/paints';
import { checklist } from './checklist';

const TOP: Vec3 = [0, 0.65, 0];
const TRIANGLE = {
  ...createMesh([[-0.7, -0.55, 0], [0.7, -0.55, 0], TOP], [[0, 1, 2]]),
  colors: new Float64Array([...PAINT.teal, ...PAINT.straw, ...PAINT.rose]),
};
const FLOOR = -1.3;

/** The frustum's shadow on the floor, which shows where the ring must go. */
function footprint(camera: Camera) {
  const corners = frustumCorners(camera);
  return polygon(
    [0, 1, 5, 4].map((i): Vec3 => [corners[i][0], FLOOR, corners[i][2]]),
    { tone: 'z', fill: 'z', width: 1, under: true, term: 'footprint' },
  );
}

export default defineFigure({
  title:
    'Every empty picture looks the same. A probe can say which stage lost the triangle.',
  params: {
    place: vector(
      'Position',
      [0, 1.5],
      [
        [-2, 2],
        [-4.6, 1.6],
      ],
      {
        names: ['x', 'z'],
        tucked: true,
      },
    ),
    turn: angle('Turn the triangle', 0),
    look: orbit(-52, 22),
  },
  presets: {
    found: { place: [0, -3.2] },
    aside: { place: [-2, -1.8] },
    distant: { place: [0, -4.5] },
    'edge-on': { place: [0, -3.2], turn: 90 },
    backwards: { place: [0, -3.2], turn: 180 },
  },
  compute({ place: [x, z], turn }) {
    const centre: Vec3 = [x, 0, z];
    const program = buildProgram({
      models: [
        {
          name: 'the triangle',
          mesh: TRIANGLE,
          material: { shading: 'unlit' },
          placement: { translate: centre, rotate: [0, radians(turn), 0] },
        },
      ],
      eye: [0, 0, 0],
      target: [0, 0, -1],
      up: [0, 1, 0],
      fov: radians(36),
      near: 1,
      far: 4,
      size: SQUARE,
      lighting: { ambient: [1, 1, 1], lights: [] },
      raster: { cull: 'back' },
    });
    const { camera, size, objects } = program;
    return {
      centre,
      program,
      loss: whereLost(program, { object: 0, triangle: 0 }),
      journey: followVertex(TOP, camera, size, objects[0].worldFromModel),
    };
  },
  views: [
    {
      label: 'From outside',
      size: [600, 450],
      orbit: 'look',
      draw: ({ look, program: { camera, objects }, centre, journey }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, -0.25, -1.35],
              radius: 2.85,
              fov: 18,
            }),
            solids: [{ ...objects[0], edges: 'all' }, cameraSolid(camera, 1.1)],
          },
          [
            ground({ centre: [0, FLOOR, -1], radius: 4.5 }),
            footprint(camera),
            frustum(camera),
            dropLine(centre, FLOOR),
            arrow(centre, transformPoint(journey.worldFromModel, [0, 0, 0.8]), {
              label: 'front',
              tone: 'other',
              behind: 'dim',
            }),
            point(journey.world, { tone: 'accent' }),
            handle('place', [centre[0], FLOOR, centre[2]], {
              plane: [0, 1, 0],
              toValue: ([x, , z]) => [x, z],
              term: 'ring',
            }),
          ],
        ),
    },
    {
      label: 'The picture',
      size: SQUARE,
      inset: true,
      draw: ({ program, loss }, size) =>
        scene(
          size,
          { ...program, solids: program.objects },
          !!loss &&
            text(scale(size, 0.5), 'Nothing', {
              screen: true,
              side: 'centre',
              tone: 'muted',
            }),
        ),
    },
  ],
  readouts: ({ loss, journey }) => [
    checklist('The probe', loss),
    spaces('The top corner', journey, {
      only: ['world', 'view', 'clip'],
      highlight: loss?.stage === 'clipping' ? ['clip'] : [],
    }),
  ],
  quotes: ({ journey }) => ({
    w: journey.clip[3],
  }),
  describe: ({ loss }) =>
    `A camera, its frustum and one triangle, which is ${loss ? `lost at ${loss.stage}: ${loss.why}. The camera’s picture is empty, and only the probe says why` : 'drawn. It lies inside the frustum and faces the eye, so it passes every stage'}.`,
});
