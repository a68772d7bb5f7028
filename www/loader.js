// Loads a page's WebAssembly module and its workers, over HTTP or from a file, and keeps the site
// up to date offline. It is a classic script because browsers refuse modules from a file.
'use strict';

/**
 * What wasm-bindgen's glue returns.
 * @typedef {((options: { module_or_path: WebAssembly.Module }) => Promise<unknown>) & {
 *   initSync: (options: { module: WebAssembly.Module }) => unknown }} Bindings
 */

/**
 * What `pkg/<name>.js` registers. `pkg/<stem>.base64.js` adds `base64`.
 * @typedef {{ stem: string, build: string, bind: () => Bindings, size?: number, base64?: string }} Glue
 */

/** @typedef {{ glue: Glue, module: any }} Compiled code, or a worker's data */

(() => {
  const loader = /** @type {HTMLScriptElement} */ (document.currentScript);
  const STALLED_MS = 90_000;
  const BROWSERS = 'Safari 16.4, Firefox 121, Chrome 105 or later';
  const main = loader.dataset.module ?? '';
  const page = document.documentElement;
  const fromFile = location.protocol === 'file:';

  /** @type {{ modules: Record<string, Glue | undefined> }} The page's own glue has run already. */
  const { modules } = Reflect.get(globalThis, 'parlour') ?? { modules: {} };
  /** @type {Map<string, Promise<Compiled>>} */
  const compiled = new Map();
  /** @type {Map<WebAssembly.Module, { name: string, glue: Glue }>} */
  const running = new Map();
  /** @type {Record<string, string>} */
  const blobUrls = {};
  /** Whether another tab has moved the site on to a version that this page is not part of. */
  let outdated = false;
  /** Whether this page has asked the waiting version to take over. */
  let accepted = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {string} path from this script's folder */
  const url = (path) => new URL(path, loader.src).href;
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  /** @returns {Promise<never>} */
  const stalled = () => new Promise((_, reject) => setTimeout(reject, STALLED_MS, new Error('The download stalled.')));
  /** @param {string} name */
  const heard = (name) => new Promise((resolve) => addEventListener(name, resolve));
  const parsed = heard('DOMContentLoaded');
  /** This script does not wait for the stylesheets, but a module may measure the page. */
  const styled = hideUntilStyled();

  /** Chromium lays out a page that it has parsed even if its styles, which undo that work, are still to come. */
  async function hideUntilStyled() {
    page.hidden = true;
    await parsed;
    const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('link[rel=stylesheet]'));
    const arrivals = Array.from(links, (link) => link.sheet ?? new Promise((resolve) => (link.onload = link.onerror = resolve)));
    await Promise.race([Promise.all(arrivals), heard('load')]);
    page.hidden = false;
  }

  /** Applies the saved colour scheme before anything is painted. */
  function applyScheme() {
    try {
      const saved = localStorage.getItem('parlour/preference/scheme');
      page.dataset.scheme = JSON.parse(saved ?? '').data;
    } catch {
      page.dataset.scheme = 'system';
    }
  }

  /**
   * @param {string} path
   * @returns {Promise<unknown>}
   */
  function runScript(path) {
    return new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement('script'), { src: url(path), onload, onerror }));
    });
  }

  /**
   * @param {Glue} glue
   * @param {string} [part] what follows the stem in the file's name
   * @returns {Promise<WebAssembly.Module>}
   */
  async function readCode(glue, part = '') {
    if (!fromFile) {
      const response = await fetch(url(`pkg/${glue.stem}${part}.wasm`));
      if (!response.ok) throw new Error(`The host answered ${response.status}.`);
      // It is compiled as it arrives, whatever type the host gives a `.wasm` file.
      return WebAssembly.compileStreaming(new Response(response.body, { headers: { 'Content-Type': 'application/wasm' } }));
    }
    await runScript(`pkg/${glue.stem}${part}.base64.js`);
    const text = atob(glue.base64 ?? '');
    delete glue.base64;
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return WebAssembly.compile(bytes);
  }

  /**
   * A worker's data is passed on unread, which would be a long task.
   * @param {Glue} glue
   */
  async function readData(glue) {
    if (fromFile) return runScript(`pkg/${glue.stem}.base64.js`).then(() => glue.base64);
    const blob = await (await fetch(url(`pkg/${glue.stem}.bin`))).blob();
    if (blob.size !== glue.size) throw new Error('The download is damaged.');
    return blob;
  }

  /**
   * With no service worker, a cache or a deploy may offer a worker of another build than the page's.
   * @param {string} name
   * @param {boolean} [afresh] whether to pass over every cache
   * @returns {Promise<Glue>}
   */
  async function readGlue(name, afresh = false) {
    const path = `pkg/${name}.js`;
    const fits = () => modules[name]?.build === modules[main]?.build;
    if (!afresh && (name !== main || !modules[main])) await runScript(path);
    if (afresh || !fits()) await runScript(`${path}?${Date.now()}`);
    if (fits()) return /** @type {Glue} */ (modules[name]);
    throw outdatedError();
  }

  /** Offers a reload, and makes the error by which a caller knows that nothing else will help. */
  function outdatedError() {
    offerReload(reloadAfresh);
    const message = 'Parlour has been updated since this page was opened. Reload the page, and your game will come back.';
    return Object.assign(new Error(message), { outdated: true });
  }

  /**
   * @param {string} name
   * @returns {Promise<Compiled>}
   */
  async function compileAfresh(name) {
    if (outdated) throw outdatedError();
    const glue = await readGlue(name);
    try {
      return { glue, module: await (glue.size ? readData : readCode)(glue) };
    } catch (error) {
      // Cached glue may name code that a deploy has replaced, so the next try must not use it.
      if (!fromFile) await fetch(url(`pkg/${name}.js`), { cache: 'reload' });
      // Fresh glue tells an update from a bad connection.
      if (name !== main) await readGlue(name, true);
      throw error;
    }
  }

  /**
   * Compiles each module once, but forgets a failure so that it can be tried again.
   * @param {string} name
   * @returns {Promise<Compiled>}
   */
  function compile(name) {
    const result = compiled.get(name) ?? Promise.race([compileAfresh(name), stalled()]);
    compiled.set(name, result);
    result.catch(() => compiled.delete(name));
    return result;
  }

  /**
   * Starts a worker from a blob, the one kind that a page opened from a file may have.
   * @param {string} name
   * @returns {Promise<Worker>}
   */
  async function spawn(name) {
    // Each step is slow enough on a phone to need a task of its own.
    await nextTask();
    const { glue: { bind }, module } = await compile(name);
    await nextTask();
    const source = `onmessage = ({ data }) => { onmessage = null; (${bind})().initSync({ module: data }); };`;
    blobUrls[name] ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    await nextTask();
    const worker = new Worker(blobUrls[name], { name });
    worker.postMessage(module);
    return worker;
  }

  /** @param {string} name */
  const fetchData = async (name) => [name, (await compile(name)).module];

  /** @param {string} name a module to run in this page */
  async function run(name) {
    const [{ glue, module }] = await Promise.all([compile(name), styled]);
    running.set(module, { name, glue });
    await glue.bind()({ module_or_path: module });
  }

  /** Turns on the page's late stylesheets where they stand, which keeps their place in the cascade. */
  function addLateStyles() {
    const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('link[rel=late-stylesheet]'));
    return Promise.all(Array.from(links, (link) => new Promise((onload, reject) => {
      const onerror = () => reject((link.rel = 'late-stylesheet'));
      Object.assign(link, { onload, onerror, rel: 'stylesheet' });
    })));
  }

  /**
   * Joins a running module's late part to it.
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Exports & { slots?: WebAssembly.Table }} exports
   */
  async function joinLatePart(module, exports) {
    const { name, glue } = /** @type {{ name: string, glue: Glue }} */ (running.get(module));
    const table = exports.slots;
    if (!table) return addLateStyles();
    const slots = new Proxy({}, { get: (_, slot) => table.get(Number(slot)) });
    await nextTask();
    try {
      const [code] = await Promise.race([Promise.all([readCode(glue, '-late'), addLateStyles()]), stalled()]);
      await WebAssembly.instantiate(code, { exports, slots });
    } catch (error) {
      await runScript(`pkg/${name}.js?${Date.now()}`);
      const current = modules[name];
      modules[name] = glue;
      throw current?.stem === glue.stem ? error : outdatedError();
    }
  }

  /** A reload alone would keep cached scripts and styles, which may be of an earlier version. */
  async function reloadAfresh() {
    const used = fromFile ? [] : performance.getEntriesByType('resource').filter(({ name }) => /\.(js|css)$/.test(name));
    await Promise.allSettled(used.map(({ name }) => fetch(name, { cache: 'reload' })));
    if (registration?.waiting) acceptUpdate();
    else location.reload();
  }

  /** The page reloads once the waiting version has taken over. */
  function acceptUpdate() {
    accepted = true;
    registration?.waiting?.postMessage('take over');
  }

  /** @param {string} message what went wrong, and what to do about it */
  async function fail(message) {
    await parsed;
    page.dataset.state = 'failed';
    byId('alert').textContent = message;
    byId('alert-box').hidden = byId('alert-retry').hidden = false;
    byId('alert-close').hidden = true;
    byId('alert-retry').onclick = reloadAfresh;
    const status = document.getElementById('status');
    if (status) status.textContent = 'The game could not be started.';
  }

  /** @param {string} reason */
  function crashed(reason) {
    console.error(reason);
    fail('Something went wrong in Parlour. Try again, and your game will come back.');
  }

  /**
   * Shows a message above the page, in place of any other with this id.
   * @param {string} id
   * @param {string} message
   * @param {string} button
   * @param {() => void} onclick
   */
  function warn(id, message, button, onclick) {
    document.getElementById(id)?.remove();
    const warning = Object.assign(document.createElement('p'), { id, className: 'warning' });
    warning.append(
      Object.assign(document.createElement('span'), { textContent: message }),
      Object.assign(document.createElement('button'), { textContent: button, onclick }),
    );
    // A first touch fetches late code, and a download under way holds up a new version's taking over.
    warning.onpointerdown = (event) => event.stopPropagation();
    byId('warnings').append(warning);
  }

  /** @param {() => void} reload */
  function offerReload(reload) {
    warn('update', 'A new version of Parlour is ready.', 'Reload', reload);
  }

  /** Makes the site installable and keeps it offline, where the browser allows. */
  async function install() {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: url('../manifest.webmanifest') }));
    const workers = navigator.serviceWorker;
    const script = url('../sw.js');
    // Until Parlour's own takes over, another app's service worker higher up may control the page.
    const isOurs = () => workers.controller?.scriptURL === script;
    let controlled = isOurs();
    workers.addEventListener('controllerchange', () => {
      outdated = controlled;
      controlled = isOurs();
      if (accepted) location.reload();
      else if (outdated) offerReload(() => location.reload());
    });
    registration = await workers.register(script, { updateViaCache: 'none' });
    const offerIfWaiting = () => {
      if (registration?.waiting && isOurs()) offerReload(acceptUpdate);
    };
    const watchInstall = () => registration?.installing?.addEventListener('statechange', offerIfWaiting);
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    offerIfWaiting();
    await registration.update();
  }

  async function start() {
    if (typeof WebAssembly !== 'object') {
      return fail(`Parlour needs WebAssembly. Turn it on, or use ${BROWSERS}.`);
    }
    try {
      await run(main);
      if (!CSS.supports('selector(:has(*))')) {
        warn('old-browser', `This browser is too old to draw Parlour properly. Use ${BROWSERS}.`, 'Dismiss', () => byId('old-browser').remove());
      }
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return crashed(String(error));
      if (error instanceof WebAssembly.CompileError) {
        return fail(`This browser cannot run Parlour’s code, or it arrived damaged. Try again, or use ${BROWSERS}.`);
      }
      const build = modules[main] ? '' : ' If this is a copy of the source, build it first with: cargo xtask build';
      return fail(`Parlour’s code could not be loaded. Check the connection and try again.${build}`);
    }
  }

  Object.assign(globalThis, { parlour: { modules, unsaved: {}, run, joinLatePart, door() {}, spawn, fetchData, crashed, reload: reloadAfresh } });
  applyScheme();
  // Set before anything is painted, so that a framed page never flashes its masthead.
  if (/[#?&]embed=1(&|#|$)/.test(location.search + location.hash)) page.dataset.embed = '';
  // A version that cannot start must still find its successor. The site works with no service
  // worker, as it must on a plain HTTP host or in a private window.
  start().then(() => (fromFile ? undefined : install())).catch(() => {});
})();
