"""These helpers time several contenders fairly on a machine whose speed varies."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median

ROUNDS = 7


def side_by_side(contenders: Mapping[str, Callable[[], object]], rounds: int = ROUNDS) -> dict[str, float]:
    """Return each contender's median seconds. They take turns, so that a slow spell affects them all."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            began = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - began)
    return {name: median(taken) for name, taken in times.items()}


def table(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = (f"| {' | '.join(map(str, row))} |" for row in (headings, ["---"] * len(headings), *rows))
    return "\n".join([f"\n{title}\n", *lines])


def print_table(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(table(title, headings, rows))


def resident_megabytes(process_id: int) -> float:
    return int(Path(f"/proc/{process_id}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}"
