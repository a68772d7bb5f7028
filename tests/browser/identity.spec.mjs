// A game is listed once and counted once, whatever tabs, links and backups it goes through.
import { readFile } from 'node:fs/promises';

import { expect, test } from '../support/parlour.mjs';
import { exportBackup, importBackup } from '../support/storage.mjs';

const TWO = 'seats=human,human';
const VERSION_1 = new URL('../../crates/parlour-games/tests/store/samples/storage-1.json', import.meta.url);
const GAMES = [
  ['matches', TWO, ['1', '2', '3']],
  ['nim', TWO, ['a1', 'b1', 'c1']],
  ['solitaire', '', ['d2-d4', 'f3-d3', 'e1-e3']],
  ['quoridor', TWO, ['e2', 'e8', 'e3h']],
  ['dilemma', 'seats=human,grudger&fast=1', ['c', 'd', 'c']],
];

const listed = (tab) => tab.page.locator('#saved-list li');
const played = (tab) => tab.page.locator('#moves li, #history tr');

for (const [game, fragment, [first, ...rest]] of GAMES) {
  test(`${game}: a tab that another has passed offers the later position of the one game`, async ({ parlour }) => {
    await parlour.open(game, fragment);
    await parlour.type(first);
    const second = await parlour.newTab();
    await second.open(game);
    await second.type(...rest);
    await expect(parlour.warnings).toHaveText([/later position.* 3 (moves|rounds)/]);
    await parlour.reload();
    await expect(played(parlour)).toHaveCount(1);

    await second.open('index');
    await expect(second.page.locator(`.progress[data-game=${game}]`)).toContainText(/3 (moves|rounds)/);
    await parlour.press('Go to it');
    await expect(played(parlour)).toHaveCount(3);
    await expect(parlour.warnings).toHaveCount(0);
    await parlour.place('Your games');
    await expect(listed(parlour)).toHaveCount(1);
  });

  test(`${game}: a copied link opens whole, and says so if it is cut`, async ({ parlour }) => {
    await parlour.open(game, fragment);
    await parlour.type(first, ...rest);
    const [link, friend] = [await parlour.copyLink(), await parlour.otherBrowser()];
    await friend.page.goto(link.slice(0, link.lastIndexOf(',')));
    await expect(friend.alert).toContainText('cut short');
    await friend.page.goto(link);
    await expect(played(friend)).toHaveCount(3);
    await expect(friend.alert).toBeHidden();
  });
}

test('a link too long for a chat is copied with a warning', async ({ parlour }) => {
  await parlour.open('quoridor', TWO);
  await parlour.copyLink();
  await expect(parlour.warnings).toHaveCount(0);
  await parlour.open('matches', `count=999&${TWO}&moves=${Array(990).fill(1)}`);
  await parlour.copyLink();
  await expect(parlour.warnings).toHaveText([/chat apps cut/]);
});

test('Back to an earlier visit cannot make one game both a loss and a win', async ({ parlour, page }) => {
  await parlour.open('matches', 'count=10&seats=human,perfect');
  await parlour.type('1');
  await parlour.myTurn();
  await parlour.open('index');
  await parlour.open('matches');
  await parlour.type('1', '1');
  await parlour.state('over');
  await page.goBack();
  await page.goBack();
  await expect(parlour.warnings).toHaveText([/later position/]);
  await parlour.type('3', '3');
  await expect(parlour.status).toContainText('You win');
  await parlour.open('index');
  await expect(page.locator('.progress[data-game=matches]')).toHaveText('Against Perfect: 0 won, 1 lost.');
});

test('a game carried to another browser and back in backups is one game', async ({ parlour, page }) => {
  await parlour.open('solitaire');
  await parlour.type('d2-d4');
  await parlour.place('Your games');
  const away = await parlour.otherBrowser();
  await away.open('solitaire');
  await away.place('Your games');
  await importBackup(away.page, await exportBackup(parlour));
  await listed(away).getByRole('link').click();
  await away.type('f3-d3');
  await away.place('Your games');
  await importBackup(page, await exportBackup(away));
  await expect(listed(parlour)).toHaveText([/2 moves/]);
  await expect(parlour.warnings).toHaveText([/later position/]);
});

test('one game of Dilemma finished differently in two tabs is counted once', async ({ parlour, page }) => {
  await parlour.open('dilemma', 'seats=human,grudger&fast=1&seed=1&moves=c,c,c,c,c,c');
  const second = await parlour.newTab();
  await second.open('dilemma');
  await parlour.press('Cooperate');
  await second.press('Defect');
  await expect(second.warnings).toHaveText([/only its first ending counts/]);
  await parlour.reload();
  await expect(page.locator('#statistics tr').first()).toContainText('Guest0–1–0');
  await parlour.place('Your games');
  await expect(listed(parlour)).toHaveCount(1);
  await expect(page.locator('#saved-record')).toHaveText('Against Grudger: 0 won, 1 drawn, 0 lost.');
});

test('what version 1 stored opens whole, with its duplicates merged', async ({ parlour, page }) => {
  await parlour.open('index');
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(await readFile(VERSION_1, 'utf8')));
  for (const game of ['nim', 'quoridor']) {
    await parlour.open(game);
    await expect(played(parlour)).toHaveCount(3);
  }
  await parlour.open('dilemma');
  await expect(page.getByLabel('Your name')).toHaveValue('Ann');
  await expect(page.locator('#statistics tr').first()).toContainText('Ann0–1–0');
  await parlour.open('index');
  await parlour.place('Your games');
  await expect(listed(parlour)).toHaveCount(9);
  await expect(parlour.warnings).toHaveCount(0);
});
