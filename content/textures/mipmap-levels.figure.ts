import { rectangle } from '@/lib/drawing/guides';
import { line, polygon, text, type Marks } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { textureMark } from '@/lib/drawing/texture-marks';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { add, type Vec2 } from '@/lib/math/vector';
import type { ImageTexture, TextureImage } from '@/lib/scene/texture';
import { FLOOR_TILES } from '../scenes/floor-tiles';
import { PAINT } from '../scenes/paints';
import { COARSE, COLUMN, floorParams, floorView } from './long-floor';
import { drawnAt } from './sheet';

const DYES = [
  PAINT.plaster,
  PAINT.straw,
  PAINT.moss,
  PAINT.teal,
  PAINT.glass,
  PAINT.plum,
  PAINT.rose,
];
const TEXTURES: Record<'off' | 'on' | 'dyed', ImageTexture> = {
  off: { ...FLOOR_TILES, filter: 'bilinear' },
  on: FLOOR_TILES,
  dyed: {
    ...FLOOR_TILES,
    levels: FLOOR_TILES.levels.map((image, level) => ({
      ...image,
      texels: image.texels.map(
        (value, i) => DYES[level][i % 3] * (0.55 + 0.6 * value),
      ),
    })),
  },
};
const TEXEL_COUNTS = FLOOR_TILES.levels.map(
  ({ width, height }) => width * height,
);
const EXTRA = TEXEL_COUNTS.reduce((a, b) => a + b) / TEXEL_COUNTS[0] - 1;

const LAST = FLOOR_TILES.levels.length - 1;

/** The levels stand in a row at their true sizes, level 0 being 1 wide. */
const sideOf = (level: number) => 0.5 ** level;
const leftOf = (level: number) => 2 - 2 * sideOf(level) + 0.05 * level;

const ENLARGED = 0.92;
const FINER: Vec2 = [0.1, -1.17];
const COARSER: Vec2 = [1.26, -1.17];

/** A level that is being read, hung beneath its place in the row. */
function enlarged(image: TextureImage, level: number, corner: Vec2): Marks {
  const style = { tone: 'accent', term: 'used' } as const;
  return [
    line(
      [
        [leftOf(level) + sideOf(level) / 2, -0.02],
        add(corner, [ENLARGED / 2, ENLARGED]),
      ],
      { ...style, width: 1.25 },
    ),
    textureMark(image, {}, corner, ENLARGED),
    polygon(rectangle(corner, add(corner, [ENLARGED, ENLARGED])), style),
    text(add(corner, [ENLARGED / 2, -0.19]), `level ${level}`, {
      ...style,
      side: 'centre',
    }),
  ];
}

export default defineFigure({
  title:
    'Each pixel reads a copy of the image whose texels are about its own size.',
  params: {
    mipmaps: choice('Mipmaps', 'on', { off: 'Off', on: 'On', dyed: 'Dyed' }),
    ...floorParams(55),
  },
  presets: {
    off: { mipmaps: 'off' },
    dyed: { mipmaps: 'dyed' },
    far: { row: 30 },
  },
  compute({ mipmaps, walk, row }) {
    const picture = floorView(TEXTURES[mipmaps], walk, row);
    const texel = drawnAt(picture, [COLUMN, row])?.texel;
    const level = texel?.level ?? 0;
    const finer = Math.min(Math.floor(level), LAST - 1);
    return { picture, texel, level, finer, share: level - finer };
  },
  views: [
    { label: 'On screen', size: COARSE, draw: ({ picture }) => picture },
    {
      label: 'The mipmaps',
      size: SQUARE,
      draw({ mipmaps, finer, share }, size) {
        const { levels } = TEXTURES[mipmaps];
        return flat(size, { centre: [1.14, -0.04], height: 3, paper: 'none' }, [
          levels.map((image, i) =>
            textureMark(image, {}, [leftOf(i), 0], sideOf(i)),
          ),
          [0, 1, 2, 3].map((i) =>
            text(
              i ? [leftOf(i) + sideOf(i) / 2, sideOf(i) + 0.16] : [1.12, 0.9],
              `${i}`,
              { tone: 'muted', side: 'centre' },
            ),
          ),
          share < 1 && enlarged(levels[finer], finer, FINER),
          share > 0 && enlarged(levels[finer + 1], finer + 1, COARSER),
        ]);
      },
    },
  ],
  readouts: ({ level, finer, share, texel }) => [
    facts('The marked pixel', [
      row('level wanted', level, { tone: 'accent', term: 'used' }),
      row(`share of level ${finer}`, 1 - share),
      row(`share of level ${finer + 1}`, share),
      row('its colour', texel ? { swatch: texel.color } : null),
    ]),
  ],
  quotes: ({ level }) => ({ level, span: 2 ** level, extra: 100 * EXTRA }),
  describe: ({ mipmaps, level }) =>
    `A tiled floor, beside ${LAST + 1} copies of its image, each half as wide as the last. ${
      mipmaps === 'off'
        ? 'Every pixel reads the largest copy, and the distance breaks into false patterns.'
        : `The further off a pixel looks, the smaller the copy it reads, so the tiles fade smoothly to their average colour. The marked pixel reads level ${short(level)}.`
    }`,
});
