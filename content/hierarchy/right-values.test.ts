import { expect, test } from 'vitest';
import {
  determinant,
  IDENTITY,
  linearPart,
  multiply,
  transpose,
} from '@/lib/math/matrix';
import { expectClose } from '@/lib/math/numbers.fixture';
import { radians } from '@/lib/math/scalar';
import { transformPoint } from '@/lib/math/transform';
import { distance } from '@/lib/math/vector';
import { loadFigure } from '../load-figure';
import { about, quotesAt } from '../right-values.fixture';
import { ELBOW } from '../scenes/robot-arm';
import { originOf } from './parts';

async function evaluate(id, preset, values = {}) {
  const figure = await loadFigure('hierarchy', id);
  return figure.evaluate({ ...figure.presets[preset], ...values });
}

/** From each solid's name to its model matrix. */
async function placesAt(id, preset, values = {}) {
  const { pictures } = await evaluate(id, preset, values);
  return Object.fromEntries(
    pictures[0].solids.map(({ name, worldFromModel }) => [
      name.replace('the ', ''),
      worldFromModel,
    ]),
  );
}

function movedBetween(before, after) {
  return Object.keys(before).filter(
    (name) => distance(before[name].flat(), after[name].flat()) > 1e-9,
  );
}

test.each([
  ['house-left-behind', { drive: 10 }, ['lorry']],
  ['house-left-behind', { turn: 90 }, ['house']],
  ['child-rides-parent', { drive: 10 }, ['lorry', 'house']],
  ['child-rides-parent', { turn: 90 }, ['house']],
  ['robot-arm', { elbow: -100 }, ['forearm', 'hand', 'finger', 'thumb']],
  ['robot-arm', { grip: 0 }, ['finger', 'thumb']],
])('in %s, %o moves only %o', async (id, values, moved) => {
  expect(
    movedBetween(
      await placesAt(id, 'initial'),
      await placesAt(id, 'initial', values),
    ),
  ).toEqual(moved);
});

test('the roof tip keeps its place on the lorry, and goes round the bend with it', async () => {
  const onLorry = about([-0.55, 1.825, 0.7]);
  const [cos, sin] = [Math.cos(radians(65)), Math.sin(radians(65))];
  expect(await quotesAt('hierarchy', 'child-rides-parent', 'parked')).toEqual({
    onLorry,
    inWorld: onLorry,
  });
  expect(await quotesAt('hierarchy', 'child-rides-parent')).toEqual({
    onLorry,
    inWorld: about([2.3 * sin - 0.55 * cos, 1.825, 3 - 2.3 * cos - 0.55 * sin]),
  });
});

test('held straight, the arm’s lengths add up, and bending the elbow leaves it attached', async () => {
  expect(await quotesAt('hierarchy', 'robot-arm', 'straight')).toEqual({
    tip: about([0.16 - 0.1, 0.7 + 1.2 + 1 + 0.3 + 0.5, 0]),
  });
  const bent = await placesAt('robot-arm', 'bent');
  expectClose(originOf(bent.forearm), transformPoint(bent['upper arm'], ELBOW));
});

test('the fingertip is where adding the angles and walking the links puts it', async () => {
  const links = [
    [0, 0.7, 0],
    [0, 1.2, 20],
    [0, 1, 80],
    [0.16, 0.3, 115],
    [-0.1, 0.5, 135],
  ];
  let [out, up] = [0, 0];
  for (const [x, y, clockwise] of links) {
    const [cos, sin] = [
      Math.cos(radians(clockwise)),
      Math.sin(radians(clockwise)),
    ];
    out += x * cos + y * sin;
    up += y * cos - x * sin;
  }
  expect(await quotesAt('hierarchy', 'fingertip-frames', 'world')).toEqual({
    tip: about([out * Math.cos(radians(15)), up, -out * Math.sin(radians(15))]),
  });
});

test('the elbow changes all but the fingertip’s first three addresses', async () => {
  const rowsAt = async (elbow) =>
    (await evaluate('fingertip-frames', 'initial', { elbow })).readouts[0].rows;
  const [before, after] = [await rowsAt(-10), await rowsAt(-90)];
  expect(
    before.map(({ cells }, i) => distance(cells, after[i].cells) > 1e-9),
  ).toEqual([false, false, false, true, true, true]);
});

test.each([
  ['start', 'world', 1, 0],
  ['popped', 'hand', 5, 5],
  ['initial', 'thumb', 6, 6],
  ['lamp', 'lamp', 3, 7],
  ['finished', 'world', 1, 7],
  ['forgotten', 'base', 2, 7],
])(
  'at %s the top of the stack is the %s',
  async (preset, top, height, parts) => {
    expect(await quotesAt('hierarchy', 'matrix-stack', preset)).toEqual({
      top,
      height,
      parts,
    });
  },
);

test('a forgotten pop puts the thumb on the finger and the lamp on the upper arm', async () => {
  const right = await placesAt('matrix-stack', 'finished');
  const wrong = await placesAt('matrix-stack', 'forgotten');
  expect(movedBetween(right, wrong)).toEqual(['thumb', 'lamp']);
  expectClose(
    originOf(wrong.thumb),
    transformPoint(right.finger, [-0.16, 0.3, 0]),
  );
  expectClose(wrong.lamp, multiply(right['upper arm'], right.lamp));
});

test.each([
  ['initial', 1.35, 5],
  ['inherited', 1.35 * 0.6, 5 + 8],
])(
  'at %s the moon is %d from the planet and laps it %d times',
  async (preset, apart, laps) => {
    const year = (2 * Math.PI) / 12;
    const month = (1 + laps) * year;
    const { moon } = await placesAt('sun-planet-moon', preset, { month: 1 });
    expectClose(originOf(moon), [
      3 * Math.cos(year) + apart * Math.cos(month),
      0,
      -3 * Math.sin(year) - apart * Math.sin(month),
    ]);
    expect(await quotesAt('hierarchy', 'sun-planet-moon', preset)).toEqual({
      apart: about(apart),
      laps,
      spins: 8,
    });
  },
);

test.each(['sun', 'planet', 'moon'])(
  'a camera on the %s only turns and moves, and sees its parent stand still',
  async (host) => {
    const seen = [];
    for (const month of [0, 1.7, 9.8]) {
      const { pictures } = await evaluate('camera-on-a-node', 'initial', {
        host,
        month,
      });
      const { viewFromWorld } = pictures[1].shot.camera;
      const turn = linearPart(viewFromWorld);
      expectClose(multiply(turn, transpose(turn)), linearPart(IDENTITY));
      expectClose(determinant(turn), 1);
      const parent = pictures[1].solids.find(
        ({ name }) => name === `the ${host}`,
      );
      seen.push(multiply(viewFromWorld, parent.worldFromModel));
    }
    for (const viewFromModel of seen) expectClose(viewFromModel, seen[0]);
  },
);

test.each([
  ['initial', 0, [false, true, true]],
  ['initial', 1, [true, false, true]],
  ['sun', 1, [false, true, true]],
  ['moon', 1, [true, false, false]],
])(
  'at %s, in view %d, the sun, planet and moon leave trails: %o',
  async (preset, view, expected) => {
    const { pictures } = await evaluate('camera-on-a-node', preset);
    const stretches = pictures[view].marks.filter(
      ({ term }) => term === 'trails',
    );
    const tones = [...new Set(stretches.map(({ tone }) => tone))];
    expect(
      tones.map((tone) => {
        const [run] = stretches.find((mark) => mark.tone === tone).runs;
        return distance(run[0], run.at(-1)) > 1e-9;
      }),
    ).toEqual(expected);
  },
);

test('a plain inverse would divide depths by the moon’s scale', async () => {
  const { inherited, depth, scaledDepth } = await quotesAt(
    'hierarchy',
    'camera-on-a-node',
    'moon',
  );
  expectClose([inherited, scaledDepth], [0.28, depth / 0.28]);
});

test.each([
  ['straight', 90, [1, 1.75]],
  ['square', 90, [1.75, 1]],
  // At 45° the axes are (1, −s) and (1, s) over √2: each is atan(s) from the level.
  ['initial', 120.5102, [1.4252, 1.4252]],
])('at %s the inherited axes meet at %d°', async (preset, sheared, lengths) => {
  const { quotes, readouts } = await evaluate('inherited-shear', preset);
  expect(quotes).toEqual({ sheared: about(sheared), square: about(90) });
  expect(readouts[0].rows.slice(0, 2).map(({ cells }) => cells)).toEqual(
    lengths.map((length) => about([length, 1])),
  );
});
