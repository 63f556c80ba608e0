#!/usr/bin/python3
"""Runs the shaders of bench/cpu as WebAssembly in Node and on llvmpipe, each on one thread.

Times are CPU time of the whole process, with V8's compiler threads. The first frame counts from the
source text: shale's process and the loading of its module, or Mesa's compile with no cache. Starting Node and
making an OpenGL context are left out. A frame ends with its result in the host's memory.
"""

import argparse
import json
import statistics
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

import numpy as np

from harness import tools
from measure import Command, cpu_seconds

FOLDER = Path(__file__).resolve().parent / "cpu"
SIZE = (640, 360)
TEXTURE_SIZE = (1024, 1024)
OPTIONS = 512


@dataclass(frozen=True)
class Workload:
    file: str
    uniforms: dict[str, object]
    input: bytes = field(default=b"", repr=False)
    texture: tuple[int, int] | None = None
    groups: int = 0


@dataclass(frozen=True)
class Timing:
    first: float
    steady: float
    output: bytes


def make_workloads() -> list[Workload]:
    random = np.random.default_rng(1)
    patches = random.integers(0, 224, (64, 64, 4)).repeat(16, axis=0).repeat(16, axis=1)
    picture = (patches + random.integers(0, 32, (*TEXTURE_SIZE, 4))).astype("uint8")
    options = random.uniform((80, 80, 0.1, 0.5), (120, 120, 0.5, 2), (OPTIONS, 4)).astype("float32")
    view = {"centre": (-0.745, 0.186), "scale": 0.12, "iterations": 200}
    return [
        Workload("march.frag", {"resolution": SIZE, "time": 1.5}),
        Workload("fractal.frag", {"resolution": SIZE, **view}),
        Workload("blur.frag", {"resolution": SIZE, "spread": 2.5}, picture.tobytes(), TEXTURE_SIZE),
        Workload("options.comp", {"rate": 0.03, "steps": 252}, options.tobytes(), groups=OPTIONS),
    ]


def time_frames(command: Command, folder: Path, compile_seconds: float = 0) -> Timing:
    first, *later = json.loads(tools.run(command, folder).stdout)
    return Timing(compile_seconds + first, min(later), (folder / "output").read_bytes())


def best(rounds: list[Timing]) -> Timing:
    """Noise only ever adds time."""
    return Timing(min(each.first for each in rounds), min(each.steady for each in rounds), rounds[0].output)


def check_same(workload: Workload, ours: bytes, theirs: bytes) -> None:
    """A ray that grazes an edge, or a point at the fractal's, may go either way with another rounding."""
    if workload.groups:
        is_near = np.isclose(np.frombuffer(ours, "float32"), np.frombuffer(theirs, "float32"), 1e-3, 1e-3)
        allowed = 0.0
    else:
        difference = np.abs(np.frombuffer(ours, "uint8").astype(int) - np.frombuffer(theirs, "uint8"))
        is_near = difference.reshape(-1, 4).max(axis=1) <= 2
        allowed = 0.015
    if 1 - is_near.mean() > allowed:
        raise SystemExit(f"{workload.file}: {1 - is_near.mean():.2%} of the results differ from llvmpipe's")


def measure(
    workload: Workload, compiler: Path, level: str, frames: int, rounds: int
) -> tuple[Timing, Timing]:
    source = FOLDER / workload.file
    job = {"source": str(source), "size": SIZE, "frames": frames}
    job |= {"uniforms": workload.uniforms, "texture": workload.texture, "groups": workload.groups}
    ours, theirs = [], []
    with tempfile.TemporaryDirectory(prefix="shale-") as scratch:
        folder = Path(scratch)
        (folder / "job.json").write_text(json.dumps(job))
        (folder / "input").write_bytes(workload.input)
        for _ in range(rounds):
            compiling = cpu_seconds([compiler, "--dialect=gl", level, source, "-o", "shader.wasm"], folder)
            ours.append(time_frames([tools.find_tool("node"), FOLDER / "on_node.mjs"], folder, compiling))
            theirs.append(time_frames([sys.executable, FOLDER / "on_llvmpipe.py"], folder))
    check_same(workload, ours[0].output, theirs[0].output)
    return best(ours), best(theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help="any of march, fractal, blur and options; default: all")
    parser.add_argument(
        "--frames", type=int, default=5, help="how many follow the first; the quickest counts"
    )
    parser.add_argument("--rounds", type=int, default=3, help="fresh processes; the quickest counts")
    parser.add_argument("-O0", dest="level", action="store_const", const="-O0", default="-O", help="not -O")
    tools.add_toolchain_arguments(parser)
    arguments = parser.parse_args()
    compiler = tools.toolchain_from(arguments).compiler.path
    workloads = {Path(each.file).stem: each for each in make_workloads()}
    if not set(arguments.names) <= workloads.keys() or min(arguments.frames, arguments.rounds) < 1:
        parser.error(f"the names are {', '.join(workloads)}, and counts are at least 1")

    print(f"{'':16}{'a frame, ms':>30}{'source to first frame, ms':>30}")
    print(f"{'':16}" + f"{'llvmpipe':>10}{'shale':>10}{'speed':>10}" * 2)
    speeds = []
    for name in arguments.names or workloads:
        ours, theirs = measure(
            workloads[name], compiler, arguments.level, 1 + arguments.frames, arguments.rounds
        )
        pairs = ((theirs.steady, ours.steady), (theirs.first, ours.first))
        speeds.append([peer / own for peer, own in pairs])
        cells = (f"{1e3 * peer:10.1f}{1e3 * own:10.1f}{peer / own:10.2f}" for peer, own in pairs)
        print(f"{name:16}{''.join(cells)}", flush=True)
    means = (f"{statistics.geometric_mean(column):30.2f}" for column in zip(*speeds, strict=True))
    print(f"{'geometric mean':16}{''.join(means)}")


if __name__ == "__main__":
    main()
