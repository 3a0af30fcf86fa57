import { cameraSolid, frustum } from '@/lib/drawing/camera-marks';
import { ground, rectangle } from '@/lib/drawing/guides';
import { listMarks, polygon } from '@/lib/drawing/marks';
import type { Palette } from '@/lib/drawing/palette';
import { orbitCamera, type Picture } from '@/lib/drawing/picture';
import { NO_INDICES } from '@/lib/formats/model';
import { depthImage } from '@/lib/inspect/depth-image';
import { countOverdraw, overdrawImage } from '@/lib/inspect/overdraw';
import { distance, mix, type Vec2 } from '@/lib/math/vector';
import { COLOR, NORMAL, VERTEX_SIZE, type Frame } from '@/lib/pipeline/frame';
import { rasterize } from '@/lib/pipeline/rasterize';
import { drawLoose, outlinePieces } from '@/lib/pipeline/strokes';
import { packColor, pixelIndex, type Target } from '@/lib/pipeline/target';
import { drawWireframe } from '@/lib/pipeline/wireframe';
import { linearFromSrgb, rgb } from '@/lib/scene/color';
import type { Scene } from '../scene/scene';
import { cameraOf, shotOf, type SceneShot } from '../scene/shot';
import { CLAY, type Staged } from '../scene/staging';
import { SIZE } from '../scene/steering';

type Raster = NonNullable<Picture['raster']>;

const GROUND = ground({ radius: 5 });
/** Of lines and points, this many are drawn while moving. */
const MOST_MOVING = 60_000;

const FEW = 1000;

function paste(
  image: Pick<Target, 'width' | 'height' | 'colors'> & Partial<Target>,
  target: Target,
): void {
  for (let row = 0; row < image.height; row++) {
    const [from, to] = [row * image.width, pixelIndex(target, 0, row)];
    target.colors.set(image.colors.subarray(from, from + image.width), to);
    if (image.depths)
      target.depths.set(image.depths.subarray(from, from + image.width), to);
  }
}

/** Black at the nearest pixel and white at the furthest, or most scenes would be all white. */
function inGreys(target: Target): void {
  const { colors, depths } = target;
  let [low, high] = [1, 0];
  for (let i = 0; i < colors.length; i++)
    if (colors[i])
      [low, high] = [Math.min(low, depths[i]), Math.max(high, depths[i])];
  const greys = depthImage(target, [low, low + 1.1 * (high - low)]).colors;
  for (let i = 0; i < colors.length; i++) if (colors[i]) colors[i] = greys[i];
}

/** x, y and z in view space as red, green and blue. */
function drawNormals(frame: Frame, target: Target): void {
  const { vertices, vertexCount, batches, shot } = frame;
  for (let at = 0; at < vertexCount * VERTEX_SIZE; at += VERTEX_SIZE)
    for (let i = 0; i < 3; i++)
      vertices[at + COLOR + i] = linearFromSrgb(
        (vertices[at + NORMAL + i] + 1) / 2,
      );
  const unlit = batches.map((batch) => ({
    ...batch,
    material: {
      ...batch.material,
      shading: 'unlit',
      opacity: 1,
      texture: undefined,
    } as const,
  }));
  rasterize(
    {
      ...frame,
      batches: unlit,
      shot: { ...shot, lighting: { ...shot.lighting, fog: undefined } },
    },
    target,
  );
}

interface Manner {
  readonly palette: Palette;
  readonly moving?: boolean;
  /** The same shot's triangles, already drawn at full size. */
  readonly drawn?: Target;
}

const isFilled = ({ settings }: Scene) =>
  settings.drawing === 'painter' || settings.drawing === 'depth';

function rasterOf(
  scene: Scene,
  { loose }: SceneShot,
  { palette, moving, drawn }: Manner,
): Raster {
  const { drawing, buffer } = scene.settings;
  const count = loose.reduce(
    (sum, { lines, points }) => sum + lines.length + points.length,
    0,
  );
  return (frame, target) => {
    const zoom = frame.shot.size[0] / SIZE[0];
    const pen = (width: number) => ({
      target,
      width: Math.max(1, Math.round(width * zoom)),
      tests: frame.depth.tests,
    });
    if (!isFilled(scene)) {
      const isPoints = drawing === 'points';
      const outline = {
        ...pen(isPoints && frame.pieceCount < 20_000 ? 3 : 1),
        tests: false,
      };
      const ink = packColor(...rgb(palette.ink), 1);
      // A smooth line is one pixel wide and leaves no depth. At rest, wider ones are smoothed by supersampling.
      if (outline.width === 1 && !isPoints && buffer !== 'depth')
        drawWireframe(frame, target, ink);
      else outlinePieces(frame, outline, ink, isPoints);
    } else if (buffer === 'normals') drawNormals(frame, target);
    else if (buffer === 'overdraw')
      paste(overdrawImage(countOverdraw(frame)), target);
    else if (drawn) paste(drawn, target);
    else rasterize(frame, target);
    const stride = moving ? Math.ceil(count / MOST_MOVING) : 1;
    for (const one of loose) {
      const { mesh, material } = one;
      const inked = {
        ...one,
        mesh: { ...mesh, colors: undefined },
        color: rgb(palette.ink),
      };
      // A few points get an outline, so that any colour shows on either theme.
      if (count < FEW)
        drawLoose(frame, { ...inked, lines: NO_INDICES }, pen(2), pen(11));
      drawLoose(
        frame,
        material.color === CLAY ? inked : { ...one, color: material.color },
        pen(2),
        pen(count < FEW ? 7 : 2),
        stride,
      );
    }
    if (buffer === 'depth') inGreys(target);
  };
}

export function cameraPicture(
  scene: Scene,
  shot: SceneShot,
  manner: Manner,
): Picture {
  const { buffer } = scene.settings;
  const [width, height] = SIZE;
  const fog = buffer === 'colour' && isFilled(scene) && shot.lighting.fog;
  const reuses =
    manner.drawn &&
    isFilled(scene) &&
    (buffer === 'colour' || buffer === 'depth');
  // Only smooth shading carries normals through the pipeline.
  const objects =
    buffer === 'normals'
      ? shot.objects.map((one) => ({
          ...one,
          material: { ...one.material, shading: 'phong' } as const,
        }))
      : shot.objects;
  return {
    shot: { ...shot, objects: reuses ? [] : objects },
    raster: rasterOf(scene, shot, manner),
    pixelated: !!manner.drawn,
    marks: listMarks(
      fog
        ? polygon(rectangle([0, 0], [width, height]), {
            screen: true,
            under: true,
            fill: fog.color,
            width: 0,
          })
        : GROUND,
    ),
  };
}

/** The scene with every stage on, from a second camera that has the first in view. */
export function outsideShot(
  scene: Scene,
  staged: Staged,
  look: Vec2,
  coarse: boolean,
): SceneShot {
  const { eye, target } = scene.camera;
  const plain: Scene = {
    ...scene,
    settings: { ...scene.settings, drawing: 'depth', off: ['fog', 'culling'] },
  };
  const camera = orbitCamera(look, SIZE, {
    target: mix(eye, target, 0.62),
    radius: 0.72 * Math.max(distance(eye, target), 0.01),
  });
  return { ...shotOf(plain, staged, coarse), camera };
}

export function outsidePicture(
  scene: Scene,
  shot: SceneShot,
  manner: Manner,
): Picture {
  const camera = cameraOf(scene.camera);
  const range = Math.max(distance(scene.camera.eye, scene.camera.target), 0.01);
  const body = {
    ...cameraSolid(camera, range / 7),
    material: { shading: 'flat' } as const,
  };
  return {
    shot: { ...shot, objects: [...shot.objects, body] },
    raster: rasterOf(
      {
        ...scene,
        settings: { ...scene.settings, drawing: 'depth', buffer: 'colour' },
      },
      shot,
      manner,
    ),
    marks: listMarks([
      GROUND,
      frustum(camera, { depth: Math.min(scene.camera.far, 1.3 * range) }),
    ]),
  };
}
