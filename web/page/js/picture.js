// From bitplanes to the canvas, and from a place on the canvas back to the game's screen.

/** @import { Facts, Part } from "./facts.js" */
/** @import { Game } from "./game.js" */

const upright = matchMedia("(orientation: portrait)");

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("this browser cannot draw");
  return context;
}

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
function isEqual(a, b) {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export class Picture {
  #canvas;
  #screen = document.createElement("canvas");
  #image;
  /** @type {ArrayLike<number>[]} The colours and planes that the image was made from. */
  #converted = [];
  /** @type {Part[]} */
  #whole;
  #parts;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Facts} facts
   */
  constructor(canvas, { width, height }) {
    this.#canvas = canvas;
    Object.assign(this.#screen, { width, height });
    this.#image = new ImageData(width, height);
    this.#parts = this.#whole = [{ from: [0, 0, width, height], to: [0, 0, width, height] }];
  }

  /** @param {() => void} listener */
  whenTurned(listener) {
    upright.addEventListener("change", listener);
  }

  /**
   * @param {Game} game
   * @param {boolean} isForFinger
   */
  draw(game, isForFinger) {
    this.#convert(game.redraw());
    contextOf(this.#screen).putImageData(this.#image, 0, 0);
    const isEnlarged = isForFinger && upright.matches && game.page.name === "board";
    this.#parts = isEnlarged ? game.facts.uprightBoard : this.#whole;
    const [, , width, height] = this.#parts[0].to;
    if (this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
      this.#canvas.style.setProperty("--shape", String(width / height));
    }
    const context = contextOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    for (const { from, to } of this.#parts) context.drawImage(this.#screen, ...from, ...to);
  }

  /** @param {{ planes: Uint8Array[], colours: number[] }} bitmap Seldom new as a pointer moves. */
  #convert({ planes, colours }) {
    const sources = [colours, ...planes];
    if (sources.every((source, n) => isEqual(source, this.#converted[n] ?? []))) return;
    this.#converted = sources.map((source) => source.slice());
    const channels = colours.flatMap((rgb) => [rgb >> 8, rgb >> 4, rgb, 15]);
    const inks = new Uint32Array(Uint8Array.from(channels, (value) => (value & 15) * 17).buffer);
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let at = 0; at < pixels.length; at++) {
      let pen = 0;
      for (let plane = 0; plane < planes.length; plane++) {
        pen |= ((planes[plane][at >> 3] >> (~at & 7)) & 1) << plane;
      }
      pixels[at] = inks[pen];
    }
  }

  /**
   * Returns what turns a pointer's place into the game's, by the part that this one is on. A drag
   * keeps to it, even outside the canvas.
   * @param {MouseEvent} start
   */
  locator(start) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const zoom = width / this.#canvas.width;
    /** @param {MouseEvent} event */
    const onCanvas = (event) => [(event.clientX - left) / zoom, (event.clientY - top) / zoom];
    const [x, y] = onCanvas(start);
    const isOn = (/** @type {Part} */ { to }) =>
      x >= to[0] && x < to[0] + to[2] && y >= to[1] && y < to[1] + to[3];
    const { from, to } = this.#parts.findLast(isOn) ?? this.#parts[0];
    return (/** @type {MouseEvent} */ event) => {
      const [d0, d1] = onCanvas(event).map((place, axis) =>
        Math.floor(from[axis] + ((place - to[axis]) * from[axis + 2]) / to[axis + 2]),
      );
      return { d0, d1 };
    };
  }
}
