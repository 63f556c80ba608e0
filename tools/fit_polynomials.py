#!/usr/bin/python3
"""Prints the coefficients of the polynomials in src/back/wasm/functions.c, lowest power first."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Function = Callable[[Floats], Floats]


def minimax(columns: Floats, target: Floats) -> Floats:
    """Lawson's iteration: least squares, with ever more weight where the error is largest."""
    weights = np.ones_like(target)
    for _ in range(300):
        root = np.sqrt(weights / weights.sum())
        solution = np.linalg.lstsq(columns * root[:, None], target * root, rcond=None)[0]
        weights = root**2 * np.abs(columns @ solution - target)
    return np.asarray(solution)


def fit(name: str, exact: Function, end: float, powers: range, known: Function = np.zeros_like) -> None:
    """Makes the relative error of `known(x) + sum(c * x**power)` least between 0 and `end`.

    Each coefficient is rounded to a float before the next is fitted, which makes up for the rounding.
    """
    x = end * (1 - np.cos(np.linspace(0, np.pi, 1002)[1:-1])) / 2
    columns = np.stack([x**power / exact(x) for power in powers], axis=1)
    rest = 1 - known(x) / exact(x)
    coefficients = []
    for i in range(len(powers)):
        coefficients.append(np.float32(minimax(columns[:, i:], rest)[0]))
        rest = rest - columns[:, i] * float(coefficients[-1])
    print(f"{name} (error {np.abs(rest).max():.1e}):", ", ".join(map(str, coefficients)))


def main() -> None:
    fit("sin", np.sin, np.pi / 2 + 0.01, range(3, 10, 2), known=lambda x: x)
    fit("atan", np.arctan, 1, range(3, 16, 2), known=lambda x: x)
    fit("acos", lambda x: np.arccos(x) / np.sqrt(1 - x), 1, range(1, 8), known=lambda x: 0 * x + np.pi / 2)
    fit("exp2", np.exp2, 1, range(1, 6), known=np.ones_like)
    fit("log", lambda s: np.log((1 + s) / (1 - s)), 3 - np.sqrt(8), range(1, 6, 2))
    fit("log2", lambda s: np.log2((1 + s) / (1 - s)), 3 - np.sqrt(8), range(1, 6, 2))


if __name__ == "__main__":
    main()
