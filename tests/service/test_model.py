"""These tests play at random against a model, in every mode, under every move rule and across restarts."""

import asyncio
import re
import tempfile
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot import bundled
from bot.game.model import Actor
from bot.game.modes import DAILY, MODES
from bot.game.places import Member, Server
from bot.refusal import Refusal
from bot.service.rate_limits import RateLimit
from bot.store import games
from bot.store.files import back_up
from bot.words.moves import free_rules
from tests.service.club import NOON, load, serving, start, stored
from tests.service.machines import run_machine
from tests.service.model import Game

WORDS = ["".join(letters) for length in (2, 3) for letters in product("qxz", repeat=length)]
CHANNELS = {number: mode for number, mode in enumerate(MODES, 11) if not mode.startswith("daily")}
DAILY_WORDS = set(bundled.lexicon(4).words.tolist())
KEPT = {"qqq", "qqz", "qzz", "zzz"}  # Every list keeps these words, so that it has puzzles.
VISITOR = 877_777_777_777_777_777
PLAYED = set()  # Each mode and rule that has had a move is noted here.

channels, players, rules = st.sampled_from(list(CHANNELS)), st.sampled_from([1, 2]), st.sampled_from(list(free_rules()))
lists = st.sets(st.sampled_from(WORDS), max_size=15).map(lambda dropped: set(WORDS) - dropped | KEPT)
long_words = st.sampled_from([word for word in WORDS if len(word) == 3])


def actor(channel, player, **options):
    return Actor(Server(1), channel, Member(player), NOON, can_reply_privately=True, **options)


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner, self.open = tempfile.TemporaryDirectory(), asyncio.Runner(), AsyncExitStack()
        self.path = Path(self.folder.name, "morph.db")
        self.games, self.ids, self.live, self.listed, self.rulings, self.atlas = [], {}, {}, set(), {}, {}
        self.restart()

    def teardown(self):
        self.runner.run(self.open.aclose())
        self.runner.close()
        self.folder.cleanup()

    def attempt(self, work, expected):
        try:
            outcome = self.runner.run(work)
        except Refusal:
            if expected:
                raise
            return None
        # On a secret ladder, a wrong word is answered and not raised.
        assert bool(getattr(outcome, "accepted", True)) == bool(expected)
        return outcome if expected else None

    def begin(self, place, game, saved):
        self.live[place], self.ids[place] = game, saved.id
        self.games.append(game)

    def move(self, place, who, word):
        game = self.live[place]
        places = game.places_for(who.player_id, word)
        if played := self.attempt(self.service.play.move(who, word, self.ids[place]), places):
            key = places[played.view.seat] if len(places) == 2 else places[0]
            game.move(key, who.player_id, word)
            PLAYED.update([game.mode, game.rules])
            if game.mode not in ("race", "daily"):
                self.atlas.setdefault(word, who.player_id)
            self.clear(place)

    def clear(self, place):
        if (over := self.live[place]).status != "active":
            del self.live[place]
            if over.status == "ended" and (sequel := self.runner.run(self.service._live.peek(place))):
                accepted = self.accepted(len(sequel.start), sequel.rule.name)
                self.begin(place, Game("endless", sequel.rule.name, sequel.start, "", accepted, over.starter), sequel)

    def accepted(self, length, move_rule):
        return {w for w in WORDS if self.rulings.get(w, w in self.listed) and (len(w) == length or move_rule == "flex")}

    @initialize(listed=lists, each=st.tuples(*[rules] * len(CHANNELS)))
    def open_a_game_of_every_mode(self, listed, each):
        self.load(listed)
        for channel, move_rule in zip(CHANNELS, each, strict=True):
            self.start(channel, 1, move_rule, "qqq", "zzz")

    @rule(listed=lists)
    def load(self, listed):
        self.attempt(
            load(
                self.service,
                actor(1, 1),
                "".join(f"{word}\tThis is clue number {WORDS.index(word)}\n" for word in sorted(listed)),
            ),
            True,
        )
        self.listed = listed

    @rule(word=st.sampled_from(sorted(set(WORDS) - KEPT)), allowed=st.booleans())
    def decide(self, word, allowed):
        self.attempt(self.service.overrides.decide(actor(1, 1), word, allowed), True)
        self.rulings[word] = allowed
        for game in self.live.values():
            if allowed and game.mode != "daily" and (len(word) == len(game.start) or game.rules == "flex"):
                game.accepted.add(word)

    @rule(channel=channels, player=players, move_rule=rules, first=long_words, last=long_words)
    def start(self, channel, player, move_rule, first, last):
        mode, who = CHANNELS[channel], actor(channel, player)
        self.service.starting._starts = RateLimit(60)  # Time stands still here, and the limit has its own test.
        accepted = self.accepted(3, move_rule)
        game, is_free = Game(mode, move_rule, first, last, accepted, player), channel not in self.live
        if mode == "climb":
            game.rules, game.accepted = "classic", {word for word in accepted if len(word) == 3}
            if saved := self.attempt(start(self.service, who, mode, length=3), is_free):
                route = saved.details.route
                assert set(route) <= accepted
                assert all(game.joins(*step) for step in pairwise(route))
                # A word that was allowed has no clue, so it is given.
                clued = (route[0], *(word for word in route[1:] if word in self.listed))
                self.begin(channel, replace(game, start=route[0], end=route[-1], route=clued), saved)
            return
        if mode == "endless":
            ends, playable = [first], first in accepted and any(game.places_for(0, word) for word in accepted)
        else:
            ends, playable = [first, last], (game.par() or 0) > (mode == "bridge")
        if saved := self.attempt(start(self.service, who, mode, *ends, rules=move_rule), is_free and playable):
            self.begin(channel, game, saved)

    @rule(turns=st.lists(st.tuples(channels, players, st.integers(0, 99), st.booleans()), min_size=6, max_size=15))
    def play(self, turns):
        for channel, player, choice, wild in turns:
            if (game := self.live.get(channel)) and game.may_play(player):
                words = [word for word in WORDS if wild or game.places_for(player, word)] or WORDS
                self.move(channel, actor(channel, player), words[choice % len(words)])
            else:
                self.attempt(self.service.play.move(actor(channel, player), "qqq", self.ids[channel]), False)

    @rule(player=players, words=st.lists(st.sampled_from(["pale", "male", "made", "jade", "palm", "xale"]), min_size=1))
    def play_the_daily(self, player, words):
        who, place = actor(1, player), ("daily", player)
        for word in words:
            saved = self.attempt(self.service.daily.open(who, DAILY, None, again=True), True)
            if place not in self.live:
                self.begin(place, Game("daily", "classic", "palm", "jade", DAILY_WORDS, player), saved)
            self.move(place, who, word)

    @rule(channel=channels, player=players)
    def undo(self, channel, player):
        game = self.live.get(channel)
        work = self.service.play.undo(actor(channel, player), None, self.ids[channel])
        try:
            self.runner.run(work)
        except Refusal:
            assert not (game and game.undo(player))
        else:
            assert game.undo(player)
            self.clear(channel)

    @rule(channel=channels, player=players)
    def hint(self, channel, player):
        game, work = self.live.get(channel), self.service.play.hint(actor(channel, player), self.ids[channel])
        if hinted := self.attempt(work, game and game.may_play(player)):
            step, key = hinted.hint, game.own(player)
            fitting = [
                word for word in {*game.accepted, *game.route} if re.fullmatch(step.pattern.replace("_", "."), word)
            ]
            assert step.back_to or any(game.places_for(player, word) for word in fitting)
            if game.mode not in ("climb", "endless"):
                assert step.quickest == game.par(step.back_to or game.tip(key), game.target(key))

    @rule(channel=channels)
    def give_up(self, channel):
        work = self.service.play.give_up(actor(channel, 9, moderator=True), self.ids[channel])
        if self.attempt(work, channel in self.live):
            (game := self.live.pop(channel)).status = "given_up"
            for player in game.ladders if game.mode == "race" else ():
                for word, _player in game.moves(player):
                    self.atlas.setdefault(word, None)

    @rule(channel=channels, order=st.permutations(range(5)), word=long_words)
    def forget_a_visitor_in_mid_play(self, channel, order, word):
        """This runs on a copy, so that the model need not know which of the overlapping commands got through."""
        back_up(self.path, copy := self.path.with_name(f"copy-{len(list(self.path.parent.iterdir()))}.db"))
        visitor = actor(channel, VISITOR)

        async def overlap():
            async with serving(copy) as service:
                daily = await service.daily.open(visitor, DAILY, None)
                await service.play.move(visitor, "pale male made", daily.id)
                works = [
                    lambda: service.privacy.forget(visitor),
                    lambda: service.play.move(visitor, "jade", daily.id),
                    lambda: service.play.move(visitor, word, self.ids[channel]),
                    lambda: service.overrides.request(visitor, "xyzzy"),
                    lambda: start(service, actor(99, VISITOR), "channel"),
                ]
                outcomes = await asyncio.gather(*(works[each]() for each in order), return_exceptions=True)
                assert all(isinstance(each, Refusal) for each in outcomes if isinstance(each, Exception))
                for waiting in outcomes[order.index(0)].still_in:
                    await service.play.give_up(actor(waiting, 9, moderator=True))

        self.runner.run(overlap())
        assert str(VISITOR) not in str(stored(copy))

    @rule()
    def announce(self):
        for channel in CHANNELS:
            for game_id in self.runner.run(games.unannounced(self.service.db, channel)):
                is_live = self.runner.run(games.load(self.service.db, game_id)).live
                self.runner.run(self.service.announcements.told(actor(channel, 1), game_id, live=is_live))

    @rule()
    def restart(self):
        self.runner.run(self.open.aclose())
        self.service = self.runner.run(self.open.enter_async_context(serving(self.path)))

    @invariant()
    def the_database_matches_the_model(self):
        export = stored(self.path)
        for saved, game in zip(export["games"], self.games, strict=True):
            standing = {
                int(ladder["owner_id"] or 0) or ("top", "bottom")[ladder["seat"]]: moves
                for ladder in saved["ladders"]
                if (moves := [(move["word"], int(move["player_id"])) for move in ladder["moves"] if not move["undone"]])
            }
            assert saved["mode"] == game.mode
            assert saved["rules"] == game.rules
            assert saved["status"] == game.status
            assert standing == {key: moves for key, moves in game.ladders.items() if moves}
            if game.status == "active" and game.mode in ("channel", "race", "bridge"):
                assert saved["par"] == game.par()
        (server,) = export["servers"]
        charted = {row["word"]: int(row["player_id"]) for row in server["atlas"] if row["charted_at"] <= NOON}
        assert {word: self.atlas.get(word) and player for word, player in charted.items()} == self.atlas
        needed = {game["version_id"] for game in export["games"] if game["status"] == "active" or not game["announced"]}
        needed |= {slot[key] for slot in server["lists"] for key in ("version_id", "previous_version_id")}
        assert {version["id"] for version in server["list_versions"]} == needed - {None}


def test_random_play_in_every_mode_matches_the_model():
    run_machine(Machine, examples=10, steps=30)
    assert {*CHANNELS.values(), "daily", *free_rules()} == PLAYED
