// Each shared control acts on what is on the board: the game, free play, a demo or a draft.
import { readFile } from 'node:fs/promises';

import { expect, test } from '../support/parlour.mjs';
import { balls, centre, click, hole } from '../support/solitaire.mjs';
import { Board, TWO_PEOPLE } from './quoridor-board.mjs';

const HARD = 'board=wiegleb&position=..o/o../o.o/o.o...ooo/ooooo..o./ooooooooo/oo./ooo/ooo&moves=f9-f7';
const THROWN = 'size=5&position=d2,a5/a2v/0,0/1&seats=human,human&moves=d3,a4,d2';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copyLink(parlour) {
  await parlour.press('Copy link');
  await expect(parlour.page.locator('#notices')).toContainText('Link copied');
  return parlour.page.evaluate(() => navigator.clipboard.readText());
}

async function savedGames(parlour) {
  await parlour.place('Your games');
  return parlour.page.locator('#saved-list li');
}

test('Solitaire’s draft is undone, hinted, linked, exported and reloaded, and the game waits', async ({ parlour, page }) => {
  await parlour.open('solitaire', 'board=triangle&moves=4-1');
  await parlour.press('Edit');
  for (const name of ['Undo', 'Redo', 'Review', 'Back to winnable']) await expect(parlour.button(name)).toBeDisabled();
  await expect(page.getByLabel('Move', { exact: true })).toBeDisabled();
  await expect(parlour.moves).toHaveCount(0);
  await parlour.press('Clear');
  await parlour.reload();
  await expect(balls(page)).toHaveCount(0);
  await click(page, 'a1', 'b2', 'e5');
  await parlour.press('Undo');
  await page.keyboard.press('Control+z');
  await parlour.press('Redo');
  await expect(balls(page)).toHaveCount(2);
  await parlour.press('Hint');
  await expect(parlour.coach).toContainText('Jump a1-c3: that leaves one ball');

  await parlour.place('Your games');
  const [download] = await Promise.all([page.waitForEvent('download'), parlour.press('Export')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('position=o/.o/.../..../.....');
  const friend = await parlour.newTab();
  await friend.page.goto(await copyLink(parlour));
  await expect(friend.page.getByLabel('Position', { exact: true })).toHaveValue('o/.o/.../..../.....');
  expect(friend.page.url()).not.toContain('a3-a1');
  await parlour.press('Cancel');
  await expect(parlour.moves).toHaveText(['a3-a1']);
  await expect(await savedGames(friend)).toHaveCount(1);
});

test('the options and the problems change a draft, and a solution leads back to it', async ({ parlour, page }) => {
  await parlour.open('solitaire', 'moves=d2-d4');
  await parlour.press('Edit');
  await parlour.place('Options');
  await page.locator('#board-menu').selectOption('triangle');
  await expect(balls(page)).toHaveCount(14);
  await parlour.place('Game');
  await page.getByRole('button', { name: 'Cross' }).click();
  await parlour.press('Solve from here');
  await parlour.press('Close');
  await expect(balls(page)).toHaveCount(6);
  await parlour.press('Undo');
  await parlour.press('Undo');
  await expect(balls(page)).toHaveCount(31);
  await parlour.press('Cancel');
  await expect(parlour.moves).toHaveText(['d2-d4']);
  await expect(page.locator('#start-menu')).toHaveValue('');
});

test('a made position is kept before its first jump, and only once', async ({ parlour, page }) => {
  await parlour.open('solitaire');
  await parlour.press('Edit');
  await click(page, 'c1');
  await parlour.press('Play this');
  await parlour.press('Restart');
  await parlour.open('solitaire', 'board=triangle');
  await expect(await savedGames(parlour)).toHaveText([/31 balls left/]);
});

test('a drag while Solve is searching plays nothing', async ({ parlour, page }) => {
  await parlour.open('solitaire', HARD);
  await parlour.press('Solve');
  await hole(page, 'f9').hover();
  await page.mouse.down();
  const { x, y } = await centre(page, 'f7');
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  await expect(parlour.status).toHaveText('Looking for a solution…');
  await expect(parlour.moves).toHaveCount(0);
  await parlour.press('Stop looking');
  await expect(parlour.moves).toHaveText(['f9-f7']);
});

test('a demo cannot be reviewed, and its link opens it beside the game', async ({ parlour, page }) => {
  await parlour.open('solitaire', 'moves=b4-d4');
  await parlour.press('Solve');
  await expect(parlour.moves).not.toHaveCount(0);
  await parlour.press('Pause');
  await parlour.press('Review', { force: true });
  await expect(parlour.button('Review')).toBeDisabled();
  await expect(page.locator('#coach-summary')).toBeHidden();
  const friend = await parlour.newTab();
  await friend.page.goto(await copyLink(parlour));
  await expect(friend.status).toHaveText(await parlour.status.textContent());
  await friend.press('Close');
  await expect(friend.moves).toHaveText(['b4-d4']);
});

test('Quoridor’s Set up keeps its position under a new opponent, is undone, and is played', async ({ parlour, page }) => {
  for (const game of ['', 'moves=e2,e8']) {
    const board = await Board.open(parlour, `seed=1&${game}`);
    await parlour.press('Analysis');
    await parlour.press('Set up');
    await board.click('c7', 'e5v', 'a1h');
    await page.getByLabel('Opponent').selectOption('level2');
    await board.click('g3h');
    await parlour.press('Undo');
    await parlour.reload();
    await expect(page.getByLabel('Opponent')).toHaveValue('level2');
    await parlour.press('Play it');
    await expect(page).toHaveURL(/[#&]position=c7,e[89]\/a1h,e5v\/10,10\/1&seats=human,level2/);
    await expect(page.locator('#editor')).toBeHidden();
  }
});

test('a link from free play opens the line beside the game, and replaces nothing', async ({ parlour }) => {
  await parlour.open('quoridor', TWO_PEOPLE);
  await parlour.type('e2', 'e8');
  await parlour.press('Analysis');
  await parlour.press('Free play');
  await parlour.type('e3', 'e7', 'e3h');
  const other = await parlour.newTab();
  await other.page.goto(await copyLink(parlour));
  await expect(other.status).toContainText('Free play.');
  await expect(other.moves).toHaveCount(5);
  await expect(other.page.locator('#notices')).not.toContainText('last game');
  await other.press('Back to the game');
  await expect(other.moves).toHaveText(['e2', 'e8']);
  await expect(await savedGames(other)).toHaveText([/2 moves|1 move/]);
});

test('an option changed in free play waits, even before the game has begun', async ({ parlour, page }) => {
  await parlour.open('quoridor', 'show=free&free.moves=e2,e8');
  await page.getByLabel('Opponent').selectOption('level2');
  await expect(page.locator('#blurb')).toContainText('Press New game');
  await expect(parlour.moves).toHaveCount(2);
});

test('a review outlasts free play, a line, a reload and a double click on Retry', async ({ parlour, page }) => {
  await parlour.open('quoridor', THROWN);
  await parlour.press('Review');
  const summary = page.locator('#coach-summary');
  await expect(summary).toContainText('move 2 (d2)');
  await parlour.press('Analysis');
  for (const away of [parlour.button('Free play'), page.locator('#lines button:not([aria-disabled])').first()]) {
    await away.click();
    await expect(summary).toBeHidden();
    await parlour.button('Back to the game').dblclick();
    await expect(summary).toContainText('move 2 (d2)');
    await expect(page.locator('#graph')).toBeVisible();
  }
  await parlour.button('Retry').dblclick();
  await parlour.reload();
  await expect(parlour.status).toContainText('Find a better move');
  await expect(summary).toContainText('move 2 (d2)');
});

for (const name of ['matches', 'nim', 'quoridor']) {
  test(`${name}: giving the first seat away swaps the players`, async ({ parlour, page }) => {
    await parlour.open(name);
    await parlour.place('Options');
    const [first, second] = [page.locator('#seat-1'), page.locator('#seat-2')];
    const opponent = await second.inputValue();
    await first.selectOption(opponent);
    await expect(second).toHaveValue('human');
    await expect(parlour.status).toContainText('Your turn');
    await expect(parlour.moves).toHaveCount(1);

    // Computers alone play only when they are told to.
    await second.selectOption(opponent);
    await expect(parlour.button('Start with these')).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`seats=${opponent},human`));
    await parlour.press('Start with these');
    await expect(page).toHaveURL(new RegExp(`seats=${opponent},${opponent}`));
  });
}
