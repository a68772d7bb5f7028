// Copies of what `cargo xtask dist` packs, which a test may host and turn into later versions.
import { createHash } from 'node:crypto';
import { cp, mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

import { unzipSync } from 'fflate';

import { ROOT, host } from './host.mjs';
import { Parlour, test } from './parlour.mjs';

/** Resolves to the folder of a fresh copy, from the zip. */
export async function unpack() {
  const files = unzipSync(await readFile(join(ROOT, 'dist/parlour.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    const path = test.info().outputPath('some folder', name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  }
  return test.info().outputPath('some folder', 'parlour');
}

/** Hosts a fresh copy for as long as the page is open. */
export async function hostCopy(page, options) {
  const folder = test.info().outputPath('parlour');
  // Unpacking is slow, and no host is asked for the scripts that serve a page opened from a file.
  await cp(join(ROOT, 'dist/parlour'), folder, { recursive: true, filter: (file) => !file.endsWith('.base64.js') });
  const site = await host(folder, options);
  page.on('close', site.close);
  return { folder, site, parlour: new Parlour(page, site.url) };
}

export async function edit(path, change) {
  await writeFile(path, change(await readFile(path, 'utf8')));
}

/** Waits until Parlour's own service worker has the page. */
export const controlled = (page) =>
  page.waitForFunction(() => {
    const { controller } = navigator.serviceWorker;
    return controller?.state === 'activated' && controller.scriptURL.endsWith('/sw.js');
  });

/**
 * Turns a copy into its next version, as a build would. Nim's heading becomes "Next Nim", every
 * module is renamed, and in their code "Copy link" becomes "Next link".
 */
export async function deploy(folder) {
  const pkg = join(folder, 'www/pkg');
  for (const file of (await readdir(pkg)).filter((name) => name.endsWith('.wasm'))) {
    const [name, hash] = file.split(/[.-]/);
    const code = await readFile(join(pkg, file), 'latin1');
    await writeFile(join(pkg, file.replace(/\.[0-9a-f]{12}/, '.next')), code.replaceAll('Copy link', 'Next link'), 'latin1');
    await rm(join(pkg, file));
    const renamed = (text) => text.replaceAll(`${name}.${hash}`, `${name}.next`);
    await edit(join(pkg, `${name}.js`), (text) => renamed(text).replace(/build: '\w+'/, "build: 'next'"));
    await edit(join(pkg, 'release.js'), renamed);
  }
  for (const page of ['www/nim.html', 'www/pkg/nim.page.txt']) {
    await edit(join(folder, page), (text) => text.replace('<h1>Nim', '<h1>Next Nim'));
  }
  await release(folder, 'next');
}

/** Lists the files as they now are, under a version's name. */
export async function release(folder, version) {
  const list = join(folder, 'www/pkg/release.js');
  const { files } = JSON.parse((await readFile(list, 'utf8')).match(/{.*}/)[0]);
  for (const file of Object.keys(files)) {
    files[file] = `sha256-${createHash('sha256').update(await readFile(join(folder, file))).digest('base64')}`;
  }
  await writeFile(list, `self.parlourRelease = ${JSON.stringify({ version, files })};`);
}
