// Back and Forward with the back-forward cache on, as players have it. Playwright turns that cache
// off and cannot follow a page out of it, so this drives Chromium with Puppeteer.
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';

import { chromiumOptions } from '../support/browsers.mjs';
import { GAMES, clickWithMouse, pageUrl, playToTheEnd, waitForState } from '../support/pages.mjs';
import { expect, test } from '../support/parlour.mjs';

// Chromium may drop a cached page when it likes, as when the driver's last script reaches it late.
test.describe.configure({ mode: 'default', retries: 3 });
let browser, page, errors, refusals;
test.beforeAll(async () => {
  const { executablePath = chromium.executablePath(), args } = chromiumOptions();
  browser = await puppeteer.launch({ executablePath, args: [...args, '--no-sandbox'], defaultViewport: { width: 1280, height: 720 } });
});
test.afterAll(() => browser?.close());
test.beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  [errors, refusals] = [[], []];
  const devtools = await page.createCDPSession();
  await devtools.send('Page.enable');
  devtools.on('Page.backForwardCacheNotUsed', (why) => refusals.push(...why.notRestoredExplanations.map(({ reason }) => reason)));
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.evaluateOnNewDocument(() => {
    // A service worker that takes over empties the cache.
    delete Navigator.prototype.serviceWorker;
    // So does a finaliser of wasm-bindgen's, if the collector happens to run while the page is cached.
    FinalizationRegistry.prototype.register = () => {};
    addEventListener('pageshow', ({ persisted }) => (window.restored = persisted));
  });
});
test.afterEach(async () => {
  await page.browserContext().close();
  expect(errors).toEqual([]);
});

const texts = (selector) => page.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((found) => found.textContent), selector);

async function follow(link) {
  // Chromium does not cache a page that is in the middle of a download.
  // The driver loses count of them after Back, so the wait has a limit.
  await page.waitForNetworkIdle({ idleTime: 100, timeout: 2000 }).catch(() => {});
  await Promise.all([page.waitForNavigation(), clickWithMouse(page, link)]);
  await waitForState(page, ['ready']);
}

async function restore(step) {
  await step;
  const isRestored = () => page.evaluate(() => window.restored).catch(() => false);
  await expect.poll(async () => refusals.length > 0 || isRestored()).toBe(true);
  expect(refusals).toEqual([]);
}

async function type(move) {
  await waitForState(page, ['ready']);
  await page.evaluate(() => document.getElementById('move').focus());
  await page.keyboard.type(`${move}\n`);
}

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name} plays on to its end after Back`, async ({ site }) => {
    await page.goto(pageUrl(site.url, name, game.fragment));
    await waitForState(page, ['ready']);
    if (name === 'quoridor') {
      // Its first reply fetches the engine and then the weights, with lulls that pass for an idle network.
      await clickWithMouse(page, game.clicks(0)[0]);
      await expect.poll(() => texts('#moves li'), { timeout: 60_000 }).toHaveLength(2);
    }
    // The page is left while the computer is thinking, or a piece is in hand.
    for (const selector of game.clicks(0)) await clickWithMouse(page, selector);
    await follow('.brand');
    await restore(page.goBack());
    expect(await playToTheEnd(page, { clicks: (turn) => game.clicks(turn + 1) })).toMatch(game.ending);
  });
}

test('the front page is up to date after Back, and an earlier visit does not double a game', async ({ site }) => {
  const resume = '[data-game=nim] a';
  await page.goto(pageUrl(site.url, 'nim', 'seats=human,human'));
  await type('a1');
  await follow('.brand');
  await follow(resume);
  await type('b2');
  await restore(page.goBack());
  await expect.poll(() => page.evaluate((link) => document.querySelector(link).hash, resume)).toContain('moves=a1,b2');
  // Chromium may or may not have kept this one, whose storage has changed under it.
  await page.goBack();
  await waitForState(page, ['ready']);
  await clickWithMouse(page, '#places button:last-child');
  await expect.poll(() => texts('#saved-list li')).toHaveLength(1);
  await follow('.brand');
  await follow(resume);
  expect(await texts('#moves li')).toEqual(['a1', 'b2']);
});
