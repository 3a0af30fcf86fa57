import { arrow, lines, point, polygon, text } from '@/lib/drawing/marks';
import { fixed, short, sumOfProducts } from '@/lib/drawing/number-text';
import { scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { row, table, warning, working } from '@/lib/figure/readouts';
import { faceNormal } from '@/lib/math/plane';
import { add, dot, mean, mix, scale } from '@/lib/math/vector';
import { lambert } from '@/lib/pipeline/shaders/light';
import { boxRound } from '@/lib/scene/bounds';
import { perspectiveCamera } from '@/lib/scene/camera';
import { faceMesh } from '@/lib/scene/mesh';
import { PAINT } from '../scenes/paints';
import {
  BALL_CAMERA,
  COARSE_BALL,
  MISSED,
  NO_FACE,
  pickOnBall,
  pixelHandle,
  pixelParam,
} from './ball';
import { grey, lightTurn, sun, towards } from './studio';

const BALL = {
  name: 'the ball',
  mesh: COARSE_BALL,
  material: { shading: 'gouraud', color: PAINT.teal },
} as const;
const AMBIENT = 0.08;
const NAMES = ['A', 'B', 'C'];

const LENS = { fov: 0.14, aspect: 1, near: 5, far: 15 };

/** The picked triangle alone and square on, where its parts have their true areas. */
function closeUp(
  {
    corners,
    spot,
    weights,
    atCorners,
  }: NonNullable<ReturnType<typeof pickOnBall>>,
  levels: readonly number[],
) {
  const centre = mean(corners);
  const { low, high } = boxRound(corners);
  // Aiming high leaves room for the top corner's label under the view's own.
  const target = add(mix(low, high, 0.5), [0, 0.1, 0]);
  const eye = add(target, scale(faceNormal(...corners), 9));
  const mesh = {
    ...faceMesh(corners),
    colors: new Float64Array(atCorners.flatMap(({ color }) => color)),
  };
  return scene(
    SQUARE,
    {
      camera: perspectiveCamera(eye, target, LENS),
      solids: [{ name: 'the triangle', mesh, material: { shading: 'unlit' } }],
    },
    [
      lines(
        corners.map((corner) => [spot, corner]),
        { tone: 'glow', dash: true, term: 'parts' },
      ),
      corners.map((corner, i) => [
        point(corner, { radius: 8, term: 'corners' }),
        point(corner, {
          radius: 6.5,
          tone: atCorners[i].color,
          term: 'corners',
        }),
        text(mix(corner, centre, -0.08), `${NAMES[i]}: ${fixed(levels[i])}`, {
          side: corner[1] > centre[1] ? 'n' : 's',
          term: 'corners',
        }),
        weights[i] > 0.15 &&
          text(mean(corners.with(i, spot)), NAMES[i], {
            side: 'centre',
            term: 'parts',
          }),
      ]),
      point(spot, { tone: 'accent' }),
    ],
  );
}

export default defineFigure({
  title: 'Gouraud shading lights the three corners and blends their colours.',
  params: { light: lightTurn(-45), pixel: pixelParam([226, 172], SQUARE) },
  compute({ light, pixel }) {
    const lighting = {
      ambient: grey(AMBIENT),
      lights: [sun(towards(light, 35))],
    };
    const staging = { camera: BALL_CAMERA, lighting };
    const picked = pickOnBall(
      { ...staging, objects: [BALL], size: SQUARE },
      pixel,
    );
    const levels =
      picked?.atCorners.map(
        ({ lights }) => AMBIENT + lambert(lights[0].nDotL),
      ) ?? [];
    return {
      staging,
      picked,
      levels,
      blend: picked && dot(picked.weights, levels),
    };
  },
  views: [
    {
      label: 'Pick a pixel',
      size: SQUARE,
      draw: ({ staging, picked, pixel }, size) =>
        scene(size, { ...staging, solids: [BALL] }, [
          picked && [
            polygon(picked.corners, { tone: 'glow', width: 2 }),
            picked.corners.map((corner, i) =>
              arrow(corner, scale(corner, 1.28), {
                label: NAMES[i],
                term: 'corners',
              }),
            ),
          ],
          pixelHandle(pixel),
        ]),
    },
    {
      label: 'Light at its corners',
      size: SQUARE,
      draw: ({ picked, levels }) =>
        picked ? closeUp(picked, levels) : NO_FACE,
    },
  ],
  readouts: ({ picked, levels, blend }) => [
    table(
      'The picked triangle',
      ['weight', 'light', ''],
      [
        ...NAMES.map((name, i) =>
          row(
            `corner ${name}`,
            picked
              ? [
                  picked.weights[i],
                  levels[i],
                  { swatch: picked.atCorners[i].color },
                ]
              : [null, null, null],
            { term: 'corners' },
          ),
        ),
        row(
          'the pixel',
          ['', blend, picked && { swatch: picked.attempt.color }],
          {
            highlight: true,
          },
        ),
      ],
    ),
    picked && blend !== null
      ? working(sumOfProducts(picked.weights, levels, blend))
      : warning(MISSED),
  ],
  quotes: ({ picked, blend }) => ({
    weights: picked?.weights ?? null,
    blend,
    color: picked?.attempt.color ?? null,
  }),
  describe: ({ blend, levels }) =>
    blend === null
      ? MISSED
      : `A ball of few faces that looks smooth. Only the picked triangle’s corners are lit, to ${levels.map((level) => short(level)).join(', ')}. The pixel between them takes a share of each, and comes to ${short(blend)}.`,
});
