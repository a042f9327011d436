// The browser's storage, which may be blocked or full.

export class Shelf {
  #name;

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | undefined}
   */
  #try(use) {
    try {
      return use(window[this.#name]);
    } catch {
      return undefined;
    }
  }

  get isBlocked() {
    return this.#try((storage) => storage.length) === undefined;
  }

  keys() {
    return this.#try(Object.keys) ?? [];
  }

  /** @param {string} key */
  read(key) {
    return this.#try((storage) => storage.getItem(key)) ?? null;
  }

  /**
   * Returns whether it is there now.
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.#try((storage) => storage.setItem(key, text));
    return this.read(key) === text;
  }

  /** @param {string} key */
  remove(key) {
    this.#try((storage) => storage.removeItem(key));
  }
}
