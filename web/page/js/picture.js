// From bitplanes to the canvas, and from a place on the canvas back to the game's screen.

/** @import { Area, Facts, Part } from "./facts.js" */
/** @import { Game } from "./game.js" */

/** A plane's byte with its bits four apart, so that four planes make eight pens. */
const SPREAD = Int32Array.from({ length: 256 }, (_, byte) => parseInt(byte.toString(2), 16));

/**
 * @param {Area} area
 * @param {number} x
 * @param {number} y
 */
function isOn([left, top, width, height], x, y) {
  return x >= left && x < left + width && y >= top && y < top + height;
}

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

/** @param {Game} game */
function phonePicture(game) {
  const { phone } = game.facts;
  return game.has("GRAPH") ? phone.review : (phone[game.page.name] ?? phone.other);
}

export class Picture {
  #canvas;
  #screen = document.createElement("canvas");
  #image;
  /** @type {ArrayLike<number>[]} The colours and planes that the image was made from. */
  #converted = [];
  /** @type {Part[]} */
  #whole;
  /** @type {Part[]} */
  #parts = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Facts} facts
   */
  constructor(canvas, { width, height }) {
    this.#canvas = canvas;
    Object.assign(this.#screen, { width, height });
    this.#image = new ImageData(width, height);
    this.#whole = [{ from: [0, 0, width, height], to: [0, 0, width, height] }];
  }

  /** The CSS colour of each pen, as last drawn. */
  get colours() {
    return Array.from(this.#converted[0], (rgb) => `#${rgb.toString(16).padStart(3, "0")}`);
  }

  /**
   * Returns whether it looks any different.
   * @param {Game} game
   * @param {boolean} isForFinger
   */
  draw(game, isForFinger) {
    const isNew = this.#convert(game.redraw());
    const parts = isForFinger ? phonePicture(game) : this.#whole;
    if (!isNew && parts === this.#parts) return false;
    if (parts !== this.#parts) this.#arrange(parts, game.facts.board);
    contextOf(this.#screen).putImageData(this.#image, 0, 0);
    const context = contextOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    for (const { from, to } of parts) context.drawImage(this.#screen, ...from, ...to);
    return true;
  }

  /**
   * Shape the canvas, and tell the style sheet where the board is on it.
   * @param {Part[]} parts
   * @param {Area} board
   */
  #arrange(parts, [x, y, side]) {
    this.#parts = parts;
    const [, , width, height] = parts[0].to;
    Object.assign(this.#canvas, { width, height });
    const { from, to } = parts.find((part) => isOn(part.from, x, y)) ?? parts[0];
    const [left, top] = [x - from[0] + to[0], y - from[1] + to[1]];
    for (const [name, pixels] of Object.entries({ width, height, left, top, side })) {
      this.#canvas.parentElement?.style.setProperty(`--${name}`, String(pixels));
    }
  }

  /**
   * Returns whether the image has changed, which it seldom has as a pointer moves.
   * @param {{ planes: Uint8Array[], colours: number[] }} bitmap
   */
  #convert({ planes, colours }) {
    const sources = [colours, ...planes];
    if (sources.every((source, n) => isEqual(source, this.#converted[n] ?? []))) return false;
    this.#converted = sources.map((source) => source.slice());
    const channels = colours.flatMap((rgb) => [rgb >> 8, rgb >> 4, rgb, 15]);
    const inks = new Uint32Array(Uint8Array.from(channels, (value) => (value & 15) * 17).buffer);
    const pixels = new Uint32Array(this.#image.data.buffer);
    const [a, b, c, d] = planes;
    for (let byte = 0, at = 0; byte < a.length; byte++) {
      const pens =
        SPREAD[a[byte]] | (SPREAD[b[byte]] << 1) | (SPREAD[c[byte]] << 2) | (SPREAD[d[byte]] << 3);
      for (let shift = 28; shift >= 0; shift -= 4) pixels[at++] = inks[(pens >> shift) & 15];
    }
    return true;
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
    const { from, to } = this.#parts.findLast((part) => isOn(part.to, x, y)) ?? this.#parts[0];
    return (/** @type {MouseEvent} */ event) => {
      const [d0, d1] = onCanvas(event).map((place, axis) =>
        Math.floor(from[axis] + ((place - to[axis]) * from[axis + 2]) / to[axis + 2]),
      );
      return { d0, d1 };
    };
  }
}
