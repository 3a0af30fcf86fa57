import * as fc from 'fast-check';
import { Object3D } from 'three';
import { vec3 } from '../math/numbers.fixture';
import { placement } from '../math/transform';
import { cube } from './shapes';

const MESH = cube();

function plan(scale, depth) {
  return fc.record({
    translate: vec3(),
    rotate: vec3(-7, 7),
    scale,
    bare: fc.boolean(),
    children:
      depth === 0
        ? fc.constant([])
        : fc.array(plan(scale, depth - 1), { maxLength: 3 }),
  });
}

function build({ bare, children, ...pose }, name) {
  const built = children.map((child, i) => build(child, `${name}.${i}`));
  const object = new Object3D();
  object.name = name;
  object.userData.bare = bare;
  object.position.set(...pose.translate);
  object.rotation.set(...pose.rotate, 'ZYX');
  object.scale.set(...pose.scale);
  for (const child of built) object.add(child.object);
  const root = {
    name,
    mesh: bare ? undefined : MESH,
    parentFromNode: placement(pose),
    children: built.map((child) => child.root),
  };
  return { root, object };
}

/** One random tree as our `root`, and as three.js's `objects`, parents first. By default it shears and mirrors. */
export function trees(scale = vec3(-2, 2)) {
  return plan(scale, 4).map((planned) => {
    const { root, object } = build(planned, 'root');
    object.updateMatrixWorld();
    const objects = [];
    object.traverse((one) => objects.push(one));
    return { root, objects };
  });
}

/** The entries of one of three.js's matrices, row by row. */
export function byRows(matrix) {
  return matrix.clone().transpose().elements;
}
