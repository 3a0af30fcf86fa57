import { rectangle } from '@/lib/drawing/guides';
import { line, point, text } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, playable, slider } from '@/lib/figure/params';
import { followVertex } from '@/lib/inspect/vertex';
import { compose } from '@/lib/math/matrix';
import { radians, range } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { placement, rotationX } from '@/lib/math/transform';
import { mix, xy, type Vec2 } from '@/lib/math/vector';
import { perspectiveCamera } from '@/lib/scene/camera';
import { faceMesh, mergeMeshes } from '@/lib/scene/mesh';
import { createImage, imageTexture } from '@/lib/scene/texture';
import { moveUvs } from '@/lib/scene/unwrap';
import { PAINT } from '../scenes/paints';
import { drawnAt } from './sheet';

/** Odd, so that the middle of the view is the centre of a pixel. */
const SIZE: Vec2 = [601, 401];
const MIDDLE: Vec2 = [300, 200];
/** The pixels that the board may take up. */
const ROOM: Vec2 = [560, 290];
const CAMERA = perspectiveCamera([0, 0, 2.2], [0, 0, 0], {
  fov: radians(70),
  aspect: SIZE[0] / SIZE[1],
  near: 0.5,
  far: 10,
});
const CHECKS = imageTexture(
  createImage(8, 8, (u, v) => {
    if ((Math.floor(8 * u) + Math.floor(8 * v)) % 2) return PAINT.plaster;
    return u < 0.25 && v < 0.25 ? PAINT.brick : PAINT.slate;
  }),
  'clamp',
  'nearest',
);

/** From −1 to 1, in `pieces` by `pieces` squares of two triangles each. */
function board(pieces: number) {
  const at = (i: number) => (2 * i) / pieces - 1;
  const squares = range(pieces).flatMap((i) =>
    range(pieces).map((j) =>
      faceMesh(
        rectangle([at(i), at(j)], [at(i + 1), at(j + 1)]).map(([x, y]) => [
          x,
          y,
          0,
        ]),
      ),
    ),
  );
  return moveUvs(mergeMeshes(squares), (_, [x, y]) => [
    (x + 1) / 2,
    (y + 1) / 2,
  ]);
}
const BOARDS = range(7).map((i) => board(i + 1));

const onScreen = (place: Vec2, worldFromModel: Mat4, camera = CAMERA) =>
  xy(followVertex([...place, 0], camera, SIZE, worldFromModel).screen ?? SIZE);

/** Zooms until the board fills the view, and lifts it by whole pixels to centre it. */
function fitted(worldFromModel: Mat4) {
  const [right, bottom] = onScreen([1, -1], worldFromModel);
  const [, top] = onScreen([1, 1], worldFromModel);
  const zoom = Math.min(
    ROOM[0] / (2 * right - SIZE[0]),
    ROOM[1] / (bottom - top),
  );
  const lift = Math.round((zoom * (top + bottom - SIZE[1])) / 2);
  const fit = placement({
    translate: [0, (2 * lift) / SIZE[1], 0],
    scale: [zoom, zoom, 1],
  });
  return {
    camera: { ...CAMERA, clipFromView: compose(fit, CAMERA.clipFromView) },
    middle: [MIDDLE[0], MIDDLE[1] - lift] as const,
  };
}

/** The ends of each edge that the line u = ½ crosses, from near to far. */
function crossedEdges(pieces: number): Vec2[][] {
  const reach = (pieces % 2) / pieces;
  const at = (i: number) => (2 * i) / pieces - 1;
  return range(2 * pieces + 1).map((i) => [
    [-reach, at(Math.floor(i / 2))],
    [reach, at(Math.ceil(i / 2))],
  ]);
}

export default defineFigure({
  title: 'Blended evenly across the screen, a texture buckles along the join.',
  params: {
    tilt: playable(angle('Tilt', 48, [0, 70]), 4),
    pieces: slider('Pieces a side', 1, [1, BOARDS.length], { whole: true }),
  },
  presets: { facing: { tilt: 0 }, chopped: { pieces: 3 } },
  compute({ tilt, pieces }) {
    const worldFromModel = rotationX(radians(-tilt));
    const { camera, middle } = fitted(worldFromModel);
    const solid = {
      name: 'the board',
      mesh: BOARDS[pieces - 1],
      worldFromModel,
      material: { shading: 'unlit', texture: CHECKS },
      edges: 'all',
      opacity: pieces > 1 ? 0.5 : 0.9,
      term: 'join',
    } as const;
    const seen = (place: Vec2) => onScreen(place, worldFromModel, camera);
    const [even, right] = [true, false].map((affine) => {
      const staging = { camera, affine, solids: [solid] };
      const tone = affine ? 'wrong' : 'other';
      const read = drawnAt(scene(SIZE, staging), middle)?.texel?.place ?? null;
      const centreLine = crossedEdges(pieces).map(([a, b]) =>
        affine ? mix(seen(a), seen(b), 0.5) : seen(mix(a, b, 0.5)),
      );
      const picture = scene(SIZE, staging, [
        line(centreLine, { screen: true, tone: 'stage', width: 6 }),
        line(centreLine, { screen: true, tone, width: 3.5, term: 'line' }),
        point([0, 0, 0], { tone: 'accent', radius: 5.5, term: 'middle' }),
        text([MIDDLE[0], SIZE[1] - 28], `the dot reads ${tuple(read ?? [])}`, {
          screen: true,
          side: 'centre',
          tone: 'accent',
          term: 'middle',
        }),
      ]);
      return { picture, read };
    });
    return { even, right };
  },
  views: [
    { label: 'Affine', size: SIZE, draw: ({ even }) => even.picture },
    { label: 'Correct', size: SIZE, draw: ({ right }) => right.picture },
  ],
  quotes: ({ even, right }) => ({ even: even.read, right: right.read }),
  describe: ({ tilt, even }) =>
    tilt === 0
      ? 'A chequered board, face on, drawn twice. Every point is at the same depth, so affine blending and the correct picture agree.'
      : `A chequered board leans back by ${tilt} degrees. Drawn correctly, its squares shrink with distance and its centre line is straight. With affine blending the squares within a triangle are all one size, so lines kink at each join, and the middle reads the image at ${tuple(even.read ?? [])} where it should read the centre.`,
});
