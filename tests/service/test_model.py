"""Random play in several channels and modes, against a model that knows only sets and lists."""

import asyncio
import tempfile
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import product
from pathlib import Path

import networkx as nx
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot import bundled
from bot.config import Config, StorageConfig
from bot.game.model import Actor, Mode
from bot.game.posing import Request
from bot.refusal import Refusal
from bot.service.app import Service
from bot.service.reading import Upload
from tests.harness import stored

WORDS = ["".join(letters) for letters in product("qxz", repeat=3)]
NOW = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
DAILY_WORDS = set(bundled.words(4).tolist())

words, channels, players = st.sampled_from(WORDS), st.sampled_from([11, 12]), st.sampled_from([1, 2])
lists = st.sets(words, max_size=9).map(lambda dropped: set(WORDS) - dropped)


def adjacent(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True)) == 1


def par(accepted, start, end):
    graph = nx.Graph(pair for pair in product(accepted, repeat=2) if adjacent(*pair))
    return (
        nx.shortest_path_length(graph, start, end)
        if {start, end} <= set(graph) and nx.has_path(graph, start, end)
        else None
    )


@dataclass
class ModelGame:
    mode: str
    start: str
    end: str
    accepted: set
    starter: int
    status: str = "active"
    ladders: dict = field(default_factory=dict)  # by owner: (word, player) for each move that stands

    def moves(self, player):
        return self.ladders.setdefault(None if self.mode == "channel" else player, [])

    def current(self, player):
        return self.moves(player)[-1][0] if self.moves(player) else self.start


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.config = Config(storage=StorageConfig(str(Path(self.folder.name, "morph.db"))))
        self.service = Service(self.config)
        self.runner.run(self.service.open())
        self.games, self.live, self.listed, self.rulings = [], {}, set(), {}

    def teardown(self):
        self.runner.run(self.service.close())
        self.runner.close()
        self.folder.cleanup()

    def attempt(self, work, expected):
        try:
            outcome = self.runner.run(work)
        except Refusal:
            if expected:
                raise
            return None
        assert expected
        return outcome

    def playable(self, channel, player):
        game = self.live.get(channel)
        return game if game and game.current(player) != game.end else None

    @initialize(listed=lists)
    def open_two_games(self, listed):
        self.load(listed | {"qqq", "zzz"})
        self.start(11, 1, Mode.CHANNEL, "qqq", "zzz")
        self.start(12, 2, Mode.RACE, "zzz", "qqq")

    @rule(listed=lists)
    def load(self, listed):
        self.attempt(self.service.dictionaries.load(1, Upload("\n".join(listed).encode(), "a"), "club", None), True)
        self.listed = listed

    @rule(word=words, allowed=st.booleans())
    def decide(self, word, allowed):
        self.attempt(self.service.exceptions.decide(1, word, allowed), True)
        self.rulings[word] = allowed
        for game in self.live.values():
            if allowed and game.mode != "daily":
                game.accepted.add(word)

    @rule(channel=channels, player=players, mode=st.sampled_from([Mode.CHANNEL, Mode.RACE]), start=words, end=words)
    def start(self, channel, player, mode, start, end):
        accepted = {word for word in WORDS if self.rulings.get(word, word in self.listed)}
        if start != end:
            expected = channel not in self.live and par(accepted, start, end)
            if self.attempt(
                self.service.starting.start(Actor(1, channel, player, NOW), mode, Request(start, end)), expected
            ):
                self.live[channel] = ModelGame(mode, start, end, accepted, player)
                self.games.append(self.live[channel])

    @rule(channel=channels, turns=st.lists(st.tuples(players, st.integers(0, 2), st.sampled_from("qxz")), min_size=4))
    def play(self, channel, turns):
        for turn in turns:
            self.move(channel, *turn)

    def move(self, channel, player, place, letter):
        game = self.playable(channel, player)
        current = game.current(player) if game else WORDS[0]
        word = current[:place] + letter + current[place + 1 :]
        legal = game and word != current and word in game.accepted
        if self.attempt(self.service.play.move(Actor(1, channel, player, NOW, private=True), word), legal):
            game.moves(player).append((word, player))
            if word == game.end and game.mode == "channel":
                self.live.pop(channel).status = "won"

    @rule(player=players, word=st.sampled_from(["pale", "male", "made", "jade", "palm", "xale"]))
    def daily_move(self, player, word):
        actor, table = Actor(1, 11, player, NOW, private=True), ("daily", player)
        opened = self.attempt(self.service.daily.open(actor, None, again=True), True)
        if table not in self.live:
            self.live[table] = ModelGame("daily", "palm", "jade", DAILY_WORDS, player)
            self.games.append(self.live[table])
        game = self.live[table]
        if self.attempt(
            self.service.play.move(actor, word, opened.id), adjacent(game.current(player), word) and word in DAILY_WORDS
        ):
            game.moves(player).append((word, player))
            if word == game.end:
                self.live.pop(table).status = "won"

    @rule(channel=channels, player=players)
    def undo(self, channel, player):
        game = self.playable(channel, player)
        allowed = game and game.moves(player) and player in (game.starter, game.moves(player)[-1][1])
        if self.attempt(self.service.play.undo(Actor(1, channel, player, NOW, private=True)), allowed):
            game.moves(player).pop()

    @rule(channel=channels, player=players)
    def hint(self, channel, player):
        game = self.playable(channel, player)
        if outcome := self.attempt(self.service.play.hint(Actor(1, channel, player, NOW, private=True)), game):
            assert len(outcome[1].route) - 1 == par(game.accepted, game.current(player), game.end)

    @rule(channel=channels)
    def give_up(self, channel):
        if self.attempt(self.service.play.give_up(Actor(1, channel, 9, NOW, moderator=True)), channel in self.live):
            self.live.pop(channel).status = "given_up"

    @rule()
    def restart(self):
        self.runner.run(self.service.close())
        self.service = Service(self.config)
        self.runner.run(self.service.open())

    @invariant()
    def the_database_matches_the_model(self):
        export = stored(self.config.database)
        for saved, game in zip(export["games"], self.games, strict=True):
            standing = {
                ladder["owner_id"] and int(ladder["owner_id"]): moves
                for ladder in saved["ladders"]
                if (moves := [(move["word"], int(move["player_id"])) for move in ladder["moves"] if not move["undone"]])
            }
            assert (saved["mode"], saved["status"]) == (game.mode, game.status)
            assert standing == {owner: moves for owner, moves in game.ladders.items() if moves}
            assert game.mode == "daily" or saved["par"] == par(game.accepted, game.start, game.end)
        (server,) = export["servers"]
        needed = {game["version_id"] for game in export["games"] if game["status"] == "active"}
        needed |= {slot[key] for slot in server["lists"] for key in ("version_id", "previous_version_id")}
        assert {version["id"] for version in server["list_versions"]} == needed - {None}


TestMachine = Machine.TestCase
TestMachine.settings = settings(max_examples=20, stateful_step_count=50)
