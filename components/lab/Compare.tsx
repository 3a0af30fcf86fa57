import { useMemo } from 'react';
import { HOUSE, ROOF_CORNER } from '@/content/scenes/house';
import { matrix, note, row, table } from '@/lib/figure/readouts';
import { radians } from '@/lib/math/scalar';
import { SPACES, type Mat4 } from '@/lib/math/spaces';
import { add, length, scale, type Vec2 } from '@/lib/math/vector';
import { lookAtProblem } from '@/lib/math/view';
import { isNear } from '@/lib/mistakes/diagnosis';
import { buildProgram, type Setup } from '@/lib/mistakes/program';
import { traceVertex } from '@/lib/mistakes/trace';
import {
  diagnoseMatrix,
  matrixOf,
  withMatrix,
} from '@/lib/mistakes/wrong-matrices';
import { Fields } from '../controls/Fields';
import { Readouts } from '../readouts/Readouts';
import { PictureView } from '../site/PictureView';
import { DAYLIGHT, pictureOfProgram } from './pictures';
import { PARAMS, type LabProps, type LabValues } from './state';
import { Verdict } from '../readouts/Verdict';

const INPUTS = {
  model: ['translate', 'rotate', 'scale'],
  view: ['eye', 'target', 'up'],
  projection: ['fov', 'size', 'near', 'far'],
} as const;
const MAKES = { model: 'world', view: 'view', projection: 'clip' } as const;

/** What the reader meant, in a scene chosen to show it. */
function setupOf({
  meant,
  translate,
  rotate,
  scale: factors,
  eye,
  target,
  up,
  fov,
  size,
  near,
  far,
}: LabValues): Setup {
  const reach =
    meant === 'model'
      ? length(translate) / 2 + 1.2 * Math.max(1, ...factors.map(Math.abs))
      : 1.2;
  const middle = add(
    scale(translate, meant === 'model' ? 0.5 : 0),
    [0, 0.7, 0],
  );
  const usual: Setup = {
    models: [{ mesh: HOUSE }],
    eye: add(middle, scale([1.1, 1.3, 3.1], reach)),
    target: middle,
    up: [0, 1, 0],
    fov: radians(40),
    near: reach / 10,
    far: reach * 100,
    size: [600, 400],
    lighting: DAYLIGHT,
  };
  if (meant === 'model')
    return {
      ...usual,
      models: [
        {
          mesh: HOUSE,
          placement: {
            translate,
            rotate: scale(rotate, radians(1)),
            scale: factors,
          },
        },
      ],
    };
  return meant === 'view'
    ? { ...usual, eye, target, up, far: 1e5 }
    : { ...usual, fov: radians(fov), size, near, far };
}

function impossible({
  meant,
  eye,
  target,
  up,
  near,
  far,
}: LabValues): string | undefined {
  if (meant === 'projection' && near === far)
    return 'No matrix has near equal to far.';
  if (meant === 'view' && lookAtProblem(eye, target, up))
    return 'The eye must not be at the target, nor up along the line between them.';
}

const LIST = new Intl.ListFormat('en-GB');

/** Names the marked entries, for a reader who cannot see the marks. */
function differences(cells: readonly Vec2[]): string {
  const rows = [...new Set(cells.map(([i]) => i))].map((i) => {
    const columns = cells.flatMap(([k, j]) => (k === i ? [`${j + 1}`] : []));
    return `row ${i + 1}, column${columns.length > 1 ? 's' : ''} ${LIST.format(columns)}`;
  });
  return `Your matrix differs in ${rows.join('; ')}.`;
}

function comparison(values: LabValues, found: Mat4) {
  const { meant } = values;
  const setup = setupOf(values);
  const programs = [withMatrix(setup, meant, found), buildProgram(setup)];
  const expected = matrixOf(programs[1], meant);
  const cells = expected.flatMap((entries, i) =>
    entries.flatMap((entry, j): Vec2[] =>
      isNear(found[i][j], entry) ? [] : [[i, j]],
    ),
  );
  const space = MAKES[meant];
  const [yours, right] = programs.map(
    (program) => traceVertex(program, 0, ROOF_CORNER)[space],
  );
  return {
    diagnosis: diagnoseMatrix(setup, meant, found),
    otherwise: `The first row to go wrong is ${space}, after ${SPACES[SPACES.indexOf(space) - 1]}. The entries that differ are marked.`,
    pictures: programs.map(pictureOfProgram),
    readouts: [
      matrix('expected', expected, {
        label: 'What you meant',
        digits: 3,
        highlight: { cells },
        asWritten: true,
      }),
      table(
        `A roof corner in ${space} space`,
        [...'xyzw'],
        [row('yours', yours), row('meant', right)],
      ),
      ...(cells.length > 0 ? [note(differences(cells))] : []),
    ],
  };
}

export function Compare({ values, set, found }: LabProps & { found?: Mat4 }) {
  const problem = impossible(values);
  const result = useMemo(
    () => (found && !problem ? comparison(values, found) : undefined),
    [values, found, problem],
  );
  const params = Object.fromEntries(
    (['meant', ...INPUTS[values.meant]] as const).map((name) => [
      name,
      PARAMS[name],
    ]),
  );
  return (
    <section aria-labelledby="meant">
      <h2 id="meant">What did you mean it to be?</h2>
      <p>
        Say what the matrix above should do, and the lab will name what went
        wrong. A placement is a scale, then turns about x, y and z, then a move.
      </p>
      <div className="lab-row lab-compare">
        <div className="lab-numbers">
          <div className="controls">
            <Fields id="meant" params={params} values={values} set={set} />
          </div>
          {problem && (
            <p className="note" data-style="warning" role="alert">
              {problem}
            </p>
          )}
          {result && (
            <Verdict {...result.diagnosis} otherwise={result.otherwise} />
          )}
        </div>
        {result && (
          <>
            <div className="lab-numbers">
              <Readouts readouts={result.readouts} before={[]} />
            </div>
            <div className="lab-pair">
              <PictureView
                picture={result.pictures[0]}
                label="Yours"
                description="A house drawn with your matrix."
              />
              <PictureView
                picture={result.pictures[1]}
                label="Meant"
                description="The same house, drawn with the matrix that you meant."
              />
            </div>
          </>
        )}
      </div>
    </section>
  );
}
