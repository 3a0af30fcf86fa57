import { Matrix4, Vector3 } from 'three';
import { test } from 'vitest';
import {
  angleOfRotation,
  rotationFromAxisAngle,
  turnAboutAxis,
} from './axis-angle';
import { IDENTITY } from './matrix';
import { angle, expectClose, forAll, real, vec3 } from './numbers.fixture';
import { normalize } from './vector';

const unit = (axis) => new Vector3(...axis).normalize();

test('a turned vector agrees with three.js', async () => {
  await forAll([vec3(), vec3(), angle], (vector, axis, by) => {
    expectClose(
      turnAboutAxis(vector, normalize(axis), by),
      new Vector3(...vector).applyAxisAngle(unit(axis), by).toArray(),
    );
  });
});

test('the matrix agrees with three.js', async () => {
  await forAll([vec3(), angle], (axis, by) => {
    expectClose(
      rotationFromAxisAngle(axis, by),
      new Matrix4().makeRotationAxis(unit(axis), by).transpose().elements,
    );
  });
});

test('an axis of no length gives no turn', () => {
  expectClose(rotationFromAxisAngle([0, 0, 0], 1), IDENTITY);
});

test('the angle can be read back from the matrix, even at 0 and π', async () => {
  await forAll([vec3(), real(-Math.PI, Math.PI)], (axis, by) => {
    for (const turn of [by, 0, Math.PI])
      expectClose(
        angleOfRotation(rotationFromAxisAngle(axis, turn)),
        Math.abs(turn),
      );
  });
});
