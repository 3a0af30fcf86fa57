import { rectangle } from '@/lib/drawing/guides';
import { line, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { curve, plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider, toggle } from '@/lib/figure/params';
import { explainLighting } from '@/lib/inspect/lighting';
import { radians } from '@/lib/math/scalar';
import { scale, type Vec3 } from '@/lib/math/vector';
import { PAINT } from '../scenes/paints';
import { TEAPOT } from '../scenes/teapot';
import { grey, sun, towards } from './studio';

const TO_LIGHT = towards(-75, 30);

export default defineFigure({
  title:
    'The clamp stops light going negative, and ambient light lifts the dark side.',
  params: {
    ambient: slider('Ambient', 0.12, [0, 0.5], { step: 0.01 }),
    clamp: toggle('Clamp at zero', true),
    look: orbit(0, 16, [-20, 50]),
  },
  presets: {
    none: { ambient: 0 },
    unclamped: { ambient: 0.25, clamp: false },
    washed: { ambient: 0.5 },
  },
  compute({ ambient, clamp }) {
    // A negative light from behind puts back exactly what the clamp takes out.
    const lightingFrom = (toLight: Vec3) => ({
      ambient: grey(ambient),
      lights: clamp
        ? [sun(toLight)]
        : [sun(toLight), sun(scale(toLight, -1), grey(-1))],
    });
    const normal: Vec3 = [0, 0, 1];
    const spot = { position: normal, normal, toEye: normal };
    const lightAt = (angle: number) =>
      explainLighting(spot, {}, lightingFrom(towards(angle, 0))).color[0];
    return { lighting: lightingFrom(TO_LIGHT), lightAt };
  },
  views: [
    {
      label: 'One light, from the left',
      orbit: 'look',
      draw: ({ look, lighting }, size) =>
        scene(size, {
          camera: orbitCamera(look, size, { radius: 1.22 }),
          lighting,
          solids: [
            {
              name: 'the teapot',
              mesh: TEAPOT,
              material: { color: PAINT.clay },
            },
          ],
        }),
    },
    {
      label: 'Light on a face',
      draw: ({ lightAt, clamp, ambient }, size) =>
        plot(
          size,
          { label: 'angle from N to L', range: [0, 180], step: 45, unit: '°' },
          { label: '', range: [-1, 1.5], step: 0.5 },
          [
            polygon(rectangle([0, 0], [180, ambient]), {
              tone: 'other',
              fill: 'other',
              fillOpacity: 0.25,
              width: 0,
            }),
            line(
              [
                [0, 0],
                [180, 0],
              ],
              { tone: 'muted', width: 1 },
            ),
            text([24, ambient], 'ambient', { tone: 'other', side: 'n' }),
            curve([0, 180], (angle) => Math.cos(radians(angle)), {
              tone: 'muted',
              width: 1.25,
              dash: true,
            }),
            text([135, Math.cos(radians(135))], 'cosine', {
              tone: 'muted',
              side: 'sw',
            }),
            curve([0, 180], lightAt, {
              tone: clamp ? 'accent' : 'wrong',
              term: 'total',
            }),
            text([55, lightAt(55)], 'total', {
              tone: clamp ? 'accent' : 'wrong',
              side: 'ne',
              term: 'total',
            }),
          ],
        ),
    },
  ],
  quotes: ({ lightAt }) => ({ back: lightAt(180) }),
  describe: ({ lightAt, clamp }) =>
    `A teapot lit from the left, beside a graph of the light on a face as it turns away. The light follows a cosine down to 90 degrees, and then ${clamp ? 'stays level at the ambient amount' : 'goes on falling, eating the ambient light'}. A face turned right away receives ${short(lightAt(180))}.`,
});
