"""The two-file distribution, and its generator."""

import platform
import re
import shutil
import sys

import pytest

from harness.parts import NEEDS_PART, PARTS
from harness.tools import ROOT, run

# GCC takes as long over the indentation of so large a file as over its code.
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror", "-Wno-misleading-indentation"]
BUILD_SECONDS = 3600

# Each file uses the same names in another way.
CLASHES = {
    "include/shale.h": "#ifndef SHALE_H\n#define SHALE_H\nint shale_sum(void);\n#endif\n",
    "src/all.h": """#ifndef ALL_H
#define ALL_H
typedef struct Shared { int size, place; } Shared;
int from_a(void), from_b(void), from_c(void);
extern const int numbers[];
#endif
""",
    "src/a/own.h": """#ifndef A_OWN_H
#define A_OWN_H
#define WIDTH 1
#define KIND(name) KIND_##name
enum { KIND(X) = 10, KIND(Y) };
typedef struct Writer { int a; } Writer;
int count(void);
#endif
""",
    "src/b/own.h": """#ifndef B_OWN_H
#define B_OWN_H
#define WIDTH 2
enum { KIND_Y = 20 };
typedef struct Writer { double b; } Writer;
static inline int twice(int x) { return 2 * x; }
#endif
""",
    "src/a/a.c": """#include "a/own.h"
#include "all.h"
#include <string.h>
#define LOCAL 100
const int numbers[] = {1000};
static int size(void) { return (int)strlen("a"); }
static int twice(int x) { return x + x + 1; }
int count(void) { return 5; }
int from_a(void) { return (Writer){WIDTH}.a + KIND(Y) + LOCAL + size() + twice(1) + count(); }
""",
    "src/b/b.c": """#include "all.h"
#include "own.h"
#include <stddef.h>
enum { LOCAL = 200 };
struct Own { int size; };
static const int count = 6;
static int size(Shared shared)
{ return shared.size + (int)offsetof(Shared, size) + (struct Own){.size = 1}.size; }
static int (*const place)(Shared) = size;
static int index(void) { return 7; }
int from_b(void)
{ return (int)(Writer){WIDTH}.b + KIND_Y + LOCAL + place((Shared){.size = 3}) + twice(1) + count + index(); }
""",
    "src/c.c": """#include "a/own.h"
#include "all.h"
#include "shale.h"
struct Own { char text[3]; };
int from_c(void) { return WIDTH + KIND_Y + count() + numbers[0] + (int)sizeof(struct Own); }
int shale_sum(void) { return from_a() * 1000 + from_b() + from_c() * 1000000; }
""",
}


def generate(folder, *arguments):
    run([sys.executable, ROOT / "tools" / "amalgamate.py", folder, *arguments])


def exports(path):
    return re.findall(r" [A-Z] (\w+)$", run(["nm", "-g", "--defined-only", path]).stdout.decode(), re.M)


@pytest.fixture
def generate_from(tmp_path):
    def generate_from(files):
        for name, text in {"LICENSE": "", "cmake/parts.txt": "", **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        generate(tmp_path, "--root", tmp_path)

    return generate_from


def test_names_may_repeat_between_files(generate_from, tmp_path):
    generate_from(CLASHES)
    (tmp_path / "main.c").write_text(
        '#include "shale.h"\nint main(void) { return shale_sum() != 1020121241; }'
    )
    run(["cc", *STRICT, "-c", "shale.c"], tmp_path)
    run(["cc", "main.c", "shale.o"], tmp_path)
    run([tmp_path / "a.out"])
    assert all(name.startswith("shale_") for name in exports(tmp_path / "shale.o"))


@pytest.mark.parametrize("cc", ["gcc", "clang"])
def test_floats_are_not_contracted_whatever_the_flags(generate_from, tmp_path, cc):
    source = "double shale_sum(double a, double b, double c) { return a * b + c; }\n"
    generate_from({"include/shale.h": "", "src/a.c": source})
    command = [cc, "-O2", *(["-mfma"] if platform.machine() == "x86_64" else []), "-S", "-o", "-"]
    assert b"fmadd" in run([*command, "src/a.c"], tmp_path).stdout
    assert b"fmadd" not in run([*command, "shale.c"], tmp_path).stdout
    assert "exact floating point" in run([*command, "-ffast-math", "shale.c"], tmp_path, statuses=[1]).stderr


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Gives a function that compiles shale.c, and links the program with it."""
    folder = tmp_path_factory.mktemp("amalgamation")
    generate(folder)
    run(["clang", "-I.", "-c", *(ROOT / "cli").glob("*.c")], folder, timeout=BUILD_SECONDS)
    program = list(folder.glob("*.o"))

    def build(name, cc, *flags):
        outcome = run(
            [cc, *STRICT, *flags, "-c", "shale.c", "-o", f"{name}.obj"], folder, timeout=BUILD_SECONDS
        )
        assert not outcome.stderr
        run([cc, *program, f"{name}.obj", "-lm", "-pthread", "-o", name], folder)
        return folder / name

    return build


def compile_all(program, folder, flags):
    """The messages and the outputs for the shaders of tests/run, some of which each target refuses."""
    sources = {
        path.name.split(".")[0]: path
        for path in sorted((ROOT / "tests" / "run").rglob("*"))
        if path.suffix in (".comp", ".hlsl")
    }
    folder.mkdir()
    arguments = [*flags, "-O", "-DLITERAL", "-I", ROOT / "tests" / "run", *sources.values(), "-o", "./"]
    messages = run([program, *arguments], folder, statuses=[0, 1]).stderr
    outputs = {path.name: path.read_bytes() for path in folder.iterdir()}
    shutil.rmtree(folder)
    assert len(outputs) > 50
    return messages, outputs


@pytest.mark.builds
@pytest.mark.xdist_group("amalgamation")
@pytest.mark.parametrize("cc", ["gcc", "clang"])
def test_it_builds_quietly_and_gives_the_same_output(build, compiler, tmp_path, cc):
    program = build(cc, cc)
    assert all(name.startswith("shale_") for name in exports(program.with_suffix(".obj")))
    # The order of some WebAssembly instructions follows that in which the C compiler evaluates arguments.
    for emit in ("spirv", "glsl", *(["wasm"] if cc == "gcc" else [])):
        flags = [f"--emit={emit}"]
        assert compile_all(program, tmp_path / emit, flags) == compile_all(
            compiler.path, tmp_path / emit, flags
        )


@pytest.mark.builds
@pytest.mark.xdist_group("amalgamation")
def test_macros_leave_parts_out(build):
    absent = PARTS - {"GLSL_INPUT", "SPIRV_OUTPUT"}
    program = build("small", "clang", *(f"-DSHALE_NO_{part}" for part in absent))
    assert not re.search(
        "hlsl_check|wasm_write|wasm_parse|glsl_write|ir_parse", " ".join(exports(program.with_suffix(".obj")))
    )
    for needs, arguments, source in NEEDS_PART:
        is_missing = bool(absent & set(needs))
        outcome = run([program, *arguments, "-", "-o", "-"], statuses=[2 * is_missing], stdin=source)
        assert ("was left out" in outcome.stderr) == is_missing == (not outcome.stdout)
