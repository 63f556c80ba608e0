"""tests/wat: WebAssembly text with the values that it must give or the errors that it must cause."""

import json
import random
import re
from fractions import Fraction

import pytest

from harness.files import find_tests
from harness.tools import ROOT, find_tool, run
from harness.wat import assemble_many, problems_of_valid, wabt

FOLDER = ROOT / "tests" / "wat"
MODULES = find_tests(FOLDER, ["wat"])
ERRORS = find_tests(FOLDER, ["errors"])
STATED = re.compile(r";;( +)\^ ([\w-]+): (.*)")
PRINTED = re.compile(r"^(\d+)\.wat:(\d+):(\d+): error: (.*) \[([\w-]+)\]$", re.M)
TYPES = {"i": "i32", "l": "i64", "f": "f32", "d": "f64", "v": "v128", "r": "funcref", "t": "funcref"}


def assemble(toolchain, text, *flags):
    return assemble_many(toolchain, {"": text.encode() if isinstance(text, str) else text}, flags)[""]


def numbers(text):
    return [int(word, 0) for word in text.split()]


@pytest.mark.parametrize("path", MODULES.values(), ids=MODULES)
def test_module(path, toolchain, check_expected):
    assert not problems_of_valid(toolchain, {path.name: path.read_bytes()})
    text = path.read_text()
    check_expected(path, assemble(toolchain, text, "--emit=wat").decode())
    if runs := re.findall(r";; run: (\w+)(.*)=(.*)", text):
        calls = json.dumps([(name, numbers(values)) for name, values, _ in runs])
        outcome = run([find_tool("node"), FOLDER / "call.mjs", calls], stdin=assemble(toolchain, text))
        assert json.loads(outcome.stdout) == [numbers(results) for _, _, results in runs]


@pytest.mark.parametrize("path", ERRORS.values(), ids=ERRORS)
def test_errors(path, compiler, tmp_path):
    stated = {}
    texts = path.read_text().split("\n\n")
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.wat").write_text(text)
        for above, line in enumerate(text.split("\n")):
            if found := STATED.match(line):
                stated[number, above, len(found[1]) + 3, found[2]] = found[3]
    stderr = compiler.run(["-c", *(f"{n}.wat" for n in range(len(texts)))], tmp_path, [1]).stderr
    printed = {(*map(int, place), name): text for *place, text, name in PRINTED.findall(stderr)}
    assert printed.keys() == stated.keys(), stderr
    assert stderr.count(": error: ") == len(stated)
    assert not [printed[key] for key, text in stated.items() if text not in printed[key]]
    assert not list(tmp_path.glob("*.wasm"))


def test_every_row_of_the_table_agrees_with_wat2wasm(toolchain):
    immediates = {"FUNCTION": "0", "GLOBAL": "0", "ELEMENT": "0", "DATA": "0", "LOCAL": "$r"}
    immediates |= {"INTEGER": "-65", "FLOAT": "0.1", "VECTOR": "i64x2 1 2", "SHUFFLE": "31 " * 16}
    immediates |= {"VALUE_TYPE": "(result funcref)", "HEAP_TYPE": "func"}
    table = (ROOT / "src" / "wasm" / "op_rows.h").read_text()
    forms = re.findall(r'X\((\w+), +"(.*?)", +"(.*?)"(?:, +(\d+), +\{IMM_(\w+))?(, IMM_LANE)?', table)
    columns = {form: rest for form, *rest in forms}
    rows = [(name, *columns[form]) for name, form in re.findall(r'X\(0x\w+, \w+, +"(.*?)", +(\w+)', table)]
    assert len(rows) == 437
    text = "(memory 1) (table 1 funcref) (global (mut funcref) (ref.func 0)) (elem func) (data)\n"
    for name, operands, result, size, immediate, has_lane in rows:
        if operands == "*":
            continue
        words = [name, immediates.get(immediate, ""), f"offset=200 align={size}" * (immediate == "ACCESS")]
        words += [str(16 // int(size) - 1)] if has_lane or immediate == "LANE" else []
        words += ["0 0" if name == "table.copy" else "0"] if immediate == "TABLE" else []
        words += [f"(local.get {index})" for index in range(len(operands))]
        params, results = (" ".join(TYPES[letter] for letter in each) for each in (operands, result))
        text += f"(func (param {params}) (result {results}) (local $r funcref) ({' '.join(words)}))\n"
    assert not problems_of_valid(toolchain, {"all": text.encode()})


@pytest.mark.parametrize(("kind", "fraction_bits", "bias"), [("f32", 23, 127), ("f64", 52, 1023)])
def test_literals_beside_a_tie_round_to_the_nearest_or_to_even(kind, fraction_bits, bias, toolchain):
    """wat2wasm is no judge here: it rounds down what lies just below the least normal number."""
    rng, one, texts, expected = random.Random(1), 1 << fraction_bits, {}, {}
    for field in [0, 0, 1, bias, 2 * bias - 1, *rng.choices(range(2 * bias), k=10)]:
        for fraction in (0, one - 1, rng.randrange(one)):
            below = field * one + fraction
            for side, bits in {-1: below, 0: below + below % 2, 1: below + 1}.items():
                significand = ((2 * (fraction + one * bool(field)) + 1) << 80) + side
                exponent = max(field, 1) - bias - fraction_bits - 81
                decimal = f"{significand * Fraction(2) ** exponent * 10**1200}e-1200"
                for literal in (f"{significand:#x}p{exponent}", decimal):
                    texts[literal] = f"(global {kind} ({kind}.const {literal}))".encode()
                    expected[literal] = bits
    size = int(kind[1:]) // 8
    modules = assemble_many(toolchain, texts)
    assert {
        text: int.from_bytes(code[-1 - size : -1], "little") for text, code in modules.items()
    } == expected


def test_names(toolchain):
    text = (FOLDER / "abbreviations.wat").read_bytes()
    ours = wabt(toolchain, "wasm2wat", assemble(toolchain, text, "-g"))
    assert ours == wabt(toolchain, "wasm2wat", wabt(toolchain, "wat2wasm", text, "--debug-names"))
    assert b"(module $all" in ours and b"(local $x i32)" in ours
    assert b"name" not in assemble(toolchain, text)


@pytest.mark.parametrize("newline", [b"\r\n", b"\r"])
def test_line_endings_and_a_byte_order_mark(newline, toolchain):
    text = (FOLDER / "labels.wat").read_bytes()
    unusual = b"\xef\xbb\xbf" + text.replace(b"\n", newline) + b";; \0 no last newline"
    assert assemble(toolchain, unusual) == assemble(toolchain, text)


@pytest.mark.parametrize(
    ("opening", "middle", "closing"),
    [
        ("block $l ", "br $l ", "end "),
        ("(loop ", "(br 0)", ")"),
        ("(if (i32.const 0) (then ", "", "))"),
        ("(nop ", "", ")"),
    ],
)
def test_nesting(opening, middle, closing, toolchain):
    def nested(depth):
        return f"(func {opening * depth}{middle}{closing * depth})"

    deep = nested(20_000)
    assert assemble(toolchain, assemble(toolchain, deep, "--emit=wat")) == assemble(toolchain, deep)
    assert "nested more than 100000 deep" in assemble(toolchain, nested(100_001))
    assert isinstance(assemble(toolchain, nested(4), "--max-nesting=5"), bytes)
    assert "nested more than 5 deep" in assemble(toolchain, nested(6), "--max-nesting=5")


def test_the_limit_of_values(toolchain):
    assert isinstance(assemble(toolchain, f"(func (param {'i32 ' * 1000}))"), bytes)
    assert "at most 1000 parameters" in assemble(toolchain, f"(func (param {'i32 ' * 1001}))")


def test_every_prefix_of_a_module_is_refused(toolchain):
    text = (FOLDER / "abbreviations.wat").read_bytes().strip()
    results = assemble_many(toolchain, {str(size): text[:size] for size in range(1, len(text), 3)})
    assert all(isinstance(result, str) for result in results.values())


@pytest.mark.parametrize(
    ("arguments", "outputs"),
    [
        ("a.wat", {"a.wasm": b"\0asm"}),
        ("a.wat -o b.bin", {"b.bin": b"\0asm"}),
        ("a.wat -o b.wat", {"b.wat": b"(mod"}),
        ("a.wat -fsyntax-only", {}),
        ("-x wat a.txt", {"a.wasm": b"\0asm"}),
        ("-c a.wat s.comp", {"a.wasm": b"\0asm", "s.comp.spv": b"\3\2\x23\7"}),
        ("s.comp --emit=wasm", {"s.comp.wasm": b"\0asm"}),
        ("s.comp --emit=wat -o ./", {"s.comp.wat": b"(mod"}),
        ("a.wat -o a.spv", "can only become WebAssembly"),
        ("a.wat -mfmt=c", "can only become WebAssembly"),
        ("a.wat --reflect=r.json", "cannot be linked or reflected"),
        ("a.wat --emit=wat -o ./", "would overwrite the input"),
        ("s.comp --emit=wasm -S", "'--emit=wat' writes WebAssembly text"),
    ],
)
def test_command_line(arguments, outputs, compiler, tmp_path):
    inputs = {"a.wat": "(module)", "a.txt": "", "s.comp": "#version 450\nvoid main() {}"}
    for name, text in inputs.items():
        (tmp_path / name).write_text(text)
    is_wrong = isinstance(outputs, str)
    outcome = compiler.run(arguments.split(), tmp_path, [2 if is_wrong else 0])
    written = {path.name: path.read_bytes()[:4] for path in tmp_path.iterdir() if path.name not in inputs}
    assert outputs in outcome.stderr and not written if is_wrong else written == outputs


@pytest.mark.parametrize("shader", ["pbr.vert", "pbr.frag", "blur.comp"])
def test_the_text_of_a_shader_assembles_to_its_binary(shader, toolchain, compiler):
    binary, text = (
        compiler.compile(ROOT / "examples" / shader, [f"--emit={form}"]) for form in ("wasm", "wat")
    )
    assert assemble(toolchain, text) == binary
    assert not problems_of_valid(toolchain, {shader: text})
