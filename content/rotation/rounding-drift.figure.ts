import { ground } from '@/lib/drawing/guides';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider, stepper } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { rotationFromAxisAngle } from '@/lib/math/axis-angle';
import { IDENTITY } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { transformPoint } from '@/lib/math/transform';
import { distance, type Vec2, type Vec3 } from '@/lib/math/vector';
import { moveVertices, verticesOf, type Mesh } from '@/lib/scene/mesh';
import { TOY_PLANE } from '../scenes/toy-plane';

const AXIS: Vec3 = [0.3, 1, 0.2];
const EACH_FRAME = radians(5);
const NUDGE = rotationFromAxisAngle(AXIS, EACH_FRAME);

function turnAndRound(mesh: Mesh, rotation: Mat4, decimals: number): Mesh {
  const round = (value: number) =>
    Math.round(value * 10 ** decimals) / 10 ** decimals;
  return moveVertices(mesh, (vertex) => {
    const [x, y, z] = transformPoint(rotation, vertex);
    return [round(x), round(y), round(z)];
  });
}

/** Each frame needs the one before, so they are kept for scrubbing. */
const history = { decimals: 0, frames: [TOY_PLANE] };

function overwrittenAt(frame: number, decimals: number): Mesh {
  if (history.decimals !== decimals)
    Object.assign(history, {
      decimals,
      frames: [turnAndRound(TOY_PLANE, IDENTITY, decimals)],
    });
  const { frames } = history;
  while (frames.length <= frame)
    frames.push(turnAndRound(frames[frames.length - 1], NUDGE, decimals));
  return frames[frame];
}

function draw(mesh: Mesh, look: Vec2) {
  const camera = orbitCamera(look, SQUARE, { radius: 1.3 });
  return scene(
    SQUARE,
    { camera, solids: [{ name: 'the plane', mesh }] },
    ground({ radius: 1.9, step: 0.5, centre: [0, -0.9, 0] }),
  );
}

export default defineFigure({
  title:
    'Overwrite the vertices and the rounding errors pile up; keep the originals and they cannot.',
  params: {
    frame: stepper('Frame', 360, 360, { seconds: 1 / 30 }),
    decimals: slider('Decimal places kept', 2, [2, 5], { whole: true }),
    look: orbit(140, 25),
  },
  presets: { start: { frame: 0 }, finer: { decimals: 4 } },
  compute({ frame, decimals }) {
    const whole = rotationFromAxisAngle(AXIS, EACH_FRAME * frame);
    const exact = verticesOf(TOY_PLANE).map((vertex) =>
      transformPoint(whole, vertex),
    );
    const worstIn = (mesh: Mesh) =>
      Math.max(
        ...verticesOf(mesh).map((vertex, i) => distance(vertex, exact[i])),
      );
    const overwritten = overwrittenAt(frame, decimals);
    const fresh = turnAndRound(TOY_PLANE, whole, decimals);
    return {
      overwritten,
      fresh,
      errors: { overwritten: worstIn(overwritten), fresh: worstIn(fresh) },
    };
  },
  views: [
    {
      label: 'Overwritten each frame',
      size: SQUARE,
      orbit: 'look',
      draw: ({ overwritten, look }) => draw(overwritten, look),
    },
    {
      label: 'From the originals',
      size: SQUARE,
      orbit: 'look',
      draw: ({ fresh, look }) => draw(fresh, look),
    },
  ],
  readouts: ({ errors }) => [
    facts(
      'The furthest a vertex has strayed',
      [
        row('overwritten', errors.overwritten, { tone: 'wrong' }),
        row('from the originals', errors.fresh),
      ],
      5,
    ),
  ],
  quotes: ({ errors, frame }) => ({ ...errors, frame }),
  describe: ({ frame, errors }) =>
    `Two planes after ${frame} frames of spinning. One overwrites its vertices, so its rounding errors pile up and crumple it: a vertex has strayed by ${short(errors.overwritten, 5)}. The other is turned afresh from the originals and keeps its shape, to within ${short(errors.fresh, 5)}.`,
});
