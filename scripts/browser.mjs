import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './run.mjs';

// The shell comes first: the full browser takes ten times as long to open each test's window.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'chromium.exe',
];

/** @param {string[]} names */
function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const findFirefox = () => findOnPath(['firefox-esr', 'firefox']);

function findChromium() {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH)
    return existsSync(CHROMIUM_PATH)
      ? CHROMIUM_PATH
      : fail(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);
  return findOnPath(NAMES);
}

function isDebian() {
  const release = '/etc/os-release';
  return (
    existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

export function installBrowser() {
  if (findChromium()) return;
  const isRoot = process.getuid?.() === 0;
  if (isRoot && isDebian()) {
    run('apt-get update');
    run(
      'DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends chromium-headless-shell',
    );
  } else run(`playwright install ${isRoot ? '--with-deps ' : ''}chromium`);
}

/**
 * For `chromium.launch`. With no path, Playwright starts the one it downloaded.
 * @returns {import('playwright-core').LaunchOptions}
 */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  };
}
