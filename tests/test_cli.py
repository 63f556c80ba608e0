"""The command line: flags, output names, files, messages and exit statuses."""

import json
import os
import pty
import re
import resource
import signal
import struct
import subprocess
import time
from pathlib import Path

import pytest

from harness.tools import OPTIMIZATION_LEVELS, ROOT, find_tool, run

MAGIC = struct.pack("<I", 0x07230203)
EMPTY = "#version 450\nvoid main() {}\n"
WITH_PRAGMA = "#version 450\n#pragma shader_stage(vertex)\nvoid main() {}\n"
WRONG = "#version 450\nvoid main() { bogus; }\n"
WARNED = "#version 450\n#extension GL_EXT_imaginary : enable\nvoid main() {}\n"
EXAMPLES = [ROOT / "examples" / name for name in ("pbr.vert", "pbr.frag", "blur.comp")]


def fragment(body, declarations=""):
    interface = "layout(location = 0) in float x;\nlayout(location = 0) out vec4 color;"
    return f"#version 450\n{interface}\n{declarations}\nvoid main() {{ {body} }}\n"


def including(*names):
    return "#version 450\n" + "".join(f"#include {name}\n" for name in names) + "void main() {}\n"


class Shell:
    """Runs the compiler in a folder of its own, which starts with a.vert, b.frag and bad.vert."""

    def __init__(self, program, folder):
        self.program, self.folder = program, folder
        self.written = set()
        self.write({"a.vert": EMPTY, "b.frag": EMPTY, "bad.vert": WRONG})

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
            self.written.add(name)

    def __call__(self, *arguments, status=0, stdin=""):
        return run([self.program, *arguments], self.folder, [status], stdin.encode())

    def start(self, *arguments, **options):
        options = {"stderr": subprocess.PIPE} | options
        return subprocess.Popen([self.program, *arguments], cwd=self.folder, **options)

    def text(self, *arguments, stdin=""):
        return self(*arguments, stdin=stdin).stdout.decode()

    def assembly(self, source, *flags, name="s.frag"):
        self.write({name: source})
        return self.text(*flags, "-S", name, "-o", "-")

    def read(self, name):
        return (self.folder / name).read_bytes()

    def new_files(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder)) for path in files} - self.written


@pytest.fixture
def shale(compiler, tmp_path):
    (tmp_path / "out").mkdir()
    return Shell(compiler.path, tmp_path)


def finish(process):
    stderr = process.communicate(timeout=60)[1]
    return process.returncode, stderr.decode()


# Usage


def test_version_is_the_headers(shale):
    header = (ROOT / "include" / "shale.h").read_text()
    version = ".".join(re.findall(r"#define SHALE_VERSION_\w+ (\d+)", header))
    assert f"project(shale VERSION {version} " in (ROOT / "CMakeLists.txt").read_text()
    assert shale.text("--version") == f"shale {version}\n"


def test_the_manual_has_every_flag_of_the_help(shale):
    flags = set(re.findall(r"^  (-[\w-]+)", shale.text("--help"), re.M))
    documented = set(re.findall(r"`(-[\w-]+)", (ROOT / "docs" / "cli.md").read_text()))
    assert {"-o", "--target-env", "-fubo-binding-base"} <= flags <= documented
    assert shale.text("-h") == shale.text("--help")


def test_the_manual_page_is_in_step_with_the_help(shale):
    page = ROOT / "docs" / "shale.1"
    run(["mandoc", "-Tlint", "-Wwarning", page])
    heads = " ".join(re.findall(r"^\.TP\n(.*)", page.read_text().replace("\\-", "-"), re.M))
    in_page = set(re.findall(r"(?<![\w.-])-[\w-]+", heads))
    assert set(re.findall(r"^  (-[\w-]+)", shale.text("--help"), re.M)) <= in_page
    for flag in in_page:
        assert "unknown flag" not in run([shale.program, flag], shale.folder, [0, 2]).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "no input files"),
        ("a.vert -o", "'-o' needs a value"),
        ("a.vert --taget-env=vulkan", "did you mean '--target-env'?"),
        ("a.vert -fsyntax_only", "did you mean '-fsyntax-only'?"),
        ("a.vert --zzzzzz", "unknown flag '--zzzzzz'; --help"),
        ("a.vert -O2", "'-O' optimizes"),
        ("a.vert -T vs_6_0", "'--hlsl-profile'"),
        ("a.vert -Werror=all", "takes no value"),
        ("a.vert -mfmt=hex", "expected bin|c|num"),
        ("a.vert -fshader-stage=pixel", "invalid value 'pixel'"),
        ("a.vert --target-env=vulkan9", "invalid value"),
        ("a.vert -j 0", "positive number"),
        ("a.vert -j-1", "positive number"),
        ("a.vert --max-nesting=4294967296", "positive number"),
        ("a.vert --max-memory=99999999999999G", "positive number"),
        ("a.vert --limit gl_MaxDrawBuffers", "NAME=N"),
        ("a.vert -flimit=MaxDrawBuffers", "pairs"),
        ("a.vert --specialize =1", "NAME=VALUE"),
        ("a.vert -D=1", "NAME[=VALUE]"),
        ("a.vert -fubo-binding-base frag", "needs a value"),
        ("-fubo-binding-base a.vert", "invalid value 'a.vert'"),
        ("a.vert b.frag", "'-c' compiles each"),
        ("-c a.vert b.frag -o x.spv", "-o DIR/"),
        ("-c a.vert b.frag -o -", "-o DIR/"),
        ("-S -mfmt=c a.vert", "only for binary"),
        ("-S --emit=ir a.vert", "cannot be used with"),
        ("-S --print-after=all a.vert", "writes IR"),
        ("-M -MD a.vert", "cannot be used with"),
        ("-MT x a.vert", "need '-M' or '-MD'"),
        ("-c -MD -MF x.d a.vert b.frag", "one input"),
        ("-MD -MF x a.vert -o x", "both the output and the make rule"),
        ("-E - -", "only once"),
        ("-c a.vert out/../a.vert", "would both write 'a.vert.spv'"),
        ("-c m.mesh m.task", "would both write 'm.spv'"),
        ("a.vert -o ./a.vert", "would overwrite the input"),
        ("-MD -MF a.vert a.vert", "would overwrite the input"),
        ("--link -c a.vert b.frag", "cannot be used with '-c'"),
        ("--link -E a.vert b.frag", "cannot be used with '-E'"),
        ("--link a.vert b.frag -o x.spv", "several stages would go there"),
        ("--link a.vert b.frag -o -", "several stages would go there"),
        ("-c a.vert b.frag --reflect=r.json", "use '--link'"),
        ("-fsyntax-only a.vert --reflect=r.json", "describes an output"),
        ("a.vert --reflect=a.vert", "would overwrite the input"),
        ("a.vert --reflect=x -o x", "both an output and the reflection"),
        ("a.vert --glsl-version=300", "300es"),
        ("a.vert --glsl-version=330 --emit=spirv", "is for GLSL output"),
    ],
)
def test_wrong_usage(shale, arguments, message):
    assert message in shale(*arguments.split(), status=2).stderr
    assert not shale.new_files()
    assert shale.read("a.vert").decode() == EMPTY


@pytest.mark.parametrize(
    "arguments",
    ["-c s.spvasm", "-c s.wasm"],
)
def test_unsupported_features_are_refused(shale, arguments):
    assert "not supported" in shale(*arguments.split(), "a.vert", status=2).stderr
    assert not shale.new_files()


@pytest.mark.parametrize("flag", ["-std=latest", "--limit=gl_MaxImagination=1", "--passes=no-such-pass"])
def test_a_value_that_the_library_rejects_is_wrong_usage(shale, flag):
    assert flag.split("=")[1] in shale(flag, "a.vert", status=2).stderr


# Where output goes


@pytest.mark.parametrize(
    ("arguments", "outputs"),
    [
        ("a.vert", "a.spv"),
        ("a.vert -o x", "x"),
        ("-c a.vert -oout/x.bin", "out/x.bin"),
        ("-c a.vert b.frag sub/c.comp", "a.vert.spv b.frag.spv c.comp.spv"),
        ("-c sub/p.glsl sub/q.vert.glsl sub/bare", "p.spv q.vert.spv bare.spv"),
        ("-c -fshader-stage=vert m.mesh", "m.spv"),
        ("-S a.vert sub/p.glsl", "a.vert.spvasm p.spvasm"),
        ("a.vert sub/p.glsl -o out/", "out/a.vert.spv out/p.spv"),
        ("-c -fshader-stage=vert m.mesh m.task -o out/", "out/m.mesh.spv out/m.task.spv"),
        ("-E a.vert -o out/", "out/a.vert.i"),
        ("-c --emit=ir a.vert", "a.vert.ir"),
        ("--emit=spirv a.vert -o x.glsl", "x.glsl"),
        ("-MD a.vert", "a.spv a.vert.spv.d"),
        ("-MD a.vert -o out/x.spv", "out/x.spv out/x.spv.d"),
        ("-MD -S a.vert", "a.vert.spvasm a.vert.spvasm.d"),
        ("-M a.vert -o out/", "out/a.vert.spv.d"),
        ("-c -- -dash.vert", "-dash.vert.spv"),
        ("-fsyntax-only a.vert b.frag", ""),
        ("-E a.vert b.frag", ""),
        ("a.vert -o /dev/null", ""),
    ],
)
def test_output_names(shale, arguments, outputs):
    shale.write(dict.fromkeys(["sub/c.comp", "m.mesh", "m.task", "-dash.vert"], EMPTY))
    shale.write(dict.fromkeys(["sub/p.glsl", "sub/q.vert.glsl", "sub/bare"], WITH_PRAGMA))
    shale(*arguments.split())
    assert shale.new_files() == set(outputs.split())


def test_standard_streams(shale):
    shale("a.vert")
    assert shale("-fshader-stage=vert", "-", "-o", "-", stdin=EMPTY).stdout == shale.read("a.spv")
    assert shale("-fshader-stage=vert", "-", status=1, stdin=WRONG).stderr.startswith("<stdin>:2:")


def test_a_long_source_comes_whole_through_a_pipe(shale):
    assert "the_end" in shale.text("-E", "-", stdin=EMPTY + "// padding\n" * 50000 + "the_end\n")


def test_dev_stdout_is_written_in_place(shale):
    shale.write({"log": "before\n"})
    with (shale.folder / "log").open("ab") as log:
        assert finish(shale.start("a.vert", "-o", "/dev/stdout", stdout=log)) == (0, "")
    assert shale.read("log") == b"before\n" + shale("a.vert", "-o", "-").stdout


@pytest.mark.parametrize("size", [0, 1, None, 100000], ids=["empty", "shorter", "same-size", "longer"])
def test_an_older_output_is_replaced(shale, size):
    expected = shale("a.vert", "-o", "-").stdout
    shale.write({"a.spv": "?" * (len(expected) if size is None else size)})
    shale("a.vert")
    assert shale.read("a.spv") == expected
    assert not shale.new_files()


@pytest.mark.parametrize("size", [100, 16383, 16384, 40000])
@pytest.mark.parametrize("cut, added", [(0, b"?"), (1, b""), (1, b"?")], ids=["longer", "shorter", "other"])
def test_an_old_output_that_differs_only_at_its_end_is_replaced(shale, size, cut, added):
    shale.write({"long.vert": "x" * (size - 1) + "\n"})
    shale("-E", "long.vert", "-o", "long.i")
    expected = shale.read("long.i")
    assert len(expected) == size
    (shale.folder / "long.i").write_bytes(expected[: size - cut] + added)
    shale("-E", "long.vert", "-o", "long.i")
    assert shale.read("long.i") == expected


def test_an_unchanged_output_gets_a_new_time(shale):
    shale("a.vert")
    os.utime(shale.folder / "a.spv", (1000, 1000))
    shale("a.vert")
    assert (shale.folder / "a.spv").stat().st_mtime >= (shale.folder / "a.vert").stat().st_mtime


@pytest.mark.parametrize(
    ("arguments", "outputs"),
    [
        ("b.frag a.vert helper.vert", {"a.vert.spv", "b.frag.spv"}),
        ("helper.vert a.vert b.frag -o out/ --emit=glsl", {"out/helper.vert.glsl", "out/b.frag.glsl"}),
        ("a.vert helper.vert -o one.spv --reflect r.json", {"one.spv", "r.json"}),
        ("a.vert b.frag -fsyntax-only", set()),
    ],
)
def test_linked_stages_are_named_after_their_first_files(shale, arguments, outputs):
    shale.write({"helper.vert": "#version 450\nvoid helper() {}\n"})
    shale("--link", *arguments.split())
    assert shale.new_files() == outputs


def test_a_linked_stage_depends_on_the_whole_program(shale):
    shale.write({"b.frag": including('"i.h"'), "i.h": ""})
    shale("--link", "-MD", "a.vert", "b.frag")
    assert shale.read("a.vert.spv.d") == b"a.vert.spv: a.vert b.frag i.h\n"


def test_a_symbolic_link_is_written_through(shale):
    shale.write({"out/real.spv": "old"})
    (shale.folder / "a.spv").symlink_to("out/real.spv")
    shale("a.vert")
    assert (shale.folder / "a.spv").is_symlink()
    assert shale.read("out/real.spv") == shale("a.vert", "-o", "-").stdout


def test_no_source_is_overwritten_under_another_name(shale):
    shale.write({"s.vert": including('"i.h"'), "i.h": "// kept\n"})
    (shale.folder / "a.vert.spv").symlink_to("b.frag")
    assert "would overwrite the input 'b.frag'" in shale("-c", "a.vert", "b.frag", status=2).stderr
    assert "included file" in shale("s.vert", "-o", "i.h", status=2).stderr
    assert (shale.read("b.frag").decode(), shale.read("i.h")) == (EMPTY, b"// kept\n")


def test_a_refused_source_leaves_outputs_alone(shale):
    shale.write({"old.spv": "old"})
    shale("-MD", "bad.vert", status=1)
    shale("-MD", "bad.vert", "-o", "old.spv", status=1)
    assert shale.read("old.spv") == b"old"
    assert not shale.new_files()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("absent.vert", "cannot read 'absent.vert'"),
        ("out", "cannot read 'out'"),
        ("a.vert -o absent/x.spv", "cannot write 'absent/x.spv'"),
        ("a.vert -o absent/", "cannot write 'absent/a.vert.spv'"),
        ("a.vert -o out", "cannot write 'out'"),
        ("a.vert -o /dev/full", "cannot write '/dev/full'"),
        ("a.vert -MD -MF absent/x.d", "cannot write 'absent/x.d'"),
        ("--link a.vert b.frag -o absent/ --reflect=x.json", "cannot write 'absent/a.vert.spv'"),
        ("--link a.vert b.frag --reflect=absent/x.json", "cannot write 'absent/x.json'"),
        ("a.vert -o absent/x.h -MD -MF x.d --reflect=x.json", "cannot write 'absent/x.h'"),
        ("a.vert -o /dev/full -MD -MF x.d --reflect=x.json", "cannot write '/dev/full'"),
    ],
)
def test_trouble_with_files(shale, arguments, message):
    assert message in shale(*arguments.split(), status=2).stderr
    assert not shale.new_files()


@pytest.mark.parametrize("reflection", ["new.json", "old.json", "link.json", "-", "/dev/stdout"])
def test_a_stage_that_cannot_be_written_leaves_the_programs_other_files_alone(shale, reflection):
    shale.write({"old.json": "old", "a.vert.spv": "old"})
    shale("--link", "a.vert", "b.frag", "-MD", "-o", "out/")
    (shale.folder / "out" / "b.frag.spv").unlink()
    (shale.folder / "out" / "b.frag.spv").mkdir()
    os.utime(shale.folder / "out" / "a.vert.spv", (1000, 1000))
    (shale.folder / "b.frag.spv").mkdir()
    (shale.folder / "link.json").symlink_to("absent.json")
    before = shale.new_files()
    for folder in ("./", "out/"):
        failed = shale("--link", "a.vert", "b.frag", "-MD", "-o", folder, "--reflect", reflection, status=2)
        assert f"cannot write '{folder}b.frag.spv'" in failed.stderr and not failed.stdout
    assert shale.read("old.json") == shale.read("a.vert.spv") == b"old"
    assert (shale.folder / "out" / "a.vert.spv").stat().st_mtime == 1000
    assert shale.new_files() == before


def test_a_device_and_files_are_each_written_once(shale):
    described = shale.text("a.vert", "-MD", "--reflect=/dev/stdout")
    assert described == shale.text("a.vert", "-o", "/dev/null", "--reflect=-")
    assert shale.new_files() == {"a.spv", "a.vert.spv.d"}


@pytest.mark.parametrize("output", ["new.spv", "old.spv", "link.spv"])
def test_a_write_that_fails_half_way_leaves_nothing(shale, output):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    shale.write({"old.spv": "old"})
    (shale.folder / "link.spv").symlink_to("absent.spv")
    status, stderr = finish(shale.start("a.vert", "-o", output, preexec_fn=limit_file_size))
    assert status == 2 and f"cannot write '{output}'" in stderr
    assert shale.read("old.spv") == b"old"
    assert not shale.new_files()


@pytest.mark.parametrize("arguments", ["a.vert -o -", "-E a.vert b.frag", "--help"])
def test_a_closed_pipe_is_a_status_not_a_signal(shale, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    status, stderr = finish(shale.start(*arguments.split(), stdout=writer))
    os.close(writer)
    assert status == 2 and stderr.count("cannot write") == 1


def test_an_interrupt_leaves_only_whole_outputs(shale):
    names = [f"s{i}.vert" for i in range(1000)]
    shale.write(dict.fromkeys(names, EMPTY))
    # Waiting for standard input keeps the run from ending before the signal comes.
    with shale.start("-j4", "-o", "out/", *names, "-", stdin=subprocess.PIPE) as process:
        while process.poll() is None and not (shale.folder / "out" / "s50.vert.spv").exists():
            time.sleep(0.001)
        process.terminate()
        assert process.wait(timeout=60) == -signal.SIGTERM
    assert {shale.read(name) for name in shale.new_files()} == {shale("a.vert", "-o", "-").stdout}


# Many files


def test_one_bad_file_does_not_stop_the_others(shale):
    shale("-c", "bad.vert", "a.vert", status=1)
    shale("-c", "absent.vert", "bad.vert", "b.frag", status=2)
    assert shale.new_files() == {"a.vert.spv", "b.frag.spv"}


def test_order_does_not_depend_on_threads(shale):
    slow = fragment("color = sin(color) * x;" * 5000)
    sources = {f"s{i}.frag": fragment(f"color = vec4({'bogus' if i % 7 == 3 else i});") for i in range(600)}
    shale.write(sources | {"slow.frag": slow})
    one, many = (shale(jobs, "-S", "-o", "-", "slow.frag", *sources, status=1) for jobs in ("-j1", "-j8"))
    assert one == many
    assert re.findall(r"^s(\d+)\.frag:.* error:", many.stderr, re.M) == [str(i) for i in range(3, 600, 7)]


def test_a_file_compiles_the_same_alone_and_among_others(shale):
    shale("-c", "-j2", *EXAMPLES)
    for example in EXAMPLES:
        assert shale.read(f"{example.name}.spv") == shale(example, "-o", "-").stdout


# Includes and make rules


def test_quoted_includes_look_beside_the_includer_first(shale):
    shale.write({"src/s.vert": including('"q.h"', "<q.h>", '"second.h"', '"folder.h"')})
    shale.write({"src/folder.h/file": "", "two/second.h": '#include "r.h"\n'})
    shale.write(dict.fromkeys(["src/q.h", "one/q.h", "two/q.h", "one/r.h", "two/r.h", "two/folder.h"], ""))
    rule = shale.text("-M", "-I", "one", "-Itwo/", "src/s.vert")
    assert rule == "s.vert.spv: src/s.vert src/q.h one/q.h two/second.h two/r.h two/folder.h\n"


def test_one_file_has_one_natural_name(shale):
    absolute = f'"{shale.folder}/lib/once.h"'
    shale.write({"src/s.vert": including('"../lib/./once.h"', "<once.h>", '"alias.h"', absolute)})
    shale.write({"lib/once.h": "#pragma once\nfloat only_once;\n"})
    (shale.folder / "src" / "alias.h").symlink_to("../lib/once.h")
    shale("-c", "-MD", "-I./lib", "src/s.vert")
    assert shale.read("s.vert.spv.d") == b"s.vert.spv: src/s.vert lib/once.h\n"


def test_a_path_through_a_linked_folder_is_not_shortened(shale):
    shale.write({"deep/src/s.vert": including('"../i.h"'), "deep/i.h": "", "i.h": "#error the wrong file\n"})
    (shale.folder / "link").symlink_to("deep/src")
    assert shale.text("-M", "link/s.vert") == "s.vert.spv: link/s.vert link/../i.h\n"


def test_a_missing_include_is_the_sources_mistake(shale):
    shale.write({"s.vert": including('"absent.h"'), "t.vert": including('"pipe.h"')})
    os.mkfifo(shale.folder / "pipe.h")
    assert re.match(r"s\.vert:2:\d+: error: .*absent\.h", shale("s.vert", status=1).stderr)
    assert re.match(r"t\.vert:2:\d+: error: .*pipe\.h", shale("t.vert", status=1).stderr)


@pytest.mark.parametrize(
    ("flags", "file", "target"),
    [
        ("-M", None, "s.vert.spv"),
        ("-MM -MT custom", None, "custom"),
        ("-M -o rule", "rule", "s.vert.spv"),
        ("-M -MF rule", "rule", "s.vert.spv"),
        ("-MD -o out/x.spv", "out/x.spv.d", "out/x.spv"),
        ("-MD -o out/", "out/s.vert.spv.d", "out/s.vert.spv"),
        ("-MD -c -MFrule -MT$(OUT)", "rule", "$(OUT)"),
    ],
)
def test_make_rules(shale, flags, file, target):
    shale.write({"s.vert": including('"i.h"'), "i.h": ""})
    stdout = shale(*flags.split(), "s.vert").stdout
    assert (shale.read(file) if file else stdout).decode() == f"{target}: s.vert i.h\n"


def test_make_reads_escaped_paths(shale):
    shale.write({"my s.vert": including('"my dir/#1 $.h"'), "my dir/#1 $.h": ""})
    shale("-c", "-MD", "my s.vert")
    shale.write({"Makefile": "include my\\ s.vert.spv.d\n%.spv:\n\ttrue\n"})
    is_up_to_date = ["make", "--question", "my s.vert.spv"]
    assert run(is_up_to_date, shale.folder, statuses=(0, 1)).status == 0
    os.utime(shale.folder / "my dir" / "#1 $.h", (time.time() + 100,) * 2)
    assert run(is_up_to_date, shale.folder, statuses=(0, 1)).status == 1


# Messages


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (f"\ufeff{EMPTY}".encode("utf-16-le"), "is in UTF-16"),
        (f"\ufeff{EMPTY}".encode("utf-16-be"), "is in UTF-16"),
        (MAGIC + bytes(16), "is SPIR-V"),
    ],
)
def test_a_file_in_another_format_gets_one_message(shale, contents, message):
    (shale.folder / "other.vert").write_bytes(contents)
    (line,) = shale("other.vert", status=1).stderr.splitlines()
    assert message in line


def test_text_messages(shale):
    outcome = shale("bad.vert", status=1)
    first, source, caret = outcome.stderr.splitlines()[:3]
    assert first.startswith("bad.vert:2:15: error: ")
    assert caret.index("^") == source.index("bogus")
    assert not outcome.stdout


@pytest.mark.parametrize(
    ("flags", "status", "severity"),
    [("", 0, "warning"), ("-w", 0, None), ("-Werror", 1, "error"), ("-Werror -w", 0, None), ("-M", 0, None)],
)
def test_warning_flags(shale, flags, status, severity):
    shale.write({"s.vert": WARNED})
    stderr = shale(*flags.split(), "s.vert", status=status).stderr
    assert f" {severity}: " in stderr if severity else stderr == ""


def test_json_is_one_array_for_the_run(shale):
    assert json.loads(shale("--diagnostics-format=json", "a.vert").stderr) == []
    outcome = shale("--diagnostics-format=json", "-c", "a.vert", "bad.vert", "absent.vert", status=2)
    refused, unread = json.loads(outcome.stderr)
    assert "'bogus'" in refused.pop("message")
    place = {"file": "bad.vert", "line": 2, "column": 15}
    assert refused == place | {"severity": "error", "name": "undeclared-name"}
    assert (unread["file"], unread["line"], unread["name"]) == ("absent.vert", 0, "file-error")


def test_json_is_valid_whatever_the_name(shale):
    name = '"\\\n\x01é😀'.encode() + b"\xff\xed\xa0\x80\xc0\xaf\xe2\x82.vert"
    shale.write({os.fsdecode(name): WRONG})
    status, stderr = finish(shale.start("--diagnostics-format=json", name))
    assert (status, json.loads(stderr)[0]["file"]) == (1, '"\\\n\x01é😀' + "\ufffd" * 8 + ".vert")


@pytest.mark.parametrize(
    ("flags", "environment", "is_terminal", "has_color"),
    [
        ([], {}, True, True),
        ([], {}, False, False),
        ([], {"NO_COLOR": "1"}, True, False),
        ([], {"TERM": "dumb"}, True, False),
        (["-fno-color-diagnostics"], {}, True, False),
        (["-fcolor-diagnostics"], {"NO_COLOR": "1"}, False, True),
    ],
)
def test_color(shale, flags, environment, is_terminal, has_color):
    reader, writer = pty.openpty() if is_terminal else os.pipe()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    assert shale.start(*flags, "bad.vert", stderr=writer, env=environment).wait(timeout=60) == 1
    assert (b"\033[" in os.read(reader, 4096)) == has_color
    os.close(reader)
    os.close(writer)


# What is compiled, and how


def entry_points(assembly):
    return re.findall(r'OpEntryPoint (\w+) %\w+ "(\w+)"', assembly)


def test_settings_hold_for_the_files_after_them(shale):
    shale.write({"s.glsl": EMPTY})
    arguments = ["a.vert", "-fshader-stage=compute", "-fentry-point=run", "b.frag", "-fshader-stage=frag"]
    found = entry_points(shale.text("-S", "-o", "-", *arguments, "s.glsl"))
    assert found == [("Vertex", "main"), ("GLCompute", "run"), ("Fragment", "run")]


def test_a_last_stage_flag_is_for_the_files_without_a_stage(shale):
    shale.write({"s.glsl": EMPTY})
    assert "stage" in shale("s.glsl", status=1).stderr
    found = entry_points(shale.text("-S", "-o", "-", "a.vert", "s.glsl", "-fshader-stage=frag"))
    assert found == [("Vertex", "main"), ("Fragment", "main")]


def test_macros(shale):
    text = shale.text("-E", "-DA", "-DB=1+2", "-D", "C=a=b", "-", stdin="#version 450\n[A][B][C]\n")
    assert "[][1+2][a=b]" in text.replace(" ", "")


def test_std_overrides_the_version(shale):
    assert "OpSource ESSL 310" in shale.assembly(EMPTY, "-std=310es", name="s.vert")


def test_dialect_vulkan_takes_an_old_version(shale):
    assert "OpEntryPoint" in shale.assembly("#version 330\nvoid main() {}\n", "--dialect=vulkan")


def test_syntax_only_needs_no_main(shale):
    shale.write({"s.frag": "#version 450\nfloat f() { return 1.0; }\n"})
    assert shale("-fsyntax-only", "s.frag").stderr == ""
    assert "main" in shale("s.frag", status=1).stderr
    assert "bogus" in shale("-fsyntax-only", "bad.vert", status=1).stderr


@pytest.mark.parametrize(
    "flags", [["--limit", "gl_MaxDrawBuffers=77"], ["-flimit=MaxClipDistances 9  MaxDrawBuffers 77"]]
)
def test_limits_of_the_implementation(shale, flags):
    source = fragment("color = vec4(gl_MaxDrawBuffers);")
    assert "OpConstant %float 77" in shale.assembly(source, *flags)


def test_word_formats(shale):
    module = shale("-mfmt=bin", "a.vert", "-o", "-").stdout
    words = [f"{word:#010x}" for (word,) in struct.iter_unpack("<I", module)]
    numbers = ",\n".join(",".join(words[i : i + 4]) for i in range(0, len(words), 4))
    assert shale.text("-mfmt=num", "a.vert", "-o", "-") == f"{numbers}\n"
    assert shale.text("-mfmt=c", "a.vert", "-o", "-") == f"{{{numbers}}}\n"


@pytest.mark.parametrize(
    ("flags", "minor"),
    [("", 0), ("--target-env=vulkan", 0), ("--target-env=vulkan1.0", 0), ("--target-env=vulkan1.1", 3)]
    + [("--target-env=vulkan1.2", 5), ("--target-env=vulkan1.3", 6), ("--target-env=vulkan1.4", 6)]
    + [("--target-env=vulkan1.1 --target-spv=spv1.4", 4), ("--target-spv=spv1.2", 2)],
)
def test_spirv_version(shale, flags, minor):
    assert shale(*flags.split(), "a.vert", "-o", "-").stdout[:8] == MAGIC + bytes([0, minor, 1, 0])


def test_debug_info(shale):
    source = fragment("color = vec4(x); /* a remark */")
    assert "a remark" not in shale.assembly(source)
    assert re.search("a remark.*OpLine", shale.assembly(source, "-g"), re.S)


@pytest.mark.parametrize(
    ("flags", "is_optimized"), [("", False), ("-O", True), ("-Os", True), ("-O -O0", False)]
)
def test_optimization_levels(shale, flags, is_optimized):
    source = fragment("color = vec4(twice(x));", "float twice(float v) { return 2.0 * v; }")
    assert ("OpFunctionCall" not in shale.assembly(source, *flags.split())) == is_optimized


@pytest.mark.parametrize("constant", ["LEVEL", "5"])
def test_specialize(shale, constant):
    source = fragment("color = vec4(LEVEL * x);", "layout(constant_id = 5) const float LEVEL = 1.0;")
    assert "SpecId 5" in shale.assembly(source)
    fixed = shale.assembly(source, "--specialize", f"{constant}=2.5")
    assert "SpecId" not in fixed and "OpConstant %float 2.5" in fixed


def test_unroll_sampler_loops(shale):
    loop = "for (int i = 0; i < 3; i++) color += texture(maps[i], vec2(x));"
    source = fragment(loop, "layout(binding = 0) uniform sampler2D maps[3];")
    assert "OpLoopMerge" in shale.assembly(source)
    assert "OpLoopMerge" not in shale.assembly(source, "--unroll-sampler-loops")


def test_auto_map_locations(shale):
    source = "#version 450\nin vec4 a;\nin vec4 b;\nvoid main() { gl_Position = a + b; }\n"
    assert "OpDecorate %b Location 1" in shale.assembly(source, "-fauto-map-locations", name="s.vert")
    assert "location" in shale("s.vert", status=1).stderr


@pytest.mark.parametrize("uniform_kind", ["ubo", "cbuffer"])
def test_binding_bases(shale, uniform_kind):
    declarations = """uniform U { vec4 v; } u; buffer B { vec4 v; } b; uniform texture2D t; uniform sampler s;
        layout(rgba8) uniform image2D i;"""
    body = "color = u.v + b.v + texture(sampler2D(t, s), vec2(x)) + imageLoad(i, ivec2(0));"
    flags = f"""-fauto-bind-uniforms -f{uniform_kind}-binding-base 10 -fssbo-binding-base frag 20
        -ftexture-binding-base 30 -fsampler-binding-base fragment 40 -fimage-binding-base 50
        -fimage-binding-base vert 60 -fuav-binding-base 70"""
    assembly = shale.assembly(fragment(body, declarations), *flags.split())
    bindings = dict(re.findall(r"OpDecorate %(\w+) Binding (\d+)", assembly))
    assert bindings == {"u": "10", "b": "20", "t": "30", "s": "40", "i": "50"}
    assert "binding" in shale("s.frag", status=1).stderr


def test_preserve_bindings(shale):
    source = fragment("color = vec4(x);", "layout(binding = 7) uniform sampler2D unused;")
    assert "Binding 7" not in shale.assembly(source, "-O")
    assert "Binding 7" in shale.assembly(source, "-O", "-fpreserve-bindings")


def test_invert_y(shale):
    source = "#version 450\nlayout(location = 0) in vec4 p;\nvoid main() { gl_Position = p; }\n"
    assert "OpFNegate" not in shale.assembly(source, name="s.vert")
    assert "OpFNegate" in shale.assembly(source, "-finvert-y", name="s.vert")


def test_nan_clamp(shale):
    source = fragment("color = vec4(min(x, 1.0), max(x, 0.0), clamp(x, 0.0, 1.0), 1.0);")
    assert re.findall(r" (\w)(?:Min|Max|Clamp) ", shale.assembly(source)) == ["F"] * 3
    assert re.findall(r" (\w)(?:Min|Max|Clamp) ", shale.assembly(source, "-fnan-clamp")) == ["N"] * 3


@pytest.mark.parametrize("flag", ["nesting=10", "include-depth=1", "tokens=1000", "memory=512k"])
def test_limits_of_a_compile(shale, flag):
    body = f"color.x = {'(' * 20}x{')' * 20};" + "STEP;" * 10000
    headers = {"a.h": '#include "b.h"\n', "b.h": "#define STEP color = sin(color) * x\n"}
    shale.write({"s.frag": fragment(body, '#include "a.h"'), **headers})
    shale("-fsyntax-only", "--max-memory=1G", "s.frag")
    assert "limit-exceeded" in shale(f"--max-{flag}", "s.frag", status=1).stderr


def test_max_errors(shale):
    shale.write({"s.frag": fragment("color = true;" * 9)})
    assert shale("--max-errors=2", "s.frag", status=1).stderr.count("[type-mismatch]") == 2


def test_ir_is_written_and_read_back(shale, toolchain):
    text = shale.text("--emit=ir", EXAMPLES[1])
    shale(EXAMPLES[1], "-o", "s.ir")
    assert shale.read("s.ir").decode() == text
    module = shale("s.ir", "-o", "-").stdout
    toolchain.validate(module)
    assert shale("-x", "ir", "-", "-o", "-", stdin=text).stdout == module
    assert "error" in shale("-x", "glsl", "-fshader-stage=frag", "s.ir", status=1).stderr


def test_passes_and_print_after(shale):
    shale.write({"s.frag": fragment("color = vec4(twice(x));", "float twice(float v) { return 2.0 * v; }")})
    plain, inlined = (shale.text("--emit=ir", *flags, "s.frag") for flags in ([], ["--passes=inline"]))
    assert inlined != plain
    assert inlined in shale.text("--passes=inline", "--print-after=inline", "s.frag")
    assert shale.text("--passes=inline,inline", "--print-after=all", "s.frag").count(inlined) == 2


# The examples, and the text form of SPIR-V


@pytest.mark.parametrize("level", OPTIMIZATION_LEVELS)
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_examples_compile_cleanly(shale, toolchain, example, level):
    outcome = shale(level, "-DALPHA_CUTOFF=0.5", example, "-o", "-")
    assert outcome.stderr == ""
    toolchain.validate(outcome.stdout)


@pytest.mark.parametrize("flag", ["-O0", "-O", "-g"])
@pytest.mark.parametrize(
    "source", [*EXAMPLES, Path(__file__).parent / "cli" / "literals.comp"], ids=lambda path: path.name
)
def test_assembly_is_the_same_module(shale, toolchain, source, flag):
    def assemble(text):
        assembler = find_tool("spirv-as", toolchain.recent_tools)
        return run([assembler, "--target-env", "vulkan1.2", "-o", "-", "-"], stdin=text).stdout

    arguments = [flag, "--target-env=vulkan1.2", source, "-o", "-"]
    reference = toolchain.disassemble(shale(*arguments).stdout)
    assert assemble(shale("-S", *arguments).stdout) == assemble(reference.encode())


MODULE = """#pragma stage vertex
void main() {}
#pragma stage fragment
out vec4 c;
void main() { c = vec4(1); }
"""


@pytest.mark.parametrize(
    ("flags", "written"),
    [
        ("", "m.vert.spv m.frag.spv"),
        ("-o out/ --reflect=r.json", "out/m.vert.spv out/m.frag.spv r.json"),
        ("-c a.vert -MD", "m.vert.spv m.frag.spv a.vert.spv m.vert.spv.d m.frag.spv.d a.vert.spv.d"),
        ("-S", "m.vert.spvasm m.frag.spvasm"),
        ("--glsl-version=330", "m.vert.glsl m.frag.glsl"),
        ("--emit=glsl -o ./", "m.vert.glsl m.frag.glsl"),
        ("--emit=header -MD", "m.h m.h.d"),
        ("-mfmt=c -o out/", "out/m.vert.spv out/m.frag.spv"),
    ],
)
def test_each_stage_of_a_module_has_its_own_file(shale, flags, written):
    shale.write({"m.glsl": MODULE})
    shale("m.glsl", *flags.split())
    assert shale.new_files() == set(written.split())


def test_a_modules_stages_share_a_named_rule(shale):
    shale.write({"m.glsl": "import base;\n", "base.glsl": MODULE})
    assert (
        shale.text("m.glsl", "-o", "out/", "-MD", "-MF", "-")
        == "out/m.vert.spv out/m.frag.spv: m.glsl base.glsl\n"
    )
    assert shale.text("m.glsl", "-M") == "m.vert.spv m.frag.spv: m.glsl base.glsl\n"
    assert shale.text("m.glsl", "-E").count("vec4(1)") == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-o m.spv", "several stages would go there"),
        ("-o -", "several stages would go there"),
        ("-c m.vert", "another input's output has that name"),
        ("--reflect=m.frag.spv", "it holds the reflection"),
        ("-MD -MF m.frag.spv", "another output has that name"),
        ("--emit=glsl -o ./ sub/../m.frag.glsl", "'./m.frag.glsl': that would overwrite the input"),
    ],
)
def test_a_modules_outputs_overwrite_nothing(shale, flags, message):
    shale.write({"m.glsl": MODULE, "m.vert": EMPTY, "m.frag.glsl": WITH_PRAGMA, "sub/x": ""})
    assert message in shale("m.glsl", *flags.split(), status=2).stderr
    assert "m.frag.spv" not in shale.new_files() and shale.read("m.frag.glsl").decode() == WITH_PRAGMA


def test_a_file_that_is_linked_twice_gives_a_file_for_each_stage(shale):
    shale.write({"m.hlsl": "float4 vs() : SV_Position { return 0; }\nfloat4 ps() : SV_Target { return 1; }"})
    stages = "-fshader-stage=frag -fentry-point=ps m.hlsl -fshader-stage=vert -fentry-point=vs m.hlsl"
    assert (
        shale.text("--link", *stages.split(), "-o", "out/", "-MD", "-MF", "-")
        == "out/m.vert.spv out/m.frag.spv: m.hlsl\n"
    )
    assert b"vs\0" in shale.read("out/m.vert.spv") and b"ps\0" in shale.read("out/m.frag.spv")
