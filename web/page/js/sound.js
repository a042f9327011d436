// The game's own samples. The audio device runs only while one plays.

/** @import { Game } from "./game.js" */

const VOLUME = 0.4;
const LINGER_MS = 2000; // waking the device can clip the start of the next sound

export class Sound {
  #samples;
  #rate;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBufferSourceNode | undefined} */
  #playing;
  #timer = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#samples = Float32Array.from(game.samples(), (sample) => (VOLUME * sample) / 128);
    this.#rate = game.facts.sampleRate;
    // Opening the device takes several frames, so it is not left to the first sound.
    this.#timer = setTimeout(() => this.#device.suspend());
  }

  get #device() {
    return (this.#context ??= new AudioContext());
  }

  /** @param {{ start: number, length: number } | null} sound It replaces any other. */
  play(sound) {
    if (!sound || navigator.userActivation?.hasBeenActive === false) return;
    const context = this.#device;
    const buffer = new AudioBuffer({ length: sound.length, sampleRate: this.#rate });
    buffer.copyToChannel(this.#samples.subarray(sound.start, sound.start + sound.length), 0);
    this.#playing?.stop();
    this.#playing = new AudioBufferSourceNode(context, { buffer });
    this.#playing.connect(context.destination);
    this.#playing.start();
    void context.resume();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => context.suspend(), 1000 * buffer.duration + LINGER_MS);
  }
}
