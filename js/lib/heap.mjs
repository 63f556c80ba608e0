// Hands out the memory that lies above a module's own.

import { ShaderError } from "./error.mjs";

export const PAGE_SIZE = 65536;
const ALIGNMENT = 16;
const LIMIT = 2 ** 31;

/** @typedef {{address: number, size: number}} Range */

export class Heap {
  #memory;
  #start;
  /** @type {Range[]} In the order of their addresses. */
  #used = [];

  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} start
   */
  constructor(memory, start) {
    this.#memory = memory;
    this.#start = start;
  }

  /** Views of it are good until the next `allocate`. */
  get buffer() {
    return this.#memory.buffer;
  }

  /** @param {Range} range */
  bytes({ address, size }) {
    return new Uint8Array(this.buffer, address, size);
  }

  /** @param {Range} range */
  view({ address, size }) {
    return new DataView(this.buffer, address, size);
  }

  /**
   * @param {number} address
   * @param {ArrayLike<number>} words
   */
  setWords(address, words) {
    new Uint32Array(this.buffer, address, words.length).set(words);
  }

  /**
   * Zeros, in the first gap that holds them.
   * @param {number} size
   * @param {string} purpose For the error.
   * @returns {Range}
   */
  allocate(size, purpose) {
    const aligned = (/** @type {number} */ address) => Math.ceil(address / ALIGNMENT) * ALIGNMENT;
    let [address, index] = [aligned(this.#start), 0];
    for (; index < this.#used.length && address + size > this.#used[index].address; index++) {
      address = aligned(this.#used[index].address + this.#used[index].size);
    }
    const oldEnd = this.buffer.byteLength;
    if (address + size > LIMIT) {
      throw new ShaderError(`${purpose} needs ${size} bytes, and a shader has only 2 GiB for everything`);
    }
    if (address + size > oldEnd) this.#memory.grow(Math.ceil((address + size - oldEnd) / PAGE_SIZE));
    new Uint8Array(this.buffer).fill(0, address, Math.min(address + size, oldEnd));
    const range = { address, size };
    this.#used.splice(index, 0, range);
    return range;
  }

  /** @param {Range | undefined} range */
  free(range) {
    this.#used = this.#used.filter((each) => each !== range);
  }
}
