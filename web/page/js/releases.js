// Working offline, and changing over to a new release.

import { say } from "./messages.js";

// Noted as the page loads, since a new release may take over while the game is starting.
const loadedBy = navigator.serviceWorker?.controller;

/**
 * @param {() => boolean} mayReload Whether nobody would notice.
 * @param {() => boolean} save Returns whether nothing would be lost.
 */
export async function followReleases(mayReload, save) {
  if (!navigator.serviceWorker) return; // only a secure page has one
  let hasRelease = Boolean(loadedBy);
  const changeOver = () => {
    const reload = () => (save() ? location.reload() : say("release", "reloadWouldLose"));
    if (hasRelease && mayReload()) reload();
    else if (hasRelease) say("release", "newRelease", "", { label: "reload", action: reload });
    hasRelease = true;
  };
  navigator.serviceWorker.addEventListener("controllerchange", changeOver);
  if (navigator.serviceWorker.controller !== loadedBy) changeOver();
  // These fail offline and where storage is blocked, and the game does not need them.
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => {});
  const look = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  await look();
}
