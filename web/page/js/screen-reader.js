// The screen's words and the position, as text for a screen reader.

import { find, setText } from "./dom.js";
import { text } from "./texts.js";

/** @import { Game, Line } from "./game.js" */

const ANNOUNCED = ["title", "entry_lines", "caption", "prompt", "controls"];

/** @param {number} square As `lpeli play` names it. */
function nameOf(square) {
  return "abcd"[square % 4] + (1 + Math.floor(square / 4));
}

/** @param {Game} game */
function position(game) {
  const pieces = game.pieces();
  return /** @type {const} */ (["blue", "red", "discs", "cursor"])
    .filter((piece) => pieces[piece].length)
    .map((piece) => `${text(piece)}: ${pieces[piece].map(nameOf).join(" ")}.`)
    .join(" ");
}

/**
 * @param {Game} game
 * @param {Line[]} lines
 */
export function describe(game, lines) {
  const isBoard = game.page.name === "board";
  const worded = lines.filter((line) => line.text);
  const named = (/** @type {string} */ name) => worded.filter((line) => line.name === name);
  const announced = new Set([...worded.filter((line) => line.isLit), ...ANNOUNCED.flatMap(named)]);
  const rest = worded.filter((line) => !ANNOUNCED.includes(line.name));
  if (!isBoard) rest.sort((a, b) => a.y - b.y || a.x - b.x); // a table is read by rows
  const joined = (/** @type {Line[]} */ some) => some.map((line) => line.text).join("\n");
  setText(find("#prompt", HTMLElement), joined([...announced]));
  setText(find("#position", HTMLElement), isBoard ? position(game) : "");
  setText(find("#words", HTMLElement), joined(rest));
}
