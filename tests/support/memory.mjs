// Lets a benchmark read the size of each WebAssembly module's memory.

/** An init script. It makes the page and its workers keep their memory as `wasmMemory`. */
export function exposeMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    globalThis.wasmMemory = instance.exports.memory ?? globalThis.wasmMemory;
    return instance;
  };
  const inWorker = `WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) { super(...parts); globalThis.wasmMemory = this.exports.memory; } };`;
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super([inWorker, ...parts], options);
    }
  };
  delete Navigator.prototype.serviceWorker;
}

/** @param thread a page or a worker */
export const wasmBytes = (thread) => thread.evaluate(() => globalThis.wasmMemory.buffer.byteLength);
