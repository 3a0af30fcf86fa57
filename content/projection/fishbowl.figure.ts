import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon } from '@/lib/drawing/marks';
import { fixed, short } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { angleMap, patchedAngleMap } from '@/lib/math/angle-maps';
import { pinhole } from '@/lib/math/pinhole';
import { focalLength } from '@/lib/math/projection';
import { radians, range } from '@/lib/math/scalar';
import { mix, type Vec2, type Vec3 } from '@/lib/math/vector';
import { F_OUTLINE } from '../scenes/letter-f';
import { PAINT } from '../scenes/paints';

const SIZE: Vec2 = [600, 400];
const ACROSS = radians(90);
const DEPTH = 4.2;
const NAMES = { angles: 'Angles', patched: 'Patched', divide: 'Divide' };
/** The angle map and the divide are each scaled to put half of `ACROSS` at the picture's edge. */
const PER_RADIAN = SIZE[0] / ACROSS;
const PER_UNIT = (SIZE[0] / 2) * focalLength(ACROSS);
const MAPS = {
  angles: (at: Vec3) => angleMap(at, PER_RADIAN),
  patched: (at: Vec3) => patchedAngleMap(at, PER_RADIAN),
  divide: (at: Vec3) => pinhole(at, PER_UNIT),
};
const RULES = [
  ['angles', 'θ', PER_RADIAN],
  ['patched', 'θ ÷ cos θ', PER_RADIAN],
  ['divide', 'tan θ', PER_UNIT],
] as const;

/** An outline on the wall, cut into short pieces so that any bending shows. */
function onWall(outline: readonly Vec2[], pieces = 6): Vec3[] {
  return outline.flatMap((from, i) =>
    range(pieces).map((piece): Vec3 => [
      ...mix(from, outline[(i + 1) % outline.length], piece / pieces),
      -DEPTH,
    ]),
  );
}

const TILES = range(6).flatMap((i) =>
  range(4).map((j) => ({
    outline: onWall(rectangle([i - 3, j - 2], [i - 2, j - 1])),
    fill: (i + j) % 2 ? PAINT.teal : PAINT.plaster,
  })),
);
const LETTER = onWall(
  F_OUTLINE.map(([x, y]) => [1.5 * x - 2.6, 1.5 * y - 1.5]),
);
const BORDER = onWall(rectangle([-3, -2], [3, 2]), 1);

export default defineFigure({
  title: 'Pixels in proportion to angle make a flat wall bulge.',
  params: {
    method: choice('Method', 'angles', NAMES),
    theta: angle('Angle θ', 30, [0, 35]),
  },
  presets: { patched: { method: 'patched' }, divide: { method: 'divide' } },
  compute({ theta }) {
    const dot: Vec3 = [DEPTH * Math.tan(radians(theta)), 0, -DEPTH];
    return {
      dot,
      offsets: {
        angles: MAPS.angles(dot)[0],
        patched: MAPS.patched(dot)[0],
        divide: MAPS.divide(dot)[0],
      },
    };
  },
  views: [
    {
      size: SIZE,
      draw({ method, dot, offsets }) {
        const map = MAPS[method];
        return flat(SIZE, { height: SIZE[1], paper: 'none' }, [
          TILES.map(({ outline, fill }) =>
            polygon(outline.map(map), { width: 0, fill }),
          ),
          polygon(LETTER.map(map), {
            tone: 'shadow',
            width: 1,
            fill: PAINT.plum,
          }),
          polygon(BORDER.map(MAPS.divide), {
            tone: 'shadow',
            dash: true,
            width: 2,
            term: 'true',
          }),
          line([[0, 0], map(dot)], { tone: 'shadow', width: 2 }),
          point([0, 0], { tone: 'shadow', radius: 3 }),
          method !== 'divide' &&
            point(MAPS.divide(dot), {
              tone: 'shadow',
              radius: 6,
              hollow: true,
              label: `belongs at ${short(offsets.divide, 0)}`,
              side: 'sw',
              term: 'true',
            }),
          point(map(dot), {
            tone: 'accent',
            radius: 6,
            label: `drawn at ${short(offsets[method], 0)}`,
            side: 'nw',
            term: 'dot',
          }),
        ]);
      },
    },
  ],
  readouts: ({ method, offsets }) => [
    table(
      'From the centre to the dot',
      ['value', '× scale', 'pixels'],
      RULES.map(([name, rule, zoom]) =>
        row(rule, [fixed(offsets[name] / zoom, 3), zoom, offsets[name]], {
          highlight: name === method,
        }),
      ),
      1,
    ),
  ],
  quotes: ({ offsets, theta }) => ({ ...offsets, theta }),
  describe: ({ method, offsets, theta }) =>
    `${{ angles: 'Mapped by angle, a flat tiled wall bulges like a barrel, past its true outline.', patched: 'With the patch, the tiled wall is nearly straight but far larger than its true outline.', divide: 'With the divide, the tiled wall is straight and fits its true outline.' }[method]} A dot ${short(theta)} degrees off centre is drawn ${short(offsets[method], 1)} pixels out.`,
});
