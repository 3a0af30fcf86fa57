import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon, text, type Marks } from '@/lib/drawing/marks';
import { equals, short } from '@/lib/drawing/number-text';
import { plot } from '@/lib/drawing/plot';
import { slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import {
  depthFromStored,
  storedFromDepth,
} from '@/lib/inspect/depth-precision';
import { lerp, range } from '@/lib/math/scalar';
import type { Vector } from '@/lib/math/vector';
import { isNearer } from '@/lib/pipeline/depth';
import { blanks, exercise, options } from '@/lib/practice/exercise';
import { perspectiveCamera } from '@/lib/scene/camera';
import { answerDot, answerHandle, BOARD } from '../practice/board';
import { PAINT } from '../scenes/paints';

type Test = (incoming: number, held: number) => boolean;
const NEARER: Test = (incoming, held) => isNearer(incoming, held, 1);

/** What a pixel holds after each fragment, and which fragment it shows at the end. */
function contest(depths: Vector, passes = NEARER, clear = 1) {
  let [held, winner] = [clear, -1];
  const after = depths.map((depth, i) => {
    if (passes(depth, held)) [held, winner] = [depth, i];
    return held;
  });
  return { after, winner };
}

const arrivals = (marks: Marks) =>
  plot(
    BOARD,
    { label: 'fragment', range: [0, 5], step: 1 },
    { label: 'stored depth', range: [0, 1], step: 0.2 },
    marks,
  );

const runTheTest = exercise<Vector>(
  'compute',
  'Be the depth buffer',
  (random) => {
    const depths = random
      .shuffle(range(9).map((i) => (i + 1) / 10))
      .slice(0, 4);
    const { after } = contest(depths);
    if (new Set(after).size < 2) return null;
    return {
      prompt: `One pixel’s depth has been cleared. Four fragments arrive, with stored depths ${depths.join(', ')}. What does the pixel hold after each?`,
      input: blanks({ 'It holds': ['1st', '2nd', '3rd', '4th'] }),
      answer: after,
      wrong: [
        ['depth-cleared-wrong', contest(depths, NEARER, 0).after],
        ['last-wins', contest(depths, () => true).after],
      ],
      draw: (held) =>
        arrivals([
          held &&
            line(
              held.flatMap(
                (depth, i) =>
                  [
                    [i + 1, depth],
                    [i + 2, depth],
                  ] as const,
              ),
              { tone: 'accent', width: 3 },
            ),
          depths.map((depth, i) =>
            point([i + 1, depth], { tone: 'other', label: String(depth) }),
          ),
        ]),
      description: 'The four depths, plotted in the order that they arrive.',
      hint: 'It starts at 1, the far plane, and changes only for something nearer.',
      steps: depths.map((depth, i) => {
        const before = after[i - 1] ?? 1;
        return NEARER(depth, before)
          ? `${depth} is less than ${before}, so it passes and is stored.`
          : `${depth} is not less than ${before}, so nothing changes.`;
      }),
    };
  },
);

const PAINTS = ['teal', 'plum', 'straw', 'rose'] as const;

const whoIsSeen = exercise<string>(
  'predict',
  'Which colour stays?',
  (random) => {
    const nearest = random.whole(2, 4);
    const depths = random
      .shuffle([
        nearest,
        nearest,
        nearest + random.whole(1, 2),
        nearest + random.whole(3, 5),
      ])
      .map((tenths) => tenths / 10);
    const seenWith = (passes?: Test) => PAINTS[contest(depths, passes).winner];
    return {
      prompt:
        'Four fragments reach one pixel in this order. Which colour does it end up with?',
      given: [
        table(
          'In order of arrival',
          ['stored depth'],
          PAINTS.map((name, i) => row(name, depths[i])),
          1,
        ),
      ],
      input: options({
        teal: 'Teal',
        plum: 'Plum',
        straw: 'Straw',
        rose: 'Rose',
      }),
      answer: seenWith(),
      wrong: [
        ['last-wins', seenWith(() => true)],
        ['tie-to-later', seenWith((incoming, held) => incoming <= held)],
      ],
      draw: (key) =>
        arrivals(
          PAINTS.map((name, i) => [
            polygon(
              rectangle(
                [i + 0.65, depths[i] - 0.025],
                [i + 1.35, depths[i] + 0.025],
              ),
              {
                fill: PAINT[name],
                tone: key === name ? 'accent' : 'faint',
                width: key === name ? 4 : 1,
              },
            ),
            text([i + 1, depths[i] + 0.03], name, {
              side: 'n',
            }),
          ]),
        ),
      description: 'The four fragments, plotted in the order that they arrive.',
      remark: () => 'Another fragment is nearer than that one.',
      hint: 'Two of them tie. Does the second of those pass a test of “less than”?',
      steps: [
        `The nearest depth is ${nearest / 10}, and ${seenWith()} brings it first. The other fragment at that depth is not less than what is held, so it fails.`,
      ],
    };
  },
);

const lensWith = (near: number, far: number) =>
  perspectiveCamera([0, 0, 0], [0, 0, -1], { fov: 1, aspect: 1, near, far });

const ruler = (far: number, marks: Marks) =>
  plot(
    BOARD,
    { label: 'depth', range: [0, far], step: far / 5 },
    { label: 'stored depth', range: [0, 1], step: 0.25 },
    marks,
  );

const halfTheNumbers = exercise<number>(
  'drag',
  'Where are the numbers spent?',
  (random) => {
    const [near, far, stored] = [
      random.whole(1, 3),
      random.pick([10, 15, 20]),
      random.pick([0.5, 0.75]),
    ];
    const answer = depthFromStored(lensWith(near, far), stored);
    return {
      prompt: `The near plane is at depth ${near} and the far plane at ${far}. Put the mark at the depth that is stored as ${stored}.`,
      input: slider('Depth', far, [near, far], { step: 0.1 }),
      answer,
      slack: far / 50,
      wrong: [['even-depth', lerp(near, far, stored)]],
      draw: (depth) =>
        ruler(far, [
          line(
            [
              [near, stored],
              [far, stored],
            ],
            { tone: 'muted', dash: true, width: 1 },
          ),
          point([near, 0], { tone: 'other', label: 'near' }),
          point([far, 1], { tone: 'other', label: 'far' }),
          answerHandle(depth === null ? null : [depth, stored], {
            toValue: ([x]) => x,
          }),
        ]),
      description:
        'Stored depth against depth, with only the two ends of the curve marked.',
      hint: `It is 1/depth that runs evenly, from 1/${near} at the near plane to 1/${far} at the far one.`,
      steps: [
        `Go ${stored} of the way from 1/${near} to 1/${far}, which gives ${short(1 / answer, 3)}. The depth is 1 over that, ${short(answer)}: far nearer than ${stored} of the way across.`,
      ],
    };
  },
);

const storeADepth = exercise<Vector>('compute', 'Store a depth', (random) => {
  const [near, far, depth] = [
    random.pick([0.5, 1, 2]),
    random.pick([10, 20, 50]),
    random.pick([2.5, 4, 5, 8]),
  ];
  const stored = storedFromDepth(lensWith(near, far), depth);
  return {
    prompt: `The near plane is at ${near} and the far plane at ${far}. What does the buffer store for a surface at depth ${depth}? Two decimal places are enough.`,
    input: blanks({ Stored: [] }),
    answer: [stored],
    slack: 0.008,
    wrong: [
      ['even-depth', [(depth - near) / (far - near)]],
      ['ndc-depth-stored', [2 * stored - 1]],
    ],
    draw: (found) =>
      ruler(far, [
        line(
          [
            [depth, 0],
            [depth, 1],
          ],
          { tone: 'muted', dash: true, width: 1 },
        ),
        line(
          [
            [near, 0],
            [far, 1],
          ],
          { tone: 'faint', width: 1, label: 'if it were even', side: 'se' },
        ),
        answerDot(found && [depth, found[0]]),
      ]),
    description: 'Stored depth against depth, with the surface’s depth marked.',
    hint: 'How far has 1/depth gone, on its way from 1/near to 1/far?',
    steps: [
      `(1/${near} − 1/${depth}) / (1/${near} − 1/${far}) = ${short(1 / near - 1 / depth, 3)} / ${short(1 / near - 1 / far, 3)} ${equals(stored, 3)}.`,
    ],
  };
});

export default {
  'be-the-depth-buffer': runTheTest,
  'which-colour-stays': whoIsSeen,
  'where-numbers-are-spent': halfTheNumbers,
  'store-a-depth': storeADepth,
};
