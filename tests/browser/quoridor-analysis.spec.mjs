import { readFile } from 'node:fs/promises';

import { expect, test } from '../support/parlour.mjs';
import { Board, TWO_PEOPLE } from './quoridor-board.mjs';

const GAME = ['e2', 'e8', 'e3h', 'c6v', 'd2'];

async function paste(parlour, text) {
  await parlour.place('Your games');
  await parlour.page.getByLabel('Paste a record').fill(text);
  await parlour.press('Load');
}

test('a won game is thrown away, found by Review, retried and won by hints', async ({ parlour, page }) => {
  const board = await Board.open(parlour, 'size=5&position=d2,a5/a2v/0,0/1&seats=human,level5');
  await expect(page.locator('#analysis, #graph, #editor').filter({ visible: true })).toHaveCount(0);
  await board.click('d3', 'd2');
  await board.runForHome();
  await expect(parlour.status).toContainText('Architect wins.');

  await parlour.press('Review');
  await expect(parlour.coach).toContainText('The game was decided by your move 2 (d2).');
  await expect(parlour.coach).toContainText('d2 lengthens your route from 2 to 3');
  await expect(parlour.moves.nth(2)).toHaveAttribute('data-mark', 'blunder');
  await parlour.press('Retry');
  await board.click('d2');
  await expect(parlour.coach).toContainText('Not that one.');
  await board.click('d4');
  await expect(parlour.coach).toContainText('Yes: d4');
  while (await parlour.myTurn()) await board.click(await board.hinted());
  await expect(parlour.status).toContainText('You win!');
});

test('a hint is drawn on the board', async ({ parlour }) => {
  const board = await Board.open(parlour, 'position=e8,a5//0,0/1');
  const before = await board.colour('e9', [-11, 0]);
  expect(await board.hinted()).toBe('e9');
  expect(await board.colour('e9', [-11, 0])).not.toEqual(before);
});

test('the best move is outlined while Analysis is open', async ({ parlour }) => {
  const board = await Board.open(parlour, 'position=e8,a5//0,0/1');
  const { width } = await board.cell('e9').boundingBox();
  const isGold = ([red, green, blue]) => red > 240 && green > 180 && blue < 90;
  const edge = () => Promise.all([0.38, 0.4, 0.42, 0.46, 0.5].map((share) => board.colour('e9', [share * width, 0])));
  await parlour.press('Analysis');
  await expect.poll(async () => (await edge()).some(isGold)).toBe(true);
  await parlour.press('Analysis');
  await expect.poll(async () => (await edge()).some(isGold)).toBe(false);
});

test('the graph leads to a position, and has a text equivalent', async ({ parlour, page }) => {
  await parlour.open('quoridor', `size=5&fences=0&${TWO_PEOPLE}&moves=c2,c4,c3,c2,c4,c1`);
  await parlour.press('Review');
  const slider = page.getByRole('slider', { name: 'Position on the graph' });
  await slider.click();
  await expect(slider).toHaveAttribute('aria-valuetext', 'After 2. c3: Player 1 0%, Player 2 100%');
  await page.keyboard.press('ArrowRight');
  await expect(parlour.status).toContainText('Player 2 jumped to c2.');
  await expect(page.locator('#graph-figures li')).toHaveCount(7);
  await expect(parlour.moves).toHaveCount(6);
});

test('the analysis board shows lines and routes, and leads back to the real game', async ({ parlour, page }) => {
  const board = await Board.open(parlour, 'moves=e2,e8,e3,e3h');
  await parlour.press('Analysis');
  await expect(page.locator('#chances')).toHaveText(/You \d+%, Classic \d+%/);
  await expect(page.locator('#lines button')).toHaveText(Array(3).fill(/^\d+% [a-i]\d/));
  const plain = await board.colour('d6', [-4, 0]);
  await parlour.press('Routes');
  await expect(page.locator('#route-lengths')).toHaveText('You 7 steps, Classic 8 steps.');
  expect(await board.colour('d6', [-4, 0])).not.toEqual(plain);

  await page.locator('#lines button').nth(1).click();
  await expect(parlour.moves).toHaveCount(5);
  await expect(parlour.status).toContainText('Free play.');
  await parlour.press('Back to the game');
  await parlour.moves.first().click();
  await board.click('d9', 'a1h');
  await expect(parlour.moves).toHaveText(['e2', 'd9', 'a1h']);
  await parlour.press('Back to the game');
  await expect(parlour.moves).toHaveText(['e2', 'e8', 'e3', 'e3h']);
});

test('a position is set up, checked, put in a link and played', async ({ parlour, page }) => {
  const board = await Board.open(parlour, 'moves=a1h,h8h');
  await parlour.press('Analysis');
  await parlour.press('Set up');
  await board.click('c7', 'e9', 'g4', 'e5v', 'a1h', 'g1');
  await expect(parlour.alert).toContainText('already reached its goal');
  const hand = page.getByRole('spinbutton', { name: 'Player 2' });
  await hand.fill('-1');
  await hand.press('Enter');
  await expect(parlour.alert).toContainText('from 0 to 99');
  await hand.fill('3');
  await hand.press('Enter');
  await parlour.press('Play it');
  await expect(page).toHaveURL(/position=c7,g4\/h8h,e5v\/9,3\/1&seats=human,classic/);

  const friend = await parlour.newTab();
  await friend.page.goto(page.url());
  await expect(friend.page.locator('#board-summary')).toContainText('Classic: pawn on g4, racing to the bottom edge, 3 fences left.');
  await friend.press('Usual start');
  await expect(friend.page.locator('#board-summary')).toContainText('You: pawn on e1');
});

test('every written form of a record gives the same game', async ({ parlour, page }) => {
  await parlour.open('quoridor');
  for (const text of [
    'e2 e8 e3h c6v d2',
    '1. e2 e8 2. e3h c6v 3. d2',
    'E2,E8,E3H,C6V,D2',
    '1.e2; e8; 2.e3h; c6v; 3.d2',
    'Club night, round 2\n\ne2\ne8\ne3h\nc6v\nd2\n',
  ]) {
    await paste(parlour, text);
    await expect(parlour.moves).toHaveText(GAME);
    await parlour.press('New game');
  }
  const buffer = Buffer.from('\uFEFFA title\r\n1. e2 e8\r\n2. e3h c6v\r\n3. d2\r\n');
  await page.getByLabel('Open a file').setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
  await expect(parlour.moves).toHaveText(GAME);

  await parlour.place('Your games');
  const download = page.waitForEvent('download');
  await parlour.press('Export');
  const exported = await readFile(await (await download).path(), 'utf8');
  await parlour.press('New game');
  await paste(parlour, exported);
  await expect(parlour.moves).toHaveText(GAME);
});

test('a record from the far side is mirrored, and an illegal one is refused', async ({ parlour }) => {
  await parlour.open('quoridor');
  await paste(parlour, 'e8 e2 e6h c3v d8');
  await expect(parlour.moves).toHaveText(GAME);
  await expect(parlour.warnings).toContainText('mirrored');
  await paste(parlour, 'e2 e8 e3h e3v');
  await expect(parlour.alert).toContainText(/Move 2.*cross/);
  await expect(parlour.moves).toHaveText(GAME);
});
