import { Line3, Plane, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { apply } from '../math/matrix';
import { expectClose, forAll, vec3 } from '../math/numbers.fixture';
import { range, spread } from '../math/scalar';
import {
  add,
  cross,
  distance,
  dot,
  length,
  mix,
  scale,
  subtract,
} from '../math/vector';
import { perspectiveCamera } from '../scene/camera';
import { createMesh } from '../scene/mesh';
import {
  clipPolygon,
  clipSegment,
  isVisible,
  NEAR_PLANE,
  outcode,
  PLANES,
} from './clip';
import { CLIP, COLOR, PIECE_SIZE, POSITION, VERTEX_SIZE } from './frame';
import { prepare } from './render';
import { ndcShot } from './shots.fixture';

const lattice = (steps) =>
  steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])));
const overshoot = ([x, y, z, w]) => Math.max(...[x, y, z].map(Math.abs)) - w;
const withW = (w) => (point) => [...point, w];

test('a point is visible when its image is in the cube and it is ahead', () => {
  for (const w of [-2, 0, 1, 2])
    for (const point of lattice([-3, -2, -1, 0, 1, 2, 3]))
      expect(isVisible([...point, w])).toBe(
        w > 0 && point.every((value) => Math.abs(value / w) <= 1),
      );
});

test('outcode bits follow the names of the planes', () => {
  const beyond = (...point) => PLANES[Math.log2(outcode(...point, 1))];
  expect([beyond(-2, 0, 0), beyond(2, 0, 0)]).toEqual(['left', 'right']);
  expect([beyond(0, -2, 0), beyond(0, 2, 0)]).toEqual(['bottom', 'top']);
  expect([beyond(0, 0, -2), beyond(0, 0, 2)]).toEqual(['near', 'far']);
});

test('a clipped segment holds the visible points of the whole, and no others', () => {
  const ends = [-1, 2].flatMap((w) => lattice([-3, 0, 2]).map(withW(w)));
  const wrong = [];
  for (const from of ends)
    for (const to of ends) {
      const kept = clipSegment(from, to);
      const holds = (p) =>
        kept !== null &&
        distance(kept[0], p) + distance(p, kept[1]) < distance(...kept) + 1e-9;
      const misjudged = spread(0, 1, 17)
        .map((t) => mix(from, to, t))
        .some((p) => holds(p) !== overshoot(p) <= 0);
      if (misjudged || kept?.some((p) => overshoot(p) > 1e-12))
        wrong.push([from, to]);
    }
  expect(wrong).toEqual([]);
});

test('a clipped triangle holds the visible points of the whole, and no others', () => {
  const corners = lattice([-2, 0, 1]);
  // prettier-ignore
  const blends = [[1, 1, 1], [9, 1, 1], [1, 9, 1], [1, 1, 9], [5, 4, 1], [1, 5, 4], [4, 1, 5]];
  const wrong = [];
  for (const a of corners)
    for (const b of corners)
      for (const c of corners) {
        const normal = cross(subtract(b, a), subtract(c, a));
        if (length(normal) === 0) continue;
        const kept = clipPolygon([a, b, c].map(withW(1)));
        const hasArea = kept.some(
          (p) =>
            dot(
              cross(subtract(kept[1] ?? p, kept[0]), subtract(p, kept[0])),
              normal,
            ) > 1e-9,
        );
        const holds = (p) =>
          hasArea &&
          kept.every((from, i) => {
            const edge = subtract(kept[(i + 1) % kept.length], from);
            return dot(cross(edge, subtract(p, from)), normal) > -1e-9;
          });
        const misjudged = blends.some(([i, j, k]) => {
          const sum = add(scale(a, i), add(scale(b, j), scale(c, k)));
          const p = scale(sum, 1 / (i + j + k));
          const excess = overshoot([...p, 1]);
          return Math.abs(excess) > 1e-9 && holds(p) !== excess < 0;
        });
        if (misjudged || kept.some((p) => overshoot(p) > 1e-12))
          wrong.push([a, b, c]);
      }
  expect(wrong).toEqual([]);
});

test('the frame cuts a triangle to the same polygon, attributes included', async () => {
  const lens = { fov: 1, aspect: 1, near: 0.5, far: 4 };
  const camera = perspectiveCamera([0, 0, 0], [0, 0, -1], lens);
  let cut = 0;
  await forAll([vec3(), vec3(), vec3()], (...corners) => {
    const plain = createMesh(corners, [[0, 1, 2]]);
    // Coloured by position, so that any blend of the corners is too.
    const mesh = { ...plain, colors: plain.positions };
    const frame = prepare({ ...ndcShot([{ mesh }], [999, 999]), camera });
    const toClip = (point) => apply(camera.clipFromView, [...point, 1]);
    const polygon = clipPolygon(corners.map(toClip));
    expect(frame.pieceCount).toBe(Math.max(polygon.length - 2, 0));
    cut += frame.pieceCount;
    for (const piece of range(frame.pieceCount))
      [0, piece + 1, piece + 2].forEach((corner, i) => {
        const at = frame.pieces[piece * PIECE_SIZE + i] * VERTEX_SIZE;
        const field = (start, size) => [
          ...frame.vertices.subarray(at + start, at + start + size),
        ];
        expectClose(field(CLIP, 4), polygon[corner]);
        expectClose(toClip(field(POSITION, 3)), polygon[corner]);
        expectClose(field(COLOR, 3), field(POSITION, 3));
      });
  });
  expect(cut).toBeGreaterThan(50);
});

test('the near plane alone cuts a segment where three.js does in view space', async () => {
  const lens = { fov: 1, aspect: 1.5, near: 0.5, far: 4 };
  const { clipFromView } = perspectiveCamera([0, 0, 0], [0, 0, -1], lens);
  const toClip = (point) => apply(clipFromView, [...point, 1]);
  const near = new Plane(new Vector3(0, 0, -1), -lens.near);
  await forAll([vec3(), vec3()], (from, to) => {
    const edge = new Line3(new Vector3(...from), new Vector3(...to));
    const cut = near.intersectLine(edge, new Vector3())?.toArray();
    const ends = [from, to].map((end) => (-end[2] >= lens.near ? end : cut));
    const kept = clipSegment(toClip(from), toClip(to), NEAR_PLANE);
    if (ends[0]) expectClose(kept, ends.map(toClip));
    else expect(kept).toBeNull();
  });
});

test('clipping a plane at a time adds at most a corner each, and ends the same', () =>
  forAll([vec3(-2, 2), vec3(-2, 2), vec3(-2, 2)], (...corners) => {
    const triangle = corners.map(withW(1));
    const stepped = range(6).reduce((polygon, plane) => {
      const next = clipPolygon(polygon, 1 << plane);
      expect(next.length).toBeLessThanOrEqual(polygon.length + 1);
      return next;
    }, triangle);
    expect(stepped).toEqual(clipPolygon(triangle));
  }));

test('two triangles cut their shared edge at the very same point', () =>
  forAll([vec3(-1, 1), vec3(1.1, 5), vec3(-1, 1)], (...corners) => {
    const [kept, lost, third] = corners.map(withW(1));
    const right = 1 << PLANES.indexOf('right');
    expect(clipPolygon([lost, kept, third], right)).toContainEqual(
      clipPolygon([kept, lost, third], right)[1],
    );
  }));
