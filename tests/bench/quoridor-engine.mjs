// The Quoridor engine in Chromium: its speed against the same search run natively, its size and
// its memory.
import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';

import { converse, spawnEngine } from '../support/engine.mjs';
import { exposeMemory, wasmBytes } from '../support/memory.mjs';

/** With three fences placed, and eleven each, the native engine adds no variety and has no book, so both search the same nodes. */
const GAMES = [
  'e2 e8 e3 e7 e4 e6 a3h h6h c3h',
  'e2 e8 e3 e7 e4 e6 e3h e6h c3h c6h d4v',
  'e2 e8 e3 e7 e4 e6 e5 e6h a4h c4h g4h f5v',
  'e2 e8 e3 e7 e4 e6 d3h c6h d5v e6h f3h g6h h3h b4v',
];
const RUNS = 5;

/** The second of two searches, as the first pays for unpacking the weights. */
function searchNatively(command, moves, nodes) {
  const input = `position ${moves}\ngo nodes ${nodes}\ngo nodes ${nodes}\n`;
  const output = execFileSync(command, ['quoridor', 'engine', '--fences', '11'], { input, encoding: 'utf8' });
  const [, ms, line] = [...output.matchAll(/ ms (\d+) .* line (.*)/g)].at(-1);
  return { ms: Number(ms), line };
}

export default async ({ browser, site, command, report }) => {
  const page = await browser.newPage();
  await page.addInitScript(exposeMemory);
  await page.goto(new URL('www/matches.html', site.url).href);
  const [worker, engine] = await Promise.all([
    page.waitForEvent('worker', (started) => started.evaluate(() => globalThis.name === 'quoridor_worker')),
    page.evaluateHandle(spawnEngine),
  ]);
  const ask = (question) => page.evaluate(converse, { worker: engine, question });

  const total = { nodes: 0, chromium: 0, native: 0 };
  for (const moves of GAMES) {
    const question = { link: `fences=11&seats=human,human&moves=${moves.replaceAll(' ', ',')}`, effort: 'Hint' };
    const best = { nodes: 0, chromium: Infinity, native: Infinity };
    for (let run = 0; run < RUNS; run++) {
      const { ms, replies } = await ask(question);
      const { nodes, lines } = JSON.parse(replies.at(-1).slice(1)).insight;
      const native = searchNatively(command, moves, nodes);
      if (native.line !== lines[0].moves.join(' ')) throw new Error(`The two searches differ after ${moves}.`);
      Object.assign(best, { nodes, chromium: Math.min(best.chromium, ms), native: Math.min(best.native, native.ms) });
    }
    for (const key of Object.keys(total)) total[key] += best[key];
  }
  report('Search, native', total.nodes / total.native / 1000, 'million nodes/s');
  report('Search, Chromium', total.nodes / total.chromium / 1000, 'million nodes/s');
  report('Chromium as a share of native', (100 * total.native) / total.chromium, '%', { atLeast: 75 });

  for (const link of ['size=9', 'size=13', 'players=4&size=13', 'size=13&fences=0']) {
    await ask({ link, effort: 'Analysis' });
  }
  const memory = await wasmBytes(worker);
  report('Memory after analysis of every kind', memory / 1e6, 'MB', { atMost: 64 });

  const stem = await page.evaluate(() => globalThis.parlour.modules.quoridor_worker.stem);
  let bytes = 0;
  for (const file of ['quoridor_worker.js', `${stem}.wasm`]) {
    const response = await page.request.get(new URL(`www/pkg/${file}`, site.url).href);
    bytes += gzipSync(await response.body()).length;
  }
  report('Engine and weights, gzipped', bytes / 1000, 'KB', { atMost: 1500 });
  await page.close();
};
