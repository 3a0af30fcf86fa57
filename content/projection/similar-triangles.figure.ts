import { handle, line, point, polygon, text } from '@/lib/drawing/marks';
import { equals, operand, short } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { slider, vector } from '@/lib/figure/params';
import { note, row, table, working } from '@/lib/figure/readouts';
import { pinhole } from '@/lib/math/pinhole';
import { scale } from '@/lib/math/vector';
import { EYE, eyeMark, windowEdgeOn } from './eye';

export default defineFigure({
  title:
    'The two triangles have the same shape, so their sides are in the same proportion.',
  params: {
    focal: slider('Focal length f', 2, [0.5, 3], { step: 0.05 }),
    point: vector(
      'Point',
      [5, 2],
      [
        [1, 6],
        [-1.5, 2.4],
      ],
      { names: ['depth', 'y'], tucked: true },
    ),
  },
  presets: { 'same-ray': { point: [3, 1.2] } },
  compute: ({ focal, point: [depth, y] }) => ({
    depth,
    y,
    image: pinhole([0, y, -depth], focal)[1],
  }),
  views: [
    {
      label: 'From the side',
      draw: ({ focal, depth, y, image }, size) =>
        flat(size, { centre: [2.9, 0.45], height: 4.9, paper: 'grid' }, [
          line([EYE, [7, 0]], { tone: 'faint', width: 1 }),
          polygon([EYE, [depth, 0], [depth, y]], {
            tone: 'other',
            fill: 'other',
            width: 1,
            term: 'large',
          }),
          polygon([EYE, [focal, 0], [focal, image]], {
            tone: 'accent',
            fill: 'glow',
            fillOpacity: 0.35,
            width: 1,
            term: 'small',
          }),
          windowEdgeOn(focal),
          text([focal, y < 0 ? 1 : -1], 'window', {
            tone: 'z',
            side: y < 0 ? 'n' : 's',
          }),
          text([focal / 2, 0], 'f', {
            tone: 'accent',
            side: y < 0 ? 'n' : 's',
          }),
          line(
            [
              [0, -1.65],
              [0, -1.75],
              [depth, -1.75],
              [depth, -1.65],
            ],
            { tone: 'other', width: 1 },
          ),
          text([depth, -1.7], 'depth', { tone: 'other', side: 'e' }),
          line([[depth, y], scale([depth, y], 7 / depth)], {
            tone: 'muted',
            width: 1,
            dash: true,
          }),
          line([EYE, [depth, y]], { term: 'ray' }),
          line(
            [
              [depth, 0],
              [depth, y],
            ],
            { tone: 'other', width: 3, label: 'y', side: 'e' },
          ),
          line(
            [
              [focal, 0],
              [focal, image],
            ],
            { tone: 'accent', width: 4, label: 'y′', side: 'e' },
          ),
          point([focal, image], {
            tone: 'accent',
            label: 'image',
            side: 'nw',
            term: 'image',
          }),
          eyeMark(),
          handle('point', [depth, y], {
            tone: 'other',
            label: 'point',
            side: y < 0 ? 'sw' : 'nw',
            term: 'point',
          }),
        ]),
    },
  ],
  readouts: ({ focal, depth, y, image }) => [
    table(
      'The two triangles',
      ['height', 'base', 'ratio'],
      [
        row('point', [y, depth, y / depth], { tone: 'other', term: 'large' }),
        row('image', [image, focal, image / focal], {
          tone: 'accent',
          term: 'small',
        }),
      ],
    ),
    working(
      `y′ = f × y ÷ depth\n= ${short(focal)} × ${operand(y)} ÷ ${short(depth)} ${equals(image)}`,
    ),
    Math.abs(image) > 1 &&
      note('The ray misses the window, so the point is out of the picture.'),
  ],
  quotes: ({ image }) => ({ image }),
  describe: ({ focal, depth, y, image }) =>
    `A ray runs to the eye from a point at depth ${short(depth)} and height ${short(y)}. The triangle out to the window has the same shape as the one out to the point, at ${short(focal / depth)} times the size. So the image’s height is that share of the point’s: ${short(image)}.`,
});
