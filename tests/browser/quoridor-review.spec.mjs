import { expect, test } from '../support/parlour.mjs';
import { Board, TWO_PEOPLE } from './quoridor-board.mjs';

// Only a1h stops the other pawn in time.
const UNUSED_FENCE = 'position=h7,a2//1,0/1&seats=human,level1&moves=h8,a1&review=1';

test('an error is explained, drawn, stepped through and summed up', async ({ parlour, page }) => {
  const board = await Board.open(parlour, UNUSED_FENCE);
  const [played, better] = [page.locator('.case').first(), page.locator('.case').last()];
  await parlour.state('over');
  await expect(played).toContainText('Now Rambler can reach the goal at a1. You kept the one fence in hand');
  await expect(better).toContainText('a1h shuts the way from a2 to a1 and lengthens Rambler’s route from 1 to 3 steps.');
  await expect(page.locator('#accuracy li')).toHaveText([/^You 0% accuracy 1 blunder/, /^Rambler 100%/]);
  await parlour.expectAccessible();
  const onDetour = await board.colour('b2', [3, 3]);
  await played.locator('p').click();
  await expect(parlour.status).toContainText('You moved to h8.');
  expect(await board.colour('b2', [3, 3])).not.toEqual(onDetour);

  await better.getByRole('button', { name: 'a1h', exact: true }).click();
  await expect(parlour.status).toContainText('Free play. You placed a fence at a1h.');
  await expect(page.locator('#moves [data-kept-mark=blunder]')).toHaveText('h8');
  await expect(page.locator('#accuracy')).toBeVisible();
  await parlour.press('Later position');
  await expect(better.locator('[aria-current=step]')).toHaveAttribute('data-reach', '2');
  await played.getByRole('button', { name: 'a1', exact: true }).click();
  await expect(parlour.status).toContainText('Rambler wins.');
  await parlour.press('Back to the game');
  await expect(parlour.moves).toHaveText(['h8', 'a1']);

  await page.getByRole('button', { name: '1. h8, blunder by You' }).click();
  await expect(played).toHaveAttribute('aria-current', 'true');
  await parlour.press('Retry');
  await expect(better).toBeHidden();
  await expect(page.getByRole('link', { name: 'Lesson: When a fence gains' })).toHaveAttribute('href', '#lesson=gain');
  await page.getByLabel('Move', { exact: true }).fill('a1h');
  await page.keyboard.press('Enter');
  await expect(parlour.coach).toContainText('Yes: a1h');
  await parlour.press('Back to your mistakes');
  await expect(parlour.moves).toHaveText(['h8', 'a1']);
  await expect(better).toHaveAttribute('aria-current', 'true');
  await page.locator('#habits').getByRole('button', { name: '1' }).click();
  await expect(played).toHaveAttribute('aria-current', 'true');
});

test('a new name reaches the reasons', async ({ parlour, page }) => {
  await parlour.open('quoridor', UNUSED_FENCE.replace('level1', 'human'));
  await expect(page.locator('.case').first()).toContainText('Player 2 can reach the goal');
  await page.getByLabel('Second player’s name').fill('Bo');
  await page.keyboard.press('Enter');
  await expect(page.locator('.case').first()).toContainText('Bo can reach the goal');
});

test('the board is in view with the reasons on a phone, and with the summary on a desktop', async ({ parlour, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await Board.open(parlour, UNUSED_FENCE);
  await parlour.state('over');
  await expect(page.locator('#turning-points')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('button', { name: 'a1h', exact: true }).click();
  for (const part of ['#board', '.case[aria-current] .forecast', '#route-key', '.case[aria-current] p']) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
  }
});

test('helpers share a review and then go, and one that dies costs nothing', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    // No question gets through until all three workers have one, and then the last of them dies.
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      if (typeof message !== 'string' || held.length === 3) return postMessage.call(this, message);
      if (held.push([this, message]) < 3) return;
      // Helpers take earlier positions than the worker, which starts with the last.
      const [[doomed], ...others] = held.toSorted(([, one], [, other]) => one.length - other.length);
      others.forEach(([worker, question]) => postMessage.call(worker, question));
      setTimeout(() => doomed.dispatchEvent(new Event('error')));
    };
  });
  await parlour.open('quoridor', `fences=0&${TWO_PEOPLE}&moves=e2,e8,e3,e7,e4,e6,e5,e4,e6,e3,e7,e2,e8,e1&review=1`);
  await expect(page.locator('#moves [data-mark]')).toHaveCount(14);
  await parlour.state('over');
  await expect(parlour.alert).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(1);
});
