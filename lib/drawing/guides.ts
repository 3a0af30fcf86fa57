import { IDENTITY } from '../math/matrix';
import { faceNormal } from '../math/plane';
import { spread } from '../math/scalar';
import type { Mat4 } from '../math/spaces';
import { transformPoint } from '../math/transform';
import {
  add,
  angleBetween,
  cross,
  length,
  normalize,
  perpendicular,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../math/vector';
import { trianglesOf } from '../scene/mesh';
import type { SceneObject } from '../scene/node';
import {
  arrow,
  in3d,
  line,
  lines,
  point,
  polygon,
  type At,
  type Labelled,
  type Mark,
  type Marks,
  type Stroke,
} from './marks';
import { AXIS_TONES } from './palette';
import { multiples } from './paper';

/** Points along a turn of `angle` radians about `axis`, starting at centre + `spoke`. */
export function arcPoints(
  centre: At,
  spoke: At,
  angle: number,
  axis: Vec3 = [0, 0, 1],
): Vec3[] {
  const first = in3d(spoke);
  const second = cross(normalize(axis), first);
  return spread(0, angle, 2 + Math.ceil(Math.abs(angle) * 10)).map((turned) =>
    add(
      in3d(centre),
      add(scale(first, Math.cos(turned)), scale(second, Math.sin(turned))),
    ),
  );
}

/** Four corners from two opposite ones: first along x, then along y. */
export function rectangle([x0, y0]: Vec2, [x1, y1]: Vec2): Vec2[] {
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

export function circlePoints(
  centre: At,
  radius: number,
  axis: Vec3 = [0, 0, 1],
): Vec3[] {
  return arcPoints(
    centre,
    scale(perpendicular(axis), radius),
    2 * Math.PI,
    axis,
  );
}

/** The smaller angle between two directions from a corner. */
export function angleMark(
  corner: At,
  from: At,
  to: At,
  radius: number,
  style?: Stroke & Labelled,
): Mark {
  const [a, b] = [in3d(from), in3d(to)];
  const axis = length(cross(a, b)) > 1e-9 ? cross(a, b) : ([0, 0, 1] as const);
  const arc = arcPoints(
    corner,
    scale(normalize(a), radius),
    angleBetween(a, b),
    axis,
  );
  return line(arc, { tone: 'muted', width: 1.25, ...style });
}

/** The slice that a turn sweeps out, shaded in the tone of its rim. */
export function sector(
  centre: At,
  rim: readonly At[],
  style: Stroke & Labelled,
): Marks {
  const { tone, term } = style;
  return [
    polygon([centre, ...rim], {
      tone,
      term,
      width: 0,
      fill: tone,
      fillOpacity: 0.2,
      under: true,
    }),
    line(rim, { width: 3, behind: 'dim', ...style }),
  ];
}

export interface AxesStyle extends Stroke {
  readonly length?: number;
  /** Default x, y, z. Pass [] for none. */
  readonly names?: readonly string[];
}

/** The x, y and z arrows of the frame that a matrix places. */
export function axes(
  worldFromFrame: Mat4 = IDENTITY,
  { length = 1, names = AXIS_TONES, ...style }: AxesStyle = {},
): Marks {
  const place = (at: Vec3) => transformPoint(worldFromFrame, at);
  const tips: Vec3[] = [
    [length, 0, 0],
    [0, length, 0],
    [0, 0, length],
  ];
  return tips.map((tip, i) =>
    arrow(place([0, 0, 0]), place(tip), {
      tone: AXIS_TONES[i],
      label: names[i],
      term: AXIS_TONES[i],
      behind: 'dim',
      width: 2,
      ...style,
    }),
  );
}

export interface Ground {
  readonly radius?: number;
  readonly step?: number;
  readonly centre?: Vec3;
  /** Moves the whole grid, as when the world is shown in another space. */
  readonly matrix?: Mat4;
}

/** A round patch of grid at the centre's height, fading towards its rim. */
export function ground({
  radius = 4,
  step = 1,
  centre = [0, 0, 0],
  matrix = IDENTITY,
}: Ground = {}): Marks {
  const [cx, y, cz] = centre;
  const place = (x: number, z: number) => transformPoint(matrix, [x, y, z]);
  const rings = [0, 0.6, 0.8, 0.92, 1].map((share) => share * radius);
  return rings.slice(1).map((outer, ring) => {
    const pieces = (offset: number) => {
      const reach = (limit: number) =>
        Math.sqrt(Math.max(limit ** 2 - offset ** 2, 0));
      const [from, to] = [reach(rings[ring]), reach(outer)];
      return from === 0
        ? [[-to, to]]
        : [
            [-to, -from],
            [from, to],
          ];
    };
    const along = (middle: number, run: (at: number, offset: number) => Vec3) =>
      multiples([middle - outer, middle + outer], step).flatMap((at) =>
        pieces(at - middle).map((ends) =>
          ends.map((offset) => run(at, offset)),
        ),
      );
    const runs = [
      ...along(cx, (x, dz) => place(x, cz + dz)),
      ...along(cz, (z, dx) => place(cx + dx, z)),
    ];
    return lines(runs, {
      tone: 'faint',
      width: 1,
      opacity: [0.6, 0.42, 0.26, 0.12][ring],
      under: true,
    });
  });
}

/** An object's shadow on the ground, from a sun straight overhead. For meshes of a few hundred triangles. */
export function shadow(
  { mesh, worldFromModel = IDENTITY }: SceneObject,
  height = 0,
): Mark {
  const runs = trianglesOf(mesh).map((corners) => {
    const [a, b, c] = corners
      .map((corner) => transformPoint(worldFromModel, corner))
      .map(([x, , z]): Vec3 => [x, height, z]);
    // Wound the same way, overlapping triangles fill as one shape.
    return faceNormal(a, b, c)[1] > 0 ? [a, b, c] : [a, c, b];
  });
  return {
    kind: 'path',
    runs,
    closed: true,
    width: 0,
    fill: 'shadow',
    fillOpacity: 0.13,
    under: true,
  };
}

/** A dashed line from a point down to the ground, which shows how high it is. */
export function dropLine(at: Vec3, height = 0, style?: Stroke): Marks {
  const foot = subtract(at, [0, at[1] - height, 0]);
  const shared = { tone: 'muted', behind: 'hide', ...style } as const;
  return [
    line([at, foot], { dash: true, width: 1, ...shared }),
    point(foot, { radius: 2, ...shared }),
  ];
}
