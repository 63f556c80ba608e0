// The package's whole public interface. tsc checks the sources against it; docs/javascript.md explains it.

/** A wrong name, size, type or file. */
export class ShaderError extends Error {}

/** The version of the calling convention that `loadShader` accepts. */
export const FORMAT_VERSION: number;

/** Loads what `shale --emit=wasm` wrote. Each call gives a shader with its own memory. */
export function loadShader(source: ShaderSource | PromiseLike<ShaderSource>): Promise<Shader>;

export type ShaderSource = ArrayBuffer | ArrayBufferView | Response | CompiledShader;

/** Opaque. Loading it again compiles nothing, and it can be posted to a worker. */
export interface CompiledShader {
  readonly module: WebAssembly.Module;
}

export interface Name {
  name: string;
  /** As GLSL spells it. */
  type: string;
}

/** Vectors, matrices (by column) and arrays are lists, nested or flat. Structs and blocks are objects. */
export type Value = number | bigint | boolean | ArrayLike<Value> | { [member: string]: Value };

/** Booleans come as a Uint32Array, and 16-bit floats as a Float32Array. */
export type NumberArray =
  | Float32Array
  | Float64Array
  | Int8Array
  | Int16Array
  | Int32Array
  | BigInt64Array
  | Uint8Array
  | Uint16Array
  | Uint32Array
  | BigUint64Array;

/** By name, the components for one invocation after another, or one value for all. */
export type Arrays = Record<string, Value>;

export interface Shader {
  readonly compiled: CompiledShader;
  readonly reflection: Reflection;
  /** Absent if the file has only functions. */
  readonly stage: "vert" | "frag" | "comp" | undefined;
  /** The members of all uniform blocks, and the loose uniforms, by the names that `set` takes. */
  readonly uniforms: Name[];
  /** With the built-in ones. A struct is listed member by member, and HLSL's are named by their semantics. */
  readonly inputs: Name[];
  readonly outputs: Name[];
  readonly functions: Name[];

  /** Whether a uniform, a member of a block or a resource has this name. */
  has(name: string): boolean;
  /** `name` may lead to a part: `lights[1].color`. Members that an object leaves out keep their values. */
  set(name: string, value: Value): void;
  set(values: Record<string, Value>): void;
  get(name: string): Value;

  /** Copies bytes into a block, or gives it that many zeros. */
  setBuffer(name: string, contents: ArrayBuffer | ArrayBufferView | number): void;
  /** A copy of a block's bytes. */
  readBuffer(name: string): Uint8Array;
  readBuffer<T>(name: string, type: { new (buffer: ArrayBuffer): T; BYTES_PER_ELEMENT: number }): T;

  /** Copies texels into a texture, a combined sampler, a storage image or a texel buffer. */
  setTexture(name: string, texture: Texture & SamplerState): void;
  setSampler(name: string, state: SamplerState): void;
  /** A copy of the first level. */
  readTexture(name: string): TextureContents;

  /** Runs this many workgroups of a compute shader. */
  dispatch(x: number, y?: number, z?: number): void;
  /** Gives each output, `gl_Position` among them. */
  runVertices(inputs: Arrays, options?: VertexOptions): Record<string, NumberArray>;
  /** Runs a rectangle of pixels, row after row, from inputs that the caller has interpolated. */
  runFragments(inputs?: Arrays, options?: FragmentOptions): Fragments;
  render(options: RenderOptions & { format: "rgba32f" }): Picture<Float32Array<ArrayBuffer>>;
  render(options: RenderOptions): Picture;
  /** Calls a function named by `--export`. With `out` parameters, the result has those and `return`. */
  call(name: string, ...values: Value[]): Value | undefined;
}

export interface VertexOptions {
  /** Default: as many as the arrays hold. */
  count?: number;
  /** The `gl_VertexIndex` of the arrays' first element. Default: 0. */
  firstVertex?: number;
  /** The `gl_InstanceIndex`. Default: 0. */
  instance?: number;
}

export interface FragmentOptions {
  /** The least x and y of the rectangle; `gl_FragCoord` is 0.5 more. Default: 0. */
  x?: number;
  y?: number;
  /** Default: 1. */
  width?: number;
  height?: number;
  /** A pixel with a false value here runs only as a helper. Default: none does. */
  covered?: ArrayLike<number | boolean>;
}

export interface Fragments {
  outputs: Record<string, NumberArray>;
  /** 1 for each fragment that is covered and was not discarded. */
  kept: Uint8Array;
}

export interface RenderOptions {
  width: number;
  height: number;
  /** Default: "rgba8", which clamps and rounds. */
  format?: "rgba8" | "rgba32f";
  /** The corner where `gl_FragCoord` and the inputs start. Default: "bottom-left", as in OpenGL. */
  origin?: "bottom-left" | "top-left";
  /**
   * One value for an input, or three: at the origin, across the width and across the height.
   * Default for a `vec2`: (0, 0), (1, 0) and (0, 1).
   */
  inputs?: Record<string, Value>;
  /** The output to draw. Default: that with the lowest location. */
  output?: string;
  /** Only these rows, counted from the top. Default: all. */
  rows?: { first: number; count: number };
}

/** RGBA, the top row first, as in ImageData. Discarded pixels are zeros. */
export interface Picture<T = Uint8ClampedArray<ArrayBuffer>> {
  width: number;
  height: number;
  data: T;
}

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
  /** The data has the top row first, like a picture, and t = 0 is to be the bottom. */
  flipY?: boolean;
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

/** docs/reflection.md describes these. */
export interface Reflection {
  version: number;
  stages: Stage[];
  resources: Resource[];
  specialization_constants: (Variable & { id: number })[];
}

export interface Stage {
  stage: string;
  entry_point: string | null;
  inputs: Variable[];
  outputs: Variable[];
  workgroup_size?: number[];
  call_block?: string;
  entry_resources?: string[];
  functions?: ExportedFunction[];
}

export interface ExportedFunction {
  name: string;
  signature: string;
  selector: number;
  parameters: (Variable & { offset: number; direction: "in" | "out" | "inout" })[];
  result?: Variable & { offset: number };
  resources: string[];
}

export interface Variable {
  name: string;
  type: string;
  scalar?: string;
  rows?: number;
  columns?: number;
  array?: number[];
  members?: Variable[];
  default?: unknown;
  location?: number | null;
  component?: number;
  index?: number;
  semantic?: string;
  offset?: number;
  size?: number;
  array_stride?: number;
  matrix_stride?: number;
  row_major?: boolean;
}

export interface Resource extends Variable {
  kind: string;
  set: number;
  binding: number | null;
  count: number;
  stages: string[];
  instance?: string;
  format?: string;
}

// Compiling

/** The source was refused. `message` has all diagnostics as text, with source lines and carets. */
export class CompileError extends ShaderError {
  readonly diagnostics: Diagnostic[];
  /** The files that were included up to the error. */
  readonly dependencies: string[];
}

/** Compiles one shader, or all stages of a module. The first call loads the compiler. */
export function compile<E extends Emit = never, V extends string = never>(
  source: string | Uint8Array,
  options?: CompileOptions & { emit?: E; glslVersion?: V },
): Promise<Compiled<CodeOf<E, V>>>;

/** Compiles the files of one program together. A file's own options win over `options`. */
export function link<E extends Emit = never, V extends string = never>(
  files: readonly SourceFile[],
  options?: CompileOptions & { emit?: E; glslVersion?: V },
): Promise<Compiled<CodeOf<E, V>>>;

/** For synchronous calls, or where shale.wasm is not beside compile.mjs. */
export function loadCompiler(wasm?: URL | BufferSource | WebAssembly.Module): Promise<Compiler>;

export interface Compiler {
  readonly version: string;
  compile<E extends Emit = never, V extends string = never>(
    source: string | Uint8Array,
    options?: CompileOptions & { emit?: E; glslVersion?: V },
  ): Compiled<CodeOf<E, V>>;
  link<E extends Emit = never, V extends string = never>(
    files: readonly SourceFile[],
    options?: CompileOptions & { emit?: E; glslVersion?: V },
  ): Compiled<CodeOf<E, V>>;
}

type Binary = Uint8Array<ArrayBuffer>;
type CodeOfEmit<E> = E extends "spirv" | "wasm" ? Binary : E extends "nothing" ? undefined : string;
/** By `emit`, or without it by whether there is a `glslVersion`. */
type CodeOf<E, V> = [E] extends [never] ? ([V] extends [never] ? Binary : string) : CodeOfEmit<E>;

export interface Compiled<Code = Binary | string | undefined> {
  /** Of the first output. SPIR-V and WebAssembly are bytes, and the others text. */
  code: Code;
  stage: StageName | undefined;
  /** In the order in which the stages run. `file` is the first of the linked files that went into one. */
  outputs: { stage: StageName | undefined; file: number; code: NonNullable<Code> }[];
  /** With the option `reflect`. */
  reflection: Reflection | undefined;
  /** The warnings as text, and as records. */
  messages: string;
  diagnostics: Diagnostic[];
  /** The names of the included and imported files. */
  dependencies: string[];
}

export interface Diagnostic {
  /** A note belongs to the error or warning before it. */
  severity: "error" | "warning" | "note";
  /** Stable, such as "undeclared-name". */
  name: string;
  message: string;
  file: string;
  /** From 1, the column in bytes of UTF-8. Both are 0 for a message about the whole file. */
  line: number;
  column: number;
}

/** Gives nothing if there is no such file, or throws to say why. `name` defaults to `requested`. */
export type IncludeCallback = (request: {
  requested: string;
  includer: string;
  /** `<name>` rather than `"name"`. */
  isSystem: boolean;
}) => string | Uint8Array | { name?: string; source: string | Uint8Array } | undefined | null;

// prettier-ignore
export type StageName =
  | "vert" | "tesc" | "tese" | "geom" | "frag" | "comp" | "task" | "mesh"
  | "rgen" | "rint" | "rahit" | "rchit" | "rmiss" | "rcall";
export type Emit = "spirv" | "spirv-assembly" | "glsl" | "wasm" | "wat" | "preprocessed" | "ir" | "nothing";
type Letter = "b" | "t" | "s" | "u";
export type DepthRange = "zero-to-one" | "minus-one-to-one";
/** By name. Each value is written as source text; "" defines an empty macro. */
export type Definitions = Readonly<Record<string, string | number | bigint | boolean>>;

/** Each option is the field of shale_options that has its name; include/shale.h describes them. */
export interface FileOptions {
  /** Shown in messages. Its extension may give the stage and the language. */
  name?: string;
  stage?: StageName;
  language?: "glsl" | "hlsl" | "wat" | "ir";
  dialect?: "vulkan" | "gl" | "webgl1" | "webgl2";
  /** Such as "450" or "310es": overrides #version. */
  glslStandard?: string;
  macros?: Definitions;
  /** Built-in constants, such as gl_MaxDrawBuffers. */
  limits?: Definitions;
  /** Serves `#include` and `import`, which are errors without it. */
  include?: IncludeCallback;
  entryPoint?: string;
  /** Such as "ps_5_0". */
  hlslProfile?: string;
}

export interface SourceFile extends FileOptions {
  source: string | Uint8Array;
}

export interface CompileOptions extends FileOptions {
  /** Default: "wasm" for WAT, "glsl" with `glslVersion`, and else "spirv". */
  emit?: Emit;
  /** Default: "none". */
  optimization?: "none" | "speed" | "size";
  reflect?: boolean;
  targetEnv?: "vulkan1.0" | "vulkan1.1" | "vulkan1.2" | "vulkan1.3" | "vulkan1.4" | "opengl4.5";
  spirvVersion?: "1.0" | "1.1" | "1.2" | "1.3" | "1.4" | "1.5" | "1.6";
  /** Of GLSL output, such as "330" or "300es". */
  glslVersion?: string;
  /** Constants to fix, by name or by id. */
  specializations?: Definitions;
  /** Functions that `Shader.call` may run. */
  exports?: readonly string[];
  /** For the WebGL dialects, by their names in GLSL. */
  enabledExtensions?: readonly string[];
  /** Clamps subscripts and initializes variables. Default: on in the WebGL dialects. */
  safety?: boolean;
  debugInfo?: boolean;
  warnings?: "report" | "ignore" | "as-errors";
  color?: boolean;

  autoBindUniforms?: boolean;
  autoMapLocations?: boolean;
  bindingBases?: readonly {
    stage?: StageName;
    kind: "uniform_buffer" | "storage_buffer" | "texture" | "sampler" | "image" | "unordered_access";
    base: number;
  }[];
  preserveBindings?: boolean;
  invertY?: boolean;
  nanClamp?: boolean;
  unrollSamplerLoops?: boolean;
  depthRange?: DepthRange;
  sourceDepthRange?: DepthRange;

  hlslVersion?: 2016 | 2017 | 2018 | 2021;
  hlslLayout?: "direct3d" | "scalar";
  hlslRowMajor?: boolean;
  hlslBackwardCompatible?: boolean;
  hlsl16bitTypes?: boolean;
  registerShifts?: readonly { letter: Letter; space: number | "all"; shift: number }[];
  registerBindings?: readonly {
    stage?: StageName;
    letter: Letter;
    number: number;
    set: number;
    binding: number;
  }[];
  hlslBasesByLetter?: boolean;

  maxSourceSize?: number;
  maxUnrolled?: number;
  maxSteps?: number;
  maxNesting?: number;
  maxIncludeDepth?: number;
  maxTokens?: number;
  maxErrors?: number;
  maxMemory?: number;
  maxExpressionDepth?: number;
  maxCallDepth?: number;
  maxVariableSize?: number;

  /** For work on the compiler, and not stable. */
  passes?: string;
  printAfter?: string;
}
