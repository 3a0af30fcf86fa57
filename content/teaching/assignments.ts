/** Something that a student can compare with a figure, so that no answer is typed here. */
export interface Check {
  readonly text: string;
  readonly figure: string;
  readonly preset?: string;
}

interface Assignment {
  readonly title: string;
  readonly goal: string;
  readonly steps: readonly string[];
  readonly checks: readonly Check[];
  readonly stretch: string;
}

const SAME_ROWS: Check = {
  text: 'Given the same scene, your program prints the same six rows as',
  figure: 'pipeline',
  preset: 'from-above',
};
const NO_GHOSTS: Check = {
  text: 'Walking through a model, edges never whip across the picture. They pass by on every side, as in',
  figure: 'clip-wild-lines',
  preset: 'clipped',
};
const ANY_ORDER: Check = {
  text: 'With the depth buffer, shuffling the triangles changes nothing, as in',
  figure: 'two-buffers',
  preset: 'finished',
};

const TABLE = {
  'wireframe-engine': {
    title: 'A wireframe engine',
    goal: 'Draw a scene of three or more objects in lines, and walk about in it.',
    steps: [
      'Store a lopsided model of your own as vertices and indices.',
      'Write 4×4 multiplication, and the matrices that move, scale and turn.',
      'Place the model three times, with one of them spinning on the spot.',
      'Add view, perspective and viewport matrices, and keys that move and turn the camera.',
      'Cut edges at the near plane, and add a key that switches to orthographic.',
    ],
    checks: [
      SAME_ROWS,
      NO_GHOSTS,
      {
        text: 'In orthographic mode, equal objects are the same size at any depth, as in',
        figure: 'drop-z',
      },
    ],
    stretch:
      'Read the model from an OBJ file, or give it a door that swings on its hinge.',
  },
  'solid-engine': {
    title: 'A solid engine',
    goal: 'Fill in the wireframe engine’s triangles, in two ways, and light them.',
    steps: [
      'Cut triangles at the near plane, and cull those that face away.',
      'Sort the rest from far to near, and fill each with its own colour.',
      'Shade each face by N · L, with some ambient light.',
      'Build a scene that your sort draws wrongly, and explain why.',
      'Add a key that replaces the sort with your own rasteriser and a depth buffer.',
    ],
    checks: [
      {
        text: 'A cube off to the right shows its left face, as in',
        figure: 'painter-normal-z',
        preset: 'ray',
      },
      ANY_ORDER,
      {
        text: 'A face’s normal and N · L are found by the same steps as in',
        figure: 'lit-face',
      },
    ],
    stretch: 'Average normals at the vertices, and add Gouraud shading.',
  },
  'turning-model': {
    title: 'A turning model',
    goal: 'Spin a wireframe in front of a fixed eye.',
    steps: [
      'Store a lopsided model as vertices and indices, and generate a torus at any fineness.',
      'Project each vertex by dividing by its depth, with the field of view on a key or slider.',
      'Write 4×4 multiplication, and the matrices that move, scale and turn about y.',
      'Spin the model on the spot, and then about one of its corners, without changing its stored vertices.',
    ],
    checks: [
      {
        text: 'Doubling an object’s depth halves its height, as in',
        figure: 'walk-away',
        preset: 'distant',
      },
      {
        text: 'A move and a turn, taken in both orders, give the two results in',
        figure: 'order-matters',
        preset: 'full-size',
      },
      {
        text: 'A vertex behind the eye is not drawn, as in',
        figure: 'ghost-behind-eye',
        preset: 'checked',
      },
    ],
    stretch: 'Read the model from an OBJ file, or animate a dolly zoom.',
  },
  'camera-and-arm': {
    title: 'A camera and a robot arm',
    goal: 'Put a jointed model in a world, and look at it from anywhere.',
    steps: [
      'Replace last week’s divide with view, projection and viewport matrices.',
      'Write look-at and an orbit camera, then a walking camera whose speed does not depend on the frame rate. Until next week’s clipping, skip any edge with an end behind the eye.',
      'Build an arm of at least four parts as a tree, with a key for each joint.',
      'Draw it with a matrix stack, and add a view from its hand.',
    ],
    checks: [
      SAME_ROWS,
      {
        text: 'Two keys at once are no faster than one, as in',
        figure: 'diagonal-push',
        preset: 'limited',
      },
      {
        text: 'A joint moves every part beyond it, and no other, as in',
        figure: 'robot-arm',
        preset: 'bent',
      },
    ],
    stretch: 'Glide between two saved viewpoints with slerp.',
  },
  rasteriser: {
    title: 'A rasteriser',
    goal: 'Fill triangles yourself, with every pixel showing the nearest surface.',
    steps: [
      'Clip triangles in clip space, carrying a colour at each corner.',
      'Cull back faces by signed area.',
      'Fill triangles with edge functions and the top-left rule, blending their colours.',
      'Add a depth buffer, and a key that shows it in grey.',
    ],
    checks: [
      NO_GHOSTS,
      {
        text: 'Counting coats of paint on a fan of triangles gives one everywhere, as in',
        figure: 'raster-shared-edge',
        preset: 'top-left',
      },
      ANY_ORDER,
      {
        text: 'With the same near, far and depth, you store the number shown in',
        figure: 'stored-depth-curve',
        preset: 'at-1',
      },
    ],
    stretch: 'Add supersampling, or provoke z-fighting and then cure it.',
  },
  'lit-and-textured': {
    title: 'Light and texture',
    goal: 'Finish the renderer, and make one picture that shows it off.',
    steps: [
      'Add flat, Gouraud and Phong shading, with two coloured lights and a highlight.',
      'Carry normals by the inverse transpose, and encode the result as sRGB.',
      'Texture a floor, with a key that switches perspective correction off.',
      'Hand in a page on one bug that you met: its symptom, the first wrong row, and the cause.',
    ],
    checks: [
      {
        text: 'Your specular term is 1 when the eye is in the mirror direction, as in',
        figure: 'highlight-vectors',
        preset: 'mirror',
      },
      {
        text: 'A squashed ball’s normals match the true ones in',
        figure: 'squashed-normals',
      },
      {
        text: 'Halfway across a receding edge, you read the u found in',
        figure: 'u-over-w',
      },
    ],
    stretch: 'Add bilinear filtering and mipmaps, or bump mapping.',
  },
} satisfies Record<string, Assignment>;

export type AssignmentId = keyof typeof TABLE;

export const ASSIGNMENTS: Readonly<Record<AssignmentId, Assignment>> = TABLE;
