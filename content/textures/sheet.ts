import { rectangle } from '@/lib/drawing/guides';
import { polygon, text, type Marks } from '@/lib/drawing/marks';
import {
  flat,
  scene,
  type Picture,
  type Solid,
  type Window,
} from '@/lib/drawing/picture';
import { vector } from '@/lib/figure/params';
import { inspectPixel } from '@/lib/inspect/pixel';
import type { Vec2 } from '@/lib/math/vector';
import { prepare } from '@/lib/pipeline/render';
import { faceMesh } from '@/lib/scene/mesh';
import type { ImageTexture } from '@/lib/scene/texture';
import { moveUvs } from '@/lib/scene/unwrap';

/** Frames the square from 0 to 1, with room for its numbers. */
export const ROUND_IMAGE: Window = {
  centre: [0.48, 0.54],
  height: 1.34,
  paper: 'none',
};

const TICK = { small: true, tone: 'muted', side: 'centre' } as const;

export const UV_FRAME: Marks = [
  polygon(rectangle([0, 0], [1, 1]), { tone: 'muted', width: 1 }),
  text([-0.05, -0.06], '0', TICK),
  text([0.99, -0.06], '1', TICK),
  text([-0.05, 0.94], '1', TICK),
  text([0.5, -0.07], 'u', { tone: 'muted', side: 'centre' }),
  text([-0.07, 0.5], 'v', { tone: 'muted', side: 'centre' }),
];

/** A texture coordinate that is dragged. */
export const uvParam = (
  label: string,
  initial: Vec2,
  limits: Vec2 | Vec2[] = [0, 1],
  step = 0.01,
) => vector(label, initial, limits, { names: ['u', 'v'], step, tucked: true });

/** An unlit rectangle whose u and v are its x and y. */
export function sheetOf(texture: ImageTexture, low: Vec2, high: Vec2): Solid {
  const face = faceMesh(rectangle(low, high).map(([x, y]) => [x, y, 0]));
  return {
    name: 'the sheet',
    mesh: moveUvs(face, (_, [x, y]) => [x, y]),
    material: { shading: 'unlit', texture },
  };
}

/** Solids drawn by the pipeline, seen squarely as in a 2D picture. */
export function headOn(
  size: Vec2,
  window: Window,
  solids: Solid[],
  marks?: Marks,
): Picture {
  const { camera } = flat(size, { ...window, paper: 'none' }, null).shot;
  return scene(size, { camera, solids }, marks);
}

/** What the pipeline drew at one pixel of a picture. */
export const drawnAt = ({ shot }: Picture, pixel: Vec2) =>
  inspectPixel(prepare(shot), pixel).winner;
