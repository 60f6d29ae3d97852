// What a person has not finished stays in their browser, through reloads and crashes.

/** @type {Set<string>} What exists only in this page, because the browser refused it or is still writing it. */
const unsafe = new Set();
addEventListener("beforeunload", (event) => unsafe.size > 0 && event.preventDefault());

/**
 * Small values by name. They are written at once, so that the last keystroke is there too.
 * @template T
 */
export class Kept {
  #prefix;
  /** @type {Map<string, T>} */
  #refused = new Map();

  /** @param {string} kind */
  constructor(kind) {
    this.#prefix = `reread:${kind}:`;
  }

  /**
   * @param {string} name
   * @returns {T | undefined}
   */
  get(name) {
    return this.#refused.get(name) ?? JSON.parse(localStorage.getItem(this.#prefix + name) ?? "null") ?? undefined;
  }

  /**
   * @param {string} name
   * @param {T} value
   */
  set(name, value) {
    this.#forgetRefusal(name);
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify(value));
    } catch {
      this.#refused.set(name, value);
      unsafe.add(this.#prefix + name);
    }
  }

  /** @param {string} name */
  delete(name) {
    this.#forgetRefusal(name);
    localStorage.removeItem(this.#prefix + name);
  }

  /** In the order of their names. */
  entries() {
    const stored = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : [],
    );
    const names = [...new Set([...stored, ...this.#refused.keys()])].sort();
    return names.map((name) => /** @type {[string, T]} */ ([name, this.get(name)]));
  }

  /**
   * Tells of each value that another tab changes.
   * @param {(name: string) => void} onChange
   * @param {AbortSignal} [signal]
   */
  watch(onChange, signal) {
    const tell = (/** @type {StorageEvent} */ { key }) =>
      key?.startsWith(this.#prefix) && onChange(key.slice(this.#prefix.length));
    addEventListener("storage", tell, { signal });
  }

  /** @param {string} name */
  #forgetRefusal(name) {
    this.#refused.delete(name);
    unsafe.delete(this.#prefix + name);
  }
}

let named = 0;

/** A new name, which sorts after the earlier ones. */
export function newName() {
  return [Date.now(), named++, Math.floor(Math.random() * 36 ** 4)]
    .map((part) => part.toString(36).padStart(4, "0"))
    .join("");
}

/** @type {Map<string, File>} Those of this page, which are at hand even if the browser refuses to keep them. */
const files = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} request
 * @returns {Promise<T>}
 */
async function inFiles(mode, request) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("reread");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("files", mode);
  const made = request(transaction.objectStore("files"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(made.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {File} file */
const copyOf = async (file) => new File([await file.arrayBuffer()], file.name, { type: file.type });

export const keptFiles = {
  /**
   * Keeps a copy, since the file on the disk may change or go.
   * @param {string} name
   * @param {File} file
   */
  async set(name, file) {
    files.set(name, file);
    unsafe.add(name);
    try {
      const copy = await copyOf(file);
      if (files.has(name)) await inFiles("readwrite", (store) => store.put(copy, name));
      files.delete(name);
      unsafe.delete(name);
    } catch {
      // It stays in this page, which asks before it is closed.
    }
  },

  /**
   * @param {string} name
   * @returns {Promise<File | undefined>}
   */
  async get(name) {
    const file = files.get(name) ?? (await inFiles("readonly", (store) => store.get(name)));
    // One whose page was closed while it was being written is listed, and cannot be read.
    return file && copyOf(file).catch(() => undefined);
  },

  /** @param {string} name */
  async delete(name) {
    files.delete(name);
    unsafe.delete(name);
    await inFiles("readwrite", (store) => store.delete(name)).catch(() => {});
  },
};
