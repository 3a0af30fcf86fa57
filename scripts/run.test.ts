import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const together = (...commands) =>
  spawnSync(
    process.execPath,
    [
      '--input-type=module',
      '--eval',
      `import { runTogether } from './scripts/run.mjs';
       await runTogether(...${JSON.stringify(commands)});`,
    ],
    { encoding: 'utf8' },
  );

test('commands run together fail if any one does, and name it', () => {
  expect(together('exit 0', 'exit 0')).toMatchObject({ status: 0, stderr: '' });
  expect(together('exit 0', 'exit 3')).toMatchObject({
    status: 1,
    stderr: '\nFailed: exit 3\n',
  });
});
