// Downloads whichever of Chromium and Firefox this machine lacks.
import { execSync } from 'node:child_process';

import { DOWNLOADS, chromiumOptions, firefoxPath } from './browsers.mjs';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!chromiumOptions().executablePath) run('npx playwright install chromium');
if (!(await firefoxPath())) run(`npx browsers install firefox@stable --path "${DOWNLOADS}"`);
