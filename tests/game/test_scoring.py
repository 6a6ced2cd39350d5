"""These tests say who scores what, in every mode.

A turn is a name and a word, or hint, undo or giveup, and takes a second.
"""

import pytest

from bot.game.modes import MODES
from bot.game.standings import Period
from bot.words.puzzles.fairness import Puzzle
from tests.service.club import ANN, BOB, CAT, DAY, ManualClock, later, load, serving, start

MEMBERS = {"ann": ANN, "bob": BOB, "cat": CAT}
WORDS = "\n".join(f"{word}\tA clue to it" for word in ("cold", "cord", "card", "ward", "warm", "colt", "bold", "wart"))
PAR = "cord card ward warm"
DAILY_PAR = "pale male made jade"


def by(name, words):
    return ", ".join(f"{name} {word}" for word in words.split())


# The puzzle is COLD to WARM, and the daily PALM to JADE. Ann starts the game. Each member has their points, games, wins
# and steps over par. The leaderboard lists them in this order.
CASES = {
    "channel: each step nearer is a point": (
        {},
        "ann cord, bob card, bob ward, bob warm",
        {"bob": (3, 1, 1, 0), "ann": (1, 1, 1, 0)},
    ),
    "channel: a detour and the way back score nothing": (
        {},
        f"bob colt, bob cold, {by('ann', PAR)}",
        {"ann": (4, 1, 1, 2), "bob": (0, 1, 1, 2)},
    ),
    "channel: undo farms nothing": ({}, "ann cord, ann undo, ann cord, ann undo, bob cord", {"ann": (1, 0, 0, 0)}),
    "channel: a hinted step scores for nobody": ({}, "ann hint, bob cord, ann card", {"ann": (1, 0, 0, 0)}),
    "channel: points outlast giving up": ({}, "bob cord, ann giveup", {"bob": (1, 1, 0, 0)}),
    "channel: chosen words do not rank": ({"start": "cold", "end": "warm"}, by("ann", PAR), {}),
    "race: a point, and one for each racer behind": (
        {},
        f"cat cord, {by('bob', PAR)}, {by('ann', PAR)}, time up",
        {"bob": (3, 1, 1, 0), "ann": (2, 1, 0, 0), "cat": (0, 1, 0, 0)},
    ),
    "race: fewer steps beat speed": (
        {},
        f"{by('bob', 'cord card ward wart warm')}, {by('ann', PAR)}, time up",
        {"ann": (2, 1, 1, 0), "bob": (1, 1, 0, 1)},
    ),
    "race: a hint is a step": (
        {},
        f"bob hint, {by('bob', PAR)}, {by('ann', PAR)}, time up",
        {"ann": (2, 1, 1, 0), "bob": (1, 1, 0, 1)},
    ),
    "race: one who undoes back to the start is a rival, and listed": (
        {},
        f"bob cord, bob undo, cat hint, {by('ann', PAR)}, time up",
        {"ann": (2, 1, 1, 0), "bob": (0, 1, 0, 0)},
    ),
    "race: whoever cuts it short gains nothing": ({}, f"bob cord, {by('ann', PAR)}, ann giveup", {"bob": (0, 1, 0, 0)}),
    "race: chosen words do not rank": ({"start": "cold", "end": "warm"}, f"{by('ann', PAR)}, time up", {}),
    "daily_climb: three with no mistake": ({}, by("ann", "mane pane pine line lone many none"), {"ann": (3, 1, 1, 0)}),
    "daily_climb: nothing for giving up": ({}, "ann mane, ann giveup", {"ann": (0, 1, 0, 0)}),
    "daily: three at par": ({}, by("ann", DAILY_PAR), {"ann": (3, 1, 1, 0)}),
    "daily: two for a step over": ({}, by("ann", "pale sale male made jade"), {"ann": (2, 1, 1, 1)}),
    "daily: a hint is a step": ({}, f"ann hint, {by('ann', DAILY_PAR)}", {"ann": (2, 1, 1, 1)}),
    "daily: an undo is free": ({}, f"ann calm, ann undo, {by('ann', DAILY_PAR)}", {"ann": (3, 1, 1, 0)}),
    "daily: never less than one": ({}, by("ann", f"calm balm palm {DAILY_PAR}"), {"ann": (1, 1, 1, 3)}),
    "daily: only the first try counts": ({}, by("ann", f"hint {DAILY_PAR} {DAILY_PAR}"), {"ann": (2, 1, 1, 1)}),
    "daily: giving up is a game without a point": ({}, "ann pale, ann giveup", {"ann": (0, 1, 0, 0)}),
    "daily: after its day it does not rank": ({}, "ann pale, ann male, ann made, next day, ann jade", {}),
    "climb: a point for each rung, in any order": (
        {},
        "bob warm, ann cord, bob ward, bob card",
        {"bob": (3, 1, 1, 0), "ann": (1, 1, 1, 0)},
    ),
    "climb: only the hinted rung scores nothing": ({}, "ann hint, bob cord, ann warm", {"ann": (1, 0, 0, 0)}),
    "endless: a point for each word new to the atlas": (
        {"start": "cold"},
        "ann cord, bob card, bob ward, bob warm, ann wart",
        {"bob": (3, 1, 0, 0), "ann": (2, 1, 0, 0)},
    ),
    "endless: charted words score nothing in the next run": (
        {"start": "cold"},
        "ann cord, ann giveup, new game, bob cord, bob card, bob ward",
        {"bob": (2, 0, 0, 0), "ann": (1, 1, 0, 0)},
    ),
    "endless: a hinted word scores nothing": ({"start": "cold"}, "ann hint, ann cord, bob card", {"bob": (1, 0, 0, 0)}),
    "bridge: a point for narrowing the gap, and all win": (
        {},
        "ann cord, bob ward, ann card",
        {"ann": (2, 1, 1, 0), "bob": (1, 1, 1, 0)},
    ),
    "bridge: only a gap smaller than it has ever been scores": (
        {},
        "ann cord, ann undo, bob cord, ann ward",
        {"ann": (2, 0, 0, 0)},
    ),
    "bridge: the team that closed more of it wins": (
        {"teams": True},
        "ann cord, bob ward, cat card",
        {"ann": (1, 1, 1, 0), "cat": (1, 1, 1, 0), "bob": (1, 1, 0, 0)},
    ),
}


async def take_turns(service, clock, mode, options, turns):
    game, days = None if mode.startswith("daily") else await start(service, ANN, mode, **options), 0
    for seconds, turn in enumerate(turns.split(", ")):
        name, word = turn.split()
        actor = later(MEMBERS.get(name, ANN), seconds + days * DAY)
        if mode.startswith("daily") and name in MEMBERS:
            game = await service.daily.open(actor, MODES[mode], 1, again=True)
        if turn == "time up":
            await clock.advance(service, 300)
        elif turn == "next day":
            days += 1
        elif turn == "new game":
            game = await start(service, actor, mode, **options)
        elif word in ("hint", "undo", "giveup"):
            command = {"hint": service.play.hint, "undo": service.play.undo, "giveup": service.play.give_up}[word]
            await command(actor, game_id=game.id)
        else:
            assert (await service.play.move(actor, word, game.id)).accepted


@pytest.mark.parametrize("case", CASES)
async def test_the_leaderboard_after_a_game(case, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.words.puzzles.source.PuzzleSource.pick", lambda *_: Puzzle("cold", "warm", 4))
    mode, (options, turns, expected) = case.partition(":")[0], CASES[case]
    async with serving(tmp_path / "morph.db", clock := ManualClock()) as service:
        await load(service, ANN, WORDS)
        await take_turns(service, clock, mode, options, turns)
        names = {member.player_id: name for name, member in MEMBERS.items()}
        for period, board in ((Period.ALL, None), (Period.MONTH, mode), (Period.WEEK, mode)):
            scores = (await service.stats.ranking(ANN, period, board)).scores
            assert [(names[s.player_id], (s.points, s.games, s.wins, s.over_par)) for s in scores] == [
                *expected.items()
            ]


def test_every_mode_has_its_cases():
    assert {case.partition(":")[0] for case in CASES} == set(MODES)
