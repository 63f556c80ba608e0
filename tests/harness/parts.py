"""The front ends and writers that a build may leave out, and compiles that need them."""

PARTS = {"GLSL_INPUT", "HLSL_INPUT", "WAT_INPUT", "IR_TEXT", "SPIRV_OUTPUT", "GLSL_OUTPUT", "WASM_OUTPUT"}

_SOURCES = {
    "GLSL_INPUT": (
        "glsl",
        b"#version 450\nlayout(location = 0) out float x;\nvoid main() { x = gl_FragCoord.x; }",
    ),
    "HLSL_INPUT": ("hlsl", b"float4 main(float4 p : SV_Position) : SV_Target { return p * 2; }"),
}
_OUTPUTS = {"SPIRV_OUTPUT": "spirv", "GLSL_OUTPUT": "glsl", "WASM_OUTPUT": "wasm", "IR_TEXT": "ir"}

# The parts, the program's arguments, and its standard input.
NEEDS_PART: list[tuple[list[str], list[str], bytes]] = [
    (["WAT_INPUT"], ["-x", "wat"], b"(module (func (result i32) i32.const 7))"),
    *(
        ([front, back], ["-x", language, "-fshader-stage=frag", "-O", f"--emit={emit}"], source)
        for front, (language, source) in _SOURCES.items()
        for back, emit in _OUTPUTS.items()
    ),
]
