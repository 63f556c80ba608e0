// Sets and gets the members of blocks by name.

import { unknownName } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { check, follow, load, memberOf, sizeToHold, store } from "./layout.mjs";

/** @import { Variable } from "../shale.d.ts" */
/** @import { Heap } from "./heap.mjs" */
/** @import { Place } from "./layout.mjs" */
/** @import { Resources, Slot } from "./resources.mjs" */
/** @typedef {{slot: Slot, place: Place}} Root */

/**
 * @param {Variable} variable
 * @param {any} value Its initializer in the reflection, where a struct is a list and "inf" a number.
 * @returns {unknown}
 */
function fromJson(variable, value) {
  const { array = [], members } = variable;
  if (!Array.isArray(value))
    return typeof value === "string" ? Number(value.replace("inf", "Infinity")) : value;
  if (array.length || !members)
    return value.map((part) => fromJson({ ...variable, array: array.slice(1) }, part));
  return Object.fromEntries(members.map((member, index) => [member.name, fromJson(member, value[index])]));
}

export class Variables {
  #heap;
  #resources;
  /** @type {Map<string, Root[]>} What a path can start with. Several make it ambiguous. */
  #roots = new Map();
  /** @type {Root[]} The members of all blocks, by the names that the shader uses. */
  members = [];

  /**
   * @param {Heap} heap
   * @param {Resources} resources
   */
  constructor(heap, resources) {
    this.#heap = heap;
    this.#resources = resources;
    /** @type {Map<string, Root[]>} Names that hold only where the shader has no such name. */
    const shorthands = new Map();
    for (const slot of resources.slots) {
      const { name, instance = "", members } = slot.resource;
      if (!members) continue;
      const block = { ...slot.resource, name: instance, offset: 0 };
      const whole = { slot, place: { ...block, name: instance || name } };
      // HLSL's buffers are arrays, which the compiler has wrapped in blocks.
      if (instance === name && members[0].array?.[0] === 0) {
        this.members.push({ slot, place: { ...memberOf(block, members[0]), name } });
        this.#roots.set(name, this.members.slice(-1));
        continue;
      }
      if (instance) this.#roots.set(instance, [whole]);
      shorthands.set(name, [whole]);
      for (const member of members) {
        const root = { slot, place: memberOf(block, member) };
        const names = instance ? shorthands : this.#roots;
        names.set(member.name, [...(names.get(member.name) ?? []), root]);
        this.members.push(root);
        if ("default" in member)
          store(heap.view(slot.contents), root.place, fromJson(member, member.default));
      }
    }
    this.#roots = new Map([...shorthands, ...this.#roots]);
  }

  /**
   * The longest start of a path that is a name.
   * @param {string} path
   */
  #rootName(path) {
    const ends = [...`${path}.`.matchAll(/[.[]/g)].map((match) => match.index);
    return ends.map((end) => path.slice(0, end)).findLast((name) => this.#roots.has(name));
  }

  /**
   * @param {string} path
   * @returns {Root}
   */
  #find(path) {
    const name = typeof path === "string" ? this.#rootName(path) : undefined;
    const roots = name === undefined ? [] : (this.#roots.get(name) ?? []);
    const namesOf = (/** @type {Root[]} */ list) => list.map(({ place }) => place.name);
    if (roots.length > 1) throw new ShaderError(`'${name}' could be ${namesOf(roots).join(" or ")}`);
    if (!name) {
      this.#resources.refuseOtherKind("uniform", path);
      throw unknownName("the shader", "uniform", path, namesOf(this.members));
    }
    const [{ slot, place }] = roots;
    return { slot, place: follow(place, path.slice(name.length), slot.contents.size) };
  }

  /** @param {string} path */
  has(path) {
    try {
      return Boolean(this.#find(path));
    } catch (error) {
      if (error instanceof ShaderError) return false;
      throw error;
    }
  }

  /**
   * Changes nothing if anything is wrong.
   * @param {[string, unknown][]} assignments
   */
  set(assignments) {
    const checked = assignments.map(([path, value]) => {
      const { slot, place } = this.#find(path);
      const size = sizeToHold(place, value);
      check(size ?? slot.contents.size, place, value);
      return { slot, place, value, size };
    });
    for (const { slot, place, value, size } of checked) {
      if (size !== undefined) {
        this.#resources.resize(slot, size);
        slot.isMissing = false;
      }
      store(this.#heap.view({ ...slot.contents, size: size ?? slot.contents.size }), place, value);
    }
  }

  /** @param {string} path */
  get(path) {
    const { slot, place } = this.#find(path);
    return load(this.#heap.view(slot.contents), place);
  }
}
