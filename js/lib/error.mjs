/** A wrong name, size, type or file. Anything else that the library throws is a bug. */
export class ShaderError extends Error {
  name = "ShaderError";
}
