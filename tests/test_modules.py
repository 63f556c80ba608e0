"""tests/modules: modules and the messages that they must give. tests/run/modules: those that run."""

import json

import pytest

from harness.directives import flags_of, sections, texts_of
from harness.execution import RUN_FOLDER, check_module_execution
from harness.messages import differences, stated_messages
from harness.outputs import outputs_of
from harness.tools import ROOT

EXECUTED = {
    f"{path.stem}-{output}": (path, output)
    for path in sorted((RUN_FOLDER / "modules").glob("*.module"))
    for output in outputs_of(path.read_text(), ["vulkan", "glsl"])
}


def cases(config):
    return {
        f"{path.stem}: {name}": sections(text, "file")
        for path in sorted((ROOT / "tests" / "modules").glob("*.programs"))
        for name, text in sections(path.read_text(), "program")[1].items()
    }


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def test_module(case, toolchain, compiler, tmp_path):
    """The first file is compiled. `// stages:` lists the outputs; `// refused:` is a placeless error."""
    head, files = case
    write_files(tmp_path, files)
    stated = [message for name, text in files.items() for message in stated_messages(name, text)]
    refusals = texts_of(head, "refused")
    is_refused = bool(refusals) or any(message.severity == "error" for message in stated)
    arguments = [*flags_of(head), next(iter(files)), "-o", "out/"]
    (tmp_path / "out").mkdir()
    stderr = compiler.run(arguments, tmp_path, statuses=[int(is_refused)]).stderr
    assert all(text in stderr for text in refusals), stderr
    assert refusals or not differences(stated, stderr), "\n".join([*differences(stated, stderr), stderr])
    outputs = list((tmp_path / "out").iterdir())
    assert {path.suffixes[0][1:] for path in outputs} == set(" ".join(texts_of(head, "stages")).split())
    for path in outputs:
        toolchain.validate(path.read_bytes())


@pytest.mark.parametrize(("path", "output"), EXECUTED.values(), ids=EXECUTED.keys())
def test_run(path, output, toolchain, device, gl_device):
    check_module_execution(toolchain, device if output == "vulkan" else gl_device, path.read_text(), output)


PROGRAM = {
    "m.glsl": """import base;
layout(constant_id = auto) const int both = 1;
#pragma stage fragment
layout(constant_id = auto) const int late = 2;
layout(constant_id = 0) const int stated = 3;
float shade() override { return float(both + late + stated) * STEP; }
""",
    "base.glsl": """#define STEP 0.5
#pragma stage vertex
layout(constant_id = 2) const int early = 4;
void main() { gl_Position = vec4(early); }
#pragma stage fragment
virtual float shade();
void main() { out vec4 color = vec4(shade()); }
""",
}


def test_automatic_ids_go_around_the_stated_ones_of_all_stages(compiler, tmp_path):
    write_files(tmp_path, PROGRAM)
    compiler.run(["m.glsl", "--reflect=m.json", "-o", "./"], tmp_path)
    constants = json.loads((tmp_path / "m.json").read_text())["specialization_constants"]
    ids = sorted((constant["id"], constant["name"]) for constant in constants)
    assert ids == [(0, "stated"), (1, "both"), (2, "early"), (3, "late")]


def test_imports_are_dependencies(compiler, tmp_path):
    write_files(tmp_path, PROGRAM)
    compiler.run(["m.glsl", "-MD", "-MF", "m.d", "-o", "./"], tmp_path)
    rules = (tmp_path / "m.d").read_text()
    assert all(word in rules for word in ("m.vert.spv", "m.frag.spv", ": m.glsl base.glsl"))


def test_preprocessed_text_is_the_same_program(compiler, tmp_path):
    write_files(tmp_path, PROGRAM)
    (tmp_path / "flat.glsl").write_bytes(compiler.run(["-E", "m.glsl"], tmp_path).stdout)
    compiler.run(["-c", "m.glsl", "flat.glsl"], tmp_path)
    for stage in ("vert", "frag"):
        assert (tmp_path / f"m.{stage}.spv").read_bytes() == (tmp_path / f"flat.{stage}.spv").read_bytes()
