import { imagePlane } from '@/lib/drawing/camera-marks';
import { circlePoints } from '@/lib/drawing/guides';
import { arrow, handle, point, polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, vector } from '@/lib/figure/params';
import { note, row, table, warning } from '@/lib/figure/readouts';
import { add, mix, scale, type Vec3 } from '@/lib/math/vector';
import { lookAt } from '@/lib/math/view';
import { ndcFromPixel, pickGround } from '@/lib/scene/picking';
import {
  fromOutside,
  OUTSIDE_VIEW,
  photograph,
  PHOTO_VIEW,
  UP,
  yardCamera,
} from './yard';

const CAMERA = yardCamera(lookAt([0, 2.6, 5.6], [0, 0.6, 0]));
/** How far from the eye the outside view hangs the picture. */
const HUNG = 1.3;
const [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT, TOP_LEFT] = imagePlane(
  CAMERA,
  HUNG,
);
const NONE = [null, null, null];

const target = (spot: Vec3) =>
  polygon(circlePoints(spot, 0.35, UP), {
    tone: 'accent',
    fill: 'glow',
    fillOpacity: 0.45,
    behind: 'dim',
    term: 'spot',
  });

export default defineFigure({
  title: 'A pixel is a ray, and the ground says how far along it to go.',
  params: {
    pixel: vector('Click', [290, 310], [0, SQUARE[0]], {
      step: 1,
      tucked: true,
    }),
    look: orbit(48, 24),
  },
  presets: { sky: { pixel: [370, 50] }, through: { pixel: [215, 205] } },
  compute: ({ pixel }) => ({
    ndc: ndcFromPixel(pixel, SQUARE),
    ...pickGround(CAMERA, pixel, SQUARE),
  }),
  views: [
    {
      ...OUTSIDE_VIEW,
      draw({ look, pixel, ray, spot }, size) {
        const [across, down] = scale(pixel, 1 / SQUARE[0]);
        const clicked = mix(
          mix(TOP_LEFT, TOP_RIGHT, across),
          mix(BOTTOM_LEFT, BOTTOM_RIGHT, across),
          down,
        );
        return fromOutside(
          size,
          orbitCamera(look, size, { target: [0, 1.3, 2.2], radius: 3.4 }),
          CAMERA,
          [
            spot && target(spot),
            ray &&
              arrow(
                ray.origin,
                spot ?? add(ray.origin, scale(ray.direction, 6)),
                { tone: 'accent', behind: 'dim', term: 'ray' },
              ),
            point(clicked, { tone: 'accent', label: 'click', term: 'click' }),
          ],
          { cone: HUNG },
        );
      },
    },
    {
      ...PHOTO_VIEW,
      label: 'Click the camera’s picture',
      draw: ({ pixel, spot }) =>
        photograph(CAMERA, [
          spot && target(spot),
          handle('pixel', pixel, { screen: true, tap: true, term: 'click' }),
        ]),
    },
  ],
  readouts: ({ pixel, ndc, ray, spot }) => [
    table(
      'The click',
      ['x', 'y'],
      [row('screen', pixel, { term: 'click', digits: 0 }), row('NDC', ndc)],
    ),
    table(
      'In the world',
      ['x', 'y', 'z'],
      [
        row('origin', ray?.origin ?? NONE),
        row('direction', ray?.direction ?? NONE, { term: 'ray' }),
        row('ground', spot ?? NONE, { highlight: true, term: 'spot' }),
      ],
    ),
    spot
      ? note('The ray slopes down, so it meets the ground.')
      : warning('The ray does not slope down, so it never lands.'),
  ],
  quotes: ({ pixel, ndc, spot }) => ({ pixel, ndc, spot }),
  describe: ({ pixel, spot }) =>
    `A camera looks at a house. Everything on one ray from its eye lands on pixel ${tuple(pixel)}. That ray ${spot ? `slopes down, and meets the ground at ${tuple(spot, 1)}` : 'does not slope down, so it never meets the ground'}.`,
});
