import { PHONE, expect, test } from '../support/parlour.mjs';
import { Board, TWO_PEOPLE } from './quoridor-board.mjs';

test('a game is played to its end by keyboard alone', async ({ parlour, page }) => {
  const board = await Board.open(parlour, `size=5&${TWO_PEOPLE}`);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await parlour.tabTo(board.cell('c1'));
  await expect(board.cell('c1')).toHaveCSS('outline-style', 'solid');
  await press('ArrowUp Enter');
  await expect(board.cell('c5')).toBeFocused();
  await press('h ArrowLeft ArrowLeft ArrowLeft ArrowDown');
  await expect(parlour.status).toContainText('Fence a3h');
  await press('Enter ArrowUp Space v ArrowRight Escape');
  await expect(parlour.button('Place the fence')).toBeHidden();
  await press('h v ArrowRight Enter ArrowUp Enter ArrowLeft Enter ArrowUp Enter');
  await expect(parlour.moves).toHaveText(['c2', 'a3h', 'c3', 'd4v', 'c4', 'b5', 'c5']);
  await expect(parlour.status).toContainText('Player 1 wins.');
  await press('?');
  await expect(page.getByRole('dialog')).toContainText('Put the fence back');
});

test('the twin describes each square as the screen shows it', async ({ parlour }) => {
  const board = await Board.open(parlour, 'moves=e2,e2h');
  await expect(board.cell('e2')).toHaveAccessibleName('e2, pawn 1, You, fence above');
  await expect(board.cell('f2')).toHaveAccessibleName('f2, within reach, fence above');
  await parlour.press('Flip');
  await expect(board.cell('f3')).toHaveAccessibleName('f3, fence above');
});

test('axe finds nothing at the start, mid-game, in review or in the editor', async ({ parlour, page }) => {
  await parlour.open('quoridor', 'size=5');
  await parlour.expectAccessible();
  await parlour.open('quoridor', `size=5&${TWO_PEOPLE}&moves=c2,c4,b3h,c4h,c1,d4`);
  await parlour.place('Options');
  await parlour.expectAccessible();
  await parlour.press('Game');
  await parlour.press('Analysis');
  await parlour.press('Set up');
  await expect(page.locator('#lines button').first()).toContainText('%');
  await parlour.expectAccessible();
  await parlour.press('Back to the game');
  await parlour.press('Analysis');
  await parlour.press('Review');
  await expect(page.locator('#graph')).toBeVisible();
  await parlour.expectAccessible();
});

test.describe('by touch on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  async function drag(page, [x, y], [right, down]) {
    const session = await page.context().newCDPSession(page);
    for (let part = 0; part <= 4; part++) {
      const touchPoints = [{ x: x + (right * part) / 4, y: y + (down * part) / 4 }];
      await session.send('Input.dispatchTouchEvent', { type: part ? 'touchMove' : 'touchStart', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('on 13×13 a first tap previews a fence, even off the gap, and a second places it', async ({ parlour }) => {
    const board = await Board.open(parlour, `size=13&${TWO_PEOPLE}`);
    await expect(parlour.button('Review')).toBeInViewport({ ratio: 1 });
    await board.tap('e6h', [-4, 6]);
    await expect(parlour.status).toContainText('Fence e6h');
    await expect(parlour.moves).toHaveCount(0);
    await board.tap('e6h', [12, -5]);
    await board.tap('g12', [7, 7]);
    await expect(parlour.moves).toHaveText(['e6h', 'g12']);
  });

  test('a stroke beside the pawn previews a fence, a tap moves that along, and the advice is for a thumb', async ({ parlour, page }) => {
    const board = await Board.open(parlour, `${TWO_PEOPLE}&moves=e2,e8,e3,e7,e4,e6`);
    const { width: unit } = await board.cell('a1').boundingBox();
    const [x, y] = await board.point('e4');
    await drag(page, [x + 0.26 * unit, y + 0.1 * unit], [0.15 * unit, -0.9 * unit]);
    await expect(parlour.status).toContainText('Fence e4v');
    await parlour.button('Put it back').tap();
    await board.tap('b2h');
    await board.tap('c2h');
    await expect(parlour.status).toHaveText('Fence c2h. Drag to move it, and tap it again to place it.');
    await expect(parlour.moves).toHaveCount(6);
  });

  test('a previewed fence is shifted by a drag, turned, refused and put back', async ({ parlour, page }) => {
    const board = await Board.open(parlour, `size=13&${TWO_PEOPLE}`);
    const { width: unit } = await board.cell('a1').boundingBox();
    await board.tap('e6h');
    await drag(page, await board.point('j3'), [unit, -2 * unit]);
    await expect(parlour.status).toContainText('Fence f8h');
    await parlour.button('Turn it').tap();
    await parlour.button('Place the fence').tap();
    await board.tap('f8h');
    await expect(parlour.status).toContainText('would cross the one at f8v');
    await parlour.button('Put it back').tap();
    await expect(parlour.moves).toHaveText(['f8v']);
  });

  test('a drag scrolls the page, unless it handles a pawn or a fence', async ({ parlour, page }) => {
    const board = await Board.open(parlour, `size=5&${TWO_PEOPLE}`);
    const { width: unit } = await board.cell('a1').boundingBox();
    await drag(page, await board.point('c1'), [0, -unit]);
    await board.tap('a1h');
    await drag(page, await board.point('d2'), [0, -2 * unit]);
    await expect(parlour.status).toContainText('Fence a3h');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await parlour.button('Put it back').tap();
    await drag(page, await board.point('b1'), [0, -150]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(parlour.status).toHaveText('Player 1 moved to c2. Player 2 to move.');
  });
});

test('the board spans three quarters of any screen, and is whole with its cards and controls', async ({ parlour, page }) => {
  for (const seats of [TWO_PEOPLE, 'seats=human,human,human,human']) {
    await parlour.open('quoridor', seats);
    for (const [width, height] of [[360, 640], [844, 390], [1280, 720]]) {
      await page.setViewportSize({ width, height });
      expect((await page.locator('[data-board]').boundingBox()).height).toBeGreaterThanOrEqual(0.75 * Math.min(width, height));
      for (const part of ['#table', '#send', '#controls']) await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
    }
  }
});
