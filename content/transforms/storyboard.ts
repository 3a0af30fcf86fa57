import { arrow, text, type Side, type Stroke } from '@/lib/drawing/marks';
import { orbitCamera } from '@/lib/drawing/picture';
import { transpose } from '@/lib/math/matrix';
import { orthographic } from '@/lib/math/projection';
import { transformDirection, translation } from '@/lib/math/transform';
import { mix, scale, subtract, type Vec2, type Vec3 } from '@/lib/math/vector';

const PIXELS_PER_UNIT = 56;

/** One of several drawings in a view: `middle`, in its own space, appears at `pixel`. */
export interface Panel {
  readonly pixel: Vec2;
  readonly middle: Vec3;
}

/**
 * Sets panels side by side, facing the reader from any viewpoint. The `main`
 * one's space is the world, so that Inspect shows its true numbers.
 */
export function storyboard(
  panels: readonly Panel[],
  main: number,
  look: Vec2,
  size: Vec2,
) {
  const [right, top] = scale(size, 0.5 / PIXELS_PER_UNIT);
  const viewOf = (target: Vec3) =>
    orbitCamera(look, size, { target, radius: top }).viewFromWorld;
  const turn = transpose(viewOf([0, 0, 0]));
  const origins = panels.map(({ pixel, middle }): Vec3 => {
    const [x, y] = scale(
      subtract(pixel, scale(size, 0.5)),
      1 / PIXELS_PER_UNIT,
    );
    return subtract(transformDirection(turn, [x, -y, 0]), middle);
  });
  // Perspective would show each panel from a different side.
  const lens = { left: -right, right, bottom: -top, top, near: 1, far: 30 };
  return {
    camera: {
      viewFromWorld: viewOf(scale(origins[main], -1)),
      clipFromView: orthographic(lens),
    },
    frames: origins.map((at) => translation(subtract(at, origins[main]))),
  };
}

/** An arrow from one panel to another, in pixels. */
export interface Link {
  readonly from: Vec2;
  readonly to: Vec2;
  readonly label: string;
  readonly side: Side;
}

export function linkArrow({ from, to, label, side }: Link, style: Stroke) {
  return [
    arrow(from, to, { ...style, screen: true }),
    text(mix(from, to, 0.5), label, { ...style, side, screen: true }),
  ];
}
