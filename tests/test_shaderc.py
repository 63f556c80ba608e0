"""libshale_shaderc beside the real libshaderc, under one host program (tests/shaderc/host.cpp)."""

import re
from pathlib import Path

import pytest

from harness.tools import ROOT, find_tool, run
from test_glslc import BINDINGS, FILES

VERTEX, FRAGMENT, COMPUTE, INFER, DEFAULT_VERTEX, DEFAULT_FRAGMENT = 0, 1, 2, 6, 7, 8
VULKAN_1_2 = 1 << 22 | 2 << 12
SOURCES = FILES | {
    "plain.vert": "#version 450\nvoid main() {}\n",
    "stated.vert": "#version 450\n#pragma   shader_stage( compute )\nvoid main() {}\n",
    "skipped.txt": "#version 450\n#if 0\n#pragma shader_stage(compute)\n#endif\nvoid main() {}\n",
    "wrong.frag": "#version 450\nvoid main() {\n    bogus;\n}\n",
    "macros.frag": "#version 450\nconst int x = A B;\n",
    "nested.frag": '#version 450\n#include "a.h"\n#include <c.h>\nvoid main() { int x = b + c; }\n',
    "a.h": '#include "b.h"\n',
    "b.h": "const int b = 1;\n",
    "c.h": "const int c = 2;\n",
    "missing.frag": '#version 450\n#include "a.h"\n#include "none.h"\nvoid main() {}\n',
    "inner.frag": '#version 450\n#include "bad.h"\nvoid main() {}\n',
    "bad.h": "\n\nint y = bogus;\n",
    "gl.frag": "#version 450\nlayout(location = 2) uniform vec4 v;\nlayout(location = 0) out vec4 c;\n"
    "void main() { c = v; }\n",
    "position.hlsl": "float4 main(float4 p : P) : SV_Position { return p; }",
    "rays.txt": "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}\n",
    "empty.frag": "",
}
BASES = " ".join(f"base {kind} {10 + 10 * kind}" for kind in range(6))
STATUS = r"^status \d"
VERDICT = r"^(?:status|errors|warnings) \d+|^\S+: (?:error|warning)"
MODEL = r"^status \d|OpEntryPoint \w{4}"

# A line of the host's script, and a pattern for what must be the same in both logs and outputs.
SAME = [
    *(
        (f"assembly {kind} plain.vert main", MODEL)
        for kind in (VERTEX, FRAGMENT, COMPUTE, 5, DEFAULT_FRAGMENT, INFER)
    ),
    *((f"assembly {kind} stated.vert main", MODEL) for kind in (VERTEX, INFER, DEFAULT_FRAGMENT)),
    *((f"assembly {kind} skipped.txt main", MODEL) for kind in (INFER, DEFAULT_VERTEX)),
    *((f"assembly {kind} rays.txt main target 0 {VULKAN_1_2}", MODEL) for kind in range(14, 26)),
    (f"assembly {INFER} s.hlsl main hlsl", MODEL),
    ("spv 1 wrong.frag main", r"^status \d|^\S+: error"),
    ("spv 1 inner.frag main", r"^status \d|^./bad.h:3: error"),
    ("spv 1 empty.frag main", STATUS),
    ("spv 0 warned.vert main", VERDICT),
    ("spv 0 warned.vert main strict", VERDICT),
    ("spv 0 warned.vert main strict quiet", VERDICT),
    ("spv 1 nested.frag main", r"^(?:status|include|unreleased) .*"),
    ("spv 1 missing.frag main", r"^(?:status|unreleased) .*|^missing.frag:3: error|the host has none"),
    ("preprocess 1 macros.frag main define A 1 flag B define A 7", r"x = \d"),
    (f"preprocess {INFER} nested.frag main", r"^status \d|const int \w"),
    ("assembly 0 plain.vert main version 310es", r"OpSource \w+ \d+"),
    ("assembly 0 plain.vert main version 460core", r"OpSource \w+ \d+"),
    ("assembly 0 plain.vert main version 315es", r"OpSource \w+ \d+"),
    (f"assembly 0 plain.vert main target 0 {VULKAN_1_2}", r"Version: \S+"),
    (f"assembly 0 plain.vert main spirv {0x10300}", r"Version: \S+"),
    ("assembly 1 gl.frag main target 1 450", r"OpDecorate %v Location \d"),
    ("spv 1 gl.frag main", STATUS),
    ("assembly 0 plain.vert main debug", r'OpString "plain.vert"'),
    ("assembly 0 plain.vert other", r'OpEntryPoint Vertex \S+ ("\w+")'),
    *((f"assembly 1 s.frag main optimize {level}", r"^status \d|OpName %main") for level in range(3)),
    ("assembly 1 s.frag main nan_clamp", r" [FN]Max "),
    ("spv 1 s.frag main flag AUTO", STATUS),
    (f"assembly 1 s.frag main flag AUTO auto_bind auto_map {BASES}", BINDINGS),
    (f"assembly 1 s.frag main {BASES} stage_base 1 2 70 stage_base 0 3 80", BINDINGS),
    (f"assembly 1 s.hlsl main hlsl offsets iomap {BASES}", BINDINGS),
    ("assembly 1 s.hlsl main hlsl register -1 t2 3 4 register 1 s3 1 1 register 0 b1 5 5", BINDINGS),
    ("assembly 1 s.hlsl other hlsl 16bit", r"OpTypeFloat 16"),
    ("assembly 0 position.hlsl main hlsl invert_y", r"OpFNegate"),
]
UNSUPPORTED = [
    "combine",
    "offsets",
    "hlsl functionality1",
    "iomap base 0 1",
    "target 3 0",
    "register -1 t x 1",
]

NUMBERS = """
OpCapability Shader ; a "comment
%s = OpString "a \\"b\\" ;\\\\
c"
%half = OpTypeFloat 16 %float = OpTypeFloat 32 %double = OpTypeFloat 64
%short = OpTypeInt 16 1 %long = OpTypeInt 64 1 %uint = OpTypeInt 32 0
"""
CONSTANTS = {
    "half": "0 -0.0 1.5 0.1 65504 0x1p+16 0x1.8p+16 0x1p-24 -0x1.ffcp-15",
    "float": "1 -2.5e3 0.1 .5 3.40282347e+38 1.17549435e-38 0x1p-149 0x1p+128 -0x1.8p+128",
    "double": "0.1 1e308 0x1p-1074 -0x1p+1024 0x1.0000000000001p+1024",
    "short": "-32768 32767 0xffff -1",
    "long": "-9223372036854775808 0x123456789",
    "uint": "4294967295 0xff",
}
NUMBERS += "".join(
    f"%{type}{index} = OpConstant %{type} {text}\n"
    for type, texts in CONSTANTS.items()
    for index, text in enumerate(texts.split())
)
NUMBERS += "%sum = OpSpecConstantOp %long IAdd %long0 %long1\nOpSwitch %sum %a -1 %b 0x100000000 %c\n"
NUMBERS += "OpLoopMerge %a %b DontUnroll|Unroll\nOpStore %a %b Aligned|Volatile 16\n"
WRONG_ASSEMBLY = [
    "OpBogus",
    "%a =",
    "OpTypeVoid",
    "%a = OpReturn",
    "%a = OpUndef",
    "OpCapability Bogus",
    "OpCapability Shader Shader",
    'OpName %a "open',
    "OpName a b",
    "%a = OpSpecConstantOp %t ExtInst %b 1",
    "%a = OpTypeVoid %a = OpTypeBool",
    "%v = OpTypeVoid %c = OpConstant %v 1",
    "%t = OpTypeInt 8 1 %c = OpConstant %t 128",
    "%t = OpTypeInt 32 0 %c = OpConstant %t -1",
    "%t = OpTypeFloat 32 %c = OpConstant %t 1e39",
    "%t = OpTypeFloat 32 %c = OpConstant %t 1.5x",
]


class Host:
    def __init__(self, program, folder):
        self.program, self.folder = program, folder

    def __call__(self, lines, files=SOURCES):
        """The log and the output of each line."""
        for name, text in files.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text)
        (self.folder / "script").write_text("".join(f"{index} {line}\n" for index, line in enumerate(lines)))
        run([self.program, "script"], self.folder)
        paths = (self.folder / str(index) for index in range(len(lines)))
        return [
            (path.with_suffix(".log").read_text(), path.with_suffix(".out").read_bytes()) for path in paths
        ]


@pytest.fixture
def ours(pytestconfig, tmp_path_factory):
    return Host(
        pytestconfig.getoption("build_dir").absolute() / "shaderc_host", tmp_path_factory.mktemp("ours")
    )


@pytest.fixture
def real(ours, tmp_path_factory, monkeypatch):
    def run_real(*arguments):
        with monkeypatch.context() as context:
            context.setenv("ASAN_OPTIONS", "detect_leaks=0")  # Its leaks are not ours.
            return host(*arguments)

    host = Host(ours.program.with_name("shaderc_host_real"), tmp_path_factory.mktemp("real"))
    return run_real


def test_the_library_has_every_function_of_the_header(ours):
    declared = set(
        re.findall(
            r"\b(shaderc_\w+)\(", re.sub("//.*", "", Path("/usr/include/shaderc/shaderc.h").read_text())
        )
    )
    symbols = run(
        ["nm", "-g", "--defined-only", ours.program.with_name("libshale_shaderc.a")]
    ).stdout.decode()
    defined = set(re.findall(r" [A-Z] ([a-z]\w+)", symbols))
    assert len(declared) > 40
    assert {name for name in defined if not name.startswith("shale_")} >= declared
    assert all(name.startswith(("shaderc_", "shale_")) for name in defined)


def test_it_behaves_as_libshaderc_does(ours, real):
    def seen(host):
        results = zip(SAME, host([line for line, _ in SAME]), strict=True)
        return {
            line: sorted(set(re.findall(pattern, log + output.decode(errors="replace"), re.M)))
            for (line, pattern), (log, output) in results
        }

    expected = seen(real)
    assert all(expected.values())
    differences = [
        (line, found, expected[line]) for line, found in seen(ours).items() if found != expected[line]
    ]
    assert not differences, "\n".join(map(str, differences))


def test_its_binary_is_that_of_the_program_on_any_thread(ours, compiler):
    (_, alone), (_, together) = ours(["spv 1 s.frag main optimize 2", "threads 1 s.frag main optimize 2"])
    assert alone == together == compiler.compile(ours.folder / "s.frag", ["-O"])


def test_what_it_cannot_honour_is_a_configuration_error(ours):
    for log, output in ours([f"spv 0 plain.vert main {options}" for options in UNSUPPORTED]):
        assert re.match("status 8\nerrors 1\nwarnings 0\nplain.vert: error: (.* not supported|expected)", log)
        assert not output


def test_each_limit_sets_its_constant(ours):
    """glslc lists them in the order of the enum."""
    names = run([find_tool("glslc"), "--show-limits"]).stdout.decode().split()[:166:2]
    values = [re.sub("([XYZ])$", lambda letter: f".{letter[1].lower()}", name) for name in names]
    checks = "".join(f"int a{i}[gl_{value} == {i + 1} ? 1 : -1];\n" for i, value in enumerate(values))
    limits = " ".join(f"limit {i} 99 limit {i} {i + 1}" for i in range(len(names)))
    [(log, _)] = ours([f"spv 0 s main {limits} limit 90 1"], {"s": f"#version 450\n{checks}void main() {{}}"})
    assert names[-1] == "MaxSamples"
    assert log.startswith("status 0")


def test_it_assembles_as_libshaderc_does(ours, real, compiler):
    shaders = [ROOT / "examples" / name for name in ("pbr.vert", "pbr.frag", "blur.comp")]
    texts = [compiler.compile(path, ["-S", flag]).decode() for path in shaders for flag in ("-g", "-O")]
    files = {f"{index}.spvasm": text for index, text in enumerate([NUMBERS, *texts, *WRONG_ASSEMBLY])}
    lines = [f"assemble 0 {name} main" for name in files] + [
        f"assemble 0 0.spvasm main target 0 {VULKAN_1_2}"
    ]

    def seen(host):
        """Word 2 names the generator."""
        return [(log.split("\n")[0], output[:8] + output[12:]) for log, output in host(lines, files)]

    results = seen(ours)
    assert [status for status, _ in results].count("status 5") == len(WRONG_ASSEMBLY)
    assert [line for line, a, b in zip(lines, results, seen(real), strict=True) if a != b] == []
