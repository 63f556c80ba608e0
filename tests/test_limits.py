"""Input that is very deep, very long or oddly encoded."""

import pytest

from harness.execution import check_execution
from harness.spirv import measure
from harness.tools import OPTIMIZATION_LEVELS

PROMISED_DEPTH = 256
HOSTILE_DEPTH = 200_000
CHAIN_LENGTH = 10_000
# spirv-val and lavapipe take quadratic time in the number of branches: minutes for CHAIN_LENGTH. This is
# still past the 1,023 levels of nesting that SPIR-V allows, so the chain has to be written flat.
RUNNABLE_CHAIN_LENGTH = 1_100

HEAD = """#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int x; int cells[4]; };
int same(int value) { return value; }
"""


def in_main(body, declarations=""):
    return f"{HEAD}{declarations}\nvoid main()\n{{\n{body}\n}}\n"


NESTINGS = {
    "parentheses": lambda depth: in_main(f"x = {'(' * depth}x{')' * depth};"),
    "unary": lambda depth: in_main(f"x = {'~' * depth}x;"),
    "calls": lambda depth: in_main(f"x = {'same(' * depth}x{')' * depth};"),
    "constructors": lambda depth: in_main(f"x = {'int(' * depth}x{')' * depth};"),
    "subscripts": lambda depth: in_main(f"x = {'cells[' * depth}0{']' * depth};"),
    "selections": lambda depth: in_main(f"x = {'x > 0 ? ' * depth}1{' : 2' * depth};"),
    "blocks": lambda depth: in_main(f"{'{' * depth}x++;{'}' * depth}"),
    "ifs": lambda depth: in_main(f"{'if (x-- > 0) ' * depth}x++;"),
    "loops": lambda depth: in_main(f"{'while (x-- > 0) ' * depth}cells[0]++;"),
    "macro_arguments": lambda depth: in_main(f"x = {'SAME(' * depth}x{')' * depth};", "#define SAME(a) a"),
    "directive_parentheses": lambda depth: in_main(f"#if {'(' * depth}1{')' * depth}\nx++;\n#endif"),
}


@pytest.mark.parametrize("kind", NESTINGS)
def test_promised_nesting_compiles(kind, toolchain, compiler, tmp_path):
    source = tmp_path / "deep.comp"
    source.write_text(NESTINGS[kind](PROMISED_DEPTH))
    for level in OPTIMIZATION_LEVELS:
        module = compiler.compile(source, [level])
        assert measure(module).body_instructions > 0
        # spirv-val needs many seconds for loops this deep.
        if kind != "loops":
            toolchain.validate(module)


@pytest.mark.parametrize("kind", [*NESTINGS, "initializer_lists"])
def test_hostile_nesting_is_an_error(kind, compiler, tmp_path):
    nest = NESTINGS.get(kind, lambda depth: in_main(f"int a[] = {'{' * depth}1{'}' * depth};"))
    source = tmp_path / "deep.comp"
    source.write_text(nest(HOSTILE_DEPTH))
    outcome = compiler.run([source, "-o", tmp_path / "deep.spv"], statuses=[1])
    assert "error: " in outcome.stderr
    assert list(tmp_path.iterdir()) == [source]


def test_long_sum_runs(toolchain, device):
    terms = " + ".join("a" if index % 3 else "b" for index in range(CHAIN_LENGTH))
    total = sum(7 if index % 3 else -2 for index in range(CHAIN_LENGTH))
    script = f"// buffer 0: 0, 7, -2, 0, 0\n// expect 0: {total}\n"
    check_execution(
        toolchain, device, script, {"comp": in_main(f"int a = cells[0], b = cells[1];\nx = {terms};")}
    )


def else_if_chain(length):
    """A shader that maps each cell through the chain, and its script. Every later test would hold too."""
    chain = "".join(f"if (key <= {index}) found = {index * 3 + 1};\nelse " for index in range(length))
    body = f"int key = cells[gl_WorkGroupID.x], found;\n{chain}found = -1;\ncells[gl_WorkGroupID.x] = found;"
    keys = [0, length // 2, length - 1, length]
    script = (
        f"// dispatch: 4\n// buffer 0: 0, {keys}\n// expect 0: 0, {[key * 3 + 1 for key in keys[:3]]}, -1\n"
    )
    return in_main(body), script


def test_long_else_if_chain_compiles(compiler, tmp_path):
    source = tmp_path / "chain.comp"
    source.write_text(else_if_chain(CHAIN_LENGTH)[0])
    for level in OPTIMIZATION_LEVELS:
        assert measure(compiler.compile(source, [level])).body_instructions > CHAIN_LENGTH


def test_long_else_if_chain_runs(toolchain, device):
    source, script = else_if_chain(RUNNABLE_CHAIN_LENGTH)
    check_execution(toolchain, device, script, {"comp": source})


CLEAN = b"""#version 450
// A comment.
#define SUM(a, b) \\
    ((a) + (b))
layout(location = 0) out ivec2 color; /* Another. */
void main()
{
    color = ivec2(SUM(1, 2), __LINE__);
}
"""
ODD_BYTES = bytes(byte for byte in range(256) if byte not in b"\r\n")
ENCODINGS = {
    "byte_order_mark": b"\xef\xbb\xbf" + CLEAN,
    "crlf": CLEAN.replace(b"\n", b"\r\n"),
    "no_last_newline": CLEAN.rstrip(),
    "comment_without_newline": CLEAN + b"// The end",
    "any_bytes_in_line_comment": CLEAN.replace(b"A comment.", ODD_BYTES),
    "any_bytes_in_block_comment": CLEAN.replace(b"Another.", ODD_BYTES),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encoding_does_not_change_the_output(encoding, compiler, tmp_path):
    source = tmp_path / "shader.frag"
    source.write_bytes(CLEAN)
    expected = compiler.compile(source, [])
    source.write_bytes(ENCODINGS[encoding])
    assert compiler.compile(source, []) == expected
