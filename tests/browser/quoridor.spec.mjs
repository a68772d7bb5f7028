import { expect, test, testEverywhere } from '../support/parlour.mjs';
import { Board, TWO_PEOPLE } from './quoridor-board.mjs';

testEverywhere('a game against Classic is played to its end by clicks', async ({ parlour }) => {
  const board = await Board.open(parlour, 'size=5&seed=1');
  await board.click('a1v');
  await board.runForHome();
  await expect(parlour.moves.first()).toHaveText('a1v');
  await expect(parlour.status).toContainText(/You win!|Classic wins\./);
});

test('four people play in turn to the end', async ({ parlour }) => {
  const board = await Board.open(parlour, 'size=5&seats=human,human,human,human');
  const moves = ['c2', 'b3', 'c4', 'd3', 'c3', 'a1h', 'd4v', 'd1h', 'c5'];
  await board.click(...moves);
  await expect(parlour.moves).toHaveText(moves);
  await expect(parlour.status).toHaveText('Player 1 jumped to c5. Player 1 wins.');
});

test('the options seat a person against three computers', async ({ parlour, page }) => {
  const board = await Board.open(parlour);
  await parlour.place('Options');
  await page.getByLabel('Board size').selectOption('7×7');
  await page.getByLabel('Players').selectOption('4');
  await board.click('d2');
  await expect(parlour.moves).toHaveCount(4);
  await expect(page.locator('#board-summary')).toContainText('You: pawn on d2, racing to the top edge, 3 fences left.');
});

test('an illegal click names its rule, and changes nothing', async ({ parlour }) => {
  for (const [keys, move, rule] of [
    ['fences=0', 'e3h', 'no fences left'],
    ['size=9', 'e3', 'too far'],
    ['position=e1,e9/e1h/1,1/1', 'e2', 'fence is in the way'],
    ['position=e1,e9/e3h/1,1/1', 'f3h', 'overlap'],
    ['position=e1,e9/e3h/2,2/1', 'e3v', 'cross'],
    ['position=e1,e9/d1v,f1v/1,1/1', 'e2h', 'seal off'],
    ['position=e4,e5//1,1/1', 'e5', 'is taken'],
    ['position=e4,e5//2,2/1', 'd5', 'side-step is not allowed'],
    ['position=e4,e5,e6,i5//1,1,1,1/1', 'e7', 'two pawns'],
  ]) {
    const board = await Board.open(parlour, keys);
    await board.click(move);
    await expect(parlour.alert).toContainText(rule);
    await expect(parlour.moves).toHaveCount(0);
  }
});

test('an even size is refused, and the game stays', async ({ parlour }) => {
  await parlour.open('quoridor', `${TWO_PEOPLE}&moves=e2,e8`);
  await parlour.open('quoridor', 'size=8');
  await expect(parlour.alert).toContainText('odd number from 5 to 13');
  await expect(parlour.moves).toHaveText(['e2', 'e8']);
});

test('Pass appears only when it is forced', async ({ parlour }) => {
  await parlour.open('quoridor', 'seats=human,human,human,human&position=a1,a2,a3,i5/a1v/0,0,0,0/1');
  await expect(parlour.status).toContainText('no legal move');
  await parlour.press('Pass');
  await expect(parlour.moves).toHaveText(['pass']);
  await expect(parlour.button('Pass')).toBeHidden();
});

test('pointing previews a step or a fence', async ({ parlour, page }) => {
  const board = await Board.open(parlour);
  for (const [move, offset] of [['e2', [-11, 0]], ['c4h', [0, 0]]]) {
    const before = await board.colour(move, offset);
    await page.mouse.move(...(await board.point(move)));
    expect(await board.colour(move, offset)).not.toEqual(before);
    await page.mouse.move(0, 0);
    expect(await board.colour(move, offset)).toEqual(before);
  }
});

test('a fence drops in and keeps its owner’s colour, and then no frame is drawn', async ({ parlour, page }) => {
  await page.clock.install();
  const board = await Board.open(parlour, TWO_PEOPLE);
  const [x, y] = await board.point('c4h');
  const canvas = page.locator('#board');
  const paintings = () => canvas.evaluate((canvas) => Number(canvas.dataset.paintings));
  await canvas.evaluate((canvas) => {
    const context = canvas.getContext('2d');
    context.clearRect = (...area) => {
      canvas.dataset.paintings = Number(canvas.dataset.paintings ?? 0) + 1;
      CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
    };
  });
  const blueAfter = async (ms) => {
    await page.clock.runFor(ms);
    const [red, , blue] = await board.colourAt(x, y);
    return blue - red;
  };
  await page.clock.pauseAt(Date.now() + 60_000);
  await parlour.page.getByLabel('Move', { exact: true }).fill('c4h');
  await page.keyboard.press('Enter');
  const [early, arrived, settled] = [await blueAfter(100), await blueAfter(350), await blueAfter(400)];
  expect(early).toBeLessThan(0);
  expect(Math.min(arrived, settled)).toBeGreaterThan(60);
  const idle = await paintings();
  await page.clock.runFor(2000);
  expect(await paintings()).toBe(idle);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await parlour.page.getByLabel('Move', { exact: true }).fill('e8');
  await page.keyboard.press('Enter');
  await page.clock.runFor(1000);
  expect(await paintings()).toBe(idle + 1);
});

test('a link turns the board to the player whose turn it is, and the cards turn with it', async ({ parlour, page }) => {
  const board = await Board.open(parlour, `${TWO_PEOPLE}&moves=e2`);
  await board.expectCorner('i9');
  await expect(parlour.status).toHaveText('Player 1 moved to e2. Player 2 to move.');
  await board.click('c6v');
  await board.expectCorner('i9');
  expect(await board.cardSides()).toEqual(['top', 'bottom']);
  await parlour.press('Flip');
  await board.expectCorner('a1');
  expect(await board.cardSides()).toEqual(['bottom', 'top']);
  await parlour.open('quoridor', 'seats=human,human,human,human&moves=e2');
  await board.expectCorner('a9');
  await board.click('b5', 'c3h');
  await expect(parlour.moves).toHaveText(['e2', 'b5', 'c3h']);
  expect(await board.cardSides()).toEqual(['right', 'bottom', 'left', 'top']);
  await expect(page.locator('.player.active')).toContainText('Player 4 To play 8 steps to go');
  await expect(page.locator('.seat-3 .rack i')).toHaveCount(4);
});

test('two people play by link, with names and without the coach, to a resignation and a rematch', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => void (document.documentElement.dataset.sent = url);
  });
  const sent = async () => {
    await expect(parlour.button('Send')).toHaveClass('primary');
    await parlour.press('Send');
    return page.locator('html').getAttribute('data-sent');
  };
  const board = await Board.open(parlour, TWO_PEOPLE);
  await page.getByLabel('First player’s name').fill('<i>Ann');
  await page.getByLabel('Play without the coach').check();
  await expect(parlour.button('Send')).not.toHaveClass('primary');
  await board.click('e2');
  const link = await sent();
  await parlour.reload();
  await expect(parlour.button('Send')).toHaveAccessibleDescription(/^Waiting for Player 2/);
  await board.expectCorner('a1');
  await expect(page.locator('.player.seat-1 b')).toHaveText('<i>Ann');

  const other = await parlour.newTab();
  await other.page.goto(link);
  await other.page.getByLabel('Second player’s name').fill('Bob');
  await expect(page.locator('.player.seat-2 b')).toHaveText('Bob');
  await other.page.close();

  // The reply has not heard of the second name.
  await parlour.open('quoridor', `${link.replace(/.*#check=\d+&/, '')},e8,e3`);
  await board.expectCorner('a1');
  await expect(page.getByLabel('Play without the coach')).toBeDisabled();
  await expect(parlour.button('Analysis')).toBeHidden();
  await expect(page.locator('#hint:not([aria-disabled]):visible, #review:not([aria-disabled]):visible')).toHaveCount(0);
  await parlour.press('Resign');
  await parlour.expectAccessible();
  await expect(parlour.button('Bob resigns')).toBeHidden();
  await parlour.press('<i>Ann resigns');
  await expect(page.locator('#ending')).toHaveAttribute('data-mood', 'lost');
  await expect(parlour.status).toHaveText('<i>Ann resigned. Bob wins.');
  expect(await sent()).toMatch(/moves=e2,e8,e3&resigned=1$/);
  await expect(parlour.button('Analysis')).toBeVisible();

  await parlour.press('Rematch');
  await board.expectCorner('i9');
  expect(await sent()).toMatch(/name1=Bob&name2=%3Ci%3EAnn&coach=off&seats=human,human&seed=\d+$/);
});

test('resigning to the computer asks first, in Nim too', async ({ parlour }) => {
  for (const [game, moves] of [['quoridor', 'e2,e8'], ['nim', 'a1,b1']]) {
    await parlour.open(game, `moves=${moves}`);
    for (const button of ['Resign', 'Play on', 'Resign', 'Yes, resign']) await parlour.press(button);
    await expect(parlour.status).toContainText('You resigned.');
  }
});

test('the opponent is chosen beside the board, and Undo stops the engine', async ({ parlour, page }) => {
  const board = await Board.open(parlour);
  await page.getByLabel('Opponent').selectOption('level6');
  await page.getByLabel('Seconds a turn').fill('60');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/time=60&seats=human,level6/);
  // The book would answer e2 at once.
  await board.click('d1');
  await expect.poll(() => page.workers().length).toBe(1);
  const stopped = page.workers()[0].waitForEvent('close');
  await expect(parlour.status).toContainText('Daedalus is thinking');
  await parlour.press('Undo');
  await stopped;
  await expect(parlour.moves).toHaveCount(0);
  expect(await parlour.state('ready', 'busy')).toBe('ready');
});

test('another opponent waits for New game while one is in progress', async ({ parlour, page }) => {
  await parlour.open('quoridor', 'moves=e2,e8');
  await page.getByLabel('Opponent').selectOption('level2');
  await expect(page.locator('#blurb')).toContainText('Press New game');
  await expect(parlour.moves).toHaveCount(2);
  await parlour.press('New game');
  await expect(page).toHaveURL(/seats=human,level2&seed=\d+$/);
});

test('colours and proportions are kept, in a format that stays readable', async ({ parlour, page }) => {
  const board = await Board.open(parlour);
  const wood = await board.colour('c5');
  expect(wood[0] - wood[2]).toBeGreaterThan(60);
  await page.evaluate(() => localStorage.setItem('parlour/preference/quoridor-look', '{"version":1,"data":"squares=%23102030&gap=30"}'));
  await parlour.reload();
  expect(await board.colour('c5')).toEqual([16, 32, 48]);
  await parlour.place('Options');
  await page.getByLabel('Squares').fill('#ffeedd');
  await parlour.reload();
  expect(await board.colour('c5')).toEqual([255, 238, 221]);
  await parlour.place('Options');
  await expect(page.getByLabel('Gap width')).toHaveValue('30');
  await parlour.press('The original’s colours');
  await parlour.reload();
  expect(await board.colour('c5')).toEqual([238, 238, 238]);
  await parlour.place('Options');
  await parlour.press('Restore the defaults');
  expect(await board.colour('c5')).toEqual(wood);
});

test.describe('at pixel ratio 2', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the canvas stays sharp as the window changes', async ({ parlour, page }) => {
    const board = await Board.open(parlour, TWO_PEOPLE);
    for (const [width, move] of [[1280, 'e2'], [701, 'e8']]) {
      await page.setViewportSize({ width, height: 720 });
      await board.click(move);
      await expect(parlour.moves.last()).toHaveText(move);
      const box = await page.locator('#board').boundingBox();
      await expect(page.locator('#board')).toHaveJSProperty('width', Math.round(2 * box.width));
      await expect(page.locator('#board')).toHaveJSProperty('height', Math.round(2 * box.height));
    }
  });
});
