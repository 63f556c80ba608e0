"""The README's commands work, and the manual's links lead somewhere."""

import re

import pytest
from PIL import Image

from harness.tools import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("examples/**/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\((docs/[\w-]+\.md)\)", (ROOT / "README.md").read_text()))
    assert listed == {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}


def test_the_commands_of_the_readme(compiler, tmp_path):
    (tmp_path / "build").symlink_to(compiler.path.parent)
    for folder in ("examples", "playground", "js"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    for command in re.findall(
        r"^    ((?:build/shale|node) .*)", (ROOT / "README.md").read_text(), re.MULTILINE
    ):
        run(["sh", "-c", command], tmp_path)
    assert {"pbr.frag.spv", "pbr.vert.spv", "pbr.json"} <= {path.name for path in tmp_path.iterdir()}
    assert len(set(Image.open(tmp_path / "canyon.png").getdata())) > 1000
