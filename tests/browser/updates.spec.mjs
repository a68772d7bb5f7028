// A deploy reaches players whole, and never mixes with the version before it.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { controlled, deploy, edit, hostCopy, release } from '../support/copies.mjs';
import { expect, test } from '../support/parlour.mjs';

test.use({ offlineCopy: true });

/** A game in progress on a host that lets browsers cache everything for an hour. */
async function playOnCachingHost(page) {
  const { folder, parlour } = await hostCopy(page, { maxAge: 3600 });
  await parlour.open('nim', 'seats=human,human&moves=a1');
  return { folder, parlour };
}

test.describe('after a deploy', () => {
  test.use({ expectedErrors: /Failed to load resource|not the one that was built/ });

  test('half of it is never used, and the offered reload gets all of it', async ({ parlour: { page } }) => {
    const { folder, parlour } = await playOnCachingHost(page);
    await controlled(page);
    const glue = join(folder, 'www/pkg/nim.js');
    const oldGlue = await readFile(glue);
    const oldModule = `${await page.evaluate(() => window.parlour.modules.nim.stem)}.wasm`;
    await deploy(folder);
    const newGlue = await readFile(glue);

    await writeFile(glue, oldGlue);
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(fate).toBe('redundant');
    await writeFile(glue, newGlue);

    const modules = [];
    page.on('request', (request) => /(?<!-late)\.wasm$/.test(request.url()) && modules.push(request.url().split('/').pop()));
    await parlour.reload();
    await expect(page.locator('h1')).toHaveText('Nim');
    await parlour.press('Reload');
    await expect(page.locator('h1')).toHaveText('Next Nim');
    await expect(page.locator('#copy-link')).toHaveText('Next link');
    await expect(parlour.moves).toHaveText(['a1']);
    expect(modules).toEqual([oldModule, 'nim.next.wasm']);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
  });

  for (const [part, use] of Object.entries({
    'Your games': (parlour) => parlour.place('Your games'),
    'a worker': (parlour) => parlour.type('e2'),
  })) {
    for (const offline of [true, false]) {
      test(`a tab left open is told to reload for ${part}, ${offline ? 'with' : 'without'} a service worker`, async ({ parlour: { page } }) => {
        if (!offline) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
        const { folder, parlour } = await hostCopy(page, { maxAge: 3600 });
        await parlour.open('quoridor', 'moves=e2,e8,e1,e9');
        if (offline) await controlled(page);
        // Without one, the worst case is glue that is still cached, and names code that has gone.
        else await page.evaluate(() => Promise.all(['library', 'quoridor_worker'].map(async (name) => (await fetch(`pkg/${name}.js`)).text())));
        await deploy(folder);
        if (offline) {
          const other = await parlour.newTab();
          await other.open('index');
          await other.press('Reload');
          await expect(parlour.warnings).toContainText('new version');
        }
        await use(parlour);
        await expect(parlour.alert).toContainText('Reload the page');
        await parlour.press('Reload');
        await expect(page.locator('#copy-link')).toHaveText('Next link');
        await expect(parlour.moves.nth(3)).toHaveText('e9');
      });
    }
  }

  test('a version that cannot start gives way to the next', async ({ parlour: { page } }) => {
    const { folder, parlour } = await hostCopy(page);
    const glue = join(folder, 'www/pkg/nim.js');
    const sound = await readFile(glue);
    await edit(glue, (text) => text.replace('function bind() {', 'function bind() { throw new Error("broken");'));
    await release(folder, 'broken');
    await parlour.open('nim', 'seats=human,human&moves=a1');
    await controlled(page);

    await writeFile(glue, sound);
    await release(folder, 'mended');
    await parlour.reload();
    await expect(parlour.warnings).toContainText('new version');
    await parlour.press('Try again');
    await expect(parlour.moves).toHaveText(['a1']);
  });

  test('with no service worker, a page never talks to another build’s worker', async ({ parlour: { page } }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const { folder, parlour } = await playOnCachingHost(page);
    await parlour.open('quoridor');
    for (const name of ['quoridor', 'quoridor_worker']) {
      await edit(join(folder, `www/pkg/${name}.js`), (text) => text.replace(/build: '\w+'/, "build: 'next'"));
    }
    await parlour.type('e2');
    await parlour.state('failed');
    expect(page.workers()).toEqual([]);
    await parlour.press('Reload');
    await expect(parlour.moves).toHaveText(['e2', /./]);
  });

  test('with no service worker, cached glue never meets the new module', async ({ parlour: { page } }) => {
    await page.addInitScript(() => {
      delete Navigator.prototype.serviceWorker;
      // The browser's cache has kept the glue, but not its module.
      const get = window.fetch;
      window.fetch = (url, options) => get(url, url.endsWith('.wasm') ? { cache: 'no-store' } : options);
    });
    const { folder, parlour } = await playOnCachingHost(page);
    await deploy(folder);
    await parlour.reload();
    await parlour.press('Try again');
    await expect(parlour.moves).toHaveText(['a1']);
    expect(await page.evaluate(() => window.parlour.modules.nim.stem)).toBe('nim.next');
  });
});
