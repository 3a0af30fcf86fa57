import {
  arrow,
  line,
  lines,
  point,
  type Marks,
  type Side,
} from '@/lib/drawing/marks';
import { fixed, short } from '@/lib/drawing/number-text';
import { flat, SQUARE, type Window } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { hitPlane } from '@/lib/math/plane';
import { subtract, type Vec2, type Vec3 } from '@/lib/math/vector';
import { planeOf } from '@/lib/scene/bsp';
import type { Camera } from '@/lib/scene/camera';
import { KEY_NAMES, KEYS } from './keys';
import { checked, croppedCamera, painting, wrongRow } from './painting';
import { EYE, fromAbove } from './plan';
import { COLORS, letterOf, solidOf, type Lettered } from './triangles';

interface Pair {
  /** In view space. A is in front of B wherever they overlap. */
  readonly pair: readonly Lettered[];
  readonly camera: Camera;
  /** What the view from above takes in. */
  readonly window: Window;
  /** The ends of a line of sight through both, from above. */
  readonly sight: readonly [Vec2, Vec2];
  /** For each triangle, where its corners' numbers go. Null where there is no room. */
  readonly sides: readonly (readonly (Side | null)[])[];
}

const PAIRS: Record<'facing' | 'sideways', Pair> = {
  facing: {
    pair: [
      {
        letter: 'A',
        corners: [
          [-4, -4, -5],
          [4, -4, -5],
          [0, 4, -5],
        ],
      },
      {
        letter: 'B',
        corners: [
          [-0.5, -0.5, -6],
          [0.5, -0.5, -6],
          [0, 0.5, -6],
        ],
      },
    ],
    camera: croppedCamera(0, 1.05),
    window: { centre: [0, 4.1], height: 10 },
    sight: [
      [0, 0],
      [0.3, 7.4],
    ],
    sides: [
      ['n', 'n', 'sw'],
      ['nw', 'ne', null],
    ],
  },
  sideways: {
    pair: [
      {
        letter: 'A',
        corners: [
          [2, -1, -8],
          [2, -1, -4],
          [2, 1, -6],
        ],
      },
      {
        letter: 'B',
        corners: [
          [2.3, -1, -7.7],
          [2.3, -1, -4],
          [2.3, 1, -6],
        ],
      },
    ],
    camera: croppedCamera(0.41, 0.28),
    // Widened, to open the narrow gap between the two.
    window: { centre: [2.15, 6.05], height: 6.2, width: 1.5 },
    sight: [
      [1.5, 3.5],
      [2.8, 6.53],
    ],
    sides: [
      ['w', 'e', 'w'],
      ['e', 'e', 'e'],
    ],
  },
};

/** Where the line of sight crosses a triangle that is edge on from above. */
function crossing([from, to]: Pair['sight'], { corners }: Lettered): Vec2 {
  const ray = { origin: inView(from), direction: inView(subtract(to, from)) };
  return fromAbove(hitPlane(ray, planeOf(corners)) ?? corners[0]);
}

const inView = ([x, depth]: Vec2): Vec3 => [x, 0, -depth];

function plan({ pair, sight, sides }: Pair, measures: number[][]): Marks {
  const ofSight = { tone: 'other', term: 'sight' } as const;
  return [
    pair.map(({ letter, corners }, i) => [
      line(corners.map(fromAbove), { tone: COLORS[letter], width: 8 }),
      corners.map((corner, j) => {
        const side = sides[i][j];
        const label = `${j === 0 ? `${letter}: ` : ''}${short(measures[i][j], 1)}`;
        return point(fromAbove(corner), {
          radius: 3,
          ...(side && { side, label }),
        });
      }),
    ]),
    arrow(...sight, { ...ofSight, width: 1.75, label: 'sight' }),
    pair.map((triangle) =>
      point(crossing(sight, triangle), { ...ofSight, hollow: true, radius: 4 }),
    ),
  ];
}

export default defineFigure({
  title: 'Each mean has a pair of triangles that it puts in the wrong order.',
  params: {
    scene: choice('Triangles', 'sideways', {
      facing: 'Large and small',
      sideways: 'Side by side',
    }),
    key: choice('Key', 'depth', {
      depth: KEY_NAMES.depth,
      distance: KEY_NAMES.distance,
    }),
  },
  presets: {
    'distance-works': { key: 'distance' },
    'distance-fails': { scene: 'facing', key: 'distance' },
    'depth-works': { scene: 'facing' },
  },
  compute({ scene, key }) {
    const { pair, camera } = PAIRS[scene];
    const staging = { camera, solids: pair.map(solidOf), sortKey: KEYS[key] };
    return {
      pair,
      // A triangle shrunk to one corner has that corner's depth or distance as its key.
      measures: pair.map(({ corners }) =>
        corners.map((at) => KEYS[key](at, at, at)),
      ),
      keys: pair.map(({ corners }) => KEYS[key](...corners)),
      ...checked(
        painting(SQUARE, staging, [
          lines([[...pair[1].corners, pair[1].corners[0]]], {
            tone: 'shadow',
            width: 1,
            dash: true,
          }),
          pair.map(letterOf),
        ]),
      ),
    };
  },
  views: [
    {
      label: 'From above',
      size: SQUARE,
      draw: ({ scene, key, pair, measures }) =>
        flat(SQUARE, { ...PAIRS[scene].window, paper: 'none' }, [
          scene === 'facing' && EYE,
          scene === 'facing' &&
            key === 'distance' &&
            lines(
              pair.flatMap(({ corners }) =>
                corners.map((at): Vec2[] => [[0, 0], fromAbove(at)]),
              ),
              { tone: 'faint', width: 1, under: true },
            ),
          plan(PAIRS[scene], measures),
        ]),
    },
    { label: 'Sorted', size: SQUARE, draw: ({ picture }) => picture },
  ],
  readouts: ({ pair, key, measures, keys, wrong }) => [
    table(
      `Each corner’s ${key}`,
      ['1st', '2nd', '3rd', 'mean'],
      pair.map(({ letter }, i) => row(letter, [...measures[i], keys[i]])),
    ),
    facts('The sorted picture', [
      row('painted last', keys[0] > keys[1] ? 'B' : 'A'),
      wrongRow(wrong),
    ]),
  ],
  quotes: ({ keys: [a, b], wrong }) => ({ a, b, wrong }),
  describe: ({ scene, key, keys: [a, b] }) =>
    `${scene === 'facing' ? 'A large triangle, A, hides a small one, B' : 'Two triangles stand side by side like fences'}. A line of sight meets A first, so A should be painted last. Their mean ${key}s are ${fixed(a)} for A and ${fixed(b)} for B, so ${a > b ? 'B is painted last instead, and wrongly covers A' : 'it is'}.`,
});
