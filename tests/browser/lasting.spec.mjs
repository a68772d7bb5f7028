// Storage that lasts: asking to keep it, saying where it expires, and making room.
import { expect, test } from '../support/parlour.mjs';
import { backupOf, exportBackup, importBackup, manyGames, stored } from '../support/storage.mjs';

test('persistent storage is asked for once, when there is something to keep', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await parlour.open('nim', 'seats=human,human');
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await parlour.type('a1', 'b1');
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const [browser, userAgent, warnings] of [
  ['Safari', 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1', 1],
  ['Chrome', 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36', 0],
]) {
  test.describe(browser, () => {
    test.use({ userAgent });
    test('is told of the seven days, and offered a backup, only if its saves expire', async ({ parlour, page }) => {
      await parlour.open('matches', 'count=5');
      await expect(parlour.warnings).toHaveCount(0);
      await parlour.type('1');
      await parlour.state('over');
      await expect(parlour.warnings.filter({ hasText: 'seven days' })).toHaveCount(warnings);
      await (warnings ? parlour.press('Make a backup') : parlour.place('Your games'));
      expect(await exportBackup(parlour)).toContain('count=5');
      await expect(page.locator('#saved-expiry')).toBeVisible({ visible: warnings > 0 });
      await parlour.open('index');
      await expect(parlour.warnings).toHaveCount(0);
    });
  });
}

test('a full store says how to make room, and clearing keeps the record', async ({ parlour, page }) => {
  await parlour.open('index');
  await parlour.place('Your games');
  await importBackup(page, backupOf(manyGames(40)));
  await expect(page.locator('.progress[data-game=nim]')).toHaveText('Against Level 1: 30 won, 10 lost.');
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await parlour.open('matches', 'seats=human,human');
  await parlour.type('2');
  await expect(parlour.warnings).toHaveText([/To make room/]);
  await parlour.press('Make room');
  await parlour.press('Clear games');
  await parlour.expectAccessible();
  await page.getByLabel('From all of Parlour').check();
  await parlour.press('Clear 40 games');
  await expect(parlour.warnings).toHaveCount(0);
  await parlour.open('index');
  await parlour.place('Your games');
  await expect(page.locator('#saved-list li')).toHaveText([/^Matches/]);
  await expect(page.locator('.progress[data-game=nim]')).toHaveText('Against Level 1: 30 won, 10 lost.');
});

test('a backup with a damaged strategy changes nothing, until the rest is asked for', async ({ parlour, page }) => {
  await parlour.open('index');
  await parlour.place('Your games');
  await importBackup(page, backupOf([...manyGames(2), ['parlour/strategy/1', '{"version":1,"data":{"name":7}}']]));
  await expect(parlour.alert).toContainText('“parlour/strategy/1” is damaged');
  expect(await stored(page)).toEqual({});
  await parlour.press('Import the rest');
  await expect(page.locator('#saved-list li')).toHaveCount(2);
  await expect(page.locator('#saved-aside')).toContainText('1');
});
