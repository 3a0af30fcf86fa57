import { arrow, line, point, polygon, text } from '@/lib/drawing/marks';
import { equals, operand, short, tuple } from '@/lib/drawing/number-text';
import { vector } from '@/lib/figure/params';
import {
  add,
  mix,
  scale,
  subtract,
  xy,
  type Vec2,
  type Vector,
} from '@/lib/math/vector';
import {
  covers,
  edgeFunction,
  pixelCentre,
  screenWeights,
  type ScreenTriangle,
} from '@/lib/pipeline/coverage';
import { stepsBetween, walkLine } from '@/lib/pipeline/line';
import { blanks, exercise, options } from '@/lib/practice/exercise';
import { answerDot, answerHandle, BOARD, XY } from '../practice/board';
import { PAINT } from '../scenes/paints';
import {
  centres,
  pickedSquare,
  pixelHandle,
  pixelPaper,
  pixelParam,
  squares,
} from './grid';
import { CORNER_SIDES } from './triangle';

const GRID: Vec2 = [10, 10];

const nextPixel = exercise<Vec2>(
  'drag',
  'Which pixel does the line light?',
  (random) => {
    const [first, last]: Vec2[] = [
      [random.whole(0, 1), random.whole(0, 9)],
      [random.whole(8, 9), random.whole(0, 9)],
    ];
    const [from, to] = [first, last].map(pixelCentre);
    const [across, down] = subtract(to, from);
    const steps = stepsBetween(from, to);
    const step = random.whole(3, 6);
    const { place, pixel } = walkLine(from, to, steps)[step];
    if (
      Math.abs(down) < 3 ||
      Math.abs(down) >= across ||
      Math.abs(place[1] - Math.round(place[1])) < 0.1
    )
      return null;
    return {
      prompt: `A line runs from the centre of pixel ${tuple(first)} to the centre of pixel ${tuple(last)}. Put the mark on the pixel that it lights in column ${pixel[0]}.`,
      input: pixelParam('Pixel', [0, first[1] < 5 ? 9 : 0], GRID),
      answer: pixel,
      wrong: [['corner-for-centre', walkLine(first, last, steps)[step].pixel]],
      draw: (at) =>
        pixelPaper(BOARD, GRID, squares([first, last], { fill: PAINT.teal }), [
          centres(GRID, [first, last]),
          at && [pickedSquare(at), pixelHandle('answer', at)],
        ]),
      description: 'A grid of pixels, with the line’s two ends filled.',
      hint: 'Each step goes one column across, and the same fraction of a row down or up. Start from the centre, at the halves.',
      steps: [
        `The line takes ${steps} steps, and y changes by ${short(down)} / ${steps} in each.`,
        `After ${step} of them, y is ${from[1]} + ${step} × ${operand(down)} / ${steps} ${equals(place[1])}, which lies in row ${pixel[1]}.`,
      ],
    };
  },
);

const edgeValue = exercise<Vector>(
  'compute',
  'Ask an edge about a pixel',
  (random) => {
    const [a, b]: Vec2[] = random.shuffle<Vec2>([
      [random.whole(1, 3), random.whole(1, 9)],
      [random.whole(6, 9), random.whole(1, 9)],
    ]);
    const pixel: Vec2 = [random.whole(2, 7), random.whole(1, 8)];
    const p = pixelCentre(pixel);
    const value = edgeFunction(a, b, p);
    const [along, to] = [subtract(b, a), subtract(p, a)];
    return {
      prompt: `An edge runs from A = ${tuple(a)} to B = ${tuple(b)}. Which point stands for pixel ${tuple(pixel)}, and what is the edge function there?`,
      input: blanks({ Point: XY, Value: [] }),
      answer: [...p, value],
      wrong: [
        ['corner-for-centre', [...pixel, edgeFunction(a, b, pixel)]],
        ['winding-reversed', [...p, edgeFunction(b, a, p)]],
      ],
      draw: (found) =>
        pixelPaper(BOARD, GRID, null, [
          pickedSquare(pixel),
          arrow(a, b, { tone: 'other' }),
          point(a, { label: 'A' }),
          point(b, { label: 'B' }),
          found && answerDot(xy(found), short(found[2])),
        ]),
      description: 'The edge and the pixel on a grid, with y downwards.',
      hint: 'With P for the point, it is (B.y − A.y)(P.x − A.x) − (B.x − A.x)(P.y − A.y).',
      steps: [
        `A pixel is judged at its centre, P = ${tuple(p)}. Then B − A = ${tuple(along)} and P − A = ${tuple(to)}.`,
        `The edge function is ${operand(along[1])} × ${operand(to[0])} − ${operand(along[0])} × ${operand(to[1])} = ${short(value)}. So the pixel is on your ${value > 0 ? 'left' : 'right'} as you walk from A to B.`,
      ],
    };
  },
);

const whoOwnsIt = exercise<string>(
  'predict',
  'Whose pixel is it?',
  (random) => {
    const pixel: Vec2 = [random.whole(4, 5), random.whole(4, 5)];
    const along = random.pick<Vec2>([
      [3, 0],
      [0, 3],
      [3, 3],
      [3, -3],
    ]);
    const out = scale<Vec2>([along[1], -along[0]], random.pick([1, -1]));
    const centre = pixelCentre(pixel);
    const facing = (side: Vec2): ScreenTriangle => {
      const [a, b, c] = [
        add(centre, along),
        subtract(centre, along),
        add(centre, side),
      ];
      return edgeFunction(a, b, c) > 0 ? [a, b, c] : [b, a, c];
    };
    const triangles = { teal: facing(out), plum: facing(scale(out, -1)) };
    const takers = (rule?: () => boolean) =>
      (['teal', 'plum'] as const).filter((name) =>
        covers(triangles[name], pixel, rule),
      );
    const keyOf = (names: string[]) =>
      names.length === 2 ? 'both' : (names[0] ?? 'neither');
    const answer = keyOf(takers());
    const isLevel = along[1] === 0;
    return {
      prompt:
        'Two triangles share an edge, and it runs exactly through the centre of the marked pixel. Under the top-left rule, which of them draws that pixel?',
      input: options({
        teal: 'Teal',
        plum: 'Plum',
        both: 'Both',
        neither: 'Neither',
      }),
      answer,
      wrong: [
        ['no-fill-rule', keyOf(takers(() => true))],
        ['no-fill-rule', keyOf(takers(() => false))],
      ],
      draw: (key) =>
        pixelPaper(
          BOARD,
          GRID,
          [
            (['teal', 'plum'] as const).map((name) =>
              polygon(triangles[name], {
                tone: PAINT[name],
                fill: PAINT[name],
                fillOpacity: 0.25,
              }),
            ),
            (key === 'teal' || key === 'plum') &&
              squares([pixel], { fill: PAINT[key] }),
            key === 'both' &&
              squares([pixel], { fill: 'wrong', fillOpacity: 0.8 }),
          ],
          [
            Object.entries(triangles).map(([name, corners]) =>
              text(mix(centre, corners[2], 0.55), name, { side: 'centre' }),
            ),
            pickedSquare(pixel),
            point(centre, { radius: 3 }),
          ],
        ),
      description: `The pixel is ${tuple(pixel)}. The shared edge is ${isLevel ? `level, and teal is ${out[1] > 0 ? 'below' : 'above'} it` : `not level, and teal is to its ${out[0] > 0 ? 'right' : 'left'}`}.`,
      remark: () =>
        'For that triangle the shared edge is a right edge or a bottom edge, and those lose ties.',
      hint: 'A triangle keeps the ties on its left edges, and on a level edge along its top.',
      steps: [
        isLevel
          ? `The edge is level, and is the top edge of the lower triangle, which is ${answer}.`
          : `The edge is a left edge of the triangle on its right, which is ${answer}. For the other it is a right edge.`,
      ],
    };
  },
);

const placeByWeights = exercise<Vec2>(
  'drag',
  'Place a point by its weights',
  (random) => {
    const corners: Vec2[] = [
      [random.whole(0, 2), random.whole(8, 10)],
      [random.whole(8, 10), random.whole(6, 10)],
      [random.whole(2, 7), random.whole(0, 1)],
    ];
    const weights = random.shuffle(
      random.pick([
        [0.5, 0.25, 0.25],
        [0.6, 0.3, 0.1],
        [0.5, 0.5, 0],
        [0.7, 0.2, 0.1],
      ]),
    );
    const answer = corners
      .map((corner, i) => scale(corner, weights[i]))
      .reduce((sum, part) => add(sum, part));
    const named = corners
      .map((corner, i) => `${'ABC'[i]} = ${tuple(corner)}`)
      .join(', ');
    return {
      prompt: `With ${named}, put your point where its barycentric coordinates are ${tuple(weights)}.`,
      input: vector('Your point', [9, 1], [0, 10]),
      answer,
      slack: 0.3,
      draw: (at) =>
        pixelPaper(
          BOARD,
          GRID,
          polygon(corners, { tone: 'other', fill: 'other' }),
          [
            at &&
              corners.map((corner) =>
                line([corner, at], { tone: 'muted', width: 1, dash: true }),
              ),
            corners.map((corner, i) =>
              point(corner, { label: 'ABC'[i], side: CORNER_SIDES[i] }),
            ),
            answerHandle(at),
          ],
        ),
      description: 'The triangle on a grid, with y downwards.',
      remark: (at) =>
        `Your point’s weights are ${tuple(screenWeights([corners[0], corners[1], corners[2]], at))}.`,
      hint: 'The weights say how much of each corner’s position to take. The larger a weight, the nearer its corner.',
      steps: [
        `${corners.map((corner, i) => `${weights[i]} × ${tuple(corner)}`).join(' + ')} ${equals(answer)}.`,
      ],
    };
  },
);

export default {
  'pixel-on-a-line': nextPixel,
  'ask-an-edge': edgeValue,
  'whose-pixel': whoOwnsIt,
  'place-by-weights': placeByWeights,
};
