import { CONVENTIONS } from '@/lib/conventions/apis';
import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { curve, plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { facts, matrix, row } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { IDENTITY } from '@/lib/math/matrix';
import { frustumCorners, inClipSpace } from '@/lib/scene/camera';
import { CAMERA, IMAGE, LENS, YARD } from './yard';

const RANGES = { opengl: 'OpenGL, −1…1', webgpu: 'WebGPU, 0…1' };
const { near, far } = LENS;

function outcome(madeFor: string, api: string): string {
  if (madeFor === api) return 'The two agree, and the house is whole.';
  return madeFor === 'opengl'
    ? 'The nearest depths are sent below 0, so the front of the house is sliced off.'
    : 'The house looks right, but the range below 0 is wasted on depths closer than near.';
}

export default defineFigure({
  title:
    'Give OpenGL’s matrix to an API that keeps only 0…1, and the front of the scene is cut away.',
  params: {
    madeFor: choice('Matrix for', 'opengl', RANGES),
    api: choice('Drawn by', 'webgpu', RANGES),
  },
  presets: {
    opengl: { madeFor: 'opengl', api: 'opengl' },
    webgpu: { madeFor: 'webgpu', api: 'webgpu' },
    halved: { madeFor: 'webgpu', api: 'opengl' },
  },
  compute({ madeFor, api }) {
    const { clipSpace } = CONVENTIONS[api];
    const made = inClipSpace(CAMERA, CONVENTIONS[madeFor].clipSpace);
    const camera = { ...made, clipSpace };
    const inView = { ...camera, viewFromWorld: IDENTITY };
    const follow = (depth: number) =>
      followVertex([0, 0, -depth], inView, IMAGE);
    return {
      camera,
      cut: -frustumCorners(inView)[0][2],
      zAt: (depth: number) => follow(depth).ndc?.[2] ?? 0,
      storedAtNear: follow(near).screen?.[2] ?? null,
    };
  },
  views: [
    {
      label: 'NDC z at each depth',
      size: IMAGE,
      draw({ camera, cut, zAt }, size) {
        const { lowestZ } = camera.clipSpace;
        const lost = cut > near + 1e-6;
        return plot(
          size,
          { label: 'depth', range: [0, 10], step: 2 },
          { label: '', range: [-1.2, 1], step: 1 },
          [
            polygon(rectangle([0, lowestZ], [10, 1]), {
              tone: 'z',
              width: 0,
              fill: 'z',
              fillOpacity: 0.1,
              term: 'kept',
            }),
            text([0.2, 0.8], 'kept', { tone: 'z', side: 'e', term: 'kept' }),
            curve([Math.max(cut, near), far], zAt, { tone: 'z' }),
            lost &&
              curve([near, cut], zAt, {
                tone: 'wrong',
                dash: true,
                label: 'clipped',
                side: 'e',
              }),
            cut < near - 1e-6 &&
              curve([cut, near], zAt, {
                tone: 'wrong',
                label: 'let through',
                side: 'e',
              }),
            line(
              [
                [cut, -1.2],
                [cut, lowestZ],
              ],
              { tone: 'muted', width: 1 },
            ),
            point([near, zAt(near)], { label: 'near', side: 'nw' }),
            point([far, zAt(far)], { label: 'far', side: 's' }),
          ],
        );
      },
    },
    {
      label: 'The picture',
      size: IMAGE,
      draw: ({ camera }) => scene(IMAGE, { camera, solids: YARD }),
    },
  ],
  readouts: ({ camera, cut }) => [
    matrix('clipFromView', camera.clipFromView, { highlight: { rows: [2] } }),
    facts('The near plane’s depth', [
      row('asked for', near),
      row('got', cut, { highlight: true }),
    ]),
  ],
  quotes: ({ cut, storedAtNear }) => ({ near, far, cut, storedAtNear }),
  describe: ({ madeFor, api, cut }) =>
    `A matrix made for ${CONVENTIONS[madeFor].name} is drawn by ${CONVENTIONS[api].name}. Near was set to ${near}, and everything closer than ${short(cut)} is clipped. ${outcome(madeFor, api)}`,
});
