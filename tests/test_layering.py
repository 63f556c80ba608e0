"""Each folder includes only what docs/architecture.md allows it."""

import re

import pytest

from harness.tools import ROOT

STANDARD = re.compile(r"assert|errno|float|inttypes|limits|math|setjmp|std(arg|bool|def|int|io|lib)|string")
FOLDERS = sorted({str(path.parent.relative_to(ROOT / "src")) for path in ROOT.glob("src/**/*.[ch]")})
ROWS = re.findall(r"^\| `([a-z/]+)` \|([^|]*)\|", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
ALLOWED = {folder: FOLDERS if "any" in cell else re.findall("`(.*?)`", cell) for folder, cell in ROWS}


def included_folders(path):
    return set(re.findall(r'^#include "(.*)/[^/]*"', path.read_text(), re.MULTILINE))


def test_the_table_lists_every_folder_after_those_it_includes():
    order = list(ALLOWED)
    assert sorted(order) == FOLDERS
    for index, folder in enumerate(order):
        assert set(ALLOWED[folder]) <= set(order[: index + 1]), folder


@pytest.mark.parametrize("folder", FOLDERS)
def test_includes(folder):
    for path in (ROOT / "src" / folder).glob("*.[ch]"):
        assert included_folders(path) <= {"base", folder, *ALLOWED[folder]}, path
        for header in re.findall(r"^#include <(.*)\.h>", path.read_text(), re.MULTILINE):
            assert STANDARD.fullmatch(header), path


@pytest.mark.parametrize(
    "folder, exceptions", [("cli", []), ("examples", []), ("js", ["base"]), ("shaderc", ["back/spirv"])]
)
def test_hosts_use_the_public_header(folder, exceptions):
    paths = [path for path in (ROOT / folder).rglob("*.[ch]") if "node_modules" not in path.parts]
    assert paths
    for path in paths:
        assert included_folders(path) & set(FOLDERS) <= set(exceptions), path
