"""A new mode and a new move rule need one class each and a line to register them. Nothing else changes."""

from dataclasses import replace

import numpy as np
import pytest

from bot.api import Dictionary
from bot.game.model import Status
from bot.game.modes import MODES, Mode
from bot.game.scoring import Period
from bot.messages import _
from bot.refusal import Refusal
from bot.store.export import export
from bot.store.importing import import_servers
from bot.words.moves import CLASSIC, RULES, Edit, MoveRule
from tests.service.club import ANN, BOB, hinted_word, load, play, serving, start, stored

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


class Fuse(Mode):
    """The game is lost once par moves have been made, undone ones too. A word ending in D is worth five."""

    name = "fuse"

    def deal(self, dealer):
        deal = super().deal(dealer)
        return deal and replace(deal, scored=True, details={"left": deal.puzzle.par})

    def after_move(self, game, ladder, facts):
        return game.with_details(left=game.details["left"] - 1)

    def status(self, game):
        status = super().status(game)
        return Status.ENDED if status is Status.ACTIVE and not game.details["left"] else status

    def points(self, game, ladder, word, facts):
        return 5 if word.endswith("d") else 1


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(MODES, "fuse", Fuse())
    monkeypatch.setitem(RULES, "mirror", Mirror())


async def test_the_toy_game_outlives_a_restart_and_a_move_to_another_database_and_is_scored(tmp_path):
    async with serving(old := tmp_path / "old.db") as service:
        await load(service, ANN, WORDS.replace(" ", "\n"))
        await service.choosing.choose(ANN, "rules", "mirror", here=True)
        assert (await start(service, ANN, "fuse", "cold", "drab")).par == 5
        await play(service, ANN, "cord")
    async with serving(old) as service:
        with pytest.raises(Refusal, match="DRAW is not CORD in a mirror"):
            await play(service, BOB, "draw")
        await play(service, BOB, "card ward")
    (file := tmp_path / "export.json").write_text("".join(export(old)))
    import_servers(new := tmp_path / "new.db", [file], lambda _: True)
    async with serving(new) as service:
        assert str((await service.play.hint(BOB)).advice.edit.advice) == "Reverse the word."
        ending = (await play(service, BOB, "draw drab")).ending
        scores = (await service.stats.ranking(ANN, Period.ALL, "fuse")).scores
    assert (ending.game.status, ending.solution.ladder) == (
        Status.WON,
        ("cold", "cord", "card", "ward", "draw", "drab"),
    )
    assert [(score.player_id, score.points, score.wins) for score in scores] == [
        (BOB.player_id, 11, 1),
        (ANN.player_id, 5, 1),
    ]
    assert [(game["mode"], game["rules"], game["details"]) for game in stored(new)["games"]] == [
        ("fuse", "mirror", {"left": 0})
    ]


async def test_the_toy_game_ends_by_its_own_rule_and_is_coached(tmp_path):
    async with serving(tmp_path / "morph.db") as service:
        await load(service, ANN, WORDS.replace(" ", "\n"))
        await start(service, ANN, "fuse", "cord", "ward")
        ending = (await play(service, ANN, "cold cord")).ending
    assert (ending.game.status, ending.coaching.slip.better) == (Status.ENDED, "card")


async def test_a_random_english_puzzle_needs_the_toy_rule_and_hints_solve_it_in_an_old_mode(tmp_path):
    async with serving(tmp_path / "morph.db") as service:
        game = await start(service, ANN, "channel", rules="mirror")
        for _step in range(game.par):
            played = await play(service, ANN, (await hinted_word(service, ANN)).word)
    classic = Dictionary.bundled().solve(game.start, game.end)
    assert (played.game.status, classic is None or classic.steps > game.par) == (Status.WON, True)


def test_the_toy_rule_reaches_the_python_interface():
    words = Dictionary.from_words(WORDS.split())
    assert words.neighbours("ward", rules="mirror") == ("card", "draw", "warm")
    assert words.hardest(rules="mirror").pairs == [("cold", "crab")]
