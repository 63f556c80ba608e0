"""Spreads work over threads. The work itself happens in other processes, so threads are enough."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from harness.vulkan import Device

T = TypeVar("T")
R = TypeVar("R")


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def map_on_threads(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Yields the results in the order of the items."""
    with ThreadPoolExecutor(jobs) as pool:
        yield from pool.map(work, items)


def map_on_devices(
    work: Callable[[Device, T], R], items: Iterable[T], runner: Path, jobs: int
) -> Iterator[R]:
    """As `map_on_threads`, lending each call a device of its own."""
    devices = [Device(runner) for _ in range(jobs)]
    idle: SimpleQueue[Device] = SimpleQueue()
    for device in devices:
        idle.put(device)

    def with_device(item: T) -> R:
        device = idle.get()
        try:
            return work(device, item)
        finally:
            idle.put(device)

    try:
        yield from map_on_threads(with_device, items, jobs)
    finally:
        for device in devices:
            device.close()
