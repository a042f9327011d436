// The page's changing words, in English and Finnish. The rest are in index.html.

import { LANGUAGES } from "./game.js";

const TEXTS = {
  blue: ["Blue L", "Sininen L"],
  red: ["Red L", "Punainen L"],
  discs: ["Discs", "Kiekot"],
  cursor: ["Cursor", "Kohdistin"],
  close: ["OK", "OK"],
  download: ["Download", "Lataa"],
  use: ["Use", "Ota käyttöön"],
  setAside: ["Set it aside", "Siirrä syrjään"],
  reload: ["Reload", "Päivitä"],
  copied: ["Copied.", "Kopioitu."],
  notCopied: [
    "The browser would not copy it. It is selected: copy it yourself.",
    "Selain ei kopioinut linkkiä. Se on valittuna, joten kopioi se itse.",
  ],
  nothingToShare: [
    "Start a game or a puzzle first, or explore your position.",
    "Aloita ensin peli tai tehtävä, tai ala tutkia asemaasi.",
  ],
  notStored: [
    "Not saved: this browser's storage is blocked or full. Play on, and download your save from More.",
    "Ei tallennettu: selaimen tallennustila on estetty tai täynnä. Pelaa vain, ja lataa tallennus kohdasta Muut.",
  ],
  unreadable: [
    "{} It is left alone, and nothing is saved until you set it aside.",
    "{} Se säilyy, eikä mitään tallenneta ennen kuin siirrät sen syrjään.",
  ],
  otherTab: [
    "Play went on in another tab. This one has caught up.",
    "Peli jatkui toisessa välilehdessä. Tämäkin on nyt ajan tasalla.",
  ],
  otherTabAside: [
    "Play went on in another tab. What this one had not saved is set aside in More.",
    "Peli jatkui toisessa välilehdessä. Tämän tallentamaton tilanne on syrjässä kohdassa Muut.",
  ],
  refused: ["{} Nothing has changed.", "{} Mikään ei muuttunut."],
  noRoomAside: [
    "This browser has no room to keep your present save as well. Nothing has changed.",
    "Selaimessa ei ole tilaa säilyttää myös nykyistä tallennusta. Mikään ei muuttunut.",
  ],
  uploaded: [
    "That save is now in use. If you had one before, it is set aside in More.",
    "Tallennus on käytössä. Jos sinulla oli aiempi, se on syrjässä kohdassa Muut.",
  ],
  longLink: [
    "That link is too long to hold a game. Nothing has changed.",
    "Linkki on liian pitkä ollakseen peli. Mikään ei muuttunut.",
  ],
  badLink: [
    "The link does not open. {} Nothing has changed.",
    "Linkki ei aukea. {} Mikään ei muuttunut.",
  ],
  midMove: [
    "Your turn is not over, so the links lack this move. Close this and choose Done.",
    "Vuorosi on kesken, joten linkeistä puuttuu tämä siirto. Sulje tämä ja valitse Valmis.",
  ],
  leftSaved: [
    "Your games are saved. You can close this tab.",
    "Pelisi on tallennettu. Voit sulkea välilehden.",
  ],
  leftUnsaved: [
    "Nothing could be saved. Before you close this tab, you can download your save from More.",
    "Tallennus ei onnistunut. Voit ladata sen kohdasta Muut ennen kuin suljet välilehden.",
  ],
  newRelease: [
    "A new release is ready. Reloading ends a lesson or a study.",
    "Uusi versio on valmiina. Päivitys päättää oppitunnin tai tutkimisen.",
  ],
  failure: [
    "The game has stopped ({}). Your last save is unchanged.",
    "Peli pysähtyi ({}). Viimeisin tallennus on ennallaan.",
  ],
};

/** @typedef {keyof typeof TEXTS} TextName */

/** @param {TextName} name */
export function text(name) {
  return TEXTS[name][LANGUAGES.findIndex((code) => code === document.documentElement.lang)];
}

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage() {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.flatMap((code) => LANGUAGES.filter((ours) => ours === code))[0] ?? LANGUAGES[0];
}
