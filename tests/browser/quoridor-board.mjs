// Finds squares and gaps on Quoridor's canvas. The twin's buttons lie over the squares, so they
// say where each is however the board is turned.
import { expect } from '../support/parlour.mjs';

export const TWO_PEOPLE = 'seats=human,human';

const shifted = (square, files, ranks) =>
  String.fromCharCode(square.charCodeAt(0) + files) + (Number(square.slice(1)) + ranks);

export class Board {
  constructor(parlour) {
    this.parlour = parlour;
    this.page = parlour.page;
  }

  static async open(parlour, fragment = '') {
    await parlour.open('quoridor', fragment);
    return new Board(parlour);
  }

  cell(square) {
    return this.page.locator(`#squares-twin :is([aria-label="${square}"], [aria-label^="${square},"])`);
  }

  /** The centre of a square, or a point on a fence a little way from its middle. */
  async point(move) {
    // A canvas that has been painted has a size of its own.
    await this.page.locator('#board[width]').waitFor();
    // After a change of size the board is laid out in one frame, and painted in the next.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const [, square, lie] = move.match(/^([a-z]\d+)([hv]?)$/);
    const centre = async (files, ranks) => {
      const { x, y, width, height } = await this.cell(shifted(square, files, ranks)).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const first = await centre(0, 0);
    if (!lie) return first;
    const [along, across] = lie === 'h' ? [await centre(1, 0), await centre(0, 1)] : [await centre(0, 1), await centre(1, 0)];
    return first.map((start, axis) => start + 0.2 * (along[axis] - start) + 0.5 * (across[axis] - start));
  }

  async click(...moves) {
    for (const move of moves) {
      await this.parlour.myTurn();
      await this.page.mouse.click(...(await this.point(move)));
    }
  }

  async tap(move, [right, down] = [0, 0]) {
    const [x, y] = await this.point(move);
    await this.page.touchscreen.tap(x + right, y + down);
  }

  /** The canvas's red, green and blue at a move's point, moved by some pixels. */
  async colour(move, [right, down] = [0, 0]) {
    const [x, y] = await this.point(move);
    return this.colourAt(x + right, y + down);
  }

  colourAt(x, y) {
    return this.page.locator('#board').evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -Math.round((x - left) * devicePixelRatio), -Math.round((y - top) * devicePixelRatio));
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, [x, y]);
  }

  /** The name of the square at the bottom left of the screen. */
  expectCorner(square) {
    const corner = this.page.locator('#squares-twin [role=row]').last().getByRole('button').first();
    return expect(corner).toHaveAccessibleName(new RegExp(`^${square}\\b`));
  }

  /** Which side of the board each player's card is on. */
  cardSides() {
    return this.page.locator('.player:visible').evaluateAll((cards) => {
      const board = document.querySelector('[data-board]').getBoundingClientRect();
      return cards.map((card) => {
        const box = card.getBoundingClientRect();
        const clear = { top: box.bottom <= board.top, bottom: box.top >= board.bottom, left: box.right <= board.left, right: box.left >= board.right };
        return Object.keys(clear).find((side) => clear[side]);
      });
    });
  }

  /** Presses Hint, and resolves to the move that it names. */
  async hinted() {
    await this.parlour.press('Hint');
    const named = /(?:Step to|Jump to|Place a fence at) (\w+)/;
    await expect(this.parlour.coach).toContainText(named);
    return (await this.parlour.coach.textContent()).match(named)[1];
  }

  /** Clicks the reachable square furthest up the screen until the game ends. */
  async runForHome() {
    while (await this.parlour.myTurn()) {
      const labels = await this.page.locator('#squares-twin [aria-label*="within reach"]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
      await (labels.length ? this.click(labels[0].split(',')[0]) : this.parlour.press('Pass'));
    }
  }
}
