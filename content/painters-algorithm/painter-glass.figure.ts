import { rectangle } from '@/lib/drawing/guides';
import { point, polygon, text, type Marks } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, SQUARE, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { range } from '@/lib/math/scalar';
import type { Vec3 } from '@/lib/math/vector';
import { over } from '@/lib/pipeline/blend';
import { rgb, WHITE, type Rgb } from '@/lib/scene/color';
import { faceMesh, mergeMeshes } from '@/lib/scene/mesh';
import { painting } from './painting';

const FLOOR = -0.75;
const BACK = -1.2;

/** A sheet that stands on the floor. `x`, `y` and `z` are the middle of its top. */
function sheet(name: string, color: Rgb, [x, y, z]: Vec3, half: number) {
  const corners = rectangle([x - half, FLOOR], [x + half, y]);
  const mesh = faceMesh(
    corners.map((corner): Vec3 => [...corner, z]),
    color,
  );
  return { name, color, mesh };
}

const WALL = sheet('wall', WHITE, [0, 3, BACK], 6);
const BOARDS: Solid = {
  mesh: mergeMeshes(
    range(20).map((i) =>
      faceMesh(
        rectangle([0.6 * i - 6, 4], [0.6 * i - 5.4, BACK]).map(
          ([x, z]): Vec3 => [x, FLOOR, z],
        ),
        rgb(i % 2 ? '#e9e6df' : '#dedad1'),
      ),
    ),
  ),
  prop: true,
};
/** Far to near. Stronger than the usual paints, since each is thinned by the rest. */
const PANES = [
  sheet('teal', rgb('#00968f'), [0.3, 0.95, -0.7], 0.8),
  sheet('yellow', rgb('#f2c500'), [0, 0.75, 0], 0.8),
  sheet('plum', rgb('#7d2fa8'), [-0.3, 0.55, 0.7], 0.8),
];
const LAYERS = [WALL, ...PANES];
type Layer = typeof WALL;

/** The marked pixel once these panes are painted over the wall, and how much of it each layer supplies. */
function mixture(panes: readonly Layer[], opacity: number) {
  const blend = (amountIn: (layer: Layer) => number) =>
    panes.reduce(
      (behind, pane) => over(amountIn(pane), behind, opacity),
      amountIn(WALL),
    );
  const [red, green, blue] = range(3).map((i) =>
    blend(({ color }) => color[i]),
  );
  const color: Rgb = [red, green, blue];
  const shares = LAYERS.map((layer) => blend((one) => Number(one === layer)));
  return { panes, color, shares };
}

/** A bar along the foot of the view, divided among the layers from near to far. */
function shareBar(shares: readonly number[]): Marks {
  const [width, height] = SQUARE;
  const [top, bottom, margin] = [height - 52, height - 10, 10];
  const screen = { screen: true, fillOpacity: 1, term: 'shares' };
  let left = margin;
  return [
    polygon(rectangle([0, top - margin], SQUARE), {
      ...screen,
      fill: 'stage',
      width: 0,
    }),
    range(LAYERS.length)
      .toReversed()
      .map((i) => {
        const from = left;
        left += shares[i] * (width - 2 * margin);
        return [
          polygon(rectangle([from, top], [left, bottom]), {
            ...screen,
            fill: LAYERS[i].color,
            tone: 'muted',
            width: 1,
          }),
          shares[i] > 0.2 &&
            text([(from + left) / 2, (top + bottom) / 2], percent(shares[i]), {
              screen: true,
              side: 'centre',
            }),
        ];
      }),
  ];
}

const percent = (share: number) => `${short(100 * share, 0)}%`;

function draw(
  { panes, shares }: ReturnType<typeof mixture>,
  opacity: number,
  turn: number,
) {
  const glass = panes.map(({ name, mesh, color }): Solid => ({
    name: `the ${name} pane`,
    mesh,
    material: { opacity },
    edges: 'creases',
    behind: 'show',
    tone: color,
  }));
  const camera = orbitCamera([turn, 14], SQUARE, { radius: 1.65 });
  return painting(
    SQUARE,
    { camera, solids: [{ ...WALL, prop: true }, BOARDS, ...glass] },
    [point([0, 0, 0], { tone: 'accent', term: 'pixel' }), shareBar(shares)],
  );
}

export default defineFigure({
  title:
    'The same three panes of glass, blended in two orders, give two colours.',
  params: {
    opacity: slider('Opacity', 0.7, [0, 1], { step: 0.01 }),
    turn: angle('Turn', 15, [-30, 30]),
  },
  presets: { half: { opacity: 0.5 } },
  compute: ({ opacity }) => ({
    right: mixture(PANES, opacity),
    reversed: mixture(PANES.toReversed(), opacity),
  }),
  views: [
    {
      label: 'Far to near',
      size: SQUARE,
      draw: ({ right, opacity, turn }) => draw(right, opacity, turn),
    },
    {
      label: 'Near to far',
      size: SQUARE,
      draw: ({ reversed, opacity, turn }) => draw(reversed, opacity, turn),
    },
  ],
  readouts: ({ right, reversed }) => [
    table(
      'Shares of the marked pixel',
      ['far to near', 'near to far'],
      [
        ...LAYERS.map(({ name }, i) =>
          row(name, [100 * right.shares[i], 100 * reversed.shares[i]], {
            unit: '%',
            term: 'shares',
          }),
        ).toReversed(),
        row('together', [{ swatch: right.color }, { swatch: reversed.color }], {
          highlight: true,
        }),
      ],
      1,
    ),
  ],
  quotes: ({ right, reversed }) => ({
    right: right.color,
    reversed: reversed.color,
    shares: right.shares,
  }),
  describe: ({ right, reversed }) =>
    `Three tinted panes stand one behind another, with plum nearest and teal furthest. The pane painted last counts for most. Where all overlap, plum supplies ${percent(right.shares[3])} of the colour when we paint far to near, and ${percent(reversed.shares[3])} when we paint near to far.`,
});
