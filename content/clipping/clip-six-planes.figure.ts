import {
  arrow,
  handle,
  line,
  point,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { short, sumOfProducts } from '@/lib/drawing/number-text';
import { flat, type Window } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { slider, vector } from '@/lib/figure/params';
import { facts, row, working } from '@/lib/figure/readouts';
import { convexHull } from '@/lib/math/hull';
import { radians } from '@/lib/math/scalar';
import { xyz } from '@/lib/math/transform';
import {
  add,
  mean,
  mix,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '@/lib/math/vector';
import { PLANES } from '@/lib/pipeline/clip';
import { frustumCorners, perspectiveCamera } from '@/lib/scene/camera';
import { frustumPlanes, signedDistance } from '@/lib/scene/frustum';
import { fromAbove, fromSide } from '../painters-algorithm/plan';
import { eyeMark } from '../projection/eye';
import { facesOf, REACH } from './plane';

const SIZE: Vec2 = [460, 400];
const LENS = { fov: radians(50), aspect: 1.1, near: 1.5, far: 6 };
const CAMERA = perspectiveCamera([0, 0, 0], [0, 0, -1], LENS);
const CORNERS = frustumCorners(CAMERA);
const PLANE_ROWS = frustumPlanes(CAMERA);

const WALLS = facesOf(CORNERS).map((face, i) => {
  // The corner nearest the eye, and of those the lowest.
  const [low] = face.toSorted((a, b) => b[2] - a[2] || a[1] - b[1]);
  return {
    name: PLANES[i],
    normal: xyz(PLANE_ROWS[i]),
    // Q and the name stand either side of the middle, clear of each other.
    q: mix(mean(face), low, 0.8),
    nameAt: mix(mean(face), low, -0.1),
  };
});
type Wall = (typeof WALLS)[number] & { readonly distance: number };

/** A flat view, in which some of the planes are seen edge on. */
interface Section {
  readonly window: Window;
  readonly toPaper: (place: Vec3) => Vec2;
  readonly shows: readonly Wall['name'][];
}

const ABOVE: Section = {
  window: { centre: [0, 3.5], height: 8.2, paper: 'none' },
  toPaper: fromAbove,
  shows: ['left', 'right'],
};
const SIDE: Section = {
  window: { centre: [3.3, 0], height: 8.2, paper: 'none' },
  toPaper: fromSide,
  shows: ['bottom', 'top', 'near', 'far'],
};

const OUTER_SIDES = {
  left: 'w',
  right: 'e',
  bottom: 's',
  top: 'n',
  near: 'w',
  far: 'e',
} as const;

/** A plane, and P's distance from it. Its outside is shaded while P is there. */
function measured(wall: Wall, p: Vec3, { toPaper }: Section): Marks {
  const { name, normal, distance } = wall;
  const [at, [x, y]] = [wall.nameAt, normal].map(toPaper);
  const outwards: Vec2 = [-x, -y];
  const ends = [REACH, -REACH].map((far) => add(at, [-y * far, x * far]));
  const beyond = ends.map((end) => add(end, scale(outwards, REACH)));
  const failed = distance < 0;
  const tone = failed ? 'wrong' : 'z';
  return [
    failed &&
      polygon([...ends, ...beyond.toReversed()], {
        width: 0,
        fill: 'wrong',
        fillOpacity: 0.1,
        under: true,
      }),
    line(ends, { tone, width: 1, opacity: 0.4, under: true }),
    text(at, name, { tone, side: OUTER_SIDES[name] }),
    line([subtract(p, scale(normal, distance)), p].map(toPaper), {
      tone: failed ? 'wrong' : 'other',
      width: failed ? 3.5 : 1.5,
      label: `${distance > 0 ? '+' : ''}${short(distance, 1)}`,
      term: 'distances',
    }),
  ];
}

/** The parts of the formula: Q, the normal, and the step from Q to P. */
function explained({ q, normal }: Wall, p: Vec3, { toPaper }: Section): Marks {
  const term = 'lowest';
  return [
    line([q, p].map(toPaper), { width: 1.25, dash: true, term }),
    arrow(toPaper(q), toPaper(add(q, normal)), { label: 'n', term }),
    point(toPaper(q), { label: 'Q', radius: 3.5, term }),
  ];
}

function drawSection(
  section: Section,
  { p, walls, lowest }: { p: Vec3; walls: Wall[]; lowest: Wall },
  grip: Marks,
) {
  const isShown = ({ name }: Wall) => section.shows.includes(name);
  return flat(SIZE, section.window, [
    polygon(convexHull(CORNERS.map(section.toPaper)), {
      tone: 'z',
      fill: 'z',
      fillOpacity: 0.12,
      width: 2,
      under: true,
    }),
    // Lowest last, so that a plane that fails is drawn on top.
    walls
      .filter(isShown)
      .toSorted((a, b) => b.distance - a.distance)
      .map((wall) => measured(wall, p, section)),
    isShown(lowest) && explained(lowest, p, section),
    eyeMark([0, 0]),
    grip,
  ]);
}

const GRIP = { label: 'P', term: 'point' };

export default defineFigure({
  title:
    'A point is visible only if it is on the inner side of all six planes.',
  params: {
    place: vector(
      'Place',
      [-3.9, 4.5],
      [
        [-4.2, 4.2],
        [0, 7],
      ],
      { names: ['x', 'depth'], step: 0.05, tucked: true },
    ),
    height: slider('Height', 0.3, [-3.5, 3.5], { step: 0.05, tucked: true }),
  },
  presets: {
    inside: { place: [-0.4, 4.2], height: -0.2 },
    above: { place: [-0.4, 3.4], height: 3 },
    beyond: { place: [-0.4, 7], height: 0.6 },
  },
  compute({ place: [x, depth], height }) {
    const p: Vec3 = [x, height, -depth];
    const walls = WALLS.map((wall, i) => ({
      ...wall,
      distance: signedDistance(PLANE_ROWS[i], p),
    }));
    const lowest = walls.reduce((a, b) => (b.distance < a.distance ? b : a));
    return { p, walls, lowest };
  },
  views: [
    {
      label: 'From above',
      size: SIZE,
      draw: (state) =>
        drawSection(ABOVE, state, handle('place', state.place, GRIP)),
    },
    {
      label: 'From the side',
      size: SIZE,
      draw: (state) =>
        drawSection(
          SIDE,
          state,
          handle('height', fromSide(state.p), {
            ...GRIP,
            toValue: ([, y]) => y,
          }),
        ),
    },
  ],
  readouts: ({ p, walls, lowest }) => [
    facts(
      'P’s signed distances',
      walls.map(({ name, distance }) =>
        row(name, distance, {
          tone: distance < 0 ? 'wrong' : undefined,
          highlight: name === lowest.name,
        }),
      ),
    ),
    working(
      `n · (P − Q) = ${sumOfProducts(lowest.normal, subtract(p, lowest.q), lowest.distance)}`,
    ),
  ],
  quotes: ({ lowest }) => ({ plane: lowest.name, distance: lowest.distance }),
  describe: ({ lowest: { name, distance } }) =>
    `The frustum from above and from the side, with a line from a point P straight to each of its six planes. P is ${short(Math.abs(distance))} ${distance < 0 ? `outside the ${name} plane, and one negative distance is enough to hide it` : `inside the ${name} plane and no nearer to the rest, so it is visible`}.`,
});
