// The browser's Back goes back a page of the game: its history has an entry for each.

/** @import { Host } from "./host.js" */

/** @returns {number} */
function here() {
  return history.state?.depth ?? 0;
}

/** @param {Host} host */
export function followBack(host) {
  let isCatchingUp = false;

  host.addEventListener("step", () => {
    if (isCatchingUp || location.hash) return;
    const { depth } = host.game;
    while (here() < depth) history.pushState({ depth: here() + 1 }, "");
    isCatchingUp = here() > depth;
    if (isCatchingUp) history.go(depth - here());
  });
  addEventListener("popstate", () => {
    const isPlayers = !isCatchingUp && !location.hash; // a link is opened when the hash has changed
    isCatchingUp = false;
    if (!isPlayers) return host.update();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    host.update((game) => {
      for (let steps = game.depth - here(); steps > 0; steps--) game.enter("BACK");
    });
  });
}
