"""Draws the picture of docs/measurements.md."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure


def plot_times(milliseconds: Mapping[str, tuple[float, float]], path: Path) -> None:
    """Each title has glslc's time and shale's. The scale is logarithmic, so they are dots and not bars."""
    figure = Figure(figsize=(8, 1.3 + 0.5 * len(milliseconds)), layout="constrained")
    axes = figure.subplots()
    titles = list(milliseconds)
    theirs, ours = zip(*milliseconds.values(), strict=True)
    axes.hlines(titles, ours, theirs, color="#c8ccd0", zorder=1)
    axes.scatter(ours, titles, s=70, color="#0b6fa4", label="shale")
    axes.scatter(theirs, titles, s=70, color="#c8581c", marker="s", label="glslc")
    for row, (slow, fast) in enumerate(milliseconds.values()):
        axes.text((slow * fast) ** 0.5, row - 0.1, f"{slow / fast:.0f} times", ha="center")
    axes.set(xscale="log", xlabel="CPU milliseconds for a shader", ylim=(len(titles) - 0.5, -0.6))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="upper right", frameon=False)
    figure.savefig(path, dpi=110, metadata={"Software": None})
