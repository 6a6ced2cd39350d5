"""These tests cover a server's word lists: their names, their indexes, and the worker that reads them."""

import asyncio
import gzip
import multiprocessing
import sys
from functools import partial
from random import Random
from string import ascii_lowercase

import pytest

from bot import bundled
from bot.game.model import Status
from bot.refusal import Refusal
from bot.service.jobs import JobQueue
from bot.service.words.uploads import Reader, Upload
from bot.words.arrays import word_array
from bot.words.graph.index import Graph
from bot.words.tags import Lexicon
from tests.service.club import (
    ANN,
    CLUB,
    in_server,
    load,
    play,
    serving,
    start,
    unheard,
)

FIVE_WORDS = "cold\ncord\ncard\nward\nwarm\n"


async def test_files_of_a_series_make_two_lists_and_a_real_replacement_says_so(service):
    loads = [await load(service, ANN, FIVE_WORDS, name) for name in ("unit 1.1.csv", "unit 1.2.csv", "Unit 1.2.csv")]
    assert [loaded.replaced for loaded in loads] == [False, False, True]
    assert await service.dictionaries.names(CLUB) == ["default", "unit-1-1", "unit-1-2"]


async def test_a_huge_list_and_games_elsewhere_do_not_evict_each_other(service, monkeypatch):
    rng, indexed, index = Random(1), [], Graph.__init__
    words = {
        "aaaa",
        "aaab",
        "aabb",
        "abbb",
        "bbbb",
        *("".join(rng.choices(ascii_lowercase, k=4)) for _ in range(260_000)),
    }
    huge = Lexicon.untagged(word_array(words, 4))
    # The list is stored small and swapped as it is read, since loading it for real takes seconds.
    await load(service, ANN, "aaaa\naaab\naabb\nabbb\nbbbb")
    monkeypatch.setattr("bot.service.words.sources._unpacked", lambda *_: huge)
    monkeypatch.setattr(Graph, "__init__", lambda graph, *parts: index(graph, *parts) or indexed.append(len(graph)))
    game = await start(service, ANN, "channel", "aaaa", "bbbb")
    others = [in_server(ANN, number) for number in range(1, 6)]
    ladders = ["cat cot dog", "head heal tail", "stone store money", "better batter latter", "letters betters batters"]
    for other, ladder in zip(others, ladders, strict=True):
        await start(service, other, "channel", *ladder.split()[::2])
    for word in ("aaab", "aabb"):
        await play(service, ANN, word)
        for other, ladder in zip(others, ladders, strict=True):
            await play(service, other, ladder.split()[word == "aaab"])
    assert (await service.sources.for_game(game)).nbytes > 32 * 2**20
    assert indexed.count(len(words)) == 1
    assert len(indexed) == len(set(indexed))


async def test_after_an_upgrade_a_live_game_has_the_new_words_and_its_old_ends(tmp_path, monkeypatch):
    async with serving(tmp_path / "morph.db") as service:
        await start(service, ANN, "channel", "cold", "warm")
        await play(service, ANN, "cord")
    monkeypatch.setattr(bundled, "lexicon", lambda _: Lexicon.untagged(word_array(["card", "ward", "wold", "word"], 4)))
    async with serving(tmp_path / "morph.db") as service:
        with pytest.raises(Refusal, match="CORE"):
            await play(service, ANN, "core")
        assert (await service.play.hint(ANN)).hint.to_go == 3
        ending = (await play(service, ANN, "card ward warm")).ending
    assert ending.view.status == Status.WON
    assert ending.solution.ladder == ("cold", "wold", "word", "ward", "warm")


async def test_a_load_that_is_cancelled_or_killed_leaves_no_worker():
    async def kill(stage):
        for worker in multiprocessing.active_children():
            worker.kill()

    async def cancel(stage):
        if multiprocessing.active_children():
            asyncio.current_task().cancel()

    upload = Upload(gzip.compress(f"{FIVE_WORDS}stone\n".encode()), "words.gz")
    with pytest.raises(Refusal, match="stopped short"):
        await Reader(JobQueue()).read(ANN, upload, None, kill)
    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(Reader(JobQueue()).read(ANN, upload, None, cancel))
    assert multiprocessing.active_children() == []


async def test_a_worker_that_dies_while_starting_holds_up_no_later_job(monkeypatch):
    worker, (ours, theirs) = JobQueue(), multiprocessing.Pipe()
    with ours, theirs, monkeypatch.context() as patch:
        patch.setattr(theirs, "close", lambda: None)  # On Windows, the worker's end of the pipe outlives it.
        patch.setattr(multiprocessing.get_context("spawn"), "Pipe", lambda: (ours, theirs))
        patch.setattr("bot.service.worker._work", sys.exit)
        too_big_for_the_pipe = partial(print, bytes(2**22))
        with pytest.raises(Refusal, match="stopped short"):
            await asyncio.wait_for(worker.run(ANN, too_big_for_the_pipe, unheard), 20)
    assert await worker.run(ANN, callable, unheard)
