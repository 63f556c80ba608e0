// Runs in the browser. chromium.py calls the functions of `window.shale`.
"use strict";

/**
 * @typedef {{dialect: "webgl1" | "webgl2", extensions: string[]}} Context
 * @typedef {{stage: "vert" | "frag", source: string}} Shader
 * @typedef {Object<string, number[]>} Uniforms Values by name. A sampler's is the number of a texture.
 * @typedef {{vertex: string, fragment: string, frames: Uniforms[], width: number, height: number}} Drawing
 * @typedef {{size: number, floats: string}} Stream An attribute's components a vertex, and its values in base64.
 * @typedef {{vertex: string, fragment: string, count: number, streams: Object<string, Stream>,
 *   uniforms: Uniforms, blocks: Object<string, string>}} Mesh Triangles. The blocks' contents are in base64.
 * @typedef {{meshes: Mesh[], sampler: string, texels: string, textureSize: number, width: number,
 *   height: number}} Scene The texture is square, in base64, and repeats.
 * @typedef {WebGL2RenderingContext} GL For WebGL 1, only the calls that it has are made.
 */

const TEXTURE_COUNT = 4;
const TEXTURE_SIZE = 32;

/** @type {{key: string, gl: GL} | null} */
let current = null;

/**
 * An extension cannot be disabled again, so each set of them gets a new context.
 * @param {Context} context
 * @returns {GL}
 */
function open(context) {
  const key = JSON.stringify(context);
  if (current?.key === key && !current.gl.isContextLost()) return current.gl;
  current?.gl.getExtension("WEBGL_lose_context")?.loseContext();
  current = null;
  const kind = context.dialect === "webgl1" ? "webgl" : "webgl2";
  const canvas = document.createElement("canvas");
  const gl = /** @type {GL | null} */ (canvas.getContext(kind, { antialias: false, depth: true }));
  if (!gl) throw new Error(`the browser gives no ${kind} context`);
  for (const name of context.extensions) {
    if (!gl.getExtension(name)) throw new Error(`the browser lacks ${name}`);
  }
  addTextures(gl);
  current = { key, gl };
  return gl;
}

/**
 * Fills the first texture units with pictures that differ from each other and in every direction.
 * @param {GL} gl
 */
function addTextures(gl) {
  for (let unit = 0; unit < TEXTURE_COUNT; unit++) {
    const texels = new Uint8Array(TEXTURE_SIZE * TEXTURE_SIZE * 4);
    for (let y = 0; y < TEXTURE_SIZE; y++) {
      for (let x = 0; x < TEXTURE_SIZE; x++) {
        const channels = [8 * x, 8 * y, (x ^ y) & (4 << (unit % 2)) ? 200 : 40 + 10 * unit];
        const turned = channels.map((_, i) => channels[(i + unit) % 3]);
        texels.set([...turned, 255], 4 * (y * TEXTURE_SIZE + x));
      }
    }
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA,
      TEXTURE_SIZE,
      TEXTURE_SIZE,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      texels,
    );
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
}

/**
 * @param {GL} gl
 * @param {Shader} shader
 * @returns {WebGLShader}
 */
function startCompiling(gl, { stage, source }) {
  const shader = gl.createShader(stage === "vert" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
  if (!shader) throw new Error("the context was lost");
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  return shader;
}

/**
 * @param {GL} gl
 * @param {WebGLShader} shader
 * @returns {string} Empty if it compiled.
 */
function errorOf(gl, shader) {
  if (gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return "";
  if (gl.isContextLost()) throw new Error("the context was lost");
  return gl.getShaderInfoLog(shader) || "refused without a log";
}

/**
 * @param {Context} context
 * @param {Shader[]} shaders
 * @returns {string[]} The error log of each.
 */
function compile(context, shaders) {
  const gl = open(context);
  const started = shaders.map((shader) => startCompiling(gl, shader));
  const errors = started.map((shader) => errorOf(gl, shader));
  started.forEach((shader) => gl.deleteShader(shader));
  return errors;
}

/**
 * Sets every uniform that the program uses; one that has no value given is an error.
 * @param {GL} gl
 * @param {WebGLProgram} program
 * @param {Uniforms} uniforms
 */
function setUniforms(gl, program, uniforms) {
  /** @type {Record<number, `${1 | 2 | 3 | 4}${"f" | "i"}v`>} */
  // prettier-ignore
  const setters = {
    [gl.FLOAT]: "1fv", [gl.FLOAT_VEC2]: "2fv", [gl.FLOAT_VEC3]: "3fv", [gl.FLOAT_VEC4]: "4fv",
    [gl.INT]: "1iv", [gl.INT_VEC2]: "2iv", [gl.INT_VEC3]: "3iv", [gl.INT_VEC4]: "4iv",
    [gl.BOOL]: "1iv", [gl.SAMPLER_2D]: "1iv",
  };
  for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
    const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i));
    const values = uniforms[name.replace(/\[0\]$/, "")];
    const location = gl.getUniformLocation(program, name);
    if (!location) continue; // It is in a block.
    if (values && type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, values);
    else if (values && setters[type]) gl[`uniform${setters[type]}`](location, values);
    else throw new Error(`cannot set the uniform '${name}'`);
  }
}

/**
 * Draws one triangle over the canvas for each frame. The only attribute gets its corners in clip space.
 * @param {Context} context
 * @param {Drawing} drawing
 * @returns {{error: string} | {frames: string[]}} RGBA bytes in base64.
 */
function draw(context, { vertex, fragment, frames, width, height }) {
  const gl = open(context);
  const shaders = [
    startCompiling(gl, { stage: "vert", source: vertex }),
    startCompiling(gl, { stage: "frag", source: fragment }),
  ];
  const program = gl.createProgram();
  const corners = gl.createBuffer();
  try {
    shaders.forEach((shader) => gl.attachShader(program, shader));
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      return { error: shaders.map((shader) => errorOf(gl, shader)).join("") + gl.getProgramInfoLog(program) };
    }
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, corners);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    const location = gl.getAttribLocation(program, gl.getActiveAttrib(program, 0)?.name ?? "");
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 2, gl.FLOAT, false, 0, 0);

    const pictures = frames.map((uniforms) => {
      const pixels = new Uint8Array(width * height * 4);
      setUniforms(gl, program, uniforms);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return btoa(String.fromCharCode(...pixels));
    });
    gl.disableVertexAttribArray(location);
    const error = gl.getError();
    return error ? { error: `WebGL error 0x${error.toString(16)}` } : { frames: pictures };
  } finally {
    shaders.forEach((shader) => gl.deleteShader(shader));
    gl.deleteProgram(program);
    gl.deleteBuffer(corners);
  }
}

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
function fromBase64(text) {
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
}

/**
 * @param {GL} gl
 * @param {Mesh} mesh
 */
function drawMesh(gl, { vertex, fragment, count, streams, uniforms, blocks }) {
  const shaders = [
    startCompiling(gl, { stage: "vert", source: vertex }),
    startCompiling(gl, { stage: "frag", source: fragment }),
  ];
  const program = gl.createProgram();
  shaders.forEach((shader) => gl.attachShader(program, shader));
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(shaders.map((shader) => errorOf(gl, shader)).join("") + gl.getProgramInfoLog(program));
  }
  gl.useProgram(program);
  setUniforms(gl, program, uniforms);
  Object.entries(blocks).forEach(([name, contents], binding) => {
    gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, name), binding);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, fromBase64(contents), gl.STATIC_DRAW);
  });
  const locations = [];
  for (const [name, { size, floats }] of Object.entries(streams)) {
    const location = gl.getAttribLocation(program, name);
    if (location < 0) continue;
    locations.push(location);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, fromBase64(floats), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
  }
  gl.drawArrays(gl.TRIANGLES, 0, count);
  locations.forEach((location) => gl.disableVertexAttribArray(location));
}

/**
 * Draws meshes with a depth test, in a context that is not used again.
 * @param {Context} context
 * @param {Scene} scene
 * @returns {string} RGBA bytes in base64.
 */
function drawScene(context, { meshes, sampler, texels, textureSize, width, height }) {
  const gl = open(context);
  try {
    Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.enable(gl.DEPTH_TEST);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    const rgba = fromBase64(texels);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, textureSize, textureSize, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    meshes.forEach((mesh) => drawMesh(gl, { ...mesh, uniforms: { ...mesh.uniforms, [sampler]: [0] } }));
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const error = gl.getError();
    if (error) throw new Error(`WebGL error 0x${error.toString(16)}`);
    return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
  } finally {
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}

Object.assign(window, { shale: { compile, draw, drawScene } });
