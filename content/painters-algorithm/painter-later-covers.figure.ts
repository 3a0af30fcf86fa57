import { point, polygon, text, type Marks } from '@/lib/drawing/marks';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { order } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { add, scale, type Vec2 } from '@/lib/math/vector';
import { BACKDROP, CANVAS, SHAPES, SHARED_SPOT } from './landscape';

type Name = keyof typeof SHAPES;

const MARGIN = 10;
const GAP = 8;

/** The canvas after these shapes, with its lower left at `corner`. */
function canvasAfter(names: readonly Name[], corner: Vec2, height: number) {
  const place = (at: Vec2) => add(corner, scale(at, height / CANVAS[1]));
  const isLarge = height > 200;
  return [
    BACKDROP.map(({ fill, corners }) =>
      polygon(corners.map(place), { fill, width: 0 }),
    ),
    names
      .flatMap((name) => SHAPES[name].patches)
      .map(({ fill, corners }) =>
        polygon(corners.map(place), {
          fill,
          tone: 'shadow',
          width: isLarge ? 1 : 0.5,
        }),
      ),
    point(place(SHARED_SPOT), {
      tone: isLarge ? 'accent' : 'shadow',
      radius: isLarge ? 5 : 2,
      term: 'pixel',
    }),
  ];
}

/** The finished picture, and beside it the canvas after each coat. */
function easel(shapes: readonly Name[], [width, height]: Vec2): Marks {
  const large = height - 2 * MARGIN;
  const small = (large - 2 * GAP) / 3;
  const left = width - MARGIN - (small * CANVAS[0]) / CANVAS[1];
  return [
    canvasAfter(shapes, [MARGIN, MARGIN], large),
    shapes.map((_, i) => {
      const low = MARGIN + (2 - i) * (small + GAP);
      return [
        canvasAfter(shapes.slice(0, i + 1), [left, low], small),
        text([left + 16, low + small - 17], `${i + 1}`, { side: 'centre' }),
      ];
    }),
  ];
}

export default defineFigure({
  title: 'Where shapes overlap, the last one painted is the one we see.',
  params: {
    shapes: order('Painting order, first at the top', {
      mountain: 'Mountain',
      house: 'House',
      tree: 'Tree',
    }),
  },
  presets: { reversed: { shapes: ['tree', 'house', 'mountain'] } },
  views: [
    {
      draw: ({ shapes }, size) =>
        flat(
          size,
          { centre: scale(size, 0.5), height: size[1], paper: 'none' },
          easel(shapes, size),
        ),
    },
  ],
  readouts: ({ shapes }) => [
    facts(
      'The marked pixel’s colour',
      shapes.map((name, i) =>
        row(
          `after the ${name}`,
          { swatch: SHAPES[name].color },
          { highlight: i === 2 },
        ),
      ),
    ),
  ],
  quotes: ({ shapes }) => ({ last: shapes[2] }),
  describe: ({ shapes: [first, second, last] }) =>
    `A flat landscape, painted in three coats: the ${first}, the ${second}, then the ${last}. Each hides part of those before it, so the ${last} looks nearest and the ${first} furthest.`,
});
