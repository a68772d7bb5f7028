// The tree of variations on the page, and the names of openings.
import { readFile } from 'node:fs/promises';

import { expect, test } from '../support/parlour.mjs';
import { Board } from './quoridor-board.mjs';

const GAME = 'seats=human,human&seed=7&moves=e2,e8,e3,e7';
const COMMENT = '<img src=x> {size=7} \\n & 🙂\nsecond line';

const listed = ({ page }) => page.locator('#moves button');
const comments = ({ page }) => page.locator('#moves .comment');
const choose = ({ page }, name) => page.locator('#moves').getByRole('button', { name, exact: true }).click();

test('variations and comments outlast a reload, a link and an export', async ({ parlour, page }) => {
  const board = await Board.open(parlour, GAME);
  await parlour.press('Analysis');
  await choose(parlour, '1. e2');
  await board.click('d9', 'e3');
  await page.getByLabel('Comment on 2. e3').fill(COMMENT);
  await choose(parlour, '1... d9');
  await parlour.type('d2');
  await expect(parlour.moves).toHaveText(['e2', 'd9', 'd2']);
  await parlour.expectAccessible();
  const expectWhole = async (tab) => {
    await expect(listed(tab)).toHaveText(['e2', 'e8', 'd9', 'e3', 'd2', 'e3', 'e7']);
    expect(await comments(tab).allTextContents()).toEqual([COMMENT]);
  };
  await parlour.reload();
  await expectWhole(parlour);

  const friend = await parlour.otherBrowser();
  await friend.page.goto(await parlour.copyLink());
  await expectWhole(friend);

  await parlour.place('Your games');
  await expect(page.locator('#saved-list li')).toHaveText([/4 moves.*With variations/]);
  const download = page.waitForEvent('download');
  await parlour.press('Export');
  const buffer = await readFile(await (await download).path());
  await friend.page.evaluate(() => localStorage.clear());
  await friend.press('New game');
  await friend.page.getByLabel('Open a file').setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
  await expectWhole(friend);
  await expect(friend.moves).toHaveCount(4);
});

test('the keys go about the tree, and a second tab follows a deletion and its restoring', async ({ parlour, page }) => {
  await parlour.open('quoridor', `${GAME}&variations=e2,e8(d9,e3)(f9)`);
  const other = await parlour.newTab();
  await other.open('quoridor', GAME);
  await expect(listed(other)).toHaveCount(7);
  await choose(parlour, '1... e8');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  await expect(parlour.moves).toHaveText(['e2', 'd9', 'e3']);
  await page.keyboard.press('ArrowLeft');
  await expect(parlour.button('1... d9')).toBeFocused();
  await parlour.press('Delete from here');
  await expect(listed(other)).toHaveText(['e2', 'e8', 'f9', 'e3', 'e7']);
  await parlour.press('Restore');
  await expect(listed(other)).toHaveText(['e2', 'e8', 'd9', 'e3', 'f9', 'e3', 'e7']);
  await parlour.press('Promote to the game');
  await parlour.press('Back to the game');
  await expect(parlour.moves).toHaveText(['e2', 'd9', 'e3']);
  await expect(listed(parlour)).toHaveCount(7);
});

test('going back to an old address does not undo a deletion', async ({ parlour, page }) => {
  await parlour.open('quoridor', `${GAME}&variations=e2,e8(d9)(f9)`);
  await expect(listed(parlour)).toHaveCount(6);
  await parlour.open('nim');
  const other = await parlour.newTab();
  await other.open('quoridor', GAME);
  await choose(other, '1... d9');
  await other.press('Delete from here');
  await expect(listed(other)).toHaveCount(5);
  await page.goBack();
  await expect(listed(parlour)).toHaveText(['e2', 'e8', 'f9', 'e3', 'e7']);
});

test('an opening is named as it is played', async ({ parlour, page }) => {
  await parlour.open('quoridor', 'seats=human,human');
  await parlour.type('e2', 'e8', 'e7v');
  await expect(page.locator('#opening')).toHaveText('Sidewall opening');
  await choose(parlour, '1. e2');
  await expect(page.locator('#opening')).toBeEmpty();
});
