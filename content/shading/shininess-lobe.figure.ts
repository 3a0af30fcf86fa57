import { arrow, lines, points, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { degrees, spread } from '@/lib/math/scalar';
import { dot, scale } from '@/lib/math/vector';
import { highlight } from '@/lib/pipeline/shaders/light';
import { rgb } from '@/lib/scene/color';
import { knot } from '@/lib/scene/shapes';
import { leaning, NORMAL, ORIGIN, SURFACE } from './mirror';
import { darkRoom, portraitLighting } from './studio';

const LEAN = 40;
const KNOT = knot(168, 12);
const [TO_LIGHT, REFLECTED] = [leaning(-LEAN), leaning(LEAN)];
const EYES = spread(-90, 90, 181).map(leaning);

/** The two directions, this many degrees from R, in which the lobe is half as long. */
function halfStrength(halfway: number) {
  const tips = [-halfway, halfway].map((off) =>
    scale(leaning(LEAN + off), 0.5),
  );
  const style = { tone: 'other', term: 'half' } as const;
  return [
    lines(
      tips.map((tip) => [ORIGIN, tip]),
      { ...style, width: 1 },
    ),
    points(tips, { ...style, radius: 3.5 }),
    text(tips[1], 'half', { ...style, side: 'se' }),
  ];
}

export default defineFigure({
  title:
    'A higher power narrows the lobe, and the surface looks more polished.',
  params: {
    shininess: slider('Shininess', 20, [2, 200], { log: true, whole: true }),
    look: orbit(0, 0, [-60, 60]),
  },
  presets: { satin: { shininess: 4 }, glazed: { shininess: 150 } },
  compute: ({ shininess }) => ({
    halfway: degrees(Math.acos(0.5 ** (1 / shininess))),
  }),
  views: [
    {
      label: 'The surface',
      size: SQUARE,
      orbit: 'look',
      draw: ({ look, shininess }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, 0.1, 0],
              radius: 1.55,
            }),
            lighting: portraitLighting(-30),
            cull: 'back',
            solids: [
              {
                name: 'the knot',
                mesh: KNOT,
                material: {
                  shading: 'phong',
                  color: rgb('#b8324a'),
                  specular: 0.75,
                  shininess,
                  highlight: 'reflection',
                },
              },
            ],
          },
          darkRoom(size),
        ),
    },
    {
      label: 'The lobe',
      size: SQUARE,
      draw: ({ shininess, halfway }, size) =>
        flat(size, { centre: [0.08, 0.58], height: 1.7, paper: 'none' }, [
          SURFACE,
          polygon(
            EYES.map((toEye) =>
              scale(toEye, highlight(dot(REFLECTED, toEye), shininess)),
            ),
            { tone: 'other', fill: 'other', fillOpacity: 0.25, term: 'lobe' },
          ),
          halfStrength(halfway),
          arrow(ORIGIN, NORMAL, { tone: 'muted', label: 'N' }),
          arrow(ORIGIN, TO_LIGHT, { tone: 'accent', label: 'L' }),
          arrow(ORIGIN, REFLECTED, { tone: 'other', dash: true, label: 'R' }),
        ]),
    },
  ],
  quotes: ({ halfway }) => ({ halfway }),
  describe: ({ shininess, halfway }) =>
    `A red knot of shininess ${shininess}, beside its lobe, a balloon that points along the mirror direction. The highlight falls to half strength ${short(halfway, 1)} degrees from there. A higher shininess makes the lobe thinner and the glints smaller.`,
});
