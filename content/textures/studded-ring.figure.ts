import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, playable, toggle } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { ease } from '@/lib/math/scalar';
import { add, scale, type Vec2 } from '@/lib/math/vector';
import { slopeMap } from '@/lib/scene/bump';
import type { Material } from '@/lib/scene/lighting';
import { moveVertices, triangleCount, tripleAt, uvAt } from '@/lib/scene/mesh';
import { normalsOf } from '@/lib/scene/normals';
import { torus } from '@/lib/scene/shapes';
import { cutSeams, moveUvs } from '@/lib/scene/unwrap';
import { PAINT } from '../scenes/paints';
import { darkRoom, portraitLighting } from '../shading/studio';

const HEIGHT = 0.1;
const THICKNESS = 0.45;

/** A round stud in the middle of each unit square, with level ground between. */
function stud(u: number, v: number): number {
  const out = Math.hypot(u - Math.floor(u) - 0.5, v - Math.floor(v) - 0.5);
  return ease(1 - (out / 0.46) ** 1.4);
}
const inStuds = ([u, v]: Vec2): Vec2 => [6 * u, 12 * v];

const PLAIN = moveUvs(cutSeams(torus(40, 18, THICKNESS)), inStuds);
const FINE = torus(120, 48, THICKNESS);
const MOULDED = moveVertices(FINE, (position, i) =>
  add(
    position,
    scale(
      tripleAt(normalsOf(FINE), i),
      HEIGHT * stud(...inStuds(uvAt(FINE, i))),
    ),
  ),
);
const BUMP = {
  slopes: { ...slopeMap(32, stud), filter: 'bilinear' },
  height: HEIGHT,
} as const;
const GLAZE: Partial<Material> = {
  shading: 'phong',
  color: PAINT.teal,
  specular: 0.35,
  shininess: 40,
};

export default defineFigure({
  title: 'Bumps fool the light, but not the outline.',
  params: {
    light: playable(angle('Light', -70, [-120, 120]), 5),
    bumps: toggle('Bump map', true),
    look: orbit(0, 48),
  },
  presets: { smooth: { bumps: false }, 'edge-on': { look: [0, 4] } },
  compute: ({ light, look }) => ({
    staging: {
      camera: orbitCamera(look, SQUARE, {
        target: [0, -0.05, 0],
        radius: 1.74,
      }),
      lighting: portraitLighting(light + look[0]),
      cull: 'back' as const,
    },
  }),
  views: [
    {
      label: 'Tilted normals',
      size: SQUARE,
      orbit: 'look',
      draw: ({ staging, bumps }, size) =>
        scene(
          size,
          {
            ...staging,
            solids: [
              {
                name: 'the torus',
                mesh: PLAIN,
                material: { ...GLAZE, bump: bumps ? BUMP : undefined },
              },
            ],
          },
          darkRoom(size),
        ),
    },
    {
      label: 'Moved vertices',
      size: SQUARE,
      orbit: 'look',
      draw: ({ staging }, size) =>
        scene(
          size,
          {
            ...staging,
            solids: [{ name: 'the torus', mesh: MOULDED, material: GLAZE }],
          },
          darkRoom(size),
        ),
    },
  ],
  readouts: () => [
    facts(
      'Triangles',
      [
        row('tilted normals', triangleCount(PLAIN)),
        row('moved vertices', triangleCount(MOULDED)),
      ],
      0,
    ),
  ],
  quotes: () => ({
    plain: triangleCount(PLAIN),
    moulded: triangleCount(MOULDED),
  }),
  describe: ({ bumps }) =>
    `A glazed torus, twice. The first ${bumps ? 'has only its normals tilted: each stud has a highlight and a dark side, yet the outline is perfectly smooth' : 'has its bump map off, and is plainly smooth'}. The second has real studs, which show in its outline but take many times the triangles.`,
});
