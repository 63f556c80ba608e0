// Each shader has its own memory, so a job's resources are copied in before it runs and out afterwards.

import { subscriptsOf } from "../../js/lib/resources.mjs";
import { toHalf } from "../../js/lib/texels.mjs";

function format(name, Type, channels) {
  return { name, Type, channels, size: channels * Type.BYTES_PER_ELEMENT };
}

/** By VkFormat. */
export const FORMATS = {
  37: format("rgba8", Uint8Array, 4),
  97: format("rgba16f", Uint16Array, 4),
  126: format("r32f", Float32Array, 1),
};
for (let channels = 1, number = 98; channels <= 4; channels++) {
  for (const [suffix, Type] of Object.entries({ ui: Uint32Array, i: Int32Array, f: Float32Array })) {
    FORMATS[number++] = format(`${"rgba".slice(0, channels)}32${suffix}`, Type, channels);
  }
}

/** Vulkan takes a buffer of any size, and the library only one that suits the block. */
function fitted(bytes, { members, size }) {
  const { array, offset, array_stride: stride } = members.at(-1);
  const length =
    array?.[0] === 0 ? offset + Math.max(Math.floor((bytes.length - offset) / stride), 0) * stride : size;
  const copy = new Uint8Array(length);
  copy.set(bytes.subarray(0, length));
  return copy;
}

function textureOf({ type }, { bytes, format, shape = { width: bytes.length / format.size } }) {
  // Drivers read an integer's bits whichever sign its format has, and suites rely on that.
  const name = format.name.replace(/u?i$/, type.startsWith("u") ? "ui" : "i");
  // As in tests/vkrun, every sample gets the first texel.
  const repeated = () =>
    new Uint8Array(format.size * shape.width * shape.height * shape.layers * shape.samples).map(
      (_, i) => bytes[i % format.size],
    );
  return { ...shape, format: name, data: shape.samples > 1 ? repeated() : bytes };
}

function texelBytes({ format, data }) {
  return new Uint8Array((format.endsWith("16f") ? Uint16Array.from(data, toHalf) : data).buffer);
}

/** Gives the function that reads back what the shader may write. */
function upload(shader, item, name, { resource = { bytes: new Uint8Array() }, state } = {}) {
  if (item.members) {
    shader.setBuffer(name, fitted(resource.bytes, item));
    return (
      item.kind === "storage_buffer" && (() => shader.readBuffer(name).subarray(0, resource.bytes.length))
    );
  }
  if (item.kind === "sampler" && state) shader.setSampler(name, state);
  else if (resource.format) shader.setTexture(name, { ...textureOf(item, resource), ...state });
  const isWritten = item.kind.startsWith("image") && resource.format && !(resource.shape?.samples > 1);
  return isWritten && (() => texelBytes(shader.readTexture(name)));
}

export function withResources(job, shader, work) {
  const bindings = job.bindingsByStage[shader.stage] ?? job.bindings;
  const written = [];
  for (const item of shader.reflection.resources) {
    subscriptsOf(item.array).forEach((subscript, element) => {
      const bound = bindings.get(
        item.kind === "push_constant" ? "push" : `${item.set}.${item.binding}[${element}]`,
      );
      if (!bound && item.kind === "uniform_buffer") return;
      const read = upload(shader, item, item.name + subscript, bound);
      if (bound && read) written.push({ bytes: bound.resource.bytes, before: read(), read });
    });
  }
  const result = work(shader);
  // Only what changed, since several blocks may be views of one buffer.
  for (const { bytes, before, read } of written) {
    const after = read();
    if (Buffer.compare(before, after)) after.forEach((byte, i) => byte === before[i] || (bytes[i] = byte));
  }
  return result;
}
