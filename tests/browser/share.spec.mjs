// Share: its files, the system's share sheet, and what it does without one.
import { readFile } from 'node:fs/promises';

import { GAMES, playToTheEnd } from '../support/pages.mjs';
import { PHONE, expect, test } from '../support/parlour.mjs';

const dialogOf = (page) => page.getByRole('dialog', { name: 'Share' });
const previewOf = (page) => dialogOf(page).getByRole('img');

async function openShare(parlour) {
  await parlour.button('Share').first().click();
  await expect(dialogOf(parlour.page)).toBeVisible();
}

async function download(parlour) {
  const [file] = await Promise.all([parlour.page.waitForEvent('download'), parlour.press('Download')]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** How many frames the browser's own decoder finds, and how far its last is from the preview. */
const decode = (page, bytes) =>
  page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = decoder.tracks.selectedTrack.frameCount;
    const preview = document.getElementById('share-preview');
    const [decoded, shown] = [(await decoder.decode({ frameIndex: frames - 1 })).image, preview].map((image) => {
      const context = new OffscreenCanvas(preview.width, preview.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, preview.width, preview.height).data;
    });
    return { frames, wrongShare: decoded.filter((level, at) => Math.abs(level - shown[at]) > 40).length / shown.length };
  }, bytes.toString('base64'));

test.describe('from a file, with no share sheet', () => {
  test.use({ origin: 'file' });

  test('every game downloads a picture of its ending, and one an animation', async ({ parlour, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const [name, game] of Object.entries(GAMES)) {
      await parlour.open(name, game.fragment);
      await playToTheEnd(page, game);
      await openShare(parlour);
      await expect(previewOf(page)).toHaveAccessibleName(/won|Solved|Drawn/);
      const picture = await download(parlour);
      expect([picture.name, picture.bytes.toString('latin1', 1, 4)]).toEqual([`parlour-${name}.png`, 'PNG']);
    }

    await parlour.open('nim', 'seats=human,human&name1=Ann&name2=<b>Bob&moves=a3,b4,c5&at=1');
    await openShare(parlour);
    await expect(previewOf(page)).toHaveAccessibleName('Nim: Ann v <b>Bob. <b>Bob to play, after 1 move.');
    await expect(dialogOf(page).getByRole('button', { name: 'Send' })).toBeHidden();
    await page.getByRole('radio', { name: 'Animation' }).check();
    const animation = await download(parlour);
    const { frames, wrongShare } = await decode(page, animation.bytes);
    expect([animation.name, frames]).toEqual(['parlour-nim.gif', 4]);
    expect(wrongShare).toBeLessThan(0.002);
  });
});

test('the share sheet gets the file and a link that reopens the screen, and an animation can be cancelled', async ({ parlour, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type }], url }) => {
      window.shared = { type, url, isInClick: window.event?.type === 'click' };
      if (window.refusal) throw new DOMException('', window.refusal);
    };
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.setViewportSize(PHONE);
  await parlour.open('matches', 'seats=human,human&moves=1,2,3&at=2');
  expect(fetched.filter((url) => /share|previews/.test(url))).toEqual([]);
  await openShare(parlour);
  const [send, note] = [dialogOf(page).getByRole('button', { name: 'Send' }), page.locator('#share-note')];
  await send.click();
  const shared = await page.evaluate(() => window.shared);
  expect(shared).toEqual({ type: 'image/png', url: expect.stringMatching(/matches\.html#.*moves=1,2,3&at=2/), isInClick: true });
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(shared.url);
  await expect(dialogOf(page)).toBeInViewport({ ratio: 1 });
  await parlour.expectAccessible();
  for (const [refusal, sentence] of [['AbortError', /^The link opens/], ['NotAllowedError', /would not send it/]]) {
    await page.evaluate((name) => (window.refusal = name), refusal);
    await send.click();
    await expect(note).toHaveText(sentence);
  }

  expect(fetched.filter((url) => url.includes('gif_worker'))).toEqual([]);
  await page.route('**/gif_worker.js', () => {});
  await page.getByRole('radio', { name: 'Animation' }).check();
  await expect(dialogOf(page).getByRole('progressbar')).toBeVisible();
  await parlour.press('Cancel');
  await expect(page.getByRole('radio', { name: 'Picture' })).toBeChecked();
  await expect(send).toBeEnabled();
  await page.keyboard.press('Escape');
  await expect(parlour.button('Share')).toBeFocused();
});
