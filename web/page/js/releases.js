// Working offline, and changing over to a new release.

import { say } from "./messages.js";

/** @param {() => boolean} mayReload Whether nobody would notice. */
export async function followReleases(mayReload) {
  if (!navigator.serviceWorker) return; // only a secure page has one
  let hasRelease = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    const reload = () => location.reload();
    if (hasRelease && mayReload()) reload();
    else if (hasRelease) say("release", "newRelease", "", { label: "reload", action: reload });
    hasRelease = true;
  });
  // These fail offline and where storage is blocked, and the game does not need them.
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => {});
  const look = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  await look();
}
