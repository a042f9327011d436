// What the page itself has to say, above the game. A topic has one message at a time.

import { button, find } from "./dom.js";
import { text } from "./texts.js";

/** @import { TextName } from "./texts.js" */
/** @typedef {"storage" | "keeping" | "news" | "release" | "failure"} Topic */
/** @typedef {{ label: TextName, action: () => unknown }} Offer */

/** @type {Map<Topic, { name: TextName, detail: string, offer?: Offer }>} */
const messages = new Map();

/**
 * @param {Topic} topic
 * @param {TextName} name
 * @param {string} detail It may be anyone's text.
 * @param {Offer} [offer]
 */
export function say(topic, name, detail = "", offer = undefined) {
  messages.set(topic, { name, detail, offer });
  showMessages();
}

/** @param {Topic} topic */
export function unsay(topic) {
  if (messages.delete(topic)) showMessages();
}

export function showMessages() {
  const rows = [...messages].map(([topic, { name, detail, offer }]) => {
    const row = document.createElement("div");
    const words = document.createElement("p");
    words.textContent = text(name).replace("{}", () => detail);
    row.append(words);
    if (offer) row.append(button(text(offer.label), offer.action));
    row.append(button(text("close"), () => unsay(topic)));
    return row;
  });
  find("#messages", HTMLElement).replaceChildren(...rows);
}
