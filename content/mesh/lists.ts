import { point, type At, type Marks } from '@/lib/drawing/marks';

export function numbered(vertices: readonly At[], first = 0): Marks {
  return vertices.map((at, i) =>
    point(at, { radius: 3.5, label: `${first + i}`, behind: 'dim' }),
  );
}
