// A seeded monkey clicks, types, undoes and reloads, and checks that Copy link reopens what is on the
// screen. MONKEY_STEPS sets how long for. It works from inside the page, which is many times faster
// than sending each event from outside.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { ROOT } from '../support/host.mjs';
import { GAMES, PAGES } from '../support/pages.mjs';
import { expectLinkToReopen } from '../support/links.mjs';
import { PHONE, expect, test } from '../support/parlour.mjs';

const STEPS = Number(process.env.MONKEY_STEPS ?? 500);
const STEPS_BETWEEN_RELOADS = 250;
const STEPS_BETWEEN_LINKS = 50;

/** Ways into what a monkey seldom finds: a link, and the buttons to click after it. */
const QUORIDOR = 'size=5&seats=human,human&moves=c2,c4,c3,b3h';
const MODES = {
  'matches in review': ['matches', 'count=10&seats=human,perfect&moves=1,1,1,2,1,3', '#review'],
  'nim in a retry': ['nim', 'seats=human,human&moves=a1,b1,c5', '#review', '#coach-retry'],
  'solitaire in a draft': ['solitaire', 'board=triangle&moves=4-1', '#edit', '#hole-e5'],
  'solitaire in a demo': ['solitaire', 'moves=b4-d4', '#solve', '#demo-forward'],
  'quoridor looking back': ['quoridor', QUORIDOR, '#moves button'],
  'quoridor in free play': ['quoridor', QUORIDOR, '#analyse', '#free-play', '#undo'],
  'quoridor in a draft': ['quoridor', QUORIDOR, '#analyse', '#edit', '#edit-reset'],
  'dilemma in play': ['dilemma', 'seats=human,cooperator&fast=1&seed=1&moves=c,d'],
  'dilemma at its form': ['dilemma', '', '#left-computer', '#fast'],
  'tournament after a run': ['tournament', '', '#run'],
};

/** Runs before each load. */
function prepare() {
  let state = Number(sessionStorage.monkey ?? 1);
  window.random = () => (sessionStorage.monkey = state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => 256 * window.random()));
  // The monkey stays on its page, and a failure counts even if a later step clears it.
  addEventListener('click', (event) => event.target.closest?.('a:not([href^="#"]), [type=file], [type=color]') && event.preventDefault(), true);
  new MutationObserver(() => document.documentElement.dataset.state === 'failed' && console.error('The page failed'))
    .observe(document, { subtree: true, attributeFilter: ['data-state'] });
}

/** Runs in the page, and resolves to how often the status line, or else the page, changed. */
async function runAmok(steps) {
  const KEYS = ['Enter', ' ', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', '?', 'c', 'd', 'h', 'v', 'z', 'y'];
  const WORDS = ['', '1', '2', '5', '13', '-1', '0.5', '1e99', 'a1', 'b2', 'c', 'e2', 'e3h', 'd2-d4', 'pass', '3,4,5', '%', '<b>', '𝟗', 'loop {}'];
  const { random } = window;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const loudly = { bubbles: true, cancelable: true };

  function press(key) {
    const target = document.activeElement;
    const event = new KeyboardEvent('keydown', { ...loudly, key, ctrlKey: 'zy'.includes(key), shiftKey: random() < 0.1 });
    if (!target.dispatchEvent(event)) return;
    if (key === 'Escape') document.querySelector('dialog[open]')?.close();
    if (key === 'Enter' || key === ' ') target.click();
  }

  function fill(field) {
    if (field.options) field.selectedIndex = Math.floor(random() * field.options.length);
    else field.value = pick(WORDS);
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, loudly));
    if (random() < 0.5) field.form?.requestSubmit();
  }

  function click(target) {
    const box = target.getBoundingClientRect();
    const pointerType = pick(['mouse', 'touch']);
    const somewhere = () => ({ ...loudly, clientX: box.x + random() * box.width, clientY: box.y + random() * box.height, pointerId: 1, pointerType, isPrimary: true, detail: 1 });
    const from = somewhere();
    const to = random() < 0.15 ? somewhere() : from;
    for (const [type, at, buttons] of [['pointerdown', from, 1], ['pointermove', to, 1], ['pointerup', to, 0], ['click', to, 0]]) {
      target.dispatchEvent(new PointerEvent(type, { ...at, buttons }));
    }
  }

  function handleSomething() {
    const within = document.querySelector('dialog[open]') || (random() < 0.45 && document.querySelector('.stage')) || document;
    const controls = within.querySelectorAll('button, summary, input, select, textarea, canvas, a[href^="#"]');
    const canvas = random() < 0.3 && within.querySelector('canvas');
    const target = canvas || pick([...controls].filter((control) => control.checkVisibility() && !control.disabled && control.type !== 'file'));
    target?.focus({ preventScroll: true });
    if (target?.matches('select, textarea, input:not([type=checkbox], [type=radio])')) fill(target);
    else if (target) click(target);
  }

  let changes = 0;
  new MutationObserver(() => changes++).observe(document.querySelector('#status') ?? document.body, { childList: true, attributes: true, subtree: true });
  for (let step = 0; step < steps; step++) {
    if (random() < 0.3) press(pick(KEYS));
    else handleSomething();
    // Now and then it lets timers and workers in, or waits long enough for the computer to reply.
    const pause = random();
    if (pause < 0.1) await new Promise((resolve) => setTimeout(resolve, pause < 0.003 ? 750 : 0));
  }
  return changes;
}

/** A monkey seldom fills in a form well enough to make a class, and never types a hand-in. */
async function fillAClass(parlour) {
  const { entries } = JSON.parse(await readFile(join(ROOT, 'crates/parlour-games/tests/dilemma/samples/class-1.json'), 'utf8'));
  await parlour.page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
  await parlour.open('class', 'class=K3F9&view=results');
}

for (const name of PAGES) {
  test(`${name} survives a monkey`, async ({ parlour, page }) => {
    test.setTimeout(120_000 + STEPS * 100);
    await page.addInitScript(prepare);
    await parlour.open(name);
    if (name === 'class') await fillAClass(parlour);
    let changes = 0;
    for (let round = 0; round * STEPS_BETWEEN_RELOADS < STEPS; round++) {
      await page.setViewportSize(round % 5 ? PHONE : { width: 1280, height: 720 });
      for (let steps = 0; steps < STEPS_BETWEEN_RELOADS; steps += STEPS_BETWEEN_LINKS) {
        changes += await page.evaluate(runAmok, STEPS_BETWEEN_LINKS);
        if (name !== 'index') await expectLinkToReopen(page, name);
      }
      await parlour.reload();
      await expect(parlour.warnings.filter({ hasText: 'set aside' })).toHaveCount(0);
    }
    expect(changes).toBeGreaterThan(0);
    // A page that is not stuck still takes a link.
    await parlour.open(name, GAMES[name]?.fragment);
    await parlour.state('ready', 'over');
  });
}

for (const [title, [name, fragment, ...buttons]] of Object.entries(MODES)) {
  test(`Copy link reopens ${title}, whatever a monkey does there`, async ({ parlour, page }) => {
    test.setTimeout(120_000 + STEPS * 100);
    await page.addInitScript(prepare);
    for (let round = 0; round * STEPS_BETWEEN_RELOADS < STEPS; round++) {
      // Without a reload, the last round's open dialogs and panels would stay.
      await page.goto(parlour.url('index'));
      await parlour.open(name, fragment);
      for (const button of buttons) await page.locator(button).first().click();
      await parlour.state('ready', 'over');
      expect(await expectLinkToReopen(page, name)).toBe(true);
      for (let burst = 0; burst < 4; burst++) {
        await page.evaluate(runAmok, 4);
        await expectLinkToReopen(page, name);
      }
    }
  });
}
