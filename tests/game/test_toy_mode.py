"""A new mode is a few lines that name its parts, and a new move rule is one class. Nothing else changes."""

import numpy as np
import pytest

from bot.api import Dictionary
from bot.game.boards.clued_rungs import CluedRungs
from bot.game.boards.endless import EndlessRun
from bot.game.clocks import Deadline
from bot.game.mode import Label, Mode
from bot.game.model import Status
from bot.game.modes import MODES
from bot.game.players import Solo, Together
from bot.game.scoring import ByMoves, ByPar
from bot.game.settings import MOVE_RULES
from bot.messages import _
from bot.refusal import Refusal
from bot.store.export import export
from bot.store.importing import import_servers
from bot.words.moves import CLASSIC, RULES, Edit, MoveRule
from tests.harness import said
from tests.service.club import ANN, BOB, hinted_word, later, load, play, serving, start, stored

WORDS = "cold cord card ward warm draw drab crab"


class Mirror(MoveRule):
    """A move changes one letter, or reverses the word: WARD, DRAW."""

    name = "mirror"
    title = _("mirror: change a letter, or reverse the word")
    instruction = _("Change one letter at a time, or reverse the word.")
    extends = CLASSIC

    def own_pairs(self, words):
        places = {word: place for place, word in enumerate(words.tolist())}
        pairs = [(place, other) for word, place in places.items() if (other := places.get(word[::-1], -1)) > place]
        yield tuple(np.array(pairs, np.int64).reshape(-1, 2).T)

    def own_edit(self, before, after):
        return Edit(_("Reverse the word."), tuple(range(len(after)))) if after == before[::-1] != before else None

    def objection(self, before, after):
        return _("{word} is not {current} in a mirror.", word=after, current=before)


def label(command):
    return Label(command, "⏱️", _("Toy"), _("Toys"), _("Beat the clock."))


BLITZ = Mode("blitz", EndlessRun(), Together(), Deadline(minutes=2), ByMoves(), label("blitz"))
QUIZ = Mode("quiz", CluedRungs(), Solo(), Deadline(minutes=3), ByPar(), label("quiz"))


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(MODES, "blitz", BLITZ)
    monkeypatch.setitem(MODES, "quiz", QUIZ)
    monkeypatch.setitem(RULES, "mirror", Mirror())


def statuses(world):
    return [game["status"] for game in world.stored()["games"]]


async def test_a_timed_run_ends_at_its_deadline_and_so_does_its_sequel_across_a_restart(world):
    assert "2 minutes" in await world.say(world.ann, "!blitz cold")
    await world.bob.send(world.channel, "cord")
    await world.env.advance_time(119)
    assert statuses(world) == ["active"]
    await world.env.advance_time(1)
    ending, sequel = map(said, world.posts()[-2:])
    assert "Time is up" in ending
    assert "1 step" in ending
    assert "2 minutes" in sequel
    await world.env.advance_time(120)
    assert statuses(world) == ["ended", "ended", "active"]
    await world.restart(after=60)
    await world.env.advance_time(60)
    assert statuses(world) == ["ended", "ended", "ended", "active"]
    assert world.points(world.bob) == 1


async def test_a_solo_clued_ladder_is_private_and_scored_and_its_deadline_outlives_a_restart(world):
    boards = [await world.slash(who, "quiz", length=4) for who in (world.ann, world.bob)]
    assert all(board.ephemeral for board in boards)
    assert world.posts() == []
    assert "🎉" in said(await world.slash(world.ann, "move", word=" ".join(world.game(0)["route"][1:])))
    assert world.points(world.ann) == 3
    await world.restart(after=100)
    await world.env.advance_time(80)
    assert statuses(world) == ["won", "ended"]
    assert "Time is up" in said(await world.press(world.bob, boards[1], "Hint"))


async def test_a_move_after_the_deadline_is_refused_even_before_the_clock_has_fired(tmp_path):
    async with serving(tmp_path / "morph.db") as service:
        await start(service, ANN, "blitz", "cold")
        with pytest.raises(Refusal, match="Time is up"):
            await play(service, later(ANN, 120), "cord")


async def test_help_and_the_leaderboard_offer_the_toy_modes(world):
    guide = await world.send(world.ann, "!help")
    assert "/blitz, /quiz" in said(await world.press(world.ann, guide, "All commands"))
    assert [option.label for option in guide.components[1].children[0].options].count("Toy") == 2
    assert "Toys" in await world.say(world.ann, "!leaderboard blitz")


async def test_a_game_under_the_toy_rule_outlives_a_restart_and_a_move_to_another_database(tmp_path):
    async with serving(old := tmp_path / "old.db") as service:
        await load(service, ANN, WORDS.replace(" ", "\n"))
        await service.settings.choose(ANN, MOVE_RULES, "mirror", here=True)
        assert (await start(service, ANN, "channel", "cold", "drab")).par == 5
        await play(service, ANN, "cord")
    async with serving(old) as service:
        with pytest.raises(Refusal, match="DRAW is not CORD in a mirror"):
            await play(service, BOB, "draw")
        await play(service, BOB, "card ward")
    (file := tmp_path / "export.json").write_text("".join(export(old)))
    import_servers(new := tmp_path / "new.db", [file], lambda _: True)
    async with serving(new) as service:
        assert str((await service.play.hint(BOB)).hint.how) == "Reverse the word."
        ending = (await play(service, BOB, "draw drab")).ending
    assert ending.view.status == Status.WON
    assert ending.solution.ladder == ("cold", "cord", "card", "ward", "draw", "drab")
    assert [game["rules"] for game in stored(new)["games"]] == ["mirror"]


async def test_a_random_english_puzzle_needs_the_toy_rule_and_hints_solve_it_in_an_old_mode(tmp_path):
    async with serving(tmp_path / "morph.db") as service:
        game = await start(service, ANN, "channel", rules="mirror")
        for _step in range(game.par):
            played = await play(service, ANN, (await hinted_word(service, ANN)).word)
    classic = Dictionary.bundled().solve(game.start, game.end)
    assert played.view.status == Status.WON
    assert classic is None or classic.steps > game.par


def test_the_toy_rule_reaches_the_python_interface():
    words = Dictionary.from_words(WORDS.split())
    assert words.neighbours("ward", rules="mirror") == ("card", "draw", "warm")
    assert words.hardest(rules="mirror").pairs == [("cold", "crab")]
