import { readFileSync } from 'node:fs';

import { expect, test, testEverywhere } from '../support/parlour.mjs';

const HOSTILE = '<img src=x onerror=alert(1)>';
const SMALL = 'entrants=tit-for-tat,defector&rounds=10&games=2';
const editor = (page) => page.getByLabel('Script', { exact: true });
const kept = (page) => page.locator('#scripts b');

async function write(page, name, source) {
  await page.getByRole('tab', { name: 'Write your own' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await editor(page).fill(source);
}

testEverywhere('a strategy is written, tried and entered, and is there after a reload', async ({ parlour, page }) => {
  await parlour.open('tournament', SMALL);
  await write(page, HOSTILE, 'print(round);\nif round == 2 { D } else { C }');
  await parlour.press('Try it');
  await expect(parlour.status).toContainText(`${HOSTILE} works.`);
  await expect(page.locator('#trial tr')).toHaveCount(31);
  await expect(page.locator('#printed')).toContainText('1\n2\n3');
  await parlour.press('Save and enter');
  await expect(page.locator('#league th', { hasText: HOSTILE })).toBeVisible();

  await parlour.reload();
  await expect(page.locator('#league th', { hasText: HOSTILE })).toBeVisible();
  for (const view of ['Evolution', 'Noise', 'Write your own']) {
    await page.getByRole('tab', { name: view }).click();
    await parlour.state('ready', 'over');
  }
  await expect(kept(page)).toHaveText([HOSTILE]);
  await expect(editor(page)).toHaveValue(/round == 2/);
  await expect(page.locator('main img')).toHaveCount(0);

  await parlour.open('dilemma');
  await page.getByLabel('Right strategy').selectOption(HOSTILE);
  await page.getByLabel('High Speed Play').check();
  await parlour.press('Start Game');
  await parlour.type('c', 'c');
  await expect(page.locator('#score-1')).toHaveText('575');
});

test('a faulty script is named with its line, and the tournament goes on without it', async ({ parlour, page }) => {
  await parlour.open('tournament', SMALL);
  const deep = `fn f(n) { ${'[ -('.repeat(5)} f(n + 1) ${')].len'.repeat(5)} } f(0)`;
  for (const [source, cause] of [
    ['let a = 1;\nlet b = ;', 'Line 2: Syntax error'],
    ['loop { memory.a = memory; memory.b = memory }', 'limit of 250 KB'],
    [deep, 'limit of 12 function calls'],
    [`${'('.repeat(9000)}C`, 'limit of 100 blocks'],
    ['7', 'which is not a card'],
    ['\n\nloop {}', 'Line 3: It passed the limit of 100,000 operations'],
  ]) {
    await write(page, 'Spinner', source);
    await parlour.press('Try it');
    await expect(page.locator('#script-fault')).toContainText(cause);
  }
  await expect(page.locator('#line-numbers mark')).toHaveText('3');
  await editor(page).click();
  await parlour.expectAccessible();
  await parlour.press('Save and enter');
  await expect(page.locator('#stopped')).toContainText('Spinner was stopped in round 1');
  await expect(page.locator('#league th')).toHaveText(['Tit for Tat', 'Defector']);
});

test('a shared link never overwrites a saved strategy or unsaved work', async ({ parlour, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await parlour.open('tournament', SMALL);
  await write(page, 'Mine', 'D');
  await parlour.press('Share');
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, 'Mine', 'C');
  await parlour.press('Save and enter');
  await write(page, 'Mine', 'C // and more');

  await page.goto(link);
  await parlour.press('Keep writing');
  await expect(editor(page)).toHaveValue('C // and more');
  await parlour.press('Keep Mine');
  await expect(kept(page)).toHaveText(['Mine', 'Mine (2)']);
  await parlour.press('Edit Mine');
  await parlour.press('Replace');
  await expect(editor(page)).toHaveValue('C');
  const [download] = await Promise.all([page.waitForEvent('download'), parlour.press('Export file')]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['mine.rhai', '// name: Mine\nC\n']);
  await parlour.press('Delete Mine (2)');
  await parlour.press('Delete');
  await expect(kept(page)).toHaveText(['Mine']);
});

test('a class’s files, however they were saved, make a tournament', async ({ parlour, page }) => {
  await parlour.open('tournament', SMALL);
  const files = Array.from({ length: 30 }, (_, pupil) => {
    const text = `\uFEFF// name: Copycat\r\nif round > ${pupil} { D }\r\nelse { C }\r\n`;
    return { name: `${pupil}.rhai`, mimeType: 'text/plain', buffer: Buffer.from(text, pupil % 2 ? 'utf16le' : 'utf8') };
  });
  files.push({ name: 'blank.rhai', mimeType: 'text/plain', buffer: Buffer.from(' ') });
  await page.getByLabel('Import files').setInputFiles(files);
  await expect(page.locator('#league th')).toHaveCount(32);
  await expect(page.getByRole('gridcell')).toHaveCount(32 * 32);
  await expect(parlour.warnings).toContainText(['blank.rhai was left out', 'use Run a class']);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['C'], 'Late Comer.rhai'));
    return transfer;
  });
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('#league th', { hasText: 'Late Comer' })).toBeVisible();
});

test('the card table takes a script as it is saved now, and labels any other', async ({ parlour, page }) => {
  const scripts = page.locator('#right-strategy [label="Made by players"] option');
  await parlour.open('dilemma', 'seats=human,script2&name2=Mine&script2=C&fast=1&seed=1');
  while (await parlour.myTurn()) await parlour.type('c');
  await expect(scripts).toHaveText(['Mine (from a link)']);
  await parlour.open('tournament', SMALL);
  await write(page, 'Mine', 'D');
  await parlour.press('Save and enter');
  await parlour.open('dilemma');
  await expect(scripts).toHaveText(['Mine']);
  await parlour.press('Start Game');
  await parlour.type('c');
  await expect(page.locator('#score-1')).toHaveText('325');
});

test('each tab keeps its own draft, and one left by a closed tab is offered', async ({ parlour, page, context }) => {
  await parlour.open('tournament');
  await write(page, 'First', 'C // first');
  const other = await context.newPage();
  await other.goto(parlour.url('tournament'));
  await other.waitForSelector('[data-state=ready]');
  await write(other, 'Second', 'D // second');
  await expect(page.locator('#drafts b')).toHaveText(['Second']);
  await other.close();
  await parlour.reload();
  await expect(editor(page)).toHaveValue('C // first');
  await parlour.press('Recover Second');
  await parlour.press('Replace');
  await expect(editor(page)).toHaveValue('D // second');
  await expect(page.locator('#drafts b')).toHaveCount(0);

  await parlour.unfold('Backup');
  const [download] = await Promise.all([page.waitForEvent('download'), parlour.press('Export a backup')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('D // second');
});

test('one class’s strategies are cleared for the next', async ({ parlour, page }) => {
  await parlour.open('tournament');
  const file = (name, source) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(source) });
  await page.locator('#import').setInputFiles([file('Ada.rhai', 'C'), file('Bo.rhai', 'D')]);
  await expect(page.locator('#scripts li')).toHaveCount(2);
  await page.getByRole('tab', { name: 'Write your own' }).click();
  await parlour.press('Delete all');
  await parlour.press('Delete');
  await parlour.reload();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/strategy/')))).toEqual([]);
});

test('the deepest scripts that are allowed fit the browser’s stack', async ({ parlour }) => {
  const nest = (open, middle, close, depth) => open.repeat(depth) + middle + close.repeat(depth);
  const recursing = (open, close, inner, outer, calls) =>
    `fn f(n) { if n == 1 { return 0 } ${nest(open, 'f(n - 1)', close, inner)} } let x = ${nest(open, `f(${calls})`, close, outer)}; C`;
  const shapes = [
    ['0 + if round < 99 { ', ' }', 8, 28, 73],
    ['abs(-', ')', 8, 28, 73],
    ['abs(', ')', 17, 39, 99],
    ['switch 1 { _ => ', ' }', 17, 39, 99],
    ['- ', '', 17, 57, 147],
  ];
  const sources = shapes.flatMap(([open, close, short, tall, outer]) => [recursing(open, close, short, outer, 12), recursing(open, close, tall, outer, 4)]);
  sources.push(nest('if round < 99 { ', 'C', ' } else { D }', 100));
  const scripts = sources.map((source, at) => `script${at}=${encodeURIComponent(source)}`);
  await parlour.open('tournament', `entrants=${sources.map((_, at) => `script${at}`)}&rounds=1&games=1&${scripts.join('&')}`);
  expect(await parlour.state('over', 'failed')).toBe('over');
  await expect(parlour.page.locator('#stopped li')).toHaveText([]);
  await expect(parlour.page.locator('#league th')).toHaveCount(sources.length);
});

test('warnings are shown in the editor and on import, and a verdict goes with its code', async ({ parlour, page }) => {
  await parlour.open('tournament', SMALL);
  await page.getByRole('tab', { name: 'Write your own' }).click();
  await parlour.press('Try it');
  await expect(parlour.status).toHaveText(/averaged (\d+\.\d) a round, where Tit for Tat averages \1 /);
  const source = '// name: Kind\nif chance(1/3) { C } else { D }';
  await write(page, 'Kind', source);
  await expect(page.locator('#trial-box')).toBeHidden();
  await parlour.press('Try it');
  await expect(page.locator('#editor-warnings')).toContainText('Line 2: 1/3 is 0');
  await expect(page.locator('#line-numbers mark')).toHaveText('2');
  await parlour.expectAccessible();
  await parlour.press('Gambler');
  await page.keyboard.press('Escape');
  await expect(editor(page)).toHaveValue(source);
  await parlour.press('Gambler');
  await parlour.press('Replace');
  await expect(page.locator('#editor-warnings')).toBeHidden();
  await expect(parlour.status).not.toContainText('Kind');

  await page.locator('#import').setInputFiles({ name: 'a.rhai', mimeType: 'text/plain', buffer: Buffer.from(source) });
  await expect(page.locator('#script-warnings')).toContainText('Warning for Kind. Line 2: 1/3 is 0');
});

test('a script with unsaved changes is not run in its old form without a word', async ({ parlour, page }) => {
  await parlour.open('tournament', 'entrants=cooperator&rounds=5&self=1');
  await write(page, 'Mine', 'C');
  await parlour.press('Save and enter');
  await write(page, 'Mine', 'D');
  await parlour.press('Run');
  await expect(page.getByText('Mine has unsaved changes in the editor')).toBeVisible();
  await parlour.press('Save and run again');
  await expect(parlour.status).toContainText('Mine came top with 187.5');
  await expect(page.locator('#outdated')).toBeHidden();
});

testEverywhere('a copied link has its scripts compressed, and says so if it is cut', async ({ parlour, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const source = `${'// A long note on what it does.\n'.repeat(99)}D`;
  await parlour.open('tournament', `entrants=cooperator,script1&name1=Wordy&script1=${encodeURIComponent(source)}`);
  await parlour.press('Copy link');
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(500);
  const other = await parlour.newTab();
  await other.page.goto(link.slice(0, -20));
  await expect(other.alert).toContainText('cut');
  await other.page.goto(link);
  await expect(other.status).toContainText('Wordy came top');
  await expect(other.alert).toBeHidden();
});
