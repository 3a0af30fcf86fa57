import { expect, test } from 'vitest';
import { followVertex } from '../inspect/vertex';
import { IDENTITY } from '../math/matrix';
import { forAll, vec3 } from '../math/numbers.fixture';
import { perspective } from '../math/projection';
import { renderText } from './characters';

test('a point inks the cell that the matrix pipeline sends it to', async () => {
  const camera = {
    viewFromWorld: IDENTITY,
    clipFromView: perspective({ fov: Math.PI / 2, aspect: 1, near: 1, far: 9 }),
  };
  await forAll([vec3(-1.9, 1.9)], ([x, y, z]) => {
    const point = [x, y, z - 4] as const;
    const [column, row] = followVertex(point, camera, [40, 20]).screen.map(
      Math.floor,
    );
    const page = renderText([point], 1, 20).join('');
    expect(page.search(/\S/)).toBe(40 * row + column);
    expect(page.trim()).toHaveLength(1);
  });
});

test('the nearer of two points in a cell wins, in either order', () => {
  const [near, far] = [
    [0, 0, -3],
    [0, 0, -5],
  ] as const;
  expect(renderText([far], 1, 1)).toEqual([' .']);
  expect(renderText([near, far], 1, 1)).toEqual([' @']);
  expect(renderText([far, near], 1, 1)).toEqual([' @']);
});

test('points behind the eye or outside the window leave no mark', () => {
  const unseen = [
    [0, 0, 4],
    [1, 1, 0],
    [4, 0, -4],
    [0, 9, -4],
  ] as const;
  expect(renderText(unseen, 1, 2)).toEqual(['    ', '    ']);
});
