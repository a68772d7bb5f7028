// Quoridor's playing rating, and Shadow, which follows it.
import { PHONE, expect, test } from '../support/parlour.mjs';

/** Makes one move, and gives the game up. */
async function resign(parlour, move) {
  await parlour.type(move);
  await parlour.myTurn();
  await parlour.press('Resign');
  await parlour.page.locator('[data-resign]:visible').click();
  await parlour.state('over');
}

test('a game moves the rating, which the next Shadow and the progress page take up', async ({ parlour, page }) => {
  await page.setViewportSize(PHONE);
  const progress = await parlour.newTab();
  await progress.open('progress');
  await expect(progress.page.locator('#playing')).toContainText('Not rated yet');

  await parlour.open('quoridor', 'seats=human,shadow');
  await expect(page).toHaveURL(/rating=800&seats=human,shadow/);
  await expect(page.getByLabel('Opponent').locator('option')).toHaveText([/friend/, /Shadow/, /Rambler \(650\)/, /Classic/, /2/, /3/, /4/, /5/, /6/]);
  await resign(parlour, 'e2');
  await expect(page.locator('#ending-rating')).toHaveText('Your rating fell by 200 to 600.');
  await expect(page.locator('#ending')).toBeInViewport({ ratio: 0.99 });
  await parlour.reload();
  await expect(page.locator('#ending-rating')).toHaveText('Your rating fell by 200 to 600.');
  await expect(page).toHaveURL(/rating=800/);

  await expect(progress.page.locator('#playing li').last()).toHaveText('You 600');
  await expect(progress.page.locator('#playing svg[role=img]')).toContainText('Rambler');

  // A later visit starts a game like the last, which was finished.
  await progress.open('quoridor');
  await expect(progress.page.locator('#blurb')).toContainText('In this game: 600.');
  await parlour.press('Rematch');
  await expect(page).toHaveURL(/rating=600&seats=shadow,human/);
});

test('a link keeps its rating, and a hint before a reload leaves the game unrated', async ({ parlour, page }) => {
  await parlour.open('quoridor', 'seats=human,shadow&rating=1500');
  await parlour.press('Hint');
  await expect(parlour.coach).toBeVisible();
  await parlour.reload();
  await resign(parlour, 'e2');
  await expect(page).toHaveURL(/rating=1500/);
  await expect(page.locator('#ending-rating')).toHaveText('Not rated: you took a hint.');
  await parlour.press('New game');
  await expect(page).toHaveURL(/rating=800/);

  await parlour.open('quoridor', 'size=5&seats=human,level1');
  await resign(parlour, 'c2');
  await expect(page.locator('#ending-rating')).toHaveText('Not rated: opponents have ratings only on 9×9 for two.');
  await page.getByRole('link', { name: 'Not rated' }).click();
  await expect(page.locator('#playing')).toBeInViewport();
});
