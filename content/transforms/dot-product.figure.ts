import { angleMark } from '@/lib/drawing/guides';
import { arrow, handle, line, lines, polygon, text } from '@/lib/drawing/marks';
import { short, sumOfProducts, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { facts, row, warning, working } from '@/lib/figure/readouts';
import { degrees, spread } from '@/lib/math/scalar';
import {
  add,
  angleBetween,
  dot,
  length,
  normalize,
  scale,
  type Vec2,
} from '@/lib/math/vector';

const ORIGIN: Vec2 = [0, 0];
const LIMITS: Vec2[] = [
  [-2, 4.5],
  [-0.7, 3.4],
];

/** Rays that fall squarely on a line from b's side, and stop where b is in their way. */
function light(along: Vec2, b: Vec2, shadow: number) {
  const across: Vec2 = [-along[1], along[0]];
  const height = dot(across, b);
  const rays = spread(-6, 6, 61).map((offset) => {
    const share = shadow === 0 ? 0 : offset / shadow;
    const stop = share > 0 && share <= 1 ? share * height : 0;
    return [height < 0 ? -7 : 7, stop].map((up) =>
      add(scale(along, offset), scale(across, up)),
    );
  });
  return lines(rays, { tone: 'glow', width: 1, opacity: 0.35, under: true });
}

export default defineFigure({
  title:
    'The dot product is the length of a times the shadow that b casts on it.',
  params: {
    a: vector('Vector a', [4, 1], LIMITS, { tucked: true }),
    b: vector('Vector b', [2, 3], LIMITS, { tucked: true }),
  },
  presets: {
    level: { a: [4, 0] },
    square: { b: [-0.5, 2] },
    opposed: { b: [-1.8, 1.5] },
  },
  compute: ({ a, b }) => ({
    shadow: dot(normalize(a), b),
    angle: length(a) * length(b) > 0 ? angleBetween(a, b) : null,
  }),
  views: [
    {
      draw({ a, b, shadow, angle }, size) {
        const foot = scale(normalize(a), shadow);
        return flat(size, { centre: [1.25, 1.35], height: 4.8 }, [
          length(a) > 0 && light(normalize(a), b, shadow),
          line([scale(normalize(a), -9), scale(normalize(a), 9)], {
            tone: 'muted',
            width: 1,
          }),
          polygon([ORIGIN, foot, b], {
            tone: 'accent',
            width: 0,
            fill: 'shadow',
            fillOpacity: 0.18,
            term: 'shadow',
          }),
          line([b, foot], { tone: 'muted', dash: true, width: 1 }),
          line([ORIGIN, foot], {
            tone: 'glow',
            width: 9,
            opacity: 0.8,
            term: 'shadow',
          }),
          text(add(scale(foot, 0.7), [0, -0.08]), `shadow ${short(shadow)}`, {
            tone: 'accent',
            side: 'se',
            term: 'shadow',
          }),
          angle !== null && angleMark(ORIGIN, a, b, 0.55, { label: 'θ' }),
          arrow(ORIGIN, a),
          arrow(ORIGIN, b, { tone: 'other' }),
          handle('a', a, { tone: 'muted', label: 'a' }),
          handle('b', b, { tone: 'other', label: 'b' }),
        ]);
      },
    },
  ],
  readouts: ({ a, b, shadow, angle }) => [
    facts('From the picture', [
      row('length of a', length(a)),
      row('length of b', length(b)),
      row('angle θ', angle === null ? null : degrees(angle), {
        digits: 1,
        unit: '°',
      }),
      row('shadow = length of b × cos θ', shadow, { term: 'shadow' }),
      row('length of a × shadow', length(a) * shadow, { highlight: true }),
    ]),
    working(`From the coordinates:\na · b = ${sumOfProducts(a, b, dot(a, b))}`),
    angle === null &&
      warning(
        'A vector of no length has no direction, so there is no angle. The dot product is 0.',
      ),
  ],
  describe: ({ a, b, shadow, angle }) =>
    angle === null
      ? 'One of the two vectors has no length, so their dot product is 0.'
      : `Light falls squarely on the line through a, ${tuple(a)}. The vector b, ${tuple(b)}, ${Math.abs(shadow) < 1e-9 ? 'is at right angles to it and casts no shadow' : `casts a shadow ${short(Math.abs(shadow))} long, ${shadow > 0 ? 'along a' : 'backwards from a, which counts as negative'}`}. That times the length of a is the dot product, ${short(dot(a, b))}.`,
});
