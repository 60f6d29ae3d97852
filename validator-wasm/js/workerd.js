// The package's entry for Cloudflare Workers, which compile WebAssembly on upload and never at run time.

// @ts-expect-error Workers import a .wasm file as a WebAssembly.Module, which TypeScript does not know.
import module from "../module/reread_bg.wasm";
// @ts-expect-error The same.
import extras from "../module/extras.wasm";
import { createApi } from "./api.js";

export { RereadError } from "./error.js";

export const { createValidator, builtInSpecs, layOut, learn } = createApi(
  async () => module,
  async () => extras,
);
