import { angleMark, circlePoints } from '@/lib/drawing/guides';
import { line, point, polygon } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { scene, SQUARE, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice } from '@/lib/figure/params';
import { compose } from '@/lib/math/matrix';
import { focalLength, orthographic } from '@/lib/math/projection';
import { radians } from '@/lib/math/scalar';
import { rotationY, translation } from '@/lib/math/transform';
import {
  add,
  normalize,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '@/lib/math/vector';
import { lookAt } from '@/lib/math/view';
import { boundingSphere } from '@/lib/scene/bounds';
import { perspectiveCamera } from '@/lib/scene/camera';
import { groundAxes } from '@/lib/scene/first-person';
import { frameSphere } from '@/lib/scene/framing';
import { PAINT } from '../scenes/paints';
import { TEAPOT } from '../scenes/teapot';
import { ORIGIN, PHOTO_VIEW } from './yard';

const { centre, radius } = boundingSphere(TEAPOT);
const POT: Solid = {
  name: 'the teapot',
  mesh: TEAPOT,
  worldFromModel: compose(
    rotationY(radians(-35)),
    translation(scale(centre, -1)),
  ),
  material: { color: PAINT.clay, shading: 'gouraud' },
};
const PLAN: Vec2 = [600, 400];
/** Looks straight down, with the eye to the left of the teapot. */
const OVERHEAD = {
  viewFromWorld: lookAt([0, 10, 0], ORIGIN, [-1, 0, 0]),
  clipFromView: orthographic({
    left: -3.3 * radius,
    right: 1.65 * radius,
    bottom: -1.65 * radius,
    top: 1.65 * radius,
    near: 1,
    far: 20,
  }),
};
const SPHERE = { tone: 'other', term: 'sphere' } as const;

/** The small square that marks a right angle. */
function rightAngle(corner: Vec3, ends: readonly Vec3[]) {
  const [a, b] = ends.map((end) =>
    scale(normalize(subtract(end, corner)), 0.14 * radius),
  );
  return line(
    [a, add(a, b), b].map((offset) => add(corner, offset)),
    { width: 1.25 },
  );
}

export default defineFigure({
  title: 'Back away until the edges of the view just touch the sphere.',
  params: {
    fov: angle('Field of view', 60, [40, 80]),
    rule: choice('Divide r by', 'sine', {
      sine: 'The sine',
      tangent: 'The tangent',
    }),
  },
  presets: { cropped: { fov: 75, rule: 'tangent' } },
  compute({ fov, rule }) {
    const fit = frameSphere(radius, radians(fov), 1);
    const range =
      rule === 'sine' ? fit.range : radius * focalLength(radians(fov));
    const eye: Vec3 = [0, 0, range];
    const lens = { ...fit.lens, near: range - radius };
    return { range, eye, camera: perspectiveCamera(eye, ORIGIN, lens) };
  },
  views: [
    {
      label: 'From above',
      size: PLAN,
      draw({ fov, rule, range, eye }) {
        const half = radians(fov) / 2;
        const [left, right] = [half, -half].map(
          (yaw) => groundAxes(yaw).forward,
        );
        const along = (edge: Vec3, far: number) => add(eye, scale(edge, far));
        // On the side away from the spout, which would hide the triangle's corner.
        const touch = along(
          left,
          rule === 'sine' ? range * Math.cos(half) : range / Math.cos(half),
        );
        return scene(PLAN, { camera: OVERHEAD, solids: [POT] }, [
          polygon([eye, along(left, 30), along(right, 30)], {
            tone: 'muted',
            fill: 'z',
            fillOpacity: 0.08,
            under: true,
            term: 'edges',
          }),
          line(circlePoints(ORIGIN, radius, [0, 1, 0]), SPHERE),
          angleMark(eye, [0, 0, -1], left, 0.6, { label: 'θ/2', side: 'e' }),
          line([eye, ORIGIN], {
            tone: 'accent',
            width: 2.5,
            label: `d = ${short(range / radius)} r`,
            side: 'sw',
            term: 'range',
          }),
          line([ORIGIN, touch], {
            ...SPHERE,
            width: 2.5,
            label: 'r',
            term: 'radius',
          }),
          rule === 'sine'
            ? rightAngle(touch, [eye, ORIGIN])
            : rightAngle(ORIGIN, [eye, touch]),
          point(touch, { ...SPHERE, radius: 3.5 }),
          point(ORIGIN, { radius: 3 }),
          point(eye, { label: 'eye', side: 'nw' }),
        ]);
      },
    },
    {
      ...PHOTO_VIEW,
      draw({ camera, range }) {
        // A sphere's outline is the circle where lines from the eye graze it.
        const sine = radius / range;
        const outline = circlePoints(
          [0, 0, radius * sine],
          radius * Math.sqrt(1 - sine * sine),
        );
        return scene(SQUARE, { camera, solids: [POT] }, line(outline, SPHERE));
      },
    },
  ],
  quotes: ({ fov, range }) => ({ fov, radii: range / radius }),
  describe: ({ fov, range, rule }) =>
    `A teapot in its bounding sphere, seen from ${short(range / radius)} radii away with a field of view of ${short(fov)} degrees. The sphere ${rule === 'sine' ? 'just fits' : 'spills out of'} the picture.`,
});
