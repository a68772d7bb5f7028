// What `cargo xtask dist` packs runs anywhere, offline, and across a deploy.
import { createHash } from 'node:crypto';
import { mkdir, readFile, readdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { unzipSync } from 'fflate';

import { ROOT, host } from '../support/host.mjs';
import { PAGES } from '../support/pages.mjs';
import { Parlour, expect, test } from '../support/parlour.mjs';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";

test.use({ offlineCopy: true });

async function unpack() {
  const files = unzipSync(await readFile(join(ROOT, 'dist/parlour.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    const path = test.info().outputPath('some folder', name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  }
  return test.info().outputPath('some folder', 'parlour');
}

async function edit(path, change) {
  await writeFile(path, change(await readFile(path, 'utf8')));
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

async function expectEveryGameToThink(parlour) {
  for (const [game, move] of [['matches', '1'], ['nim', 'a1'], ['quoridor', 'e2']]) {
    await parlour.open(game);
    await parlour.type(move);
    await expect(parlour.moves).toHaveCount(2);
  }
  await parlour.open('solitaire');
  await parlour.press('Hint');
  await expect(parlour.coach).toContainText('d4');
  await parlour.unfold('Your games');
  await expect(parlour.button('Export a backup')).toBeVisible();
  for (const fragment of ['entrants=cooperator,defector', 'entrants=cooperator,script1&name1=Defector&script1=D']) {
    await parlour.open('index');
    await parlour.open('tournament', fragment);
    await expect(parlour.page.locator('#league th')).toHaveText(['Defector', 'Cooperator']);
  }
  for (const name of ['dilemma', 'index']) {
    await parlour.open(name);
    expect(await parlour.state('ready', 'over', 'failed')).not.toBe('failed');
  }
}

test('the zip holds only the site, and runs from a double-click', async ({ parlour }) => {
  const folder = await unpack();
  expect((await readdir(folder)).sort()).toEqual(['index.html', 'manifest.webmanifest', 'sw.js', 'www']);
  await expectEveryGameToThink(new Parlour(parlour.page, `${pathToFileURL(folder)}/`));
});

test('every page carries the policy and asks no other origin for anything', async ({ parlour, page, site }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url().replace(/^blob:.*/, site.url)));
  for (const name of PAGES) {
    await parlour.open(name);
    await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute('content', POLICY);
  }
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test('after one visit it is installable, and everything works with the host gone', async ({ parlour, page }) => {
  const site = await host(await unpack());
  await page.goto(site.url);
  await controlled(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.close();
  await expectEveryGameToThink(new Parlour(parlour.page, site.url));
  await page.goto(site.url);
  await expect(page.getByRole('heading', { name: 'Parlour' })).toBeVisible();
});

/** Turns a copy of the site into its next version, and resolves to the old name of Nim's module. */
async function deploy(folder) {
  const pkg = join(folder, 'www/pkg');
  const module = (await readdir(pkg)).find((name) => /^nim\..*\.wasm$/.test(name));
  const renamed = (text) => text.replace(module.replace('.wasm', ''), 'nim.next');
  await rename(join(pkg, module), join(pkg, 'nim.next.wasm'));
  await edit(join(pkg, 'nim.js'), renamed);
  await edit(join(folder, 'www/nim.html'), (text) => text.replace('<h1>Nim', '<h1>Next Nim'));
  await edit(join(pkg, 'release.js'), renamed);
  await release(folder, 'next');
  return module;
}

/** Lists the files as they now are, under a version's name. */
async function release(folder, version) {
  const list = join(folder, 'www/pkg/release.js');
  const { files } = JSON.parse((await readFile(list, 'utf8')).match(/{.*}/)[0]);
  for (const file of Object.keys(files)) {
    files[file] = `sha256-${createHash('sha256').update(await readFile(join(folder, file))).digest('base64')}`;
  }
  await writeFile(list, `self.parlourRelease = ${JSON.stringify({ version, files })};`);
}

/** A game in progress on a host that lets browsers cache everything for an hour. */
async function playOnCachingHost(page) {
  const folder = await unpack();
  const site = await host(folder, { maxAge: 3600 });
  page.on('close', site.close);
  const parlour = new Parlour(page, site.url);
  await parlour.open('nim', 'seats=human,human&moves=a1');
  return { folder, parlour };
}

test.describe('after a deploy', () => {
  test.use({ expectedErrors: /Failed to load resource|integrity/ });

  test('half of it is never used, and the offered reload gets all of it', async ({ parlour: { page } }) => {
    const { folder, parlour } = await playOnCachingHost(page);
    await controlled(page);
    const glue = join(folder, 'www/pkg/nim.js');
    const oldGlue = await readFile(glue);
    const oldModule = await deploy(folder);
    const newGlue = await readFile(glue);

    await writeFile(glue, oldGlue);
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(fate).toBe('redundant');
    await writeFile(glue, newGlue);

    const modules = [];
    page.on('request', (request) => request.url().endsWith('.wasm') && modules.push(request.url().split('/').pop()));
    await parlour.reload();
    await expect(page.locator('h1')).toHaveText('Nim');
    await parlour.press('Reload');
    await expect(page.locator('h1')).toHaveText('Next Nim');
    await expect(parlour.moves).toHaveText(['a1']);
    expect(modules).toEqual([oldModule, 'nim.next.wasm']);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
  });

  test('a version that cannot start gives way to the next', async ({ parlour: { page } }) => {
    const folder = await unpack();
    const glue = join(folder, 'www/pkg/nim.js');
    const sound = await readFile(glue);
    await edit(glue, (text) => text.replace('function bind() {', 'function bind() { throw new Error("broken");'));
    await release(folder, 'broken');
    const site = await host(folder);
    page.on('close', site.close);
    const parlour = new Parlour(page, site.url);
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
