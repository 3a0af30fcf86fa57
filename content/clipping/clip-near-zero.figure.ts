import { rectangle } from '@/lib/drawing/guides';
import { lines, points, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { facts, note, row, warning } from '@/lib/figure/readouts';
import { apply } from '@/lib/math/matrix';
import { divideByW } from '@/lib/math/projection';
import { mean, type Vec3, type Vec4 } from '@/lib/math/vector';
import {
  barnFromOutside,
  barnPicture,
  beamsSeenBy,
  imageOf,
  inWorld,
  joined,
  LOOK,
  RIDGE_END,
  walker,
} from './barn';

const WALK = 6.4;
/** As much of the near plane as is drawn. */
const SHEET = rectangle([-2.2, 0], [2.2, 3.6]);
const DEPTHS = [4, 6];
const CUTS = { tone: 'accent', radius: 4.5, term: 'cuts' } as const;

export default defineFigure({
  title:
    'As near shrinks, the cut ends fly out of the picture. At 0 they have no image at all.',
  params: { near: slider('Near', 2.9, [0, 3.4], { step: 0.01 }), look: LOOK },
  presets: { close: { near: 0.1 }, zero: { near: 0 } },
  compute({ near }) {
    const camera = walker(WALK, near);
    const beams = beamsSeenBy(camera);
    // The cut lies on the near plane, so only rounding can leave w off it.
    const onPlane = ([x, y, z]: Vec4): Vec4 => [x, y, z, near];
    const long = beams.flatMap(({ world, ahead, kept }) =>
      ahead === 1 && kept
        ? [{ world, far: kept[0], cut: onPlane(kept[1]) }]
        : [],
    );
    const ridge = long.find(({ world }) => world[1][1] === RIDGE_END[1]);
    const zOverW = DEPTHS.map(
      (depth) =>
        divideByW(apply(camera.clipFromView, [0, 0, -depth, 1]))?.[2] ?? null,
    );
    const height = (ridge && imageOf(ridge.cut)?.[1]) ?? null;
    return { camera, beams, long, height, zOverW };
  },
  views: [
    {
      label: 'From outside',
      size: SQUARE,
      orbit: 'look',
      draw({ look, near, camera, beams, long }) {
        const z = -camera.viewFromWorld[2][3] - near;
        const cutOf = ([x, y]: Vec3): Vec3 => [x, y, z];
        const sheet = SHEET.map(([x, y]): Vec3 => [x, y, z]);
        const stubs = long.map(({ world: [far] }) => [far, cutOf(far)]);
        return barnFromOutside(look, camera, [
          inWorld(beams, { tone: 'faint', dash: true, width: 1 }),
          inWorld(
            beams.filter(({ ahead, kept }) => ahead === 2 && kept),
            { width: 2 },
          ),
          lines(stubs, { width: 2 }),
          polygon(sheet, {
            tone: 'z',
            fill: 'z',
            fillOpacity: 0.2,
            behind: 'dim',
          }),
          text(mean([sheet[2], sheet[3]]), 'near plane', {
            tone: 'z',
            side: 'n',
          }),
          points(
            stubs.map(([, cut]) => cut),
            CUTS,
          ),
        ]);
      },
    },
    {
      label: 'The camera’s picture',
      size: SQUARE,
      draw: ({ beams, long }) =>
        barnPicture([
          joined(
            beams.filter(({ ahead }) => ahead === 2).map(({ kept }) => kept),
          ),
          joined(long.map(({ far, cut }) => [far, cut])),
          points(
            long.map(({ cut }) => imageOf(cut)).filter((at) => at !== null),
            CUTS,
          ),
        ]),
    },
  ],
  readouts: ({ near, height, zOverW }) => [
    facts('Where the ridge is cut', [
      row('w', near),
      row('y ÷ w', height, { highlight: true, term: 'cuts' }),
    ]),
    facts(
      'z ÷ w',
      DEPTHS.map((depth, i) => row(`at depth ${depth}`, zOverW[i])),
      3,
    ),
    near === 0
      ? warning('w is 0, and every depth looks alike.')
      : note('The nearer depth has the smaller z ÷ w.'),
  ],
  quotes: ({ height, zOverW: [nearer, further] }) => ({
    height,
    nearer,
    further,
  }),
  describe: ({ near, height }) =>
    `The near plane slices the barn at depth ${short(near)}. The closer it comes to the eye, the further from the middle of the picture the cut ends are drawn. ${height === null ? 'At 0 they have no image at all.' : `The ridge ends at a height of ${short(height)}, in a picture that stops at 1.`}`,
});
