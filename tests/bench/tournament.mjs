// The tournament's speed and memory, in the page as a teacher runs it: from a press of Run to the
// drawn table. Each time is the median of three runs. Two comparisons need something from outside:
// AXELROD_PYTHON names a Python that has the Axelrod library, and BASELINE an earlier built site.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

import { host } from '../support/host.mjs';
import { median } from '../support/median.mjs';
import { exposeMemory, wasmBytes } from '../support/memory.mjs';

const FIFTEEN = `tit-for-tat,cooperator,defector,grudger,win-stay-lose-shift,generous-tit-for-tat,
  tit-for-two-tats,random,prober,remorseful-prober,gradual,soft-go-by-majority,omega-tit-for-tat,
  shubik,evolved-fsm-16`.replace(/\s/g, '');
const SCRIPTS = [
  'if round == 1 { C } else { theirs[-1] }',
  'if round == 1 { memory.n = 0; } if mine[-1] == C && theirs[-1] == D { memory.n += 1; } if memory.n >= 3 { D } else { C }',
  'if my_score >= their_score { return C; } if chance(theirs.count(D).to_float() / theirs.len) { D } else { C }',
];

function timeRun() {
  return new Promise((resolve) => {
    const page = document.documentElement;
    const start = performance.now();
    document.getElementById('run').click();
    new MutationObserver(() => page.dataset.state === 'over' && resolve(performance.now() - start)).observe(page, { attributes: true });
  });
}

/** The page sees only so many `cores`, and so starts no more workers. */
async function measure({ browser, site }, settings, games, cores = 1) {
  const page = await browser.newPage();
  await page.addInitScript(exposeMemory);
  await page.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
  await page.goto(`${site.url}www/tournament.html#${settings}&rounds=200&games=1`);
  await page.waitForSelector('[data-state=over]');
  await page.getByLabel('Games for each pairing').fill(`${games}`);
  const times = [];
  for (let run = 0; run < 3; run++) times.push(await page.evaluate(timeRun));
  const [, played] = (await page.locator('#status').textContent()).match(/([\d,]+) rounds in all/);
  const bytes = await wasmBytes(page.workers()[0]);
  const table = await page.locator('table').first().textContent();
  await page.close();
  const seconds = median(times) / 1000;
  return { seconds, bytes, result: table, rate: Number(played.replaceAll(',', '')) / seconds };
}

function measureCommand(command, threads) {
  const words = `dilemma tournament --entrants ${FIFTEEN} --noise 0.05 --games 10000 --format json --threads ${threads}`;
  let result;
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    result = execFileSync(command, words.split(' '), { encoding: 'utf8' });
    return performance.now() - start;
  });
  return { seconds: median(times) / 1000, result };
}

function reportGain(report, name, one, two) {
  if (one.result !== two.result) throw new Error(`${name} changed the results.`);
  report(`${name} against one`, one.seconds / two.seconds, '×', availableParallelism() > 1 ? { atLeast: 1.7 } : {});
}

export default async ({ report, command, ...bench }) => {
  const { AXELROD_PYTHON, BASELINE } = process.env;
  const fifteen = `entrants=${FIFTEEN}&noise=0.05`;
  const some = await measure(bench, fifteen, 3_000);
  const tenfold = await measure(bench, fifteen, 30_000);
  report('15 built-in strategies, 200 rounds, 5% noise, one core', some.rate / 1e6, 'M rounds/s', { atLeast: 20 });
  if (BASELINE) {
    const site = await host(BASELINE, { gzip: true });
    const before = await measure({ ...bench, site }, fifteen, 3_000).finally(() => site.close());
    report('the same against the baseline', some.rate / before.rate, '×', { atLeast: 1 });
  }
  report('time for ten times the games', tenfold.seconds / some.seconds, '×', { atLeast: 7, atMost: 13 });
  report('worker memory', some.bytes / 1e6, 'MB');
  report('memory for ten times the games', tenfold.bytes / some.bytes, '×', { atMost: 1.05 });
  reportGain(report, 'two workers', tenfold, await measure(bench, fifteen, 30_000, 2));
  reportGain(report, 'two threads in the command', measureCommand(command, 1), measureCommand(command, 2));

  const all = await measure(bench, 'entrants=all&payoffs=3,0,5,1', 10);
  report('all 133, 10 games of 200 rounds, one core', all.seconds, 's');
  if (AXELROD_PYTHON) {
    const script = fileURLToPath(new URL('axelrod_league.py', import.meta.url));
    const seconds = Number(execFileSync(AXELROD_PYTHON, [script], { encoding: 'utf8' }));
    report('the Axelrod library, scaled up from 900 of 8,911 pairings', seconds, 's');
    report('the page against the library', seconds / all.seconds, '×', { atLeast: 200 });
  }

  const scripts = SCRIPTS.map((source, at) => `script${at + 1}=${encodeURIComponent(source)}`).join('&');
  const scripted = await measure(bench, `entrants=script1,script2,script3&${scripts}&noise=0.05`, 200);
  report('3 scripts against each other', scripted.rate / 1e3, 'k rounds/s');
};
