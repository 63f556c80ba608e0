// What a shader is given, on either device.

/** @typedef {{width: number, height: number, time: number, mouse: number[]}} Frame */
/** @typedef {{isAnimated: boolean, draw(frame: Frame): ImageBitmap | Promise<ImageBitmap>}} Painter */

/**
 * The role of a uniform such as `time`, `iTime`, `u_time` or `frame.time`.
 * @param {string} name
 */
export function roleOf(name) {
  return /(?:^|\.)(?:i|u_?)?(time|resolution|mouse)$/i.exec(name)?.[1].toLowerCase();
}

/**
 * @param {string | undefined} role
 * @param {Frame} frame
 * @param {number} count Of components.
 */
export function valueOf(role, { width, height, time, mouse }, count) {
  const value = role === "time" ? [time] : role === "mouse" ? mouse : [width, height, 1];
  return Array.from({ length: count }, (_, i) => value[i] ?? 0);
}

/** What every 2D texture holds: a chequerboard that reddens with s and gets greener with t. */
export function testPattern() {
  const size = 256;
  const data = new Uint8Array(size * size * 4);
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) {
      const light = (x ^ y) & 32 ? 1 : 0.6;
      data.set([x * light, y * light, 170 * light, 255], 4 * (y * size + x));
    }
  return { width: size, height: size, data };
}
