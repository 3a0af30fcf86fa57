import { arrow, line, point, polygon, type Marks } from '@/lib/drawing/marks';
import { add, scale, type Vec3 } from '@/lib/math/vector';

const AXIS_TONES = { right: 'x', above: 'y', back: 'z' } as const;

/** One of a camera's own axes, drawn from its eye. */
export function axisArrow(
  eye: Vec3,
  name: keyof typeof AXIS_TONES,
  direction: Vec3,
): Marks {
  return arrow(eye, add(eye, scale(direction, 1.3)), {
    tone: AXIS_TONES[name],
    label: name,
    term: name,
    behind: 'dim',
  });
}

export function upArrow(eye: Vec3, up: Vec3, reach = 1.6): Marks {
  return arrow(eye, add(eye, scale(up, reach)), {
    tone: 'other',
    label: 'up',
    term: 'up',
    dash: true,
  });
}

/** A patch of the plane that two directions share, in the colour of their cross product. */
export function sheet(
  corner: Vec3,
  first: Vec3,
  second: Vec3,
  tone: 'x' | 'y',
): Marks {
  const far = add(corner, add(first, second));
  return polygon([corner, add(corner, first), far, add(corner, second)], {
    tone,
    width: 0,
    fill: tone,
    fillOpacity: 0.2,
    term: 'sheet',
  });
}

export function sightMarks(eye: Vec3, target: Vec3): Marks {
  return [
    line([eye, target], {
      tone: 'accent',
      dash: true,
      width: 1.25,
      behind: 'dim',
    }),
    point(target, { tone: 'accent', label: 'target', term: 'target' }),
  ];
}
