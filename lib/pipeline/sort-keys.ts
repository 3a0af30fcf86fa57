import type { Vec3 } from '../math/vector';

// Each takes a triangle's corners in view space, where depth is −z.

export function meanDepth(a: Vec3, b: Vec3, c: Vec3): number {
  return -(a[2] + b[2] + c[2]) / 3;
}

export function meanDistance(a: Vec3, b: Vec3, c: Vec3): number {
  return (Math.hypot(...a) + Math.hypot(...b) + Math.hypot(...c)) / 3;
}

export function nearestDepth(a: Vec3, b: Vec3, c: Vec3): number {
  return -Math.max(a[2], b[2], c[2]);
}

export function furthestDepth(a: Vec3, b: Vec3, c: Vec3): number {
  return -Math.min(a[2], b[2], c[2]);
}
