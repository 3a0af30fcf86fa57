import * as fc from 'fast-check';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { angle, expectClose, forAll, real, vec3 } from './numbers.fixture';
import {
  matrixFromQuaternion,
  multiplyQuaternions,
  quaternionFromAxisAngle,
  slerp,
} from './quaternion';
import { scale } from './vector';

const turns = fc.tuple(vec3(), angle).map(([axis, by]) => ({
  ours: quaternionFromAxisAngle(axis, by),
  theirs: new Quaternion().setFromAxisAngle(
    new Vector3(...axis).normalize(),
    by,
  ),
}));
const wxyz = ({ w, x, y, z }) => [w, x, y, z];

test('turns, products and matrices agree with three.js', () =>
  forAll([turns, turns], (a, b) => {
    expectClose(a.ours, wxyz(a.theirs));
    expectClose(
      multiplyQuaternions(a.ours, b.ours),
      wxyz(a.theirs.clone().multiply(b.theirs)),
    );
    expectClose(
      matrixFromQuaternion(a.ours),
      new Matrix4().makeRotationFromQuaternion(a.theirs).transpose().elements,
    );
  }));

// three.js blends close turns in a straight line, which costs it some digits.
test('slerp agrees with three.js', () =>
  forAll([turns, turns, real(0, 1)], (a, b, t) =>
    expectClose(
      slerp(a.ours, b.ours, t),
      wxyz(a.theirs.clone().slerp(b.theirs, t)),
      1e-6,
    ),
  ));

test('slerp between two names for one turn stays there', () =>
  forAll([turns, real(0, 1)], ({ ours }, t) => {
    expectClose(slerp(ours, ours, t), ours, 1e-7);
    expectClose(slerp(ours, scale(ours, -1), t), ours, 1e-7);
  }));

test('no axis means no turn', () => {
  expect(quaternionFromAxisAngle([0, 0, 0], 1)).toEqual([1, 0, 0, 0]);
});
