import { arcPoints, dropLine, ground } from '@/lib/drawing/guides';
import { line, lines, point, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider, toggle } from '@/lib/figure/params';
import { note, row, table, warning } from '@/lib/figure/readouts';
import { pinhole } from '@/lib/math/pinhole';
import { clamp } from '@/lib/math/scalar';
import { placement } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import { F_OUTLINE, F_TIP, letterF, SOLID_F } from '../scenes/letter-f';
import { EYE, eyeMark, windowCorners, windowPane } from './eye';
import { GROUND } from './scenery';

const FOCAL = 1;
const imageAt =
  (depth: number) =>
  ([x, y]: Vec2) =>
    pinhole([x, y, -depth], FOCAL);

/** The F's sides are level or upright, so clamping its corners crops it to the window. */
const cropped = ([x, y]: Vec2): Vec2 => [clamp(x, -1, 1), clamp(y, -1, 1)];
const onWindow = ([x, y]: Vec2): Vec3 => [x, y, -FOCAL];

const FLOOR = [
  ground({ centre: [0, GROUND, 0], radius: 4 }),
  polygon(arcPoints([0, GROUND, 0], [-3.6, 0, 0], Math.PI, [0, 1, 0]), {
    width: 0,
    fill: 'wrong',
    fillOpacity: 0.08,
    under: true,
  }),
  text([1.6, GROUND, 1.8], 'behind', { tone: 'muted', side: 'centre' }),
  text([1.9, GROUND, -2], 'in front', { tone: 'muted', side: 'centre' }),
];

function verdict(depth: number, check: boolean) {
  if (depth > 0) return note('In front of the eye, the image is upright.');
  if (depth === 0) return warning('The ray never meets the window’s plane.');
  return check
    ? note('The F is behind the eye, so we skip it.')
    : warning('The F is behind the eye. This is its ghost.');
}

export default defineFigure({
  title:
    'Unless we stop it, the divide draws what is behind the eye, upside down.',
  params: {
    depth: slider('Depth', -2.5, [-3, 3], { step: 0.05 }),
    check: toggle('Check the depth first', false),
    look: orbit(56, 14),
  },
  presets: {
    ahead: { depth: 2.5 },
    close: { depth: 0.05 },
    level: { depth: 0 },
    checked: { check: true },
  },
  compute: ({ depth, check }) => ({
    tip: depth === 0 || (check && depth < 0) ? null : imageAt(depth)(F_TIP),
    tone: depth < 0 ? ('wrong' as const) : ('other' as const),
  }),
  views: [
    {
      label: 'From outside',
      size: [560, 400],
      orbit: 'look',
      draw({ depth, tip, tone, look }, size) {
        const inScene = ([x, y]: Vec2): Vec3 => [x, y, -depth];
        const image = (corner: Vec2) => onWindow(imageAt(depth)(corner));
        const ray = (corner: Vec2) => [
          inScene(corner),
          EYE,
          ...(tip ? [image(corner)] : []),
        ];
        const letter: Solid = {
          name: 'the F',
          mesh: SOLID_F,
          edges: 'creases',
          worldFromModel: placement({
            translate: [0, 0, -depth],
            scale: [1, 1, 0.3],
          }),
        };
        const camera = orbitCamera(look, size, {
          target: [0.3, 0.6, 0.1],
          radius: 2.5,
          fov: 16,
        });
        return scene(size, { camera, solids: [letter] }, [
          FLOOR,
          dropLine(inScene([0.18, 0]), GROUND),
          windowPane(windowCorners(FOCAL, 1)),
          lines([F_OUTLINE[0], F_OUTLINE[9]].map(ray), {
            tone: 'muted',
            width: 1,
            behind: 'dim',
          }),
          tip &&
            letterF((corner) => onWindow(cropped(imageAt(depth)(corner))), {
              tone,
              fill: tone,
              fillOpacity: 0.5,
            }),
          line(ray(F_TIP), { tone: 'accent', width: 2, term: 'ray' }),
          point(inScene(F_TIP), { tone: 'accent', term: 'tip' }),
          tip &&
            point(onWindow(tip), { tone: 'accent', radius: 3.5, term: 'tip' }),
          eyeMark(),
        ]);
      },
    },
    {
      label: 'The window',
      size: [360, 400],
      draw: ({ depth, tip, tone }, size) =>
        flat(size, { centre: [0, 0.1], height: 2.6, paper: 'none' }, [
          windowPane(windowCorners(0, 1)),
          tip
            ? [
                letterF((corner) => cropped(imageAt(depth)(corner)), {
                  tone,
                  fill: tone,
                  fillOpacity: 0.5,
                }),
                point(tip, { tone: 'accent', term: 'tip' }),
                depth < 0 && text([0, -0.4], 'ghost', { tone, side: 'e' }),
              ]
            : text([0, 0], 'nothing drawn', { tone: 'muted', side: 'centre' }),
        ]),
    },
  ],
  readouts: ({ depth, check, tip }) => [
    table(
      'y′ = f × y ÷ depth',
      ['f', 'y', 'depth', 'y′'],
      [
        row('corner', [FOCAL, F_TIP[1], depth, tip && tip[1]], {
          highlight: true,
          term: 'tip',
        }),
      ],
    ),
    verdict(depth, check),
  ],
  quotes: ({ tip }) => ({ height: tip && tip[1] }),
  describe({ depth, tip }) {
    if (depth === 0)
      return 'An F at depth 0. Its rays to the eye run parallel to the window and never meet it, so nothing is drawn.';
    if (depth > 0)
      return `An F ${short(depth)} units in front of the eye. Its image is upright and ${short(imageAt(depth)(F_TIP)[1])} tall, and grows without limit as the depth nears 0.`;
    return `An F ${short(-depth)} units behind the eye. ${tip ? 'Its rays pass through the eye and on to the window, where they draw a ghost, upside down and back to front.' : 'The check refuses its negative depth, so the window stays empty.'}`;
  },
});
