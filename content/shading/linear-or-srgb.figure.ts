import { circlePoints } from '@/lib/drawing/guides';
import { line, point, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { curve, plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import { rotationX, rotationY, translation } from '@/lib/math/transform';
import { add, dot, scale, type Vec3 } from '@/lib/math/vector';
import { lambert } from '@/lib/pipeline/shaders/light';
import {
  byteFromLinear,
  linearFromByte,
  linearFromSrgb,
  srgbFromLinear,
} from '@/lib/scene/color';
import { transformMesh, verticesOf } from '@/lib/scene/mesh';
import { sphere } from '@/lib/scene/shapes';
import { grey, sun, towards } from './studio';

const [TURN, HEIGHT] = [-50, 30];
const TO_LIGHT = towards(TURN, HEIGHT);
/** Its pole faces the light, so that its rings are lines of equal brightness. */
const BALL = transformMesh(
  sphere(36, 24),
  compose(rotationY(radians(TURN)), rotationX(radians(90 - HEIGHT))),
);
/** Painted with the light that a display gives when sent N·L as it stands. */
const UNENCODED = {
  ...BALL,
  colors: new Float64Array(
    verticesOf(BALL).flatMap((normal) =>
      grey(linearFromSrgb(lambert(dot(normal, TO_LIGHT)))),
    ),
  ),
};
const LEFT: Vec3 = [-1.1, 0, 0];
const RIGHT: Vec3 = [1.1, 0, 0];

export default defineFigure({
  title: 'Half the light is not half the number that a screen expects.',
  params: { light: slider('Light wanted', 0.5, [0, 1], { step: 0.01 }) },
  presets: { dim: { light: 0.1 } },
  compute({ light }) {
    const plain = Math.round(255 * light);
    return {
      plain,
      encoded: byteFromLinear(light),
      shown: linearFromByte(plain),
    };
  },
  views: [
    {
      label: 'Two white balls',
      draw: ({ light }, size) =>
        scene(
          size,
          {
            camera: orbitCamera([0, 0], size, {
              target: [0, -0.08, 0],
              radius: 1.52,
              fov: 6,
            }),
            lighting: { ambient: grey(0), lights: [sun(TO_LIGHT)] },
            cull: 'back',
            solids: [
              {
                name: 'the left ball',
                mesh: UNENCODED,
                worldFromModel: translation(LEFT),
                material: { shading: 'unlit' },
              },
              {
                name: 'the right ball',
                mesh: BALL,
                worldFromModel: translation(RIGHT),
                material: { shading: 'phong' },
              },
            ],
          },
          [
            [LEFT, RIGHT].map((centre) =>
              line(
                circlePoints(
                  add(centre, scale(TO_LIGHT, light)),
                  Math.sqrt(1 - light ** 2),
                  TO_LIGHT,
                ),
                { tone: 'glow', behind: 'hide', term: 'ring' },
              ),
            ),
            text(add(LEFT, [0, -1.25, 0]), 'times 255', {
              tone: 'wrong',
              side: 'centre',
            }),
            text(add(RIGHT, [0, -1.25, 0]), 'encoded', { side: 'centre' }),
          ],
        ),
    },
    {
      label: 'Number sent',
      draw: ({ light, plain, encoded }, size) =>
        plot(
          size,
          { label: 'light wanted', range: [0, 1], step: 0.5 },
          { label: '', range: [0, 255], step: 85 },
          [
            curve([0, 1], (at) => 255 * at, {
              tone: 'wrong',
              dash: true,
              width: 1.5,
            }),
            curve([0, 1], (at) => 255 * srgbFromLinear(at)),
            point([light, plain], {
              tone: 'wrong',
              label: `${plain}`,
              side: 'se',
            }),
            point([light, encoded], { label: `${encoded}`, side: 'nw' }),
          ],
        ),
    },
  ],
  readouts: ({ plain, encoded }) => [
    table(
      'On the ring',
      ['sent', 'light given', ''],
      [plain, encoded].map((byte, i) =>
        row(
          i ? 'encoded' : 'times 255',
          [
            `${byte}`,
            linearFromByte(byte),
            { swatch: grey(linearFromByte(byte)) },
          ],
          i ? { highlight: true } : { tone: 'wrong' },
        ),
      ),
    ),
  ],
  quotes: ({ plain, encoded, shown }) => ({ plain, encoded, shown }),
  describe: ({ light, plain, encoded, shown }) =>
    `Two white balls. The one whose light is only multiplied by 255 darkens too soon, because a screen spends most of its numbers on dark shades. Sent ${plain}, it gives ${short(shown)}. To give ${light}, it must be sent ${encoded}.`,
});
