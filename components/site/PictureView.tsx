import { useEffect, useRef } from 'react';
import { contextOf } from '@/lib/drawing/canvas';
import { createPainter, type Painter } from '@/lib/drawing/painter';
import type { Palette } from '@/lib/drawing/palette';
import type { Picture } from '@/lib/drawing/picture';
import { BROWSER } from '@/lib/figure/live-view';
import { onFrame, whenStill } from '@/lib/figure/scheduler';
import { attachHandles, type Draggable } from '../figure/handles';
import { boxesOver, typeScale } from './canvas-surroundings';
import { currentPalette, onThemeChange } from './theme';

let paint: Painter | undefined;

interface Props {
  picture: Picture;
  label?: string;
  /** For someone who cannot see it. */
  description: string;
  /** Default: the theme's. */
  palette?: Palette;
  /** What the picture's handles change. */
  draggable?: Draggable;
}

/** One picture, outside any figure. */
export function PictureView({
  picture,
  label,
  description,
  palette,
  draggable,
}: Props) {
  const element = useRef<HTMLCanvasElement>(null);
  const handles = useRef<ReturnType<typeof attachHandles>>(undefined);
  useEffect(() => {
    const { current: canvas } = element;
    if (!canvas?.parentElement || !draggable) return;
    handles.current = attachHandles(canvas.parentElement, canvas, draggable);
    return handles.current.remove;
  }, [draggable]);

  useEffect(() => {
    const { current: canvas } = element;
    if (!canvas) return;
    let cancel: (() => void) | undefined;
    let drawnWidth = 0;
    const draw = (): undefined => {
      const ratio = Math.min(devicePixelRatio, 2);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight];
      drawnWidth = width;
      if (width * height === 0) return;
      Object.assign(canvas, {
        width: Math.round(width * ratio),
        height: Math.round(height * ratio),
      });
      paint ??= createPainter(BROWSER);
      const draft = paint(
        {
          context: contextOf(canvas),
          width,
          height,
          ratio,
          palette: palette ?? currentPalette(),
          typeScale: typeScale(),
          reserved: boxesOver(
            canvas,
            canvas.parentElement?.querySelectorAll('.view-label') ?? [],
          ),
        },
        picture,
        1,
      );
      handles.current?.update(picture, draft);
      cancel = draft.finish && whenStill(draft.finish());
    };
    const refresh = () => {
      cancel?.();
      cancel = onFrame('paint', draw);
    };
    refresh();
    const sizes = new ResizeObserver(
      () => canvas.clientWidth === drawnWidth || refresh(),
    );
    sizes.observe(canvas);
    const stopWatchingTheme = onThemeChange(refresh);
    return () => {
      cancel?.();
      sizes.disconnect();
      stopWatchingTheme();
    };
  }, [picture, palette]);
  return (
    <div
      className="view still"
      style={{ aspectRatio: picture.shot.size.join(' / ') }}
    >
      <canvas
        ref={element}
        role="img"
        aria-label={label ? `${label}. ${description}` : description}
      />
      {label && (
        <span className="view-label" aria-hidden>
          {label}
        </span>
      )}
    </div>
  );
}
