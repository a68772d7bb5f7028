// What the board games share: typed moves, undo, links, records and looking back.
import { readFile } from 'node:fs/promises';

import { PHONE, expect, test } from '../support/parlour.mjs';

const TWO = 'seats=human,human';

test('undo and redo return to the person’s own turn, and cancel the computer’s', async ({ parlour, page }) => {
  await page.clock.install();
  await parlour.open('matches', 'moves=1,3,2,2');
  await parlour.press('Undo');
  await expect(parlour.moves).toHaveText(['1', '3']);
  await parlour.press('Redo');
  await expect(parlour.moves).toHaveText(['1', '3', '2', '2']);
  await page.clock.pauseAt(Date.now() + 60_000);
  await parlour.press('3');
  await expect(page.locator('html')).toHaveAttribute('data-state', 'busy');
  await page.keyboard.press('Control+z');
  await page.clock.runFor(5_000);
  await expect(parlour.moves).toHaveCount(4);
});

test('a bad move or link is named, and the game stays as it was', async ({ parlour }) => {
  await parlour.open('nim', `${TWO}&moves=a1`);
  await parlour.type('A9');
  await expect(parlour.alert).toHaveText('Row a has only 2 pieces left.');
  await parlour.open('nim', 'moves=b1,z1');
  await expect(parlour.alert).toContainText('Move 1, “z1”, cannot be played. There is no row z.');
  await expect(parlour.moves).toHaveText(['a1']);
  await parlour.reload();
  await expect(parlour.moves).toHaveText(['a1']);
  await parlour.type('B2');
  await expect(parlour.alert).toBeHidden();
  await expect(parlour.moves).toHaveText(['a1', 'b2']);
});

test('two people play by sending the link back and forth', async ({ parlour, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await parlour.open('nim', TWO);
  await parlour.type('c5');
  await parlour.press('Copy link');
  await expect(page.locator('#notices')).toHaveText('Link copied.');
  const friend = await parlour.newTab();
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.status).toHaveText('Player 1 took 5 from row c. Player 2 to move.');
  await friend.type('b1');
  await page.goto(friend.page.url());
  await expect(parlour.moves).toHaveText(['c5', 'b1']);
  await parlour.place('Your games');
  await expect(page.locator('#saved-list li')).toHaveCount(1);
});

test('without a clipboard, the link is shown to be copied', async ({ parlour, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await parlour.open('nim', `${TWO}&seed=4&moves=a1`);
  await parlour.press('Copy link');
  const shown = await page.locator('#link-text').inputValue();
  expect(shown.replace(/check=\w+&/, '')).toBe(parlour.url('nim', `rows=3,4,5&${TWO}&seed=4&moves=a1`));
});

test('a click or an arrow key looks back without losing the game', async ({ parlour, page }) => {
  await parlour.open('matches', `${TWO}&moves=1,2,3`);
  const counter = page.locator('#counter');
  await parlour.moves.first().click();
  await expect(counter).toHaveText('20');
  await page.keyboard.press('ArrowRight');
  await expect(counter).toHaveText('18');
  await expect(parlour.moves.nth(1).getByRole('button')).toBeFocused();
  await parlour.press('1', { force: true });
  await expect(parlour.alert).toContainText('an earlier position');
  await parlour.press('Back to the game');
  await expect(counter).toHaveText('15');
  await page.keyboard.press('ArrowLeft');
  await parlour.press('Play from here');
  await expect(parlour.moves).toHaveText(['1', '2']);
});

test('an exported record opens again, and a bad one changes nothing', async ({ parlour, page }) => {
  await parlour.open('nim', `rows=7,7&last=loses&${TWO}&moves=a1,b2`);
  await parlour.place('Your games');
  const [download] = await Promise.all([page.waitForEvent('download'), parlour.press('Export')]);
  const text = await readFile(await download.path(), 'utf8');
  await parlour.open('nim', TWO);
  const choose = (buffer) => page.locator('#record-file').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await choose(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await expect(parlour.moves).toHaveText(['a1', 'b2']);
  await expect(page.locator('#rule')).toContainText('Misère');
  await choose(Buffer.alloc(1_000_001, 'a1 '));
  await expect(parlour.alert).toContainText('over the limit of 1 MB');
  await expect(parlour.moves).toHaveText(['a1', 'b2']);
});

test('a changed option waits for New game once play has begun', async ({ parlour, page }) => {
  await parlour.open('matches', 'moves=1,3');
  await parlour.place('Options');
  await page.getByLabel('Player 1').selectOption('perfect');
  await page.getByLabel('Player 2').selectOption('human');
  await expect(parlour.moves).toHaveCount(2);
  await parlour.press('Start with these');
  await expect(parlour.status).toHaveText('Perfect took 1, leaving 20. Your turn.');
});

test('moves neither pile up in Back nor pass Safari’s limit on address changes', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...parts) => ++window.changes && replace(...parts);
  });
  await parlour.open('matches', `count=999&${TWO}`);
  const entries = await page.evaluate(() => history.length);
  await parlour.button('1').evaluate((button) => Array.from({ length: 150 }, () => button.click()));
  expect(await page.evaluate(() => [history.length, window.changes < 100])).toEqual([entries, true]);
  await parlour.reload();
  await expect(parlour.moves).toHaveCount(150);
});

test('on a phone, the board stays in view with the coach', async ({ parlour, page }) => {
  await page.setViewportSize(PHONE);
  await parlour.open('nim', `${TWO}&moves=a1`);
  for (const name of ['Review', 'Retry', 'Hint']) {
    await parlour.press(name);
    await expect(page.locator('.stage')).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('#coach-summary')).toBeInViewport({ ratio: 1 });
  }
});

test('the move list counts rounds, as the export does', async ({ parlour }) => {
  await parlour.open('quoridor', `${TWO}&position=e1,e9//9,9/2&moves=e8,e2,e7,e3`);
  await expect(parlour.moves).toHaveText(['e8', 'e2', 'e7', 'e3']);
  const numbers = (button) => [button.ariaLabel, getComputedStyle(button, '::before').content];
  const shown = await Promise.all((await parlour.moves.getByRole('button').all()).map((button) => button.evaluate(numbers)));
  expect(shown).toEqual([['1... e8', '"1..."'], ['2. e2', '"2."'], ['2... e7', '""'], ['3. e3', '"3."']]);
});

test('“It is the computer’s turn” goes when the computer has moved', async ({ parlour, page }) => {
  await page.clock.install();
  await parlour.open('matches');
  await page.clock.pauseAt(Date.now() + 60_000);
  await parlour.press('1');
  await parlour.press('1', { force: true });
  await expect(parlour.alert).toHaveText('It is the computer’s turn.');
  await page.clock.runFor(1_000);
  await expect(parlour.status).toContainText('Your turn');
  await expect(parlour.alert).toBeHidden();
});

test('a win after Retry says that it is not counted', async ({ parlour, page }) => {
  await parlour.open('matches', 'count=6&seats=human,perfect');
  await parlour.type('2');
  await parlour.state('over');
  await expect(page.locator('#coach-uncounted')).toBeHidden();
  await parlour.press('Review');
  await parlour.press('Retry');
  await parlour.type('1', '3');
  await expect(parlour.status).toContainText('You win!');
  await expect(parlour.coach).toContainText('is not counted');
});
