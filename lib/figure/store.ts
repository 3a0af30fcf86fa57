import { ease, lerp } from '../math/scalar';
import type { Figure, Snapshot } from './define';
import { inspect, type Inspection } from './inspection';
import { limit, snap } from './limits';
import { initialValues } from './link';
import type { NumberParam, Value, Values } from './params';
import { onFrame } from './scheduler';

export interface State extends Snapshot {
  /** The readouts as they were before the current or latest gesture. */
  readonly before: Snapshot['readouts'];
  readonly inspection: Inspection | null;
  /** What was wrong with the link that opened the figure. */
  readonly notes: readonly string[];
  /** The term being pointed at in the prose. */
  readonly term?: string;
  /** The parameter that is playing. */
  readonly playing?: string;
  /** Set once the figure has thrown; the rest of the state is then the last that worked. */
  readonly failed?: boolean;
}

/** One live figure's values, and the only way to change them. */
export interface Store {
  readonly figure: Figure;
  getState(): State;
  subscribe(listener: () => void): () => void;
  /** Changes values as part of a gesture. */
  set(values: Values): void;
  /** Ends the gesture. */
  commit(): void;
  /** Takes on the state of a link, without ceremony. */
  open(values: Values, notes: readonly string[]): void;
  /** Moves to the values smoothly if motion is welcome, as one gesture. */
  glide(values: Values, seconds?: number): void;
  /** Glides to the defaults, overridden by a preset's values if one is named. */
  reset(preset?: string): void;
  play(name: string): void;
  /** Stops what is playing where it is. A glide jumps to its end. */
  pause(): void;
  light(term?: string): void;
  fail(error: unknown): void;
}

export interface Host {
  /** Called when a gesture ends. */
  save(values: Values): void;
  prefersStill(): boolean;
}

/** Numbers and lists of them pass through the values between; anything else jumps. */
function between(from: Value, to: Value, t: number): Value {
  if (typeof from === 'number' && typeof to === 'number')
    return lerp(from, to, t);
  if (!Array.isArray(from) || !Array.isArray(to)) return to;
  return to.map((part, i) => between(from[i], part, t)) as Value;
}

export function createStore(figure: Figure, host: Host): Store {
  const first = figure.evaluate();
  let state: State = {
    ...first,
    before: first.readouts,
    inspection: null,
    notes: [],
  };
  let inGesture = false;
  let stopMoving: (() => void) | undefined;
  let destination: Values | undefined;
  const listeners = new Set<() => void>();

  function update(change: Partial<State>): void {
    state = { ...state, ...change };
    listeners.forEach((listener) => listener());
  }

  function fail(error: unknown): void {
    console.error(error);
    update({ failed: true, playing: undefined });
  }

  function show(values: Values, extra?: Partial<State>): void {
    try {
      const snapshot = figure.evaluate({ ...state.values, ...values });
      const before = inGesture ? state.before : state.readouts;
      inGesture = true;
      update({
        ...snapshot,
        before,
        inspection: inspect(snapshot),
        notes: [],
        failed: false,
        ...extra,
      });
    } catch (error) {
      fail(error);
    }
  }

  function commit(): void {
    if (inGesture) host.save(state.values);
    inGesture = false;
  }

  function pause(): void {
    if (!stopMoving) return;
    stopMoving();
    stopMoving = undefined;
    if (destination) show(destination);
    destination = undefined;
    if (state.playing) update({ playing: undefined });
    commit();
  }

  /** Calls `advance` each frame with the time so far, until it says that it is done. */
  function move(advance: (elapsed: number) => boolean): void {
    let elapsed = 0;
    stopMoving = onFrame('move', (seconds) => {
      const done = advance((elapsed += seconds)) || !!state.failed;
      if (done) pause();
      return !done;
    });
  }

  function glide(values: Values, seconds = 0.45): void {
    // A glide that is under way bends towards the new values.
    const to = { ...destination, ...values };
    destination = undefined;
    pause();
    const from = state.values;
    if (host.prefersStill()) {
      show(to);
      return commit();
    }
    const partWay = (name: string, t: number): Value => {
      const param = figure.params[name];
      const value = between(from[name], to[name], t);
      if (param.kind === 'number')
        return param.whole ? limit(param, value as number) : value;
      const whole =
        param.kind === 'vector'
          ? param.parts[0].whole
          : param.kind === 'matrix' && param.whole;
      return whole ? to[name] : value;
    };
    destination = to;
    move((elapsed) => {
      if (elapsed >= seconds) return true;
      const t = ease(elapsed / seconds);
      show(
        Object.fromEntries(
          Object.keys(to).map((name) => [name, partWay(name, t)]),
        ),
      );
      return false;
    });
  }

  function play(name: string): void {
    pause();
    const param = figure.params[name] as NumberParam;
    const now = state.values[name] as number;
    const start = now >= param.max ? param.min : now;
    show({ [name]: start }, { playing: name });
    move((elapsed) => {
      const reached = start + elapsed / (param.stepping?.seconds ?? 1);
      const value = param.whole
        ? limit(param, Math.floor(reached))
        : snap({ ...param, step: param.step / 10 }, reached);
      if (value !== state.values[name]) show({ [name]: value });
      return value >= param.max;
    });
  }

  return {
    figure,
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    set(values) {
      // The reader may look round, or move anything else, while a parameter plays.
      if (!state.playing || state.playing in values) pause();
      show(values);
    },
    commit,
    open(values, notes) {
      pause();
      show(values, { notes, before: [] });
      inGesture = false;
    },
    glide,
    reset: (preset) =>
      glide({
        ...initialValues(figure.params),
        ...(preset && figure.presets[preset]),
      }),
    play,
    pause,
    light: (term) => update({ term }),
    fail,
  };
}
