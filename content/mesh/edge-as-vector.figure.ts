import { circlePoints } from '@/lib/drawing/guides';
import { arrow, handle, line, text } from '@/lib/drawing/marks';
import { equalsSign, short, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { row, table, warning, working } from '@/lib/figure/readouts';
import {
  add,
  length,
  mix,
  normalize,
  subtract,
  type Vec2,
} from '@/lib/math/vector';

const LIMITS: Vec2[] = [
  [0, 6.5],
  [0, 4.3],
];

export default defineFigure({
  title: 'Subtracting one end of an edge from the other gives a vector.',
  params: {
    a: vector('Vertex a', [1, 1], LIMITS, { tucked: true }),
    b: vector('Vertex b', [5, 4], LIMITS, { tucked: true }),
  },
  presets: {
    moved: { a: [2.4, 0.4], b: [6.4, 3.4] },
    swapped: { a: [5, 4], b: [1, 1] },
    together: { a: [3, 2], b: [3, 2] },
  },
  compute({ a, b }) {
    const edge = subtract(b, a);
    const span = length(edge);
    return { edge, span, unit: span > 0 ? normalize(edge) : null };
  },
  views: [
    {
      draw({ a, b, edge: [across, up], span, unit }, size) {
        const elbow: Vec2 = [b[0], a[1]];
        const leg = { dash: true, width: 2, term: 'legs' };
        return flat(size, { centre: [3.25, 2.1], height: 5.2 }, [
          line(circlePoints(a, 1), {
            tone: 'other',
            width: 1,
            opacity: 0.45,
            term: 'unit',
          }),
          line([a, elbow], {
            ...leg,
            tone: 'x',
            label: short(across),
            side: 's',
          }),
          line([elbow, b], { ...leg, tone: 'y', label: short(up), side: 'e' }),
          arrow(a, b, { width: 2.5, term: 'edge' }),
          unit &&
            arrow(a, add(a, unit), { tone: 'other', width: 4.5, term: 'unit' }),
          unit &&
            text(mix(a, b, 0.55), `length ${short(span)}`, {
              side: `${up < 0 ? 's' : 'n'}${across < 0 ? 'e' : 'w'}`,
              term: 'edge',
            }),
          handle('a', a, { label: 'a', side: 'sw' }),
          handle('b', b, { label: 'b', side: 'ne' }),
        ]);
      },
    },
  ],
  readouts: ({ a, b, edge, span, unit }) => [
    table(
      'From a to b',
      ['x', 'y'],
      [
        row('b', b),
        row('a', a),
        row('b − a', edge, { highlight: true, term: 'edge' }),
        row('÷ length', unit ?? [null, null], { tone: 'other', term: 'unit' }),
      ],
    ),
    working(
      `length = √(${edge.map((part) => `${short(Math.abs(part))}²`).join(' + ')}) ${equalsSign([span])} ${short(span)}`,
    ),
    !unit &&
      warning(
        'The two ends coincide. A vector of length 0 points nowhere, so it has no unit version.',
      ),
  ],
  quotes: ({ edge, span, unit }) => ({ edge, length: span, unit }),
  describe: ({ a, b, edge, span, unit }) =>
    unit
      ? `An arrow from ${tuple(a)} to ${tuple(b)} goes ${short(edge[0])} across and ${short(edge[1])} up. Those are two sides of a right-angled triangle, so it is ${short(span)} long. Dividing by that leaves ${tuple(unit)}, which points the same way and is 1 long.`
      : `Both ends are at ${tuple(a)}, so the arrow has no length and no direction.`,
});
