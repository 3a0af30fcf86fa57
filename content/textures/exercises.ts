import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon, text } from '@/lib/drawing/marks';
import { equals, short, tuple } from '@/lib/drawing/number-text';
import { plot } from '@/lib/drawing/plot';
import { row, table } from '@/lib/figure/readouts';
import { perspectiveBlend } from '@/lib/math/perspective-blend';
import { clamp, lerp } from '@/lib/math/scalar';
import type { Vec2, Vector } from '@/lib/math/vector';
import { bilinear, wrapIndex } from '@/lib/pipeline/shaders/sample';
import { blanks, dials, exercise } from '@/lib/practice/exercise';
import type { Wrap } from '@/lib/scene/texture';
import { moveUvs } from '@/lib/scene/unwrap';
import { answerDot, answerHandle, BOARD, board } from '../practice/board';
import { POSTCARD } from '../scenes/postcard';
import { headOn, ROUND_IMAGE, sheetOf, UV_FRAME, uvParam } from './sheet';

const SHEET = sheetOf({ ...POSTCARD, wrap: 'repeat' }, [0, 0], [1, 1]);

const wrapACoordinate = exercise<Vec2>(
  'drag',
  'Off the edge, and back on',
  (random) => {
    const hundredths = random
      .shuffle([100 * random.whole(1, 2), -100 * random.whole(1, 2)])
      .map((whole) => whole + 10 * random.pick([2, 3, 4, 6, 7, 8]));
    const wrapped = (wrap: Wrap): Vec2 => [
      wrapIndex(hundredths[0], 100, wrap) / 100,
      wrapIndex(hundredths[1], 100, wrap) / 100,
    ];
    const [uv, answer] = [
      hundredths.map((part) => part / 100),
      wrapped('repeat'),
    ];
    return {
      prompt: `This texture repeats. A pixel asks for the texture coordinates ${tuple(uv)}. Put the mark on the spot that it reads.`,
      input: uvParam('Spot', [0.5, 0.5], [0, 1], 0.05),
      answer,
      slack: 0.06,
      wrong: [['clamp-for-repeat', wrapped('clamp')]],
      draw: (at) =>
        headOn(BOARD, ROUND_IMAGE, [SHEET], [UV_FRAME, answerHandle(at)]),
      description:
        'An image, with u running from 0 to 1 across it and v from 0 to 1 up it.',
      hint: 'Imagine copies of the image tiled in all directions. Take care with the negative number: −0.1 is near the far edge of the copy before.',
      steps: uv.map(
        (part, i) =>
          `${'uv'[i]}: ${short(part)} ${part < 0 ? '+' : '−'} ${Math.abs(Math.floor(part))} = ${short(answer[i])}.`,
      ),
    };
  },
);

const matchTheTiling = exercise<Vector>(
  'match',
  'Match the tiling',
  (random) => {
    const answer = [
      random.whole(1, 6) / 2,
      random.whole(1, 6) / 2,
      random.whole(0, 3) / 4,
    ];
    const uvsOf = ([across, up, shift]: Vector) => [shift, shift + across, up];
    return {
      prompt:
        'The wall’s own coordinates run from 0 to 1 each way. Scale them, and then shift u, until your wall matches the other.',
      live: (yours) => [
        table(
          'At the wall’s edges',
          ['left u', 'right u', 'top v'],
          [row('yours', uvsOf(yours)), row('to match', uvsOf(answer))],
        ),
      ],
      input: dials(
        [1, 1, 0],
        [
          { name: 'Scale u', min: 0.5, max: 3, step: 0.5 },
          { name: 'Scale v', min: 0.5, max: 3, step: 0.5 },
          { name: 'Shift u', min: 0, max: 0.75, step: 0.25 },
        ],
      ),
      answer,
      draw(yours) {
        const [across, up, shift] = yours ?? answer;
        const mesh = moveUvs(SHEET.mesh, ([u, v]) => [
          u * across + shift,
          v * up,
        ]);
        return headOn(BOARD, { centre: [0.5, 0.55], height: 1.3 }, [
          { ...SHEET, mesh },
        ]);
      },
      description:
        'A wall papered with copies of an image. The table gives the coordinates at its edges.',
      hint: 'Count the copies. A larger scale fits more of them in, so each looks smaller.',
      steps: [
        `The wall holds ${answer[0]} of the image across and ${answer[1]} up, and those are the scales. Its left edge is ${answer[2]} of the way into a copy, which is the shift.`,
      ],
    };
  },
);

const acrossTheEdge = exercise<Vector>(
  'compute',
  'What is really there?',
  (random) => {
    const [near, far] = random.shuffle([
      random.whole(1, 2),
      random.pick([4, 5, 8]),
    ]);
    const share = random.pick([0.25, 0.5, 0.5, 0.75]);
    const [a, b] = [
      { w: near, u: 0 },
      { w: far, u: 1 },
    ];
    const { u, uOverW, oneOverW } = perspectiveBlend(a, b, share);
    return {
      prompt: `An edge has u = 0 at depth ${near}, and u = 1 at depth ${far}. A pixel lies ${share} of the way from the first end to the second, on screen. What is its u? Two decimal places are enough.`,
      input: blanks({ u: [] }),
      answer: [u],
      slack: 0.012,
      wrong: [['affine-texture', [lerp(a.u, b.u, share)]]],
      draw: (found) =>
        plot(
          BOARD,
          { label: 'share of the way on screen', range: [0, 1], step: 0.25 },
          { label: 'u', range: [0, 1], step: 0.25 },
          [
            line(
              [
                [share, 0],
                [share, 1],
              ],
              { tone: 'muted', dash: true, width: 1 },
            ),
            point([0, 0], { tone: 'other', label: `depth ${near}` }),
            point([1, 1], { tone: 'other', label: `depth ${far}` }),
            answerDot(found && [share, found[0]]),
          ],
        ),
      description: 'u against place on screen, with only the two ends marked.',
      hint: 'u does not run evenly across the screen, but u/w and 1/w do. Here w is the depth.',
      steps: [
        `u/w runs from 0 to ${short(b.u / far, 3)}, and ${share} of the way along it is ${short(uOverW, 5)}. 1/w runs from ${short(1 / near, 3)} to ${short(1 / far, 3)}, and there it is ${short(oneOverW, 5)}.`,
        `Dividing one by the other gives u ${equals(u, 3)}.`,
      ],
    };
  },
);

const blendFourTexels = exercise<Vector>(
  'compute',
  'Blend four texels',
  (random) => {
    const [lowLeft, lowRight, highLeft, highRight] = random.shuffle([
      0, 0.2, 0.4, 0.6, 0.8, 1,
    ]);
    const [across, up] = [
      random.pick([0.25, 0.75]),
      random.pick([0.2, 0.5, 0.8]),
    ];
    const blend = (x: number, y: number) =>
      bilinear(lowLeft, lowRight, highLeft, highRight, x, y);
    const centres = rectangle([0, 0], [1, 1]);
    return {
      prompt: `Four texels each hold one number, the light that they give. A spot lies ${across} of the way across, and ${up} of the way up, from the centre of the bottom left texel to the centre of the top right one. What does bilinear filtering read there?`,
      input: blanks({ Light: [] }),
      answer: [blend(across, up)],
      slack: 0.008,
      wrong: [['weights-swapped', [blend(1 - across, 1 - up)]]],
      draw(found) {
        const grey = (light: number) => clamp(light, 0, 1);
        const square = (
          [x, y]: Vec2,
          half: number,
          light: number,
          tone: 'faint' | 'accent',
        ) =>
          polygon(rectangle([x - half, y - half], [x + half, y + half]), {
            tone,
            width: 2,
            fill: [grey(light), grey(light), grey(light)],
          });
        return board(
          [
            centres.map((at) => [
              square(at, 0.5, blend(...at), 'faint'),
              point(at, { radius: 3, tone: 'other' }),
              text([at[0], at[1] * 2 - 0.5], short(blend(...at)), {
                side: at[1] ? 'n' : 's',
              }),
            ]),
            found
              ? square([across, up], 0.16, found[0], 'accent')
              : answerDot([across, up]),
          ],
          { centre: [0.5, 0.5], height: 2.8, paper: 'none' },
        );
      },
      description: `The bottom texels hold ${lowLeft} and ${lowRight}, from the left, and the top ones ${highLeft} and ${highRight}.`,
      hint: 'Blend along the bottom pair, then along the top pair, and then between those two results.',
      steps: [
        `${across} of the way from ${lowLeft} to ${lowRight} is ${short(blend(across, 0), 3)}, and from ${highLeft} to ${highRight} it is ${short(blend(across, 1), 3)}.`,
        `${up} of the way from the first of those to the second is ${short(blend(across, up), 3)}.`,
      ],
    };
  },
);

export default {
  'off-and-back-on': wrapACoordinate,
  'match-the-tiling': matchTheTiling,
  'really-there': acrossTheEdge,
  'blend-four-texels': blendFourTexels,
};
