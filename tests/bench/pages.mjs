// Each page on a slow phone: its size, its cold load, its longest task, and its frames at rest.
// BASELINE names another checkout, built as shipped, whose visits alternate with this one's.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { ROOT, host } from '../support/host.mjs';
import { median } from '../support/median.mjs';
import { CHOSEN_PAGES, GAMES, clickWithMouse, pageUrl, playToTheEnd, waitForState } from '../support/pages.mjs';

const SLOWDOWN = 4;
const LINK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const LOADS = 5;
const PLAYS = 3;
/** A new window keeps the browser busy for a while, which is no part of a page's load. */
const WINDOW_SETTLES_MS = 1500;
/** A click that takes no time would run as one task what a person's hand spreads over three. */
const PACE_MS = 100;
const LONG_TASK_MS = 50;
const AFTER_PLAY = ['#review', '#undo', '#hint'];
const TOURNAMENT = ['#run', '#tab-evolution', '#tab-noise'];

function instrument() {
  delete Navigator.prototype.serviceWorker;
  const seen = (window.seen = { tasks: [], frames: 0 });
  const request = window.requestAnimationFrame;
  // A page is playable once it is ready and the frame that shows this has been drawn.
  seen.playableAt = new Promise((resolve) => {
    const afterFrame = () => request(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver((_, observer) => observer.disconnect() ?? afterFrame()).observe(document, { subtree: true, attributeFilter: ['data-state'] });
  });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.requestAnimationFrame = (draw) => ++seen.frames && request(draw);
}

async function coldPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  await page.addInitScript(instrument);
  await page.waitForTimeout(WINDOW_SETTLES_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINK);
  await page.goto(url);
  await page.evaluate(() => window.seen.playableAt);
  await waitForState(page, ['ready', 'over']);
  return page;
}

/** Visits each build in turn, `times` over, and resolves to a list of results for each build. */
async function alternate(builds, times, visit) {
  const results = builds.map(() => []);
  for (let time = 0; time < times; time++) {
    for (const [index, build] of builds.entries()) results[index].push(await visit(build));
  }
  return results;
}

async function load(browser, { site }, name) {
  site.sent.length = 0;
  const page = await coldPage(browser, pageUrl(site.url, name));
  const time = await page.evaluate(() => window.seen.playableAt);
  await page.close();
  return { time, bytes: site.sent.reduce((sum, file) => sum + file.bytes, 0) };
}

async function measureLoad({ browser, report }, builds, name) {
  const visits = await alternate(builds, LOADS, (build) => load(browser, build, name));
  const [time, other] = visits.map((loads) => median(loads.map((visit) => visit.time)));
  report(`${name}: gzipped before the first move`, visits[0][0].bytes / 1000, 'KB', { atMost: 150 });
  report(`${name}: playable after a cold load, median of ${LOADS}`, time, 'ms', { atMost: 1000 });
  if (other) report(`${name}: the same, in the baseline`, other, 'ms', { atLeast: Math.floor(time) });
}

/** Resolves to the lengths of the long tasks in one visit, and to its frames at rest. */
async function play(browser, { site, games }, name) {
  const game = games[name] && { ...GAMES[name], ...games[name] };
  const page = await coldPage(browser, pageUrl(site.url, name, game?.fragment));
  const settle = async (selector) => {
    await clickWithMouse(page, selector, PACE_MS);
    await waitForState(page, ['ready', 'over']);
    await page.waitForTimeout(600);
  };
  const takeTasks = async () => {
    await page.waitForTimeout(1000);
    return page.evaluate(() => window.seen.tasks.splice(0).map((task) => task.duration));
  };
  await takeTasks();
  if (game) await playToTheEnd(page, game, PACE_MS);
  for (const selector of game ? (game.afterPlay ?? AFTER_PLAY) : TOURNAMENT) await settle(selector);
  const tasks = await takeTasks();
  let settingOut = [];
  if (game?.largest) {
    await page.evaluate((fragment) => (location.hash = fragment), game.largest);
    settingOut = await takeTasks();
    for (const selector of ['#hint', ...game.clicks(0)]) await settle(selector);
  }
  tasks.push(...(await takeTasks()));

  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.seen.frames = 0));
  await page.waitForTimeout(1500);
  const frames = await page.evaluate(() => window.seen.frames + document.getAnimations().filter((run) => run.playState === 'running').length);
  await page.close();
  return { tasks, settingOut, frames };
}

const timeBeyond = ({ tasks, settingOut }) => [...tasks, ...settingOut].reduce((sum, task) => sum + task - LONG_TASK_MS, 0);

async function measurePlay(bench, builds, name) {
  const [visits, others] = await alternate(builds, PLAYS, (build) => play(bench.browser, build, name));
  const other = others && median(others.map(timeBeyond));
  bench.report(`${name}: time beyond 50 ms a task, median of ${PLAYS}`, median(visits.map(timeBeyond)), 'ms');
  if (others) bench.report(`${name}: the same, in the baseline`, other, 'ms');
  const reportTasks = (when, part) => {
    const counts = visits.map((visit) => visit[part].length);
    const longest = Math.max(0, ...visits.flatMap((visit) => visit[part]));
    bench.report(`${name}: tasks over 50 ms ${when}, median of ${PLAYS}`, median(counts), '');
    bench.report(`${name}: the same, in the worst visit${longest ? ` (longest ${longest} ms)` : ''}`, Math.max(...counts), '', { atMost: 0 });
  };
  reportTasks('in play', 'tasks');
  if (GAMES[name]?.largest) reportTasks('setting out the largest board', 'settingOut');
  bench.report(`${name}: frames and animations while idle`, Math.max(...visits.map((visit) => visit.frames)), '', { atMost: 0 });
}

/** The baseline is played by its own clicks, since its pages may differ. */
async function otherBuild(folder) {
  const { GAMES: games } = await import(pathToFileURL(resolve(folder, 'tests/support/pages.mjs')));
  return { folder, games, site: await host(resolve(folder), { gzip: true }) };
}

export default async function measurePages(bench) {
  const other = process.env.BASELINE && (await otherBuild(process.env.BASELINE));
  for (const name of CHOSEN_PAGES) {
    const builds = [{ site: bench.site, games: GAMES }];
    if (other && existsSync(pageUrl(`${other.folder}/`, name))) builds.push(other);
    await measureLoad(bench, builds, name);
    if (name in GAMES || name === 'tournament') await measurePlay(bench, builds, name);
  }
  if (other) other.site.close();
  const pkg = join(ROOT, 'www/pkg');
  for (const file of readdirSync(pkg).filter((name) => /_worker.*\.wasm$/.test(name))) {
    const name = file.split('.')[0];
    const bytes = [file, `${name}.js`].reduce((sum, part) => sum + gzipSync(readFileSync(join(pkg, part))).length, 0);
    bench.report(`${name}: gzipped, fetched when first asked to think`, bytes / 1000, 'KB');
  }
  for (const file of readdirSync(pkg).filter((name) => name.endsWith('.bin'))) {
    bench.report(`${file.split('.')[0]}: deflated, fetched when first needed`, readFileSync(join(pkg, file)).length / 1000, 'KB');
  }
}
