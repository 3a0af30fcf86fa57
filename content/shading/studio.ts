import { image, type Mark } from '@/lib/drawing/marks';
import { angle } from '@/lib/figure/params';
import { ease, radians } from '@/lib/math/scalar';
import { mix, type Vec2, type Vec3 } from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { packColor } from '@/lib/pipeline/target';
import { rgb, type Rgb } from '@/lib/scene/color';
import type { Light, Lighting } from '@/lib/scene/lighting';

export const grey = (level: number): Rgb => [level, level, level];

export function sun(toLight: Vec3, color: Rgb = grey(1)): Light {
  return { kind: 'directional', toLight, color };
}

/** The parameter that swings a light round the subject. */
export const lightTurn = (initial: number, reach = 180) =>
  angle('Light', initial, [-reach, reach]);

/** Towards a light that is turned and raised by these many degrees. */
export function towards(turn: number, height: number): Vec3 {
  return bearing(radians(turn), radians(height));
}

/** A warm main light, a cool one from behind and a faint one from below. */
export function portraitLighting(turn: number): Lighting {
  return {
    ambient: [0.035, 0.04, 0.06],
    lights: [
      sun(towards(turn, 36), [1.05, 0.95, 0.8]),
      sun(towards(turn + 155, 18), [0.25, 0.42, 0.8]),
      sun(towards(turn + 85, -35), [0.13, 0.08, 0.08]),
    ],
  };
}

const [ACROSS, DOWN] = [96, 64];
const [CENTRE, RIM] = [rgb('#323a4d'), rgb('#12151d')];
const GLOOM = {
  width: ACROSS,
  height: DOWN,
  colors: new Uint32Array(ACROSS * DOWN).map((_, i) => {
    const out = Math.hypot(
      ((i % ACROSS) + 0.5) / ACROSS - 0.5,
      (Math.floor(i / ACROSS) + 0.5) / DOWN - 0.5,
    );
    return packColor(...mix(CENTRE, RIM, ease(out / 0.75)), 1);
  }),
};

/** A dark wall behind the solids, the same in both themes, so that light looks like light. */
export function darkRoom(size: Vec2): Mark {
  return image(GLOOM, [0, 0], size, { screen: true, under: true });
}
