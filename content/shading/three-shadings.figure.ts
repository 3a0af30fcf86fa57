import { point } from '@/lib/drawing/marks';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { playable, slider } from '@/lib/figure/params';
import { row, table, warning } from '@/lib/figure/readouts';
import { explainAttempt } from '@/lib/inspect/lighting';
import { dot, type Vec2 } from '@/lib/math/vector';
import { rgb } from '@/lib/scene/color';
import { sphere } from '@/lib/scene/shapes';
import { MISSED, pickOnBall, pixelHandle, pixelParam } from './ball';
import { darkRoom, grey, lightTurn, sun, towards } from './studio';

const SIZE: Vec2 = [300, 400];
const CAMERA = orbitCamera([0, 0], SIZE, { radius: 1.1 });
const SHADINGS = ['flat', 'gouraud', 'phong'] as const;
const TERMS = ['ambient', 'diffuse', 'specular', 'color'] as const;
const GLAZE = { color: rgb('#2a9a9c'), specular: 0.6, shininess: 60 };
const GREEN = 1;

/** The green part of each term. Gouraud lights no pixel, so its terms are blends of the corners'. */
function termsAt(picked: NonNullable<ReturnType<typeof pickOnBall>>) {
  const own = explainAttempt(picked.frame, picked.attempt);
  return TERMS.map((term) =>
    own
      ? own[term][GREEN]
      : dot(
          picked.weights,
          picked.atCorners.map((corner) => corner[term][GREEN]),
        ),
  );
}

export default defineFigure({
  title: 'One equation, asked once a face, once a vertex or once a pixel.',
  params: {
    light: playable(lightTurn(-48, 100), 10),
    sides: slider('Sides', 10, [6, 30], { whole: true }),
    pixel: pixelParam([122, 156], SIZE),
  },
  presets: {
    fine: { sides: 30 },
    'on-vertex': { light: 0, pixel: [168, 166] },
  },
  compute({ light, sides, pixel }) {
    // At ten sides, this puts a ring of vertices in the highlight's path.
    const mesh = sphere(sides, Math.round(0.8 * sides));
    const lighting = { ambient: grey(0.08), lights: [sun(towards(light, 50))] };
    const staging = { camera: CAMERA, lighting, cull: 'back' } as const;
    const balls = SHADINGS.map((shading) => {
      const solid = { name: 'the ball', mesh, material: { ...GLAZE, shading } };
      const picked = pickOnBall(
        { ...staging, objects: [solid], size: SIZE },
        pixel,
      );
      return {
        solid,
        color: picked?.attempt.color,
        terms: picked && termsAt(picked),
      };
    });
    const pictures = balls.map(({ solid }) =>
      scene(SIZE, { ...staging, solids: [solid] }, [
        darkRoom(SIZE),
        // On a phone, a handle would hide the whole of Phong's highlight.
        solid.material.shading === 'phong'
          ? point(pixel, { tone: 'accent', screen: true })
          : pixelHandle(pixel),
      ]),
    );
    return { balls, pictures };
  },
  views: [
    { label: 'Flat', size: SIZE, draw: ({ pictures }) => pictures[0] },
    { label: 'Gouraud', size: SIZE, draw: ({ pictures }) => pictures[1] },
    { label: 'Phong', size: SIZE, draw: ({ pictures }) => pictures[2] },
  ],
  readouts: ({ balls }) => [
    table(
      'Green light at the picked pixel',
      ['Flat', 'Gouraud', 'Phong'],
      [
        ...['ambient', 'diffuse', 'specular', 'sum'].map((name, i) =>
          row(
            name,
            balls.map(({ terms }) => terms?.[i] ?? null),
            { term: name, highlight: name === 'specular' },
          ),
        ),
        row(
          'colour',
          balls.map(({ color }) => (color ? { swatch: color } : null)),
        ),
      ],
    ),
    !balls[0].terms && warning(MISSED),
  ],
  quotes: ({ balls: [, gouraud, phong] }) => ({
    gouraud: gouraud.terms?.[2] ?? null,
    phong: phong.terms?.[2] ?? null,
    sum: gouraud.terms?.[3] ?? null,
    drawn: gouraud.color?.[GREEN] ?? null,
  }),
  describe: ({ sides }) =>
    `Three shiny balls of ${sides} sides. The flat one is faceted, and whole faces flash. The Gouraud one is smooth, but loses its highlight whenever that falls between vertices. The Phong one keeps a round highlight wherever the light is.`,
});
