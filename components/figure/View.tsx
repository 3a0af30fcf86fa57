import { memo, useLayoutEffect, useRef, type CSSProperties } from 'react';
import { PALETTES } from '@/lib/drawing/palette';
import { writeLink } from '@/lib/figure/link';
import { showView } from '@/lib/figure/live-view';
import type { Store } from '@/lib/figure/store';
import { boxesOver, typeScale } from '../site/canvas-surroundings';
import { currentPalette, onThemeChange } from '../site/theme';
import type { Placing } from './address';
import { attachHandles } from './handles';
import { attachOrbit } from './orbit';
import { Poster } from './Poster';

interface Props {
  placing: Placing;
  store: Store;
  index: number;
  share: number;
  description: string;
}

/** Paints, and takes input, outside React: a drag must not wait for a render. */
function bringToLife(
  element: HTMLElement,
  canvas: HTMLCanvasElement,
  store: Store,
  index: number,
): () => void {
  const handles = attachHandles(element, canvas, store);
  const { orbit, steering } = store.figure.views[index];
  const detachInput = steering
    ? steering.attach(canvas, store, handles.tap)
    : attachOrbit(canvas, store, orbit, handles.tap);
  let printing = false;
  const view = showView(canvas, store, index, {
    palette: () => (printing ? PALETTES.light : currentPalette()),
    typeScale,
    painted: handles.update,
    reserved: () =>
      boxesOver(canvas, [
        ...element.querySelectorAll('.view-label'),
        ...(index === 0
          ? (element.parentElement?.querySelectorAll('[data-inset]') ?? [])
          : []),
      ]),
  });
  const stopWatchingTheme = onThemeChange(view.refresh);
  const listening = new AbortController();
  document.fonts.addEventListener('loadingdone', view.refresh, listening);
  // The poster would contradict the numbers of a figure that has been changed.
  function beforePrint(): void {
    printing =
      writeLink(store.figure.params, store.getState().values, '') !== '';
    element.toggleAttribute('data-prints-canvas', printing);
    if (printing) view.paintNow();
  }
  function afterPrint(): void {
    printing = false;
    view.refresh();
  }
  addEventListener('beforeprint', beforePrint, listening);
  addEventListener('afterprint', afterPrint, listening);
  return () => {
    listening.abort();
    stopWatchingTheme();
    detachInput();
    handles.remove();
    view.stop();
  };
}

export const View = memo(function View({
  placing,
  store,
  index,
  share,
  description,
}: Props) {
  const { size, label, orbit, steering, inset } = store.figure.views[index];
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (element.current && canvas.current)
      return bringToLife(element.current, canvas.current, store, index);
  }, [store, index]);

  const name = [
    label && `${label}.`,
    index === 0 && description,
    orbit ? 'The arrow keys turn the view.' : steering?.keys,
  ];
  const hint = orbit ? 'Drag to turn' : steering?.hint;
  const style = {
    '--share': share,
    aspectRatio: `${size[0]} / ${size[1]}`,
  } as CSSProperties;
  return (
    <div
      ref={element}
      className="view"
      style={style}
      data-inset={inset || undefined}
    >
      <Poster id={placing.id} view={index} eager={placing.first} />
      <canvas
        ref={canvas}
        // A screen reader keeps the arrow keys to itself unless told that this is an application.
        role={orbit || steering ? 'application' : 'img'}
        aria-label={name.filter(Boolean).join(' ')}
        tabIndex={orbit || steering ? 0 : undefined}
        data-orbit={orbit}
        data-steering={steering?.kind}
      />
      {(label || hint) && (
        <span
          className={label ? 'view-label' : 'view-label view-hint'}
          aria-hidden
        >
          {label}
          {hint && (index === 0 || !label) && (
            <span className="view-hint">
              {label ? ` · ${hint.toLowerCase()}` : hint}
            </span>
          )}
        </span>
      )}
    </div>
  );
});
