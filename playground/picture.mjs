// The live picture: its clock, its mouse and its size. A worker draws the frames.

import { recall, remember } from "./files.mjs";
import { byId } from "./page.mjs";
import { Remote, TimeLimit } from "./remote.mjs";

/** @typedef {Record<"gpu" | "cpu", {code?: string | Uint8Array, problem?: string}>} Program */

/** The picture is 16 by 9 squares, whose side is chosen so that a frame takes about this many milliseconds. */
const BUDGETS = { moving: 40, still: 2500 };
const SMALLEST_SIDE = 10;
const SECONDS = { load: 30, frame: 10, trial: 3 };
const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowDown", [0, -1]],
  ["ArrowUp", [0, 1]],
]);

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Picture {
  #canvas = byId("canvas", HTMLCanvasElement);
  #remote = new Remote("drawing.js");
  /** @type {Program | undefined} */
  #program;
  /** @type {{device: string, isAnimated: boolean} | undefined} What the worker holds of it. */
  #loaded;
  #device = recall("device") === "cpu" ? "cpu" : "gpu";
  #isPlaying = (recall("playing") ?? String(!matchMedia("(prefers-reduced-motion)").matches)) === "true";
  #time = 0;
  #mouse = [0.5, 0.5];
  #isPressed = false;
  #side = SMALLEST_SIDE;
  #isStale = false;
  #isDrawing = false;

  constructor() {
    this.#listenToButtons();
    this.#listenToMouse();
    new ResizeObserver(() => this.#redraw()).observe(byId("picture"));
  }

  /** @param {Program} program */
  show(program) {
    this.#program = { ...program };
    this.#loaded = undefined;
    this.#redraw();
  }

  /** @param {string} reason */
  stop(reason) {
    this.#program = this.#loaded = undefined;
    this.#say(reason);
  }

  rewind() {
    this.#time = 0;
    this.#mouse = [0.5, 0.5];
    this.#redraw();
  }

  /** @param {string} reason */
  #say(reason) {
    byId("picture-note").textContent = reason;
    byId("picture-status").textContent = "";
  }

  #listenToButtons() {
    const play = byId("play");
    const label = () => (play.textContent = this.#isPlaying ? "Pause" : "Play");
    label();
    play.onclick = () => {
      this.#isPlaying = !this.#isPlaying;
      remember("playing", String(this.#isPlaying));
      label();
      this.#redraw();
    };
    byId("rewind").onclick = () => this.rewind();
    for (const device of ["gpu", "cpu"]) {
      const radio = byId(device, HTMLInputElement);
      radio.checked = device === this.#device;
      radio.onchange = () => {
        remember("device", (this.#device = device));
        if (this.#program) this.show(this.#program);
      };
    }
  }

  #listenToMouse() {
    const canvas = this.#canvas;
    const move = (/** @type {number[]} */ place) => {
      this.#mouse = place.map((value) => clamp(value, 0, 1));
      this.#redraw();
    };
    const follow = (/** @type {PointerEvent} */ { offsetX, offsetY }) => {
      if (this.#isPressed) move([offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight]);
    };
    canvas.onpointermove = follow;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#isPressed = true;
      follow(event);
    };
    canvas.onpointerup = canvas.onpointercancel = () => {
      this.#isPressed = false;
      this.#redraw();
    };
    canvas.onkeydown = (event) => {
      const step = ARROWS.get(event.key);
      if (!step) return;
      event.preventDefault();
      move(this.#mouse.map((value, axis) => value + step[axis] / 32));
    };
  }

  /** Draws until the picture is up to date, which an animated one never is. */
  async #redraw() {
    this.#isStale = true;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    for (let last = performance.now(); this.#isStale && this.#program;) {
      const now = await new Promise(requestAnimationFrame);
      // A hidden page gets no frames, and its clock should not run on.
      if (this.#isPlaying) this.#time += clamp(now - last, 0, 1000) / 1000;
      last = now;
      this.#isStale = false;
      const program = this.#program;
      try {
        if (program) await (this.#loaded ? this.#drawFrame(this.#loaded) : this.#load(program));
      } catch (error) {
        if (program !== this.#program) continue;
        this.#loaded = undefined;
        const message = /** @type {Error} */ (error).message;
        this.#say(error instanceof TimeLimit ? `Stopped: does a loop never end? ${message}` : message);
        this.#isStale = false;
      }
    }
    this.#isDrawing = false;
  }

  /** @param {Program} program */
  async #load(program) {
    const { gpu, cpu } = program;
    // A worker can be ended and a GPU cannot, so the CPU looks for an endless loop first.
    await this.#start(cpu, SECONDS.trial).catch((error) => {
      if (error instanceof TimeLimit) throw error;
    });
    const [first, second] = this.#device === "gpu" ? [gpu, cpu] : [cpu, gpu];
    const loaded = await this.#start(first).catch((error) => {
      if (error instanceof TimeLimit || (first.code && !second.code)) throw error;
      return this.#start(second);
    });
    if (program !== this.#program) return;
    this.#loaded = loaded;
    this.#side = SMALLEST_SIDE;
    this.#isStale = true;
  }

  /**
   * Also draws a few pixels: a driver only then finishes compiling, which must not count as a slow frame.
   * @param {Program["gpu"]} program
   */
  async #start({ code, problem }, seconds = SECONDS.load) {
    if (!code) throw new Error(problem);
    const isAnimated = await this.#remote.call("load", code, SECONDS.load);
    (await this.#remote.call("draw", this.#frame(1), seconds)).close();
    return { device: typeof code === "string" ? "WebGL 2" : "WebAssembly", isAnimated };
  }

  /** @param {number} side */
  #frame(side) {
    const [width, height] = [16 * side, 9 * side];
    const mouse = [this.#mouse[0] * width, this.#mouse[1] * height, Number(this.#isPressed)];
    return { width, height, mouse, time: this.#time };
  }

  /** @param {{device: string, isAnimated: boolean}} loaded */
  async #drawFrame(loaded) {
    const side = this.#side;
    const frame = this.#frame(side);
    const start = performance.now();
    const bitmap = await this.#remote.call("draw", frame, SECONDS.frame);
    const milliseconds = performance.now() - start;

    const isAnimating = this.#isPlaying && loaded.isAnimated;
    const growth = Math.sqrt(BUDGETS[isAnimating || this.#isPressed ? "moving" : "still"] / milliseconds);
    const fullSide = Math.ceil((byId("picture").clientWidth * devicePixelRatio) / 16);
    const wanted = Math.abs(growth - 1) < 0.2 ? side : Math.round(side * clamp(growth, 0.5, 2));
    this.#side = clamp(wanted, SMALLEST_SIDE, fullSide);
    this.#isStale ||= isAnimating || this.#side > side;

    // The small frames that a new shader starts with would show as a flicker.
    if (loaded === this.#loaded && this.#side < 2 * side) {
      if (this.#canvas.width !== frame.width)
        Object.assign(this.#canvas, { width: frame.width, height: frame.height });
      this.#canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
      this.#say("");
      byId("picture-status").textContent =
        `${loaded.device} · ${frame.width}×${frame.height} · ${milliseconds.toFixed(0)} ms`;
    }
    bitmap.close();
  }
}
