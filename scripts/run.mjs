import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

// On Windows, npm and the tools it installs start only through a shell.
const IN_A_SHELL = /** @type {const} */ ({ shell: true, stdio: 'inherit' });

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command to its end, and stops this process if it fails.
 * @param {string} command
 */
export function run(command) {
  console.log(`\n> ${command}`);
  const { status } = spawnSync(command, IN_A_SHELL);
  if (status !== 0) fail(`\nFailed: ${command}`);
}

/**
 * Runs commands side by side until all have ended, and stops this process if any failed.
 * @param {string[]} commands
 */
export async function runTogether(...commands) {
  const endings = await Promise.all(
    commands.map((command) => {
      console.log(`\n> ${command}`);
      return once(spawn(command, IN_A_SHELL), 'close');
    }),
  );
  const failed = commands.filter((_, i) => endings[i][0] !== 0);
  if (failed.length > 0) fail(`\nFailed: ${failed.join('\nFailed: ')}`);
}
