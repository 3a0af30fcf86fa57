import { ground } from '@/lib/drawing/guides';
import { arrow, polygon } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, slider } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { faceNormal } from '@/lib/math/plane';
import { fromAxes } from '@/lib/math/transform';
import { cross, dot, mix, scale, subtract, type Vec3 } from '@/lib/math/vector';
import { facesEye, signedArea } from '@/lib/pipeline/cull';
import { CUBE, placedFaces, type PlacedFace } from './cube';
import { checked, croppedCamera, painting, wrongRow } from './painting';
import { cubePlan } from './plan';

/** Of the left face, which is the one followed. */
const NORMAL: Vec3 = [-0.96, 0, -0.28];
const UP: Vec3 = [0, 1, 0];

const byZ = (a: Vec3, b: Vec3, c: Vec3) => faceNormal(a, b, c)[2] > 0;
const CULL = { z: byZ, ray: facesEye, area: 'back' } as const;

/** A square face's fourth corner is opposite the second of its first triangle. */
const outlineOf = ({ corners, centre }: PlacedFace) => [
  ...corners,
  mix(corners[1], centre, 2),
];

const verdict = (kept: boolean) => (kept ? 'keep' : 'drop');

export default defineFigure({
  title:
    'Away from the centre of the picture, a normal’s z does not say whether we see the face.',
  params: {
    x: slider('Slide sideways', 2, [-2, 3.5], { step: 0.05 }),
    test: choice('Test', 'z', {
      z: 'Normal’s z',
      ray: 'Normal · ray',
      area: 'Screen area',
    }),
  },
  presets: { left: { x: -1.2 }, ray: { test: 'ray' }, area: { test: 'area' } },
  compute({ x, test }) {
    const centre = subtract([x, 0, -5] as Vec3, NORMAL);
    const right = scale(NORMAL, -1);
    const worldFromModel = fromAxes(right, UP, cross(right, UP), centre);
    const camera = croppedCamera((-1.1 * centre[0]) / centre[2], 0.52);
    const faces = placedFaces(worldFromModel);
    const face = faces[3];
    const [a, b, c] = face.corners.map(
      (corner) => followVertex(corner, camera, SQUARE).screen ?? [0, 0],
    );
    return {
      faces,
      face,
      facing: dot(face.normal, face.centre),
      area: signedArea(a[0], a[1], b[0], b[1], c[0], c[1]) / 2,
      ...checked(
        painting(
          SQUARE,
          {
            camera,
            solids: [{ ...CUBE, worldFromModel }],
            cull: CULL[test],
          },
          [
            ground({ radius: 2.6, step: 0.5, centre: subtract(centre, UP) }),
            polygon(outlineOf(face), {
              tone: 'accent',
              width: 2,
              dash: !facesEye(...face.corners),
              term: 'normal',
            }),
          ],
        ),
      ),
    };
  },
  views: [
    {
      label: 'From above',
      size: SQUARE,
      draw: ({ faces, face, test }) =>
        flat(SQUARE, { centre: [1.7, 3.3], height: 9.4, paper: 'grid' }, [
          arrow([0, 0], [0, 2], { tone: 'z', label: '−z', width: 1.5 }),
          cubePlan(
            faces,
            ({ corners }) => (test === 'z' ? byZ : facesEye)(...corners),
            face,
          ),
        ]),
    },
    {
      label: 'Part of the picture',
      size: SQUARE,
      draw: ({ picture }) => picture,
    },
  ],
  readouts: ({ face, facing, area, test, wrong }) => [
    table(
      'Three tests of the left face',
      ['value', 'says'],
      [
        row('normal’s z', [face.normal[2], verdict(byZ(...face.corners))], {
          highlight: test === 'z',
        }),
        row('normal · ray', [facing, verdict(facing < 0)], {
          highlight: test === 'ray',
        }),
        row('screen area', [area, verdict(area > 0)], {
          highlight: test === 'area',
          digits: 0,
        }),
      ],
    ),
    facts('The picture', [wrongRow(wrong)]),
  ],
  quotes: ({ face: { centre, normal }, facing, area, wrong }) => ({
    centre,
    normal,
    facing,
    area,
    wrong,
  }),
  describe: ({ facing, wrong }) =>
    `A cube whose left face has a normal with negative z, so the shortcut always drops it. The ray from the eye ${facing < 0 ? 'comes in at a slant and meets that face’s front, so dropping it leaves a hole' : 'meets that face’s back, so here the shortcut is right about it'}. The chosen test leaves ${fixed(wrong, 0)}% of the pixels wrong.`,
});
