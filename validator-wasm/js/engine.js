// Calls the module's exports, and replaces the instance after a trap.
//
// The calls are those that the host makes through wasmtime. wasm-bindgen's glue is not used for them,
// since it can instantiate only once, and copies text one character at a time.

import { RereadError } from "./error.js";

/** @typedef {{ memory: WebAssembly.Memory } & Record<string, (...numbers: number[]) => any>} Exports */

/**
 * A spec or a document. It keeps its text, so that it can be loaded again whenever the module has lost it.
 * @typedef {{ kind: keyof typeof KINDS, text: string }} Resource
 */

const KINDS = {
  spec: { load: "load_spec", release: "release_spec" },
  document: { load: "open_document", release: "release_document" },
};

/** Finalizers never run inside a busy loop, so only a bound keeps memory flat when nothing is closed. */
const MOST_LOADED = 128;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  /** @type {Exports | undefined} */
  #exports;
  /** @type {WebAssembly.Module | undefined} */
  #extras;
  #loadExtras;
  /** @type {Map<Resource, number>} The handles of the current instance, least recently used first. */
  #handles = new Map();
  // Workers with a compatibility date before May 2025 have no finalizers.
  #finalizers = globalThis.FinalizationRegistry && new FinalizationRegistry(this.release.bind(this));

  /**
   * @param {WebAssembly.Module} module
   * @param {() => Promise<WebAssembly.Module>} loadExtras
   */
  constructor(module, loadExtras) {
    this.module = module;
    this.#loadExtras = loadExtras;
  }

  /** Until this is done, the exports that no check needs trap. */
  async addExtras() {
    const extras = await this.#loadExtras();
    if (!this.#extras && this.#exports) link(extras, this.#exports);
    this.#extras = extras;
  }

  /**
   * Loads a spec or a document, and releases it when `owner` is collected.
   * @param {object} owner
   * @param {Resource["kind"]} kind
   * @param {string} text
   * @returns {Resource}
   */
  hold(owner, kind, text) {
    const resource = { kind, text };
    this.#handle(resource);
    this.#finalizers?.register(owner, resource, resource);
    return resource;
  }

  /** @param {Resource} resource */
  release(resource) {
    this.#finalizers?.unregister(resource);
    this.#unload(resource);
  }

  /**
   * Calls an export that replies with JSON, and throws the failure if the reply is one.
   * @param {string} name
   * @param {...(Resource | string | number)} inputs
   */
  call(name, ...inputs) {
    const loaded = inputs.map((input) => (typeof input === "object" ? this.#handle(input) : input));
    const reply = JSON.parse(
      this.#guarded((exports) => {
        const numbers = [];
        for (const input of loaded) {
          if (typeof input === "string") numbers.push(...writeText(exports, input));
          else numbers.push(input);
        }
        return takeText(exports, exports[name](...numbers));
      }),
    );
    if (reply.error) throw new RereadError(reply.error);
    return reply;
  }

  /**
   * @param {Resource} resource
   * @returns {number}
   */
  #handle(resource) {
    const handle = this.#handles.get(resource) ?? this.call(KINDS[resource.kind].load, resource.text);
    this.#handles.delete(resource);
    this.#handles.set(resource, handle);
    if (this.#handles.size > MOST_LOADED) {
      const [leastRecent] = this.#handles.keys();
      this.#unload(leastRecent);
    }
    return handle;
  }

  /** @param {Resource} resource */
  #unload(resource) {
    const handle = this.#handles.get(resource);
    if (handle === undefined) return;
    this.#handles.delete(resource);
    this.#guarded((exports) => exports[KINDS[resource.kind].release](handle));
  }

  /**
   * @template T
   * @param {(exports: Exports) => T} work
   */
  #guarded(work) {
    try {
      return work((this.#exports ??= instantiate(this.module, this.#extras)));
    } catch (trap) {
      // Nothing in a trapped instance can be trusted. The next call makes a new one.
      this.#exports = undefined;
      this.#handles.clear();
      throw RereadError.wrap("module", "the module stopped on this input", trap);
    }
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Module} [extras]
 */
function instantiate(module, extras) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`it called ${name}`);
    };
  }
  const { exports } = new WebAssembly.Instance(module, imports);
  if (extras) link(extras, exports);
  return /** @type {Exports} */ (exports);
}

/**
 * Puts the further functions into an instance's table.
 * @param {WebAssembly.Module} extras
 * @param {WebAssembly.Exports} primary
 */
export function link(extras, primary) {
  new WebAssembly.Instance(extras, { primary });
}

/**
 * Copies a text into the module as UTF-8. The export that gets it frees it.
 * @param {Exports} exports
 * @param {string} text
 * @returns {[address: number, length: number]}
 */
function writeText(exports, text) {
  const capacity = text.length * 3;
  const address = exports.__wbindgen_malloc(capacity, 1) >>> 0;
  const { written } = encoder.encodeInto(text, new Uint8Array(exports.memory.buffer, address, capacity));
  return [written === capacity ? address : exports.__wbindgen_realloc(address, capacity, written, 1), written];
}

/**
 * Reads and frees a text that an export returned.
 * @param {Exports} exports
 * @param {[address: number, length: number]} place
 */
function takeText(exports, [address, length]) {
  const text = decoder.decode(new Uint8Array(exports.memory.buffer, address >>> 0, length));
  exports.__wbindgen_free(address, length, 1);
  return text;
}
