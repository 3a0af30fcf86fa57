import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { flat } from '../drawing/picture';
import { defineFigure } from './define';
import { slider, stepper } from './params';
import { facts, row } from './readouts';
import { createStore } from './store';

const figure = defineFigure({
  title: 'A number.',
  params: { size: slider('Size', 1, [0, 10]), step: stepper('Step', 0, 3) },
  presets: { large: { size: 9 } },
  compute({ size }) {
    if (size === 7) throw new Error('seven');
    return {};
  },
  views: [{ draw: (_, size) => flat(size, { height: 2 }, null) }],
  readouts: ({ size }) => [facts('Facts', [row('size', size)])],
  describe: () => 'Nothing.',
});

function setUp(still = false) {
  const save = vi.fn();
  return {
    save,
    store: createStore(figure, { save, prefersStill: () => still }),
  };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (run) =>
    setTimeout(() => run(performance.now()), 16),
  );
});
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

test('a gesture is saved once, at its end, and marks changes against its start', () => {
  const { store, save } = setUp();
  store.set({ size: 2 });
  store.set({ size: 3 });
  expect(save).not.toHaveBeenCalled();
  expect(store.getState().before[0].rows[0].cells).toEqual([1]);
  store.commit();
  store.commit();
  expect(save.mock.calls).toEqual([[expect.objectContaining({ size: 3 })]]);
});

test('a preset glides to its exact value and then leaves nothing running', () => {
  const { store, save } = setUp();
  store.reset('large');
  vi.advanceTimersByTime(200);
  expect(store.getState().values.size).toBeGreaterThan(1);
  expect(store.getState().values.size).toBeLessThan(9);
  vi.advanceTimersByTime(1000);
  expect(store.getState().values.size).toBe(9);
  expect(save).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['a pause', (store) => store.pause()],
  ['another control', (store) => store.set({ step: 2 })],
  ['another glide', (store) => store.glide({ step: 2 })],
  ['playing', (store) => store.play('step')],
])('a preset that is interrupted by %s still arrives', (_, interrupt) => {
  const { store, save } = setUp();
  store.reset('large');
  vi.advanceTimersByTime(100);
  interrupt(store);
  vi.advanceTimersByTime(10_000);
  expect(store.getState().values.size).toBe(9);
  expect(save).toHaveBeenLastCalledWith(expect.objectContaining({ size: 9 }));
});

test('with reduced motion a preset applies at once', () => {
  const { store } = setUp(true);
  store.reset('large');
  expect(store.getState().values.size).toBe(9);
});

test('playing visits every step, survives other changes, and stops at the end', () => {
  const { store } = setUp();
  const seen = new Set();
  store.subscribe(() => seen.add(store.getState().values.step));
  store.play('step');
  store.set({ size: 4 });
  vi.advanceTimersByTime(10_000);
  expect([...seen]).toEqual([0, 1, 2, 3]);
  expect(store.getState().playing).toBeUndefined();
});

test('moving what is playing pauses it', () => {
  const { store } = setUp();
  store.play('step');
  store.set({ step: 2 });
  vi.advanceTimersByTime(10_000);
  expect(store.getState().values.step).toBe(2);
});

test('a figure that throws keeps its last state, and recovers', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { store } = setUp();
  store.set({ size: 7 });
  expect(store.getState()).toMatchObject({ failed: true, values: { size: 1 } });
  store.set({ size: 2 });
  expect(store.getState()).toMatchObject({
    failed: false,
    values: { size: 2 },
  });
  logged.mockRestore();
});
