import { handle, line, lines, point, points, text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { choice, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import {
  depthFromStored,
  storedFromDepth,
} from '@/lib/inspect/depth-precision';
import { IDENTITY } from '@/lib/math/matrix';
import { faceNormal, hitPlane } from '@/lib/math/plane';
import { perspective } from '@/lib/math/projection';
import { lerp, spread } from '@/lib/math/scalar';
import { add, type Vec2, type Vec3 } from '@/lib/math/vector';
import { COLORS } from '../painters-algorithm/triangles';

const CAMERA = {
  viewFromWorld: IDENTITY,
  clipFromView: perspective({ fov: 1, aspect: 1, near: 1.5, far: 8 }),
};
/** Lines of sight run from −SLOPE to SLOPE sideways for each unit of depth. */
const SLOPE = 0.45;
const LEFT_DEPTH = 2.5;
const PIXELS = 9;
const MIDDLE = (PIXELS - 1) / 2;

/** In view space, on the line of sight a share of the way across the screen. */
const sighted = (share: number, depth: number): Vec3 => [
  lerp(-SLOPE, SLOPE, share) * depth,
  0,
  -depth,
];
const DOTS = { tone: 'accent', radius: 3.5, term: 'blend' } as const;

/** The blend at each pixel, joined up to show the shape that it makes. */
const blendMarks = (places: Vec2[]) => [
  line(places, { tone: 'accent', width: 1, term: 'blend' }),
  points(places, DOTS),
];

const fromAbove = ([x, , z]: Vec3): Vec2 => [x, -z];

export default defineFigure({
  title:
    'Across the screen, true depth follows a curve, but stored depth a straight line.',
  params: {
    blend: choice('Blend', 'depth', {
      depth: 'True depth',
      stored: 'Stored depth',
    }),
    end: slider('Right end’s depth', 7, [1.8, 7.2], {
      step: 0.1,
      tucked: true,
    }),
  },
  presets: {
    stored: { blend: 'stored' },
  },
  compute({ blend, end }) {
    const [left, right] = [sighted(0, LEFT_DEPTH), sighted(1, end)];
    const wall = {
      point: left,
      normal: faceNormal(left, right, add(left, [0, 1, 0])),
    };
    const isStored = blend === 'stored';
    const measure = (depth: number) =>
      isStored ? storedFromDepth(CAMERA, depth) : depth;
    const pixels = spread(0, 1, PIXELS).map((share) => {
      const ray = { origin: [0, 0, 0] as const, direction: sighted(share, 1) };
      const hit = hitPlane(ray, wall) ?? left;
      const blended = lerp(measure(LEFT_DEPTH), measure(end), share);
      const implied = isStored ? depthFromStored(CAMERA, blended) : blended;
      return {
        share,
        hit,
        exact: measure(-hit[2]),
        blended,
        guess: sighted(share, implied),
      };
    });
    return { left, right, isStored, pixels, middle: pixels[MIDDLE] };
  },
  views: [
    {
      label: 'From above',
      size: SQUARE,
      draw: ({ left, right, pixels }, size) =>
        flat(size, { centre: [0.3, 3.7], height: 8.8, paper: 'none' }, [
          lines(
            pixels.map(({ share }) => [[0, 0], fromAbove(sighted(share, 7.3))]),
            { tone: 'faint', width: 1, under: true },
          ),
          line([fromAbove(sighted(-0.1, 1.5)), fromAbove(sighted(1.1, 1.5))], {
            tone: 'muted',
            width: 2,
          }),
          text(fromAbove(sighted(1.1, 1.5)), 'screen', {
            tone: 'muted',
            side: 'e',
          }),
          line([left, right].map(fromAbove), {
            tone: COLORS.A,
            width: 6,
            term: 'wall',
          }),
          lines(
            pixels.map(({ hit, guess }) => [hit, guess].map(fromAbove)),
            { tone: 'wrong', width: 2 },
          ),
          text(fromAbove(left), 'wall', { side: 'w', term: 'wall' }),
          blendMarks(pixels.map(({ guess }) => fromAbove(guess))),
          point([0, 0], { label: 'eye', side: 'e' }),
          handle('end', fromAbove(right), {
            toValue: ([, depth]) => depth,
            term: 'end',
          }),
        ]),
    },
    {
      label: 'Across the screen',
      size: SQUARE,
      draw: ({ isStored, pixels }, size) =>
        plot(
          size,
          { label: 'pixel', range: [0, PIXELS - 1], step: 2 },
          isStored
            ? { label: '', range: [0, 1], step: 0.5 }
            : { label: '', range: [0, 8], step: 2 },
          [
            line(
              pixels.map(({ exact }, i) => [i, exact]),
              { tone: COLORS.A, width: 6, term: 'wall' },
            ),
            lines(
              pixels.map(({ exact, blended }, i) => [
                [i, exact],
                [i, blended],
              ]),
              { tone: 'wrong', width: 2 },
            ),
            blendMarks(pixels.map(({ blended }, i) => [i, blended])),
          ],
        ),
    },
  ],
  readouts: ({ isStored, pixels }) => [
    table(
      isStored ? 'Stored depth' : 'True depth',
      ['left', 'middle', 'right'],
      [
        row(
          'of the wall',
          [0, MIDDLE, PIXELS - 1].map((i) => pixels[i].exact),
          { term: 'wall' },
        ),
        row(
          'blended',
          [0, MIDDLE, PIXELS - 1].map((i) => pixels[i].blended),
          { tone: 'accent', term: 'blend' },
        ),
      ],
    ),
  ],
  quotes: ({ middle, pixels }) => ({
    exact: middle.exact,
    blended: middle.blended,
    worst: Math.max(
      ...pixels.map(({ exact, blended }) => Math.abs(exact - blended)),
    ),
  }),
  describe: ({ isStored, middle }) =>
    `A flat wall seen along ${PIXELS} lines of sight. At the middle pixel its ${isStored ? 'stored' : 'true'} depth is ${fixed(middle.exact)}, and blending its two ends gives ${fixed(middle.blended)}. ${isStored ? 'Stored depth changes evenly across the screen, so the blend lies exactly on the wall' : 'True depth follows a curve across the screen, so the blend sags behind any wall that slants'}.`,
});
