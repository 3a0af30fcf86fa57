import { ground } from '@/lib/drawing/guides';
import { fixed } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, toggle } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { countFates } from '@/lib/inspect/triangle';
import { radians } from '@/lib/math/scalar';
import { placement } from '@/lib/math/transform';
import { add, dot, type Vec3 } from '@/lib/math/vector';
import { facesEye } from '@/lib/pipeline/cull';
import { prepare } from '@/lib/pipeline/render';
import { perspectiveCamera } from '@/lib/scene/camera';
import { CUBE, placedFaces, type PlacedFace } from './cube';
import { checked, painting, wrongRow } from './painting';
import { cubePlan } from './plan';

const CENTRE: Vec3 = [0, -2.2, -4.4];
/** At the origin, so that a place in the world is also the ray to it. */
const CAMERA = perspectiveCamera([0, 0, 0], CENTRE, {
  fov: radians(46),
  aspect: 1,
  near: 1,
  far: 20,
});

const GROUND = ground({
  radius: 2.6,
  step: 0.5,
  centre: add(CENTRE, [0, -1, 0]),
});

const facing = ({ normal, centre }: PlacedFace) => dot(normal, centre);

export default defineFigure({
  title:
    'Drop the faces that point away from the eye, and a cube needs no sorting.',
  params: { turn: angle('Turn', -35), cull: toggle('Drop back faces', true) },
  presets: {
    'edge-on': { turn: -77 },
    away: { turn: -125 },
    keep: { cull: false },
  },
  compute({ turn, cull }) {
    const worldFromModel = placement({
      translate: CENTRE,
      rotate: [0, radians(turn), 0],
    });
    const picture = painting(
      SQUARE,
      {
        camera: CAMERA,
        solids: [{ ...CUBE, worldFromModel }],
        cull: cull ? facesEye : 'none',
      },
      GROUND,
    );
    return {
      faces: placedFaces(worldFromModel),
      dropped: countFates(prepare(picture.shot))['back-facing'],
      ...checked(picture),
    };
  },
  views: [
    {
      label: 'From above',
      size: SQUARE,
      draw: ({ faces, cull }) =>
        flat(
          SQUARE,
          { centre: [0, 3.4], height: 7.8, paper: 'grid' },
          cubePlan(
            faces,
            (face) => !cull || facesEye(...face.corners),
            faces[0],
          ),
        ),
    },
    { label: 'In list order', size: SQUARE, draw: ({ picture }) => picture },
  ],
  readouts: ({ faces, dropped, wrong }) => [
    table(
      'Each face’s normal · ray',
      ['product', 'looks', 'colour'],
      faces.map((face, i) =>
        row(
          face.name,
          [
            facing(face),
            facing(face) < 0 ? 'at us' : 'away',
            { swatch: face.color },
          ],
          {
            highlight: i === 0,
          },
        ),
      ),
    ),
    facts('The picture', [
      row('triangles dropped', dropped, { digits: 0 }),
      wrongRow(wrong),
    ]),
  ],
  quotes: ({ faces, dropped, wrong }) => ({
    facing: facing(faces[0]),
    dropped,
    wrong,
  }),
  describe: ({ faces, dropped }) =>
    `An unsorted cube with ${dropped} of its twelve triangles dropped. Its front face’s normal points ${facing(faces[0]) < 0 ? 'back against' : 'along with'} the ray from the eye, giving a dot product of ${fixed(facing(faces[0]))}, so that face ${facing(faces[0]) < 0 ? 'can be seen' : 'is hidden and need not be painted'}.`,
});
