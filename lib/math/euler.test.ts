import { Euler, Matrix4 } from 'three';
import { test } from 'vitest';
import { rotationFromEuler } from './euler';
import { angle, expectClose, forAll } from './numbers.fixture';

test.each(['xyz', 'xzy', 'yxz', 'yzx', 'zxy', 'zyx'])(
  'order %s agrees with three.js',
  async (order) => {
    await forAll([angle, angle, angle], (x, y, z) => {
      const theirs = new Matrix4().makeRotationFromEuler(
        new Euler(x, y, z, order.toUpperCase()),
      );
      expectClose(
        rotationFromEuler({ x, y, z }, order),
        theirs.transpose().elements,
      );
    });
  },
);

test('at a pitch of 90°, only the difference of yaw and roll matters', async () => {
  await forAll([angle, angle], (y, z) => {
    expectClose(
      rotationFromEuler({ x: Math.PI / 2, y, z }, 'yxz'),
      rotationFromEuler({ x: Math.PI / 2, y: y - z, z: 0 }, 'yxz'),
    );
  });
});
