import { PHONE, expect, test, testEverywhere } from '../support/parlour.mjs';

const counter = (page) => page.locator('#counter');

async function winByHints(parlour) {
  while (await parlour.myTurn()) {
    await parlour.press('Hint');
    await parlour.page.locator('#takes .suggested').click();
  }
  await expect(parlour.status).toContainText('You win!');
}

testEverywhere('a game is played to its end with clicks', async ({ parlour, page }) => {
  await parlour.open('matches');
  await expect(page.getByLabel('How many matches')).not.toBeFocused();
  await expect(page.locator('table.form tr')).toHaveCount(5);
  await page.getByLabel('How many matches').fill('10');
  await parlour.press('One fewer');
  while (await parlour.myTurn()) await parlour.press('1');
  await expect(parlour.moves).toHaveText(['1', '3', '1', '3']);
  await expect(parlour.status).toHaveText('Classic took 3, leaving 1. Classic wins.');
  await expect(page.locator('#my-choice')).toHaveText('3');
  await expect(page.locator('#ending')).toContainText('whoever starts on 9 loses');

  await parlour.press('1', { force: true });
  await expect(parlour.alert).toHaveText('The game is already over.');
  await parlour.press('New game');
  await expect(counter(page)).toHaveText('9');
  await expect(page.locator('#my-choice')).toBeEmpty();
  await expect(page.locator('#counter input')).toHaveCount(0);
});

test('a bad pile is refused, and starting over asks first', async ({ parlour, page }) => {
  await parlour.open('matches', 'moves=1,3');
  const pile = page.getByLabel('How many matches');
  for (const text of ['abc', '5.5', '4', '1000']) {
    await pile.clear();
    await pile.pressSequentially(text);
    await pile.press('Enter');
    await expect(parlour.alert).toContainText('a whole number from 5 to 999');
    await expect(counter(page)).toHaveText('17');
  }
  await pile.fill('999');
  await pile.press('Enter');
  await parlour.press('Keep playing');
  await expect(counter(page)).toHaveText('17');
  await pile.press('Enter');
  await parlour.press('Start over');
  await expect(counter(page)).toHaveText('999');
  await parlour.press('1');
  await pile.fill('12');
  await parlour.press('New game');
  await expect(counter(page)).toHaveText('12');
});

test.describe('with a finger and a mouse', () => {
  test.use({ hasTouch: true });

  test('reaching for matches shows the take, which a click or a second touch makes', async ({ parlour, page }) => {
    await parlour.open('matches', 'seats=human,human');
    const [pile, tag] = [page.locator('#matches'), page.locator('#reach')];
    const { width, height } = await pile.boundingBox();
    const match = (number) => ({ position: { x: ((number - 0.5) * width) / 21, y: height / 4 } });
    await pile.hover(match(20));
    await expect(tag).toHaveText('Take 2');
    await expect(page.locator('#takes .reached')).toHaveText('2');
    await pile.click(match(19));
    await expect(parlour.moves).toHaveText(['3']);
    await parlour.button('1').hover();
    await expect(tag).toHaveText('Take 1');
    await page.mouse.move(0, 0);
    await expect(tag).toBeHidden();

    await pile.tap(match(2));
    await expect(tag).toHaveText('Take 3');
    await pile.tap(match(17));
    await expect(tag).toHaveText('Take 2');
    await pile.tap(match(17));
    await expect(parlour.moves).toHaveText(['3', '2']);
    await expect(page.locator('.plate[data-note]')).toHaveText('Player 1');
  });
});

test('a thrown game is reviewed, retried and won by hints', async ({ parlour }) => {
  await parlour.open('matches', 'count=10&seats=human,perfect&moves=1,1');
  await parlour.expectAccessible();
  while (await parlour.myTurn()) await parlour.press('1');
  await parlour.press('Review');
  await expect(parlour.coach).toContainText('decided by your move 2 (taking 1)');
  await expect(parlour.moves.nth(2)).toHaveAttribute('data-mark', 'blunder');
  await parlour.unfold('Show why');
  await parlour.expectAccessible();
  await parlour.press('Retry');
  await parlour.press('2');
  await expect(parlour.coach).toContainText('Not that one.');
  await parlour.press('3');
  await expect(parlour.coach).toContainText('as good as any');
  await winByHints(parlour);
});

test('other rules get their own buttons, opponent and strip', async ({ parlour, page }) => {
  await parlour.open('matches', 'count=10');
  await parlour.place('Options');
  await page.getByLabel('Allowed takes').fill('1, 3, 4');
  await page.getByLabel('The last match').focus();
  await page.getByLabel('The last match').selectOption('wins');
  await expect(page.locator('#takes button')).toHaveText(['1', '3', '4']);
  await expect(page.locator('#rule')).toHaveText('Take 1, 3 or 4. Whoever takes the last match wins.');
  await expect(page.getByLabel('Player 2').locator('option')).toHaveText(['A person', 'Perfect']);
  await parlour.press('Game');
  await parlour.unfold('Show why');
  await expect(page.locator('#strip .trap')).toHaveText(['2trap', '7trap', '9trap']);
  await parlour.expectAccessible();
  await winByHints(parlour);
});

test('it is played by keyboard alone on a phone', async ({ parlour, page }) => {
  await page.setViewportSize(PHONE);
  await parlour.open('matches', 'count=8');
  await parlour.tabTo(parlour.button('3'));
  await page.keyboard.press('Enter');
  await parlour.myTurn();
  await parlour.tabTo(parlour.button(String(Number(await counter(page).textContent()) - 1)));
  await page.keyboard.press('Enter');
  await expect(parlour.status).toContainText('You win!');
});
