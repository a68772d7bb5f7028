// Each page, with a short way to play it to its end. It uses only what Playwright and Puppeteer
// share, so that tests in either browser and the benchmarks all play the same games.

const CROSS = 'position=.../.o./..ooo../...o.../...o.../.../...';
const CROSS_CLICKS = ['d3', 'b3', 'd5', 'd3', 'e3', 'c3', 'b3', 'd3', 'd2', 'd4'];

/**
 * `fragment` opens the game, and `clicks(turn)` lists what to click on each of the person's turns.
 * `ending` matches the last status line.
 */
export const GAMES = {
  matches: { fragment: 'count=9', clicks: () => ['[data-take="1"]'], ending: /Classic wins/ },
  solitaire: { fragment: CROSS, clicks: (turn) => [`#hole-${CROSS_CLICKS[turn]}`], ending: /Solved/ },
  nim: { fragment: 'rows=1,2,3&seats=human,perfect', clicks: () => ['#pieces button', '#ok'], ending: /Perfect wins/ },
  quoridor: {
    fragment: 'size=5&seats=human,level2&seed=1',
    clicks: () => ['#squares-twin [aria-label*="within reach"]'],
    ending: /win|draw/,
  },
  dilemma: { fragment: 'seats=human,cooperator&fast=1', clicks: () => ['#defect'], ending: /Guest beat Cooperator/ },
};

export const PAGES = ['index', ...Object.keys(GAMES), 'tournament'];
/** Those that a benchmark measures. */
export const CHOSEN_PAGES = process.env.PAGES?.split(',') ?? PAGES;

export const pageUrl = (site, name, fragment = '') =>
  `${site}${name === 'index' ? '' : 'www/'}${name}.html${fragment && `#${fragment}`}`;

/** Waits for one of these states, and resolves to it. */
export async function waitForState(page, states) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const state = await page.evaluate(() => document.documentElement?.dataset.state).catch((error) => {
      // A page that is reloading has no state yet.
      if (!/context was destroyed/.test(error.message)) throw error;
    });
    if (states.includes(state)) return state;
    if (Date.now() > deadline) throw new Error(`The page stayed ${state}, and was never ${states.join(' or ')}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** `pace` is how many milliseconds a person would take over each part of a click. */
export async function clickWithMouse(page, selector, pace = 0) {
  const centre = await page.evaluate(async (wanted) => {
    await new Promise(requestAnimationFrame);
    const target = document.querySelector(wanted);
    target?.scrollIntoView({ block: 'nearest' });
    const box = target?.getBoundingClientRect();
    return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
  }, selector);
  if (!centre) throw new Error(`There is no ${selector} to click`);
  const pause = () => pace && new Promise((resolve) => setTimeout(resolve, pace));
  await page.mouse.move(...centre);
  await pause();
  await page.mouse.down();
  await pause();
  await page.mouse.up();
  await pause();
}

/** Plays the game that is open, and resolves to its last status line. */
export async function playToTheEnd(page, { clicks }, pace = 0) {
  for (let turn = 0; (await waitForState(page, ['ready', 'over'])) === 'ready'; turn++) {
    if (turn > 200) throw new Error('The game never ends');
    for (const selector of clicks(turn)) await clickWithMouse(page, selector, pace);
  }
  return page.evaluate(() => document.getElementById('status').textContent);
}
