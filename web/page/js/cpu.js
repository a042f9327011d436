// A bare 68000 with an Amiga executable in its memory.

const STACK_TOP = 0x2000;
const MOST_CYCLES = 1e9; // the longest save takes a tenth of that to load
const REGISTERS = { d0: 0, d1: 1, a0: 8, a1: 9, a5: 13 };
const HUNK = { code: 0x3e9, data: 0x3ea, bss: 0x3eb, relocations: 0x3ec, end: 0x3f2 };
const WITHOUT_MEMORY_FLAGS = 0x3fffffff;

/** @typedef {Partial<Record<keyof typeof REGISTERS, number>>} Registers */

/**
 * @typedef {object} Musashi
 * @property {WebAssembly.Memory} memory
 * @property {() => number} start
 * @property {(register: number) => number} get
 * @property {(register: number, value: number) => void} set
 * @property {(routine: number, stack: number, cycles: number) => number} call
 */

export class Cpu {
  #musashi;
  #free = STACK_TOP;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#musashi = /** @type {Musashi} */ (/** @type {unknown} */ (instance.exports));
    const ram = this.#musashi.start();
    this.bytes = new Uint8Array(this.#musashi.memory.buffer, ram);
    this.view = new DataView(this.#musashi.memory.buffer, ram);
  }

  /** @param {number} size */
  allocate(size) {
    const address = this.#free;
    this.#free += 4 * Math.ceil(size / 4);
    return address;
  }

  /** All that has been allocated. */
  get allocated() {
    return this.bytes.subarray(STACK_TOP, this.#free);
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  read(address, size) {
    return this.bytes.subarray(address, address + size);
  }

  /**
   * Forget what was loaded and allocated, and return the first hunk's address.
   * @param {ArrayBuffer} executable
   */
  load(executable) {
    this.allocated.fill(0);
    this.#free = STACK_TOP;
    const file = new DataView(executable);
    let at = 8;
    const long = () => file.getUint32((at += 4) - 4) & WITHOUT_MEMORY_FLAGS;
    const count = long();
    at += 8;
    const bases = Array.from({ length: count }, () => this.allocate(4 * long()));
    for (const base of bases) {
      for (let type = long(); type !== HUNK.end; type = long()) {
        if (type === HUNK.code || type === HUNK.data) {
          const size = 4 * long();
          this.bytes.set(new Uint8Array(executable, at, size), base);
          at += size;
        } else if (type === HUNK.relocations) {
          for (let places = long(); places; places = long()) {
            const target = bases[long()];
            for (; places; places--) {
              const place = base + long();
              this.view.setUint32(place, this.view.getUint32(place) + target);
            }
          }
        } else if (type === HUNK.bss) long();
        else throw new Error(`l-peli has a hunk of the unknown type ${type}`);
      }
    }
    return bases[0];
  }

  /**
   * @param {number} routine
   * @param {Registers} registers
   */
  call(routine, registers) {
    const { get, set, call } = this.#musashi;
    for (const [name, value] of Object.entries(registers)) {
      set(REGISTERS[/** @type {keyof Registers} */ (name)], value);
    }
    if (!call(routine, STACK_TOP, MOST_CYCLES)) throw new Error("the 68000 code has crashed");
    const { d0, d1, a0, a1 } = REGISTERS;
    return { d0: get(d0), d1: get(d1), a0: get(a0), a1: get(a1) };
  }
}
