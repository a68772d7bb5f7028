// Records that are pasted or dropped. What each kind of text means is tested natively.
import { expect, test, testEverywhere } from '../support/parlour.mjs';

const GAME = ['e2', 'e8', 'c3h', 'f6v'];

/** Pastes or drops text, or drops it as a file, and says whether the page took it. */
function send(target, kind, text) {
  return target.evaluate(
    (element, [kind, text]) => {
      const data = new DataTransfer();
      if (kind === 'file') data.items.add(new File([text], 'game.csv'));
      else data.setData('text/plain', text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      return !element.dispatchEvent(kind === 'paste' ? new ClipboardEvent('paste', options) : new DragEvent('drop', options));
    },
    [kind, text],
  );
}

const paste = (parlour, text) => send(parlour.page.locator('body'), 'paste', text);

testEverywhere('a record pasted anywhere opens, with its notes, until another game does', async ({ parlour }) => {
  await parlour.open('quoridor');
  await paste(parlour, '[Event "Club night"]\n1. e8 e2 {quiet}\n2. hc6 v f3');
  await expect(parlour.moves).toHaveText(GAME);
  await expect(parlour.warnings).toContainText(/Club night.*title.*mirrored/);
  await parlour.press('Undo');
  await expect(parlour.warnings).toHaveCount(0);
  await parlour.press('Redo');
  await parlour.reload();
  await expect(parlour.moves).toHaveText(GAME);
  await paste(parlour, 'Ann v Bob\ne2 e8');
  await expect(parlour.warnings).toContainText('Ann v Bob');
  await parlour.press('New game');
  await expect(parlour.warnings).toHaveCount(0);
});

test('the reader is fetched only when the keyboard pastes, and a review is offered', async ({ parlour, page, context }) => {
  const fetched = [];
  page.on('request', (request) => /pkg\/records/.test(request.url()) && fetched.push(request.url()));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await parlour.open('nim');
  await page.evaluate(() => navigator.clipboard.writeText('rows = 1,2\npile:2, take:2;\npile:1, take:1;'));
  expect(fetched).toEqual([]);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(parlour.moves).toHaveText(['b2', 'a1']);
  expect(fetched).not.toEqual([]);
  await parlour.press('Review this game');
  await expect(parlour.moves.first()).toHaveAttribute('data-mark', /./);
});

test('a dropped file opens, and a bad one is refused by its line', async ({ parlour, page }) => {
  await parlour.open('matches');
  await send(page.locator('h1'), 'file', 'Turn,First,Second\n1,3,1\n2,2,2');
  await expect(parlour.moves).toHaveText(['3', '1', '2', '2']);
  await send(page.locator('h1'), 'file', 'Turn,First,Second\n1,3,1\n2,2,9');
  await expect(parlour.alert).toContainText('Line 3: Move 2, “9”');
  await expect(parlour.moves).toHaveText(['3', '1', '2', '2']);
});

test('the Move field keeps one move and opens several, and other fields keep everything', async ({ parlour, page }) => {
  await parlour.open('solitaire');
  const field = page.getByLabel('Move', { exact: true });
  expect(await send(field, 'paste', 'd2-d4\n')).toBe(false);
  expect(await send(page.locator('#record-text'), 'paste', '42-44, 63-43')).toBe(false);
  expect(await send(field, 'paste', '42-44, 63-43')).toBe(true);
  await expect(parlour.moves).toHaveText(['d2-d4', 'f3-d3']);
});

test('a finished record is no result of the player’s, and one opened twice is one game', async ({ parlour, page }) => {
  await parlour.open('nim');
  await paste(parlour, 'rows=3&seats=human,perfect\na3');
  await parlour.state('over');
  for (const moves of ['a1 b1', 'a1 b1', 'a1 b1']) {
    await paste(parlour, `Again\n${moves}`);
    await expect(parlour.warnings).toContainText('Again');
    await parlour.press('Dismiss');
  }
  await parlour.place('Your games');
  await expect(page.locator('#saved-list > li')).toHaveCount(1);
  await expect(page.locator('#saved')).not.toContainText('Perfect');
});

test('Dilemma opens a pasted record too', async ({ parlour, page }) => {
  await parlour.open('dilemma');
  await paste(parlour, 'seats=human,defector&seed=1\n1. C D\n2. D D');
  await expect(page).toHaveURL(/seats=human,defector.*moves=c,d$/);
  await expect(parlour.warnings).toContainText('opponent’s');
});

test.describe('offline', () => {
  test.use({ offlineCopy: true, expectedErrors: /ERR_INTERNET_DISCONNECTED/ });
  test('the reader is part of the offline copy', async ({ parlour, page, context }) => {
    await parlour.open('nim');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await parlour.reload();
    await paste(parlour, 'a1 b2');
    await expect(parlour.moves).toHaveText(['a1', 'b2']);
  });
});
