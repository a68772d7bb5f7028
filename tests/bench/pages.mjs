// Each page on a slow phone: its size, its cold load, its longest task, and its frames at rest.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { ROOT } from '../support/host.mjs';
import { GAMES, PAGES, clickWithMouse, pageUrl, playToTheEnd, waitForState } from '../support/pages.mjs';

const SLOWDOWN = 4;
const LINK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const LOADS = 3;
/** The largest boards, where drawing costs most. */
const LARGE = { matches: 'count=999', nim: 'rows=31,31,31,31,31,31,31,31', quoridor: 'size=13', solitaire: 'board=wiegleb' };

const AFTER_PLAY = { dilemma: ['#review'], tournament: ['#run', '#tab-evolution', '#tab-noise'] };

function instrument() {
  delete Navigator.prototype.serviceWorker;
  const seen = (window.seen = { tasks: [], frames: 0 });
  new MutationObserver(() => (seen.playableAt ??= performance.now())).observe(document, { subtree: true, attributeFilter: ['data-state'] });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => ++seen.frames && request(draw);
}

async function coldPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  await page.addInitScript(instrument);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINK);
  await page.goto(url);
  await waitForState(page, ['ready', 'over']);
  return page;
}

async function measureLoad({ browser, site, report }, name) {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    site.sent.length = 0;
    const page = await coldPage(browser, pageUrl(site.url, name));
    times.push(await page.evaluate(() => window.seen.playableAt));
    await page.close();
  }
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  report(`${name}: gzipped before the first move`, bytes / 1000, 'KB', { atMost: 150 });
  report(`${name}: playable after a cold load, median of ${LOADS}`, times.sort((a, b) => a - b)[(LOADS - 1) / 2], 'ms', { atMost: 1000 });
}

async function measurePlay({ browser, site, report }, name) {
  const game = GAMES[name];
  const page = await coldPage(browser, pageUrl(site.url, name, game?.fragment));
  const settle = async (selector) => {
    await clickWithMouse(page, selector);
    await waitForState(page, ['ready', 'over']);
    await page.waitForTimeout(600);
  };
  await page.waitForTimeout(600);
  await page.evaluate(() => (window.seen.tasks = []));
  if (game) await playToTheEnd(page, game);
  for (const selector of AFTER_PLAY[name] ?? ['#review', '#undo', '#hint']) await settle(selector);
  if (LARGE[name]) {
    await page.evaluate((fragment) => (location.hash = fragment), LARGE[name]);
    await settle('#hint');
    for (const selector of game.clicks(0)) await settle(selector);
  }
  await page.waitForTimeout(3000);
  const tasks = await page.evaluate(() => window.seen.tasks.map((task) => task.duration));
  report(`${name}: tasks over 50 ms in play${tasks.length ? ` (longest ${Math.max(...tasks)} ms)` : ''}`, tasks.length, '', { atMost: 0 });

  await page.evaluate(() => (window.seen.frames = 0));
  await page.waitForTimeout(1500);
  const frames = await page.evaluate(() => window.seen.frames + document.getAnimations().filter((run) => run.playState === 'running').length);
  report(`${name}: frames and animations while idle`, frames, '', { atMost: 0 });
  await page.close();
}

export default async function measurePages(bench) {
  for (const name of PAGES) {
    await measureLoad(bench, name);
    if (name !== 'index') await measurePlay(bench, name);
  }
  const pkg = join(ROOT, 'www/pkg');
  for (const file of readdirSync(pkg).filter((name) => /_worker.*\.wasm$/.test(name))) {
    const name = file.split('.')[0];
    const bytes = [file, `${name}.js`].reduce((sum, part) => sum + gzipSync(readFileSync(join(pkg, part))).length, 0);
    bench.report(`${name}: gzipped, fetched when first asked to think`, bytes / 1000, 'KB');
  }
}
