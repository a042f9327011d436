// Downloading and uploading l-peli.save, and the list of saves that have been set aside.

import { button, find } from "./dom.js";
import { say } from "./messages.js";
import { SAVE_NAME } from "./saves.js";
import { text } from "./texts.js";

/** @import { Host } from "./host.js" */
/** @import { Saves } from "./saves.js" */

/** @param {string} save */
function download(save) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save], { type: "application/octet-stream" }));
  link.download = SAVE_NAME;
  link.click();
}

/** @param {string} save Enough of it to tell it from another. */
function summary(save) {
  const [, blue = "0", red = "0"] = /^scores (\d+) (\d+)/m.exec(save) ?? [];
  const games = save.match(/^(game|kept) /gm)?.length ?? 0;
  return `${text("scores")} ${blue}-${red}, ${text("games")} ${games}.`;
}

/**
 * @param {Host} host
 * @param {Saves} saves
 */
export function offerSaveFiles(host, saves) {
  const dialog = find("#more", HTMLDialogElement);
  const chooser = find("#chooser", HTMLInputElement);

  /**
   * It is tried on another 68000 first, so that a refused one changes nothing.
   * @param {Blob} blob
   * @param {() => void} [whenStored]
   */
  async function takeUp(blob, whenStored) {
    const head = blob.slice(0, host.game.facts.largestSave + 1);
    const file = new Uint8Array(await head.arrayBuffer());
    const trial = await host.game.another();
    trial.language = host.game.language;
    const refusal = trial.loadSave(file);
    dialog.close();
    const name = blob instanceof File ? blob.name : SAVE_NAME;
    if (refusal) {
      const cause = refusal.replace(SAVE_NAME, () => name);
      return /\.save\b/i.test(name) ? say("news", "refused", cause) : say("news", "notASave", name);
    }
    host.giveAnyway(() => {
      if (!saves.replace(file)) return say("news", "noRoomAside");
      if (saves.isSaved) whenStored?.();
      say("news", "uploaded");
    });
  }

  function listAside() {
    const items = saves.aside.list().map((save) => {
      const item = document.createElement("li");
      const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "medium" });
      const name = document.createElement("span");
      name.textContent = `${save.date.toLocaleString(host.game.language, style)}. ${summary(save.text)}`;
      const remove = () => {
        if (!confirm(`${text("deleteForGood")} ${name.textContent}`)) return;
        saves.aside.remove(save.key);
        listAside();
      };
      item.append(
        name,
        button(text("download"), () => download(save.text)),
        button(text("use"), () =>
          takeUp(new Blob([save.text]), () => saves.aside.remove(save.key)),
        ),
        button(text("delete"), remove),
      );
      return item;
    });
    find("#aside ul", HTMLElement).replaceChildren(...items);
    find("#aside", HTMLElement).hidden = !items.length;
  }

  find("#open-more", HTMLElement).addEventListener("click", () => {
    listAside();
    dialog.showModal();
  });
  find("#download", HTMLElement).addEventListener("click", () => download(saves.fileToDownload));
  find("#upload", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await takeUp(file);
    chooser.value = "";
  });
}
