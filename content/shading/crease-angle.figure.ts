import {
  arrow,
  line,
  lines,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, toggle } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { faceNormal } from '@/lib/math/plane';
import { degrees, radians } from '@/lib/math/scalar';
import {
  add,
  angleBetween,
  distance,
  mix,
  scale,
  type Vec3,
} from '@/lib/math/vector';
import { cornerNormal, withCreases } from '@/lib/scene/creases';
import {
  triangleCount,
  trianglesOf,
  tripleAt,
  vertexCount,
  verticesOf,
} from '@/lib/scene/mesh';
import { normalsOf } from '@/lib/scene/normals';
import { lathe } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';
import { leaning } from './mirror';
import { sun, towards } from './studio';

const SIDES = 12;
/** The height of the rim between shoulder and wall. */
const RIM = 0.25;
const JAR = lathe(
  [
    [0, 0.9],
    [0.5, 0.9],
    [0.5, 0.4],
    [1, RIM],
    [1, -0.75],
    [0, -0.75],
  ],
  SIDES,
);
const LIGHTING = {
  ambient: [0.13, 0.14, 0.18],
  lights: [sun(towards(-50, 42), [1.05, 1, 0.9])],
} as const;

/** The normals of the triangles that touch the rim from above, or from below. */
const facesAtRim = (side: 1 | -1) =>
  trianglesOf(JAR)
    .filter((corners) => corners.every(([, y]) => side * (y - RIM) >= 0))
    .filter((corners) => corners.some(([, y]) => y === RIM))
    .map((corners) => faceNormal(...corners));

/** In degrees, how far the surface turns from one face to the next. */
const FOLDS = {
  wall: 360 / SIDES,
  rim: degrees(
    Math.min(
      ...facesAtRim(-1).map((wall) => angleBetween(wall, facesAtRim(1)[0])),
    ),
  ),
};

/** Two faces that meet at `apex`, cut across, with the normal that each uses there. */
function foldDiagram(
  name: keyof typeof FOLDS,
  apex: Vec3,
  crease: number,
): Marks {
  const half = FOLDS[name] / 2;
  const around = [-half, half].map((lean) => ({
    normal: leaning(lean),
    angle: 1,
  }));
  const [left, right] = [-1, 1].map((side) =>
    add(apex, scale(leaning(side * (90 + half)), 1.45)),
  );
  const normals = around.map(({ normal }) =>
    cornerNormal(normal, around, radians(crease)),
  );
  const isShared = distance(normals[0], normals[1]) < 1e-6;
  return [
    polygon([left, apex, right], {
      fill: PAINT.clay,
      fillOpacity: 0.35,
      width: 0,
    }),
    line([left, apex, right], { tone: PAINT.clay, width: 5 }),
    [left, right].map((end, i) => {
      const middle = mix(apex, end, 0.7);
      return arrow(middle, add(middle, scale(around[i].normal, 0.5)), {
        tone: 'muted',
        width: 1.25,
      });
    }),
    normals.map((normal) =>
      arrow(apex, add(apex, scale(normal, 0.7)), {
        tone: 'accent',
        term: 'normals',
      }),
    ),
    text(
      [0, left[1] - 0.36, 0],
      `${name}, ${short(FOLDS[name], 0)}°: ${isShared ? 'shared' : 'split'}`,
      { side: 'centre' },
    ),
  ];
}

export default defineFigure({
  title:
    'Faces share a normal across gentle folds, and keep their own across sharp ones.',
  params: {
    crease: angle('Crease angle', 45, [0, 120]),
    normals: toggle('Show normals', true),
    look: orbit(8, 24, [-30, 70]),
  },
  presets: { faceted: { crease: 0 }, melted: { crease: 120 } },
  compute: ({ crease }) => ({ mesh: withCreases(JAR, radians(crease)) }),
  views: [
    {
      label: 'The jar',
      size: SQUARE,
      orbit: 'look',
      draw: ({ mesh, normals, look }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, 0.1, 0],
              radius: 1.45,
            }),
            lighting: LIGHTING,
            solids: [
              {
                name: 'the jar',
                mesh,
                material: { shading: 'phong', color: PAINT.clay },
              },
            ],
          },
          normals &&
            lines(
              verticesOf(mesh).flatMap((vertex, i) =>
                vertex[1] === RIM
                  ? [
                      [
                        vertex,
                        add(vertex, scale(tripleAt(normalsOf(mesh), i), 0.26)),
                      ],
                    ]
                  : [],
              ),
              { tone: 'accent', width: 2, behind: 'hide', term: 'normals' },
            ),
        ),
    },
    {
      label: 'Two of its folds',
      size: SQUARE,
      draw: ({ crease }, size) =>
        flat(size, { height: 4.8, paper: 'none' }, [
          foldDiagram('wall', [0, 0.9, 0], crease),
          foldDiagram('rim', [0, -0.85, 0], crease),
        ]),
    },
  ],
  readouts: ({ mesh }) => [
    facts(
      'The jar',
      [
        row('triangles', triangleCount(mesh)),
        row('vertices, each with a normal', vertexCount(mesh), {
          highlight: true,
        }),
      ],
      0,
    ),
  ],
  quotes: ({ mesh }) => ({ vertices: vertexCount(mesh) }),
  describe: ({ crease }) =>
    `A twelve-sided jar. The ${FOLDS.wall} degree folds in its wall ${crease >= FOLDS.wall ? 'share a normal, so the wall looks round' : 'keep a normal for each face, so the wall looks faceted'}. The ${short(FOLDS.rim, 0)} degree fold at its rim ${crease >= FOLDS.rim ? 'shares one too, and looks melted' : 'keeps a normal for each side, and stays crisp'}.`,
});
