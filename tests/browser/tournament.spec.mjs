import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import { ROOT } from '../support/host.mjs';
import { expect, PHONE, test, testEverywhere } from '../support/parlour.mjs';

const names = (page) => page.locator('#league th');
const tab = (page, name) => page.getByRole('tab', { name });

const tick = (page, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });

/** The text of the file that a button saves, without any byte order mark. */
async function saved(parlour, button) {
  const [download] = await Promise.all([parlour.page.waitForEvent('download'), parlour.press(button)]);
  return new TextDecoder().decode(readFileSync(await download.path()));
}

testEverywhere('one click gives a league, whose cells open their games', async ({ parlour, page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await parlour.open('tournament');
  await expect(page.locator('#settings')).toBeHidden();
  await page.getByRole('button', { name: 'Can you come top' }).click();
  await expect(names(page)).toHaveCount(8);
  await expect(page.locator('#lesson')).toContainText('Defector never loses');
  await page.getByRole('button', { name: 'Wins' }).click();
  await expect(names(page).first()).toHaveText('Defector');

  await expect(page.getByLabel('Seed')).toBeHidden();
  expect(requested.filter((url) => /catalogue|grid/.test(url))).toEqual([]);

  await parlour.press('Choose strategies');
  await parlour.press('Untick all');
  for (const name of ['Defector', 'Grudger Cooperates']) await tick(page, name).check();
  await parlour.press('Close');
  await page.getByLabel('Rounds', { exact: true }).fill('250');
  await page.locator('#named-payoffs button', { hasText: 'Axelrod' }).click();
  await parlour.press('Run');
  await expect(page.locator('#league .score b')).toHaveText(['1.008', '1.998']);
  await page.getByRole('gridcell').nth(1).click();
  await expect(page.locator('#sum-total')).toHaveText('Grudger earned 2,490 in 2,500 rounds, which is 0.996 a round.');
  await expect(page.locator('#rounds-list li').first()).toHaveText('1CD');
  await parlour.press('Later rounds');
  await expect(page.locator('#rounds-list li').first()).toHaveText('101DD');
  await parlour.press('Later game');
  await expect(page.getByLabel('Game', { exact: true })).toHaveValue('2');
  await parlour.press('Close');

  await parlour.reload();
  await expect(page.locator('#league .score b')).toHaveText(['1.998', '1.008']);
  expect(requested.filter((url) => url.includes('script_worker'))).toEqual([]);
});

test('one seed gives the same results on several workers and from the command', async ({ parlour, page }) => {
  test.slow();
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 8 }));
  const source = 'if chance(exp(-theirs.count(D) / 3.0) * pow(0.99, round)) { C } else { D }';
  const script = `name1=%3DSum&script1=${encodeURIComponent(source)}`;
  const link = `entrants=random,gradual,script1,naive-prober&${script}&ending=0.05&noise=0.03&games=6&runs=5&seed=42`;
  const [program, ...first] = process.env.PARLOUR ? [process.env.PARLOUR] : ['cargo', 'run', '--quiet', '--package', 'parlour-cli', '--'];
  const command = (words) => execFileSync(program, [...first, 'dilemma', ...words], { cwd: ROOT, encoding: 'utf8' });

  await parlour.open('tournament', 'rounds=hidden&noise=0.05&games=6000&seed=7');
  await parlour.state('over');
  expect(page.workers()).toHaveLength(3);
  const flags = 'tournament --rounds hidden --noise 0.05 --games 6000 --seed 7 --format json';
  expect(await saved(parlour, 'Export JSON')).toBe(command(flags.split(' ')));

  await parlour.open('tournament', link);
  await expect(names(page)).toHaveCount(4);
  const csv = await saved(parlour, 'Export CSV');
  expect(csv).toBe(command(['tournament', '--link', link, '--format', 'csv']));
  expect(csv).toContain(",'=Sum,");
  for (const [view, words] of [['Evolution', 'evolve'], ['Noise', 'sweep']]) {
    await tab(page, view).click();
    await parlour.state('over');
    expect(await saved(parlour, 'Export JSON')).toBe(command([words, '--link', link, '--format', 'json']));
  }
});

test('evolution and the noise sweep draw charts with tables, and shares can be set', async ({ parlour, page }) => {
  await parlour.open('tournament');
  await parlour.expectAccessible();
  await page.getByRole('button', { name: 'a world of cheats' }).click();
  await expect(parlour.status).toContainText('Tit for Tat ends with');
  await expect(page.locator('#replicator-chart .area')).toHaveCount(3);
  await parlour.unfold('Replicator shares as a table');
  await expect(page.locator('#replicator-rows td:nth-child(2)')).toHaveText(['4%', '86%', '10%']);
  await parlour.expectAccessible();
  await parlour.unfold('In a small population');
  await expect(page.locator('#moran-chart .area')).toHaveCount(3);
  await parlour.unfold('Starting shares');
  await page.locator('#shares').getByLabel('Tit for Tat').fill('0');
  await page.keyboard.press('Enter');
  await expect(parlour.status).toContainText('Defector ends with');

  await tab(page, 'Noise').click();
  await expect(page.locator('#sweep-chart .line')).toHaveCount(3);
  await parlour.unfold('Ranks and scores as a table');
  await expect(page.locator('#sweep-rows td')).toHaveCount(33);
  await parlour.expectAccessible();
});

test('a long run shows progress and can be cancelled, and a longer one is refused', async ({ parlour, page }) => {
  await parlour.open('tournament', 'games=100000');
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await tab(page, 'Write your own').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await tab(page, 'Evolution').click();
  await parlour.press('Cancel');
  await expect(parlour.status).toHaveText('Cancelled.');
  await tab(page, 'League').click();
  await expect(parlour.status).toHaveText('Playing…');
  await parlour.press('Cancel');
  for (const view of ['Noise', 'League']) await tab(page, view).click();
  await expect(parlour.status).toHaveText('Cancelled.');
  await parlour.reload();
  expect(await parlour.state('ready', 'busy')).toBe('ready');
  await expect(page.getByLabel('Games for each pairing')).toHaveValue('100000');
  await page.getByLabel('Games for each pairing').fill('1,000,000');
  await parlour.press('Run');
  await expect(parlour.alert).toContainText('the limit is 10 billion');
  await page.getByRole('button', { name: 'never meet again' }).click();
  await expect(parlour.status).toContainText('Defector came top');

  await parlour.unfold('Payoffs');
  await page.getByLabel('Temptation').fill('100');
  await expect(page.locator('#payoff-note')).toContainText('not a prisoner’s dilemma');
  await parlour.press('Stag Hunt');
  await expect(page.getByLabel('Reward')).toHaveValue('5');
  await parlour.open('tournament', 'entrants=nobody');
  await expect(parlour.alert).toContainText('There is no strategy “nobody”');
  await expect(names(page).first()).toHaveText('Defector');
});

test('one press starts again every worker that failed, and the run ends', async ({ parlour, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  await parlour.open('tournament', 'games=220&run=0');
  await page.evaluate(() => {
    const { spawn } = globalThis.parlour;
    let failures = 2;
    globalThis.parlour.spawn = (name) => (failures-- > 0 ? Promise.reject(new Error('No worker')) : spawn(name));
  });
  await parlour.press('Run');
  await parlour.press('Try again');
  await expect(parlour.status).toContainText('20,460,000 rounds in all');
  expect(page.workers()).toHaveLength(2);
});

test('the league works by keyboard and on a phone', async ({ parlour, page }) => {
  await page.setViewportSize(PHONE);
  await parlour.open('tournament', 'entrants=cooperator,defector,random&rounds=9&noise=0.2');
  await parlour.state('over');
  await expect(parlour.button('Run')).toBeInViewport({ ratio: 1 });
  await parlour.expectAccessible();
  await parlour.tabTo(page.getByRole('gridcell').first());
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog', { name: 'Cooperator against Random' })).toBeVisible();
  await parlour.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('gridcell').nth(7)).toBeFocused();
  await tab(page, 'League').focus();
  for (let view = 0; view < 5; view++) {
    await page.keyboard.press('ArrowLeft');
    await parlour.state('ready', 'over');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
  await expect(tab(page, 'League')).toBeFocused();
});

test('stale results say so and keep their link, and a preset can be undone', async ({ parlour, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await parlour.open('tournament', 'entrants=cooperator,defector,grudger&rounds=3&self=0');
  await expect(parlour.status).toContainText('Defector came top');
  await parlour.press('Choose strategies');
  await tick(page, 'Defector').uncheck();
  await parlour.press('Close');
  await expect(page.getByText('These results are stale')).toBeVisible();
  await parlour.expectAccessible();
  await parlour.press('Copy link');
  await expect(page.getByText('Link copied')).toBeVisible();
  const other = await parlour.newTab();
  await other.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(names(other.page)).toHaveText(await names(page).allTextContents());

  await parlour.press('Run again');
  await expect(page.locator('#league .rank')).toHaveText(['1', '1']);
  await expect(page.getByText('These results are stale')).toBeHidden();
  await parlour.press('The classics');
  await expect(names(page)).toHaveCount(8);
  await parlour.press('Undo');
  await expect(names(page)).toHaveText(['Cooperator', 'Grudger']);
  await expect(page.locator('#entrants li')).toHaveText(['Cooperator', 'Grudger']);
});

test('a league and an evolution run side by side, and exact ties are drawn level', async ({ parlour, page }) => {
  await parlour.open('tournament', 'entrants=tit-for-tat,grudger,cooperator,davis&games=20000');
  for (const view of ['Evolution', 'League']) await tab(page, view).click();
  await parlour.state('over');
  await expect(parlour.status).toContainText('Cooperator, Davis, Grudger and Tit for Tat came top in a tie');
  await tab(page, 'Evolution').click();
  await expect(parlour.status).toContainText('tie, with 25% each');
  await page.getByLabel('Games for each pairing').fill('2');
  await tab(page, 'Noise').click();
  await expect(page.locator('#sweep-chart .line')).toHaveCount(4);
  const starts = await page.locator('#sweep-chart .line').evaluateAll((lines) => lines.map((line) => line.getAttribute('d').split(' ')[0]));
  expect(new Set(starts).size).toBe(1);
});

test('the whole field is searched, read about, entered and charted', async ({ parlour, page }) => {
  const shown = page.locator('#offer li:not([hidden])');
  await parlour.open('tournament', 'entrants=defector&rounds=3&games=1&runs=1&card=grudger');
  await expect(page.locator('#card-name')).toHaveText('Grudger');
  await expect(page.locator('#card-games tr', { hasText: /^Defector/ }).locator('div')).toHaveText([/^CD+$/, /^D+$/]);
  await page.getByLabel('Trait').selectOption('Knows the length');
  await expect(shown.locator('.tag')).toHaveCount(5);
  await shown.getByRole('button').first().click();
  await expect(page.locator('#card-tags')).toContainText('Knows the length');
  await parlour.expectAccessible();
  await page.getByLabel('Trait').selectOption('Any trait');
  await page.getByLabel('Search').fill('NYDEGGER');
  await expect(shown).toHaveCount(1);
  await parlour.press('Tick all shown');
  await expect(page.locator('#entrants li')).toHaveText(['Defector', 'Nydegger']);
  await page.getByLabel('Search').fill('thistle');
  await expect(page.locator('#offer .named b')).toHaveText(['Grudger']);
  await expect(page.locator('#card-name')).toHaveText('Grudger');
  await page.getByLabel('Search').fill('');
  await parlour.press('Tick all shown');
  await parlour.press('Run these');
  await expect(names(page)).toHaveCount(133);

  const [first, second] = await names(page).allTextContents();
  await expect(page.locator('#heat-reading')).toContainText('against itself');
  for (const key of ['ArrowRight', 'Enter']) await page.locator('#heat-picture').press(key);
  await expect(page.locator('#pairing-title')).toHaveText(`${first} against ${second}`);
  await parlour.press('Close');
  await tab(page, 'Evolution').click();
  await expect(page.locator('#replicator-chart .line')).toHaveCount(133);
});

test('the grid is stepped, painted and played, and its link reopens it', async ({ parlour, page }) => {
  const picture = (tab) => tab.locator('#grid-canvas').evaluate((canvas) => canvas.toDataURL());
  const [reading, shares] = [page.locator('#grid-reading'), page.locator('#brushes b')];
  await parlour.open('tournament', 'view=grid&size=10&generation=1&entrants=tit-for-tat,defector');
  await expect(shares).toHaveText(['91%', '9%']);
  await parlour.press('Reset');
  const box = await page.locator('#grid-canvas').boundingBox();
  await page.mouse.move(box.x + 5, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 5, box.y + 5);
  await page.mouse.up();
  for (const key of ['Shift+ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(shares).toHaveText(['87%', '13%']);
  await parlour.press('Step');
  await page.getByLabel('Temptation to defect').fill('1.5');
  await parlour.press('Play');
  await expect(reading).not.toHaveText('Generation 1');
  await parlour.press('Pause');
  await parlour.expectAccessible();
  const other = await parlour.newTab();
  await other.page.goto(await parlour.copyLink());
  await expect(other.page.getByLabel('Temptation to defect')).toHaveValue('1.5');
  await expect.poll(async () => (await picture(other.page)) === (await picture(page))).toBe(true);
  await other.page.close();

  await parlour.press('Your entrants');
  await expect(page.locator('#brushes span')).toHaveText(['Tit for Tat', 'Defector']);
  await parlour.press('Play');
  await expect(reading).toContainText('no cell changed');
  await expect(shares).toHaveText(['100%', '0%']);
  await parlour.open('tournament', 'view=grid&present=AAAA');
  await expect(parlour.alert).toContainText('damaged');
});
