// Runs in a folder where the packed package is installed. SHALE is the native program, and ROOT the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { test } from "node:test";

import { CompileError, compile, link, loadCompiler, loadShader } from "shale-shaders";
import { includeFiles } from "shale-shaders/includes";

const { SHALE, ROOT } = process.env;
const compiler = await loadCompiler();

const SOURCES = {
  "lit.frag": `#version 450
    layout(constant_id = 0) const int STEPS = 2;
    layout(binding = 0) uniform Scene { vec4 tint[4]; int pick; };
    layout(binding = 1) uniform sampler2D unused;
    layout(binding = 2) uniform sampler2D maps[2];
    layout(location = 0) in vec2 uv;
    layout(location = 0) out vec4 color;
    void main() {
      color = max(tint[pick], 0.1) * gl_MaxDrawBuffers * pow(1.7, 0.3) * 1e-41;
      for (int i = 0; i < 2; i++) color += texture(maps[i], uv) * STEPS;
    #ifdef RED
      color.r = RED;
    #endif
    }`,
  "loose.vert": `#version 450
    uniform Scene { mat4 view; };
    in vec4 position;
    void main() { gl_Position = view * position; }`,
  "old.frag": `#extension GL_OES_standard_derivatives : enable
    precision mediump float;
    uniform int n;
    float f(float x) { return fwidth(x); }
    float g(float x) { return f(x); }
    void main() { vec4 a[3]; a[1] = vec4(g(gl_FragCoord.x)); gl_FragColor = a[1]; }`,
  "old.vert": "void main() { gl_Position = gl_Vertex; }",
  "long.vert": `void main() { ${"gl_Position += gl_Vertex;".repeat(5000)} }`,
  "warns.frag": "#version 450\n#extension GL_no_such : warn\nvoid main() {}",
  "wrong.frag": '#version 450\n/* é */ int a = b, c = d;\n#include "wrong.frag"',
  "paint.hlsl": `cbuffer Scene : register(b1) { float3x4 m; float2 a[2]; half h; };
    StructuredBuffer<float3> points : register(t0);
    float4 main() : SV_Target { return m[0] + a[1].x + h + points[1].x; }
    float4 other() : SV_Target { return h > 0 && a[0].x > 0; }`,
  "old.hlsl": "float4 main() : COLOR { return 1; }",
  "add.wat":
    '(module (func $add (export "add") (param i32 i32) (result i32) (i32.add (local.get 0) (local.get 1))))',
};
for (const [name, text] of Object.entries(SOURCES)) fs.writeFileSync(name, text);

/** The outputs in hexadecimal, the messages and the reflection. */
function natively(flags) {
  fs.rmSync("out", { recursive: true, force: true });
  fs.mkdirSync("out");
  const { stderr, status } = spawnSync(SHALE, [...flags, "-o", "out/"], { encoding: "utf8" });
  assert.ok(status === 0 || status === 1, stderr);
  const names = fs.readdirSync("out").filter((name) => name !== "json");
  return {
    codes: names.map((name) => fs.readFileSync(`out/${name}`, "hex")).sort(),
    messages: stderr.trimEnd(),
    reflection: fs.existsSync("out/json") ? JSON.parse(fs.readFileSync("out/json")) : undefined,
  };
}

function inTheSameForm(run) {
  try {
    const { outputs, messages, reflection } = run();
    const codes = outputs.map(({ code }) => Buffer.from(code).toString("hex")).sort();
    return { codes, messages: messages.trimEnd(), reflection };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return { codes: [], messages: error.message, reflection: undefined };
  }
}

const compileFile = (name, options) =>
  inTheSameForm(() => compiler.compile(fs.readFileSync(name), { name, include: includeFiles(), ...options }));

const AUTO = [
  "-fauto-bind-uniforms -fauto-map-locations",
  { autoBindUniforms: true, autoMapLocations: true },
];
const PIXEL = ["-fshader-stage=frag", { stage: "frag" }];
const WEBGL = [
  "--dialect=webgl1 --enable-extension=GL_OES_standard_derivatives",
  { dialect: "webgl1", enabledExtensions: ["GL_OES_standard_derivatives"] },
];
const OPTIMIZED = ["-O", { optimization: "speed" }];

// A file, flags, the same as options, and what both start from. Each option must change the outcome.
// prettier-ignore
const CASES = [
  ["lit.frag", "-O", { optimization: "speed" }],
  ["lit.frag", "-Os", { optimization: "size" }],
  ["lit.frag", "-S", { emit: "spirv-assembly" }],
  ["lit.frag", "-E", { emit: "preprocessed" }],
  ["lit.frag", "-fsyntax-only", { emit: "nothing" }],
  ["lit.frag", "--emit=ir", { emit: "ir" }],
  ["lit.frag", "--emit=glsl", { emit: "glsl" }],
  ["lit.frag", "--emit=wasm", { emit: "wasm" }],
  ["lit.frag", "--emit=wat", { emit: "wat" }, OPTIMIZED],
  ["lit.frag", "--glsl-version=300es", { glslVersion: "300es" }],
  ["lit.frag", "--reflect=out/json", { reflect: true }],
  ["lit.frag", "-fshader-stage=vert", { stage: "vert" }],
  ["lit.frag", "-x hlsl", { language: "hlsl" }],
  ["lit.frag", "-std=460", { glslStandard: "460" }],
  ["lit.frag", "-DRED=0.5", { macros: { RED: 0.5 } }],
  ["lit.frag", "--limit gl_MaxDrawBuffers=3", { limits: { gl_MaxDrawBuffers: 3 } }],
  ["lit.frag", "--specialize STEPS=5", { specializations: { STEPS: 5 } }],
  ["lit.frag", "-fentry-point=shade", { entryPoint: "shade" }],
  ["lit.frag", "--target-env=vulkan1.3", { targetEnv: "vulkan1.3" }],
  ["lit.frag", "--target-env=opengl", { targetEnv: "opengl4.5" }],
  ["lit.frag", "--target-spv=spv1.3", { spirvVersion: "1.3" }],
  ["lit.frag", "-fpreserve-bindings", { preserveBindings: true }, OPTIMIZED],
  ["lit.frag", "-fnan-clamp", { nanClamp: true }],
  ["lit.frag", "--unroll-sampler-loops", { unrollSamplerLoops: true }],
  ["lit.frag", "-g", { debugInfo: true }],
  ["lit.frag", "-fsafe-output", { safety: true }],
  ["lit.frag", "--passes=promote", { passes: "promote" }],
  ["lit.frag", "--print-after=all", { printAfter: "all" }, ["-O --emit=ir", { optimization: "speed", emit: "ir" }]],
  ["lit.frag", "--max-nesting=2", { maxNesting: 2 }],
  ["long.vert", "--max-memory=300000", { maxMemory: 300000 }],
  ["lit.frag", "--max-source-size=100", { maxSourceSize: 100 }],
  ["lit.frag", "--max-unrolled=1", { maxUnrolled: 1 }, OPTIMIZED],
  ["lit.frag", "--max-steps=1", { maxSteps: 1 }, OPTIMIZED],
  ["paint.hlsl", "--export=other", { exports: ["other"] }, ["-fshader-stage=frag --emit=wasm", { stage: "frag", emit: "wasm" }]],
  ["loose.vert", ...AUTO],
  ["loose.vert", "-fubo-binding-base vert 7", { bindingBases: [{ stage: "vert", kind: "uniform_buffer", base: 7 }] }, AUTO],
  ["loose.vert", "-finvert-y", { invertY: true }, AUTO],
  ["loose.vert", "--depth-range=minus-one-to-one", { depthRange: "minus-one-to-one" }, AUTO],
  ["old.vert", "--source-depth-range=zero-to-one", { sourceDepthRange: "zero-to-one" }, ["--depth-range=zero-to-one", { depthRange: "zero-to-one" }]],
  ["old.frag", ...WEBGL],
  ["old.frag", "-fno-safe-output", { safety: false }, WEBGL],
  ["old.frag", "--max-expression-depth=2", { maxExpressionDepth: 2 }, WEBGL],
  ["old.frag", "--max-call-depth=1", { maxCallDepth: 1 }, WEBGL],
  ["old.frag", "--max-variable-size=20", { maxVariableSize: 20 }, WEBGL],
  ["warns.frag", "-w", { warnings: "ignore" }],
  ["warns.frag", "-Werror", { warnings: "as-errors" }],
  ["warns.frag", "-fcolor-diagnostics", { color: true }],
  ["wrong.frag", "--max-include-depth=3", { maxIncludeDepth: 3 }],
  ["wrong.frag", "--max-tokens=30", { maxTokens: 30 }],
  ["lit.frag", "--max-errors=1", { maxErrors: 1 }, ["-std=100", { glslStandard: "100" }]],
  ["paint.hlsl", "--hlsl-profile=ps_5_0", { hlslProfile: "ps_5_0" }],
  ["paint.hlsl", "-HV 2018", { hlslVersion: 2018 }, ["-fshader-stage=frag -fentry-point=other", { stage: "frag", entryPoint: "other" }]],
  ["paint.hlsl", "-fvk-use-scalar-layout", { hlslLayout: "scalar" }, PIXEL],
  ["paint.hlsl", "-fvk-b-shift 4 all", { registerShifts: [{ letter: "b", space: "all", shift: 4 }] }, PIXEL],
  ["paint.hlsl", "-fresource-set-binding t0 2 3", { registerBindings: [{ letter: "t", number: 0, set: 2, binding: 3 }] }, PIXEL],
  ["paint.hlsl", "-fhlsl-iomap -ftexture-binding-base 9", { hlslBasesByLetter: true, bindingBases: [{ kind: "texture", base: 9 }] }, PIXEL],
  ["paint.hlsl", "-Zpr", { hlslRowMajor: true }, PIXEL],
  ["paint.hlsl", "-enable-16bit-types", { hlsl16bitTypes: true }, PIXEL],
  ["old.hlsl", "-Gec", { hlslBackwardCompatible: true }, ["--hlsl-profile=ps_4_0", { hlslProfile: "ps_4_0" }]],
  ["add.wat", "-g", { debugInfo: true }],
  ["add.wat", "--emit=wat", { emit: "wat" }],
];

for (const [name, flags, options, [baseFlags, base] = ["", {}]] of CASES) {
  test(`${name} ${flags} is as the native program has it`, () => {
    const outcome = compileFile(name, { ...base, ...options });
    assert.deepEqual(outcome, natively([...`${baseFlags} ${flags}`.trim().split(" "), name]));
    assert.notDeepEqual(outcome, compileFile(name, base));
  });
}

test("the examples give the native program's bytes", () => {
  const names = ["examples/blur.comp", "playground/examples/agate.glsl", "playground/examples/canyon.frag"];
  for (const name of names.map((each) => `${ROOT}/${each}`)) {
    for (const emit of ["spirv", "glsl", "wasm"]) {
      const outcome = compileFile(name, { emit, optimization: "speed" });
      assert.deepEqual(outcome, natively([name, "-O", `--emit=${emit}`]));
      assert.ok(outcome.codes.length, outcome.messages);
    }
  }
});

test("a program links, with reflection", async () => {
  const names = [`${ROOT}/examples/pbr.frag`, `${ROOT}/examples/pbr.vert`];
  const files = names.map((name) => ({ name, source: fs.readFileSync(name, "utf8") }));
  const result = await link(files, { optimization: "speed", reflect: true, include: includeFiles() });
  assert.deepEqual(
    result.outputs.map(({ stage, file }) => [stage, file]),
    [
      ["vert", 1],
      ["frag", 0],
    ],
  );
  assert.deepEqual(
    inTheSameForm(() => result),
    natively(["--link", "-O", "--reflect=out/json", ...names]),
  );
});

test("each linked file has its own includes and macros", () => {
  const source = '#version 450\n#include "main"';
  const { outputs } = compiler.link(
    [
      { name: "a.vert", source, include: () => "void main() { gl_Position = vec4(N); }", macros: { N: 7 } },
      { name: "a.frag", source },
    ],
    { emit: "glsl", include: () => "void main() { gl_FragDepth = N; }", macros: { N: 0.25 } },
  );
  assert.match(outputs[0].code, /7\.0/);
  assert.match(outputs[1].code, /0\.25/);
});

test("what it compiles runs", async () => {
  const source =
    "\ufeffimport half;\r\n#pragma stage fragment\r\nvoid main() { out vec4 c = vec4(HALF, 0, 1, 1); }";
  const { code, stage, dependencies } = await compile(source, {
    emit: "wasm",
    include: () => "#define HALF 0.2",
  });
  assert.deepEqual([stage, dependencies], ["frag", ["half.glsl"]]);
  assert.deepEqual([...(await loadShader(code)).render({ width: 1, height: 1 }).data], [51, 0, 255, 255]);
});

test("diagnostics are records", async () => {
  const include = () => ({ name: "lib/ü.glsl", source: "\n/* é */ int a = b;" });
  await assert.rejects(compile('#version 450\n#include "x"', { name: "a.frag", include }), (error) => {
    const message = "undeclared name 'b'";
    const expected = {
      file: "lib/ü.glsl",
      line: 2,
      column: 18,
      severity: "error",
      name: "undeclared-name",
      message,
    };
    assert.deepEqual([error.diagnostics[0], error.dependencies], [expected, ["lib/ü.glsl"]]);
    return error instanceof CompileError;
  });
});

test("the include callback may fail, throw, or compile", () => {
  const including = (include) => () =>
    compiler.compile("#include <x>", { stage: "frag", name: "a", include });
  assert.throws(including(undefined), /^CompileError: a:1:10: error: /);
  assert.throws(
    including(() => undefined),
    /a:1:10: error: cannot include 'x'/,
  );
  assert.throws(
    including(() => assert.fail("no disk")),
    /a:1:10: error: cannot include 'x': no disk/,
  );
  assert.throws(
    including(async () => ""),
    /TypeError: 'include' must return the file, not a promise/,
  );
  assert.throws(
    including(() => ({ text: "" })),
    /TypeError: 'include\(\).source' must be/,
  );
  const nested = (request) => {
    assert.deepEqual(request, { requested: "x", includer: "a", isSystem: true });
    return compiler.compile("#define M main\nvoid M() {}", { stage: "frag", emit: "preprocessed" }).code;
  };
  assert.equal(including(nested)().stage, "frag");
});

test("a wrong option is named", () => {
  for (const [options, message] of [
    [{ optimisation: "speed" }, /there is no option 'optimisation'/],
    [JSON.parse('{"__proto__": 1}'), /there is no option '__proto__'/],
    [{ compiler: 8 }, /there is no option 'compiler'/],
    [{ emit: "constructor" }, /'emit' must be one of "spirv", /],
    [{ name: "a\0b" }, /'name' must be a string without NUL/],
    [{ maxErrors: -1 }, /'maxErrors' must be a whole number/],
    [{ macros: new Map() }, /'macros' must be an object/],
    [{ bindingBases: [{ kind: "image" }] }, /'bindingBases\[0\].base' must be/],
    [{ glslVersion: "301" }, /the GLSL version must be/],
    [null, /'options' must be an object/],
  ])
    assert.throws(() => compiler.compile("", options), { name: "TypeError", message });
  assert.throws(() => compiler.compile(), /'source' must be a string or a Uint8Array/);
  assert.throws(
    () => compiler.link([{ source: "", reflect: true }]),
    /'reflect' is an option of the program/,
  );
});

test("abandoned compiles give back their memory and their stack", () => {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = function (...values) {
    const instance = new Instance(...values);
    assert.equal(memory, undefined, "one instance serves them all");
    ({ memory } = instance.exports);
    return instance;
  };
  return loadCompiler()
    .then((own) => {
      const abandon = (count) => {
        for (let i = 0; i < count; i++) {
          const options = { stage: "frag", maxNesting: 20, include: () => `int a = ${"(".repeat(50)}` };
          assert.throws(() => own.compile('#include "deep"', options), /nested more than 20/);
        }
        return memory.buffer.byteLength;
      };
      assert.equal(abandon(10), abandon(2000));
    })
    .finally(() => (WebAssembly.Instance = Instance));
});

test("the deepest source that the default limits allow compiles, and the compiler outlives an overflow", () => {
  const nested = (depth) =>
    `void main() { gl_FragColor = ${"sin(".repeat(depth)}gl_FragCoord${")".repeat(depth)}; }`;
  assert.throws(() => compiler.compile(nested(200000), { stage: "frag" }), /limit-exceeded/);
  assert.throws(() => compiler.compile(nested(200000), { stage: "frag", maxNesting: 1e6 }));
  for (const emit of ["spirv", "glsl", "wasm"])
    assert.ok(
      compiler.compile(nested(490), { stage: "frag", emit, optimization: "speed" }).code.length > 490,
    );
});
