"""Numbers as suites write them, and the distance between floats."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def encode(words: Sequence[str], dtype: str) -> bytes:
    """Reads numbers as C's strtod and strtoul do."""
    if np.dtype(dtype).kind != "f":
        size = np.dtype(dtype).itemsize
        return b"".join((int(word, 0) % (1 << 8 * size)).to_bytes(size, "little") for word in words)
    floats = [
        float.fromhex(word) if "0x" in word else float(re.sub(r"(?<=[\d.])f", "", word)) for word in words
    ]
    with np.errstate(over="ignore"):
        return np.array(floats).astype(dtype).tobytes()


def ordinals(values: NDArray[np.generic]) -> list[int]:
    """Integers that differ by 1 where floats are neighbours. Both zeros give 0."""
    bits: list[int] = values.view(f"int{8 * values.itemsize}").tolist()
    lowest = -(1 << 8 * values.itemsize - 1)
    return [lowest - each if each < 0 and values.dtype.kind == "f" else each for each in bits]
