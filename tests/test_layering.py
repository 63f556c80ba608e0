"""A folder of the library includes only what docs/architecture.md puts above it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
USES = {
    "base": [],
    "core": ["base"],
    "pp": ["base", "core"],
    "ir": ["base", "core"],
    "tree": ["base", "core", "ir"],
    "front/syntax": ["base", "core", "pp", "tree"],
    "front/glsl": ["base", "core", "pp", "tree", "front/syntax"],
    "front/hlsl": ["base", "core", "pp", "tree", "front/syntax"],
    "passes": ["base", "core", "ir"],
    "link": ["base", "core", "ir", "tree", "passes"],
    "wasm": ["base"],
    "back/wasm": ["base", "core", "ir", "wasm"],
    "back/glsl": ["base", "core", "ir"],
    "back/spirv": ["base", "core", "ir"],
    "driver": [
        "base",
        "core",
        "pp",
        "ir",
        "tree",
        "front/syntax",
        "front/glsl",
        "front/hlsl",
        "passes",
        "link",
        "back/spirv",
        "back/glsl",
        "wasm",
        "back/wasm",
    ],
}


@pytest.mark.parametrize(
    "folder", sorted({str(path.parent.relative_to(ROOT / "src")) for path in ROOT.glob("src/**/*.[ch]")})
)
def test_includes(folder):
    for path in (ROOT / "src" / folder).glob("*.[ch]"):
        included = set(re.findall(r'^#include "(.*)/[^/]*"', path.read_text(), re.MULTILINE))
        assert included <= {folder, *USES[folder]}, path
