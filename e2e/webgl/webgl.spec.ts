import { expect, test } from '@playwright/test';
import { byteFromLinear, linearFromByte } from '../../lib/scene/color';
import { webglJob } from './job';
import { drawWithLib } from './ours';
import { drawWithWebgl } from './page';
import { SCENES, SIZE } from './scenes';
import { TEXTURED_SCENES } from './textured-scenes';

const [WIDTH, HEIGHT] = SIZE;

/** For each pixel that either image covers, the largest difference in any channel. */
function differences(ours: Uint8Array, theirs: Uint8Array): number[] {
  const found: number[] = [];
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const a = 4 * (y * WIDTH + x);
      const b = 4 * ((HEIGHT - 1 - y) * WIDTH + x);
      const alpha = ours[a + 3];
      if (alpha === 0 && theirs[b + 3] === 0) continue;
      const premultiplied = [0, 1, 2].map((i) =>
        byteFromLinear((linearFromByte(ours[a + i]) * alpha) / 255),
      );
      const gaps = [...premultiplied, alpha].map((byte, i) =>
        Math.abs(byte - theirs[b + i]),
      );
      found.push(Math.max(...gaps));
    }
  }
  return found;
}

for (const [name, scene] of Object.entries({ ...SCENES, ...TEXTURED_SCENES })) {
  for (const shading of ['unlit', 'flat', 'gouraud', 'phong'] as const) {
    test(`${name}: ${shading} matches WebGL`, async ({ page }, info) => {
      // As an argument, Playwright would wrap and send each number separately.
      const theirs = await page.evaluate<string>(
        `(${drawWithWebgl})(${JSON.stringify(webglJob(scene, shading))})`,
      );
      const gaps = differences(
        drawWithLib(scene, shading),
        Buffer.from(theirs, 'base64'),
      );
      const share = gaps.filter((gap) => gap <= 2).length / gaps.length;
      info.annotations.push({
        type: 'within 2/255',
        description: `${(100 * share).toFixed(3)}% of ${gaps.length} pixels`,
      });
      expect(gaps.length).toBeGreaterThan((WIDTH * HEIGHT) / 5);
      expect(share).toBeGreaterThanOrEqual(scene.share ?? 0.995);
    });
  }
}
