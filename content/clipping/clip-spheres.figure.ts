import { circlePoints } from '@/lib/drawing/guides';
import { polygon, type Stroke, type Fill } from '@/lib/drawing/marks';
import { flat, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, toggle } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { radians, range } from '@/lib/math/scalar';
import { transformPoint, translation } from '@/lib/math/transform';
import { polar, subtract, type Vec3 } from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { boundingSphere } from '@/lib/scene/bounds';
import { frustumCorners, perspectiveCamera } from '@/lib/scene/camera';
import { frustumPlanes, isSphereOutside } from '@/lib/scene/frustum';
import { triangleCount } from '@/lib/scene/mesh';
import { sky } from '../camera/outdoors';
import { fromAbove } from '../painters-algorithm/plan';
import { eyeMark } from '../projection/eye';
import { PAINT } from '../scenes/paints';
import { FIR, OAK, SUNLIGHT } from '../scenes/village';

const EYE: Vec3 = [0, 1.7, 0];
const LENS = { fov: radians(50), aspect: 1, near: 1, far: 50 };

/** Turning by this much from each tree to the next spreads them evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const KINDS = [OAK, FIR].map((mesh) => ({
  mesh,
  bounds: boundingSphere(mesh),
}));
const TREES = range(80).map((i) => {
  const { mesh, bounds } = KINDS[i % 2];
  const [x, z] = polar(i * GOLDEN_ANGLE, 5.1 * Math.sqrt(i + 4));
  const worldFromModel = translation([x, 0, z]);
  const sphere = {
    ...bounds,
    centre: transformPoint(worldFromModel, bounds.centre),
  };
  const outline = circlePoints(fromAbove(sphere.centre), sphere.radius).filter(
    (_, at) => at % 4 === 0,
  );
  return { name: 'a tree', mesh, worldFromModel, sphere, outline };
});
type Trees = typeof TREES;

const LAWN = polygon(
  [
    [-900, 0, -900],
    [900, 0, -900],
    [900, 0, 900],
    [-900, 0, 900],
  ],
  { width: 0, fill: PAINT.moss, under: true },
);

const discs = (trees: Trees, style: Stroke & Fill) => ({
  ...polygon([], { width: 1, ...style }),
  runs: trees.map(({ outline }) => outline),
});
const counts = (trees: Trees) => [
  trees.length,
  trees.reduce((sum, { mesh }) => sum + triangleCount(mesh), 0),
];

export default defineFigure({
  title:
    'One test on a sphere can dismiss a whole tree, and the picture does not change.',
  params: {
    turn: angle('Turn', -20),
    culling: toggle('Cull by spheres', true),
  },
  presets: { everything: { culling: false } },
  compute({ turn, culling }) {
    const camera = perspectiveCamera(
      EYE,
      subtract(EYE, bearing(radians(turn), 0)),
      LENS,
    );
    const planes = frustumPlanes(camera);
    const culled = TREES.filter(
      ({ sphere }) => culling && isSphereOutside(sphere, planes),
    );
    return {
      camera,
      culled,
      sent: TREES.filter((tree) => !culled.includes(tree)),
    };
  },
  views: [
    {
      label: 'From above',
      size: SQUARE,
      draw({ camera, culled, sent }) {
        const corners = frustumCorners(camera).map(fromAbove);
        return flat(SQUARE, { height: 112, paper: 'none' }, [
          polygon(
            [0, 1, 5, 4].map((i) => corners[i]),
            { tone: 'z', fill: 'z', fillOpacity: 0.12 },
          ),
          discs(culled, { tone: 'faint', term: 'culled' }),
          discs(sent, { fill: PAINT.moss, fillOpacity: 0.8, term: 'sent' }),
          eyeMark([0, 0]),
        ]);
      },
    },
    {
      label: 'The camera’s picture',
      size: SQUARE,
      draw: ({ camera, sent }) =>
        scene(
          SQUARE,
          { camera, solids: sent, lighting: SUNLIGHT, cull: 'back' },
          [sky(SQUARE), LAWN],
        ),
    },
  ],
  readouts: ({ culled, sent }) => [
    table(
      'The wood',
      ['trees', 'triangles'],
      [
        row('sent on', counts(sent), { highlight: true, term: 'sent' }),
        row('culled', counts(culled), { term: 'culled' }),
      ],
      0,
    ),
  ],
  quotes: ({ culled, sent }) => ({
    trees: TREES.length,
    culled: culled.length,
    sent: counts(sent)[1],
  }),
  describe: ({ culling, culled }) =>
    `A camera stands in a wood of ${TREES.length} trees, each inside a sphere. ${culling ? `${culled.length} spheres lie wholly outside one of the frustum’s planes, and their trees are skipped` : 'Every tree is sent down the pipeline, even those behind the eye'}. The picture is the same either way.`,
});
