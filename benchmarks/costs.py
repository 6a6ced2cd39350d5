"""A cost is the time and memory that some work takes in a process of its own. Measuring it needs Linux."""

import multiprocessing
import re
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def beside(self, other: "Cost") -> list[str]:
        time_ratio, memory_ratio = self.seconds / other.seconds, self.megabytes / other.megabytes
        return [f"{self.seconds:.1f}", f"{time_ratio:.2f}x", f"{self.megabytes:.0f}", f"{memory_ratio:.2f}x"]


def megabytes(field: str) -> float:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) / 1024


def _timed(work: Callable[..., object], *arguments: object) -> Cost:
    began = time.process_time()
    work(*arguments)
    seconds = time.process_time() - began
    return Cost(seconds, megabytes("VmHWM"))  # The peak that getrusage gives would be inherited from the parent.


def cost(work: Callable[..., object], *arguments: object) -> Cost:
    """Return the CPU time and peak memory of a fresh process that does the work."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_timed, work, *arguments).result()
