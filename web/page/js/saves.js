// Keeping l-peli.save in the browser, where every tab shares it.

import { say, unsay } from "./messages.js";
import { SetAside } from "./set-aside.js";
import { Shelf } from "./storage.js";

/** @import { Game } from "./game.js" */

export const SAVE_NAME = "l-peli.save";
const MOMENT = "l-peli.moment";

export class Saves {
  #game;
  #shared = new Shelf("localStorage");
  #thisTab = new Shelf("sessionStorage");
  #state = {
    /** @type {string | null} The stored text, as this tab last saw it. */
    seen: null,
    /** The game's own text at that time: any other has not been saved. */
    saved: "",
    /** Why the game refuses the stored text, which is then left alone. */
    refusal: "",
  };
  #hasFailed = false;
  #fresh;
  aside = new SetAside();
  whenSetAside = () => {};

  /** @param {Game} game One that has just started. */
  constructor(game) {
    this.#game = game;
    this.#fresh = this.#state.saved = game.saveText();
    this.hasResumed = this.#resumeMoment();
    if (this.hasResumed) this.#warnOfRefusal();
    else this.#load(this.#shared.read(SAVE_NAME));
    if (this.#shared.isBlocked) this.#fail();
  }

  get isSaved() {
    return this.#game.saveText() === this.#state.saved;
  }

  /** Whether the browser holds anything of the player's. */
  get hasStored() {
    return this.#state.seen !== null;
  }

  /** The stored save if the game refuses it, for then the game's own is only a new one. */
  get fileToDownload() {
    const { seen, saved, refusal } = this.#state;
    const present = this.#game.saveText();
    return refusal && seen !== null && present === saved ? seen : present;
  }

  /** Store the game's save, and tell the game how that went. */
  answer() {
    this.#game.enter("SAVED", { d0: this.#store(), d1: 0 });
  }

  /**
   * Returns 0, or the game's message for why it is not saved.
   * @param {string} [text] The game's present one, if the caller has made it already.
   */
  #store(text) {
    const { messages } = this.#game.facts;
    if (this.#state.refusal) return messages.NOT_OVER_OLD_SAVE;
    text ??= this.#game.saveText();
    if (!this.#shared.write(SAVE_NAME, text)) {
      this.#fail();
      return messages.NO_STORAGE;
    }
    this.#state = { seen: text, saved: text, refusal: "" };
    this.#hasFailed = false;
    unsay("storage");
    return 0;
  }

  /** Take up what another tab has saved. Returns whether there was any. */
  catchUp() {
    const stored = this.#shared.read(SAVE_NAME);
    if (stored === this.#state.seen) return false;
    if (stored === null) {
      this.#state = { seen: null, saved: this.#fresh, refusal: "" };
      return false;
    }
    const present = this.#game.saveText();
    const isBehind = present === this.#state.saved;
    if (!isBehind) this.aside.add(present);
    say("news", isBehind ? "otherTab" : "otherTabAside");
    this.#load(stored);
    return true;
  }

  /**
   * Set the present save aside for one that the game accepts. Returns whether that could be done.
   * @param {Uint8Array} file
   */
  replace(file) {
    const present = this.#game.saveText();
    const isSafe = present === this.#fresh || this.aside.add(present);
    if (this.#state.seen !== null && !(isSafe && this.#moveRefusedAside())) return false;
    this.#game.loadSave(file);
    this.#store();
    return true;
  }

  /** Save, whatever Autosave says. A reload also gets what no save holds, such as a study. */
  leave() {
    const present = this.#game.saveText();
    if (present !== this.#state.saved && !this.catchUp()) this.#store(present);
    const memory = Array.from(this.#game.memory, (byte) => String.fromCharCode(byte)).join("");
    const { checksum } = this.#game.facts;
    this.#thisTab.write(MOMENT, JSON.stringify({ checksum, memory, state: this.#state }));
  }

  comeBack() {
    this.#thisTab.remove(MOMENT);
  }

  #resumeMoment() {
    const moment = JSON.parse(this.#thisTab.read(MOMENT) ?? "{}");
    this.comeBack();
    if (moment.checksum !== this.#game.facts.checksum) return false;
    this.#game.memory.set(Array.from(moment.memory, (byte) => byte.charCodeAt(0)));
    this.#state = moment.state;
    return true;
  }

  /** @param {string | null} stored */
  #load(stored) {
    if (stored === null) return;
    const refusal = this.#game.loadSave(new TextEncoder().encode(stored));
    this.#state = { seen: stored, saved: this.#game.saveText(), refusal };
    this.#warnOfRefusal();
  }

  #warnOfRefusal() {
    const { refusal } = this.#state;
    const action = () => {
      if (!this.#moveRefusedAside()) return say("storage", "notStored");
      this.answer();
      this.whenSetAside();
    };
    if (refusal) say("storage", "unreadable", refusal, { label: "setAside", action });
    else unsay("storage");
  }

  #moveRefusedAside() {
    const { seen, refusal } = this.#state;
    if (refusal && seen !== null && !this.aside.add(seen)) return false;
    this.#state.refusal = "";
    return true;
  }

  #fail() {
    if (!this.#hasFailed) say("storage", "notStored");
    this.#hasFailed = true;
  }
}
