import { choice, toggle } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { Toggle } from '../../controls/Toggle';
import { Readouts } from '../../readouts/Readouts';
import {
  BUFFERS,
  DRAWINGS,
  SHADINGS,
  STAGES,
  type StageId,
} from '../scene/scene';
import { SIZE } from '../scene/steering';
import type { Report } from '../view/report';
import { Fields } from '../../controls/Fields';
import type { PanelProps } from './panel';

const SETTINGS = {
  drawing: choice('Draw', 'depth', DRAWINGS),
  shading: choice('Shading', 'phong', SHADINGS),
  buffer: choice('Show', 'colour', BUFFERS),
};

const KEYS = {
  colour: '',
  depth:
    'Stored depth, stretched so that the nearest pixel is black and the furthest almost white.',
  normals: 'Each normal’s x, y and z in view space, as red, green and blue.',
  overdraw:
    'Pale yellow pixels were coloured once. Each darker shade is once more, up to six.',
};

function countsOf({ times, vertices, fates, pieces, covered }: Report) {
  const line = (label: string, count: number, ms?: number) =>
    row(label, [count.toLocaleString('en'), ms ?? ''], {
      quiet: ms === undefined,
    });
  const total = Object.values(fates).reduce((sum, count) => sum + count);
  return table(
    `One filled frame of ${SIZE.join(' × ')}`,
    ['count', 'ms'],
    [
      line('vertices moved', vertices, times.vertices),
      line('triangles clipped and culled', total, times.triangles),
      line('outside', fates.outside),
      line('facing away', fates['back-facing']),
      line('with no area', fates.degenerate),
      line('cut', fates.cut),
      line('kept whole', fates.drawn),
      line('triangles put in order', pieces, times.order),
      line('pixels filled and shaded', covered, times.pixels),
    ],
    1,
  );
}

export function StagesPanel({ store, state: { scene, report } }: PanelProps) {
  const { settings } = scene;
  const switched = (stage: StageId, on: boolean) =>
    on ? settings.off.filter((one) => one !== stage) : [...settings.off, stage];
  return (
    <>
      <div className="controls">
        <Fields
          id="stages"
          commit={store.commit}
          params={SETTINGS}
          values={settings}
          set={(change) => store.set({ settings: { ...settings, ...change } })}
        />
      </div>
      {KEYS[settings.buffer] && <p className="note">{KEYS[settings.buffer]}</p>}
      <div className="switches" role="group" aria-label="Stages">
        {(Object.keys(STAGES) as StageId[]).map((stage) => (
          <Toggle
            key={stage}
            id={stage}
            param={toggle(STAGES[stage], true)}
            value={!settings.off.includes(stage)}
            set={(on) =>
              store.set({ settings: { ...settings, off: switched(stage, on) } })
            }
            commit={store.commit}
          />
        ))}
      </div>
      {report && <Readouts readouts={[countsOf(report)]} before={[]} />}
    </>
  );
}
