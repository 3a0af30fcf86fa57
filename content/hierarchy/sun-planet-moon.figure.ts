import { line, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { add, distance } from '@/lib/math/vector';
import { worldFromNamed } from '@/lib/scene/node';
import { originOf, treeTable } from './parts';
import {
  bodiesOf,
  PLANET_PATH,
  ROOT,
  solarSystem,
  SUNLIGHT,
  TIME,
  TURNS,
} from './solar-system';
import { dayOf, trackOf } from './trails';

export default defineFigure({
  title: 'One circle riding on another makes the moon’s looping path.',
  params: {
    month: TIME,
    parent: choice('Moon hangs from', 'centre', {
      centre: 'Empty node',
      planet: 'The planet',
    }),
    look: orbit(0, 38, [8, 85]),
  },
  presets: { start: { month: 0 }, inherited: { parent: 'planet' } },
  compute({ month, parent }) {
    const system = solarSystem(month, parent);
    const [planet, moon] = ['planet', 'moon'].map((name) =>
      originOf(worldFromNamed(system, name)),
    );
    return { system, planet, moon, apart: distance(planet, moon) };
  },
  views: [
    {
      orbit: 'look',
      draw: ({ system, moon, month, parent, look }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, -0.35, 0],
              radius: 3.25,
              fov: 20,
            }),
            solids: bodiesOf(system),
            cull: 'back',
            lighting: SUNLIGHT,
          },
          [
            PLANET_PATH,
            line(
              [
                ...trackOf('moon', ROOT, parent).slice(0, dayOf(month) + 1),
                moon,
              ],
              {
                tone: parent === 'planet' ? 'wrong' : 'accent',
                behind: 'hide',
                term: 'trail',
              },
            ),
            text(add(moon, [0, -0.4, 0]), 'moon', { side: 's' }),
          ],
        ),
    },
  ],
  readouts: ({ system }) => [treeTable(system, 'moon')],
  quotes: ({ apart, parent }) => ({
    apart,
    laps: TURNS.moonOrbit + (parent === 'planet' ? TURNS.planet : 0),
    spins: TURNS.planet,
  }),
  describe: ({ month, parent, apart }) =>
    `Month ${short(month)}: a moon circles a planet that circles a sun, and the two circles together draw a chain of loops. The moon is ${short(apart)} from the planet. ${parent === 'planet' ? 'It has inherited the planet’s scale and spin, so it is too small, too close and too fast.' : 'It shares the planet’s journey, but not its scale or spin.'}`,
});
