import { image, lines, listMarks, type Marks } from '@/lib/drawing/marks';
import { PALETTES } from '@/lib/drawing/palette';
import { scene, type Picture, type Staging } from '@/lib/drawing/picture';
import { row, type Row } from '@/lib/figure/readouts';
import { difference, hatching } from '@/lib/inspect/difference';
import { compose, IDENTITY } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { scaling, translation } from '@/lib/math/transform';
import { scale, type Vec2 } from '@/lib/math/vector';
import type { Shot } from '@/lib/pipeline/frame';
import { render } from '@/lib/pipeline/render';
import { packColor } from '@/lib/pipeline/target';
import type { Camera } from '@/lib/scene/camera';
import { rgb, WHITE } from '@/lib/scene/color';

/** Paints are the same in both themes, so the hatching on them must be too. */
const HATCH = rgb(PALETTES.light.wrong);
/** Pictures are compared at this fraction of their size. */
const SHRINK = 0.5;

/** Later covers earlier, and every face shows its paint exactly as its swatch does. */
export function painting(size: Vec2, staging: Staging, marks?: Marks): Picture {
  const lighting = { ambient: WHITE, lights: [] };
  return scene(size, { depthTest: false, lighting, ...staging }, marks);
}

export interface Checked {
  /** With its wrong pixels hatched. */
  readonly picture: Picture;
  /** As a percentage of the pixels that the solids cover. */
  readonly wrong: number;
}

/** Compares a picture with what the depth buffer makes of all its triangles. */
export function checked(picture: Picture): Checked {
  const { size } = picture.shot;
  const small: Shot = { ...picture.shot, size: scale(size, SHRINK) };
  const found = difference(
    render(small).target,
    render({ ...small, depthTest: true, cull: 'none' }).target,
    packColor(...HATCH, 0.14),
  );
  const strokes = hatching(found, 6).map((ends) =>
    ends.map((end) => scale(end, 1 / SHRINK)),
  );
  const style = { screen: true, term: 'wrong' };
  const marks = listMarks([
    image(found, [0, 0], size, { ...style, tone: 'wrong', smooth: true }),
    lines(strokes, { ...style, tone: HATCH }),
    picture.marks,
  ]);
  return {
    picture: { ...picture, marks },
    wrong: (100 * found.differing) / Math.max(found.covered, 1),
  };
}

export function wrongRow(wrong: number, label = 'wrong pixels'): Row {
  return row(label, wrong, {
    digits: 1,
    unit: '%',
    tone: 'wrong',
    term: 'wrong',
  });
}

/** A camera for scenes given in view space. It shows a square of the image plane at depth 1, `reach` each way from x = `centre`. */
export function croppedCamera(centre: number, reach: number): Camera {
  return {
    viewFromWorld: IDENTITY,
    clipFromView: compose(
      scaling([1 / reach, 1 / reach, 1]),
      translation([-centre, 0, 0]),
      perspective({ fov: Math.PI / 2, aspect: 1, near: 1, far: 20 }),
    ),
  };
}
