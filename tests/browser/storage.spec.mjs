// Nothing is lost: to a reload, a link, another tab, or storage that misbehaves.
import { readFile } from 'node:fs/promises';

import { expect, test, testEverywhere } from '../support/parlour.mjs';
import { blockStorage, exportBackup, importBackup, stored } from '../support/storage.mjs';

const TWO = 'seats=human,human';
const SAMPLE = new URL('../../crates/parlour-games/tests/store/samples/backup-1.json', import.meta.url);

for (const [game, move] of [['matches', '2'], ['nim', 'a1'], ['quoridor', 'e2']]) {
  testEverywhere(`${game} resumes after its tab is closed in the computer’s turn`, async ({ parlour, page }) => {
    // The computer's pause never ends in this tab.
    await page.addInitScript(() => {
      const later = window.setTimeout;
      window.setTimeout = (work, ms) => (ms >= 300 ? 0 : later(work, ms));
    });
    await parlour.open(game);
    await parlour.type(move);
    await expect(page.locator('html')).toHaveAttribute('data-state', 'busy');
    const next = await parlour.newTab();
    await page.close();
    await next.open(game);
    await expect(next.moves).toHaveText([move, /./]);
  });
}

test('solitaire and dilemma resume after their tab is closed', async ({ parlour, page }) => {
  await parlour.open('solitaire');
  await parlour.type('d2-d4');
  await parlour.open('dilemma', 'seats=human,defector&fast=1');
  await parlour.type('c', 'd');
  await expect(page.locator('#history tr')).toHaveCount(2);
  const next = await parlour.newTab();
  await page.close();
  await next.open('solitaire');
  await expect(next.moves).toHaveText(['d2-d4']);
  await next.open('dilemma');
  await expect(next.page.locator('#history tr')).toHaveText(['2D +50D +50', '1C +0D +325']);
});

test('a reload hard on a move keeps the move, in one game', async ({ parlour, page }) => {
  await parlour.open('nim', `${TWO}&moves=a1`);
  await page.locator('#move').fill('b1');
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => document.getElementById('move-form').requestSubmit() ?? location.reload())]);
  await expect(parlour.moves).toHaveText(['a1', 'b1']);
  expect(Object.keys(await stored(page))).toHaveLength(1);
});

test('a reload keeps what was undone', async ({ parlour }) => {
  await parlour.open('solitaire', 'moves=d2-d4,f3-d3');
  await parlour.press('Undo');
  await parlour.reload();
  await expect(parlour.moves).toHaveText(['d2-d4']);
  await parlour.press('Redo');
  await expect(parlour.moves).toHaveCount(2);
});

test('the front page offers to continue, keeps the record and opens finished games', async ({ parlour, page }) => {
  await parlour.open('matches', 'count=5');
  await parlour.type('1');
  await parlour.state('over');
  await parlour.open('nim', `${TWO}&moves=b2`);
  await parlour.open('index');
  await expect(page.locator('[data-game=matches]')).toHaveText('Against Classic: 0 won, 1 lost.');
  await parlour.place('Your games');
  await parlour.expectAccessible();
  await page.getByRole('link', { name: 'Continue Nim', exact: true }).click();
  await expect(parlour.moves).toHaveText(['b2']);
  await page.goBack();
  await page.locator('#saved').evaluate((fold) => (fold.open = true));
  await page.getByRole('link', { name: /^Open: matches, You v Classic/ }).click();
  await expect(parlour.coach).toContainText('could not win from the start');
});

test('a link leaves the game in progress to be continued', async ({ parlour, page }) => {
  await parlour.open('nim', TWO);
  await parlour.type('a1', 'b1');
  await parlour.open('nim', `${TWO}&moves=c3`);
  await expect(parlour.moves).toHaveText(['c3']);
  await parlour.place('Your games');
  await page.locator('#saved-list li', { hasText: '2 moves' }).getByRole('link').click();
  await expect(parlour.moves).toHaveText(['a1', 'b1']);
});

test('two tabs that end one game differently keep both lines, and one result', async ({ parlour }) => {
  await parlour.open('matches', 'count=9&moves=1,3');
  const other = await parlour.newTab();
  await other.open('matches');
  await parlour.type('1');
  await other.type('2');
  for (const [tab, moves] of [[parlour, ['1', '3', '1', '3']], [other, ['1', '3', '2', '2']]]) {
    await tab.state('over');
    await tab.reload();
    await expect(tab.moves).toHaveText(moves);
  }
  await parlour.open('index');
  await expect(parlour.page.locator('[data-game=matches]')).toHaveText('Against Classic: 0 won, 1 lost.');
  await parlour.place('Your games');
  await expect(parlour.page.locator('#saved-list li')).toHaveText([/1 other line of this game/]);
});

test('a tab that goes back on another’s game does not cost that tab its save', async ({ parlour, page }) => {
  await parlour.open('nim', TWO);
  await parlour.type('a1', 'b1');
  const other = await parlour.newTab();
  await other.open('nim');
  await other.press('Undo');
  await other.type('c2');
  await page.close();
  await other.place('Your games');
  await expect(other.page.locator('#saved-list li')).toHaveCount(1);
  await other.unfold('1 other line');
  await other.expectAccessible();
  await other.page.locator('.other-lines').getByRole('link').click();
  await expect(other.moves).toHaveText(['a1', 'b1']);
});

test('deleting a game keeps the keyboard in the list', async ({ parlour, page }) => {
  await parlour.open('nim', `${TWO}&moves=a1`);
  await parlour.open('matches', `${TWO}&moves=1`);
  await parlour.open('index');
  await parlour.place('Your games');
  await page.getByRole('button', { name: /^Delete: matches/ }).press('Enter');
  await parlour.button('Delete').press('Enter');
  await expect(page.locator('#saved-list li')).toHaveCount(1);
  await expect(page.getByRole('button', { name: /^Delete: nim/ })).toBeFocused();
});

const FAULTS = {
  blocked: blockStorage,
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [fault, bringAbout] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, every game plays and says once that it cannot save`, async ({ parlour, page }) => {
    await page.addInitScript(bringAbout);
    for (const [game, fragment, moves] of [
      ['dilemma', 'seats=human,cooperator', ['c']],
      ['solitaire', '', ['d2-d4', 'f3-d3']],
      ['quoridor', TWO, ['e2', 'e8']],
      ['matches', TWO, ['1', '2']],
      ['nim', TWO, ['a1', 'b2']],
    ]) {
      await parlour.open(game, fragment);
      await parlour.type(...moves);
      await expect(parlour.warnings).toHaveText([/cannot save/]);
    }
    await parlour.reload();
    await expect(parlour.moves).toHaveText(['a1', 'b2']);
  });

  test(`with storage ${fault}, a backup still holds the games and strategies of this visit`, async ({ parlour, page }) => {
    await page.addInitScript(bringAbout);
    await parlour.open('nim', TWO);
    await parlour.type('a1', 'b2');
    await parlour.press('New game');
    await expect(page.locator('#notices')).toContainText('only until you leave this page');
    await parlour.place('Your games');
    await expect(page.locator('#saved-list li')).toHaveText([/2 moves/]);
    expect(await exportBackup(parlour)).toContain('moves=a1,b2');

    await parlour.open('tournament', 'view=write');
    await page.locator('#source').fill('if round > 41 { D } else { C }');
    await parlour.press('Save and enter');
    await expect(page.locator('#notices')).toContainText('for this visit only');
    await parlour.unfold('Backup');
    expect(await exportBackup(parlour)).toContain('round > 41');
  });
}

const senseless = { link: 'moves=a9', redo: [], summary: '', moves: 1, updated: 1, finished: false, score: null };
for (const [kind, text, notice] of [
  ['cut short', '{"version":1,"da', /damaged save/],
  ['against the rules', JSON.stringify({ version: 1, data: senseless }), /damaged save.*a9/],
  ['from a newer version', '{"version":99,"data":{}}', /newer version/],
]) {
  test(`a save that is ${kind} is set aside and reported`, async ({ parlour, page }) => {
    await parlour.open('index');
    await page.evaluate((save) => localStorage.setItem('parlour/game/nim/open/1', save), text);
    await parlour.open('nim');
    await expect(parlour.warnings).toHaveText([notice]);
    await parlour.type('a1');
    await parlour.reload();
    await expect(parlour.moves.first()).toHaveText('a1');
    expect(Object.values(await stored(page)).join()).toContain(kind === 'against the rules' ? senseless.link : text);
  });
}

test('a backup restores everything, merges, and changes nothing if it is bad', async ({ parlour, page }) => {
  await parlour.open('nim', `${TWO}&moves=b2`);
  await parlour.press('Sound');
  await parlour.open('index');
  await parlour.place('Your games');
  const before = await stored(page);
  const backup = await exportBackup(parlour);
  await page.evaluate(() => localStorage.clear());

  await importBackup(page, backup.slice(0, -20));
  await expect(parlour.alert).toContainText('not a Parlour backup');
  expect(await stored(page)).toEqual({});
  await importBackup(page, backup);
  await expect.poll(() => stored(page)).toEqual(before);
  await importBackup(page, await readFile(SAMPLE));
  await expect(page.locator('#saved-list li')).toHaveCount(3);
});

test('a link, a record or a backup past its limit is refused, and the game stays', async ({ parlour, page }) => {
  await parlour.open('nim', `${TWO}&moves=b2`);
  await page.evaluate(() => (location.hash = `moves=a1&unknown=${'x'.repeat(1_000_000)}`));
  await expect(parlour.alert).toContainText('1 MB');
  await parlour.place('Your games');
  await importBackup(page, ' '.repeat(20_000_001));
  await expect(parlour.alert).toContainText('limit of 20 MB');
  await page.locator('#record-file').setInputFiles({ name: 'r.txt', mimeType: 'text/plain', buffer: Buffer.alloc(1_000_001, ' ') });
  await expect(parlour.alert).toContainText('limit of 1 MB');
  await expect(parlour.moves).toHaveText(['b2']);
});

test('markup in a link, a move, a record or a backup stays text', async ({ parlour, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await parlour.open('nim', `seats=human,${encodeURIComponent(markup)}`);
  await expect(parlour.alert).toContainText(markup);
  await parlour.type(markup);
  await expect(parlour.alert).toContainText(`“${markup}” is not a move`);
  await parlour.open('index');
  await parlour.place('Your games');
  await importBackup(page, (await readFile(SAMPLE, 'utf8')).replaceAll('Classic', markup));
  await expect(page.locator('[data-game=matches]')).toContainText(markup);
  await expect(page.locator('#saved-list')).toContainText(markup);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});
