"""tests/link: programs with the messages that --link must give. One that links must suit a driver too."""

import json
from dataclasses import dataclass

from harness.directives import flags_of, sections, texts_of
from harness.messages import differences, stated_messages
from harness.opengl import driver_refusal
from harness.tools import ROOT


@dataclass
class Program:
    flags: list[str]
    glsl_flags: list[str]
    files: dict[str, str]


def cases(config):
    programs = {}
    for path in sorted((ROOT / "tests" / "link").glob("*.programs")):
        for name, text in sections(path.read_text(), "program")[1].items():
            head, files = sections(text, "file")
            programs[f"{path.stem}: {name}"] = Program(
                flags_of(head), [f"--glsl-version={version}" for version in texts_of(head, "glsl")], files
            )
    return programs


def check_locations_meet(reflection):
    stages = reflection["stages"]
    for producer, consumer in zip(stages, stages[1:], strict=False):
        written = {output["location"] for output in producer["outputs"]}
        assert {varying["location"] for varying in consumer["inputs"]} <= written - {None}


def test_link(case, toolchain, compiler, gl_device, tmp_path):
    for name, text in case.files.items():
        (tmp_path / name).write_text(text)
    stated = [message for name, text in case.files.items() for message in stated_messages(name, text)]
    is_refused = any(message.severity == "error" for message in stated)
    outcome = compiler.run(["--link", *case.flags, *case.files], tmp_path, statuses=[int(is_refused)])
    problems = differences(stated, outcome.stderr)
    assert not problems, "\n".join([*problems, "", outcome.stderr])
    if is_refused:
        assert {path.name for path in tmp_path.iterdir()} == set(case.files)
        return

    reflection = tmp_path / "program.json"
    for level in ("-O0", "-O"):
        for module in compiler.link(case.files, [level, *case.flags, f"--reflect={reflection}"]).values():
            toolchain.validate(module)
        check_locations_meet(json.loads(reflection.read_text()))
        stages = compiler.link(case.files, [level, *case.flags, "--emit=glsl", *case.glsl_flags])
        assert driver_refusal(gl_device, stages) is None
