// The engine's worker holds the usual board's network, and the page brings it any other.
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { converse, spawnEngine } from '../support/engine.mjs';
import { ROOT } from '../support/host.mjs';
import { expect, test, testEverywhere } from '../support/parlour.mjs';

/** In bytes. */
const WORKER_BUDGET = 1_500_000;
const WEIGHTS = /quoridor_worker-(\w+-\d)\.[0-9a-f]{12}\./;
const STRONGEST = 'seats=human,level6&time=0.01';

test.use({ expectedErrors: /Failed to load resource/ });

/** The list of the weights that the page fetches from now on. */
function watchWeights(page) {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(WEIGHTS)?.slice(1) ?? [])));
  return fetched;
}

test(`the worker is at most ${WORKER_BUDGET / 1e6} MB gzipped`, async () => {
  const pkg = join(ROOT, 'www/pkg');
  const files = (await readdir(pkg)).filter((name) => /^quoridor_worker\.(js|\w+\.wasm)$/.test(name));
  const [glue, code] = await Promise.all(files.map(async (file) => gzipSync(await readFile(join(pkg, file))).length));
  expect(glue + code).toBeLessThanOrEqual(WORKER_BUDGET);
});

testEverywhere('weights are fetched once, when a search first needs them', async ({ parlour, page }) => {
  const fetched = watchWeights(page);
  for (const [game, move] of [[STRONGEST, 'e2'], ['size=7&seats=human,classic', 'd2']]) {
    await parlour.open('quoridor', game);
    await parlour.type(move);
    await expect(parlour.moves).toHaveCount(2);
  }
  expect(fetched).toEqual([]);
  await parlour.open('quoridor', `size=7&${STRONGEST}`);
  await parlour.type('d2');
  await expect(parlour.moves).toHaveCount(2);
  const question = { link: 'size=7&seats=human,human', effort: 'Review' };
  const [one, other] = await Promise.all([1, 2].map(async () => {
    const worker = await page.evaluateHandle(spawnEngine);
    return (await page.evaluate(converse, { worker, question })).replies;
  }));
  expect(one).toEqual(['wquoridor_worker-7x7-2', expect.stringMatching(/^a/)]);
  expect(other).toEqual(one);
  expect(fetched).toEqual(['7x7-2']);
});

test('a worker that is killed in mid-search hands its weights on', async ({ parlour, page }) => {
  const fetched = watchWeights(page);
  await parlour.open('quoridor', 'size=7&seats=human,human,human,human');
  await parlour.press('Analysis');
  await expect(page.locator('#lines button').first()).toBeVisible();
  const successor = page.waitForEvent('worker');
  await parlour.open('quoridor', `size=11&${STRONGEST.replace('level6', 'level6,human,human')}&moves=f2`);
  await successor;
  await expect(parlour.moves).toHaveCount(2);
  expect(fetched).toEqual(['9x9-4']);
});

for (const [fault, answer] of Object.entries({
  'cannot be reached': (route) => route.abort(),
  'are answered with a page': (route) => route.fulfill({ body: '<h1>Welcome</h1>' }),
})) {
  test(`if weights ${fault}, no move is made until a retry brings them`, async ({ parlour, page }) => {
    await page.route(WEIGHTS, answer, { times: 1 });
    await parlour.open('quoridor', `size=7&${STRONGEST}`);
    await parlour.type('d2');
    await parlour.state('failed');
    await expect(parlour.alert).toContainText('could not be loaded');
    await expect(parlour.moves).toHaveText(['d2']);
    await parlour.press('Try again');
    await expect(parlour.moves).toHaveCount(2);
    await expect(parlour.alert).toBeHidden();
  });
}

test('weights that are slow to come hold up no other board', async ({ parlour, page }) => {
  const held = new Promise((resolve) => page.route(WEIGHTS, resolve));
  await parlour.open('quoridor', `size=7&${STRONGEST}&moves=d2`);
  const route = await held;
  await parlour.open('quoridor', `${STRONGEST}&moves=e2`);
  await expect(parlour.moves).toHaveText(['e2', /./]);
  await route.abort();
  await parlour.type('d2');
  await expect(parlour.moves).toHaveCount(4);
  await expect(parlour.alert).toBeHidden();
});
