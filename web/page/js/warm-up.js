// A browser compiles code as it first runs, which would make the first inputs slow.

import { Picture } from "./picture.js";
import { Words } from "./words.js";

/** @import { Host } from "./host.js" */

const KEYS = ["Esc", "n", "Return", "Space", "Esc", "Down", "Esc"];

/**
 * Plays a move on another 68000, drawn on elements that are not in the page.
 * @param {Host} host
 */
export async function warmUp(host) {
  const game = await host.game.another();
  const picture = new Picture(document.createElement("canvas"), game.facts);
  const words = new Words(host, document.createElement("div"));
  for (const key of KEYS) {
    game.enter("KEY", { d0: game.facts.keys[key], d1: 0 });
    picture.draw(game, false);
    words.show(game.page.name, game.lines(), picture.colours, false);
    game.squares();
    game.saveText();
  }
}
