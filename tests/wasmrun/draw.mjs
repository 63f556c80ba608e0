// Joins a vertex and a fragment shader into a pipeline, by Vulkan's rules.

import { subscriptsOf } from "../../js/lib/resources.mjs";
import { nameOf } from "../../js/lib/streams.mjs";
import { toHalf } from "../../js/lib/texels.mjs";
import { primitivesOf, rasterize } from "./raster.mjs";
import { withResources } from "./resources.mjs";

const LANES = 4;

/** The parts of a variable that the library names, each with the location and component of its scalars. */
function fieldsOf(variable, next, name = nameOf(variable)) {
  const { members, array = [], scalar, rows, columns, component = 0 } = variable;
  if (members) {
    return subscriptsOf(array).flatMap((subscript) =>
      members.flatMap((member) => {
        if (!subscript) next.location = member.location ?? next.location;
        return fieldsOf(member, next, `${name}${subscript}.${member.name}`);
      }),
    );
  }
  const [words, places] = [scalar.endsWith("64") ? 2 : 1, []];
  for (let column = 0; column < subscriptsOf(array).length * columns; column++) {
    for (let row = 0; row < rows; row++) places.push(4 * next.location + component + words * row);
    next.location += Math.ceil((words * rows) / 4);
  }
  return [{ name, scalar, places }];
}

function interfaceOf(shader, direction, locate = ({ location }) => location) {
  return shader.reflection.stages[0][direction].flatMap((variable, index) => {
    const interpolation = shader.compiled.description.interpolations?.[index];
    const fields = fieldsOf(variable, { location: locate(variable) });
    return fields.map((field) => ({ ...field, interpolation, index: variable.index }));
  });
}

function attributeOf(job, place, vertex) {
  const { bytes, format } = job.attributes[place >> 2] ?? {};
  if (!format || place % 4 >= format.channels) return place % 4 === 3 ? 1 : 0;
  const value = new format.Type(bytes.buffer)[vertex * format.channels + (place % 4)] ?? 0;
  return format.name === "rgba8" ? value / 255 : value;
}

/** Of the built-in inputs, those that a shader has. */
function builtinsOf(shader, values) {
  const wanted = shader.inputs.filter(({ name }) => Object.hasOwn(values, name));
  return Object.fromEntries(wanted.map(({ name }) => [name, values[name]()]));
}

function shadeVertices(job, vertices, options, builtins = {}) {
  const { vert } = job.shaders;
  const inputs = builtinsOf(vert, builtins);
  const locate = ({ name, location }) => job.inputLocations.get(name) ?? location;
  for (const { name, places } of interfaceOf(vert, "inputs", locate)) {
    inputs[name] = vertices.flatMap((vertex) => places.map((place) => attributeOf(job, place, vertex)));
  }
  return withResources(job, vert, () => vert.runVertices(inputs, { count: vertices.length, ...options }));
}

/** For each input of the fragment shader, a function for each of its scalars from a vertex to its value. */
function linkVaryings(job, outputs) {
  const keyOf = (field, i) => (job.inputLocations.size ? `${field.name} ${i}` : field.places[i]);
  const sources = new Map(
    interfaceOf(job.shaders.vert, "outputs").flatMap((field) =>
      field.places.map((_, i) => [
        keyOf(field, i),
        (vertex) => outputs[field.name][vertex * field.places.length + i],
      ]),
    ),
  );
  const locate = ({ location }) => job.inputMoves.get(location) ?? location;
  return interfaceOf(job.shaders.frag, "inputs", locate).map((field) => ({
    ...field,
    sources: field.places.map((_, i) => sources.get(keyOf(field, i)) ?? (() => 0)),
  }));
}

/** Writes fragment `from` of the outputs to the targets. */
function writeColors(job, fields, outputs, from, pixel) {
  for (const { name, places } of fields.filter(({ index }) => !index)) {
    places.forEach((place, i) => {
      const { bytes, format } = job.colors[place >> 2] ?? {};
      if (!format || place % 4 >= format.channels) return;
      const value = Number(outputs[name][from * places.length + i]);
      const encode = {
        rgba8: () => Math.round(255 * Math.min(Math.max(value, 0), 1)),
        rgba16f: () => toHalf(value),
      };
      new format.Type(bytes.buffer)[pixel * format.channels + (place % 4)] = encode[format.name]?.() ?? value;
    });
  }
}

/** `compare` is a sum of 1 for less, 2 for equal and 4 for greater. */
function passesDepthTest(job, pixel, depth) {
  if (!job.depth) return true;
  const depths = new Float32Array(job.depth.bytes.buffer);
  const clamped = Math.fround(Math.min(Math.max(depth, 0), 1));
  const passes = job.raster.compare & (clamped < depths[pixel] ? 1 : clamped > depths[pixel] ? 4 : 2);
  if (passes) depths[pixel] = clamped;
  return Boolean(passes);
}

function drawPrimitive(job, vertexOutputs, count, corners, number) {
  const { frag } = job.shaders;
  const { width, height } = job.colors[0].shape;
  // Helpers beyond the target get true inputs too.
  const area = { width: width + (width & 1), height: height + (height & 1) };
  const raster = { viewport: [0, 0, width, height], ...job.raster };
  const { fragments, isFront } = rasterize(vertexOutputs, corners, area, raster);
  const mix = (source, weights) =>
    corners.reduce(
      (sum, corner, i) => sum + (i && weights[i] * (source(corner) - source(corners[0]))),
      source(corners[0]),
    );
  const distances = (name, { weights }) => {
    const length = (vertexOutputs[name]?.length ?? 0) / count;
    return Array.from({ length }, (_, i) =>
      mix((vertex) => vertexOutputs[name][vertex * length + i], weights),
    );
  };
  const culls = (vertexOutputs.gl_CullDistance?.length ?? 0) / count;
  for (let i = 0; i < culls; i++)
    if (corners.every((at) => vertexOutputs.gl_CullDistance[at * culls + i] < 0)) return;

  const inputs = builtinsOf(frag, {
    "gl_FragCoord.zw": () => fragments.flatMap(({ z, w }) => [z, w]),
    gl_FrontFacing: () => isFront,
    gl_PointCoord: () => fragments.flatMap(({ pointCoord = [0, 0] }) => pointCoord),
    gl_PrimitiveID: () => number,
    gl_ClipDistance: () => fragments.flatMap((each) => distances("gl_ClipDistance", each)),
    gl_CullDistance: () => fragments.flatMap((each) => distances("gl_CullDistance", each)),
  });
  for (const { name, scalar, interpolation, sources } of linkVaryings(job, vertexOutputs)) {
    const isFlat = interpolation === "flat" || !/float(16|32)/.test(scalar);
    const weightsOf = (fragment) => (interpolation === "noperspective" ? fragment.linear : fragment.weights);
    inputs[name] = fragments.flatMap((each) =>
      sources.map((source) => (isFlat ? source(corners[0]) : mix(source, weightsOf(each)))),
    );
  }
  const covered = fragments.map(
    (each) =>
      each.isInside &&
      each.x < width &&
      each.y < height &&
      distances("gl_ClipDistance", each).every((d) => d >= 0),
  );
  const testsEarly = frag.compiled.description.early_tests;
  if (testsEarly)
    fragments.forEach(({ x, y, z }, i) => (covered[i] &&= passesDepthTest(job, y * width + x, z)));
  if (!covered.includes(true)) return;

  const { outputs, kept } = withResources(job, frag, () => frag.runFragments(inputs, { ...area, covered }));
  const fields = interfaceOf(frag, "outputs");
  fragments.forEach(({ x, y, z }, i) => {
    const [pixel, mask] = [y * width + x, outputs.gl_SampleMask?.[i] ?? 1];
    if (kept[i] && mask & 1 && (testsEarly || passesDepthTest(job, pixel, outputs.gl_FragDepth?.[i] ?? z))) {
      writeColors(job, fields, outputs, i, pixel);
    }
  });
}

export function draw(job, [topology, , count, instances, firstVertex, firstInstance]) {
  if (job.colors[0].shape.samples > 1) throw new Error("the runner lacks multisampled targets");
  const chooser = job.shaders.vert.outputs.find(({ name }) => /^gl_(Layer|ViewportIndex)/.test(name));
  if (chooser) throw new Error(`the runner lacks ${chooser.name}`);
  const vertices = Array.from({ length: count }, (_, i) => firstVertex + i);
  const builtins = { gl_BaseVertex: () => firstVertex, gl_BaseInstance: () => firstInstance };
  for (let instance = firstInstance; instance < firstInstance + instances; instance++) {
    const outputs = shadeVertices(job, vertices, { firstVertex, instance }, builtins);
    primitivesOf(topology, count).forEach((corners, number) =>
      drawPrimitive(job, outputs, count, corners, number),
    );
  }
}

/**
 * Runs the listed vertices side by side, and passes each straight to the same lane of a quad. The result of
 * the first goes to the pixel; wherever else that vertex is listed, it must give the same.
 */
export function drawInLanes(job, [pixel], payload) {
  const { frag } = job.shaders;
  const vertices = Array.from(new Uint32Array(payload.buffer));
  const inputs = {};
  for (const { name, sources } of linkVaryings(job, shadeVertices(job, vertices, {}))) {
    inputs[name] = vertices.flatMap((_, lane) => sources.map((source) => source(lane)));
  }
  const area = { width: LANES / 2, height: (2 * vertices.length) / LANES };
  const { outputs, kept } = withResources(job, frag, () => frag.runFragments(inputs, area));
  const fields = interfaceOf(frag, "outputs");
  const resultOf = (lane) =>
    kept[lane] &&
    fields
      .map(({ name, places: { length } }) => outputs[name].slice(lane * length, (lane + 1) * length))
      .join();
  vertices.forEach((vertex, lane) => {
    if (vertex === vertices[0] && resultOf(lane) !== resultOf(0)) {
      throw new Error(
        `draw ${pixel} gives (${resultOf(0)}) in lane 0, but (${resultOf(lane)}) in lane ${lane % LANES}`,
      );
    }
  });
  if (kept[0]) writeColors(job, fields, outputs, 0, pixel);
}
