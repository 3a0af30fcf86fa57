import { arcPoints, circlePoints } from '@/lib/drawing/guides';
import { arrow, handle, line, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { degrees, radians } from '@/lib/math/scalar';
import { mix, scale, type Vec2 } from '@/lib/math/vector';
import { groundAxes } from '@/lib/scene/first-person';
import { onMap } from './outdoors';
import { personFromAbove } from './person';

const FEET: Vec2 = [0, 0];
const RING = circlePoints(FEET, 1);

export default defineFigure({
  title: 'One angle gives both of the directions in which a walker can step.',
  params: { yaw: angle('Yaw', 35) },
  presets: { ahead: { yaw: 0 }, left: { yaw: 90 } },
  compute: ({ yaw }) => groundAxes(radians(yaw)),
  views: [
    {
      label: 'From above',
      size: [600, 460],
      draw({ yaw, forward, right }, size) {
        const tip = onMap(forward);
        const corner: Vec2 = [0, tip[1]];
        // A leg or an angle that has shrunk away leaves no label behind.
        const [wide, deep] = tip.map((leg) => Math.abs(leg) > 0.1);
        const guide = { tone: 'faint', width: 1.25, under: true } as const;
        return flat(
          size,
          { height: 2.6, yDown: true, paper: 'grid', step: 0.5 },
          [
            line(RING, { ...guide, dash: true }),
            arrow([-1.4, 0], [1.4, 0], guide),
            arrow([0, -1.2], [0, 1.2], guide),
            text([1.4, 0], 'x', { tone: 'x', side: 'e' }),
            text([0, 1.2], 'z', { tone: 'z', side: 'e' }),
            line(arcPoints(FEET, [0, -0.33], -radians(yaw)), {
              tone: 'muted',
              label: Math.abs(yaw) > 5 ? 'yaw' : undefined,
            }),
            line([FEET, corner], { tone: 'z', width: 3, term: 'legs' }),
            deep &&
              text(scale(corner, 0.88), '−cos(yaw)', {
                tone: 'z',
                side: yaw < 0 ? 'w' : 'e',
                term: 'legs',
              }),
            line([corner, tip], { tone: 'x', width: 3, term: 'legs' }),
            wide &&
              text(mix(corner, tip, 0.15), '−sin(yaw)', {
                tone: 'x',
                side: tip[1] < 0 ? 'n' : 's',
                term: 'legs',
              }),
            arrow(FEET, onMap(right), {
              tone: 'other',
              label: 'right',
              term: 'right',
            }),
            arrow(FEET, tip, { tone: 'accent', term: 'forward' }),
            personFromAbove(tip, onMap(right)),
            handle('yaw', tip, {
              label: 'forward',
              side: yaw < 0 ? 'e' : 'w',
              term: 'forward',
              toValue: ([x, z]) => degrees(Math.atan2(-x, -z)),
            }),
          ],
        );
      },
    },
  ],
  readouts: ({ forward, right }) => [
    table(
      'In the world',
      ['x', 'y', 'z'],
      [
        row('forward', forward, { tone: 'accent', term: 'forward' }),
        row('right', right, { tone: 'other', term: 'right' }),
      ],
    ),
  ],
  quotes: ({ forward, right }) => ({ forward, right }),
  describe: ({ yaw, forward, right }) =>
    `A walker seen from above, at a yaw of ${short(yaw)} degrees. Forward is the long side of a right-angled triangle whose legs are minus the yaw’s sine and cosine: ${tuple(forward)}. Right is a quarter turn clockwise from it: ${tuple(right)}.`,
});
