// The mouse, a pen or one finger on the canvas.

/** @import { Host } from "./host.js" */
/** @import { Picture } from "./picture.js" */

const LEFT = 0;
const RIGHT = 2;

/**
 * @param {Host} host
 * @param {PointerEvent} event
 */
export function notePointer(host, { pointerType }) {
  host.equip(pointerType === "mouse" ? { FINGER: false } : { FINGER: true, NO_KEYBOARD: true });
}

/**
 * Tap a place on the game's screen, for an element that stands for it.
 * @param {Host} host
 * @param {{ x: number, y: number }} place
 */
export function tap(host, { x, y }) {
  host.give((game) => {
    game.enter("LEFT_CLICK", { d0: x, d1: y });
    game.enter("POINT", { d0: 0, d1: 0 }); // the finger is lifted, so no button stays lit
  });
}

/**
 * Returns what tells whether a drag is going on.
 * @param {Host} host
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 */
export function listenToPointer(host, canvas, picture) {
  /** @type {{ id: number, locate: ReturnType<Picture["locator"]> } | null} */
  let drag = null;

  /** @param {PointerEvent} event Any button's change, since only the first is a pointerdown. */
  function buttonChanged(event) {
    const isDown = event.buttons & (event.button === LEFT ? 1 : 2);
    const locate = drag?.locate ?? picture.locator(event);
    if (event.button === LEFT && isDown) {
      drag = { id: event.pointerId, locate };
      canvas.setPointerCapture(event.pointerId);
      host.give((game) => game.enter("PRESS", locate(event)));
    } else if (event.button === LEFT && drag) {
      drag = null;
      host.give((game) => game.enter("RELEASE", locate(event)));
    } else if (event.button === RIGHT && isDown) {
      host.give((game) => game.enter("RIGHT_CLICK", locate(event)));
    }
  }

  /** @param {PointerEvent} event */
  function moved(event) {
    const locate = drag?.locate ?? picture.locator(event);
    const way = [...(event.getCoalescedEvents?.() ?? []), event]; // a quick stroke skips no square
    host.point((game) => way.forEach((step) => game.enter("POINT", locate(step))));
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    canvas.addEventListener(type, (event) => {
      if (drag && event.pointerId !== drag.id) return;
      notePointer(host, event);
      if (event.button < 0) moved(event);
      else buttonChanged(event);
    });
  }
  canvas.addEventListener("pointercancel", (event) => {
    if (event.pointerId !== drag?.id) return;
    drag = null;
    host.update((game) => game.enter("JOYSTICK_LOST"));
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Or a tap would click what it has brought under the finger, and a flick swallow the next tap.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  return () => Boolean(drag);
}
