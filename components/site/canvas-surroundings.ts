/** Labels on a canvas grow with the reader's chosen text size. */
export const typeScale = () =>
  Math.max(
    1,
    parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
  );

/** Where these elements lie over a canvas, so that its labels can keep clear. */
export function boxesOver(canvas: Element, covers: Iterable<Element>) {
  const frame = canvas.getBoundingClientRect();
  return Array.from(covers, (cover) => {
    const { x, y, width, height } = cover.getBoundingClientRect();
    return { x: x - frame.x, y: y - frame.y, width, height };
  });
}
