// Saves that another has replaced. They stay until the player takes one up again.

import { Shelf } from "./storage.js";

const PREFIX = "l-peli.aside.";

export class SetAside {
  #shelf = new Shelf("localStorage");
  /** @type {Map<string, string>} What the browser would not store. */
  #unstored = new Map();

  /** Newest first. */
  list() {
    const keys = this.#shelf.keys().filter((key) => key.startsWith(PREFIX));
    return [...keys, ...this.#unstored.keys()]
      .map((key) => ({
        key,
        date: new Date(Number(key.slice(PREFIX.length))),
        text: this.#unstored.get(key) ?? this.#shelf.read(key) ?? "",
      }))
      .sort((a, b) => b.date.getTime() - a.date.getTime());
  }

  /**
   * Returns whether it will outlast the page.
   * @param {string} text
   */
  add(text) {
    const saves = this.list();
    const newest = saves[0]?.date.getTime() ?? 0;
    const twin = saves.find((save) => save.text === text);
    const key = twin?.key ?? PREFIX + Math.max(Date.now(), newest + 1);
    const isStored = this.#shelf.write(key, text);
    if (isStored) this.#unstored.delete(key);
    else this.#unstored.set(key, text);
    return isStored;
  }

  /** @param {string} key */
  remove(key) {
    this.#unstored.delete(key);
    this.#shelf.remove(key);
  }
}
