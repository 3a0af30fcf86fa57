import { Frustum, Matrix4, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { IDENTITY } from '../math/matrix';
import { expectClose, forAll, real, vec3 } from '../math/numbers.fixture';
import { radians } from '../math/scalar';
import { inClipSpace, perspectiveCamera } from './camera';
import { frustumPlanes, isSphereOutside, signedDistance } from './frustum';

const CAMERA_PARTS = [vec3(), vec3(), real(20, 140), real(0.4, 2.5)] as const;

function bothCameras(eye, target, fov, aspect) {
  const [near, far] = [0.5, 7];
  const theirs = new PerspectiveCamera(fov, aspect, near, far);
  theirs.position.fromArray(eye);
  theirs.lookAt(new Vector3(...target));
  theirs.updateMatrixWorld();
  const lens = { fov: radians(fov), aspect, near, far };
  return {
    camera: perspectiveCamera(eye, target, lens),
    oracle: new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(
        theirs.projectionMatrix,
        theirs.matrixWorldInverse,
      ),
    ),
  };
}

test('planes and distances agree with three.js, whatever the clip space', () =>
  forAll([vec3(), ...CAMERA_PARTS], (point, ...parts) => {
    const { camera, oracle } = bothCameras(...parts);
    const [right, left, bottom, top, far, near] = oracle.planes;
    const expected = [left, right, bottom, top, near, far];
    const planes = frustumPlanes(camera);
    expectClose(
      planes,
      expected.map(({ normal, constant }) => [...normal.toArray(), constant]),
    );
    expectClose(
      planes.map((plane) => signedDistance(plane, point)),
      expected.map((plane) => plane.distanceToPoint(new Vector3(...point))),
    );
    const other = { lowestZ: 0, reversed: true, yDown: true } as const;
    expectClose(frustumPlanes(inClipSpace(camera, other)), planes);
  }));

test('the same spheres are culled as by three.js', async () => {
  const verdicts = [];
  await forAll(
    [vec3(), real(0, 3), ...CAMERA_PARTS],
    (centre, radius, ...parts) => {
      const { camera, oracle } = bothCameras(...parts);
      const culled = isSphereOutside({ centre, radius }, frustumPlanes(camera));
      const sphere = new Sphere(new Vector3(...centre), radius);
      expect(culled).toBe(!oracle.intersectsSphere(sphere));
      verdicts.push(culled);
    },
    500,
  );
  expect(new Set(verdicts).size).toBe(2);
});

test('a far plane at infinity culls nothing', () => {
  const planes = frustumPlanes({
    viewFromWorld: IDENTITY,
    clipFromView: [
      [1, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, -1, -2],
      [0, 0, -1, 0],
    ],
  });
  expect(signedDistance(planes[5], [0, 0, -1e12])).toBeGreaterThan(0);
});
