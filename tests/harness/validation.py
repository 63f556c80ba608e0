"""Validates many SPIR-V modules at once, since starting spirv-val costs more than a small module does."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from harness.tools import Failure, Toolchain, find_tool, run

FEW = 4


def invalid_modules(toolchain: Toolchain, modules: Iterable[bytes], env: str) -> dict[bytes, str]:
    """What is wrong with each module that is invalid."""
    distinct = list(dict.fromkeys(modules))
    if len(distinct) > FEW and _are_valid(toolchain, distinct, env):
        return {}
    problems = {}
    for module in distinct:
        try:
            toolchain.validate(module, env)
        except Failure as failure:
            problems[module] = str(failure)
    return problems


def _are_valid(toolchain: Toolchain, modules: list[bytes], env: str) -> bool:
    """False too if this spirv-val is too old to take a folder."""
    program = find_tool("spirv-val", toolchain.recent_tools)
    if b"directory" not in run([program, "--help"]).stdout:
        return False
    with tempfile.TemporaryDirectory(prefix="shale-") as folder:
        for number, module in enumerate(modules):
            Path(folder, f"{number}.spv").write_bytes(module)
        return not run([program, "--target-env", env, folder], statuses=(0, 1)).status
