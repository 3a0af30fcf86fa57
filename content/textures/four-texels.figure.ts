import { rectangle } from '@/lib/drawing/guides';
import { handle, point, points, polygon, text } from '@/lib/drawing/marks';
import { fixed, short } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import {
  explainBilinear,
  nearestCentre,
  readTexture,
} from '@/lib/inspect/texel';
import { add, mix, subtract, type Vec2 } from '@/lib/math/vector';
import { translation } from '@/lib/math/transform';
import { rgb, type Rgb } from '@/lib/scene/color';
import { createImage, imageTexture } from '@/lib/scene/texture';
import { PAINT } from '../scenes/paints';
import { headOn, sheetOf, uvParam } from './sheet';

const BOAT = ['o.w..', '.rww.', 'rrww.', 'dddd~', '~~~~~'];
const SIDE = BOAT.length;
const COLORS: Record<string, Rgb> = {
  '.': rgb('#8fc3e6'),
  '~': PAINT.teal,
  o: rgb('#ffd45e'),
  w: rgb('#fffaf0'),
  r: rgb('#e2705f'),
  d: PAINT.timber,
};
const IMAGE = createImage(
  SIDE,
  SIDE,
  (u, v) => COLORS[BOAT[Math.floor(SIDE * (1 - v))][Math.floor(SIDE * u)]],
);
const NEAREST = imageTexture(IMAGE, 'clamp', 'nearest');
const BILINEAR = imageTexture(IMAGE, 'clamp', 'bilinear');
const HALF_TEXEL: Vec2 = [0.5 / SIDE, 0.5 / SIDE];
/** The nearest filter's copy hangs this far to the left. */
const APART = 1.1;
const SHEETS = [
  {
    ...sheetOf(NEAREST, [0, 0], [1, 1]),
    worldFromModel: translation([-APART, 0, 0]),
  },
  sheetOf(BILINEAR, [0, 0], [1, 1]),
];
const onLeft = (place: Vec2) => subtract(place, [APART, 0]);

/** The four centres in the close view, in the order of `explainBilinear`. */
const CORNERS: Vec2[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const NAMES = ['low left', 'low right', 'high left', 'high right'];

export default defineFigure({
  title: 'Take the nearest texel, or blend the four that surround you.',
  params: { place: uvParam('Place', [0.76, 0.42], [0.1, 0.89]) },
  presets: { centre: { place: [0.7, 0.5] }, between: { place: [0.8, 0.4] } },
  compute: ({ place }) => explainBilinear(BILINEAR, place),
  views: [
    {
      label: 'One image, two filters',
      size: [720, 400],
      draw({ place, neighbours }, size) {
        const centre = onLeft(nearestCentre(NEAREST, place));
        const centres = neighbours.map((one) => one.centre);
        const outline = { tone: 'shadow', width: 1.5 } as const;
        return headOn(
          size,
          { centre: [(1 - APART) / 2, 0.53], height: 1.38 },
          SHEETS,
          [
            polygon(
              rectangle(subtract(centre, HALF_TEXEL), add(centre, HALF_TEXEL)),
              outline,
            ),
            point(onLeft(place), { tone: 'accent' }),
            polygon(rectangle(centres[0], centres[3]), outline),
            points(centres, { tone: 'shadow', radius: 3.5, term: 'centres' }),
            text(onLeft([0.5, -0.075]), 'nearest', { side: 'centre' }),
            text([0.5, -0.075], 'bilinear', { side: 'centre' }),
            handle('place', place, { tap: true }),
          ],
        );
      },
    },
    {
      label: 'The four weights',
      size: SQUARE,
      draw({ place, across, up, neighbours }, size) {
        const spot: Vec2 = [across, up];
        const disc = (at: Vec2, color: Rgb, radius: number, term?: string) => [
          point(at, { tone: 'ink', radius: radius + 1.5, term }),
          point(at, { tone: color, radius, term }),
        ];
        return flat(size, { centre: [0.5, 0.56], height: 1.7, paper: 'none' }, [
          neighbours.map(({ color }, i) =>
            polygon(rectangle(spot, CORNERS[3 - i]), {
              tone: 'ink',
              width: 1,
              fill: color,
              term: 'areas',
            }),
          ),
          neighbours.map(({ color, weight }, i) => {
            const [wide, tall] = subtract(CORNERS[3 - i], spot).map(Math.abs);
            const [x, y] = CORNERS[i];
            return [
              disc(CORNERS[i], color, 9, 'centres'),
              text([x, y ? 1.16 : -0.18], fixed(weight), { side: 'centre' }),
              wide > 0.26 &&
                tall > 0.16 &&
                text(mix(spot, CORNERS[3 - i], 0.5), fixed(weight), {
                  side: 'centre',
                  term: 'areas',
                }),
            ];
          }),
          point(spot, { tone: 'accent', radius: 15 }),
          point(spot, { tone: readTexture(BILINEAR, place), radius: 12 }),
        ]);
      },
    },
  ],
  quotes: ({ across, up, neighbours }) => ({
    across,
    up,
    highRight: neighbours[3].weight,
    weights: neighbours.map(({ weight }) => weight),
  }),
  describe: ({ across, up, neighbours }) =>
    `A tiny picture of a boat, enlarged into squares by the nearest filter and into a blur by the bilinear one. The ring is ${short(across)} across and ${short(up)} up the square between four texel centres, and cuts it into four rectangles. Each texel counts for the area opposite it, so the nearest counts most: ${neighbours.map(({ weight }, i) => `${NAMES[i]} ${short(weight)}`).join(', ')}.`,
});
