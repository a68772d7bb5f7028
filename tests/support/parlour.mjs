// The fixture that browser tests use. A test fails if any of its pages logs an error.
import { pathToFileURL } from 'node:url';

import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

import { ROOT, host } from './host.mjs';
import { pageUrl, waitForState } from './pages.mjs';

export { expect };
export const ORIGINS = ['http', 'file'];
export const PHONE = { width: 360, height: 640 };

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** One tab of the site, driven by the names that every page keeps. */
export class Parlour {
  constructor(page, siteUrl, newContext) {
    this.newContext = newContext;
    this.page = page;
    this.siteUrl = siteUrl;
    this.status = page.locator('#status');
    this.alert = page.getByRole('alert');
    this.warnings = page.locator('#warnings .warning');
    this.coach = page.locator('#coach');
    this.moves = page.locator('#moves li');
  }

  url(name, fragment = '') {
    return pageUrl(this.siteUrl, name, fragment);
  }

  async open(name, fragment = '') {
    await this.page.goto(this.url(name, fragment));
    await this.state('ready', 'busy', 'over', 'failed');
  }

  async reload() {
    await this.page.reload();
    await this.state('ready', 'busy', 'over', 'failed');
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Parlour(await this.page.context().newPage(), this.siteUrl, this.newContext);
  }

  /** A tab of another browser, with storage of its own. */
  async otherBrowser() {
    return new Parlour(await (await this.newContext()).newPage(), this.siteUrl, this.newContext);
  }

  /** Presses Copy link, and resolves to the link. The real clipboard is shared by parallel tests. */
  async copyLink() {
    await this.page.evaluate(() => {
      window.copied = undefined;
      navigator.clipboard.writeText = async (text) => void (window.copied = text);
    });
    await this.press('Copy link');
    return (await this.page.waitForFunction(() => window.copied)).jsonValue();
  }

  /** Waits for one of these states, and resolves to it. */
  state(...states) {
    return waitForState(this.page, states);
  }

  /** Waits for the computer, and says whether the game goes on. */
  async myTurn() {
    return (await this.state('ready', 'over')) === 'ready';
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Clicks a button. One that is greyed out needs `{ force: true }`. */
  async press(name, options) {
    await this.button(name).click(options);
  }

  /** Opens one of the side panel's places. Pages with no panel have a fold of that name. */
  async place(name) {
    const opener = this.page.locator('#places button, #saved > summary', { hasText: new RegExp(`^${name}$`) });
    if (!(await opener.evaluate((control) => control.parentElement.open))) await opener.click();
  }

  async unfold(title) {
    await this.page.locator('details:not([open]) > summary', { hasText: title }).click();
  }

  /** Types each move, waiting for the computer in between. */
  async type(...moves) {
    const field = this.page.getByLabel('Move', { exact: true });
    for (const move of moves) {
      await this.myTurn();
      await field.fill(move);
      await field.press('Enter');
    }
  }

  /** Presses Tab until `target` has the focus, which must then be in view and ringed. */
  async tabTo(target) {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) {
        await expect(target).not.toHaveCSS('outline-style', 'none');
        return expect(target).toBeInViewport();
      }
      await this.page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  /** Checks the page as it stands against WCAG 2.2 AA, in both schemes. */
  async expectAccessible() {
    for (const colorScheme of ['dark', 'light']) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().withTags(WCAG).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
    }
  }
}

export const test = base.extend({
  origin: ['http', { option: true }],
  /** Console errors that a test brings about on purpose. */
  expectedErrors: [/(?!)/, { option: true }],
  /** Keeping the site offline fetches all of it, so only the tests of that do. */
  offlineCopy: [false, { option: true }],

  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  async parlour({ browser, context, page, site, origin, expectedErrors, offlineCopy }, use) {
    const [errors, others] = [[], []];
    async function watch(watched) {
      watched.on('weberror', (error) => errors.push(String(error.error().stack)));
      watched.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      watched.on('dialog', (dialog) => errors.push(`${dialog.type()}() was called`) && dialog.dismiss());
      if (!offlineCopy) await watched.addInitScript(() => delete Navigator.prototype.serviceWorker);
      return watched;
    }
    async function newContext() {
      others.push(await browser.newContext());
      return watch(others.at(-1));
    }
    await watch(context);
    await use(new Parlour(page, origin === 'file' ? pathToFileURL(ROOT).href : site.url, newContext));
    await Promise.all(others.map((other) => other.close()));
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  },
});

/** Declares a test once over HTTP and once from a file. */
export function testEverywhere(title, body) {
  for (const origin of ORIGINS) {
    test.describe(origin, () => {
      test.use({ origin });
      test(title, body);
    });
  }
}
