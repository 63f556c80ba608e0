// Calls to a worker, which is ended if it takes too long.

export class TimeLimit extends Error {}

/** Makes one call at a time, and starts its worker again when that has been ended. */
export class Remote {
  #script;
  /** @type {Worker | undefined} */
  #worker;

  /** @param {string} script */
  constructor(script) {
    this.#script = script;
  }

  /**
   * @param {string} name
   * @param {unknown} argument
   * @param {number} seconds
   * @returns {Promise<any>}
   */
  call(name, argument, seconds) {
    const worker = (this.#worker ??= new Worker(this.#script));
    return new Promise((resolve, reject) => {
      const end = (/** @type {Error} */ error) => {
        clearTimeout(timer);
        worker.terminate();
        this.#worker = undefined;
        reject(error);
      };
      const timer = setTimeout(() => end(new TimeLimit(`No answer in ${seconds} seconds.`)), 1000 * seconds);
      worker.onerror = (event) => end(new Error(event.message ?? `Cannot load ${this.#script}.`));
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
      worker.postMessage({ name, argument });
    });
  }
}

/**
 * The worker's side.
 * @param {Record<string, (argument: any) => unknown>} functions
 */
export function serve(functions) {
  onmessage = async ({ data }) => {
    try {
      const value = await functions[data.name](data.argument);
      postMessage({ value }, { transfer: value instanceof ImageBitmap ? [value] : [] });
    } catch (error) {
      postMessage({ error: /** @type {Error} */ (error).message });
    }
  };
}
