import { arcPoints } from '@/lib/drawing/guides';
import { handle, line, points, polygon, text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, vector } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import {
  add,
  mix,
  polar,
  subtract,
  type Vec2,
  type Vec3,
} from '@/lib/math/vector';
import { KEY_NAMES, KEYS } from './keys';
import { checked, croppedCamera, painting, wrongRow } from './painting';
import { EYE, fromSide } from './plan';
import { COLORS, letterOf, solidOf, type Lettered } from './triangles';

const CAMERA = croppedCamera(0.08, 0.62);
const HALF_OF_B: Vec2 = [-0.3, 0.8];

/** Seen from the side it is a line between two ends, with its third corner halfway. */
function edgeOn(letter: Lettered['letter'], from: Vec2, to: Vec2): Lettered {
  const at = (x: number, [depth, y]: Vec2): Vec3 => [x, y, -depth];
  return {
    letter,
    corners: [at(-1, from), at(-1, to), at(2, mix(from, to, 0.5))],
  };
}

const A = edgeOn('A', [3, -1.5], [9, 2.4]);

export default defineFigure({
  title: 'Four reasonable keys need not agree on which triangle is further.',
  params: {
    key: choice('Key', 'nearest', KEY_NAMES),
    spot: vector(
      'Triangle B',
      [4.3, 0.6],
      [
        [4, 8.5],
        [-1.5, 1.9],
      ],
      {
        names: ['depth', 'y'],
        step: 0.05,
        tucked: true,
      },
    ),
  },
  presets: {
    furthest: { key: 'furthest' },
    behind: { key: 'furthest', spot: [7, -0.5] },
    mean: { key: 'depth', spot: [7, -0.5] },
    'far-end': { key: 'depth', spot: [6.3, 1.75] },
  },
  compute({ key, spot }) {
    const pair = [
      A,
      edgeOn('B', subtract(spot, HALF_OF_B), add(spot, HALF_OF_B)),
    ];
    return {
      pair,
      keys: pair.map(({ corners }) => KEYS[key](...corners)),
      ...checked(
        painting(
          SQUARE,
          {
            camera: CAMERA,
            solids: pair.map(solidOf),
            sortKey: KEYS[key],
          },
          pair.map(letterOf),
        ),
      ),
    };
  },
  views: [
    {
      label: 'From the side',
      size: [540, 400],
      draw: ({ pair, keys, key, spot }, size) =>
        flat(size, { centre: [4.6, -0.2], height: 7.8, paper: 'grid' }, [
          pair.map(({ letter, corners }, i) => {
            const places = corners.map(fromSide);
            const level: readonly (Vec2 | Vec3)[] =
              key === 'distance'
                ? arcPoints([0, 0], polar(-0.3 - 0.1 * i, keys[i]), 0.8)
                : [
                    [keys[i], -2.3 - 0.7 * i],
                    [keys[i], 2.8],
                  ];
            return [
              polygon([[0, 0], places[0], places[1]], {
                width: 0,
                fill: COLORS[letter],
                fillOpacity: 0.18,
                under: true,
              }),
              line(level, {
                tone: 'muted',
                dash: true,
                width: 1.25,
                term: 'keys',
              }),
              text(level[0], `${letter}: ${fixed(keys[i])}`, {
                tone: 'muted',
                side: 's',
                term: 'keys',
              }),
              line(places, { tone: COLORS[letter], width: 6 }),
              points(places),
              text(places[1], letter, { side: 'n' }),
            ];
          }),
          EYE,
          handle('spot', spot, { term: 'b' }),
        ]),
    },
    {
      label: 'The picture',
      size: SQUARE,
      draw: ({ picture }) => picture,
    },
  ],
  readouts: ({ pair, key, keys, wrong }) => [
    table(
      'The larger key is painted first',
      ['A', 'B'],
      (Object.keys(KEYS) as (keyof typeof KEYS)[]).map((name) => {
        const [a, b] = pair.map(({ corners }) => KEYS[name](...corners));
        // A no-break space keeps each name on one line.
        return row(
          KEY_NAMES[name].toLowerCase().replace(' ', '\u00a0'),
          [a, b],
          {
            highlight: name === key,
          },
        );
      }),
    ),
    facts('The picture', [
      row('painted first', keys[0] >= keys[1] ? 'A' : 'B'),
      wrongRow(wrong),
    ]),
  ],
  quotes: ({ wrong }) => ({ wrong }),
  describe: ({ key, keys, wrong }) =>
    `A long sloping triangle A and a short one B. Going by ${KEY_NAMES[key].toLowerCase()}, their keys are ${fixed(keys[0])} and ${fixed(keys[1])}, so ${keys[0] >= keys[1] ? 'B' : 'A'} is painted last. ${wrong > 0 ? `That spoils ${fixed(wrong, 0)}% of their pixels, because the other one is nearer at those places` : 'Here that gives the right picture'}.`,
});
