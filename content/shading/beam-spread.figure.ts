import { angleMark } from '@/lib/drawing/guides';
import {
  arrow,
  lines,
  points,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { short, sumOfProducts } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle } from '@/lib/figure/params';
import { facts, row, warning, working } from '@/lib/figure/readouts';
import { radians, spread } from '@/lib/math/scalar';
import { add, dot, mix, polar, scale, type Vec2 } from '@/lib/math/vector';
import { lambert } from '@/lib/pipeline/shaders/light';
import { grey } from './studio';

const ORIGIN: Vec2 = [0, 0];
const TO_LIGHT: Vec2 = [0, 1];
/** Half the length of the tilting board. */
const REACH = 1.25;
const [SKY, FLOOR] = [2, -1.25];
const RAYS = spread(-0.5, 0.5, 9);
const LEVEL_BOARD: Vec2 = [-2.35, 0];

/** A board of half-length `reach` under a beam one unit wide, with a caption beneath. */
function litBoard(centre: Vec2, tilt: number, reach: number): Marks {
  const [along, normal] = [polar(radians(tilt)), polar(radians(tilt + 90))];
  const share = lambert(dot(normal, TO_LIGHT));
  const place = (at: Vec2) => add(centre, at);
  const slab = (half: number) => {
    const ends = [scale(along, -half), scale(along, half)];
    const under = ends.map((end) => add(end, scale(normal, -0.14)));
    return [...ends, ...under.toReversed()].map(place);
  };
  const landing = (x: number) =>
    place([x, Math.abs(x) < reach * share ? (x * along[1]) / along[0] : FLOOR]);
  const beam = { tone: 'glow', term: 'beam' } as const;
  return [
    polygon(
      [
        place([-0.5, SKY]),
        ...spread(-0.5, 0.5, 121).map(landing),
        place([0.5, SKY]),
      ],
      { ...beam, fill: 'glow', width: 0, under: true },
    ),
    lines(
      RAYS.map((x) => [place([x, SKY]), landing(x)]),
      { ...beam, width: 1, opacity: 0.6, under: true },
    ),
    polygon(slab(reach), { fill: grey(0.03), tone: 'muted', width: 1 }),
    polygon(slab(Math.min(0.5 / share, reach)), {
      fill: scale([1, 0.85, 0.4], share),
      tone: 'muted',
      width: 1,
      term: 'patch',
    }),
    points(RAYS.map(landing), { tone: 'accent', term: 'patch' }),
    text(place([0, FLOOR - 0.2]), `brightness ${short(share)}`, {
      side: 'centre',
      term: 'patch',
    }),
  ];
}

/** The right-angled triangle whose hypotenuse is the patch. */
function triangleUnder(along: Vec2, patch: number): Marks {
  const [low, high] = [scale(along, -patch / 2), scale(along, patch / 2)];
  const corner: Vec2 = [high[0], low[1]];
  const style = { tone: 'other', term: 'triangle' } as const;
  return [
    polygon([low, corner, high], { ...style, width: 2 }),
    angleMark(low, [1, 0], along, 0.42, { ...style, label: 'θ' }),
    text(mix(low, corner, 0.5), '1', { ...style, side: 's' }),
    text(
      add(scale(low, 0.7), scale([-along[1], along[0]], 0.24)),
      short(patch),
      { ...style, side: 'centre' },
    ),
  ];
}

export default defineFigure({
  title: 'A tilted surface spreads the same beam over more of itself.',
  params: { tilt: angle('Tilt', 50, [0, 90]) },
  presets: { square: { tilt: 0 }, sixty: { tilt: 60 }, edge: { tilt: 90 } },
  compute({ tilt }) {
    const along = polar(radians(tilt));
    const normal = polar(radians(tilt + 90));
    const share = lambert(dot(normal, TO_LIGHT));
    return { along, normal, share, patch: tilt < 90 ? 1 / share : null };
  },
  views: [
    {
      draw: ({ tilt, along, normal, patch }, size) =>
        flat(size, { centre: [-0.88, -0.13], height: 3.1, paper: 'none' }, [
          litBoard(LEVEL_BOARD, 0, 0.68),
          litBoard(ORIGIN, tilt, REACH),
          patch !== null &&
            patch < 2 * REACH &&
            tilt >= 15 &&
            triangleUnder(along, patch),
          tilt > 0 && angleMark(ORIGIN, TO_LIGHT, normal, 0.42, { label: 'θ' }),
          arrow(ORIGIN, TO_LIGHT, { tone: 'accent', label: 'L', term: 'l' }),
          arrow(ORIGIN, normal, { label: 'N', term: 'n' }),
        ]),
    },
  ],
  readouts: ({ normal, share, patch }) => [
    facts('The lit patch', [
      row('length, 1 / cos θ', patch, { term: 'patch' }),
      row('light on each unit, cos θ', share, { highlight: true }),
    ]),
    working(`N · L = ${sumOfProducts(normal, TO_LIGHT, share)}`),
    patch === null
      ? warning('Edge on, the board catches none of the beam.')
      : patch > 2 * REACH &&
        warning('The patch is now longer than the board: some light misses.'),
  ],
  quotes: ({ share, patch }) => ({ share, patch }),
  describe: ({ tilt, share }) =>
    `Two equal beams fall on two boards, one level and one tilted ${tilt} degrees. The more a board tilts, the further apart the rays land on it, so the tilted one is ${short(share)} times as bright. That is the cosine of its tilt.`,
});
