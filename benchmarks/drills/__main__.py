"""`python -m benchmarks.drills NAME...` runs drills. Each prints its figures, and fails if Morph went wrong."""

import asyncio
import tempfile
from pathlib import Path

import click

from benchmarks.drills import page, page_crowds
from benchmarks.drills.caddy import caddy
from benchmarks.drills.crashes import crash, upgrade
from benchmarks.drills.lifecycle import released, shards, start, tour
from benchmarks.drills.neighbours import neighbours
from benchmarks.drills.same_hour import same_hour
from benchmarks.drills.throughput import load

DRILLS = {
    drill.__name__: drill
    for drill in (start, tour, released, shards, crash, upgrade, load, neighbours, same_hour, caddy)
}
_TIMEOUT_SECONDS = 900
DRILLS |= {drill.__name__: drill for drill in (page.page_tour, page.page_weight, page.page_load)}
DRILLS |= {drill.__name__: drill for drill in (page_crowds.page_room, page_crowds.page_boards, page_crowds.page_flood)}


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
