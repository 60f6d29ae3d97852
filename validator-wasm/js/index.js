// The package's entry for browsers, Node and Deno: the module is the file that lies beside it.

import { createApi } from "./api.js";

export { RereadError } from "./error.js";

// Bundlers recognise this exact form of a URL, and copy the file.
export const { createValidator, builtInSpecs, layOut, learn } = createApi(
  () => compile(new URL("../module/reread_bg.wasm", import.meta.url)),
  () => compile(new URL("../module/extras.wasm", import.meta.url)),
);

/** @param {URL} url */
async function compile(url) {
  if (url.protocol === "file:") {
    // A static import of node:fs would break browsers, and costs Node milliseconds.
    return new WebAssembly.Module(globalThis.process.getBuiltinModule("node:fs").readFileSync(url));
  }
  // Before version 8, Vite's development server moves this file into its cache and leaves the module behind.
  const response = await fetch(url.href.replace("/node_modules/.vite/module/", "/node_modules/reread/module/"));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Unlike compileStreaming, this works on servers that do not know the media type.
  return WebAssembly.compile(await response.arrayBuffer());
}
