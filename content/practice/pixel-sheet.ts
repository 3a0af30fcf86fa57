import { rectangle } from '@/lib/drawing/guides';
import { polygon, type Marks } from '@/lib/drawing/marks';
import type { Picture } from '@/lib/drawing/picture';
import { scale, type Vec2 } from '@/lib/math/vector';
import { board } from './board';

/** An empty image with its pixel coordinates, y down. */
export function pixelSheet(size: Vec2, marks: Marks): Picture {
  return board([polygon(rectangle([0, 0], size), { tone: 'muted' }), marks], {
    centre: scale(size, 0.47),
    height: 1.3 * Math.max(...size),
    yDown: true,
    step: 100,
  });
}
