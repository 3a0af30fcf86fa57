import { rectangle } from '@/lib/drawing/guides';
import { point, polygon } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { facts, row } from '@/lib/figure/readouts';
import { hitPlane } from '@/lib/math/plane';
import { add, distance, subtract, type Vec2 } from '@/lib/math/vector';
import { sightLine } from '@/lib/scene/camera';
import { FLOOR_TILES } from '../scenes/floor-tiles';
import { COARSE, COLUMN, floorParams, floorView } from './long-floor';
import { drawnAt, headOn, sheetOf } from './sheet';

const TILES = { ...FLOOR_TILES, filter: 'bilinear' } as const;
const TEXELS = TILES.levels[0].width;
const GROUND = { point: [0, 0, 0], normal: [0, 1, 0] } as const;
/** How much of the image the close view shows on each side of the lookup. */
const REACH: Vec2 = [0.48, 0.48];

export default defineFigure({
  title: 'A distant pixel covers many texels, but we ask about only one spot.',
  params: floorParams(45),
  presets: { close: { row: 150 }, far: { row: 40 } },
  compute({ walk, row }) {
    const picture = floorView(TILES, walk, row);
    // The floor's image repeats every unit, with u along x and v along −z.
    const uvThrough = ([x, y]: Vec2): Vec2 => {
      const ray = sightLine(picture.shot.camera, [
        (2 * x) / COARSE[0] - 1,
        1 - (2 * y) / COARSE[1],
      ]);
      const [across, , along] = (ray && hitPlane(ray, GROUND)) ?? GROUND.point;
      return [across, -along];
    };
    const footprint = rectangle([COLUMN, row], [COLUMN + 1, row + 1]).map(
      uvThrough,
    );
    return {
      picture,
      footprint,
      centre: uvThrough([COLUMN + 0.5, row + 0.5]),
      wide: TEXELS * distance(footprint[0], footprint[1]),
      long: TEXELS * distance(footprint[0], footprint[3]),
    };
  },
  views: [
    { label: 'On screen', size: COARSE, draw: ({ picture }) => picture },
    {
      label: 'That pixel on the floor',
      size: SQUARE,
      draw: ({ footprint, centre }, size) =>
        headOn(
          size,
          { centre, height: 2 * REACH[1] },
          [
            sheetOf(
              { ...TILES, filter: 'nearest' },
              subtract(centre, REACH),
              add(centre, REACH),
            ),
          ],
          [
            polygon(footprint, {
              tone: 'glow',
              width: 2.5,
              fill: 'glow',
              fillOpacity: 0.3,
              term: 'footprint',
            }),
            point(centre, { tone: 'shadow', radius: 2, term: 'lookup' }),
          ],
        ),
    },
  ],
  readouts({ picture, row: y, wide, long }) {
    const color = drawnAt(picture, [COLUMN, y])?.color;
    return [
      facts(
        'The marked pixel',
        [
          row('texels wide', wide, { term: 'footprint' }),
          row('texels long', long, { term: 'footprint' }),
          row('its colour', color ? { swatch: color } : null, {
            term: 'lookup',
          }),
        ],
        1,
      ),
    ];
  },
  quotes: ({ wide, long }) => ({ wide, long }),
  describe: ({ long }) =>
    `A tiled floor is sharp at our feet, and breaks into false patterns towards the horizon. The marked pixel covers a strip ${short(long, 1)} texels long, but shows only the colour at its centre. The longer the strip, the more that colour is a matter of chance.`,
});
