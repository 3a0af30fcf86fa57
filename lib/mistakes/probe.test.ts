import { expect, test } from 'vitest';
import { forAll, vec3 } from '../math/numbers.fixture';
import { screenArea } from '../pipeline/assemble';
import { SUBPIXELS } from '../pipeline/frame';
import { render } from '../pipeline/render';
import { createMesh } from '../scene/mesh';
import { withMistakes } from './catalogue';
import { whereLost } from './probe';
import { anySetup } from './setups.fixture';

const ONLY = { object: 0, triangle: 0 };
const holding = (setup, ...corners) => ({
  ...setup,
  models: [{ mesh: createMesh(corners, [[0, 1, 2]]) }],
});

test('a triangle is reported lost only if it is missing from the picture', async () => {
  const reasons = new Set();
  const anywhere = vec3(-14, 14);
  await forAll(
    [anySetup, anywhere, anywhere, anywhere],
    (setup, ...corners) => {
      const program = withMistakes(holding(setup, ...corners));
      const { frame, target } = render(program);
      const loss = whereLost(program, ONLY);
      reasons.add(loss?.why);
      // A sliver can pass every stage and still cover no pixel's centre.
      const large =
        frame.pieceCount > 0 &&
        screenArea(frame.screen, ...frame.pieces.subarray(0, 3)) >
          200 * SUBPIXELS ** 2;
      if (loss || large) expect(target.colors.some(Boolean)).toBe(!loss);
    },
    500,
  );
  expect(reasons).toEqual(
    new Set([
      undefined,
      'behind the eye',
      'outside the frustum',
      'facing away',
    ]),
  );
});

test.each([
  ['zero-matrix', 'model matrix', 'all zeros'],
  ['along-up', 'view matrix', 'not a number'],
  ['camera-not-inverted', 'clipping', 'behind the eye'],
  ['winding-reversed', 'culling', 'facing away'],
  ['near-zero', 'depth test', 'even when alone'],
  ['depth-cleared-wrong', 'depth test', 'even when alone'],
])('%s loses a good triangle at the %s', (id, stage, why) =>
  forAll([anySetup], (setup) => {
    const good = holding(setup, [-1, 0, 0], [1, 0, 0], [0, 1, 0]);
    expect(whereLost(withMistakes(good), ONLY)).toBeNull();
    expect(whereLost(withMistakes(good, id), ONLY)).toEqual({ stage, why });
  }),
);

test('a tall image’s aspect ratio, cut to 0, loses it at the projection', () =>
  forAll([anySetup], (setup) => {
    const tall = { ...setup, size: [40, 60] };
    expect(whereLost(withMistakes(tall, 'aspect-truncated'), ONLY)).toEqual({
      stage: 'projection',
      why: 'not a number',
    });
  }));
