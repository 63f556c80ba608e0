// Draws shale's GLSL ES 3.00 with WebGL 2.

import { roleOf, testPattern, valueOf } from "./scene.mjs";

/** @import {Frame, Painter} from "./scene.mjs" */

/** @type {WebGL2RenderingContext | null | undefined} */
let context;
/** @type {(() => void)[]} Each frees something of the last shader. */
const releases = [];

function openContext() {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error("This browser has no WebGL 2.");
  const { width, height, data } = testPattern();
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  return gl;
}

/**
 * One triangle that covers the picture. shale writes each input on a line of its own.
 * @param {string} fragment
 */
function vertexShaderFor(fragment) {
  const inputs = [...fragment.matchAll(/^((?:flat |centroid )*)in (?:\w+p )?(\w+) (\w+)(\[\d+\])?;$/gm)];
  const outputs = inputs.map(
    ([, qualifiers, type, name, size]) => `${qualifiers}out ${type} ${name}${size ?? ""};`,
  );
  const writes = inputs
    .filter(([, , type, , size]) => !size && /^(float|vec\d)$/.test(type))
    .map(([, , type, name]) => `${name} = ${type}(vec4(gl_Position.xy * 0.5 + 0.5, 0, 1));`);
  return `#version 300 es
    ${outputs.join("\n")}
    void main() {
      gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1);
      ${writes.join("\n")}
    }`;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragment
 */
function linkProgram(gl, fragment) {
  const program = gl.createProgram();
  releases.push(() => gl.deleteProgram(program));
  const attach = (/** @type {number} */ stage, /** @type {string} */ text) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
    releases.push(() => gl.deleteShader(shader));
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return gl.getShaderInfoLog(shader);
  };
  attach(gl.VERTEX_SHADER, vertexShaderFor(fragment));
  const log = attach(gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`WebGL says: ${log || gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  return program;
}

/**
 * Gives each block a buffer of zeros.
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 */
function bindBlocks(gl, program) {
  return Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) }, (_, block) => {
    const buffer = gl.createBuffer();
    releases.push(() => gl.deleteBuffer(buffer));
    gl.uniformBlockBinding(program, block, block);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, block, buffer);
    const size = gl.getActiveUniformBlockParameter(program, block, gl.UNIFORM_BLOCK_DATA_SIZE);
    gl.bufferData(gl.UNIFORM_BUFFER, size, gl.DYNAMIC_DRAW);
    return buffer;
  });
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 */
function findUniforms(gl, program) {
  const buffers = bindBlocks(gl, program);
  /** @type {number[]} */
  const types = [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4];
  const setters = [gl.uniform1fv, gl.uniform2fv, gl.uniform3fv, gl.uniform4fv];
  const all = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, index) => {
    const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
    const [role, count] = [roleOf(name), types.indexOf(type) + 1];
    if (!role || !count) return [];
    const [block] = gl.getActiveUniforms(program, [index], gl.UNIFORM_BLOCK_INDEX);
    const [offset] = gl.getActiveUniforms(program, [index], gl.UNIFORM_OFFSET);
    const location = gl.getUniformLocation(program, name);
    const set = (/** @type {Frame} */ frame) => {
      const value = new Float32Array(valueOf(role, frame, count));
      if (block < 0) return setters[count - 1].call(gl, location, value);
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffers[block]);
      gl.bufferSubData(gl.UNIFORM_BUFFER, offset, value);
    };
    return [{ role, set }];
  });
  return all.flat();
}

/**
 * @param {string} fragment
 * @returns {Painter}
 */
export function gpuPainter(fragment) {
  const gl = (context = context && !context.isContextLost() ? context : openContext());
  for (const release of releases.splice(0)) release();
  const uniforms = findUniforms(gl, linkProgram(gl, fragment));
  const canvas = /** @type {OffscreenCanvas} */ (gl.canvas);
  return {
    isAnimated: uniforms.some(({ role }) => role === "time"),
    draw(frame) {
      if (canvas.width !== frame.width) Object.assign(canvas, { width: frame.width, height: frame.height });
      gl.viewport(0, 0, frame.width, frame.height);
      for (const { set } of uniforms) set(frame);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      // Waits for the frame, so that it can be timed and no work piles up.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (gl.getError()) throw new Error("WebGL cannot draw this shader with the playground's inputs.");
      return canvas.transferToImageBitmap();
    },
  };
}
