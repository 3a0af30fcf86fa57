import { arcPoints, circlePoints, sector } from '@/lib/drawing/guides';
import { line, lines, point, polygon } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { radians, spread } from '@/lib/math/scalar';
import { add, distance, scale, type Vec3 } from '@/lib/math/vector';
import { bearing, lookAt } from '@/lib/math/view';
import { groundAxes } from '@/lib/scene/first-person';
import { eyeOnOrbit, slideOrbit, zoomOrbit } from '@/lib/scene/orbit';
import {
  fromOutside,
  ORIGIN,
  OUTSIDE_VIEW,
  photograph,
  PHOTO_VIEW,
  UP,
  yardCamera,
} from './yard';

const HOUSE_MIDDLE: Vec3 = [0, 0.9, 0];
const RANGE = 5;

/** Lines of latitude and longitude, on the top half of a sphere of radius 1. */
const DOME = [
  ...[30, 60]
    .map(radians)
    .map((up) => circlePoints([0, Math.sin(up), 0], Math.cos(up), UP)),
  ...spread(0, 150, 6)
    .map(radians)
    .map((yaw) =>
      arcPoints(ORIGIN, bearing(yaw, 0), -Math.PI, groundAxes(yaw).right),
    ),
];

export default defineFigure({
  title: 'An orbit camera rides on a sphere and always faces its centre.',
  params: {
    swing: { ...orbit(55, 30, [0, 89]), label: 'Orbit' },
    zoom: slider('Zoom, in notches', 0, [-0.5, 2.5], { step: 0.1 }),
    slide: slider('Slide sideways', 0, [-0.3, 0.3], { step: 0.01 }),
    look: orbit(-8, 22),
  },
  presets: { closer: { zoom: 1 }, closest: { zoom: 2 }, slid: { slide: 0.25 } },
  compute({ swing: [yaw, elevation], zoom, slide }) {
    const swung = {
      target: HOUSE_MIDDLE,
      yaw: radians(yaw),
      elevation: radians(elevation),
      range: RANGE,
    };
    const rig = zoomOrbit(slideOrbit(swung, [slide, 0]), zoom);
    const eye = eyeOnOrbit(rig);
    return { rig, eye, camera: yardCamera(lookAt(eye, rig.target)) };
  },
  views: [
    {
      ...OUTSIDE_VIEW,
      draw({ look, camera, eye, rig }, size) {
        const { target, yaw, elevation, range } = rig;
        const spoke = scale(bearing(yaw, 0), range);
        const hinge = scale(groundAxes(yaw).right, -1);
        const yawed = arcPoints(target, [0, 0, range], yaw, UP);
        const raised = arcPoints(target, spoke, elevation, hinge);
        // Stays on the house, so that a slide is seen to move the dome. It
        // draws back to keep that, or a camera at the very top, in view.
        const framing = {
          target: add(HOUSE_MIDDLE, [0, 1.35, 0]),
          radius:
            (0.9 + 0.15 * Math.sin(elevation) ** 4) * Math.max(range, RANGE) +
            0.7 * distance(target, HOUSE_MIDDLE),
          fov: 20,
        };
        return fromOutside(
          size,
          orbitCamera(look, size, framing),
          camera,
          [
            lines(
              DOME.map((run) => run.map((at) => add(target, scale(at, range)))),
              { tone: 'z', width: 1, opacity: 0.25, under: true },
            ),
            polygon(circlePoints(target, range, UP), {
              tone: 'z',
              width: 1.25,
              fill: 'z',
              fillOpacity: 0.05,
              under: true,
            }),
            sector(target, yawed, { tone: 'y', label: 'yaw', term: 'yaw' }),
            sector(target, raised, {
              tone: 'x',
              label: 'elevation',
              term: 'elevation',
            }),
            line([target, eye], {
              tone: 'accent',
              width: 2.5,
              label: `range ${short(range, 1)}`,
              term: 'range',
            }),
            point(target, { tone: 'accent', term: 'target' }),
          ],
          { cameraSize: 1.6 },
        );
      },
    },
    {
      ...PHOTO_VIEW,
      label: 'Drag the camera’s picture',
      orbit: 'swing',
      draw: ({ camera, rig }) =>
        photograph(
          camera,
          point(rig.target, { tone: 'accent', term: 'target' }),
        ),
    },
  ],
  quotes: ({ rig, eye }) => ({ eye, range: rig.range, target: rig.target }),
  describe: ({ swing: [yaw, elevation], rig }) =>
    `A camera rides on a dome of radius ${short(rig.range)} over a house. It is ${short(yaw, 0)} degrees round from the front and ${short(elevation, 0)} up. Wherever it goes it faces the dome’s centre, which stays in the middle of its picture.`,
});
