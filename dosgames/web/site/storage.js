// Mirrors folders of Python's memory in IndexedDB, file by file, for any number of tabs.

import { takeTurn } from "./locks.js";

const LITTER = /\.dosgames-(tmp|lock)$/;
const EVERY_MOVE = /\.GAM$/; // not worth waiting for the disk, as on the desktop
// Where two tabs have changed one of these, the stored one holds. A game in play then forks.
const MAY_YIELD = /(\.GAM|\/settings\.json|-installation\/id)$/;
const SAVE = /^\/dosgames\/(?!settings\.json$)/;

/**
 * Each file's last revision. They are random, since a count would start anew in a cleared storage.
 * @typedef {{revision: number, files: Map<string, number>}} Index
 */

const clash = () => new DOMException("", "AbortError");

/** @template T @param {Map<string, T>} one @param {Map<string, T>} other */
function differing(one, other) {
  const paths = new Set([...one.keys(), ...other.keys()]);
  return [...paths].filter((path) => one.get(path) !== other.get(path));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBObjectStore} store @returns {Promise<Index>} */
async function indexIn(store) {
  return (await result(store.get("index"))) ?? { revision: 0, files: new Map() };
}

export class Mirror {
  /** @type {Index} what we last read or wrote */
  #index = { revision: 0, files: new Map() };
  /** @type {Map<string, string>} how each file in memory was then */
  #marks = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Why there are changes that only this tab has; empty if there are none. */
  trouble = "";

  /** @param {any} fs Emscripten's @param {string[]} folders */
  constructor(fs, folders) {
    this.fs = fs;
    this.folders = folders;
    for (const folder of folders) fs.mkdirTree(folder);
  }

  /**
   * Run `work` on the latest files and store what it changes, while no other tab does.
   * @template T @param {() => Promise<T>} work @returns {Promise<T>}
   */
  async during(work) {
    const endTurn = await takeTurn();
    this.trouble = "";
    await this.#trying(() => this.#pull());
    try {
      return await work();
    } finally {
      await this.#trying(() => this.#push());
      endTurn();
    }
  }

  /** Whether the storage holds anything that a player would miss. */
  get hasSaves() {
    return [...this.#marks.keys()].some((path) => SAVE.test(path));
  }

  /** Give a text that changes whenever a file in memory does. */
  fingerprint() {
    return [...this.#look()].join();
  }

  /** @param {() => Promise<void>} action */
  async #trying(action) {
    try {
      await action();
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      const causes = { QuotaExceededError: "is full", AbortError: "was changed in another tab" };
      this.trouble = Object(causes)[Object(error).name] ?? "is refused";
    }
  }

  /** @param {IDBTransactionMode} mode @param {IDBTransactionDurability} [durability] */
  async #open(mode, durability) {
    if (!this.#database) {
      const request = indexedDB.open("dosgames");
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      this.#database = await result(request);
      this.#database.onclose = () => {
        this.#database = undefined; // the player has cleared the storage
      };
    }
    return this.#database.transaction("files", mode, { durability }).objectStore("files");
  }

  /** @param {string} path */
  #mark(path) {
    const { ino, size, mtime } = this.fs.stat(path);
    return `${ino} ${size} ${+mtime}`;
  }

  /** @returns {Map<string, string>} */
  #look() {
    const marks = new Map();
    for (const folder of this.folders) this.#lookInto(folder, marks);
    return marks;
  }

  /** @param {string} folder @param {Map<string, string>} marks */
  #lookInto(folder, marks) {
    for (const name of this.fs.readdir(folder)) {
      if (name === "." || name === ".." || LITTER.test(name)) continue;
      const path = `${folder}/${name}`;
      if (this.fs.isDir(this.fs.stat(path).mode)) this.#lookInto(path, marks);
      else marks.set(path, this.#mark(path));
    }
  }

  async #pull() {
    const store = await this.#open("readonly");
    const index = await indexIn(store);
    if (index.revision === this.#index.revision) return;
    if (!index.revision) {
      [this.#index, this.#marks] = [index, new Map()]; // the storage was cleared: fill it again
      return;
    }
    const [paths, marks] = [differing(index.files, this.#index.files), this.#look()];
    const unstored = differing(marks, this.#marks).filter((path) => !MAY_YIELD.test(path));
    if (unstored.some((path) => paths.includes(path))) throw clash();
    const files = await Promise.all(paths.map((path) => result(store.get(path))));
    for (const path of paths) {
      if (marks.has(path)) this.fs.unlink(path);
      this.#marks.delete(path);
    }
    for (const { path, data, time } of files.filter(Boolean)) {
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.fs.writeFile(path, data);
      this.fs.utime(path, time, time);
      this.#marks.set(path, this.#mark(path));
    }
    this.#index = index;
  }

  async #push() {
    const marks = this.#look();
    const paths = differing(marks, this.#marks);
    if (!paths.length) return;
    const isMove = paths.every((path) => EVERY_MOVE.test(path));
    const store = await this.#open("readwrite", isMove ? "relaxed" : "strict");
    const index = await indexIn(store);
    if (index.revision !== this.#index.revision) throw clash();
    index.revision = 1 + Math.random();
    for (const path of paths) {
      if (marks.has(path)) {
        store.put({ path, data: this.fs.readFile(path), time: +this.fs.stat(path).mtime }, path);
        index.files.set(path, index.revision);
      } else {
        store.delete(path);
        index.files.delete(path);
      }
    }
    store.put(index, "index");
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
    [this.#index, this.#marks, this.trouble] = [index, marks, ""];
  }
}
