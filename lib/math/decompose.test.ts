import * as fc from 'fast-check';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { test } from 'vitest';
import { placementOf } from './decompose';
import { expectClose, forAll } from './numbers.fixture';
import { placement } from './transform';

const triple = (part) => fc.tuple(part, part, part);
const halves = fc.integer({ min: -6, max: 6 }).map((n) => n / 2);
const angles = fc.oneof(
  halves,
  halves.map((n) => n * Math.PI),
);

test('any scale, turn and move is recovered, through mirrors, zeros and gimbal lock', () =>
  forAll(
    [triple(halves), triple(angles), triple(halves)],
    (move, turn, size) => {
      const { elements } = new Matrix4()
        .compose(
          new Vector3(...move),
          new Quaternion().setFromEuler(new Euler(...turn, 'ZYX')),
          new Vector3(...size),
        )
        .transpose();
      const rows = [0, 4, 8, 12].map((at) => elements.slice(at, at + 4));
      expectClose(placement(placementOf(rows)).flat(), elements);
    },
    500,
  ));
