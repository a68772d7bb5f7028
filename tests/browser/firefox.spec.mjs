// Every game in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.
import { pathToFileURL } from 'node:url';

import puppeteer from 'puppeteer-core';

import { firefoxPath } from '../support/browsers.mjs';
import { ROOT } from '../support/host.mjs';
import { GAMES, pageUrl, playToTheEnd, waitForState } from '../support/pages.mjs';
import { ORIGINS, expect, test } from '../support/parlour.mjs';

// One Firefox serves them all, since it is slow to start.
test.describe.configure({ mode: 'default' });
let firefox;
test.beforeAll(async () => {
  firefox = await puppeteer.launch({ browser: 'firefox', executablePath: await firefoxPath(), timeout: 100_000 });
});
test.afterAll(() => firefox?.close());

async function inFirefox(url, use) {
  const page = await firefox.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(url);
  await use(page);
  await page.close();
  expect(errors).toEqual([]);
}

for (const origin of ORIGINS) {
  const siteUrl = (site) => (origin === 'file' ? pathToFileURL(ROOT).href : site.url);

  for (const [name, game] of Object.entries(GAMES)) {
    test(`Firefox plays ${name} to its end (${origin})`, ({ site }) =>
      inFirefox(pageUrl(siteUrl(site), name, game.fragment), async (page) => {
        expect(await playToTheEnd(page, game)).toMatch(game.ending);
      }));
  }

  test(`Firefox runs a tournament, with a script and without (${origin})`, async ({ site }) => {
    for (const rival of ['defector', 'script1&name1=Defector&script1=D']) {
      await inFirefox(pageUrl(siteUrl(site), 'tournament', `entrants=cooperator,${rival}`), async (page) => {
        await waitForState(page, ['over']);
        expect(await page.$$eval('#league th', (names) => names.map((name) => name.textContent))).toEqual(['Defector', 'Cooperator']);
      });
    }
  });
}
