// The browser's Back closes a dialog, or goes back a page of the game. Its history has an entry for
// each.

import { closeDialogs, isDialogOpen } from "./dom.js";

/** @import { Host } from "./host.js" */

/** @returns {number} */
function here() {
  return history.state?.depth ?? 0;
}

/** @param {Host} host */
export function followBack(host) {
  let isCatchingUp = false;

  function keepUp() {
    if (isCatchingUp || location.hash) return;
    const depth = host.game.depth + Number(isDialogOpen());
    while (here() < depth) history.pushState({ depth: here() + 1 }, "");
    isCatchingUp = here() > depth;
    if (isCatchingUp) history.go(depth - here());
  }

  host.addEventListener("step", keepUp);
  new MutationObserver(keepUp).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    const isByPlayer = !isCatchingUp && !location.hash; // a new hash is a link to open
    isCatchingUp = false;
    if (!isByPlayer) return host.update();
    closeDialogs();
    host.update((game) => {
      for (let steps = game.depth - here(); steps > 0; steps--) game.enter("BACK");
    });
  });
}
