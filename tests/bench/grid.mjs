// The laboratory's largest grid at 30 generations a second, here and on a slow phone.
const SLOWDOWNS = [1, 4];
const SECONDS = 10;

async function measure({ browser, site, report }, slowdown) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  await page.goto(`${site.url}www/tournament.html#view=grid&size=200&start=scattered&speed=30`);
  await page.getByText('Generation 0').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const { seconds, tasks } = await page.evaluate(async (wanted) => {
    const tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
    const [button, start] = [document.getElementById('grid-play'), performance.now()];
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 1000 * wanted));
    button.click();
    return { seconds: (performance.now() - start) / 1000, tasks: tasks.length };
  }, SECONDS);
  const generations = Number(page.url().match(/generation=(\d+)/)[1]);
  await page.close();
  // The last generation may fall just either side of the pause.
  report(`200 × 200, slowed ${slowdown} times`, Math.round(generations / seconds), 'generations/s', { atLeast: 30 });
  report('tasks over 50 ms meanwhile', tasks, '', { atMost: 0 });
}

export default async (bench) => {
  for (const slowdown of SLOWDOWNS) await measure(bench, slowdown);
};
