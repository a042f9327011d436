// Keys. Those that are the browser's own are left to it: F-keys, Tab and every shortcut.

import { isDialogOpen } from "./dom.js";
import { openLink } from "./links.js";

/** @import { Host } from "./host.js" */

/** @type {Record<string, string>} */
const AMIGA_NAMES = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Enter: "Return",
  " ": "Space",
  Escape: "Esc",
  m: "Esc", // which in full screen is the browser's
  Delete: "Del",
  Backspace: "BackSpace",
};
const REPEATED = 1 << 9;
const LONGEST_PASTE = 1000;

/** @param {KeyboardEvent} event */
function amigaName({ key, code }) {
  if (key.length > 1) return AMIGA_NAMES[key];
  const isOtherScript = /\P{Script=Latin}/u.test(key) && /\p{Letter}/u.test(key);
  const letter = (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
  return AMIGA_NAMES[letter] ?? letter;
}

/** @param {KeyboardEvent} event */
function isForThePage({ key, target, ctrlKey, metaKey, altKey }) {
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  return ctrlKey || metaKey || altKey || pressesButton || isDialogOpen();
}

/** @param {string} character */
function latin1(character) {
  return { d0: character <= "\xff" ? character.charCodeAt(0) : "?".charCodeAt(0) };
}

/** @param {Host} host */
export function listenToKeyboard(host) {
  addEventListener("keydown", (event) => {
    const code = host.game.facts.keys[amigaName(event)];
    const isCharacter = event.key.length === 1;
    if (isForThePage(event) || (code === undefined && !isCharacter)) return;
    host.equip({ NO_KEYBOARD: false });
    host.give((game) => {
      const isTyped = isCharacter && game.enter("CHARACTER", latin1(event.key)).d0;
      if (isTyped || code !== undefined) event.preventDefault();
      if (isTyped || code === undefined) return;
      game.enter("KEY", { d0: code, d1: event.repeat ? REPEATED : 0 });
    });
  });
  addEventListener("paste", (event) => {
    if (isDialogOpen()) return;
    const code = event.clipboardData?.getData("text") ?? "";
    if (code.includes("#")) return openLink(host, code);
    host.give((game) => {
      for (const character of code.slice(0, LONGEST_PASTE)) {
        game.enter("CHARACTER", latin1(character));
      }
    });
  });
}
