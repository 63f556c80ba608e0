"""The library in js/, in Node and in Chromium, and the examples in its manual."""

import json
import os
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from browser.chromium import start_chromium
from harness.tools import ROOT, run

FOLDER = ROOT / "tests" / "js"
CASES = re.findall(r"^  async (\w+)\(load", (FOLDER / "cases.mjs").read_text(), re.M)
SHADERS = {
    "values": ["values.comp"],
    "groups": ["groups.comp"],
    "picture": ["picture.frag", "--dialect=gl"],
    "upper_left": ["picture.frag", "--dialect=gl", "-DUPPER_LEFT"],
    "toy": ["toy.frag"],
    "mesh": ["mesh.vert"],
    "material": ["material.hlsl", "--hlsl-profile=ps_6_0"],
}
IN_NODE = """
import { readFile } from "node:fs/promises";
import { runCases } from "./tests/js/cases.mjs";
console.log(JSON.stringify(await runCases((name) => readFile(`${process.argv[1]}/${name}.wasm`))));
"""
IN_BROWSER = """
const { runCases } = await import("./tests/js/cases.mjs");
return runCases(async (name) => new Uint8Array(await (await fetch(`${name}.wasm`)).arrayBuffer()));
"""


@pytest.fixture(scope="module")
def compiled(compiler, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shaders")
    for name, arguments in SHADERS.items():
        compiler.run([*arguments, "-O", "-w", "-o", folder / f"{name}.wasm"], FOLDER)
    return folder


@pytest.fixture(scope="module")
def node_results(compiled):
    return json.loads(run(["node", "--input-type=module", "-e", IN_NODE, compiled], ROOT).stdout)


@pytest.mark.parametrize("name", CASES)
def test_in_node(name, node_results):
    assert node_results[name] is None, node_results[name]


def test_in_chromium(compiled):
    for name in ("js", "tests"):
        (compiled / name).symlink_to(ROOT / name)
    handler = partial(SimpleHTTPRequestHandler, directory=compiled)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, start_chromium() as browser:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            browser.get(f"http://127.0.0.1:{server.server_port}/")
            assert browser.execute_script(f"return (async () => {{{IN_BROWSER}}})()") == dict.fromkeys(CASES)
        finally:
            server.shutdown()


def test_examples_in_the_manual(compiler, tmp_path):
    """A shader's first line names its file. A comment after console.log is what it prints."""
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules" / "shale-shaders").symlink_to(ROOT / "js")
    (tmp_path / "shale").symlink_to(compiler.path)
    (tmp_path / "shale-run").symlink_to(ROOT / "js" / "shale-run.mjs")
    # The compiler's own WebAssembly has tests of its own, which build it.
    manual = (ROOT / "docs" / "javascript.md").read_text().partition("\n## Compiling")[0]
    examples = re.findall(r"^```(\w+)\n(.*?)^```", manual, re.M | re.S)
    assert {language for language, _ in examples} == {"glsl", "sh", "js"}
    for language, text in examples:
        if language == "glsl":
            (tmp_path / text.split()[1]).write_text(text)
        elif language == "sh":
            run(["env", f"PATH={tmp_path}:{os.environ['PATH']}", "bash", "-ec", text], tmp_path)
        else:
            printed = run(["node", "--input-type=module", "-e", text], tmp_path).stdout.decode()
            assert printed.splitlines() == re.findall(r"console\.log.*; // (.*)", text)
