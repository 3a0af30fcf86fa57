import { ground } from '@/lib/drawing/guides';
import { line, point, polygon, text } from '@/lib/drawing/marks';
import { equals, operand, short, tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { pinhole, pixelFromWindow } from '@/lib/math/pinhole';
import { focalLength } from '@/lib/math/projection';
import { radians } from '@/lib/math/scalar';
import { translation } from '@/lib/math/transform';
import { length, type Vec2, type Vec3, type Vector } from '@/lib/math/vector';
import { blanks, dials, exercise } from '@/lib/practice/exercise';
import { perspectiveCamera } from '@/lib/scene/camera';
import { answerDot, answerHandle, board, BOARD, XY } from '../practice/board';
import { choiceAmong } from '../practice/choice';
import { pixelSheet } from '../practice/pixel-sheet';
import { HOUSE } from '../scenes/house';
import { F_OUTLINE } from '../scenes/letter-f';

const furtherAway = exercise<string>(
  'predict',
  'How tall does it look now?',
  (random) => {
    const [depth, times, tall] = [
      random.whole(2, 5),
      random.whole(2, 4),
      36 * random.whole(4, 8),
    ];
    const focal = tall * depth;
    const [, now] = pinhole([0, 1, -depth * times], focal);
    const { asked, valueOf } = choiceAmong<Vector>(
      random,
      [now],
      [['no-divide', [tall]]],
      [[now / times], [(tall + now) / 2]],
      ([height]) => `${short(height)} pixels`,
    );
    const letter = (x: number, height: number) =>
      F_OUTLINE.map(([across, up]): Vec2 => [
        x + (across * height) / 2,
        (up * height) / 2,
      ]);
    return {
      ...asked,
      prompt: `At depth ${depth}, a letter is drawn ${tall} pixels tall. It is carried straight back to depth ${depth * times}. How tall is it drawn now?`,
      draw(key) {
        const chosen = valueOf(key);
        return board(
          [
            polygon(letter(0, tall), { tone: 'other', fill: 'other' }),
            text([0, tall], `${tall} px, at depth ${depth}`, {
              tone: 'other',
              side: 'ne',
            }),
            chosen &&
              polygon(letter(170, chosen[0]), { tone: 'accent', fill: 'glow' }),
          ],
          { centre: [160, 150], height: 380, paper: 'grid', step: 36 },
        );
      },
      description: 'The letter F as first drawn.',
      hint: 'What matters is how many times deeper it is, and not how many units.',
      steps: [
        `Size on screen is real size divided by depth. The depth is ${times} times what it was, so the height is ${tall} / ${times} ${equals(now)}.`,
      ],
    };
  },
);

const crossTheWindow = exercise<number>(
  'drag',
  'Where on the window?',
  (random) => {
    const [y, depth, focal] = [
      random.signed(2, 4),
      random.pick([4, 5, 6, 8]),
      random.whole(1, 3),
    ];
    const [, answer] = pinhole([0, y, -depth], focal);
    return {
      prompt: `Seen from the side, a point is at height ${short(y)} and depth ${depth}. The window is at depth ${focal}. Put the mark on the window where the point is drawn.`,
      input: slider('Height', 0, [-4, 4], { step: 0.05 }),
      answer,
      slack: 0.06,
      wrong: [
        ['no-divide', focal * y],
        ['distance-for-depth', pinhole([0, y, -length([y, depth])], focal)[1]],
        ['z-for-depth', pinhole([0, y, depth], focal)[1]],
      ],
      draw: (height) =>
        board(
          [
            line(
              [
                [0, 0],
                [9, 0],
              ],
              { tone: 'faint', width: 1 },
            ),
            line(
              [
                [focal, -4.3],
                [focal, 4.3],
              ],
              { tone: 'z', width: 2.5 },
            ),
            point([focal, 4.3], { tone: 'z', radius: 0, label: 'window' }),
            height !== null &&
              line(
                [
                  [0, 0],
                  [focal, height],
                ],
                { tone: 'accent' },
              ),
            point([0, 0], { label: 'eye' }),
            point([depth, y], { label: 'point' }),
            answerHandle(height === null ? null : [focal, height], {
              toValue: ([, up]) => up,
            }),
          ],
          { centre: [4, 0], height: 10.4, paper: 'grid' },
        ),
      description:
        'The eye is on the left, then the upright window, then the point.',
      hint: 'The eye, the mark and the point lie on one straight line, which makes two similar triangles.',
      steps: [
        `The small triangle is ${focal}/${depth} of the large one in length, so it is that much of its height too: ${focal} × ${operand(y)} / ${depth} ${equals(answer)}.`,
      ],
    };
  },
);

const IMAGE: Vec2 = [400, 400];

const findThePixel = exercise<Vector>(
  'compute',
  'From a point to a pixel',
  (random) => {
    const [x, y, z]: Vec3 = [
      random.signed(1, 4),
      random.signed(1, 4),
      -random.pick([5, 8, 10]),
    ];
    const focal = focalLength(radians(90));
    const rows = (onWindow: Vec2, sign = 1) => [
      ...onWindow,
      ...pixelFromWindow([onWindow[0], sign * onWindow[1]], IMAGE),
    ];
    const onWindow = pinhole([x, y, z], focal);
    const answer = rows(onWindow);
    return {
      prompt: `The eye is at the origin, looking down −z, with a field of view of 90°. The image is 400 pixels square. Where does the point ${tuple([x, y, z])} cross the window, and at which pixel is it drawn?`,
      input: blanks({ Window: XY, Pixel: XY }),
      answer,
      // Pixels are compared in window units, so that the same rounding is allowed in both.
      outcome: ([across, up, column, line]) => [
        across,
        up,
        column / 200,
        line / 200,
      ],
      slack: 0.008,
      wrong: [
        ['no-divide', rows([x, y])],
        ['y-not-flipped', rows(onWindow, -1)],
        ['z-for-depth', rows(pinhole([x, y, -z], focal))],
        [
          'distance-for-depth',
          rows(pinhole([x, y, -length([x, y, z])], focal)),
        ],
      ],
      draw: (found) =>
        pixelSheet(IMAGE, answerDot(found && [found[2], found[3]])),
      description: 'An empty image, with x to the right and y downwards.',
      hint: 'At 90° the focal length is 1. Divide by depth first. The window is 2 units tall, so one unit is 200 pixels, and pixel y points down.',
      steps: [
        `The focal length is 1 / tan 45° = 1, and the depth is ${-z}. So the window point is ${tuple([x, y])} / ${-z} ${equals(onWindow, 3)}.`,
        `From the centre of the image: x is 200 + 200 × ${operand(onWindow[0], 3)} ${equals(answer[2])}, and y is 200 − 200 × ${operand(onWindow[1], 3)} ${equals(answer[3])}.`,
      ],
    };
  },
);

const matchTheLens = exercise<Vector>(
  'match',
  'Find the lens and the spot',
  (random) => {
    const answer = [10 * random.whole(2, 9), random.whole(2, 10)];
    const sizesOf = ([fov, depth]: Vector) =>
      [depth, depth + 6].map(
        (far) =>
          (pinhole([0, 1, -far], focalLength(radians(fov)))[1] * BOARD[1]) / 2,
      );
    const sizes = sizesOf(answer);
    if (sizes[0] < 60 || sizes[0] > 105) return null;
    return {
      prompt:
        'Two houses of the same size stand one 6 units behind the other. Set the field of view, and the depth of the first, to take the same picture.',
      live: (yours) => [
        table(
          'Pixels to one unit, at each door',
          ['near', 'far'],
          [row('yours', sizesOf(yours)), row('to match', sizes)],
          0,
        ),
      ],
      input: dials(
        [50, 9],
        [
          { name: 'Field of view', min: 20, max: 90, step: 10, unit: '°' },
          { name: 'Depth', min: 2, max: 10, step: 1 },
        ],
      ),
      answer,
      draw(yours) {
        const [fov, depth] = yours ?? answer;
        const camera = perspectiveCamera([0, 1, depth], [0, 1, 0], {
          fov: radians(fov),
          aspect: 1,
          near: 0.3,
          far: 60,
        });
        const solids = [
          translation([-0.9, 0, -1]),
          translation([1.6, 0, -7]),
        ].map((worldFromModel) => ({ mesh: HOUSE, worldFromModel }));
        return scene(
          BOARD,
          { camera, solids },
          ground({ radius: 9, centre: [0, 0, -3] }),
        );
      },
      description: 'A near house and a far one. The table gives their sizes.',
      hint: 'The field of view scales both houses alike. Only the depth changes how they compare, so settle that first.',
      steps: [
        `The near house is drawn ${short(sizes[0] / sizes[1])} times the size of the far one. That is (d + 6) / d, so its depth d is ${answer[1]}.`,
        `With the depth fixed, the angle only scales the picture, and ${answer[0]}° makes the sizes agree.`,
      ],
    };
  },
);

export default {
  'further-away': furtherAway,
  'cross-the-window': crossTheWindow,
  'match-the-lens': matchTheLens,
  'find-the-pixel': findThePixel,
};
