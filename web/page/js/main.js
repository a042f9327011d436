// Fetches the game, and connects it to the page.

import { BigButtons } from "./big-buttons.js";
import { find } from "./dom.js";
import { isForFinger, sayGoodbye, setUpFrame, speak } from "./frame.js";
import { Game } from "./game.js";
import { listenToGamepads } from "./gamepad.js";
import { Host } from "./host.js";
import { listenToKeyboard } from "./keyboard.js";
import { offerLinks } from "./links.js";
import { say, unsay } from "./messages.js";
import { Picture } from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { followReleases } from "./releases.js";
import { offerSaveFiles } from "./save-files.js";
import { Saves } from "./saves.js";
import { describe } from "./screen-reader.js";
import { Sound } from "./sound.js";
import { preferredLanguage } from "./texts.js";

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} cause */
function giveUp(cause) {
  say("failure", "failure", cause, { label: "reload", action: () => location.reload() });
}

async function startGame() {
  const [facts, musashi, executable] = await Promise.all([
    fetched("facts.json").then((file) => file.json()),
    fetched("m68k.wasm").then(async (file) => WebAssembly.compile(await file.arrayBuffer())),
    fetched("l-peli").then((file) => file.arrayBuffer()),
  ]);
  const game = await Game.start({ facts, musashi, executable });
  game.language = preferredLanguage();
  return game;
}

/** @param {Game} game */
function connect(game) {
  const canvas = find("canvas", HTMLCanvasElement);
  const saves = new Saves(game);
  const host = new Host(game, saves);
  const picture = new Picture(canvas, game.facts);
  const sound = new Sound(game);
  const bigButtons = new BigButtons(host, find("#big-buttons", HTMLElement));
  host.addEventListener("step", () => {
    speak(game.language);
    picture.draw(game, isForFinger());
    const lines = game.lines();
    bigButtons.show(game.page.name, lines);
    describe(game, lines);
    sound.play(game.nextSound());
  });
  host.addEventListener("input", () => unsay("news"));
  host.addEventListener("quit", () => sayGoodbye(saves.isSaved));
  host.addEventListener("crash", (event) => giveUp(/** @type {ErrorEvent} */ (event).message));
  setUpFrame(canvas, () => host.update());
  host.equip({ FINGER: isForFinger(), NO_KEYBOARD: isForFinger() });
  picture.whenTurned(() => host.update());
  listenToKeyboard(host);
  listenToPointer(host, canvas, picture);
  listenToGamepads(host);
  offerSaveFiles(host, saves);
  offerLinks(host);
  host.update();
  performance.mark("first picture");
  return () => host.isUntouched;
}

let mayReload = () => true;
speak(preferredLanguage());
try {
  mayReload = connect(await startGame());
} catch (error) {
  giveUp(String(error));
}
await followReleases(mayReload);
