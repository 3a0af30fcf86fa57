import { point, polygon, type Marks } from '@/lib/drawing/marks';
import { equals } from '@/lib/drawing/number-text';
import type { Picture } from '@/lib/drawing/picture';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { note, row, table, working } from '@/lib/figure/readouts';
import { faceMesh } from '@/lib/scene/mesh';
import {
  besidePlane,
  cutTriangle,
  placeOf,
  slideSlider,
  type Corner,
} from './triangle';

/** Adds a polygon whose corners' colours the pipeline spreads across it. */
function filled(picture: Picture, corners: readonly Corner[]): Picture {
  if (corners.length < 3) return picture;
  const mesh = {
    ...faceMesh(corners.map(placeOf)),
    colors: new Float64Array(corners.flatMap(({ color }) => color)),
  };
  const objects = [{ mesh, material: { shading: 'unlit' as const } }];
  return { ...picture, shot: { ...picture.shot, objects } };
}

const outline = (corners: readonly Corner[]): Marks => [
  polygon(corners.map(placeOf), { width: 1.25 }),
  corners.map((corner) => [
    point(placeOf(corner), {
      radius: 7.5,
      label: corner.name,
      term: corner.cut && 'new',
    }),
    point(placeOf(corner), {
      radius: 6,
      tone: corner.color,
      term: corner.cut && 'new',
    }),
  ]),
];

export default defineFigure({
  title: 'A new corner takes its colour from the same t as its position.',
  params: {
    slide: slideSlider(0.15),
    colour: choice('New corners', 'blend', {
      blend: 'Blend',
      copy: 'Copy the lost one',
    }),
  },
  presets: { copied: { slide: 0.15, colour: 'copy' } },
  compute({ slide, colour }) {
    const { triangle, left } = cutTriangle(slide);
    const shown = left.map((corner) =>
      corner.cut && colour === 'copy'
        ? { ...corner, color: corner.cut.lost.color }
        : corner,
    );
    return { triangle, shown, first: shown.find(({ cut }) => cut) };
  },
  views: [
    {
      label: 'Whole',
      size: SQUARE,
      draw: ({ triangle }) =>
        filled(besidePlane(SQUARE, triangle, outline(triangle)), triangle),
    },
    {
      label: 'Clipped',
      size: SQUARE,
      draw: ({ triangle, shown }) =>
        filled(besidePlane(SQUARE, triangle, outline(shown)), shown),
    },
  ],
  readouts({ triangle, first }) {
    const corners = first?.cut
      ? [first.cut.kept, first, first.cut.lost]
      : triangle;
    return [
      table(
        first ? 'Along one cut edge' : 'The corners',
        ['x', 'red', 'green', 'blue', ''],
        corners.map(({ name, clip, color, cut }) =>
          row(name, [clip[0], ...color, { swatch: color }], {
            highlight: !!cut,
            term: cut && 'new',
          }),
        ),
      ),
      first?.cut
        ? working(
            `From ${first.cut.kept.name} to ${first.cut.lost.name}, t ${equals(first.cut.t)}`,
          )
        : note('No edge crosses the plane.'),
    ];
  },
  quotes: ({ first }) => ({
    t: first?.cut?.t ?? null,
    color: first?.color ?? null,
  }),
  describe: ({ colour, first }) =>
    `A triangle with a different colour at each corner, whole and clipped. ${!first ? 'No edge is cut.' : colour === 'blend' ? 'The part that is left looks the same in both.' : 'In the clipped one the colours are squeezed out of place.'}`,
});
