// Reviews a 60-move game from a cold page, typing into it all the while.
const GAME = `c1h c8v e2 e8 e3 e7 e2h e6 e4 c7h e5 e4 e6 e7h f6 f6v f5 e3 g5 g6h h5 e4 c2v f4 g2h g4 h1h h4 h2v g4
  e3v g5 f4v g4 e5v h5h g5 h6v g3 c6v a1h f3 f4 f5 f6 f7 e7 d7 e6 d6 e5 d5 c5 d4 b5 d3 b6 d2 b7 e2`;

export default async ({ browser, site, report }) => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(`${site.url}www/quoridor.html#seats=human,human&moves=${GAME.split(/\s+/)}`);
  await page.locator('#moves li').nth(59).waitFor();
  await page.evaluate(() => {
    const waits = (globalThis.waits = []);
    addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => waits.push(performance.now() - timeStamp)));
    addEventListener('click', ({ timeStamp }) => (globalThis.began = timeStamp), { once: true });
    const graph = document.getElementById('graph');
    new MutationObserver(() => graph.hidden || (globalThis.ended ??= performance.now())).observe(graph, { attributes: true });
  });

  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await page.getByLabel('Move', { exact: true }).focus();
  const deadline = Date.now() + 120_000;
  while (Date.now() < deadline && !(await page.evaluate(() => globalThis.ended))) {
    await page.keyboard.press('e', { delay: 100 });
  }

  const { began, ended, waits } = await page.evaluate(() => ({ began: globalThis.began, ended: globalThis.ended, waits: globalThis.waits }));
  report('review of 60 moves, loading the engine included', (ended - began) / 1000, 's', { atMost: 10 });
  report(`longest wait from a key to its frame, of ${waits.length} keys`, Math.max(...waits), 'ms', { atMost: 200 });
  await page.close();
};
