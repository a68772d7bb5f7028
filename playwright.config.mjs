import { defineConfig } from '@playwright/test';

import { lightChromiumOptions } from './tests/support/browsers.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'line',
  // Tests often wait for the computer's pause, which leaves room for more of them than cores.
  workers: '150%',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: lightChromiumOptions(),
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
  },
});
