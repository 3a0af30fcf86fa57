import { NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshGPUInstancing,
  KHRDracoMeshCompression,
} from '@gltf-transform/extensions';
import { createEncoderModule } from 'draco3dgltf';
import * as fc from 'fast-check';
import { BoxGeometry, Mesh, SphereGeometry, CylinderGeometry } from 'three';
import { OBJExporter } from 'three/addons/exporters/OBJExporter.js';
import { STLExporter } from 'three/addons/exporters/STLExporter.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { describe, expect, test } from 'vitest';
import { scaling } from '../math/transform';
import { tripleAt, uvAt } from '../scene/mesh';
import { areaNormals } from '../scene/normals';
import {
  glbBytes,
  gltfDocument,
  gltfFiles,
  objText,
  open,
  partsOf,
  plyBytes,
  plyText,
  stlBytes,
  stlText,
} from './files.fixture';
import { FileProblem } from './model';
import { objLines } from './obj-writer';

const SAMPLES = {
  OBJ: {
    'ell.obj': `mtllib ell.mtl\nusemtl a\nvt 0 1\nvn 0 0 1\n${objText()}`,
    'ell.mtl': 'newmtl a\nKd 1 0 0\n',
  },
  'text STL': { 'ell.stl': stlText() },
  'binary STL': { 'ELL.STL': stlBytes() },
  'text PLY': { 'ell.ply': plyText() },
  'little-endian PLY': { 'ell.ply': plyBytes('little') },
  'big-endian PLY': { 'ell.ply': plyBytes('big') },
  GLB: { 'ell.glb': await glbBytes() },
  glTF: await gltfFiles(),
};
const THE_ELL = {
  triangles: 4,
  area: 3,
  box: { low: [0, 0, 0], high: [2, 2, 0] },
};
const zsOf = (list) => [...list].filter((_, i) => i % 3 === 2);

describe.each(Object.entries(SAMPLES))('%s', (_, files) => {
  test('reads a concave face, facing forwards, on shared vertices', async () => {
    const model = await open(files);
    expect(model).toMatchObject(THE_ELL);
    const [{ mesh, finish }] = partsOf(model);
    expect(zsOf(areaNormals(mesh)).every((z) => z > 0)).toBe(true);
    expect(zsOf(mesh.normals)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(finish.twoSided).toBe(true);
  });

  test('damaged, gives a sound model or names a cause', async () => {
    const [[name, contents]] = Object.entries(files);
    const original = [...Buffer.from(contents)];
    const byte = fc.oneof(
      fc.nat(255),
      fc.constantFrom(...Buffer.from('0199-e. \n')),
    );
    const edit = fc.tuple(
      fc.nat(original.length),
      fc.nat(3),
      fc.array(byte, { maxLength: 4 }),
    );
    const property = fc.property(
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      fc.nat(4 * original.length),
      async (edits, length) => {
        const bytes = edits.reduce(
          (list, [at, lost, added]) =>
            list.toSpliced(
              at,
              typeof contents !== 'string' ? added.length : lost,
              ...added,
            ),
          original,
        );
        const model = await open({
          ...files,
          [name]: Uint8Array.from(bytes.slice(0, length)),
        }).catch((error) => error);
        if (model instanceof Error)
          return void expect(model).toBeInstanceOf(FileProblem);
        expect(Number.isFinite(model.area)).toBe(true);
        for (const { mesh, lines, points } of partsOf(model)) {
          expect(
            [...mesh.positions, ...(mesh.normals ?? [])].every(Number.isFinite),
          ).toBe(true);
          expect(
            [...mesh.indices, ...lines, ...points].every(
              (vertex) => 3 * vertex < mesh.positions.length,
            ),
          ).toBe(true);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe.each([
  ['ell.obj', objText],
  ['ell.stl', stlText],
  ['ell.ply', plyText],
])('%s', (name, textOf) => {
  test.each(['\r\n', '\r', ' \t\n'])(
    'reads the same with %j ending its lines, after a byte-order mark',
    async (ending) => {
      expect(
        await open({ [name]: `\ufeff${textOf().replaceAll('\n', ending)}` }),
      ).toMatchObject(THE_ELL);
    },
  );

  test('keeps its shape at map-sized coordinates', async () => {
    expect((await open({ [name]: textOf(5_400_000.123) })).area).toBeCloseTo(
      3,
      6,
    );
  });
});

const claiming = (count) =>
  Buffer.concat([Buffer.alloc(80), Buffer.from(Uint32Array.of(count).buffer)]);

test.each([
  [{ 'a.obj': '' }, /empty/],
  [{ 'a.obj': `${objText()}f 1 2 9` }, /no vertex 9/, 8],
  [
    { 'a.stl': stlText().replace('vertex 2 1 0', 'vertex 2 x 0') },
    /“x” is not a number/,
    5,
  ],
  [{ 'a.stl': stlText().slice(0, 70) }, /vertex|middle of a facet/, 5],
  [{ 'a.stl': claiming(4e9) }, /claims 4,000,000,000 triangles/],
  [
    { 'a.ply': plyText().replace('vertex 6', 'vertex 99999999') },
    /limit is 9,000,000 vertices/,
    3,
  ],
  [{ 'a.ply': plyText().replace('vertex 6', 'vertex 8000000') }, /cut short/],
  [{ 'a.ply': plyText().replace('4 5', '4 6') }, /no vertex 6/, 16],
  [{ 'a.glb': (await glbBytes()).slice(0, -9) }, /cut short/],
  [{ 'a.gltf': '{"asset":' }, /JSON cannot be read/],
  [{ 'a.gltf': (await gltfFiles())['ell.gltf'] }, /needs ell.bin/],
  [
    await gltfFiles(
      (json) => (json.buffers[0].uri = 'https://example.org/x.bin'),
    ),
    /needs https/,
  ],
  [
    await gltfFiles((json) =>
      json.accessors.push({ type: 'VEC3', componentType: 5126, count: 2e9 }),
    ),
    /too big/,
  ],
  [
    await gltfFiles((json) => {
      json.accessors[json.meshes[0].primitives[0].indices].count = 30_000;
      json.nodes.push(...Array(400).fill({ mesh: 0 }));
    }),
    /limit is 3,000,000 triangles/,
  ],
  [
    await gltfFiles((json) => (json.extensionsRequired = ['VENDOR_odd'])),
    /VENDOR_odd/,
  ],
])('a broken file names its cause (%#)', async (files, cause, line?) => {
  await expect(open(files)).rejects.toMatchObject({
    message: expect.stringMatching(cause),
    line,
  });
});

test('an OBJ file is split by material, with textures found by name alone', async () => {
  const faces =
    'vt 0.25 0.75\nusemtl red\nf 1 2 3\nusemtl map\nf 3/1 4/1 5/1\nusemtl red\nf 1 3 6\nusemtl lost\nf 3 5 6\nl 1 2';
  const model = await open({
    'a.obj': `mtllib My Paints.mtl\n${objText().replace(/f .*/, faces)}`,
    'my paints.MTL':
      'newmtl red\nKd 1 0.5 0\nd 0.25\nTr 0.25\nnewmtl map\nKd 0 0 0\nmap_Kd -s 1 1 1 -clamp on C:\\maps\\Old Brick.png\nnewmtl lost\nmap_Kd gone.jpg',
    'old brick.png': 'pixels',
  });
  const [red, map, , loose] = partsOf(model);
  expect([red.mesh.indices.length, red.finish]).toMatchObject([
    6,
    { color: [1, expect.closeTo(0.214, 3), 0], opacity: 0.25 },
  ]);
  expect([uvAt(map.mesh, 0), map.finish]).toMatchObject([
    [0.25, 0.75],
    { image: 'old brick.png', wrap: 'clamp', color: undefined },
  ]);
  expect([...loose.lines]).toEqual([0, 1]);
  expect([[...model.images.keys()], model.notes]).toEqual([
    ['old brick.png'],
    [expect.stringContaining('gone.jpg')],
  ]);
  expect(
    (await open({ 'a.obj': `mtllib gone.mtl\n${objText()}` })).notes,
  ).toEqual([expect.stringContaining('gone.mtl')]);
});

test('a PLY file may hold colours, strips, edges, corner uvs, and points that were missed', async () => {
  const vertices =
    'ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n';
  const places = '0 0 0 255 0 0\n1 0 0 0 0 0\n0 1 0 0 0 0\n1 1 0 0 0 188\n';
  const read = async (header, body) =>
    partsOf(
      await open({ 'a.ply': `${vertices}${header}end_header\n${body}` }),
    )[0];

  const strip = await read(
    'element tristrips 1\nproperty list int int vertex_indices\nelement edge 1\nproperty int vertex1\nproperty int vertex2\n',
    `${places}5 0 1 2 3 -1\n0 3\n`,
  );
  expect([zsOf(areaNormals(strip.mesh)), [...strip.lines]]).toEqual([
    [1, 1],
    [0, 3],
  ]);
  expect([tripleAt(strip.mesh.colors, 0), strip.mesh.colors[11]]).toEqual([
    [1, 0, 0],
    expect.closeTo(0.503, 3),
  ]);

  const { mesh } = await read(
    'element face 2\nproperty list uchar int vertex_index\nproperty list uchar float texcoord\n',
    `${places}3 0 1 2 6 0 0 1 0 0 1\n3 2 1 3 6 0 1 0.5 0.5 1 1\n`,
  );
  expect([
    mesh.positions.length / 3,
    [...mesh.indices].flatMap((vertex) => uvAt(mesh, vertex)),
  ]).toEqual([5, [0, 0, 1, 0, 0, 1, 0, 1, 0.5, 0.5, 1, 1]]);

  expect(
    (await read('', places.replace('1 1 0', 'nan nan nan'))).points,
  ).toHaveLength(3);
});

test('glTF keeps its hierarchy, and counts every instance', async () => {
  const { document, accessor, mesh, body, arm } = gltfDocument();
  body.setScale([2, 2, 2]);
  arm.setTranslation([0, 0, 1]);
  const instancing = document
    .createExtension(EXTMeshGPUInstancing)
    .createInstancedMesh();
  instancing.setAttribute(
    'TRANSLATION',
    accessor('VEC3', Float32Array.of(0, 0, 0, 0, 0, -3)),
  );
  body.addChild(
    document
      .createNode('twins')
      .setMesh(mesh)
      .setExtension('EXT_mesh_gpu_instancing', instancing),
  );
  const model = await open({
    'a.glb': await new NodeIO()
      .registerExtensions(ALL_EXTENSIONS)
      .writeBinary(document),
  });
  expect(model).toMatchObject({
    triangles: 12,
    area: 36,
    box: { low: [0, 0, -6], high: [4, 4, 2] },
  });
  expect(model.nodes.map(({ name, parent }) => `${parent} ${name}`)).toEqual([
    'null body',
    '0 arm',
    '0 twins',
    '2 twins 1',
    '2 twins 2',
  ]);
  expect(new Set(partsOf(model)).size).toBe(1);
});

test('glTF’s v is turned over, and its modes make lines and fans', async () => {
  const { document, accessor, primitive } = gltfDocument();
  primitive
    .setIndices(null)
    .setAttribute(
      'TEXCOORD_0',
      accessor('VEC2', new Float32Array(12).fill(0.25)),
    );
  const inMode = async (mode) => (
    primitive.setMode(mode),
    partsOf(await open({ 'a.glb': await glbBytes(document) }))[0]
  );
  expect([...(await inMode(2)).lines]).toEqual([
    0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 0,
  ]);
  const { mesh } = await inMode(6);
  expect([mesh.indices.length, uvAt(mesh, 0)]).toEqual([12, [0.25, 0.75]]);
});

test('Draco is decoded', async () => {
  const { document } = gltfDocument();
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.encoder': await createEncoderModule() });
  expect(await open({ 'a.glb': await io.writeBinary(document) })).toMatchObject(
    { triangles: 4, area: expect.closeTo(3, 2) },
  );
});

const viaStl = async (geometry) =>
  partsOf(
    await open({ 'a.stl': new STLExporter().parse(new Mesh(geometry)) }),
  )[0];

test('guessed normals are sharp on a box and smooth on a ball', async () => {
  const box = (await viaStl(new BoxGeometry())).mesh;
  expect([
    box.positions.length / 3,
    new Set(box.normals.map(Math.abs)),
  ]).toEqual([24, new Set([0, 1])]);
  const ball = (await viaStl(new SphereGeometry(1, 32, 16))).mesh;
  ball.normals.forEach((part, i) =>
    expect(Math.abs(part - ball.positions[i])).toBeLessThan(0.11),
  );
});

test('only a sealed surface may have its backs culled', async () => {
  expect((await viaStl(new BoxGeometry())).finish.twoSided).toBe(false);
  expect(
    (await viaStl(new BoxGeometry().scale(-1, 1, 1))).finish.twoSided,
  ).toBe(true);
  expect(
    (await viaStl(new CylinderGeometry(1, 1, 1, 8, 1, true))).finish.twoSided,
  ).toBe(true);
});

test('an exported OBJ opens here and in three.js, still facing out after a mirror', async () => {
  const [part] = partsOf(
    await open({
      'a.obj': new OBJExporter().parse(new Mesh(new BoxGeometry())),
    }),
  );
  const objects = [1, -2].map((x) => ({
    ...part,
    name: 'a box\nv 9 9 9',
    worldFromModel: scaling([x, 1, 1]),
    color: [1, 0.2, 0],
  }));
  const text = [...objLines(objects)].join('');
  const again = await open({ 'a.obj': text });
  expect(again).toMatchObject({
    triangles: 24,
    area: 16,
    box: { high: [1, 0.5, 0.5] },
  });
  expect([
    partsOf(again)[0].finish.twoSided,
    partsOf(again)[0].mesh.colors[1],
  ]).toEqual([false, expect.closeTo(0.2, 3)]);
  expect(
    new OBJLoader()
      .parse(text)
      .children.map(({ geometry }) => geometry.attributes.uv.count),
  ).toEqual([36, 36]);
});
