import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import manifest from '../package.json';

// Only what the package ships, round a site of two pages.
const cwd = mkdtempSync(join(tmpdir(), 'cli-'));
const home = join(cwd, 'package');
mkdirSync(join(home, 'out'), { recursive: true });
for (const file of manifest.files.filter((name) => name !== 'out'))
  cpSync(file, join(home, file));
symlinkSync(resolve('node_modules'), join(home, 'node_modules'), 'junction');
writeFileSync(join(home, 'out/index.html'), 'book');
writeFileSync(join(home, 'out/404.html'), 'lost');
const bin = join(home, manifest.bin['vertex-to-pixel']);
const run = (...words) =>
  spawnSync(process.execPath, [bin, ...words], { cwd, encoding: 'utf8' });

afterAll(() => rmSync(cwd, { recursive: true }));

test('with no arguments it serves the book, from any folder', async () => {
  const server = spawn(process.execPath, [bin], {
    cwd,
    env: { ...process.env, PORT: '0' },
  });
  const [address] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  expect(await (await fetch(address)).text()).toBe('book');
  server.kill();
});

test('copy makes its folder, and writes beside other files', () => {
  expect(run('copy', 'a b/new').status).toBe(0);
  writeFileSync(join(cwd, 'a b/CNAME'), 'mine');
  expect(run('copy', 'a b').status).toBe(0);
  expect(readdirSync(join(cwd, 'a b')).sort()).toEqual([
    '404.html',
    'CNAME',
    'index.html',
    'new',
  ]);
});

test('copy writes through a link to a folder', () => {
  mkdirSync(join(cwd, 'real'));
  symlinkSync(join(cwd, 'real'), join(cwd, 'link'), 'junction');
  expect(run('copy', 'link').status).toBe(0);
  expect(readFileSync(join(cwd, 'real/index.html'), 'utf8')).toBe('book');
});

test('copy writes nothing if any name is taken', () => {
  mkdirSync(join(cwd, 'site'));
  writeFileSync(join(cwd, 'site/index.html'), 'mine');
  expect(run('copy', 'site')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already has index.html'),
  });
  expect(readdirSync(join(cwd, 'site'))).toEqual(['index.html']);
  expect(run('copy', 'site/index.html').status).toBe(1);
  expect(readFileSync(join(cwd, 'site/index.html'), 'utf8')).toBe('mine');
});

test.each([
  [['copy']],
  [['copy', 'a', 'b']],
  [['copy', '--force']],
  [['serve']],
])('%j gets the usage', (words) => {
  expect(run(...words)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Usage'),
  });
});
