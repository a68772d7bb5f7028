// Draws www/previews/NAME.png, which chat apps show for a link to each page. It needs no build.
//
//   node tools/previews.mjs
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { chromium } from '@playwright/test';
import UPNG from 'upng-js';

import { chromiumOptions } from '../tests/support/browsers.mjs';
import { ROOT } from '../tests/support/host.mjs';
import { PAGES } from '../tests/support/pages.mjs';

/** Each page shows its card's picture, but for these. */
const PICTURES = { index: 'hero', quoridor: 'hero', guide: 'class' };

const STYLE = `
  body { display: grid; grid-template-columns: 520px 1fr; align-items: center; height: 630px; margin: 0; overflow: hidden; background: #143b2c; color: #fff8e8; }
  main { padding-left: 60px; font-family: 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; }
  header { display: flex; gap: 14px; align-items: center; color: #ffc933; font-size: 38px; font-weight: 600; }
  h1 { margin: 26px 0 18px; font-size: 68px; line-height: 1.03; }
  p { margin: 0 24px 0 0; color: #dce9dd; font-size: 27px; line-height: 1.3; }
  body > img { width: 590px; height: 310px; margin-left: 30px; border: 8px solid #fffbf1; border-radius: 26px; object-fit: cover; }
  body > .hero { width: 690px; height: auto; margin: 0 0 0 -4px; border: 0; }`;

function picture(name) {
  const file = join(ROOT, `www/img/${name}.svg`);
  if (!existsSync(file)) throw new Error(`There is no www/img/${name}.svg. Draw one, or name another in PICTURES.`);
  return `data:image/svg+xml;base64,${readFileSync(file, 'base64')}`;
}

function card(name) {
  const html = readFileSync(join(ROOT, name === 'index' ? '' : 'www', `${name}.html`), 'utf8');
  const [, title] = html.match(/<title>(?:Parlour: )?(.*?)(?::| . Parlour|<)/);
  const [, description] = html.match(/<meta name="description" content="(.*?)"/);
  const shown = PICTURES[name] ?? name;
  return `<style>${STYLE}</style>
    <main>
      <header><img src="${picture('icon')}" width="52" />Parlour</header>
      <h1>${title[0].toUpperCase()}${title.slice(1)}</h1>
      <p>${description}</p>
    </main>
    <img class="${shown}" src="${picture(shown)}" />`;
}

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
for (const name of PAGES) {
  await page.setContent(card(name));
  const shot = UPNG.decode(await page.screenshot());
  // A palette makes the file a third of the size.
  const png = Buffer.from(UPNG.encode(UPNG.toRGBA8(shot), shot.width, shot.height, 256));
  writeFileSync(join(ROOT, `www/previews/${name}.png`), png);
  console.log(`www/previews/${name}.png: ${Math.round(png.length / 1000)} KB`);
}
await browser.close();
