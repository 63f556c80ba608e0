"""tests/fuzz/findings.programs: what the fuzzers have found, reduced. Output must pass its validator."""

from harness.directives import flags_of, sections
from harness.messages import differences, stated_messages
from harness.opengl import driver_refusal
from harness.tools import ROOT, target_env


def cases(config):
    return sections((ROOT / "tests" / "fuzz" / "findings.programs").read_text(), "program")[1]


def test_finding(case, toolchain, compiler, gl_device, tmp_path):
    head, files = sections(case, "file")
    flags = flags_of(head)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "out").mkdir()
    stated = [message for name, text in files.items() for message in stated_messages(name, text)]
    is_refused = any(message.severity == "error" for message in stated)
    arguments = [*flags, *["--link"] * (len(files) > 1), *files, "-o", "out/"]
    messages = compiler.run(arguments, tmp_path, statuses=[int(is_refused)]).stderr
    problems = differences(stated, messages)
    assert not problems, "\n".join([*problems, "", messages])

    outputs = list((tmp_path / "out").iterdir())
    assert bool(outputs) != is_refused
    for output in outputs:
        if output.suffix == ".spv":
            toolchain.validate(output.read_bytes(), target_env(flags), ".hlsl" in case)
        elif output.suffix == ".glsl":
            stage = output.suffixes[0][1:]
            refusal = driver_refusal(gl_device, {stage: output.read_bytes()}, link=False)
            assert not refusal or ("// driver: lacks the extension" in head and "unsupported" in refusal)
            compiler.run(["-fsyntax-only", "--dialect=gl", f"-fshader-stage={stage}", output])
        else:
            compiler.run(["-fsyntax-only", output])
