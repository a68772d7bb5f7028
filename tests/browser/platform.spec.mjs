// What phones and older browsers do differently.
import { expect, test } from '../support/parlour.mjs';

const FLOOR = 'Safari 16.4, Firefox 121';

test('sounds made while audio is suspended are dropped, and later ones are heard', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    const audio = (window.audio = { notes: 0, now: 0 });
    const awake = new Promise((resolve) => (audio.wake = resolve));
    Date.now = () => audio.now;
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => (audio.now ? 'running' : 'suspended') });
    AudioContext.prototype.resume = () => awake;
    OscillatorNode.prototype.start = () => audio.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await parlour.open('nim', 'seats=human,human');
  await parlour.press('Sound');
  await parlour.type('a1', 'b1');
  await page.evaluate(() => {
    window.audio.now += 5000;
    window.audio.wake();
  });
  expect(await page.evaluate(() => window.audio.notes)).toBe(0);
  await parlour.type('c1');
  expect(await page.evaluate(() => window.audio.notes)).toBe(1);
});

test('the sound of the click that wakes the audio is heard', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    Date.now = () => 0;
    Object.defineProperty(BaseAudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = async () => {};
    OscillatorNode.prototype.start = () => (window.heard = true);
    OscillatorNode.prototype.stop = () => {};
  });
  await parlour.open('nim');
  await parlour.press('Sound');
  await expect.poll(() => page.evaluate(() => window.heard)).toBe(true);
});

test('the iOS icon is opaque to its corners, which iOS would paint black', async ({ parlour, page }) => {
  await parlour.open('index');
  const faintest = await page.evaluate(async () => {
    const icon = await createImageBitmap(await (await fetch(document.querySelector('[rel=apple-touch-icon]').href)).blob());
    const canvas = new OffscreenCanvas(icon.width, icon.height).getContext('2d');
    canvas.drawImage(icon, 0, 0);
    const { data } = canvas.getImageData(0, 0, icon.width, icon.height);
    return data.reduce((least, value, at) => (at % 4 === 3 ? Math.min(least, value) : least), 255);
  });
  expect(faintest).toBe(255);
});

test('a browser with no wasm SIMD is told which browsers will do', async ({ parlour, page }) => {
  await page.addInitScript(() => (WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError('invalid opcode 253'))));
  await parlour.open('nim');
  await expect(parlour.alert).toContainText(FLOOR);
});

test('a browser with no :has() is warned, and may play on', async ({ parlour, page }) => {
  await page.addInitScript(() => (CSS.supports = (condition) => !condition.includes(':has(')));
  await parlour.open('nim', 'seats=human,human');
  await expect(parlour.warnings).toContainText(FLOOR);
  await parlour.warnings.getByRole('button', { name: 'Dismiss' }).click();
  await parlour.type('a1');
  await expect(parlour.moves).toHaveText(['a1']);
  await expect(parlour.warnings).toHaveCount(0);
});
