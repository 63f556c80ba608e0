const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The memory of the compiler's module, and the blocks of it that one piece of work has taken. */
export class Heap {
  #exports;
  /** @type {number[]} */
  #blocks = [];

  /** @param {{memory: WebAssembly.Memory, malloc(size: number): number, free(block: number): void}} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /**
   * Valid until the memory grows. A function gives an address above 2 GB as a negative number.
   * @param {number} address
   * @param {number} [size]
   */
  bytes(address, size) {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, size);
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  words(address, count) {
    return new Uint32Array(this.#exports.memory.buffer, address >>> 0, count);
  }

  /** @param {number} address */
  string(address) {
    const rest = this.bytes(address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * Zeros.
   * @param {number} size
   */
  allocate(size) {
    const address = size < 2 ** 31 && this.#exports.malloc(size) >>> 0;
    if (!address) throw new RangeError(`the compiler has no room for ${size} bytes`);
    this.#blocks.push(address);
    this.bytes(address, size).fill(0);
    return address;
  }

  /**
   * Gives the address and the size of a copy, which a zero byte follows.
   * @param {string | Uint8Array} data
   */
  copy(data) {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const address = this.allocate(bytes.length + 1);
    this.bytes(address).set(bytes);
    return [address, bytes.length];
  }

  release() {
    for (const block of this.#blocks.splice(0)) this.#exports.free(block);
  }
}
