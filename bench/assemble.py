#!/usr/bin/python3
"""Times the assembler beside wat2wasm: CPU time of a whole process, and peak memory.

The default modules are generated: random functions in folded form with names, the same flat and with indices
as wasm2wat prints them, and data segments.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from harness import tools, wat
from measure import Command, best_cpu_seconds, peak_bytes

OPERATIONS = {
    "i32": ("i32.add", "i32.sub", "i32.mul", "i32.and", "i32.xor", "i32.shl", "i32.lt_s", "i32.rem_u"),
    "i64": ("i64.add", "i64.mul", "i64.or", "i64.rotl"),
    "f32": ("f32.add", "f32.sub", "f32.mul", "f32.div", "f32.min"),
    "v128": ("f32x4.add", "f32x4.mul", "f32x4.pmin", "i32x4.sub", "i16x8.add_sat_u", "v128.andnot"),
}


def constant(rng: random.Random, kind: str) -> str:
    if kind == "v128":
        return "f32x4 " + " ".join(constant(rng, "f32") for _ in range(4))
    return f"{rng.uniform(-9, 9):.5g}" if kind == "f32" else str(rng.getrandbits(rng.choice((3, 8, 31))))


def expression(rng: random.Random, kind: str, depth: int) -> str:
    roll = rng.random()
    if depth and roll < 0.6:
        left, right = expression(rng, kind, depth - 1), expression(rng, kind, depth - 1)
        return f"({rng.choice(OPERATIONS[kind])} {left} {right})"
    if depth and roll < 0.7:
        return f"({kind}.load offset={rng.randrange(64) * 16} {expression(rng, 'i32', depth - 1)})"
    if rng.random() < 0.3:
        return f"({kind}.const {constant(rng, kind)})"
    return f"(local.get ${kind}_{rng.randrange(4)})"


def statement(rng: random.Random, depth: int, function_count: int) -> str:
    roll, kind, line = rng.random(), rng.choice(list(OPERATIONS)), "\n" + "  " * (depth + 2)
    test = expression(rng, "i32", 1)
    if depth < 4 and roll < 0.2:
        body = "".join(statement(rng, depth + 1, function_count) for _ in range(3))
        if roll < 0.1:
            return f"{line}(if {test} (then{body}))"
        return f"{line}({rng.choice(('block', 'loop'))} $l{depth}{body}{line}  (br_if $l{depth} {test}))"
    if roll < 0.3:
        return f"{line}(call $function{rng.randrange(function_count)} {test})"
    if roll < 0.45:
        return f"{line}({kind}.store {test} {expression(rng, kind, 2)})"
    return f"{line}(local.set ${kind}_{rng.randrange(4)} {expression(rng, kind, 3)})"


def generated_modules(toolchain: tools.Toolchain, count: int) -> dict[str, bytes]:
    rng = random.Random(1)
    variables = " ".join(f"(local ${kind}_{index} {kind})" for kind in OPERATIONS for index in range(4))
    bodies = ("".join(statement(rng, 0, count) for _ in range(12)) for _ in range(count))
    functions = (f"\n  (func $function{n} (param i32) {variables}{body})" for n, body in enumerate(bodies))
    folded = f"(module (memory 1){''.join(functions)})".encode()
    segments = ('\n  (data "\\' + rng.randbytes(1000).hex("\\") + '")' for _ in range(count))
    return {
        "folded": folded,
        "flat": wat.wabt(toolchain, "wasm2wat", wat.wabt(toolchain, "wat2wasm", folded)),
        "data": f"(module{''.join(segments)})".encode(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="WebAssembly text, in place of the generated")
    parser.add_argument("--functions", type=int, default=2000, help="in each generated module")
    parser.add_argument("--seconds", type=float, default=1, help="repeat each timing until it has taken this")
    tools.add_toolchain_arguments(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)
    given = {path.name: path.read_bytes() for path in arguments.files}
    programs = (toolchain.compiler.path, tools.find_tool("wat2wasm", toolchain.recent_tools))
    commands: list[Command] = [[path, "in.wat", "-o", f"{n}.wasm"] for n, path in enumerate(programs)]

    print("| Module | Size | shale | wat2wasm | Ratio | shale's memory | wat2wasm's |\n" + "| --- " * 7 + "|")
    for name, text in (given or generated_modules(toolchain, arguments.functions)).items():
        with tempfile.TemporaryDirectory(prefix="shale-") as place:
            folder, size = Path(place), len(text) / 1e6
            (folder / "in.wat").write_bytes(text)
            ours, theirs = (best_cpu_seconds([command], folder, arguments.seconds) for command in commands)
            peaks = " | ".join(f"{peak_bytes(command, folder) / 1e6:.0f} MB" for command in commands)
            if not wat.is_same_module(
                toolchain, (folder / "0.wasm").read_bytes(), (folder / "1.wasm").read_bytes()
            ):
                raise SystemExit(f"the outputs for {name} differ")
        speeds = f"{size / ours:.0f} MB/s | {size / theirs:.0f} MB/s"
        print(f"| {name} | {size:.1f} MB | {speeds} | {theirs / ours:.1f} | {peaks} |")


if __name__ == "__main__":
    main()
