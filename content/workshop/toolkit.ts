/** JavaScript that the reader's code may call, in the workshop and in the file that they download. */
export const TOOLKIT = `const add = (a, b) => a.map((value, i) => value + b[i]);
const subtract = (a, b) => a.map((value, i) => value - b[i]);
const scale = (v, factor) => v.map((value) => value * factor);
const mix = (a, b, t) => add(a, scale(subtract(b, a), t));
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const length = (v) => Math.hypot(...v);
const normalize = (v) => scale(v, 1 / length(v));
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];`;

export const TOOLS = [
  'add',
  'subtract',
  'scale',
  'mix',
  'dot',
  'length',
  'normalize',
  'cross',
];

/** All that is asked of the canvas. */
export const PEN = `// Colours are [red, green, blue] in linear light. A screen wants sRGB.
const byte = (light) =>
  Math.round(255 * (light <= 0.0031308
    ? 12.92 * light
    : 1.055 * Math.min(light, 1) ** (1 / 2.4) - 0.055));

// Red, green, blue and alpha bytes, as one number.
const packed = ([red, green, blue]) =>
  byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (255 << 24);

function createPen(context, ink) {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  context.lineWidth = 2;
  context.lineJoin = 'round';
  function trace(points, style) {
    context.fillStyle = context.strokeStyle = style;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
  }
  return {
    width,
    height,
    dot([x, y]) {
      trace([], ink);
      context.arc(x, y, 3, 0, 2 * Math.PI);
      context.fill();
    },
    line(a, b) {
      trace([a, b], ink);
      context.stroke();
    },
    fill(points, color) {
      trace([...points, points[0]], 'rgb(' + color.map(byte) + ')');
      context.fill();
      // Neighbouring fills would leave a hairline between them.
      context.stroke();
    },
    // Hands paint a function that sets one pixel, then shows the result.
    pixels(paint) {
      const image = context.createImageData(width, height);
      const words = new Uint32Array(image.data.buffer);
      paint((x, y, word) => (words[y * width + x] = word));
      context.putImageData(image, 0, 0);
    },
  };
}`;
