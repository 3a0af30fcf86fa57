import { IDENTITY, transpose } from '../math/matrix';
import { orthographic } from '../math/projection';
import { radians } from '../math/scalar';
import { transformDirection, transformPoint } from '../math/transform';
import type { Vec2, Vec3 } from '../math/vector';
import type { Frame, Shot } from '../pipeline/frame';
import type { Target } from '../pipeline/target';
import { perspectiveCamera, type Camera } from '../scene/camera';
import { creaseEdges, uniqueEdges, type Edge } from '../scene/edges';
import type { Lighting } from '../scene/lighting';
import { verticesOf, type Mesh } from '../scene/mesh';
import type { SceneObject } from '../scene/node';
import { eyeOnOrbit } from '../scene/orbit';
import {
  lines,
  listMarks,
  points,
  type Mark,
  type Marks,
  type Stroke,
} from './marks';
import { graphPaper } from './paper';

/** The size of a view that stays beside its neighbour even on a phone. */
export const SQUARE: Vec2 = [400, 400];

/** An object in a picture. The style is that of its edges and vertices. */
export interface Solid extends SceneObject, Stroke {
  /** False leaves only the edges and vertices. */
  readonly faces?: boolean;
  /** `creases` leaves out edges inside flat or smooth areas. */
  readonly edges?: 'creases' | 'all';
  readonly vertices?: boolean;
  /** Scenery that Inspect should pass over. */
  readonly prop?: boolean;
}

/** What one view shows, as plain data. */
export interface Picture {
  /** The solids with faces, and the camera that the marks share with them. */
  readonly shot: Shot;
  readonly marks: readonly Mark[];
  /** Every solid, faces or not. A 2D picture has no list. */
  readonly solids?: readonly Solid[];
  /** Renders exactly `size` pixels and enlarges them into squares. */
  readonly pixelated?: boolean;
  /** Turns the shot's triangles into pixels, in place of `rasterize`. It may draw anywhere in the image. */
  readonly raster?: (frame: Frame, target: Target) => void;
}

const DARKNESS: Lighting = { ambient: [0, 0, 0], lights: [] };

export interface Window {
  readonly centre?: Vec2;
  /** How many units the view is tall. */
  readonly height: number;
  /** Default: whatever keeps units square. */
  readonly width?: number;
  readonly yDown?: boolean;
  /** Default `axes`: a grid with numbered axes. */
  readonly paper?: 'axes' | 'grid' | 'none';
  /** Units between grid lines. Default 1. */
  readonly step?: number;
}

/** A 2D picture. */
export function flat(size: Vec2, window: Window, marks: Marks): Picture {
  const {
    centre = [0, 0],
    height,
    width = (height * size[0]) / size[1],
    paper = 'axes',
    step = 1,
  } = window;
  const [left, right] = [centre[0] - width / 2, centre[0] + width / 2];
  const [low, high] = [centre[1] - height / 2, centre[1] + height / 2];
  const [bottom, top] = window.yDown ? [high, low] : [low, high];
  const camera = {
    viewFromWorld: IDENTITY,
    clipFromView: orthographic({ left, right, bottom, top, near: -1, far: 1 }),
  };
  return {
    shot: { objects: [], camera, size, lighting: DARKNESS },
    marks: listMarks([
      paper !== 'none' &&
        graphPaper([left, right], [low, high], step, paper === 'axes'),
      marks,
    ]),
  };
}

/** Soft light from over the viewer's left shoulder, under which any shape reads well. */
export function studioLighting(camera: Camera): Lighting {
  // The view matrix's 3×3 is a turn, so its transpose undoes it.
  const fromView = (direction: Vec3) =>
    transformDirection(transpose(camera.viewFromWorld), direction);
  return {
    ambient: [0.4, 0.39, 0.4],
    lights: [
      {
        kind: 'directional',
        toLight: fromView([-0.55, 0.7, 0.6]),
        color: [0.74, 0.73, 0.7],
      },
      {
        kind: 'directional',
        toLight: fromView([0.8, 0.1, 0.4]),
        color: [0.1, 0.11, 0.14],
      },
    ],
  };
}

const knownEdges = {
  creases: new WeakMap<Mesh, Edge[]>(),
  all: new WeakMap<Mesh, Edge[]>(),
};

function edgesOf(mesh: Mesh, kind: 'creases' | 'all'): Edge[] {
  const edges =
    knownEdges[kind].get(mesh) ??
    (kind === 'all' ? uniqueEdges(mesh) : creaseEdges(mesh));
  knownEdges[kind].set(mesh, edges);
  return edges;
}

function outlineOf(solid: Solid): Marks {
  const {
    mesh,
    worldFromModel = IDENTITY,
    faces = true,
    edges,
    vertices,
    tone,
    term,
    dash,
  } = solid;
  if (!edges && !vertices) return null;
  const { behind = faces ? 'hide' : 'show', width = faces ? 1 : 1.25 } = solid;
  const places = verticesOf(mesh).map((vertex) =>
    transformPoint(worldFromModel, vertex),
  );
  const opacity = solid.opacity ?? (faces && !tone ? 0.55 : 1);
  // Faces are the same in both themes, so the lines on them must be too.
  const style = { tone: tone ?? (faces ? 'shadow' : 'ink'), term, behind };
  return [
    edges &&
      lines(
        edgesOf(mesh, edges).map(([a, b]) => [places[a], places[b]]),
        { ...style, width, dash, opacity },
      ),
    vertices &&
      points(places, {
        ...style,
        opacity: solid.opacity,
        radius: places.length > 100 ? 1.5 : 3,
      }),
  ];
}

export interface Staging extends Omit<Shot, 'objects' | 'lighting' | 'size'> {
  readonly solids?: readonly (Solid | false | null | undefined)[];
  /** Default: `studioLighting`. */
  readonly lighting?: Lighting;
  readonly pixelated?: boolean;
}

/** A 3D picture: solids drawn by the pipeline, with marks under and over them. */
export function scene(size: Vec2, staging: Staging, marks?: Marks): Picture {
  const {
    solids: listed = [],
    lighting = studioLighting(staging.camera),
    pixelated,
    ...rest
  } = staging;
  const solids = listed.filter((solid) => !!solid);
  return {
    shot: {
      ...rest,
      size,
      lighting,
      objects: solids.filter((solid) => solid.faces !== false),
    },
    marks: listMarks([solids.map(outlineOf), marks]),
    solids,
    pixelated,
  };
}

export interface Framing {
  readonly target?: Vec3;
  /** How far from the target the view's nearest border is. */
  readonly radius: number;
  /** Vertical, in degrees. Default 30. */
  readonly fov?: number;
}

/** Where `orbitCamera` stands. */
export function orbitEye(
  [turn, tilt]: Vec2,
  size: Vec2,
  { target = [0, 0, 0], radius, fov = 30 }: Framing,
): Vec3 {
  const range =
    radius / (Math.tan(radians(fov) / 2) * Math.min(1, size[0] / size[1]));
  const [yaw, elevation] = [radians(turn), radians(tilt)];
  return eyeOnOrbit({ target, yaw, elevation, range });
}

/** The reader's own viewpoint: `look` is an orbit parameter's turn and tilt, in degrees. */
export function orbitCamera(look: Vec2, size: Vec2, framing: Framing): Camera {
  const { target = [0, 0, 0], radius, fov = 30 } = framing;
  const lens = {
    fov: radians(fov),
    aspect: size[0] / size[1],
    near: radius / 4,
    far: radius * 40,
  };
  return perspectiveCamera(orbitEye(look, size, framing), target, lens);
}
