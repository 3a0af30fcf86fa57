import { expect } from '@playwright/test';
import {
  drag,
  embed,
  enter,
  live,
  numbersIn,
  PHONE,
  pictureOf,
  test,
} from './pages.fixture';

test('dragging a handle changes the numbers and writes a link that restores them @main', async ({
  page,
}) => {
  const figure = await embed(page, 'basis-vectors');
  const before = await numbersIn(figure);
  await drag(
    page,
    figure.getByRole('slider', { name: 'First column' }),
    56,
    -112,
  );
  await expect(page).toHaveURL(/\?first=1\.9,1\.3$/);
  const after = await numbersIn(figure);
  expect(after).not.toEqual(before);
  await page.reload();
  expect(await numbersIn(await live(page, 'basis-vectors'))).toEqual(after);
  await figure.getByRole('button', { name: 'Reset' }).click();
  await expect(page).toHaveURL(/basis-vectors\/$/);
});

test('a handle and a viewpoint answer the arrow keys', async ({ page }) => {
  const figure = await embed(page, 'model-matrix');
  await figure.getByRole('slider', { name: 'Position' }).press('ArrowRight');
  await figure.locator('canvas').press('ArrowLeft');
  await expect(page).toHaveURL(/\?spot=1\.9,-0\.6&look=20,22$/);
});

test('a field takes expressions, and keeps what it cannot read @main', async ({
  page,
}) => {
  const figure = await embed(page, 'turn-2d');
  const field = figure.getByRole('textbox');
  for (const [typed, shown] of [
    ['π/8', '22.5°'],
    ['−30°', '−30°'],
    ['999', '180°'],
  ]) {
    await enter(field, typed);
    await field.press('Enter');
    await expect(field).toHaveValue(shown);
  }
  await enter(field, 'sqrt(-1)');
  await field.press('Enter');
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(figure.getByRole('alert')).toHaveText(/\w/);
  await expect(field).toHaveValue('sqrt(-1)');
  await expect(page).toHaveURL(/turn=180$/);
});

test('a bad link opens what it can and says what it dropped, as text', async ({
  page,
}) => {
  await page.goto(
    '/transforms/?pivot.turn=999&pivot.pin=x&pivot.<i>=1&pivot.step=2#pivot',
  );
  const figure = await live(page, 'pivot');
  await expect(figure.getByRole('status')).toHaveText(
    /“turn” was out of range.*“pin” could not be read.*no “<i>”/,
  );
  await expect(figure.locator('.stepper b')).toHaveText('turn');
});

test('prose sets, scrubs, quotes and lights its figure @main', async ({
  page,
}) => {
  await page.goto('/transforms/');
  const figure = await live(page, 'move-and-scale');
  const tip = page.locator('[data-for=move-and-scale][data-quote=tip]');
  await drag(page, page.locator('.scrub[data-for=move-and-scale]'), 80, 0);
  await expect(tip).toHaveText('(4.5, 4.5)');
  await page.getByRole('link', { name: 'a scale of 1 and no move' }).click();
  await expect(tip).toHaveText('(1, 2)');
  await expect(page).toHaveURL(
    /\?move-and-scale\.size=1&move-and-scale\.move=0,0$/,
  );
  const unlit = await pictureOf(figure);
  await page.locator('[data-for=move-and-scale][data-term=tip]').focus();
  await expect.poll(() => pictureOf(figure)).not.toBe(unlit);
});

test('a Try link’s values arrive, though the reader scrolls away as they glide', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/transforms/');
  await live(page, 'determinant');
  await page
    .locator('[data-for=determinant][data-preset=mirror]')
    .evaluate((link) => {
      link.click();
      scrollTo({ top: 0, behavior: 'instant' });
    });
  await expect(page).toHaveURL(
    /\?determinant\.first=-1,0&determinant\.second=0,1$/,
  );
});

test('a Try link opened afresh gives the same state', async ({ page }) => {
  await page.goto('/transforms/');
  await page.goto(
    await page
      .locator('[data-for=determinant][data-preset=mirror]')
      .getAttribute('href'),
  );
  await expect(page.locator('#determinant')).toBeInViewport();
  expect(await numbersIn(await live(page, 'determinant'))).toEqual([
    -1, 0, 0, 1, -1,
  ]);
});

test('a list reorders by key, button and drag', async ({ page }) => {
  const figure = await embed(page, 'order-matters');
  const grip = figure.getByRole('slider', { name: /Place of Move/ });
  await grip.press('ArrowDown');
  await expect(page).toHaveURL(/steps=turn,move,scale$/);
  await expect(grip).toBeFocused();
  await figure.getByRole('button', { name: 'Move Scale earlier' }).click();
  await expect(page).toHaveURL(/steps=turn,scale,move$/);
  await drag(page, grip, 0, -80);
  await expect(page).toHaveURL(/order-matters\/$/);
});

test('pointing at a result shows its row times the column', async ({
  page,
}) => {
  const figure = await embed(page, 'row-by-row', '?step=3');
  await figure.getByRole('button', { name: '3.50' }).hover();
  await expect(figure.locator('.product-working')).toHaveText(
    '0.5×1 + 1.5×2 = 3.5',
  );
});

test('Inspect follows a tapped vertex, and explains a tapped pixel @main', async ({
  page,
}) => {
  const figure = await embed(page, 'model-matrix');
  const tip = await numbersIn(figure.locator('tr[data-space]'));
  const [x, y] = await numbersIn(figure.locator('tr[data-space=screen]'));
  const canvas = figure.locator('canvas');
  const zoom = (await canvas.boundingBox()).width / 600;
  await figure.getByRole('button', { name: 'Inspect' }).click();
  const panel = figure.getByRole('group', { name: 'Inspect' });
  await canvas.click({ position: { x: x * zoom, y: y * zoom - 3 } });
  await expect
    .poll(() => numbersIn(panel.locator('tr[data-space]')))
    .toEqual(tip);
  await expect(panel.locator('table[data-matrix]')).toHaveCount(4);

  await panel.getByRole('radio', { name: 'A pixel' }).check();
  await canvas.click({ position: { x: (x + 70) * zoom, y: (y + 20) * zoom } });
  await expect(panel).toContainText('on top');
  await expect(page).toHaveURL(/inspect=pixel.*inspectPixel=\d+,\d+/);
});

test('full screen holds the figure alone', async ({ page }) => {
  await page.goto('/transforms/');
  const figure = await live(page, 'move-and-scale');
  await figure.getByRole('button', { name: 'Full screen' }).click();
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.id))
    .toBe('move-and-scale');
});

test('a figure that throws shows its poster and a message, and the rest still work', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      if (this.canvas.closest('#move-and-scale')) throw new Error('broken');
      fillRect.apply(this, box);
    };
  });
  await page.goto('/transforms/');
  await expect(
    page.locator('#move-and-scale').getByRole('alert'),
  ).toContainText('stopped working');
  await expect(page.locator('#move-and-scale img')).toBeVisible();
  await (
    await live(page, 'turn-2d')
  )
    .locator('input[type=range]')
    .press('ArrowRight');
  await expect(page).toHaveURL(/turn-2d\.turn=36/);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });
  test('a stepper plays to its end, and then asks for no more frames', async ({
    page,
  }) => {
    const figure = await embed(page, 'pivot', '?step=2');
    await figure.getByRole('button', { name: 'Play' }).click();
    await expect(page).toHaveURL(/pivot\/$/);
    const requests = await page.evaluate(async () => {
      const request = requestAnimationFrame;
      const frame = () => new Promise(request);
      let count = 0;
      await frame();
      window.requestAnimationFrame = (run) => (count++, request(run));
      for (let i = 0; i < 10; i++) await frame();
      return count;
    });
    expect(requests).toBe(0);
  });
});

test.describe('by touch', () => {
  test.use(PHONE);
  async function swipe(page, locator, dx, dy) {
    const { x, y, width, height } = await locator.boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const at = (t) => [
      { x: x + width / 2 + dx * t, y: y + height / 2 + dy * t },
    ];
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: at(0),
    });
    for (let i = 1; i <= 8; i++)
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: at(i / 8),
      });
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
    });
  }

  test('a handle drags, and a sideways swipe turns the view', async ({
    page,
  }) => {
    const figure = await embed(page, 'shear-upstairs');
    await swipe(page, figure.locator('canvas'), 80, 0);
    await expect(page).toHaveURL(/look=-20,30$/);
    await swipe(
      page,
      (await embed(page, 'basis-vectors')).getByRole('slider', {
        name: 'First column',
      }),
      0,
      -50,
    );
    await expect(page).toHaveURL(/first=1\.5,1\.4$/);
  });

  test('an upward swipe on a picture scrolls the page and leaves the figure alone', async ({
    page,
  }) => {
    await page.goto('/transforms/#one-matrix');
    const figure = await live(page, 'one-matrix');
    const before = await page.evaluate(() => scrollY);
    await swipe(page, figure.locator('canvas'), 0, -100);
    await expect
      .poll(() => page.evaluate(() => scrollY))
      .toBeGreaterThan(before + 40);
    expect(new URL(page.url()).search).toBe('');
  });
});
