import { rectangle } from '@/lib/drawing/guides';
import {
  handle,
  line,
  lines,
  polygon,
  styled,
  text,
} from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import type { Picture } from '@/lib/drawing/picture';
import { curve, plot } from '@/lib/drawing/plot';
import { slider } from '@/lib/figure/params';
import {
  depthFromStored,
  storedFromDepth,
} from '@/lib/inspect/depth-precision';
import { IDENTITY } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { lerp } from '@/lib/math/scalar';
import type { Vec2 } from '@/lib/math/vector';
import type { Camera } from '@/lib/scene/camera';

const [NEAR, FAR] = [1, 20];
/** The buffer's values are ticked between these depths, short of the near plane. */
const RULER = [0.1, 0.8];

/** Its range is short, so that even the nearest slabs can be made out. */
export const SLAB_CAMERA: Camera = {
  viewFromWorld: IDENTITY,
  clipFromView: perspective({ fov: 1, aspect: 1, near: NEAR, far: FAR }),
};

export const depthParam = (initial: number) =>
  slider('Depth', initial, [NEAR, FAR], { step: 0.1, tucked: true });

/** The depths that round to each of a buffer's `values`, which rise from 0 to 1, and the slab that holds `depth`. */
export function slabsOf(
  camera: Camera,
  values: readonly number[],
  depth: number,
) {
  const slabs = values.map((value, i) => {
    const ends = [values[i - 1], values[i + 1]].map((neighbour = value) =>
      depthFromStored(camera, lerp(value, neighbour, 0.5)),
    );
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    return { value, from, to, thickness: to - from };
  });
  const exact = storedFromDepth(camera, depth);
  const [picked] = slabs.toSorted(
    (a, b) => Math.abs(a.value - exact) - Math.abs(b.value - exact),
  );
  return { camera, slabs, picked, spot: [depth, exact] as Vec2 };
}

/** The curve of stored depth, and the staircase that rounding makes of it. */
export function slabGraph(
  size: Vec2,
  { camera, slabs, picked, spot }: ReturnType<typeof slabsOf>,
): Picture {
  const nearFirst = slabs.toSorted((a, b) => a.from - b.from);
  const band = ({ from, to }: typeof picked) => rectangle([from, 0], [to, 1]);
  const level = (value: number, from: number, to: number): Vec2[] => [
    [from, value],
    [to, value],
  ];
  const { thickness } = picked;
  // Near slabs are too thin for their label, which stands clear of the curve.
  const labelDepth = Math.max(picked.from + thickness / 2, FAR / 3);
  return plot(
    size,
    { label: 'depth', range: [RULER[0], FAR], step: 5 },
    { label: '', range: [0, 1], step: 0.5 },
    [
      styled({ under: true }, [
        nearFirst.map(
          (slab, i) =>
            slab !== picked &&
            polygon(band(slab), {
              fill: 'ink',
              fillOpacity: i % 2 ? 0.03 : 0.12,
              width: 0,
            }),
        ),
        polygon(band(picked), {
          tone: 'accent',
          fill: 'glow',
          fillOpacity: 0.25,
          width: 1,
          term: 'slab',
        }),
        lines(
          slabs.map(({ value }) => level(value, RULER[0], RULER[1])),
          { tone: 'z', width: 1, term: 'values' },
        ),
      ]),
      curve([NEAR, FAR], (depth) => storedFromDepth(camera, depth), {
        tone: 'muted',
        width: 1,
        dash: true,
      }),
      line(
        nearFirst.flatMap(({ value, from, to }) => level(value, from, to)),
        { tone: 'z', width: 2, term: 'stairs' },
      ),
      text(
        [labelDepth, 0.6],
        `${fixed(thickness, thickness < 0.1 ? 3 : 2)} thick`,
        { tone: 'accent', side: 'centre', term: 'slab' },
      ),
      handle('depth', spot, { toValue: ([x]) => x, tap: true, term: 'spot' }),
    ],
  );
}
