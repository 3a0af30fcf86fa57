import { installBrowser } from './browser.mjs';
import { installPackages } from './install.mjs';
import { run, runTogether } from './run.mjs';

installPackages();
installBrowser();
await runTogether('prettier --check .', 'eslint .');
// The builds come before tsc, since they generate modules and declarations that it needs.
run('node scripts/build-prefixed.mjs');
run('npm run build');
await runTogether('tsc && tsc --project workers', 'vitest run');
run('playwright test');
