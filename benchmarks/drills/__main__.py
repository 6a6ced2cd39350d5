"""`python -m benchmarks.drills NAME...` runs drills. Each prints its figures, and fails if Morph went wrong."""

import asyncio
import tempfile
from pathlib import Path

import click

from benchmarks.drills.caddy import caddy
from benchmarks.drills.crashes import crash, upgrade
from benchmarks.drills.lifecycle import released, shards, start, tour
from benchmarks.drills.neighbours import neighbours
from benchmarks.drills.page import page_load, page_tour, page_weight
from benchmarks.drills.page_crowds import page_boards, page_flood, page_room
from benchmarks.drills.same_hour import same_hour
from benchmarks.drills.throughput import load

_OF_THE_BOT = (start, tour, released, shards, crash, upgrade, load, neighbours, same_hour)
_OF_THE_PAGE = (page_tour, page_weight, page_load, page_room, page_boards, page_flood, caddy)
DRILLS = {drill.__name__: drill for drill in (*_OF_THE_BOT, *_OF_THE_PAGE)}
_TIMEOUT_SECONDS = 900


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(DRILLS)))
def main(names: tuple[str, ...]) -> None:
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            try:
                print(f"{name}: {asyncio.run(asyncio.wait_for(DRILLS[name](Path(folder)), _TIMEOUT_SECONDS))}")
            except BaseException:
                print(Path(folder, "bot.log").read_text()[-3000:])
                raise


main()
