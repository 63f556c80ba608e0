// A shader's blocks, textures and samplers: their memory, their descriptors and their names.

import { checkKeys, describe, unknownName, wholeNumber } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import {
  DESCRIPTOR_SIZE,
  SAMPLER_KEYS,
  layOutTexture,
  readTexture,
  writeSampler,
  writeTexture,
} from "./textures.mjs";

/** @import { Resource, SamplerState, Texture } from "../shale.d.ts" */
/** @import { Description } from "./format.mjs" */
/** @import { Heap, Range } from "./heap.mjs" */

/**
 * A resource, or one element of an array of them.
 * @typedef {object} Slot
 * @property {Resource} resource With the subscripts in its name and instance name.
 * @property {number} descriptor
 * @property {Range} contents
 * @property {boolean} isMissing Whether the shader cannot run until it is set.
 */

const BUFFER_DESCRIPTOR_SIZE = 8;
const BLOCK_ALIGNMENT = 16;
// The reflection cannot tell how many elements an array of resources without a size needs.
const UNSIZED_ELEMENTS = 256;

const KINDS = {
  buffer: ["uniform_buffer", "storage_buffer", "push_constant"],
  texture: ["combined_sampler", "texture", "image", "texture_buffer", "image_buffer", "subpass_input"],
  sampler: ["combined_sampler", "sampler"],
};

/**
 * `[0][0]`, `[0][1]` and so on.
 * @param {number[]} lengths
 */
export function subscriptsOf(lengths = []) {
  return lengths.reduce(
    (heads, length) =>
      heads.flatMap((head) => Array.from({ length: length || UNSIZED_ELEMENTS }, (_, i) => `${head}[${i}]`)),
    [""],
  );
}

/**
 * A block's array without a size.
 * @param {Resource} resource
 */
function tailOf({ members }) {
  const last = members?.at(-1);
  return last?.array?.[0] === 0 ? { offset: last.offset ?? 0, stride: last.array_stride ?? 1 } : undefined;
}

/**
 * @param {Resource} resource
 * @param {number} size
 */
function checkBufferSize(resource, size) {
  const { name, members = [] } = resource;
  const tail = tailOf(resource);
  if (tail && (size < tail.offset || (size - tail.offset) % tail.stride)) {
    const head = tail.offset ? `${tail.offset} bytes and then ` : "";
    throw new ShaderError(`'${name}' needs ${head}${tail.stride} bytes for each element, not ${size} in all`);
  }
  const least = Math.max(0, ...members.map((member) => (member.offset ?? 0) + (member.size ?? 0)));
  const most = Math.ceil((resource.size ?? 0) / BLOCK_ALIGNMENT) * BLOCK_ALIGNMENT;
  if (!tail && (size < least || size > most)) {
    throw new ShaderError(`'${name}' needs ${resource.size} bytes, not ${size}`);
  }
}

export class Resources {
  #heap;
  /** @type {Slot[]} */
  slots = [];
  /** Where the arguments of exported functions go. It is not among the slots. */
  callBlock = { address: 0, size: 0 };

  /**
   * @param {Heap} heap
   * @param {Description} description
   */
  constructor(heap, { reflection, resources }) {
    this.#heap = heap;
    reflection.resources.forEach((resource, index) => this.#add(resource, resources[index]));
    const index = this.slots.findIndex(({ resource }) => resource.name === reflection.stages[0].call_block);
    if (index >= 0) this.callBlock = this.slots.splice(index, 1)[0].contents;
  }

  /**
   * @param {Resource} whole
   * @param {number} binding 0 if the code does not use it.
   */
  #add(whole, binding) {
    const isBuffer = KINDS.buffer.includes(whole.kind);
    const size = isBuffer ? BUFFER_DESCRIPTOR_SIZE : DESCRIPTOR_SIZE;
    const subscripts = subscriptsOf(whole.array);
    const { address } = this.#heap.allocate(size * subscripts.length, `'${whole.name}'`);
    if (binding) this.#heap.setWords(binding, [address, subscripts.length]);
    const needsContents = isBuffer ? Boolean(tailOf(whole)) : whole.kind !== "sampler";
    subscripts.forEach((subscript, index) => {
      const instance = whole.instance && whole.instance + subscript;
      const resource = { ...whole, name: whole.name + subscript, instance, array: [] };
      // Which elements of an array the code reads is not known.
      const isMissing = Boolean(binding) && needsContents && !subscript;
      const slot = {
        resource,
        descriptor: address + index * size,
        contents: { address: 0, size: 0 },
        isMissing,
      };
      this.slots.push(slot);
      if (isBuffer) this.resize(slot, whole.size ?? 0);
      else writeSampler(this.#heap.buffer, slot.descriptor, resource, {});
    });
  }

  /**
   * @param {keyof typeof KINDS} what
   * @param {string} name A resource's, or a block's instance name.
   */
  #find(what, name) {
    const isNamed = (/** @type {Slot} */ { resource }) =>
      resource.name === name || (name && resource.instance === name);
    const alike = this.slots.filter((slot) => KINDS[what].includes(slot.resource.kind));
    const slot = alike.find(isNamed);
    if (slot) return slot;
    this.refuseOtherKind(what, name);
    const names = alike.map(({ resource }) => resource.name);
    throw unknownName("the shader", what, name, names);
  }

  /**
   * Throws if a resource has the name.
   * @param {string} what What it was taken for.
   * @param {string} name
   */
  refuseOtherKind(what, name) {
    const { kind, type } = this.slots.find((slot) => slot.resource.name === name)?.resource ?? {};
    if (kind)
      throw new ShaderError(`'${name}' (${type}) is not a ${what}: its kind is ${kind.replace("_", " ")}`);
  }

  /** @param {(name: string) => boolean} isNeeded */
  checkSet(isNeeded) {
    const { resource } = this.slots.find((slot) => slot.isMissing && isNeeded(slot.resource.name)) ?? {};
    if (resource) {
      const what = resource.members ? "buffer" : "texture";
      throw new ShaderError(`the shader uses the ${what} '${resource.name}', which has not been set`);
    }
  }

  /**
   * Gives a block another size, and keeps its first bytes.
   * @param {Slot} slot
   * @param {number} size
   */
  resize(slot, size) {
    const old = slot.contents;
    size = Math.max(size, slot.resource.size ?? 0);
    if (old.address && size === old.size) return;
    slot.contents = this.#heap.allocate(size, `'${slot.resource.name}'`);
    this.#heap.bytes(slot.contents).set(this.#heap.bytes(old).subarray(0, size));
    this.#heap.free(old);
    this.#heap.setWords(slot.descriptor, [slot.contents.address, size]);
  }

  /**
   * @param {string} name
   * @param {ArrayBuffer | ArrayBufferView | number} contents
   */
  setBuffer(name, contents) {
    const slot = this.#find("buffer", name);
    const view = contents instanceof ArrayBuffer ? new DataView(contents) : contents;
    if (typeof view !== "number" && !ArrayBuffer.isView(view)) {
      const wanted = "a typed array, an ArrayBuffer or a number of bytes";
      throw new ShaderError(`'${name}' needs ${wanted}, not ${describe(view)}`);
    }
    const size =
      typeof view === "number" ? wholeNumber(`the size of '${name}'`, view, 0, 2 ** 31) : view.byteLength;
    checkBufferSize(slot.resource, size);
    this.resize(slot, size);
    const bytes = this.#heap.bytes(slot.contents).fill(0);
    if (typeof view !== "number") bytes.set(new Uint8Array(view.buffer, view.byteOffset, size));
    slot.isMissing = false;
  }

  /** @param {string} name */
  readBuffer(name) {
    return this.#heap.bytes(this.#find("buffer", name).contents).slice();
  }

  /**
   * @param {string} name
   * @param {Texture & SamplerState} texture
   */
  setTexture(name, texture) {
    const slot = this.#find("texture", name);
    const { resource, descriptor } = slot;
    const layout = layOutTexture(resource, texture);
    writeSampler(this.#heap.buffer, descriptor, resource, texture);
    if (slot.contents.size !== layout.bytes.length) {
      const old = slot.contents;
      slot.contents = this.#heap.allocate(layout.bytes.length, `'${name}'`);
      this.#heap.free(old);
    }
    writeTexture(this.#heap.buffer, descriptor, slot.contents.address, layout);
    slot.isMissing = false;
  }

  /**
   * @param {string} name
   * @param {SamplerState} state
   */
  setSampler(name, state) {
    const { resource, descriptor } = this.#find("sampler", name);
    checkKeys(`the sampler '${name}'`, "option", state, SAMPLER_KEYS);
    writeSampler(this.#heap.buffer, descriptor, resource, state);
  }

  /** @param {string} name */
  readTexture(name) {
    const { resource, descriptor } = this.#find("texture", name);
    return readTexture(this.#heap.buffer, descriptor, resource);
  }
}
