import { viewportIn } from '@/lib/conventions/clip-space';
import { point, text, type Marks } from '@/lib/drawing/marks';
import { flat, scene, SQUARE, type Picture } from '@/lib/drawing/picture';
import { choice } from '@/lib/figure/params';
import {
  matrix,
  note,
  row,
  table,
  warning,
  type Cell,
  type Readout,
  type TableReadout,
} from '@/lib/figure/readouts';
import { IDENTITY, type Matrix } from '@/lib/math/matrix';
import { divideByW } from '@/lib/math/projection';
import { SPACES, type Space } from '@/lib/math/spaces';
import type { Vec2, Vec3, Vector } from '@/lib/math/vector';
import {
  MISTAKES,
  mistakesShowing,
  withMistakes,
  type MistakeId,
  type Showing,
  type Symptom,
} from '@/lib/mistakes/catalogue';
import { buildProgram, type Program, type Setup } from '@/lib/mistakes/program';
import {
  agree,
  firstDifference,
  traceVertex,
  type Trace,
} from '@/lib/mistakes/trace';
import { render } from '@/lib/pipeline/render';

export function mistakeChoice<S extends Symptom>(symptom: S) {
  const ids = mistakesShowing(symptom);
  const names = Object.fromEntries(ids.map((id) => [id, MISTAKES[id].name]));
  return choice('Mistake', ids[0], names as Record<Showing<S>, string>);
}

/** A preset for each mistake, named by its id. */
export function mistakePresets<S extends Symptom>(symptom: S) {
  return Object.fromEntries(
    mistakesShowing(symptom).map((mistake) => [mistake, { mistake }]),
  );
}

export interface Comparison {
  readonly wrong: Program;
  readonly right: Program;
  /** One vertex, in the wrong program and in the right one. */
  readonly found: Trace;
  readonly expected: Trace;
}

export function compare(
  setup: Setup,
  mistakes: readonly MistakeId[],
  followed: Vec3,
  object = 0,
): Comparison {
  const wrong = withMistakes(setup, ...mistakes);
  const right = buildProgram(setup);
  return {
    wrong,
    right,
    found: traceVertex(wrong, object, followed),
    expected: traceVertex(right, object, followed),
  };
}

/** Enough pixels to tell a picture from none. */
const THUMBNAIL: Vec2 = [24, 24];

function isBlank(program: Program): boolean {
  return !render({ ...program, size: THUMBNAIL }).target.colors.some(Boolean);
}

/** Inspect takes w to be 1 until clip space, and then divides by it. */
function inspectable({ objects, divide }: Program): boolean {
  const keepsW = objects.every(({ worldFromModel }) =>
    agree(worldFromModel[3], IDENTITY[3]),
  );
  return keepsW && divide === divideByW;
}

/**
 * What a program draws, with `marks` unless it is blank, and `guides` in any case.
 * Both must be `screen` marks, which no wrong camera can move.
 */
export function pictureOf(
  program: Program,
  marks?: Marks,
  guides?: Marks,
): Picture {
  const { size, objects, camera } = program;
  const nothing =
    isBlank(program) &&
    text([size[0] / 2, size[1] * (guides ? 0.86 : 0.5)], 'Nothing is drawn', {
      screen: true,
      side: 'centre',
      tone: 'muted',
    });
  if (!camera.viewFromWorld.flat().every(Number.isFinite))
    return flat(size, { height: 1, paper: 'none' }, [guides, nothing]);
  const picture = scene(size, { ...program, solids: objects }, [
    guides,
    nothing || marks,
  ]);
  return inspectable(program) ? picture : { ...picture, solids: undefined };
}

/** The followed vertex, where its own program puts it. */
export function vertexMark({ screen }: Trace): Marks {
  return (
    !!screen?.every(Number.isFinite) &&
    point([screen[0], screen[1]], {
      screen: true,
      tone: 'accent',
    })
  );
}

export const MISTAKEN = { label: 'With the mistake', size: SQUARE };
export const CORRECT = { label: 'Correct', size: SQUARE };

export const spaceName = (space: Space) => (space === 'ndc' ? 'NDC' : space);

export const XYZW = ['x', 'y', 'z', 'w'];

/** Four cells, with a dash for whatever is not a number. */
export function cellsOf(place: Vector | null): Cell[] {
  const values = place ?? [NaN, NaN, NaN];
  return XYZW.map((_, i) => {
    if (i >= values.length) return '';
    return Number.isFinite(values[i]) ? values[i] : null;
  });
}

/** The wrong program's own numbers, with the first wrong row marked. */
export function printout(
  label: string,
  { found, expected }: Comparison,
): TableReadout {
  const first = firstDifference(found, expected);
  return table(
    label,
    XYZW,
    SPACES.map((space) =>
      row(spaceName(space), cellsOf(found[space]), {
        space,
        highlight: space === first,
      }),
    ),
  );
}

function matrixBefore(
  space: Space,
  { objects, camera, size }: Program,
): [string, Matrix] {
  if (space === 'screen')
    return ['screenFromNdc', viewportIn(camera.clipSpace, size)];
  if (space === 'view') return ['viewFromWorld', camera.viewFromWorld];
  if (space === 'world') return ['worldFromModel', objects[0].worldFromModel];
  return ['clipFromView', camera.clipFromView];
}

/** The wrong program's last matrix before a space, with its wrong entries marked. */
function suspectMatrix(space: Space, { wrong, right }: Comparison): Readout {
  const [name, rows] = matrixBefore(space, wrong);
  const [, meant] = matrixBefore(space, right);
  const cells = rows.flatMap((entries, i) =>
    entries.flatMap((entry, j): Vec2[] =>
      agree([entry], [meant[i][j]]) ? [] : [[i, j]],
    ),
  );
  return matrix(name, rows, { highlight: { cells } });
}

/** The vertex just before it first goes wrong and just after, and the last matrix that it met. */
export function firstWrongStep(
  comparison: Comparison,
  otherwise: Space,
): Readout[] {
  const { found, expected } = comparison;
  const first = firstDifference(found, expected);
  const space = first ?? otherwise;
  const before = SPACES[SPACES.indexOf(space) - 1];
  const label = first
    ? 'The marked corner, up to its first wrong row'
    : 'The marked corner has no wrong row';
  return [
    table(label, XYZW, [
      row(spaceName(before), cellsOf(found[before]), { space: before }),
      row(spaceName(space), cellsOf(found[space]), {
        space,
        tone: first ? 'wrong' : undefined,
      }),
      row('expected', cellsOf(expected[space])),
    ]),
    suspectMatrix(space, comparison),
  ];
}

/** What gives a mistake away, and its fix. */
export function verdict(id: MistakeId, showing = true): Readout[] {
  const { tell, fix } = MISTAKES[id];
  return [
    warning(
      showing ? tell : 'The mistake is still there. This scene hides it.',
    ),
    note(`Fix: ${fix}`),
  ];
}
