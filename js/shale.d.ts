export type Texels =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;

/**
 * A number for each channel, as it is stored: 0 to 255 for `rgba8`. The order is by channel, x, y, sample, then
 * slice or layer; row 0 is at t = 0. A Uint8Array or an ArrayBuffer is the bytes of any format, and a Uint16Array
 * is the bits of halves.
 */
export type TexelData = Texels | Uint8ClampedArray | Float64Array | ArrayBuffer | readonly number[];

/** The contents of a texture, a storage image or a texel buffer. An ImageData is one. */
export interface Texture {
  width: number;
  /** Default: 1. */
  height?: number;
  /** Of a 3D texture. */
  depth?: number;
  /** Of an array. A cube takes six: +X, -X, +Y, -Y, +Z, -Z. */
  layers?: number;
  /** Of a multisampled texture. */
  samples?: number;
  /**
   * As in GLSL: "rgba8", "r32f", "rg16f", "rgba8ui", ...; also "rgb8", "srgb8_alpha8" and their kin.
   * Default: the format that the shader declares, or four channels of the data's type.
   */
  format?: string;
  /** Default: zeros. */
  data?: TexelData;
  /** How many mipmap levels `data` holds, one after another; or, in place of `data`, each level's. */
  levels?: number | readonly TexelData[];
  /** Makes the levels that are not given, with a box filter. */
  mipmaps?: boolean;
}

/** A copy of a texture's first level. Halves come as a Float32Array. */
export interface TextureContents {
  width: number;
  height: number;
  depth: number;
  layers: number;
  samples: number;
  format: string;
  data: Texels;
}

export type Filter = "nearest" | "linear";
export type Wrap = "repeat" | "mirror" | "clamp" | "border" | "mirror-clamp";

export interface SamplerState {
  /** For the three filters below. Default: "linear". Integer textures are never filtered. */
  filter?: Filter;
  magFilter?: Filter;
  minFilter?: Filter;
  mipFilter?: Filter;
  /** For the three axes below. Default: "clamp". */
  wrap?: Wrap;
  wrapS?: Wrap;
  wrapT?: Wrap;
  wrapR?: Wrap;
  /** The colour outside an axis whose wrap is "border". Default: zeros. */
  border?: readonly number[];
  /** How a shadow sampler's reference must compare with a texel to give 1. Default: "less-equal". */
  compare?: "never" | "less" | "equal" | "less-equal" | "greater" | "not-equal" | "greater-equal" | "always";
  lodBias?: number;
  minLod?: number;
  maxLod?: number;
}
