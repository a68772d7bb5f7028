// Reviews a 60-move game from a cold page, with one worker and with two, typing into it all the
// while. Then it asks Analysis about every move that was marked as an error.
import { availableParallelism } from 'node:os';

const GAME = `c1h c8v e2 e8 e3 e7 e2h e6 e4 c7h e5 e4 e6 e7h f6 f6v f5 e3 g5 g6h h5 e4 c2v f4 g2h g4 h1h h4 h2v g4
  e3v g5 f4v g4 e5v h5h g5 h6v g3 c6v a1h f3 f4 f5 f6 f7 e7 d7 e6 d6 e5 d5 c5 d4 b5 d3 b6 d2 b7 e2`;
const ERRORS = ['inaccuracy', 'mistake', 'blunder'];

/** Runs in the page. */
function watch() {
  const times = (globalThis.times = { waits: [] });
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => times.waits.push(performance.now() - timeStamp)));
  addEventListener('click', ({ timeStamp }) => (times.began = timeStamp), { once: true });
  new MutationObserver(() => {
    if (!document.querySelector('#moves [data-mark]')) return;
    times.first ??= performance.now();
    if (document.documentElement.dataset.state !== 'busy') times.ended ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ['data-mark', 'data-state'] });
}

async function review(browser, site, cores) {
  const page = await browser.newPage();
  await page.addInitScript((count) => {
    delete Navigator.prototype.serviceWorker;
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: count });
  }, cores);
  await page.goto(`${site.url}www/quoridor.html#seats=human,human&moves=${GAME.split(/\s+/)}`);
  await page.locator('#moves li').nth(59).waitFor();
  await page.evaluate(watch);
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await page.getByLabel('Move', { exact: true }).focus();
  const deadline = Date.now() + 240_000;
  while (Date.now() < deadline && !(await page.evaluate(() => globalThis.times.ended))) {
    await page.keyboard.press('e', { delay: 400 });
  }
  const { began, first, ended, waits } = await page.evaluate(() => globalThis.times);
  const figures = await page.locator('#graph-figures li').allTextContents();
  return { page, first: (first - began) / 1000, whole: (ended - began) / 1000, waits, figures };
}

/** The first player's chances and the first move of each line, once Analysis has had its time. */
async function analyse(page) {
  await page.locator('#lines[aria-busy="false"]').waitFor();
  const lines = await page.locator('#lines span').allTextContents();
  return { chance: firstChance(await page.locator('#chances').textContent()), moves: lines.map((line) => line.split(' ')[0]) };
}

const firstChance = (text) => Number(text.match(/(\d+)%/)[1]);

async function compareWithAnalysis({ page, figures }) {
  const marks = await page.locator('#moves li').evaluateAll((items) => items.map((item) => item.dataset.mark));
  const rows = [];
  await page.getByRole('button', { name: 'Analysis', exact: true }).click();
  for (const step of [...marks.keys()].filter((step) => ERRORS.includes(marks[step]))) {
    await page.locator('#moves li').nth(step).click();
    const after = await analyse(page);
    const better = (await page.locator('[data-mark="better"] b').textContent()).split(' ').at(-1);
    await page.getByRole('button', { name: 'Earlier position' }).click();
    const before = await analyse(page);
    const gaps = [before, after].map(({ chance }, later) => Math.abs(chance - firstChance(figures[step + later])));
    rows.push({ place: before.moves.indexOf(better), loss: (before.chance - after.chance) * (step % 2 ? -1 : 1), gaps });
  }
  return rows;
}

export default async ({ browser, site, report }) => {
  const alone = await review(browser, site, 1);
  report('first verdicts of 60 moves, one worker, from a cold page', alone.first, 's', { atMost: 3 });
  report('the whole review, one worker', alone.whole, 's');
  report(`longest wait from a key to its frame, of ${alone.waits.length} keys`, Math.max(...alone.waits), 'ms', { atMost: 200 });

  if (availableParallelism() > 1) {
    const pair = await review(browser, site, 2);
    await pair.page.close();
    report('first verdicts, two workers', pair.first, 's', { atMost: 3 });
    report('the whole review, two workers', pair.whole, 's');
    report('two workers against one', alone.whole / pair.whole, 'times as fast', { atLeast: 1.6 });
    const differing = pair.figures.filter((figure, ply) => figure !== alone.figures[ply]);
    report('positions that they judge differently', differing.length, '', { atMost: 0 });
  }

  const rows = await compareWithAnalysis(alone);
  await alone.page.close();
  const share = (holds) => (100 * rows.filter(holds).length) / rows.length;
  const gaps = rows.flatMap((row) => row.gaps);
  report(`of ${rows.length} errors, Analysis has the same better move for`, share(({ place }) => place === 0), '%');
  report('  has it among its three lines for', share(({ place }) => place >= 0), '%', { atLeast: 80 });
  report('  finds a loss of 5 points or more for', share(({ loss }) => loss >= 5), '%', { atLeast: 80 });
  report('  and its chances differ on average by', gaps.reduce((sum, gap) => sum + gap) / gaps.length, 'points');
};
