import { rectangle } from '@/lib/drawing/guides';
import { handle, line, point, polygon } from '@/lib/drawing/marks';
import { fixed, short } from '@/lib/drawing/number-text';
import { scene, SQUARE } from '@/lib/drawing/picture';
import { plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { facts, matrix, row, spaces, warning } from '@/lib/figure/readouts';
import {
  depthFromStored,
  storedFromDepth,
} from '@/lib/inspect/depth-precision';
import { followVertex } from '@/lib/inspect/vertex';
import { IDENTITY } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { radians, spread } from '@/lib/math/scalar';
import { placement } from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import { render } from '@/lib/pipeline/render';
import { box } from '@/lib/scene/shapes';
import { avenue, GROUND } from '../projection/scenery';
import { HOUSE } from '../scenes/house';
import { depthPicture } from './buffers';

/** The graph shows depths up to here, however distant far is. */
const SHOWN = 12;
const SOLIDS = [
  { mesh: box([-30, GROUND - 1, -30], [30, GROUND, 0]) },
  { mesh: avenue(1.7, [3.1, 4.5, 6.2]) },
  {
    mesh: HOUSE,
    worldFromModel: placement({
      translate: [0, GROUND, -14.3],
      scale: [1.8, 1.8, 1.8],
      rotate: [0, radians(-30), 0],
    }),
  },
];

export default defineFigure({
  title:
    'Half of all the stored depths are used up by twice the near plane’s depth.',
  params: {
    near: slider('Near', 1.5, [0.1, 2], { step: 0.05, log: true }),
    far: slider('Far', 100, [SHOWN, 1000], { step: 1, log: true }),
    depth: slider('Depth', 5, [0.1, SHOWN], { step: 0.1, tucked: true }),
  },
  presets: {
    'at-0-2': { near: 0.1, far: 100, depth: 0.2 },
    'at-1': { near: 0.1, far: 100, depth: 1 },
    'at-10': { near: 0.1, far: 100, depth: 10 },
    'far-out': { near: 1.5, far: 1000, depth: 5 },
  },
  compute({ near, far, depth }) {
    const lens = { fov: radians(66), aspect: 1, near, far };
    const camera = { viewFromWorld: IDENTITY, clipFromView: perspective(lens) };
    return {
      camera,
      journey: followVertex([0, GROUND, -depth], camera, SQUARE),
      stored: depth < near ? null : storedFromDepth(camera, depth),
      half: depthFromStored(camera, 0.5),
    };
  },
  views: [
    {
      label: 'Stored depth',
      size: SQUARE,
      draw({ camera, near, depth, stored, half }, size) {
        const at: Vec2 = [depth, stored ?? 0];
        // Even steps up the curve keep its steep start smooth.
        const bend = spread(0, storedFromDepth(camera, SHOWN), 80).map(
          (value): Vec2 => [depthFromStored(camera, value), value],
        );
        return plot(
          size,
          { label: 'depth', range: [0, SHOWN], step: 2 },
          { label: '', range: [0, 1], step: 0.5 },
          [
            polygon(rectangle([near, 0], [half, 0.5]), {
              tone: 'other',
              fill: 'other',
              width: 0,
              term: 'half',
            }),
            line(
              [
                [half, 0],
                [half, 0.5],
                [0, 0.5],
              ],
              { tone: 'other', width: 1, term: 'half' },
            ),
            line(bend, { tone: 'z', width: 2.25 }),
            line([[depth, 0], at, [0, at[1]]], {
              tone: 'accent',
              dash: true,
              width: 1,
              term: 'probe',
            }),
            handle('depth', at, { toValue: ([x]) => x, term: 'probe' }),
          ],
        );
      },
    },
    {
      label: 'Depth buffer',
      size: SQUARE,
      draw: ({ camera, journey: { screen }, stored }, size) =>
        depthPicture(
          render(scene(size, { camera, solids: SOLIDS, cull: 'back' }).shot)
            .target,
          screen &&
            stored !== null &&
            screen[1] < size[1] &&
            point([screen[0], screen[1]], { tone: 'accent', term: 'probe' }),
        ),
    },
  ],
  readouts: ({ camera, journey, depth, stored, half }) => [
    facts('On the curve', [
      row(`depth ${fixed(depth, 1)} is stored as`, stored, {
        digits: 4,
        tone: 'accent',
        term: 'probe',
      }),
      row('0.5 is reached at depth', half, { tone: 'other', term: 'half' }),
    ]),
    matrix('clipFromView', camera.clipFromView, {
      digits: 3,
      highlight: { rows: [2] },
    }),
    spaces('The spot on the ground', journey, {
      only: ['view', 'clip', 'ndc', 'screen'],
      highlight: ['screen'],
    }),
    stored === null &&
      warning(
        'This depth is less than near, so it is clipped and nothing is stored.',
      ),
  ],
  quotes: ({ stored, half, journey }) => ({
    stored,
    half,
    screen: journey.screen,
  }),
  describe: ({ near, far, half }) =>
    `With near ${near} and far ${far}, stored depth climbs to 0.5 by depth ${short(half)}, then flattens towards 1. Beside the graph, an avenue of trees fades from grey to white.`,
});
