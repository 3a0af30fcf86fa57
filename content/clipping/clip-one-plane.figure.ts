import { arrow, point, polygon } from '@/lib/drawing/marks';
import { defineFigure } from '@/lib/figure/define';
import { facts, row, table } from '@/lib/figure/readouts';
import { mix } from '@/lib/math/vector';
import { faceMesh, trianglesOf } from '@/lib/scene/mesh';
import { PAINT } from '../scenes/paints';
import {
  besidePlane,
  cutTriangle,
  distanceOf,
  placeOf,
  slideSlider,
  type Corner,
} from './triangle';

const FILLS = [PAINT.teal, PAINT.straw];
const SIDES = ['e', 'n', 'w'] as const;

const namesOf = (corners: readonly Corner[]) =>
  corners.map(({ name }) => name).join(' ') || 'nothing';

export default defineFigure({
  title: 'One plane leaves a triangle as none, one or two.',
  params: { slide: slideSlider(0.5) },
  presets: {
    whole: { slide: 1.35 },
    tip: { slide: -0.45 },
    gone: { slide: -1.35 },
  },
  compute({ slide }) {
    const { triangle, left } = cutTriangle(slide);
    const pieces = trianglesOf(faceMesh(left.map(placeOf)));
    return { triangle, left, pieces };
  },
  views: [
    {
      draw: ({ triangle, left, pieces }, size) =>
        besidePlane(size, triangle, [
          pieces.map((piece, i) =>
            polygon(piece, {
              width: 1.75,
              fill: FILLS[i],
              fillOpacity: 0.7,
              term: 'pieces',
            }),
          ),
          triangle.map((corner, i) => {
            const [from, to] = [corner, triangle[(i + 1) % 3]].map(placeOf);
            return arrow(mix(from, to, 0.12), mix(from, to, 0.2), {
              tone: 'other',
              width: 3,
              term: 'walk',
            });
          }),
          triangle.map((corner, i) =>
            point(placeOf(corner), {
              label: corner.name,
              side: SIDES[i],
              hollow: !left.includes(corner),
            }),
          ),
          left.map(
            (corner) =>
              corner.cut &&
              point(placeOf(corner), {
                tone: 'accent',
                label: corner.name,
                side: 'nw',
                term: 'new',
              }),
          ),
        ]),
    },
  ],
  readouts: ({ triangle, left, pieces }) => [
    table(
      'Signed distances along each edge',
      ['start', 'end', 'collect'],
      triangle.map((from, i) => {
        const to = triangle[(i + 1) % 3];
        const isOnEdge = ({ cut }: Corner) =>
          cut &&
          [cut.kept, cut.lost].every((end) => end === from || end === to);
        const collected = left.filter(
          (corner) => corner === from || isOnEdge(corner),
        );
        return row(`${from.name} → ${to.name}`, [
          distanceOf(from),
          distanceOf(to),
          namesOf(collected),
        ]);
      }),
    ),
    facts(
      'What is left',
      [
        row('corners', namesOf(left)),
        row('triangles', pieces.length, { highlight: true, term: 'pieces' }),
      ],
      0,
    ),
  ],
  quotes: ({ left, pieces }) => ({
    corners: namesOf(left),
    triangles: pieces.length,
  }),
  describe: ({ left, pieces }) =>
    `A walk round the triangle A B C collects each corner that is inside a plane, and a new one at each crossing. It collects ${namesOf(left)}${['.', ', which is one triangle.', ', which is split into two triangles.'][pieces.length]}`,
});
