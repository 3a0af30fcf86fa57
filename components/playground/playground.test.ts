import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PALETTES } from '@/lib/drawing/palette';
import { glbBytes, gltfDocument, open } from '@/lib/formats/files.fixture';
import { renderTimed } from '@/lib/inspect/stage-times';
import { followVertex } from '@/lib/inspect/vertex';
import { visibilityOf } from '@/lib/inspect/visibility';
import { expectClose, forAll } from '@/lib/math/numbers.fixture';
import {
  add,
  distance,
  dot,
  normalize,
  scale,
  subtract,
} from '@/lib/math/vector';
import { prepare, render } from '@/lib/pipeline/render';
import { createTarget, wholeImage } from '@/lib/pipeline/target';
import {
  changed,
  duplicated,
  removed,
  reparented,
  shapeNode,
  withModel,
  withNode,
} from './scene/edits';
import { explainTriangle } from './scene/explain';
import { dragged, gripPlace, gripsOf } from './scene/grips';
import {
  BUFFERS,
  DRAWINGS,
  readScene,
  SHADINGS,
  STAGES,
  writeScene,
} from './scene/scene';
import { cameraOf, shotOf } from './scene/shot';
import { boundsOf, stage } from './scene/staging';
import { STARTERS } from './scene/starters';
import { orbited, rolled, SIZE, walked } from './scene/steering';
import { createPlayground } from './store';
import { cameraPicture } from './view/pictures';
import { reportOn } from './view/report';

const NONE = new Map();
const { triangle, family, table } = Object.fromEntries(
  Object.entries(STARTERS).map(([id, { scene }]) => [id, scene]),
);
const shotFor = (scene) => shotOf(scene, stage(scene.nodes, NONE));
const worldOf = (nodes, id) => stage(nodes, NONE).frames.get(id).own.flat();

function finished(job) {
  for (let step; ;) if ((step = job.next()).done) return step.value;
}

test.each(Object.values(STARTERS))(
  '“$name” comes back whole from its text',
  ({ scene }) => {
    expect(readScene(writeScene(scene))).toEqual(scene);
  },
);

test('version 1 opens as it was written', () => {
  const text =
    '{"format":"vertex-to-pixel scene","version":1,"nodes":[{"id":1,"parent":null,"name":"Box","translate":[1,2,3],"rotate":[0,90,0],"scale":[1,1,1],"content":{"kind":"shape","shape":"cube"},"look":{"color":"#ff0000","texture":"tiles"}}],"camera":{"eye":[0,0,5],"target":[0,0,0],"up":[0,1,0],"projection":"perspective","fov":40,"near":1,"far":10,"controller":"orbit"},"air":{"ambient":0.3,"clarity":1,"fog":"#ffffff"},"settings":{"drawing":"depth","shading":"phong","buffer":"colour","convention":"opengl","outside":false,"off":["fog"]}}';
  expect(writeScene(readScene(text))).toBe(text);
});

test.each([
  [writeScene(family).slice(0, 200), 'cut short'],
  ['{}', 'not a Vertex to Pixel scene'],
  [writeScene(family).replace('"version":1', '"version":2'), 'newer edition'],
  [writeScene(family).replace('"fov":40', '"fov":400'), '“camera.fov”'],
  [
    writeScene(family).replace('"cube"', '"constructor"'),
    '“nodes.0.content.shape”',
  ],
  [
    writeScene(family).replace('"parent":null', '"parent":2'),
    'no proper place',
  ],
])('a bad scene names its cause (%#)', (text, cause) => {
  expect(() => readScene(text)).toThrow(cause);
});

test('a new parent leaves an object where it is, and a child cannot adopt its parent', () => {
  const nodes = changed(family.nodes, 1, {
    rotate: [20, -50, 70],
    scale: [-2, 2, 2],
  });
  const freed = reparented(nodes, stage(nodes, NONE), 2, null);
  expectClose(worldOf(freed, 2), worldOf(nodes, 2));
  const adopted = reparented(freed, stage(freed, NONE), 1, 2);
  expectClose(worldOf(adopted, 3), worldOf(nodes, 3));
  expect(adopted.map(({ id }) => id).slice(0, 3)).toEqual([2, 1, 3]);
  expect(reparented(nodes, stage(nodes, NONE), 1, 2)).toEqual(nodes);
});

test('duplicating and deleting take the children along', () => {
  const twice = duplicated(family.nodes, 1);
  expect(twice.slice(5).map(({ id, parent }) => [id, parent])).toEqual([
    [6, null],
    [7, 6],
    [8, 6],
  ]);
  expect(removed(twice, 6)).toEqual(family.nodes);
});

test('a model far from the origin stands centred on the ground, with a node for each part', async () => {
  const { document, body } = gltfDocument();
  body.setTranslation([5e5, 5.4e6, 0]).setRotation([0, 0.6, 0, 0.8]);
  const model = await open({ 'a.glb': await glbBytes(document) });
  const nodes = withModel([], 'a', 'a.glb', model, 0);
  expect(nodes.map(({ name }) => name)).toEqual(['a.glb', 'body', 'arm']);
  const { low, high } = boundsOf(
    stage(nodes, new Map([['a', { model, textures: NONE, standIns: NONE }]]))
      .placed,
  );
  expectClose(
    [low[0] + high[0], low[1], high[1], low[2] + high[2]].map(
      (value) => +value.toFixed(6),
    ),
    [0, 0, 2, 0],
  );
});

test.each(['translate', 'rotate', 'scale'])(
  'a %s handle follows the pointer, under a turned and mirrored parent',
  (tool) => {
    const nodes = changed(
      changed(family.nodes, 1, {
        rotate: [10, 40, -20],
        scale: [-0.5, 0.5, 0.5],
      }),
      2,
      { rotate: [30, 20, 10] },
    );
    const node = nodes[1];
    const { eye } = family.camera;
    const rayTo = (place) => ({
      origin: eye,
      direction: normalize(subtract(place, eye)),
    });
    for (const index of [0, 1, 2]) {
      const wanted = node[tool].with(
        index,
        node[tool][index] + (tool === 'rotate' ? 25 : 0.8),
      );
      const after = changed(nodes, 2, { [tool]: wanted });
      const [[grip], [moved]] = [nodes, after].map((list) =>
        gripsOf(list[1], stage(list, NONE), tool).slice(index),
      );
      const along = ({ centre, axis }) => add(centre, scale(axis, 0.5));
      // A ring stays put as its object turns, so a point of the object is followed instead.
      const onRing = (list) => {
        const { world } = followVertex(
          [0, 0, 0].with((index + 1) % 3, 1),
          cameraOf(family.camera),
          SIZE,
          stage(list, NONE).frames.get(2).own,
        );
        const axis = normalize(grip.axis);
        const height = dot(axis, subtract(world, grip.centre));
        return subtract(world, scale(axis, height));
      };
      const rays = {
        translate: [gripPlace(grip, 1), gripPlace(moved, 1)],
        rotate: [nodes, after].map(onRing),
        scale: [grip, moved].map(along),
      }[tool].map(rayTo);
      expectClose(dragged(node[tool], tool, grip, index, rays, false), wanted);
    }
  },
);

test('steering keeps its distance, and a walker who does nothing stays put', () => {
  const { camera } = table;
  const range = distance(camera.eye, camera.target);
  for (const { eye, target } of [
    orbited(camera, [1, 9]),
    rolled(camera, [0, 0], [0.5, 0.7]),
  ])
    expect(distance(eye, target)).toBeCloseTo(range);
  expect(rolled(camera, [0, 0], [0.3, 0]).eye[0]).toBeLessThan(camera.eye[0]);
  expectClose(walked(camera, (walker) => walker).target, [...camera.target]);
});

test('orthographic frames the target’s plane as perspective does', () => {
  const [a, b] = ['perspective', 'orthographic'].map(
    (projection) =>
      followVertex(
        [0.7, 1.6, 0],
        cameraOf({ ...triangle.camera, projection }),
        SIZE,
      ).screen,
  );
  expectClose(a.slice(0, 2), b.slice(0, 2));
});

test('undo and redo pass over looking round, and a limit changes nothing', () => {
  const saved = [];
  const store = createPlayground(({ scene }) => saved.push(scene));
  store.edit({ nodes: removed(table.nodes, 2) });
  const camera = orbited(table.camera, [1, 0]);
  store.edit({ camera });
  store.undo();
  expect(store.getState()).toMatchObject({
    scene: { ...table, camera },
    canUndo: false,
    canRedo: true,
  });
  store.redo();
  expect(store.edit({ nodes: Array(1001).fill(table.nodes[0]) })).toBe(false);
  expect([
    store.getState().scene.nodes.length,
    store.getState().alerts,
    saved.length,
  ]).toEqual([5, [expect.stringContaining('1000 objects')], 4]);
});

test.each([
  [{}, /^Drawn: it covers (\d+) pixels, and shows at \1\./],
  [{ translate: [0, 1, 9] }, /behind the eye/],
  [{ translate: [9, 1, 0] }, /outside the right plane/],
  [{ translate: [0, 1, -9] }, /outside the far plane/],
  [{ rotate: [0, 180, 0] }, /faces away/],
  [{ rotate: [0, 90, 0] }, /no area/],
  [{ scale: [0.001, 0.001, 1] }, /slips between/],
  [{ translate: [0, 0, 0] }, /Clipping cut it/],
  [{ translate: [0, 1, -3] }, /hidden at them all.*of Cube is on top/],
])('a triangle placed at %j is explained', (placing, verdict) => {
  const withWall = withNode(
    triangle.nodes,
    shapeNode('cube', { translate: [0, 1, -2], scale: [3, 3, 0.1] }),
  );
  const scene = { ...triangle, nodes: changed(withWall, 1, placing) };
  const [{ readouts }] = explainTriangle(
    render(shotFor(scene)),
    { object: 0, triangle: 0 },
    scene,
  );
  expect(readouts[0].text).toMatch(verdict);
});

test.each(['depth', 'painter'])(
  'by %s, the pixels at which each triangle shows add up to the picture',
  (drawing) => {
    const scene = {
      ...family,
      nodes: [family.nodes[0], family.nodes[2]],
      settings: { ...family.settings, drawing },
    };
    const rendering = render({ ...shotFor(scene), size: [90, 60] });
    const shown = rendering.frame.batches.flatMap(({ mesh }, object) =>
      Array.from(
        { length: mesh.indices.length / 3 },
        (_, i) => visibilityOf(rendering, { object, triangle: i }).shown,
      ),
    );
    expect(shown.reduce((sum, count) => sum + count)).toBe(
      rendering.target.colors.filter(Boolean).length,
    );
  },
);

test('timing the stages draws the same picture', () => {
  const shot = { ...shotFor(STARTERS.night.scene), size: [90, 60] };
  expect(finished(renderTimed(shot)).target).toEqual(render(shot).target);
});

test('whatever is switched off, every view draws and no number is NaN', async () => {
  const oneOf = (names) => fc.constantFrom(...Object.keys(names));
  const settings = fc.record({
    drawing: oneOf(DRAWINGS),
    shading: oneOf(SHADINGS),
    buffer: oneOf(BUFFERS),
    convention: fc.constantFrom('opengl', 'direct3d', 'vulkan'),
    off: fc.subarray(Object.keys(STAGES), { maxLength: 3 }),
  });
  const camera = fc.constantFrom(
    {},
    { projection: 'orthographic' },
    { eye: [0, 0.5, 0] },
    { up: [0, 0, 0] },
    { near: 3, far: 3 },
    { near: 9, far: 2 },
  );
  await forAll(
    [oneOf(STARTERS), settings, camera, fc.constantFrom('pixel', 'triangle')],
    (id, chosen, changes, tab) => {
      const { scene: start } = STARTERS[id];
      const scene = {
        ...start,
        settings: chosen,
        camera: { ...start.camera, ...changes },
      };
      const staged = stage(scene.nodes, NONE);
      const shot = { ...shotOf(scene, staged), size: [90, 60] };
      const picture = cameraPicture(scene, shot, { palette: PALETTES.light });
      picture.raster(
        prepare(picture.shot),
        createTarget(wholeImage(shot.size), 1),
      );
      const report = reportOn(shot, finished(renderTimed(shot)), {
        scene,
        staged,
        tab,
        pixel: [45, 33],
      });
      expect(
        JSON.stringify(report, (_, value) =>
          typeof value === 'number' ? String(value) : value,
        ),
      ).not.toMatch(/NaN|Infinity/);
    },
    150,
  );
});
