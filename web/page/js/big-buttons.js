// The game's menu rows, buttons and keys again, large enough for a finger.

import { button, setText } from "./dom.js";
import { notePointer } from "./pointer.js";

/** @import { Line } from "./game.js" */
/** @import { Host } from "./host.js" */

const PRESSABLE = ["menu_rows", "buttons", "entry_keys", "entry_buttons"];

export class BigButtons {
  #host;
  #panel;

  /**
   * @param {Host} host
   * @param {HTMLElement} panel
   */
  constructor(host, panel) {
    this.#host = host;
    this.#panel = panel;
    panel.addEventListener("pointerdown", (event) => notePointer(host, event));
  }

  /**
   * @param {string} page
   * @param {Line[]} lines
   */
  show(page, lines) {
    const pressable = lines.filter((line) => PRESSABLE.includes(line.name));
    if (this.#panel.dataset.page !== page) {
      this.#panel.dataset.page = page;
      this.#panel.replaceChildren(...pressable.map((line) => this.#buttonFor(line)));
    }
    pressable.forEach((line, index) => {
      const element = this.#panel.children[index];
      setText(element, line.text);
      element.classList.toggle("lit", line.isLit && page === "menu");
    });
  }

  /** @param {Line} line */
  #buttonFor({ name, x, y }) {
    const click = () =>
      this.#host.give((game) => {
        game.enter("LEFT_CLICK", { d0: x, d1: y });
        game.enter("POINT", { d0: 0, d1: 0 }); // the finger is lifted, so no button stays lit
      });
    const element = button("", click);
    element.className = name;
    return element;
  }
}
