import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon, text, type Marks } from '@/lib/drawing/marks';
import { fixed, tuple } from '@/lib/drawing/number-text';
import { flat, type Picture } from '@/lib/drawing/picture';
import type { Journey } from '@/lib/inspect/vertex';
import { ease, lerp, spread } from '@/lib/math/scalar';
import { xy, type Vec2 } from '@/lib/math/vector';
import { agree } from '@/lib/mistakes/trace';

interface Route {
  readonly name: string;
  readonly journey: Journey;
}

export const ROUTES_SIZE: Vec2 = [680, 450];

/** The coordinates about which conventions disagree. */
const STOPS = [
  { name: 'world z', tone: 'z', space: 'world', part: 2 },
  { name: 'view z', tone: 'z', space: 'view', part: 2 },
  { name: 'NDC y', tone: 'y', space: 'ndc', part: 1 },
  { name: 'NDC z', tone: 'z', space: 'ndc', part: 2 },
] as const;

/** Places count stops across and routes down. */
const [NAMES, BEND] = [-1.1, 3.5];
const PIXEL: Vec2 = [4.45, 2.5];

const valuesOf = ({ journey }: Route) =>
  STOPS.map(({ space, part }) => journey[space]?.[part] ?? 0);

const box = (x: number, y: number) =>
  polygon(rectangle([x - 0.45, y - 0.4], [x + 0.45, y + 0.4]), {
    tone: 'other',
    width: 1.25,
    term: 'unlike',
  });

/** A row of numbers for each convention, running together at the pixel. Those unlike the first row's are boxed. */
export function routes(all: readonly Route[], chosen: string): Picture {
  const ours = valuesOf(all[0]);
  const rows = all.map((route, y): Marks => {
    const followed = route.name === chosen;
    const tone = followed ? 'accent' : 'muted';
    return [
      text([NAMES, y], route.name, { tone, side: 'centre' }),
      valuesOf(route).map((value, x) => [
        !agree([value], [ours[x]]) && box(x, y),
        text([x, y], fixed(value), {
          tone: followed ? 'accent' : 'ink',
          side: 'centre',
        }),
      ]),
      line(
        spread(0, 1, 16).map((t): Vec2 => [
          lerp(BEND, PIXEL[0], t),
          lerp(y, PIXEL[1], ease(t)),
        ]),
        { tone, width: followed ? 3 : 1.25 },
      ),
    ];
  });
  const pixel = xy(all[0].journey.screen ?? [0, 0, 0]).map(Math.floor);
  return flat(
    ROUTES_SIZE,
    {
      centre: [1.65, 1.6],
      width: 6.9,
      height: 8.4,
      yDown: true,
      paper: 'none',
    },
    [
      STOPS.map(({ name, tone }, x) =>
        text([x, -1], name, { tone, side: 'centre' }),
      ),
      rows,
      text([PIXEL[0], -1], 'pixel', { side: 'centre' }),
      text([PIXEL[0], -0.35], tuple(pixel), {
        side: 'centre',
        term: 'tip',
        tone: 'accent',
      }),
      point(PIXEL, { tone: 'accent', radius: 6, term: 'tip' }),
    ],
  );
}
