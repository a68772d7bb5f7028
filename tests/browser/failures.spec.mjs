// When the browser or the network lets a page down, it says so and offers a way on.
import { expect, test } from '../support/parlour.mjs';

test.use({ expectedErrors: /Failed to load resource|staged fault/ });

const GAME = 'seats=human,classic&moves=e2,e8';

test('a page opened before a build says how to build it', async ({ parlour, page }) => {
  await page.route('**/pkg/**', (route) => route.fulfill({ status: 404 }));
  await parlour.open('matches');
  expect(await parlour.state('failed')).toBe('failed');
  await expect(parlour.alert).toContainText('cargo xtask build');
});

test('a browser without WebAssembly is told so', async ({ parlour, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await parlour.open('index');
  await expect(parlour.alert).toContainText('needs WebAssembly');
});

test('a page whose module fails to load is retried with its game intact', async ({ parlour, page }) => {
  await parlour.open('nim', 'seats=human,human&moves=a1');
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await parlour.reload();
  await expect(parlour.alert).toContainText('could not be loaded');
  await parlour.press('Try again');
  await expect(parlour.moves).toHaveText(['a1']);
});

async function expectRetryToFinishTheTurn(parlour, cause, mend = () => {}) {
  await parlour.type('e3');
  await parlour.state('failed');
  await expect(parlour.alert).toContainText(cause);
  await expect(parlour.moves).toHaveText(['e2', 'e8', 'e3']);
  await mend();
  await parlour.press('Try again');
  await expect(parlour.moves).toHaveCount(4);
  await expect(parlour.alert).toBeHidden();
  await parlour.state('ready');
}

test('a worker that fails to load is retried', async ({ parlour, page }) => {
  await page.route('**/quoridor_worker*.wasm', (route) => route.abort());
  await parlour.open('quoridor', GAME);
  await expectRetryToFinishTheTurn(parlour, 'could not be loaded', () => page.unrouteAll());
});

for (const [how, die] of Object.entries({
  'with an error': () => (self.postMessage = () => setTimeout(() => { throw new Error('staged fault'); })),
  'in silence': () => setTimeout(() => self.close()),
})) {
  test(`a worker that dies ${how} is retried`, async ({ parlour, page }) => {
    await parlour.open('quoridor', GAME);
    await parlour.press('Hint');
    await expect(page.locator('#coach-hint')).not.toHaveText(/…$/);
    await page.workers()[0].evaluate(die);
    await expectRetryToFinishTheTurn(parlour, 'stopped thinking');
  });
}

test('importing a backup leaves a failed worker’s retry on offer', async ({ parlour, page }) => {
  await page.route('**/quoridor_worker*.wasm', (route) => route.abort());
  await parlour.open('quoridor', GAME);
  await expectRetryToFinishTheTurn(parlour, 'could not be loaded', async () => {
    await parlour.place('Your games');
    const buffer = Buffer.from('{"format":"parlour-backup","version":1,"entries":[]}');
    await page.locator('#backup-import').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
    await expect(page.locator('#notices')).toContainText('Imported');
    await page.unrouteAll();
  });
});

test.describe('a hidden tab', () => {
  // No frames come, and timers are slowed.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const later = window.setTimeout;
      window.setTimeout = (work, ms) => later(work, Math.max(ms ?? 0, 1000));
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, 'hidden', { value: true });
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    }),
  );

  test('finishes a game and its review', async ({ parlour, page }) => {
    await parlour.open('quoridor', 'size=5&fences=0&seats=classic,classic&moves=c2,c4,c3,c2');
    await parlour.state('over');
    await expect(parlour.moves).toHaveText(['c2', 'c4', 'c3', 'c2', 'c4', 'c1']);
    await page.locator('#review').dispatchEvent('click');
    await expect(page.locator('#moves [data-mark]')).toHaveCount(6);
  });

  test('finishes a run of Dilemma games, and an evolution', async ({ parlour, page }) => {
    await parlour.open('dilemma', 'seats=defector,cooperator&games=100&fast=1&seed=1');
    await parlour.state('over');
    await expect(page.locator('#statistics tr', { hasText: 'Defector' })).toContainText('100–0–0');
    await parlour.open('tournament', 'entrants=cooperator,defector&view=evolution');
    await parlour.state('over');
    await expect(page.locator('#fates th')).toHaveText(['Defector', 'Cooperator']);
    await expect(page.locator('#replicator-chart svg')).toHaveCount(1);
  });
});
