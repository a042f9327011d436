// What is around the game: full screen, the dialogs, and whether a finger needs the phone's layout.

import { find } from "./dom.js";
import { showMessages } from "./messages.js";

const page = document.documentElement;

export function isForFinger() {
  return page.classList.contains("finger");
}

/** @param {string} language */
export function speak(language) {
  if (page.lang === language) return;
  page.lang = language;
  showMessages();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} redraw
 */
export function setUpFrame(canvas, redraw) {
  const fullScreen = find("#full-screen", HTMLElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () => {
    void (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen());
  });
  // Or Return and Space would go on pressing that button. A dialog gives the focus back here too.
  find("footer", HTMLElement).addEventListener("click", () => canvas.focus(), { capture: true });
  const { matches: isHandheld } = matchMedia("(pointer: coarse)");
  page.classList.toggle("finger", isHandheld);
  canvas.addEventListener("pointerup", ({ pointerType }) => {
    const needsButtons = isHandheld || pointerType !== "mouse";
    if (needsButtons === isForFinger()) return;
    page.classList.toggle("finger", needsButtons); // only now, so that nothing moves under it
    redraw();
  });
}
