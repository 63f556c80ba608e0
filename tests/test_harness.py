"""The harness must be able to fail: a wrong value, a wrong message and a dead driver are all noticed."""

import pytest

from harness.execution import check_execution
from harness.messages import differences, stated_messages
from harness.opengl import driver_refusal
from harness.tools import Failure, run
from harness.vulkan import Job

PRINTED = """a.frag:2:5: error: 'x' is not declared [undeclared]
    x = 1;
    ^
inc/b.glsl:7:1: note: did you mean 'y'?
"""


@pytest.mark.parametrize(
    ("source", "is_met"),
    [
        ("\nx = 1; // error[undeclared]: 'x'", True),
        ("// error@+1[undeclared]: // note@b.glsl:7: did you mean", True),
        ("\n\n// error@2[undeclared]: not declared", True),
        ("", False),
        ("// error[undeclared]:", False),
        ("\n// error[other]:", False),
        ("\n// warning[undeclared]:", False),
        ("\n// error[undeclared]: 'z'", False),
        ("\n// error[undeclared]: // error[undeclared]:", False),
        ("\n// error[undeclared]: // note: did you mean", False),
    ],
)
def test_stated_messages(source, is_met):
    assert (not differences(stated_messages("a.frag", source), PRINTED)) == is_met


@pytest.mark.parametrize(
    "statement",
    [
        "SHOW(1.5); // = 1.5001",
        "SHOW(1.5); // ~ 1.51",
        "SHOW(1u); // = 1",
        "SHOW(ivec2(1)); // = 1",
        "if (RT(false)) SHOW(1); // = 1",
        "SHOW(1); // = 1\nSHOW(2);",
        "// buffer 0: 1\n// expect 0: 2",
    ],
)
def test_wrong_value_fails(statement, toolchain, device):
    source = (
        f'#version 450\n#include "show.glsl"\nlayout(local_size_x = 1) in;\nvoid main() {{\n{statement}\n}}\n'
    )
    with pytest.raises(Failure, match="expected .*, got "):
        check_execution(toolchain, device, source, {"comp": source})


def test_wrong_value_fails_through_glsl(toolchain, gl_device):
    source = (
        "// set x: vec4(1)\n// expect color0: vec4(2)\nuniform vec4 x;\nvoid main() { gl_FragColor = x; }\n"
    )
    with pytest.raises(Failure, match=r"got float\(1.0, 1.0, 1.0, 1.0\)"):
        check_execution(toolchain, gl_device, source, {"frag": source}, "glsl")


def test_mesa_refuses_by_version_and_at_the_link(gl_device):
    fragment = b"\nvarying mediump float v;\nvoid main() { gl_FragColor = vec4(v * 2); }\n"
    assert driver_refusal(gl_device, {"frag": b"#version 100" + fragment}, link=False)
    stages = {
        "vert": b"#version 130\nout vec4 v;\nvoid main() { gl_Position = v = vec4(0); }",
        "frag": b"#version 130" + fragment,
    }
    assert not driver_refusal(gl_device, stages, link=False)
    assert "`v'" in driver_refusal(gl_device, stages)


def test_device_works_after_its_process_died(device):
    broken = Job()
    broken.read(0)
    with pytest.raises(Failure, match="no such resource"):
        device.run(broken, {})
    job = Job()
    job.read(job.buffer(b"end\n"))
    assert device.run(job, {}) == [b"end\n"]


def test_sanitizer_report_fails_whatever_the_status():
    with pytest.raises(Failure):
        run(["sh", "-c", "echo 'a.c:1:2: runtime error: shift exponent' >&2"])
