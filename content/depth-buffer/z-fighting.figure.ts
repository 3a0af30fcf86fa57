import { ground } from '@/lib/drawing/guides';
import { line, lines, text } from '@/lib/drawing/marks';
import { fixed, short } from '@/lib/drawing/number-text';
import { flat, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, slider } from '@/lib/figure/params';
import { facts, row, warning } from '@/lib/figure/readouts';
import { depthSlab } from '@/lib/inspect/depth-precision';
import { inspectPixel } from '@/lib/inspect/pixel';
import { range, spread } from '@/lib/math/scalar';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import type { Shot } from '@/lib/pipeline/frame';
import { prepare } from '@/lib/pipeline/render';
import { inClipSpace } from '@/lib/scene/camera';
import type { Rgb } from '@/lib/scene/color';
import { faceMesh, mergeMeshes } from '@/lib/scene/mesh';
import { box } from '@/lib/scene/shapes';
import { wrongRow } from '../painters-algorithm/painting';
import { PAINT } from '../scenes/paints';
import { disagreement, REVERSED } from './buffers';
import { telescope } from './telescope';

const DISTANCE = 30;
const FAR = 100;
const GAP = 0.05;
const TARGET: Vec3 = [0, 1.42, 0];

const patch = (color: Rgb, ...corners: Vec2[]) =>
  faceMesh(
    corners.map(([x, y]): Vec3 => [x, y, GAP]),
    color,
  );

const BOARD = {
  name: 'the board',
  mesh: mergeMeshes([
    box([-1.3, 0.6, -0.06], [1.3, 2.3, 0], PAINT.timber),
    box([-0.95, 0, -0.18], [-0.83, 2, -0.06], PAINT.steel),
    box([0.83, 0, -0.18], [0.95, 2, -0.06], PAINT.steel),
  ]),
};
/** Its patches do not overlap, so they cannot fight among themselves. */
const POSTER = {
  name: 'the poster',
  mesh: mergeMeshes([
    patch(PAINT.moss, [-1.15, 0.75], [1.15, 0.75], [1.15, 1.05], [-1.15, 1.05]),
    patch(PAINT.plaster, [-0.95, 1.05], [0.55, 1.05], [-0.3, 1.95]),
    patch(
      PAINT.glass,
      [-1.15, 1.05],
      [-0.95, 1.05],
      [-0.3, 1.95],
      [-0.3, 2.15],
      [-1.15, 2.15],
    ),
    patch(
      PAINT.glass,
      [0.55, 1.05],
      [1.15, 1.05],
      [1.15, 2.15],
      [-0.3, 2.15],
      [-0.3, 1.95],
    ),
  ]),
};
const SOLIDS = [BOARD, POSTER];
const FLOOR = ground({ radius: 1.5, step: 0.5 });

/** The close-up reaches this far each way from the target. */
const REACH = 0.45;
const RADIUS = 1.7;

/** Along the middle of the picture's middle row: the nearest point of board and of poster, as x and depth, and whether the poster lost although it was nearer. */
function middleRow(shot: Shot) {
  const frame = prepare(shot);
  const pixels = Math.round((REACH / RADIUS) * (SQUARE[0] / 2)) + 2;
  return spread(-pixels, pixels, pixels + 1).map((offset) => {
    const { attempts, winner } = inspectPixel(frame, [
      SQUARE[0] / 2 + offset,
      SQUARE[1] / 2,
    ]);
    const [board, poster] = range(2).map((object) =>
      attempts
        .filter((attempt) => attempt.object === object)
        .map(({ position: [x, , z] }): Vec2 => [x, -z])
        .sort((a, b) => a[1] - b[1])
        .at(0),
    );
    const robbed =
      !!poster && winner?.object !== 1 && !(board && board[1] < poster[1]);
    return { board, poster, robbed };
  });
}

export default defineFigure({
  title:
    'Where two surfaces round to the same stored depth, the wrong one can win.',
  params: {
    bits: choice('Bits', '16', { '8': '8', '16': '16', '24': '24' }),
    near: slider('Near', 0.1, [0.02, 25], { step: 0.01, log: true }),
    look: orbit(32, 10, [2, 50]),
  },
  presets: {
    '24-bits': { bits: '24', near: 0.1 },
    '8-bits': { bits: '8', near: 0.1 },
    'near-out': { bits: '16', near: 1 },
  },
  compute({ bits, near, look }) {
    const camera = telescope(look, {
      target: TARGET,
      radius: RADIUS,
      distance: DISTANCE,
      near,
      far: FAR,
    });
    const picture = scene(
      SQUARE,
      { camera, solids: SOLIDS, cull: 'back', depthBits: Number(bits) },
      [
        FLOOR,
        line(
          [-1, 1].map((side) => [
            (SQUARE[0] / 2) * (1 + (side * REACH) / RADIUS),
            SQUARE[1] / 2,
          ]),
          { screen: true, tone: [0, 0, 0], dash: true, term: 'row' },
        ),
      ],
    );
    const { shot } = picture;
    const [from, to] = depthSlab(shot, DISTANCE);
    const exact = {
      ...shot,
      camera: inClipSpace(camera, REVERSED),
      depthBits: undefined,
    };
    return {
      picture,
      slab: to - from,
      lost: to > FAR - 1e-6,
      wrong: disagreement(shot, exact),
    };
  },
  views: [
    {
      label: 'The picture',
      size: SQUARE,
      orbit: 'look',
      draw: ({ picture }) => picture,
    },
    {
      label: 'From above',
      size: SQUARE,
      draw({ picture: { shot }, slab }, size) {
        const samples = middleRow(shot);
        const tooThin = slab < REACH / 40;
        const edges = tooThin
          ? []
          : [
              ...new Set(
                spread(DISTANCE - REACH, DISTANCE + REACH, 100).map(
                  (depth) => depthSlab(shot, depth)[0],
                ),
              ),
            ];
        const surface = (name: 'board' | 'poster') =>
          samples.flatMap((sample) => (sample[name] ? [sample[name]] : []));
        const [board, poster] = [surface('board'), surface('poster')];
        return flat(
          size,
          { centre: [0, DISTANCE], height: 2 * REACH, paper: 'none' },
          [
            lines(
              edges.map((depth) => [
                [-REACH, depth],
                [REACH, depth],
              ]),
              { tone: 'z', width: 1, opacity: 0.6, term: 'slab' },
            ),
            line(board, { tone: PAINT.timber, width: 5 }),
            line(poster, { tone: PAINT.teal, width: 5 }),
            lines(
              samples.flatMap(({ board, poster, robbed }) =>
                robbed && board && poster ? [[poster, board]] : [],
              ),
              { tone: 'wrong', width: 1.5, term: 'wrong' },
            ),
            board.length > 0 &&
              text(board[board.length >> 1], 'board', { side: 'ne' }),
            poster.length > 0 &&
              text(poster[poster.length >> 1], 'poster', { side: 'sw' }),
            text(
              [0, DISTANCE - 0.88 * REACH],
              tooThin
                ? 'slabs too thin to draw'
                : edges.length === 1
                  ? 'all in one slab'
                  : '↓ to the eye',
              { side: 'centre', tone: 'muted' },
            ),
          ],
        );
      },
    },
  ],
  readouts: ({ slab, wrong, lost }) => [
    facts(
      `At depth ${DISTANCE}`,
      [
        row('slab thickness', slab, { tone: 'z', term: 'slab' }),
        row('poster’s gap', GAP),
        wrongRow(wrong),
      ],
      4,
    ),
    lost &&
      warning(
        'The sign rounds to 1, the value that the buffer was cleared to, so it fails the test and is not drawn.',
      ),
  ],
  quotes: ({ slab, wrong }) => ({ slab, wrong, gap: GAP, distance: DISTANCE }),
  describe: ({ bits, slab, wrong }) =>
    `A poster hangs ${GAP} in front of a board. With ${bits} bits, depths up to ${short(slab, 4)} apart are stored alike there. ${wrong > 0.05 ? `Where poster and board tie, the board shows through, spoiling ${fixed(wrong, 1)}% of the pixels` : 'That is fine enough to tell the two apart, so the poster is whole'}.`,
});
