// The tournament's speed and memory, in the page as a teacher runs it: from a press of Run to the
// drawn table. Each time is the median of three runs.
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

async function measure({ browser, site }, entrants, games) {
  const page = await browser.newPage();
  await page.addInitScript(exposeMemory);
  await page.goto(`${site.url}www/tournament.html#${entrants}&rounds=200&noise=0.05&games=1`);
  await page.waitForSelector('[data-state=over]');
  await page.getByLabel('Games for each pairing').fill(`${games}`);
  const times = [];
  for (let run = 0; run < 3; run++) times.push(await page.evaluate(timeRun));
  const [, played] = (await page.locator('#status').textContent()).match(/([\d,]+) rounds in all/);
  const bytes = await wasmBytes(page.workers()[0]);
  await page.close();
  const seconds = median(times) / 1000;
  return { seconds, bytes, rate: Number(played.replaceAll(',', '')) / seconds };
}

export default async ({ report, ...bench }) => {
  const some = await measure(bench, `entrants=${FIFTEEN}`, 3_000);
  const tenfold = await measure(bench, `entrants=${FIFTEEN}`, 30_000);
  report('15 built-in strategies, 200 rounds, 5% noise', some.rate / 1e6, 'M rounds/s', { atLeast: 20 });
  report('time for ten times the games', tenfold.seconds / some.seconds, '×', { atLeast: 7, atMost: 13 });
  report('worker memory', some.bytes / 1e6, 'MB');
  report('memory for ten times the games', tenfold.bytes / some.bytes, '×', { atMost: 1.05 });

  const scripts = SCRIPTS.map((source, at) => `script${at + 1}=${encodeURIComponent(source)}`).join('&');
  const scripted = await measure(bench, `entrants=script1,script2,script3&${scripts}`, 200);
  report('3 scripts against each other', scripted.rate / 1e3, 'k rounds/s');
};
