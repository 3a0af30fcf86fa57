import { line, point } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, order, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import { lerp, radians, spread } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import {
  rotationZ,
  scaling,
  transformPoint,
  translation,
} from '@/lib/math/transform';
import { distance, mix, type Vec2 } from '@/lib/math/vector';
import { F_OUTLINE, ghostF, letterF } from '../scenes/letter-f';

/** A step's matrix, when a share of it has been done. */
type Step = (share: number) => Mat4;

/** The matrix after each step, and the curve that the F's foot follows during it. */
function routeOf(steps: readonly Step[]) {
  const after = (count: number) =>
    compose(
      ...steps
        .slice(0, count)
        .map((step) => step(1))
        .toReversed(),
    );
  return steps.map((step, i) => {
    const foot = transformPoint(after(i), [0, 0, 0]);
    return {
      place: (corner: Vec2) => transformPoint(after(i + 1), [...corner, 0]),
      path: spread(0, 1, 16).map((share) => transformPoint(step(share), foot)),
    };
  });
}

type Route = ReturnType<typeof routeOf>;

const endOf = (route: Route) => route[2].place([0, 0]);

/** One square of paper that holds every stage of both routes. */
function paperFor(stages: Route) {
  const places = [
    ...F_OUTLINE,
    ...stages.flatMap(({ place, path }) => [...F_OUTLINE.map(place), ...path]),
  ];
  const [xs, ys] = [0, 1].map((axis): Vec2 => {
    const values = places.map((at) => at[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const centre: Vec2 = [lerp(...xs, 0.5), lerp(...ys, 0.5)];
  return { centre, height: 0.7 + Math.max(xs[1] - xs[0], ys[1] - ys[0] + 1) };
}

function draw(route: Route, paper: ReturnType<typeof paperFor>) {
  return flat(SQUARE, paper, [
    ghostF(),
    route.map(({ place }, i) =>
      letterF(place, i < 2 ? { opacity: 0.3, width: 1 } : { fillOpacity: 0.6 }),
    ),
    route.map(
      ({ path }) =>
        distance(path[0], path[8]) > 0.02 && {
          ...line(path, { tone: 'accent', width: 2.25 }),
          arrow: true,
        },
    ),
    point(endOf(route), {
      tone: 'accent',
      label: tuple(endOf(route)),
      side: 'ne',
      term: 'origin',
    }),
  ]);
}

export default defineFigure({
  title: 'The same three steps, in two orders, put the F in two places.',
  params: {
    steps: order('Your order, first step at the top', {
      move: 'Move 2 along x',
      turn: 'Turn about z',
      scale: 'Scale',
    }),
    turn: angle('Turn', 90),
    size: slider('Scale', 0.7, [0.5, 1.2], { step: 0.05, unit: '×' }),
  },
  presets: { 'full-size': { size: 1 } },
  compute({ steps, turn, size }) {
    const each: Record<(typeof steps)[number], Step> = {
      move: (share) => translation([2 * share, 0, 0]),
      turn: (share) => rotationZ(radians(turn) * share),
      scale: (share) => scaling(mix([1, 1, 1], [size, size, size], share)),
    };
    const [yours, reversed] = [steps, steps.toReversed()].map((names) =>
      routeOf(names.map((name) => each[name])),
    );
    return {
      yours,
      reversed,
      paper: paperFor([...yours, ...reversed]),
      ends: { yours: endOf(yours), reversed: endOf(reversed) },
    };
  },
  views: [
    {
      label: 'Your order',
      size: SQUARE,
      draw: ({ yours, paper }) => draw(yours, paper),
    },
    {
      label: 'The reverse order',
      size: SQUARE,
      draw: ({ reversed, paper }) => draw(reversed, paper),
    },
  ],
  readouts: ({ ends }) => [
    table(
      'Where the F’s foot ends up',
      ['x', 'y', 'z'],
      [row('your order', ends.yours), row('reversed', ends.reversed)],
    ),
  ],
  quotes: ({ ends }) => ends,
  describe: ({ steps, ends }) =>
    `An F starts with its foot at the origin. After ${steps.join(', then ')}, the foot is at ${tuple(ends.yours)}. In reverse order it is at ${tuple(ends.reversed)}. A turn or a scale shifts the foot only once a move has taken it off the origin.`,
});
