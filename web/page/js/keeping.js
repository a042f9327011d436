// Asking the browser to keep the save, and telling the player if it will not.

import { say } from "./messages.js";
import { Shelf } from "./storage.js";

/** @import { Host } from "./host.js" */
/** @import { Saves } from "./saves.js" */

const TOLD = "l-peli.told"; // goes when the save does

/** Safari's engine deletes an unvisited site's data, unless the site is on the Home Screen. */
function deletesAfterAWeek() {
  const isInstalled = "standalone" in navigator && navigator.standalone;
  return navigator.vendor.startsWith("Apple") && !isInstalled;
}

async function ask() {
  const shelf = new Shelf("localStorage");
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (isKept || !deletesAfterAWeek() || shelf.read(TOLD)) return;
  say("keeping", "mayBeDeleted");
  shelf.write(TOLD, "yes");
}

/**
 * It waits for the first return to the menu with something saved, since Firefox asks the player.
 * @param {Host} host
 * @param {Saves} saves
 */
export function keepSaves(host, saves) {
  let hasPlayed = false;
  host.addEventListener("step", function check() {
    hasPlayed ||= host.game.page.name === "board";
    if (!hasPlayed || host.game.depth || !saves.hasStored) return;
    host.removeEventListener("step", check);
    void ask();
  });
}
