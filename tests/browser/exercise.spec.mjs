// Lessons, puzzles and the daily on the four boards.
import { controlled } from '../support/copies.mjs';
import { TAUGHT, addPupil, hurry, lessonIds } from '../support/exercise.mjs';
import { host } from '../support/host.mjs';
import { PHONE, Parlour, expect, test } from '../support/parlour.mjs';
import { KEYBOARD, POINTER, hinted, slip, solve } from './exercise-hands.mjs';

const SCREENS = [PHONE, { width: 844, height: 390 }, { width: 1280, height: 720 }];
/** A Monday, whose puzzles are short. */
const MONDAY = '2026-12-28';

const part = (page, name) => page.locator(`#exercise-${name}`);
const finish = (page) => page.evaluate(() => window.pupil.finish());

/** Follows a link within the page. */
async function follow(parlour, fragment) {
  await parlour.page.evaluate((link) => new Promise((heard) => {
    addEventListener('hashchange', () => heard(), { once: true });
    location.hash = link;
  }), fragment);
  await parlour.myTurn();
}

// A small, still board is the quickest to paint, and the one on which most can go wrong.
test.use({ viewport: PHONE, contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(async ({ context }) => {
  await Promise.all([hurry(context), addPupil(context)]);
});

for (const game of TAUGHT) {
  test(`every lesson in ${game} can be finished, and leads to the next`, async ({ parlour, page }) => {
    const ids = lessonIds(game);
    await parlour.open(game);
    await page.getByRole('link', { name: 'Lessons', exact: true }).click();
    for (const [index, id] of ids.entries()) {
      await expect(part(page, 'detail')).toHaveText(`Lesson ${index + 1} of ${ids.length}`);
      expect(await finish(page), id).toBeGreaterThan(1);
      await parlour.state('over');
      await page.locator('#exercise .primary').dispatchEvent('click');
    }
    if (game === 'quoridor') await expect(page).toHaveURL(/seats=human,classic/);
    else await expect(page.locator('html')).toHaveAttribute('data-exercise', 'puzzle');
    await parlour.open('progress');
    await expect(page.locator('#lessons')).toContainText(`${ids.length} of ${ids.length}`);
  });
}

async function failAndSolve(parlour, game, hand) {
  const { page } = parlour;
  await parlour.open(game, `daily=${MONDAY}`);
  await slip(parlour, game, hand);
  await expect(part(page, 'tally')).toContainText('1 wrong move');
  await solve(parlour, game, hand);
  await expect(part(page, 'task')).toHaveText(/^Solved.* with \d+ hints? and 1 wrong move\./);
  await expect(parlour.button('Next puzzle')).toBeFocused();
  await hand.press(parlour.button('Next puzzle'));
  await hand.press(parlour.button('Give up'));
  await expect(page.locator('#exercise')).toHaveAttribute('data-stage', 'shown');
  await expect(parlour.moves).not.toHaveCount(0);
}

test.describe('offline', () => {
  test.use({ offlineCopy: true });
  test('each game’s puzzles are failed and solved by pointer, with the host gone', async ({ parlour: { page } }) => {
    const site = await host();
    const parlour = new Parlour(page, site.url);
    await parlour.open('guide');
    await controlled(page);
    site.close();
    for (const game of TAUGHT) await failAndSolve(parlour, game, POINTER);
    await follow(parlour, 'lesson=next');
    await solve(parlour, 'quoridor', POINTER);
  });
});

test.describe('from a file', () => {
  test.use({ origin: 'file' });
  test('each game’s puzzles are failed and solved by keyboard', async ({ parlour }) => {
    for (const game of TAUGHT) await failAndSolve(parlour, game, KEYBOARD);
    await parlour.open('nim', 'lesson=next');
    await solve(parlour, 'nim', KEYBOARD);
  });
});

test('the game is kept through a puzzle, a reload and every dead end', async ({ parlour, page }) => {
  await parlour.open('nim', 'seats=human,human&moves=a1,b2');
  for (const [link, cause] of [['puzzle=nope1', 'no Nim puzzle “nope1”'], ['lesson=<b>', 'no Nim lesson'], ['daily=2026-02-30', '30'], ['daily=2999-01-01', 'still to come']]) {
    await follow(parlour, link);
    await expect(parlour.alert).toContainText(cause);
    await expect(parlour.moves).toHaveText(['a1', 'b2']);
  }
  await parlour.press('Play today’s puzzle');
  await expect(part(page, 'title')).toHaveText('Daily puzzle');
  await expect(parlour.alert).toBeHidden();

  const other = await parlour.newTab();
  await other.open('nim', 'puzzle=nope1');
  await expect(other.alert).toContainText('nope1');
  await expect(other.moves).toHaveText(['a1', 'b2']);

  await follow(parlour, 'lesson=two-rows');
  await parlour.type(await hinted(page));
  await parlour.press('Continue');
  await parlour.myTurn();
  const task = await part(page, 'task').textContent();
  await parlour.reload();
  await expect(part(page, 'task')).toHaveText(task);
  await expect(part(page, 'score')).toHaveAccessibleName(/^1 of \d steps$/);
  expect(await parlour.copyLink()).toMatch(/nim\.html#(check=\w+&)?lesson=two-rows(&check=\w+)?$/);
  await parlour.press('Back to the game');
  await expect(parlour.moves).toHaveText(['a1', 'b2']);
  await expect(page.locator('#exercise')).toBeHidden();
});

test('a plain link resumes unfinished work, until it is finished or started again', async ({ parlour, page }) => {
  async function comeBack(link) {
    await parlour.open('guide');
    await parlour.open('solitaire', link);
    await parlour.myTurn();
  }
  await parlour.open('solitaire', `daily=${MONDAY}`);
  const jump = await hinted(page);
  await parlour.type(jump);
  await parlour.myTurn();

  await follow(parlour, 'lesson=next');
  await page.evaluate(async () => {
    while (document.getElementById('exercise').dataset.stage !== 'between') {
      window.pupil.type(await window.pupil.hinted());
      await window.pupil.atRest();
    }
  });
  await parlour.press('Continue');
  await parlour.myTurn();
  await comeBack('lesson=next');
  await expect(part(page, 'score')).toHaveAccessibleName(/^1 of/);
  await follow(parlour, 'lesson=next');
  await expect(part(page, 'score')).toHaveAccessibleName(/^1 of/);
  await parlour.press('Start again');
  await expect(part(page, 'score')).toHaveAccessibleName(/^0 of/);
  await comeBack('lesson=next');
  await expect(part(page, 'score')).toHaveAccessibleName(/^0 of/);

  await comeBack(`daily=${MONDAY}`);
  await expect(parlour.moves).toHaveText([jump]);
  await finish(page);
  expect(await page.evaluate(() => localStorage.getItem('parlour/preference/solitaire-unfinished'))).toBe('{"version":1,"data":""}');
});

test('Next leads the keyboard to the new board, and not to Give up', async ({ parlour, page }) => {
  await parlour.open('solitaire', 'puzzle=ladder');
  const first = await page.locator('#board').getAttribute('aria-label');
  do {
    await finish(page);
    await page.keyboard.press('Shift');
    await parlour.button('Next puzzle').press('Enter');
    await expect(page.locator('.hole:focus')).toBeVisible();
  } while ((await page.locator('#board').getAttribute('aria-label')) === first);
});

test.describe('with no connection', () => {
  test.use({ expectedErrors: /ERR_FAILED/ });
  for (const missing of [/tutor_worker/, /exercise\.css/]) {
    test(`the game is still to hand without ${missing.source}`, async ({ parlour, page }) => {
      await parlour.open('nim', 'seats=human,human&moves=a1');
      await page.route(missing, (route) => route.abort());
      await page.getByRole('link', { name: 'Puzzles' }).click();
      await expect(parlour.alert).toContainText('could not be loaded');
      await parlour.button('Back to the game').press('Enter');
      await parlour.type('b2');
      await expect(parlour.moves).toHaveText(['a1', 'b2']);
      await page.unroute(missing);
      await page.getByRole('link', { name: 'Puzzles' }).click();
      await expect(part(page, 'title')).toContainText('Puzzle');
    });
  }
});

test.describe('progress', () => {
  test.use({ expectedErrors: /staged fault/ });
  test('the tutor is told the player’s progress once, and again if it is replaced', async ({ parlour, page }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      window.told = [];
      Worker.prototype.postMessage = function (message) {
        if (typeof message === 'string') window.told.push(JSON.parse(message)[2] !== null);
        post.call(this, message);
      };
    });
    await parlour.open('quoridor', 'lesson=next');
    await parlour.myTurn();
    await parlour.press('Hint');
    await expect.poll(() => page.evaluate(() => window.told)).toEqual([true, false]);
    await parlour.myTurn();
    await page.workers()[0].evaluate(() => (self.postMessage = () => setTimeout(() => { throw new Error('staged fault'); })));
    await parlour.type('c2');
    await parlour.press('Try again');
    await expect.poll(() => page.evaluate(() => window.told)).toEqual([true, false, false, false, true]);
    await expect(part(page, 'words')).toHaveAttribute('aria-busy', 'false');
  });
});

test('the tutor is fetched only when wanted, and Back leaves it', async ({ parlour, page }) => {
  const fetched = [];
  page.on('request', (request) => /tutor|exercise/.test(request.url()) && fetched.push(request.url()));
  await parlour.open('matches');
  expect(fetched).toEqual([]);
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await expect(part(page, 'title')).toContainText('Puzzle');
  expect(fetched).not.toEqual([]);
  await page.goBack();
  await expect(page.locator('#exercise')).toBeHidden();
  await expect(page.locator('#counter')).toHaveText('21');
});

test('a lost game leads to its own puzzle, and a solved one is celebrated and sent', async ({ parlour, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await parlour.open('nim', 'seats=human,perfect&moves=a3,c1,b4,c4');
  await expect(page.locator('#ending').getByRole('link', { name: 'Learn' })).toHaveAttribute('href', '#lesson=next');
  await parlour.press('Review');
  await parlour.press('Make it a puzzle');
  await expect(part(page, 'title')).toHaveText('Find the better move');
  await expect(parlour.button('Review')).toBeDisabled();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
    window.pupil.until(() => document.querySelector('.moment')).then(() => (window.hadMoment = true));
  });
  await finish(page);
  expect(await page.evaluate(() => window.hadMoment)).toBe(true);
  await parlour.press('Send result');
  expect(await page.evaluate(() => window.copied)).toMatch(/^Parlour Nim puzzle.*\nSolved with .*\nhttp.*puzzle=own&/);
  await parlour.press('Review');
  await parlour.press('Back to the puzzle');
  await parlour.state('over');
  await parlour.press('Share');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveAccessibleName(/Can you solve it/);
  await page.keyboard.press('Escape');
  await parlour.press('Back to the game');
  await expect(parlour.moves).toHaveCount(4);
});

test('Solitaire’s solver gives nothing away, and Quoridor faces the player', async ({ parlour, page }) => {
  await parlour.open('solitaire');
  await page.getByLabel('Mark safe and fatal jumps').check();
  await expect(page.locator('.arrow')).not.toHaveCount(0);
  await follow(parlour, `daily=${MONDAY}`);
  await expect(page.locator('.arrow, #solve:visible, #solver:visible')).toHaveCount(0);

  const corner = page.locator('#squares-twin [role=row]').last().getByRole('button').first();
  await parlour.open('quoridor');
  await parlour.press('Flip');
  await follow(parlour, 'lesson=next');
  await expect(corner).toHaveAccessibleName(/^a1\b/);
  await expect(parlour.button('Analysis')).toBeHidden();
  await parlour.press('Back to the game');
  await expect(corner).toHaveAccessibleName(/^i9\b/);
});

/** Whatever of the task, the board and the main controls is off the screen. */
const cutOff = (page) => page.locator('[data-board], #exercise :is(header, #exercise-words, .primary), #controls').evaluateAll((parts) =>
  parts.filter((shown) => {
    const { left, top, right, bottom } = shown.getBoundingClientRect();
    return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map((cut) => cut.id || cut.textContent));

test('the task, the board and the controls are whole on every screen, and in a frame', async ({ parlour, page }) => {
  async function expectWhole(where) {
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      await expect.poll(() => cutOff(page), `${where} at ${size.width}`).toEqual([]);
    }
  }
  for (const game of TAUGHT) {
    await parlour.open(game, 'lesson=next');
    await hinted(page);
    await expectWhole(`a lesson in ${game}`);
    await follow(parlour, `daily=${MONDAY}`);
    await finish(page);
    await expectWhole(`a solved puzzle in ${game}`);
  }
  await parlour.expectAccessible();
  await page.setViewportSize({ width: 640, height: 450 });
  await parlour.open('solitaire', 'embed=1&lesson=next');
  await hinted(page);
  await expect.poll(() => cutOff(page)).toEqual([]);
  await expect(page).toHaveURL(/#embed=1&.*lesson=/);
  await parlour.expectAccessible();
});
