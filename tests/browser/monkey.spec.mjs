// A seeded monkey clicks, types, undoes and reloads. MONKEY_STEPS sets how long for.
import { GAMES, PAGES } from '../support/pages.mjs';
import { PHONE, expect, test } from '../support/parlour.mjs';

const STEPS = Number(process.env.MONKEY_STEPS ?? 200);
const KEYS = ['Tab', 'Enter', 'Space', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', '?', 'h', 'v', 'Control+z', 'Control+y'];
const WORDS = ['', '1', '2', '5', '13', '-1', '0.5', '1e99', 'a1', 'b2', 'c', 'd', 'e2', 'e3h', 'd2-d4', 'pass', '3,4,5', '%', '<b>', '𝟗', 'loop {}'];

function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Runs in the page. It sets a field itself, or returns a point to click. */
function chooseTarget([area, which, x, y, word]) {
  const within = document.querySelector('dialog[open]') || (area < 0.45 && document.querySelector('.stage')) || document;
  const candidates = within.querySelectorAll('button, summary, input, select, textarea, canvas, td, svg[id], a[href^="#"]');
  const visible = [...candidates].filter((element) => element.checkVisibility() && element.type !== 'file' && element.type !== 'color');
  const target = visible[Math.floor(which * visible.length)];
  if (!target) return null;
  // A native menu would swallow the keys that follow.
  if (target.matches('select, textarea, input:not([type=checkbox], [type=radio])')) {
    if (target.options) target.selectedIndex = Math.floor(x * target.options.length);
    else target.value = word;
    for (const type of ['input', 'change']) target.dispatchEvent(new Event(type, { bubbles: true }));
    if (y < 0.5) target.form?.requestSubmit();
    return null;
  }
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();
  return [box.x + x * box.width, box.y + y * box.height];
}

test.use({ acceptDownloads: false });

for (const [index, name] of PAGES.entries()) {
  test(`${name} survives a monkey`, async ({ parlour, page }) => {
    test.setTimeout(120_000 + STEPS * 200);
    const random = seeded(index + 1);
    const pick = (items) => items[Math.floor(random() * items.length)];
    page.on('filechooser', () => {});
    await page.addInitScript(() => {
      let seed = Number(sessionStorage.seed ?? 1);
      crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, at) => (bytes[at] = (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24));
        sessionStorage.seed = seed;
        return bytes;
      };
      // The monkey stays on its page, and a failure counts even if a later step clears it.
      addEventListener('click', (event) => event.target.closest?.('a:not([href^="#"], [download])') && event.preventDefault(), true);
      new MutationObserver(() => document.documentElement.dataset.state === 'failed' && console.error('The page failed'))
        .observe(document, { subtree: true, attributeFilter: ['data-state'] });
    });
    await parlour.open(name);
    for (let step = 0; step < STEPS; step++) {
      const roll = random();
      if (roll < 0.006) {
        await page.setViewportSize(pick([PHONE, { width: 1280, height: 720 }]));
        await parlour.reload();
      } else if (roll < 0.3) {
        await page.keyboard.press(pick(KEYS));
      } else {
        const point = await page.evaluate(chooseTarget, [random(), random(), random(), random(), pick(WORDS)]);
        if (point) await page.mouse.click(...point);
      }
    }
    // A page that is not stuck still takes a link, and keeps it across a reload.
    await parlour.open(name, GAMES[name]?.fragment);
    await parlour.state('ready', 'over');
    await parlour.reload();
    await expect(parlour.warnings.filter({ hasText: 'set aside' })).toHaveCount(0);
  });
}
