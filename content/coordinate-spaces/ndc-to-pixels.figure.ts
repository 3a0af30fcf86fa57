import { rectangle } from '@/lib/drawing/guides';
import {
  arrow,
  handle,
  image,
  lines,
  point,
  polygon,
  text,
} from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { slider, vector } from '@/lib/figure/params';
import { product } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import { viewport } from '@/lib/math/projection';
import { range } from '@/lib/math/scalar';
import { transformPoint } from '@/lib/math/transform';
import { add, length, type Vec2 } from '@/lib/math/vector';
import { render } from '@/lib/pipeline/render';
import { clipFromWorld } from '@/lib/scene/camera';
import { CAMERA, LAWN, LENS, photograph, TREES } from './garden';
import { CUBE, warpBy, warpedGarden, watching, Z_AWAY } from './outside';

const IN_NDC = warpedGarden(warpBy(compose(Z_AWAY, clipFromWorld(CAMERA))), [
  TREES,
  LAWN,
]);
const { shot: SHOT } = photograph(CAMERA, LAWN);
const SIZE: Vec2 = [480, 400];
const PIXEL = rectangle([0, 0], [1, 1]);

export default defineFigure({
  title:
    'The viewport stretches the square over the pixels, and counts y from the top.',
  params: {
    rows: slider('Rows of pixels', 24, [6, 48], { whole: true, step: 3 }),
    spot: vector('NDC', [-0.4, 0.6], [-1, 1], { step: 0.05, tucked: true }),
  },
  presets: { 'top-left': { spot: [-1, 1] } },
  compute({ rows, spot }) {
    const pixels: Vec2 = [Math.round(rows * LENS.aspect), rows];
    const screenFromNdc = viewport(pixels);
    const [x, y] = transformPoint(screenFromNdc, [...spot, 0]);
    return { pixels, screenFromNdc, screen: [x, y] as Vec2 };
  },
  views: [
    {
      label: 'NDC',
      size: SIZE,
      draw: ({ spot }, size) =>
        scene(
          size,
          { camera: watching([0, 0], size, CUBE, 1.34), solids: IN_NDC.solids },
          [
            IN_NDC.edges,
            polygon(CUBE.slice(0, 4), { tone: 'muted', width: 1 }),
            arrow([0, 0], [1.15, 0], { tone: 'x', label: 'x' }),
            arrow([0, 0], [0, 1.15], { tone: 'y', label: 'y' }),
            text([-1, -1], tuple([-1, -1]), { tone: 'muted', side: 's' }),
            text([1, 1], tuple([1, 1]), { tone: 'muted', side: 'n' }),
            handle('spot', spot, {
              tap: true,
              term: 'spot',
              toValue: ([x, y]) => [x, y],
            }),
          ],
        ),
    },
    {
      label: 'Screen',
      size: SIZE,
      draw({ pixels, screen }, size) {
        const [width, height] = pixels;
        const grid = [
          ...range(width + 1).map((x): Vec2[] => [
            [x, 0],
            [x, height],
          ]),
          ...range(height + 1).map((y): Vec2[] => [
            [0, y],
            [width, y],
          ]),
        ];
        const hit: Vec2 = [Math.floor(screen[0]), Math.floor(screen[1])];
        const window = {
          centre: [width * 0.5, height * 0.45],
          height: height * 1.45,
          yDown: true,
          paper: 'none',
        } as const;
        return flat(size, window, [
          image(render({ ...SHOT, size: pixels }).target, [0, 0], pixels),
          lines(grid, { tone: 'faint', width: 0.5, opacity: 0.4 }),
          hit[0] < width &&
            hit[1] < height &&
            polygon(
              PIXEL.map((corner) => add(hit, corner)),
              { tone: 'accent', fill: 'glow', fillOpacity: 0.4 },
            ),
          arrow([0, 0], [width * 0.35, 0], { tone: 'x', label: 'x' }),
          arrow([0, 0], [0, width * 0.35], { tone: 'y', label: 'y' }),
          // There, the point's own label says the same.
          length(screen) > 0 &&
            text([0, 0], tuple([0, 0]), { tone: 'muted', side: 'n' }),
          text(pixels, tuple(pixels), { tone: 'muted', side: 's' }),
          point(screen, {
            tone: 'accent',
            radius: 2.5,
            term: 'spot',
            label: tuple(screen),
          }),
        ]);
      },
    },
  ],
  readouts: ({ screenFromNdc, spot }) => [
    product('screenFromNdc', screenFromNdc, [...spot, 0, 1], {
      label: 'screenFromNdc × NDC = screen',
      row: 1,
    }),
  ],
  quotes: ({ screen }) => ({ screen }),
  describe: ({ spot, screen, pixels }) =>
    `A square picture, with y up from its centre, is stretched over ${pixels.join(' by ')} pixels, with y down from their top left. The point ${tuple(spot)} lands at ${tuple(screen)}, and raising it makes its screen y smaller.`,
});
