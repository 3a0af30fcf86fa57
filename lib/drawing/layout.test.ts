import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { followVertex } from '../inspect/vertex';
import { render } from '../pipeline/render';
import { cube } from '../scene/shapes';
import { arrangeLabels } from './labels';
import { draggedPlace, placeMarks } from './layout';
import { handle, line, point } from './marks';
import { occlusionBy } from './occlusion';
import { flat, orbitCamera, scene } from './picture';

const SIZE = [600, 400];
const BOX = { x: 0, y: 0, width: 600, height: 400 };
const near = fc.double({ min: -1, max: 1, noNaN: true });
const looks = fc.tuple(
  fc.integer({ min: -180, max: 180 }),
  fc.integer({ min: -80, max: 80 }),
);
const about = (values) => values.map((value) => expect.closeTo(value, 6));

test('a mark lands where the pipeline puts that vertex, and dragging it there finds it again', async () => {
  await fc.assert(
    fc.property(looks, fc.tuple(near, near, near), (look, at) => {
      const camera = orbitCamera(look, SIZE, { radius: 2.5 });
      const mark = handle('at', at);
      const picture = scene(SIZE, { camera }, mark);
      const [[placed]] = placeMarks(picture, BOX)[0].runs;
      expect(placed).toEqual(about(followVertex(at, camera, SIZE).screen));
      expect(draggedPlace(picture, BOX, mark, placed)).toEqual(about(at));
    }),
    { seed: 1 },
  );
});

test('a line through a solid is hidden for just the stretch that is behind it', () => {
  const camera = orbitCamera([0, 0], SIZE, { radius: 2.5 });
  const picture = scene(
    SIZE,
    { camera, solids: [{ mesh: cube() }] },
    line(
      [
        [-3, 0, 0],
        [3, 0, 0],
      ],
      { behind: 'hide' },
    ),
  );
  const occlusion = occlusionBy(render(picture.shot).target, camera, BOX, 1);
  const { runs, hiddenRuns } = placeMarks(picture, BOX, occlusion)[0];
  expect([runs.length, hiddenRuns.length]).toEqual([2, 1]);
  hiddenRuns[0].forEach(([x], end) => {
    expect(
      Math.abs(x - followVertex([end ? 1 : -1, 0, 1], camera, SIZE).screen[0]),
    ).toBeLessThan(2);
  });
});

test('labels of points at one spot stay apart and inside the frame', async () => {
  await fc.assert(
    fc.property(near, near, (x, y) => {
      const marks = ['a', 'b', 'c'].map((label) =>
        point([1.49 * x, 0.99 * y], { label }),
      );
      const placed = placeMarks(
        flat(SIZE, { height: 2, paper: 'none' }, marks),
        BOX,
      );
      const boxes = arrangeLabels(placed, BOX, [], () => [14, 16]).map(
        ({ box }) => box,
      );
      expect(boxes).toHaveLength(3);
      boxes.forEach((a, i) => {
        expect(
          Math.min(a.x, a.y, 600 - a.x - a.width, 400 - a.y - a.height),
        ).toBeGreaterThanOrEqual(0);
        for (const b of boxes.slice(i + 1))
          expect(Math.abs(a.x - b.x) >= 14 || Math.abs(a.y - b.y) >= 16).toBe(
            true,
          );
      });
    }),
    { seed: 1 },
  );
});
