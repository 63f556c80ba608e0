// Tests of the library that run unchanged in Node and in a browser. test_javascript.py compiles the shaders.

import { FORMAT_VERSION, ShaderError, loadShader } from "../../js/index.mjs";

function spell(value) {
  const plain = (_, part) =>
    typeof part === "bigint" ? `${part}n` : ArrayBuffer.isView(part) ? [...part] : part;
  return JSON.stringify(value, plain);
}

function equal(actual, expected) {
  if (spell(actual) !== spell(expected)) throw new Error(`got ${spell(actual)}, not ${spell(expected)}`);
}

async function refuses(work, text) {
  const error = await (async () => work())().then(
    () => "no error",
    (thrown) => thrown,
  );
  if (!(error instanceof ShaderError && error.message.includes(text)))
    throw new Error(`${error}; wanted "${text}"`);
}

const channel = ({ data }, index) => data.filter((_, i) => i % 4 === index);
const INPUTS = { shade: 0, number: 0 };

const CASES = {
  async values_reach_the_shader(load) {
    const shader = await load("values");
    shader.set("scene", { time: 1, lights: [{}, { color: [0, 0, 2], weights: [0, 3] }] });
    shader.set({ rows: [[0, 0, 0], [4, 0, 0]], "Scene.columns": new Float32Array([0, 0, 5, 0]) }); // prettier-ignore
    shader.set({ "scene.grid[1]": [0, 0, -6], is_on: true, seed: 0xf0000000, "tints[1].level": 8 });
    shader.set("push", { time: 9, half_value: 0.375, large: 2n ** 60n, precise_value: 0.1 });
    shader.set("results", Array(12).fill(-1));
    shader.dispatch(1);
    equal(shader.get("Results"), { count: 12, results: [1, 2, 3, 4, 5, -6, 1, 15, 8, 9, 0.375, -1] });
    equal(shader.get("Wide"), { next_large: 2n ** 60n + 1n, doubled: 0.2 });
    equal(shader.get("rows"), [[0, 0, 0], [4, 0, 0]]); // prettier-ignore
    equal(shader.get("is_on"), true);
  },

  async buffers_keep_their_contents_as_others_grow(load) {
    const shader = await load("values");
    shader.set({ count: 5, results: [1, 2], doubled: 3 });
    for (const size of [1 << 20, 16, 1 << 22]) shader.setBuffer("Unused", size);
    shader.set("results", [1, 2, 3]);
    equal([shader.get("count"), shader.get("doubled"), shader.readBuffer("Unused").length], [5, 3, 1 << 22]);
    shader.setBuffer("Results", new Float32Array([9, 0, 7, 8]).subarray(1));
    equal(shader.get("Results"), { count: 0, results: [7, 8] });
    shader.dispatch(1);
    equal(shader.readBuffer("Results", Uint32Array), [2, 0, 0]);
  },

  async wrong_values_change_nothing(load) {
    const shader = await load("values");
    const mistakes = [
      ["tmie", 1, "no uniform 'tmie'; it has scene.time, scene.lights"],
      ["constructor", 1, "no uniform 'constructor'"],
      ["time", 1, "'time' could be "],
      ["scene.tmie", 1, "'scene' has no member 'tmie'"],
      ["lights[2].color", [1, 2, 3], "has 2 elements"],
      ["seed[0]", 1, "has no part '[0]'"],
      ["lights[0].color", [1, 2], "(vec3) needs 3 values, not 2"],
      ["lights[0].color", [1, 2, "3"], 'needs a number, not "3"'],
      ["lights", [{ color: [1, 2, 3] }, { colour: 1 }], "'scene.lights[1]' has no member 'colour'"],
      ["lights[0]", 1, "needs an object with members from color, weights"],
      ["seed", -1, "from 0 to 4294967295, not -1"],
      ["seed", 1.5, "whole number"],
      ["seed", undefined, "not undefined"],
      ["is_on", 2, "true or false"],
      ["rows", Array(3).fill([1, 2]), "(mat2x3) has no part that is a list of 2"],
      ["grid", [1, [2, 3, 4], 5, 6], "has no part that is a list of 3 after the first 1"],
      ["unused", Array(3).fill([1, 2, 3, 4]), "has no part that is a list of 4"],
      ["unused", [1, 2, 3, 4], "needs 6 values, not 4"],
    ];
    for (const [name, value, text] of mistakes)
      await refuses(() => shader.set({ "scene.time": 1, [name]: value }), text);
    equal(shader.readBuffer("Scene").some(Boolean), false);
    equal(
      ["seed", "Unused", "tints[1]", "tints[2]", "toString"].map((name) => shader.has(name)),
      [true, true, true, false, false],
    );
  },

  async wrong_buffers_and_dispatches(load) {
    const shader = await load("values");
    await refuses(() => shader.dispatch(1), "uses the buffer 'Results', which has not been set");
    await refuses(() => shader.setBuffer("Result", 8), "no buffer 'Result'");
    await refuses(() => shader.setBuffer("Wide", 12), "needs 16 bytes, not 12");
    await refuses(() => shader.setBuffer("Unused", new Float32Array(6)), "16 bytes for each element, not 24");
    await refuses(() => shader.setBuffer("Results", [1, 2]), "needs a typed array");
    await refuses(() => shader.setBuffer("Results", 2 ** 31), "only 2 GiB");
    await refuses(() => shader.setTexture("Results", { width: 1 }), "is not a texture");
    shader.setBuffer("Results", 4);
    await refuses(() => shader.readBuffer("Results", Float64Array), "no multiple of 8");
    await refuses(() => shader.dispatch(1, 0.5), "workgroups in y must be a whole number");
    await refuses(() => shader.dispatch(65536, 65536), "number of workgroups must be");
    await refuses(
      () => shader.render({ width: 1, height: 1 }),
      "needs a fragment shader, and this is a compute",
    );
    await refuses(() => shader.call("main"), "--export");
  },

  async every_invocation_runs_once(load) {
    const shader = await load("groups");
    shader.setBuffer("Counts", 4 * (6 * 50 * 7 * 3 + 1));
    shader.setTexture("places", { width: 2, height: 2 });
    shader.dispatch(50, 7, 3);
    shader.dispatch(0);
    equal(shader.get("counts"), [...Array(6 * 50 * 7 * 3).fill(1), 0]);
    equal(shader.readTexture("places").data, [0, 0, 1, 0, 0, 1, 1, 1]);
  },

  async pictures_start_at_the_origin(load) {
    const options = { width: 1, height: 2, format: "rgba32f", inputs: INPUTS };
    const heights = (picture) => [channel(picture, 1).map((y) => Math.round(510 * y)), channel(picture, 3)];
    const [shader, upper] = [await load("picture"), await load("upper_left")];
    equal(heights(shader.render(options)), [[3, 1], [0.75, 0.25]]); // prettier-ignore
    equal(heights(shader.render({ ...options, origin: "top-left" })), [[1, 3], [0.25, 0.75]]); // prettier-ignore
    equal(heights(upper.render(options)), [[1, 3], [0.75, 0.25]]); // prettier-ignore
  },

  async rows_add_up_to_the_picture(load) {
    const shader = await load("picture");
    const whole = { width: 301, height: 37, inputs: { shade: [0, 0.5, 0.25], number: 1 } };
    for (const rest of [
      {},
      { output: "others" },
      { output: "others", format: "rgba32f", origin: "top-left" },
    ]) {
      const options = { ...whole, ...rest };
      const parts = [[0, 1], [1, 0], [1, 20], [21, 16]].map(([first, count]) => shader.render({ ...options, rows: { first, count } })); // prettier-ignore
      equal(
        parts.flatMap(({ data }) => [...data]),
        shader.render(options).data,
      );
    }
  },

  async inputs_outputs_and_defaults(load) {
    const shader = await load("picture");
    const options = { width: 2, height: 2, output: "others", inputs: { shade: [0, 1, 0.5], number: 0 } };
    const floats = shader.render({ ...options, format: "rgba32f" });
    equal([channel(floats, 0), floats.data.slice(1, 4)], [[0.625, 1.125, 0.375, 0.875], [2, 12, 1]]); // prettier-ignore
    shader.set(JSON.parse('{"hole": 1, "__proto__": -5}'));
    equal(shader.render(options).data, [159, 255, 0, 255, 0, 0, 0, 0, 96, 255, 0, 255, 0, 0, 0, 0]);
  },

  async wrong_pictures(load) {
    const shader = await load("picture");
    const mistakes = [
      [{ width: 0 }, "the width must be a whole number from 1"],
      [{ heigth: 1 }, "no option 'heigth'"],
      [{ format: "rgb" }, 'format must be "rgba8" or "rgba32f"'],
      [{ inputs: {} }, "reads the input 'shade' (float)"],
      [{ inputs: { ...INPUTS, st: 1 } }, "no input 'st'"],
      [{ inputs: { ...INPUTS, uv: [1, 2, 3] } }, "needs 2 values, or 6 for three corners, not 3"],
      [{ inputs: { ...INPUTS, number: [1, 2, 3] } }, "needs 1 value, not 3"],
      [{ output: "whole" }, "a picture needs floats"],
      [{ output: "hole" }, "no output 'hole'"],
      [{ rows: { first: 1, count: 2 } }, "rows.count must be"],
    ];
    for (const [wrong, text] of mistakes) {
      await refuses(() => shader.render({ width: 2, height: 2, inputs: INPUTS, ...wrong }), text);
    }
  },

  async fragments_from_arrays(load) {
    const shader = await load("picture");
    shader.set("hole", 5);
    const inputs = { uv: [0, 0], shade: 0, number: [1, 2, 3, 4] };
    const area = { x: 3, y: 7, width: 4 };
    const given = { ...inputs, gl_FrontFacing: false, "gl_FragCoord.zw": [1, 1] };
    const { outputs, kept } = shader.runFragments(given, { ...area, covered: [1, 0, 1, 1] });
    equal([kept, outputs.whole, outputs.gl_FragDepth], [[1, 0, 0, 1], [1, 0, 0, 0, 0, 0, 4, 0], [0.5, 0, 0, 0.5]]); // prettier-ignore
    const again = shader.runFragments(inputs, area);
    equal([again.kept, again.outputs.whole[1], again.outputs.gl_FragDepth[0]], [[1, 1, 0, 1], 1, 0.25]);
  },

  async textures(load) {
    const shader = await load("toy");
    const size = { width: 1, height: 2 };
    shader.set("resolution", [1, 2]);
    await refuses(() => shader.render(size), "uses the texture 'albedo', which has not been set");
    const picture = { ...size, data: new Uint8ClampedArray([1, 2, 3, 4, 5, 6, 7, 8]) };
    shader.setTexture("albedo", { ...picture, flipY: true });
    await refuses(() => shader.setTexture("albedo", { ...picture, height: 3 }), "takes 12 bytes");
    await refuses(() => shader.setTexture("albedo", { ...picture, wrap: "again" }), "wrap must be one of");
    await refuses(() => shader.setTexture("albedo", { ...picture, fliter: "nearest" }), "no option 'fliter'");
    await refuses(() => shader.setTexture("time", picture), "no texture 'time'; it has albedo");
    await refuses(() => shader.set("albedo", 0), "(sampler2D) is not a uniform");
    equal(shader.render(size), picture);
    shader.setTexture("albedo", globalThis.ImageData ? new ImageData(picture.data, 1) : picture);
    equal(shader.render({ ...size, origin: "top-left" }), picture);
    (await load("picture")).setTexture("never_read", picture);
  },

  async vertices(load) {
    const shader = await load("mesh");
    const inputs = { position: new Float32Array([1, 2, 3, 4, 5, 6]), turn: [0, 1, 1, 0], id: [-1, 7] };
    const outputs = shader.runVertices(inputs, { firstVertex: 9, instance: 2 });
    equal([outputs.gl_Position, outputs.gl_PointSize], [[1, 2, 3, 2, 4, 5, 6, 2], [9, 10]]); // prettier-ignore
    equal([outputs["surface.uv"], outputs["surface.id"]], [[2, 1, 5, 4], [-2, 14]]); // prettier-ignore
    const id = Int32Array.from({ length: 5001 }, (_, i) => i);
    const many = shader.runVertices({ position: [0, 0, 0], turn: inputs.turn, id });
    equal([many["surface.id"], many.gl_PointSize], [id.map((i) => 2 * i), id]);
    await refuses(
      () => shader.runVertices({ ...inputs, id: [1, 2, 3] }),
      "3 values for each of 3 invocations, not 6",
    );
    await refuses(() => shader.runVertices({ ...inputs, id: [1, 0.5] }), "'id' (int) needs a whole number");
    await refuses(
      () => shader.runVertices({ ...inputs, position: Array(3).fill([1, 2]) }),
      "'position' (vec3) has no part that is a list of 2",
    );
    await refuses(() => shader.runVertices({ position: [1, 2, 3] }), "reads the input 'turn'");
  },

  // An array is bound at its address less its first index, which for some index is the 0 that means unbound.
  async any_first_index_works(load) {
    const [mesh, picture] = [await load("mesh"), await load("picture")];
    const inputs = { position: [1, 2, 3], turn: [1, 0, 0, 1], id: 4 };
    const size = { width: 16, height: 1024, origin: "top-left", inputs: { ...INPUTS, uv: [1, 1] } };
    for (let first = 0; first < size.height; first++) {
      const { gl_Position, ...rest } = mesh.runVertices(inputs, { firstVertex: 4 * first });
      equal([gl_Position, rest["surface.id"], rest.gl_PointSize], [[1, 2, 3, 0], [8], [4 * first]]);
      equal(picture.render({ ...size, rows: { first, count: 1 } }).data[3], 255);
    }
  },

  async hlsl(load) {
    const shader = await load("material");
    shader.set({ items: [{}, { tint: [0, 0, 3], weight: 4 }], transform: [0, 0, 0, 5, 0, 0] });
    shader.setTexture("maps[1]", { width: 2, format: "r32f", data: [10, 20] });
    shader.setSampler("filtering", { filter: "nearest", wrap: "repeat" });
    const picture = shader.render({ width: 4, height: 1, format: "rgba32f" });
    equal([channel(picture, 0), picture.data.slice(1, 4)], [[20, 40, 20, 40], [3, 4, 5]]); // prettier-ignore
    equal(shader.runFragments({ TEXCOORD0: [0.375, 0] }).outputs.SV_Target, [40, 3, 4, 5]);
  },

  async loading(load, read) {
    const bytes = await read("picture");
    const first = await loadShader(Promise.resolve(new Response(bytes)));
    first.set("hole", 3);
    const second = await loadShader(structuredClone(first.compiled));
    equal([first.get("hole"), second.get("hole"), second.stage], [3, -1, "frag"]);

    const version = new TextDecoder("latin1").decode(bytes).match(/(?<="format": ?)\d/).index;
    await refuses(
      () => loadShader(bytes.with(version, bytes[version] + 1)),
      `format ${FORMAT_VERSION + 1} and`,
    );
    await refuses(() => loadShader(bytes.subarray(0, bytes.length - 1)), "damaged");
    await refuses(() => loadShader(bytes.subarray(0, 8)), "not a shader");
    await refuses(() => loadShader(new Uint32Array([0x07230203])), "SPIR-V");
    await refuses(() => loadShader(new ArrayBuffer(0)), "not WebAssembly");
    await refuses(() => loadShader(new Response("", { status: 404 })), "404");
    await refuses(() => loadShader("toy.wasm"), "from its bytes");
  },
};

/** For each case, what went wrong, or null. `read` gives a compiled shader's bytes. */
export async function runCases(read) {
  const results = {};
  for (const [name, test] of Object.entries(CASES)) {
    results[name] = await test(async (file) => loadShader(await read(file)), read).then(
      () => null,
      (error) => error.stack.slice(0, 2000),
    );
  }
  return results;
}
