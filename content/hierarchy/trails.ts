import { line, type Marks } from '@/lib/drawing/marks';
import { IDENTITY, inverse } from '@/lib/math/matrix';
import { range } from '@/lib/math/scalar';
import { transformPoint } from '@/lib/math/transform';
import type { Vec3 } from '@/lib/math/vector';
import { rgb } from '@/lib/scene/color';
import { worldFromNamed, type SceneNode } from '@/lib/scene/node';
import { originOf } from './parts';
import { MONTHS, solarSystem, type MoonParent } from './solar-system';

const DAYS_IN_MONTH = 30;
const DAYS = MONTHS * DAYS_IN_MONTH;

/** The day of the year that this moment falls in. */
export const dayOf = (month: number) => Math.floor(month * DAYS_IN_MONTH);

const tracks = new Map<string, Vec3[]>();

/** A body's place on each day of the year, in the frame of the node `rider`. It is worked out once. */
export function trackOf(body: string, rider: string, parent: MoonParent) {
  const key = [body, rider, parent].join();
  const track =
    tracks.get(key) ??
    range(DAYS).map((day) => {
      const system = solarSystem(day / DAYS_IN_MONTH, parent);
      return transformPoint(
        inverse(worldFromNamed(system, rider)) ?? IDENTITY,
        originOf(worldFromNamed(system, body)),
      );
    });
  tracks.set(key, track);
  return track;
}

const COLORS = {
  sun: rgb('#e3a72f'),
  planet: rgb('#4f93cf'),
  moon: rgb('#9298a6'),
};
/** In CSS pixels, from a trail's old end to its body. */
const WIDTHS = [1, 1.7, 2.4, 3.1, 3.8, 4.5];
const DAYS_EACH = 6;

/** Where each body has lately been, as it seems to someone who rides on the node `rider`. */
export function trails(system: SceneNode, month: number, rider: string): Marks {
  const worldFromRider = worldFromNamed(system, rider);
  const count = WIDTHS.length * DAYS_EACH;
  // Every year is alike, so a trail may reach back into the end of the track.
  const first = dayOf(month) - count + DAYS;
  return Object.entries(COLORS).map(([body, tone]) => {
    const track = trackOf(body, rider, 'centre');
    const path = range(count + 1).map((i) =>
      transformPoint(worldFromRider, track[(first + i) % DAYS]),
    );
    return WIDTHS.map((width, i) =>
      line(path.slice(i * DAYS_EACH, (i + 1) * DAYS_EACH + 1), {
        tone,
        width,
        behind: 'hide',
        term: 'trails',
      }),
    );
  });
}
