// How much each page's memory, and its worker's, grows over 1,000 games. Each game is saved, and
// begins with a hint so that the worker is used.
import { exposeMemory, wasmBytes } from '../support/memory.mjs';
import { CHOSEN_PAGES, pageUrl, waitForState } from '../support/pages.mjs';

const WARM_UP = 100;
const GAMES = 1000;
const TWO = 'seats=human,human';
/** Typed moves that end each game. Dilemma's one card is repeated until its game does end. */
const SHORT_GAMES = {
  matches: [`count=9&${TWO}`, ['3', '3', '2']],
  solitaire: ['position=.../.o./..ooo../...o.../...o.../.../...', ['d3-b3', 'd5-d3', 'e3-c3', 'b3-d3', 'd2-d4']],
  nim: [TWO, ['a3', 'b4', 'c5']],
  quoridor: [`size=5&fences=0&${TWO}`, ['c2', 'c4', 'c3', 'c2', 'c4', 'c1']],
  dilemma: ['seats=human,tit-for-tat&fast=1', ['c']],
};

async function play([games, moves]) {
  const { dataset } = document.documentElement;
  const field = document.getElementById('move');
  const settle = async () => {
    while (dataset.state === 'busy') await new Promise((resolve) => setTimeout(resolve));
  };
  for (let game = 0; game < games; game++) {
    document.getElementById('hint')?.click();
    while (document.getElementById('coach-hint')?.textContent.endsWith('…')) await new Promise((resolve) => setTimeout(resolve));
    for (let turn = 0; dataset.state !== 'over'; turn++) {
      if (turn > 100) throw new Error('The game never ends');
      field.value = moves[turn % moves.length];
      field.form.requestSubmit();
      await settle();
    }
    document.getElementById('new-game').click();
    await new Promise((resolve) => setTimeout(resolve));
    await settle();
  }
}

export default async function measureMemory({ browser, site, report }) {
  for (const [name, [fragment, moves]] of Object.entries(SHORT_GAMES).filter(([game]) => CHOSEN_PAGES.includes(game))) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await page.addInitScript(exposeMemory);
    await page.goto(pageUrl(site.url, name, fragment));
    await waitForState(page, ['ready']);
    const devtools = await page.context().newCDPSession(page);
    const after = async (games) => {
      await page.evaluate(play, [games, moves]);
      await page.waitForTimeout(500);
      await devtools.send('HeapProfiler.collectGarbage');
      const [{ usedSize }, { nodes, jsEventListeners }] = [await devtools.send('Runtime.getHeapUsage'), await devtools.send('Memory.getDOMCounters')];
      const wasm = await Promise.all([page, ...page.workers()].map(wasmBytes));
      return { bytes: wasm.reduce((sum, bytes) => sum + bytes, usedSize), objects: nodes + jsEventListeners };
    };
    const [start, end] = [await after(WARM_UP), await after(GAMES)];
    report(`${name}: heap and wasm growth from ${(start.bytes / 1e6).toFixed(1)} MB`, (end.bytes - start.bytes) / 1e6, 'MB', { atMost: 1 });
    report(`${name}: growth in nodes and listeners`, end.objects - start.objects, '', { atMost: 50 });
    await page.close();
  }
}
