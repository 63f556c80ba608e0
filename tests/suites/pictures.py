#!/usr/bin/python3
"""Draws libretro's shaders from shale's output and from glslc's, and compares the pictures."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness import collection, tools
from harness.collection import GlslcCache
from harness.parallel import map_on_devices
from harness.tools import Failure, Toolchain
from harness.vulkan import Device
from suites.libretro import Pass, Picture

# Two correct compiles may round differently, and a threshold in the shader then flips a few pixels.
CHANNEL_TOLERANCE = 2 / 255
ALLOWED_SHARE_OF_PIXELS = 0.005
# A picture with fewer colours shows too little of its shader to count as evidence.
NON_TRIVIAL_COLORS = 16


def differing_share(expected: Picture, actual: Picture) -> float:
    close = np.isclose(actual, expected, rtol=CHANNEL_TOLERANCE, atol=CHANNEL_TOLERANCE, equal_nan=True)
    return float(1 - close.all(axis=-1).mean())


def to_bytes(picture: Picture) -> NDArray[np.uint8]:
    return np.asarray(np.nan_to_num(picture[..., :3]).clip(0, 1) * 255 + 0.5, dtype=np.uint8)


def is_non_trivial(picture: Picture) -> bool:
    return len(np.unique(to_bytes(picture).reshape(-1, 3), axis=0)) >= NON_TRIVIAL_COLORS


@dataclass
class Comparison:
    toolchain: Toolchain
    reference: dict[Path, bytes]
    levels: list[str]
    save_folder: Path | None

    def run(self, device: Device, fragment: Path) -> list[str]:
        """Returns the tallies that this shader adds to."""
        stages = {"vert": fragment.with_suffix(".vert"), "frag": fragment}
        reference = {stage: self.reference[path] for stage, path in stages.items()}
        shader = Pass(fragment.read_text(collection.ENCODING), reference.values())
        try:
            expected = shader.draw(device, reference)
        except Failure as failure:
            print(f"left out {fragment.name}: with glslc's output, {failure}", flush=True)
            return []

        tallies = ["drawn", "non-trivial"] if is_non_trivial(expected) else ["drawn"]
        for level in self.levels:
            try:
                results = self.toolchain.compiler.compile_many(list(stages.values()), [level])
                modules = {stage: self.toolchain.checked(results[path]) for stage, path in stages.items()}
                self._compare(expected, shader.draw(device, modules), f"{fragment.stem}{level}")
                tallies.append(level)
            except Failure as failure:
                print(f"FAIL {fragment.name} {level}: {str(failure).splitlines()[0]}", flush=True)
        return tallies

    def _compare(self, expected: Picture, actual: Picture, name: str) -> None:
        share = differing_share(expected, actual)
        if share <= ALLOWED_SHARE_OF_PIXELS:
            return
        if self.save_folder:
            self.save_folder.mkdir(parents=True, exist_ok=True)
            Image.fromarray(to_bytes(np.hstack([expected, actual]))).save(self.save_folder / f"{name}.png")
        raise Failure(f"{100 * share:.1f}% of the pixels differ")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="libretro's slang-shaders")
    parser.add_argument("--save", type=Path, help="a folder for pairs that differ, glslc's on the left")
    collection.add_collection_arguments(parser)
    tools.add_toolchain_arguments(parser)
    tools.add_level_arguments(parser)
    tools.add_jobs_argument(parser)
    arguments = parser.parse_args()
    toolchain = tools.toolchain_from(arguments)

    shaders = collection.prepare(arguments.folder, arguments.work, arguments.target_env)
    fragments = [path for path in shaders.stages if path.suffix == ".frag"]
    fragments = collection.select(fragments, arguments.match, arguments.sample)
    stems = {path.stem for path in fragments}
    cache = GlslcCache(toolchain.glslc, arguments.work, [f"--target-env={shaders.target_env}", "-O0"])
    reference = cache.modules([path for path in shaders.stages if path.stem in stems])
    accepted = [path for path in fragments if path in reference and path.with_suffix(".vert") in reference]

    comparison = Comparison(toolchain, reference, arguments.levels or ["-O0"], arguments.save)
    results = map_on_devices(comparison.run, accepted, toolchain.vkrun, arguments.jobs)
    count = Counter(tally for tallies in results for tally in tallies)
    print(f"drawn from glslc's output: {tools.share(count['drawn'], len(fragments))}")
    print(f"non-trivial: {tools.share(count['non-trivial'], count['drawn'])}")
    for level in comparison.levels:
        print(f"matching at {level}: {tools.share(count[level], count['drawn'])}")
    return 0 if all(0 < count[level] == count["drawn"] for level in comparison.levels) else 1


if __name__ == "__main__":
    sys.exit(main())
