import {
  fromMemory,
  toMemory,
  type MemoryOrder,
} from '@/lib/conventions/memory-order';
import { ground, rectangle } from '@/lib/drawing/guides';
import {
  arrow,
  polygon,
  text,
  type Fill,
  type Marks,
  type Stroke,
} from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import {
  flat,
  orbitCamera,
  scene,
  SQUARE,
  type Solid,
} from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { matrix, note, warning, working } from '@/lib/figure/readouts';
import { apply } from '@/lib/math/matrix';
import { divideByW } from '@/lib/math/projection';
import { range } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { homogeneous, placement } from '@/lib/math/transform';
import { add, type Vec2, type Vector } from '@/lib/math/vector';
import { moveVertices } from '@/lib/scene/mesh';
import { HOUSE, HOUSE_GHOST } from '../scenes/house';
import { PAINT } from '../scenes/paints';

/** Every entry has one decimal, so that it fits its cell on a phone. */
const PLACEMENT = placement({
  translate: [0.3, 0.1, -0.2],
  rotate: [0, -Math.asin(0.6), 0],
});
const ORDERS = { 'column-major': 'By columns', 'row-major': 'By rows' };
/** A tint for each run of four, the same in the list and in the square. */
const RUNS = [PAINT.glass, PAINT.moss, PAINT.plum, PAINT.steel];
const INTENDED: Solid = {
  ...HOUSE_GHOST,
  worldFromModel: PLACEMENT,
  tone: 'other',
  width: 1.25,
  behind: 'show',
  term: 'intended',
};

/** A misread matrix has a bottom row that matters, so w must be divided out. */
function houseUnder(matrix: Mat4) {
  return moveVertices(
    HOUSE,
    (vertex) => divideByW(apply(matrix, homogeneous(vertex))) ?? vertex,
  );
}

const cell = (corner: Vec2, size: Vec2, style: Stroke & Fill) =>
  polygon(rectangle(corner, add(corner, size)), style);

/** The list's sixteen places in a line, one unit each, above the square that they fold into. */
function folding(list: Vector, written: MemoryOrder, read: MemoryOrder): Marks {
  const slotsAsRead = fromMemory(range(16), read).flat();
  const moveSlots = fromMemory(range(16), written)
    .slice(0, 3)
    .map((slots) => slots[3]);
  const index = { side: 'centre', small: true } as const;
  const cells = slotsAsRead.map((slot, at): Marks => {
    const corner: Vec2 = [4 * (at % 4), 3.3 + 1.6 * Math.floor(at / 4)];
    const styles: (Stroke & Fill)[] = [
      { width: 0, fill: RUNS[Math.floor(slot / 4)], fillOpacity: 0.35 },
    ];
    if (moveSlots.includes(slot))
      styles.push({ tone: 'accent', width: 2, term: 'move' });
    return [
      styles.map((style) => [
        cell([slot + 0.06, 0], [0.88, 1.3], style),
        cell(add(corner, [0.1, 0]), [3.8, 1.4], style),
      ]),
      text([slot + 0.5, 0.65], `${slot}`, index),
      text(add(corner, [0.75, 0.7]), `${slot}`, index),
      text(add(corner, [2.5, 0.7]), short(list[slot]), { side: 'centre' }),
    ];
  });
  const order = ORDERS[read].toLowerCase();
  return [
    cells,
    arrow([0.5, 1.65], [0.5, 3], { tone: 'muted', width: 1.5 }),
    text([0.8, 2.3], `read ${order}`, { tone: 'muted', side: 'e' }),
  ];
}

export default defineFigure({
  title:
    'Memory holds a plain list. Writer and reader must agree on how it folds into a square.',
  params: {
    written: choice('Written', 'column-major', ORDERS),
    read: choice('Read', 'row-major', ORDERS),
    look: orbit(0, 22),
  },
  presets: {
    columns: { written: 'column-major', read: 'column-major' },
    rows: { written: 'row-major', read: 'row-major' },
  },
  compute({ written, read }) {
    const list = toMemory(PLACEMENT, written);
    return { list, understood: fromMemory(list, read) };
  },
  views: [
    {
      label: 'Sixteen places in memory',
      draw: ({ list, written, read }, size) =>
        flat(
          size,
          {
            centre: [8, 4.1],
            width: 16.6,
            height: 11.9,
            yDown: true,
            paper: 'none',
          },
          folding(list, written, read),
        ),
    },
    {
      label: 'What it does',
      size: SQUARE,
      orbit: 'look',
      draw({ understood, look }) {
        const camera = orbitCamera(look, SQUARE, {
          target: [0, 0.7, 0],
          radius: 2,
        });
        const house = { name: 'the house', mesh: houseUnder(understood) };
        return scene(
          SQUARE,
          { camera, solids: [{ ...house, edges: 'creases' }, INTENDED] },
          ground({ radius: 3 }),
        );
      },
    },
  ],
  readouts: ({ list, written, read }) => [
    matrix('worldFromModel', PLACEMENT, {
      label: 'The matrix that was written',
      asWritten: true,
      highlight: {
        cells: [
          [0, 3],
          [1, 3],
          [2, 3],
        ],
      },
    }),
    working(`In memory: ${list.map((value) => short(value)).join(', ')}`),
    written === read
      ? note(
          'The matrix comes back as it was, with the move in its last column.',
        )
      : warning(
          'The matrix comes back transposed, with the move in its w row.',
        ),
  ],
  quotes: ({ list, understood }) => ({ list, bottomRow: understood[3] }),
  describe: ({ written, read }) =>
    `A matrix is written into a list ${ORDERS[written].toLowerCase()}, and folded back into a square ${ORDERS[read].toLowerCase()}. ${written === read ? 'It comes back as it was, and the house stands where it should.' : 'It comes back transposed: the move slips from the last column to the bottom row, and the house is turned the wrong way and warped.'}`,
});
