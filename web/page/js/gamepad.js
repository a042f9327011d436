// A gamepad as the Amiga's joystick. It sends no events, so it is polled, while one is connected.

import { isDialogOpen } from "./dom.js";

/** @import { Host } from "./host.js" */

const POLL_MS = 16;
const PUSHED = 0.5;
// By the numbers of the standard layout.
const BUTTONS = { fire: [0, 1, 2, 3], up: [12], down: [13], left: [14], right: [15] };
const STICK = { up: [1, -1], down: [1, 1], left: [0, -1], right: [0, 1] };
const KEYS = { b: 4, n: 5, BackSpace: 8, Esc: 9 };

/** @param {Host} host */
export function listenToGamepads(host) {
  const { joystick, keys } = host.game.facts;
  let timer = 0;
  let before = { held: 0, keys: [""] };

  /** @param {Gamepad[]} pads */
  function read(pads) {
    const isPressed = (/** @type {number} */ n) => pads.some((pad) => pad.buttons[n]?.pressed);
    let held = 0;
    for (const [way, buttons] of Object.entries(BUTTONS)) {
      if (buttons.some(isPressed)) held |= 1 << joystick[way];
    }
    for (const [way, [axis, sign]] of Object.entries(STICK)) {
      if (pads.some((pad) => pad.axes[axis] * sign > PUSHED)) held |= 1 << joystick[way];
    }
    return { held, keys: Object.entries(KEYS).flatMap(([key, n]) => (isPressed(n) ? key : [])) };
  }

  function poll() {
    clearTimeout(timer);
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (!pads.length || document.hidden) {
      if (before.held) host.update((game) => game.enter("JOYSTICK_LOST"));
      before = read([]);
      return;
    }
    timer = setTimeout(poll, POLL_MS);
    const now = read(pads);
    const pressed = now.keys.filter((key) => !before.keys.includes(key));
    const hasChanged = now.held !== before.held || pressed.length;
    before = now;
    if (!hasChanged) return;
    if (isDialogOpen()) return leaveDialog(now.held);
    host.give((game) => {
      for (const key of pressed) game.enter("KEY", { d0: keys[key], d1: 0 });
      game.enter("JOYSTICK", { d0: now.held }); // last, so that the prompts stay the joystick's
    });
  }

  /** @param {number} held Fire selects when it is let go, and so it does here. */
  function leaveDialog(held) {
    if (!held) document.querySelector("dialog[open]")?.querySelector("form")?.requestSubmit();
  }

  addEventListener("gamepadconnected", poll);
  document.addEventListener("visibilitychange", poll);
  poll();
}
