// The JavaScript that calls the reader's functions to draw each step's picture.

const STANDING = `// The house, turned and stood in front of the eye.
function standing([x, y, z], turn) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [x * cos + z * sin, y - 1, z * cos - x * sin - 4.5];
}`;

const WIRE_HOUSE = `function drawHouse(pen, viewFromModel) {
  const points = HOUSE.vertices.map((vertex) => {
    const inView = apply(viewFromModel, [...vertex, 1]);
    return project(inView.slice(0, 3), 2.4, pen.width, pen.height);
  });
  drawWireframe(pen, points, HOUSE.triangles);
}`;

const CIRCLING = `const circling = (turn, range, height) =>
  [range * Math.sin(turn), height, range * Math.cos(turn)];`;

const throughLens = (lens: string) => `${CIRCLING}

function draw(pen, turn) {
  const view = lookAt(circling(turn, 4.2, 2.6), [0, 0.9, 0], [0, 1, 0]);
  const clipFromWorld = multiply(${lens}, view);
  const points = HOUSE.vertices.map((vertex) => {
    const [x, y, , w] = apply(clipFromWorld, [...vertex, 1]);
    // Until there is a viewport, project stands in for it.
    const aspect = pen.width / pen.height;
    return project([x * aspect, y, -w], 1, pen.width, pen.height);
  });
  drawWireframe(pen, points, HOUSE.triangles);
}`;

const CAMERA = `function cameraFor(pen, eye, target, isOrthographic) {
  const [fov, aspect, near, far] = [0.8, pen.width / pen.height, 0.5, 60];
  // This box frames the target just as the perspective lens does.
  const top = length(subtract(eye, target)) * Math.tan(fov / 2);
  const lens = isOrthographic
    ? orthographic(-top * aspect, top * aspect, -top, top, near, far)
    : perspective(fov, aspect, near, far);
  return { view: lookAt(eye, target, [0, 1, 0]), lens };
}`;

const FACES = `// What is left of a mesh's triangles after clipping.
function facesOf(pen, camera, mesh, worldFromModel) {
  const viewFromModel = multiply(camera.view, worldFromModel);
  const inView = mesh.vertices.map((v) => apply(viewFromModel, [...v, 1]));
  return mesh.triangles.flatMap((indices, i) => {
    const corners = indices.map((index) => inView[index].slice(0, 3));
    const clip = indices.map((index) => apply(camera.lens, inView[index]));
    const kept = clipNear(clip).map((c) => toScreen(c, pen.width, pen.height));
    return kept.slice(2).map((last, k) => ({
      corners,
      screen: [kept[0], kept[k + 1], last],
      color: mesh.colors[i],
    }));
  });
}`;

const FARM = `function farmFaces(pen, camera, time) {
  const part = (mesh, matrix, ...children) => ({ mesh, matrix, children });
  const placed = (x, y, z, turn) => multiply(translation(x, y, z), turn);
  const farm = part(NOTHING, translation(0, 0, 0),
    part(TOWER, placed(1.6, 0, -0.8, rotationY(-1.3)),
      part(SAILS, placed(0.7, 1.9, 0, rotationX(time)))),
    part(HOUSE, placed(-1.3, 0, 0.6, rotationY(0.2))),
    part(LAWN, translation(0, 0, 0)));
  const faces = [];
  placeParts(farm, [translation(0, 0, 0)], (mesh, worldFromModel) => {
    faces.push(...facesOf(pen, camera, mesh, worldFromModel));
  });
  return faces;
}`;

const OUTLINES = `function drawOutlines(pen, faces) {
  for (const face of faces) drawWireframe(pen, face.screen, [[0, 1, 2]]);
}`;

const FRONTS = `const fronts = (faces) => faces.filter((face) => isFront(...face.screen));`;

const LIT = `function lit(faces, camera) {
  const sun = apply(camera.view, [-0.36, 0.6, 0.48, 0]).slice(0, 3);
  return faces.map((face) => {
    const light = brightness(...face.corners, normalize(sun), 0.25);
    return { ...face, color: scale(face.color, 0.9 * light) };
  });
}`;

const PAINTER = `function drawSorted(pen, faces) {
  for (const face of farToNear(faces)) pen.fill(face.screen, face.color);
}`;

const BUFFERED = `function drawBuffered(pen, faces) {
  const { width, height } = pen;
  pen.pixels((setPixel) => {
    const depths = clearedDepths(width, height);
    const image = { width, height, depths, setPixel };
    for (const face of faces) {
      fillTriangle(image, ...face.screen, packed(face.color));
    }
  });
}`;

const joined = (...parts: string[]) => parts.join('\n\n');

const farm = (last: string, ...parts: string[]) =>
  joined(
    CIRCLING,
    CAMERA,
    FACES,
    FARM,
    ...parts,
    `function draw(pen, turn) {
  const camera = cameraFor(pen, circling(turn, 6.6, 3.4), [0, 0.8, 0], false);
  const faces = farmFaces(pen, camera, 2 * turn);
  ${last};
}`,
  );

export const DRIVERS = {
  project: joined(
    STANDING,
    `function draw(pen, turn) {
  for (const point of HOUSE_DOTS) {
    pen.dot(project(standing(point, turn), 2.4, pen.width, pen.height));
  }
}`,
  ),
  wireframe: joined(
    STANDING,
    `function draw(pen, turn) {
  const points = HOUSE.vertices.map((vertex) =>
    project(standing(vertex, turn), 2.4, pen.width, pen.height));
  drawWireframe(pen, points, HOUSE.triangles);
}`,
  ),
  multiply: joined(
    WIRE_HOUSE,
    `function draw(pen, turn) {
  const lean = [[1, turn / 4, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]];
  const move = [[1, 0, 0, 0], [0, 1, 0, -1], [0, 0, 1, -4.5], [0, 0, 0, 1]];
  drawHouse(pen, multiply(move, lean));
}`,
  ),
  rotate: joined(
    WIRE_HOUSE,
    `function draw(pen, turn) {
  const turned = multiply(rotationX(0.35), rotationY(turn));
  drawHouse(pen, multiply(translation(0, -0.8, -4.8), turned));
}`,
  ),
  'look-at': joined(
    CIRCLING,
    WIRE_HOUSE,
    `function draw(pen, turn) {
  drawHouse(pen, lookAt(circling(turn, 4.2, 2.6), [0, 0.9, 0], [0, 1, 0]));
}`,
  ),
  orthographic: throughLens('orthographic(-2.4, 2.4, -1.8, 1.8, 1, 10)'),
  perspective: throughLens('perspective(0.8, 4 / 3, 1, 10)'),
  viewport: joined(
    CIRCLING,
    CAMERA,
    `function draw(pen, turn) {
  const camera = cameraFor(pen, circling(turn, 5.5, 3), [0, 0.5, 0], false);
  const clipFromWorld = multiply(camera.lens, camera.view);
  for (const mesh of [LAWN, HOUSE]) {
    const points = mesh.vertices.map((vertex) =>
      toScreen(apply(clipFromWorld, [...vertex, 1]), pen.width, pen.height));
    drawWireframe(pen, points, mesh.triangles);
  }
}`,
  ),
  clip: joined(
    CIRCLING,
    CAMERA,
    FACES,
    OUTLINES,
    `// The eye is over the lawn now, with some of it behind.
function draw(pen, turn) {
  const camera = cameraFor(pen, circling(turn, 2.6, 0.8), [0, 0.7, 0], false);
  drawOutlines(pen, facesOf(pen, camera, LAWN, translation(0, 0, 0)));
  drawOutlines(pen, facesOf(pen, camera, HOUSE, translation(0, 0, -1.8)));
}`,
  ),
  stack: farm('drawOutlines(pen, faces)', OUTLINES),
  cull: farm('drawOutlines(pen, fronts(faces))', OUTLINES, FRONTS),
  sort: farm('drawSorted(pen, fronts(faces))', FRONTS, PAINTER),
  shade: farm(
    'drawSorted(pen, lit(fronts(faces), camera))',
    FRONTS,
    PAINTER,
    LIT,
  ),
  depth: farm(
    'drawBuffered(pen, lit(fronts(faces), camera))',
    FRONTS,
    LIT,
    BUFFERED,
  ),
};

/** In order. They name what readers have stored, so they must not change. */
export type StepId = keyof typeof DRIVERS;
export const STEP_IDS = Object.keys(DRIVERS) as StepId[];

/** What the downloaded file draws with. */
export const WHOLE_SCENE = joined(
  CAMERA,
  FACES,
  FARM,
  OUTLINES,
  FRONTS,
  LIT,
  PAINTER,
  BUFFERED,
);
