"""Shader stages, and files that hold several of them under `#pragma stage NAME`."""

import re

STAGE_EXTENSIONS = frozenset(
    ("vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh")
    + ("rgen", "rint", "rahit", "rchit", "rmiss", "rcall")
)
EXTENSION_OF_STAGE = {
    "vertex": "vert",
    "tesscontrol": "tesc",
    "tesseval": "tese",
    "geometry": "geom",
    "fragment": "frag",
    "compute": "comp",
}
STAGE_PRAGMA = re.compile(rf"#pragma stage ({'|'.join(EXTENSION_OF_STAGE)})\b")


def split_stages(text: str) -> dict[str, str]:
    """Gives each stage's source by its extension.

    Text before the first pragma belongs to every stage. The lines of other stages are left empty,
    so that line numbers stay those of the whole.
    """
    owner = None
    owned_lines = []
    for line in text.split("\n"):
        if pragma := STAGE_PRAGMA.match(line):
            owner = EXTENSION_OF_STAGE[pragma[1]]
        owned_lines.append((owner, "" if pragma else line))
    stages = dict.fromkeys(owner for owner, _ in owned_lines if owner)
    return {
        stage: "\n".join(line if owner in (None, stage) else "" for owner, line in owned_lines) + "\n"
        for stage in stages
    }
