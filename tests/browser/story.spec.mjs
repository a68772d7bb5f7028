import { expect, PHONE, test } from '../support/parlour.mjs';

test('the story is read on a phone from its first screen to the builder, and resumes on the way', async ({ parlour, page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await parlour.open('story');
  await parlour.press('Begin');
  await parlour.expectAccessible();

  await page.getByRole('link', { name: 'Chapter 2' }).click();
  await parlour.press('Snatch');
  await expect(parlour.status).toHaveText('Day 1. You snatched 5. Clover shook and got 0.');
  await expect(page.locator('.right .figure').first().locator('use').last()).toHaveAttribute('href', '#mood-sad');
  await parlour.open('story');
  await expect(parlour.status).toContainText('Day 1.');
  await parlour.press('Shake');
  await page.keyboard.press('2');
  await expect(parlour.status).toHaveText('You got 13, and Clover got 3.');

  for (let presses = 0; presses < 100 && (await parlour.state('ready', 'busy', 'over')) !== 'over'; presses++) {
    await page.keyboard.press('PageDown');
  }
  await expect(page.getByRole('link', { name: 'Build your own strategy' })).toBeInViewport({ ratio: 1 });
  await parlour.open('story', 'chapter=nine');
  await expect(parlour.alert).toContainText('no chapter “nine”');
  await parlour.state('over');
});

test('a guess comes before the answer, a slider before its lesson, and the laboratory has the same digits', async ({ parlour, page }) => {
  await page.clock.install();
  await parlour.open('story', 'chapter=tournament');
  await expect(page.locator('.total').first()).toBeEmpty();
  await parlour.press('Filch');
  await page.clock.runFor(9_000);
  await expect(parlour.status).toHaveText('Surprise! The answer: Brock.');
  await parlour.expectAccessible();
  // Each animal meets four others on each of twenty days.
  const rates = (await page.locator('.total').allTextContents()).map((plums) => (Number(plums) / 80).toFixed(3));
  const laboratory = await page.getByRole('link', { name: 'laboratory' }).evaluate((link) => link.href);

  await parlour.open('story', 'chapter=tournament&page=4');
  await page.getByRole('slider').fill('10');
  await expect(parlour.status).toHaveText('Top: Brock.');
  await page.getByRole('slider').fill('8');
  await expect(page.locator('#text')).toContainText('Cooperation needs a tomorrow.');

  await page.goto(laboratory);
  await expect(page.locator('#league .score b')).toHaveText(rates.sort().reverse());
  await expect(page.getByText('Brock and Bess are Tit for Tat')).toBeVisible();
});
