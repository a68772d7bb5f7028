// The builder, and a class from its link to its results.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { strToU8, zipSync } from 'fflate';

import { PHONE, Parlour, expect, test } from '../support/parlour.mjs';

const LONG_NAME = 'Maria de los Ángeles Fernández-Villaverde y Rodríguez de Castro';
const ODD_NAMES = ['<b>Bold</b>', '=SUM(A1)', '李明', 'محمد', LONG_NAME];
const STARTS = ['Tit for Tat', 'Grudger', 'Win-Stay Lose-Shift', 'Generous Tit for Tat', 'Tit for Two Tats', 'Prober'];

/** Has each of `[pupil, starting point]` handed in from the builder, and resolves to their codes. */
async function handIn({ page }, pupils) {
  await page.getByRole('button', { name: 'Hand in' }).click();
  await expect(page.getByLabel('Your full name')).toBeVisible();
  const codes = await page.evaluate((all) => all.map(([pupil, start]) => {
    [...document.querySelectorAll('[data-start]')].find((button) => button.textContent === start).click();
    const field = Object.assign(document.querySelector('#pupil'), { value: pupil });
    field.dispatchEvent(new Event('input'));
    return document.querySelector('#code').value;
  }), pupils);
  await page.keyboard.press('Escape');
  return codes;
}

test('a strategy is built on a phone, turned into a script, kept, and played by a friend', async ({ parlour, page }) => {
  await page.setViewportSize(PHONE);
  await parlour.open('builder');
  await parlour.press('Nothing');
  await page.getByLabel('If they defect').selectOption({ label: 'turns to a new mood…' });
  await page.getByLabel('If they cooperate').selectOption({ label: 'turns Friendly (cooperates)' });
  await expect(page.locator('#sentence')).toHaveText('It cooperates first, then copies their last card.');
  await expect(parlour.button('Tit for Tat')).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('When Angry').selectOption({ label: 'cooperates 1 time in 4' });
  await expect(page.locator('#diagram .name')).toHaveText(['Friendly', 'Grumpy']);
  await page.getByLabel('Strategy’s name').fill('<i>Mine');
  await parlour.press('Save');
  await expect(page.locator('#kept button')).toHaveText(['<i>Mine']);
  const games = await page.locator('#rivals').textContent();

  await parlour.press('Turn it into a script');
  await parlour.state('ready');
  await expect(page.locator('#rivals')).toHaveText(games);
  await page.getByLabel('Script', { exact: true }).fill('C\n+');
  await expect(page.locator('#remarks')).toContainText('Line 2');
  await parlour.press('Undo');
  await parlour.press('Choose its moods');
  await parlour.reload();
  await expect(page.locator('#rivals')).toHaveText(games);

  await parlour.press('Challenge a friend');
  const friend = await parlour.otherBrowser();
  await friend.page.goto(await page.locator('#challenge-link').inputValue());
  await friend.state('ready');
  await expect(friend.page.locator('main')).toContainText('<i>Mine');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Enter it in the laboratory' }).click();
  await expect(page.locator('#league')).toContainText('<i>Mine');
});

test('thirty pupils’ hand-ins become one row each, are revealed, and outlast a restart', async ({ parlour, page, browser }, info) => {
  await parlour.open('class');
  await page.getByLabel('Class name').fill('8B <Tuesday>');
  await parlour.press('Make the class');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await page.getByLabel('The pupils’ link').inputValue();

  const pupil = await parlour.otherBrowser();
  await pupil.page.goto(link);
  await expect(pupil.page.getByRole('heading', { name: '8B <Tuesday>' })).toBeVisible();
  const names = [...ODD_NAMES, ...Array.from({ length: 20 }, (_, n) => `Pupil ${n + 5}`)];
  const codes = await handIn(pupil, names.map((name, n) => [name, STARTS[n % 6]]));
  const [second] = await handIn(pupil, [['pupil 5', 'Nothing']]);
  await pupil.open('builder', 'class=ZZZZ&title=Another');
  await expect(pupil.page.getByRole('heading', { name: 'Another' })).toBeVisible();
  const [foreign] = await handIn(pupil, [['Pupil 8', 'Grudger']]);

  // Pupils 6 to 8 send broken codes first, and Pupils 5 and 9 send twice.
  const damaged = codes[7].replace(/(?<=^.{20})./, (letter) => (letter === 'X' ? 'Y' : 'X'));
  const chat = ['Morning all', codes[6].slice(0, -9), damaged, foreign, ...codes.slice(0, 22), second, codes[9]];
  const wrapped = chat.map((text, n) => `[10:${10 + n}] someone: ${n > 9 ? text.replace(/.{25}/g, '$&\n') : text} ok?`);
  await parlour.press('Take their codes');
  await page.getByLabel('Paste a whole chat').fill(wrapped.join('\n'));
  await parlour.press('Enter the codes');
  await expect(parlour.alert.locator('li')).toHaveText([/^Line 2, .*cut short/, /^Line 3, .*damaged/, /^Line 4, .*Pupil 8 .* another class/]);
  await expect(page.locator('#receipt')).toContainText('22 new pupils');

  const zip = zipSync({
    'Zoe\u0308.rhai': strToU8('// name: Copycat\nif round == 1 { C } else { theirs[-1] }'),
    'Loops.rhai': strToU8('loop {}'),
    'Pupil 22.txt': strToU8(codes[22]),
    '__MACOSX/._Loops.rhai': new Uint8Array(9),
    'Huge.rhai': new Uint8Array(2_000_000),
  });
  await page.getByLabel('Choose files').setInputFiles({ name: 'work.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expect(parlour.alert.locator('li')).toHaveText(['work.zip/Huge.rhai: It is over the limit of 1 MB.']);
  const folder = info.outputPath('8B');
  await mkdir(folder, { recursive: true });
  for (const name of ['Ann', 'Ben', 'Cat']) await writeFile(join(folder, `${name}.rhai`), '// name: Copycat\nD');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(parlour.status).toHaveText('28 pupils are entered.');
  await page.evaluate((code) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([code], 'dropped.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, codes[23]);
  await expect(parlour.status).toHaveText('29 pupils are entered.');
  await (await parlour.newTab()).open('class', `handin=${codes[24]}`);

  const everyone = [...names, 'Zoë', 'Loops', 'Ann', 'Ben', 'Cat'].sort();
  const pupils = async (tab) => (await tab.locator('#pupils th').allTextContents()).sort();
  await expect.poll(() => pupils(page)).toEqual(everyone);
  await expect(page.getByRole('row', { name: 'Zoë' })).toContainText('work.zip/Zoë.rhai');
  const row = page.getByRole('row', { name: 'Pupil 5' });
  await expect(row.locator('td > small')).toHaveText('1 mood');
  await row.getByText('1 earlier hand-in').click();
  await parlour.expectAccessible();
  await parlour.press('Restore');
  await expect(row.locator('td > small')).toHaveText('plays as Prober');

  await parlour.press('Play the tournament');
  await expect(parlour.status).toHaveText('Who will win?', { timeout: 60_000 });
  await parlour.press('Cooperate');
  await parlour.press('Start the reveal');
  const shown = page.locator('#standings .name');
  expect(await shown.count()).toBeLessThan(26);
  await parlour.press('Show all');
  await parlour.state('over');
  expect((await page.locator('#results .name').allTextContents()).sort()).toEqual(everyone);
  await expect(page.locator('#stopped .name')).toHaveText(['Loops']);
  await expect(page.locator('#lessons')).toContainText('You predicted it');
  const table = await shown.allTextContents();
  const [download] = await Promise.all([page.waitForEvent('download'), parlour.press('Export CSV')]);
  const csv = await readFile(await download.path(), 'utf8');
  expect([csv.trim().split('\n').length, csv.includes(`"'=SUM(A1)"`), csv.includes(LONG_NAME)]).toEqual([31, true, true]);
  await shown.getByText('Ann', { exact: true }).click();
  await expect(page.locator('#reasons')).toContainText('cooperated 0% of the time');
  await expect(page.locator('#game .strip').first()).toHaveText(/^D+$/);
  await parlour.expectAccessible();

  await page.keyboard.press('Escape');
  await page.evaluate(() => void (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await parlour.press('Copy a link for the pupils');
  await pupil.page.goto(await page.evaluate(() => window.copied));
  await expect(pupil.page.locator('#standings .name')).toHaveText(table, { timeout: 60_000 });

  const restarted = await browser.newContext({ storageState: await page.context().storageState(), serviceWorkers: 'block' });
  const later = new Parlour(await restarted.newPage(), parlour.siteUrl);
  await later.open('class');
  await later.page.getByRole('button', { name: '8B <Tuesday>' }).click();
  await expect.poll(() => pupils(later.page)).toEqual(everyone);
  await later.press('Results');
  await later.press('Show all', { timeout: 60_000 });
  await expect(later.page.locator('#standings .name')).toHaveText(table);
  await later.press('Try other rules');
  await later.page.getByLabel('Rounds in a game').fill('1');
  await later.press('Save the rules');
  await later.press('Show all', { timeout: 60_000 });
  await expect(later.page.locator('#lessons')).toContainText(/no tomorrow.*fell furthest/);
  await expect(later.page.getByRole('button', { name: /Ann was \d+/ })).toBeVisible();
  await restarted.close();
});

test('the teacher’s guide prints on one sheet', async ({ parlour, page }) => {
  await parlour.open('guide');
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
