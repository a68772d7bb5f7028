// Solitaire's board, as a test sees and handles it.
import { expect } from './parlour.mjs';

export const BERGHOLT =
  'd6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5 c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4'.split(' ');
export const CROSS = 'position=.../.o./..ooo../...o.../...o.../.../...';
export const CROSS_SOLUTION = ['d3-b3', 'd5-d3', 'e3-c3', 'b3-d3', 'd2-d4'];

export const hole = (page, name) => page.locator(`#hole-${name}`);
export const balls = (page) => page.locator('#board .ball');
export const selected = (page) => page.locator('#board [aria-pressed="true"]');

export async function centre(page, name) {
  const { x, y, width, height } = await hole(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks each hole of each move with the mouse. A ball that is still selected needs no click. */
export async function click(page, ...moves) {
  for (const move of moves) {
    const names = move.split('-');
    const held = names.length > 1 && (await hole(page, names[0]).getAttribute('aria-pressed')) === 'true';
    for (const name of names.slice(held ? 1 : 0)) {
      const { x, y } = await centre(page, name);
      await page.mouse.click(x, y);
    }
  }
}

export async function expectSelected(page, name) {
  await expect(selected(page)).toHaveAttribute('data-hole', name);
}
