// Finds the browsers: one named in the environment, else an installed one, else a downloaded one.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DOWNLOADS = fileURLToPath(new URL('../../node_modules/.cache/browsers', import.meta.url));

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no path, Playwright uses its own download. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome']);
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

/** The headless shell draws no window, which saves two seconds of processor time in each test. */
export function lightChromiumOptions() {
  const whole = chromiumOptions();
  return { ...whole, executablePath: process.env.CHROMIUM ?? onPath(['chromium-headless-shell']) ?? whole.executablePath };
}

/** WebKit cannot be downloaded, and needs a display. */
export const webKitDriverPath = () => onPath(['xvfb-run']) && onPath(['WebKitWebDriver']);

export async function firefoxPath() {
  const installed = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox']);
  if (installed) return installed;
  const { getInstalledBrowsers } = await import('@puppeteer/browsers');
  return (await getInstalledBrowsers({ cacheDir: DOWNLOADS }))[0]?.executablePath;
}
