import { expect } from '@playwright/test';
import { enter, numbersIn, test } from './pages.fixture';

const visit = (page, fragment = '') =>
  page.goto(`/lab/${fragment}`, { waitUntil: 'networkidle' });
const paste = (page, text, name = 'matrix') =>
  enter(page.locator(`textarea[name=${name}]`), text);
const pasted = (page) => numbersIn(page.locator('table[data-matrix=pasted]'));

test('a list is read in the sensible order, can be read the other way, and lives in the link @main', async ({
  page,
}) => {
  await visit(page);
  await paste(page, '[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1]');
  await expect(
    page.getByRole('heading', { name: 'It is a move of (4, 5, 6).' }),
  ).toBeVisible();
  await expect(page.getByText('Read column by column')).toBeVisible();
  await page.getByRole('switch', { name: 'Read it the other way' }).check();
  await expect(page).toHaveURL(/#matrix=.*flip=on$/);
  await page.reload();
  await expect
    .poll(async () => (await pasted(page)).slice(12))
    .toEqual([4, 5, 6, 1]);

  await paste(page, '1 0 0\n0 <b>1 0\n0 0 1');
  await expect(page.locator('main [role=alert]')).toContainText(
    'Row 2, entry 2, “<b>1”',
  );
});

test('a projection gives its lens, and a wrong one its mistake', async ({
  page,
}) => {
  await visit(page, '#meant=projection&fov=90&near=1&far=10&size=600,450');
  await paste(page, '4/3 0 0 0\n0 1 0 0\n0 0 -11/9 -20/9\n0 0 -1 0');
  await expect(page.locator('[data-stat]')).toHaveText([
    '90',
    '0.75',
    '1',
    '10',
  ]);
  await expect(page.locator('[data-mistake]')).toHaveText(
    /^Aspect ratio inverted/,
  );
  await paste(page, '3/4 0 0 0\n0 1 0 0\n0 0 -11/9 -20/9\n0 0 -1 0');
  await expect(page.locator('.verdict')).toHaveText('That is right.');
  await expect(page.getByText('Your matrix differs')).toHaveCount(0);
  await paste(page, '7 0 0 0\n0 1 0 0\n0 0 -5 -6\n0 0 -1 0');
  await expect(page.locator('.verdict')).toContainText('no known mistake');
  await expect(page.getByText('Your matrix differs')).toHaveText(
    'Your matrix differs in row 1, column 1; row 3, columns 3 and 4.',
  );
});

test('a traced point says where it is lost', async ({ page }) => {
  await visit(page);
  await expect(page.getByText('It reaches the screen.')).toBeVisible();
  await paste(page, '1 0 0 0\n0 1 0 1\n0 0 1 5\n0 0 0 1', 'view');
  await expect(
    page.getByText(/lost in clip space. It is behind the eye/),
  ).toBeVisible();
});

test('console lines from a link wait to be run, and a slow one is stopped @main', async ({
  page,
}) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await visit(
    page,
    `#${new URLSearchParams({ lines: 'inv(V)\nf(n) = n < 1 ? 1 : f(n - 1) + f(n - 1)\nf(99)' })}`,
  );
  await expect(page.locator('textarea[name=lines]')).toHaveValue(/^inv\(V\)/);
  expect(workers).toEqual([]);
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(page.locator('.outcomes annotation').first()).toContainText(
    '0&0&1&5',
  );
  await expect(page.locator('.outcomes li').last()).toHaveText(
    /Stopped after 2 seconds/,
  );
});
