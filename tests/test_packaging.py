"""Shale as another project's dependency: fetched, installed, without some of its parts, and for Windows."""

import os
import re
import shlex
import shutil

import pytest

from harness.parts import NEEDS_PART, PARTS
from harness.tools import ROOT, run

pytestmark = [pytest.mark.builds, pytest.mark.xdist_group("packaging")]

API = set(re.findall(r"^SHALE_API .*?(shale_\w+)\(", (ROOT / "include" / "shale.h").read_text(), re.M))
BUILD_SECONDS = 3600


def text(command, cwd=None):
    return run(command, cwd, timeout=BUILD_SECONDS).stdout.decode()


def defined_symbols(nm, *arguments):
    return set(re.findall(r" [A-Z] ([A-Za-z]\w*)$", text([nm, "--defined-only", *arguments]), re.M))


class Consumer:
    """A copy of tests/consumer. Every path has a space."""

    def __init__(self, folder, generator, *options):
        self.source, self.folder = folder / "my game", folder / "my build"
        shutil.copytree(ROOT / "tests" / "consumer", self.source)
        self.configure("-G", generator, "-DCMAKE_C_FLAGS=", *options)
        self.build()

    def configure(self, *options):
        text(["cmake", "-S", self.source, "-B", self.folder, *options])

    def build(self, *options):
        """The shaders that it compiled."""
        log = text(["cmake", "--build", self.folder, "-j2", *options])
        return sorted(re.findall(r"Compiling shader (\S+)", log))

    def check(self):
        for host in ("host", "host_shared"):
            assert "x = 1.5;" in text([self.folder / host])
        assert text([self.folder / "embedding"]) == "3\n"
        names = ["flat.spv", "gray.frag.spv", "gray.vert.spv", "sky.frag.spv", "sky.vert.spv"]
        assert sorted(os.listdir(self.folder / "compiled shaders")) == names
        listed = (self.folder / "outputs.txt").read_text().split(";")
        assert sorted(listed) == [
            str(self.folder / "compiled shaders" / name) for name in names if "gray" not in name
        ]

    def edit(self, name, old, new):
        path = self.source / "shaders" / name
        path.write_text(path.read_text().replace(old, new))


@pytest.fixture(scope="module")
def fetching(tmp_path_factory):
    """From a repository that holds the working tree."""
    folder = tmp_path_factory.mktemp("fetching")
    git = ["git", "--git-dir", folder / "shale.git", "-c", "user.name=test", "-c", "user.email=test"]
    text([*git, "init", "--bare", "--initial-branch=main"])
    text([*git, "--work-tree", ROOT, "add", "--all", "--", ".", ":!tests"], ROOT)
    text([*git, "--work-tree", ROOT, "commit", "--no-gpg-sign", "--message=All"], ROOT)
    return Consumer(folder, "Ninja", f"-DSHALE_URL=file://{folder}/shale.git")


@pytest.fixture(scope="module")
def prefix(pytestconfig, tmp_path_factory):
    """The build under test, installed and then moved."""
    folder = tmp_path_factory.mktemp("installed")
    text(["cmake", "--install", pytestconfig.getoption("build_dir"), "--prefix", folder / "first"])
    return (folder / "first").rename(folder / "the prefix")


def test_what_is_installed(prefix):
    assert text([prefix / "bin" / "shale", "--version"]).startswith("shale ")
    assert (prefix / "share" / "man" / "man1" / "shale.1").exists()
    assert os.listdir(prefix / "include") == ["shale.h"]
    assert defined_symbols("nm", "-g", prefix / "lib" / "libshale.a") == API
    assert defined_symbols("nm", "-D", prefix / "lib" / "libshale.so") == API
    assert {
        name.split("_")[0] for name in defined_symbols("nm", "-D", prefix / "lib" / "libshale_shaderc.so")
    } == {
        "shaderc",
        "shale",
    }


def test_a_release_by_gcc_is_under_a_megabyte(prefix, tmp_path):
    library = prefix / "lib" / "libshale.so"
    text(["strip", library, "-o", tmp_path / "stripped"])
    assert (tmp_path / "stripped").stat().st_size < 1_000_000
    assert set(re.findall(r"NEEDED +(\S+)", text(["objdump", "-p", library]))) == {"libc.so.6", "libm.so.6"}


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_the_package_compiles_shaders_when_they_change(prefix, tmp_path, generator):
    consumer = Consumer(tmp_path, generator, f"-DCMAKE_PREFIX_PATH={prefix}")
    consumer.check()
    assert consumer.build() == []

    consumer.edit("lib/slot.glsl", "3", "7")
    assert consumer.build() == ["sky.frag", "sky.vert"]
    assert text([consumer.folder / "embedding"]) == "7\n"

    module = consumer.folder / "compiled shaders" / "gray.frag.spv"
    before = module.read_bytes()
    consumer.edit("lib/sprite.glsl", "3.0", "4.0")
    assert consumer.build() == ["gray.glsl"]
    assert module.read_bytes() != before

    # An include may go with its directive.
    consumer.edit("lib/look.glsl", '#include "slot.glsl"', "#define SLOT 3")
    (consumer.source / "shaders" / "lib" / "slot.glsl").unlink()
    (module.parent / "flat.spv").unlink()
    assert set(consumer.build()) == {"flat.hlsl", "sky.frag", "sky.vert"}
    consumer.check()

    os.utime(prefix / "bin" / "shale")
    assert set(consumer.build()) == {"flat.hlsl", "gray.glsl", "sky.frag", "sky.vert"}


def pkg_config(prefix, *arguments):
    return shlex.split(text(["env", f"PKG_CONFIG_LIBDIR={prefix}/lib/pkgconfig", "pkg-config", *arguments]))


@pytest.mark.parametrize("linking", [[], ["--static"]], ids=["shared", "static"])
def test_pkg_config(prefix, tmp_path, linking):
    flags = pkg_config(prefix, "--cflags", "--libs", *linking, "shale")
    text(["cc", ROOT / "tests" / "consumer" / "host.c", *linking, *flags, "-o", tmp_path / "host"])
    assert "x = 1.5;" in text(["env", f"LD_LIBRARY_PATH={prefix}/lib", tmp_path / "host"])


def test_a_program_built_on_shaderc_only_relinks(prefix, pytestconfig, tmp_path):
    [host] = pytestconfig.getoption("build_dir").absolute().glob("tests/shaderc/**/host.cpp.o")
    text(["c++", host, *pkg_config(prefix, "--libs", "shale-shaderc"), "-pthread", "-o", "host"], tmp_path)
    (tmp_path / "script").write_text(f"it assembly 0 {ROOT}/tests/consumer/shaders/sky.vert main\n")
    text(["env", f"LD_LIBRARY_PATH={prefix}/lib", "./host", "script"], tmp_path)
    assert "Generator: shale" in (tmp_path / "it.out").read_text()


def test_fetch_content(fetching):
    fetching.check()
    assert not list(fetching.folder.rglob("example_host"))


@pytest.mark.parametrize(
    "absent",
    [
        {"GLSL_INPUT", "WAT_INPUT", "SPIRV_OUTPUT"},
        {"HLSL_INPUT", "GLSL_OUTPUT", "WASM_OUTPUT"},
        {"IR_TEXT"},
        PARTS,
    ],
    ids=lambda absent: "+".join(sorted(absent)),
)
def test_parts_can_be_left_out(fetching, compiler, absent):
    def build(absent):
        fetching.configure(*(f"-DSHALE_{part}={'OFF' if part in absent else 'ON'}" for part in PARTS))
        fetching.build("--target", "shale", "shale_shared")
        return (folder / "libshale.so").stat().st_size

    folder = fetching.folder / "_deps" / "shale-build"
    if not hasattr(fetching, "full_size"):
        fetching.full_size = build(set())
    assert build(absent) < fetching.full_size - 20_000 * len(absent)
    for needs, arguments, source in NEEDS_PART:
        missing = absent & set(needs)
        outcome = run(
            [folder / "shale", *arguments, "-", "-o", "-"], statuses=[2 if missing else 0], stdin=source
        )
        if missing:
            assert (
                re.search("this build of shale cannot .*: SHALE_(.*) was left out", outcome.stderr)[1]
                in missing
            )
        else:
            assert outcome.stdout == run([compiler.path, *arguments, "-", "-o", "-"], stdin=source).stdout


def test_cross_build_for_windows(tmp_path):
    options = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS_DEBUG=", "-DCMAKE_C_FLAGS=", "-DSHALE_WERROR=ON"]
    text(["cmake", "-S", ROOT, "-B", tmp_path, "-G", "Ninja", "--toolchain", "cmake/mingw.cmake", *options])
    text(["cmake", "--build", tmp_path, "-j2"])
    text(["cmake", "--install", tmp_path, "--prefix", tmp_path / "prefix"])

    def headers(name):
        return text(["x86_64-w64-mingw32-objdump", "-p", tmp_path / "prefix" / "bin" / name])

    assert set(re.findall(r"DLL Name: (\S+)", headers("shale.exe"))) == {
        "KERNEL32.dll",
        "SHELL32.dll",
        "msvcrt.dll",
    }
    assert set(re.findall(r"^\t\[ *\d+\] (\w+)$", headers("libshale.dll"), re.M)) == API
    assert defined_symbols("x86_64-w64-mingw32-nm", "-g", tmp_path / "prefix" / "lib" / "libshale.a") == API
