"""Random play in two servers and in direct messages never breaks the three rules of fair play.

1. What decides a game is what its view shows.
2. An answer that Morph has shown to a player, or posted in their server, scores them nothing.
3. Only a member who is still there, and not barred, wins.
"""

import asyncio
import tempfile
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec import structs

from bot.api import Dictionary
from bot.game.modes import DAILY, MODES
from bot.game.requests import Request
from bot.game.settings import TIME_ZONE
from bot.game.standings import Period
from bot.game.views import GameView
from bot.refusal import Refusal
from bot.service.directory import Directory
from bot.service.events import DailyPostDue, SeasonDue
from bot.store import scores
from bot.structs import changed
from tests.service.club import ANN, BOB, CAT, DAY, NOON, ManualClock, alone, in_channel, in_server, serving
from tests.service.machines import run_machine

LAST_DAY = NOON + 29.75 * DAY  # It is 31 January in UTC and Kiritimati, so a season is about to end.
HOME = 0  # This stands for a player's direct messages, where 1 and 2 stand for the servers.
SERVERS, PLAYERS, CHANNELS = (1, 2), (ANN, BOB, CAT), {"race": 2, "bridge": 3}
REACHED = Counter()  # This counts the situations that the rules were checked in.

servers, anywhere = st.sampled_from(SERVERS), st.sampled_from((HOME, *SERVERS))
players, modes = st.sampled_from(PLAYERS), st.sampled_from(list(CHANNELS))
steps = st.sampled_from(["finish", "on", "on", "finish", "finish", "astray", "hint", "undo"])
turn_lists = st.lists(st.tuples(players, steps), min_size=2, max_size=5)
pauses = st.sampled_from([400, 0, 0, DAY // 2, DAY])
words = cache(Dictionary.bundled)


@dataclass
class Doorkeeper(Directory):
    gone: set = field(default_factory=set)

    async def has_left(self, place, player_id):
        return (place.id, player_id) in self.gone


@dataclass
class Contest:
    """This is a race or a team bridge, as its players have seen it."""

    view: GameView
    wins_before: dict
    closed: Counter = field(default_factory=Counter)
    hinted: set = field(default_factory=set)
    peekers: set = field(default_factory=set)
    ender: int | None = None


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner, self.open = tempfile.TemporaryDirectory(), asyncio.Runner(), AsyncExitStack()
        self.run, self.clock, self.directory = self.runner.run, ManualClock(LAST_DAY), Doorkeeper()
        self.contests, self.barred, self.sent = {}, set(), []
        self.worth = {}  # Each player's first finish of each daily is worth so many points.
        self.counted, self.posted, self.plays_in = set(), set(), defaultdict(set)
        self.restart()

    def teardown(self):
        self.run(self.open.aclose())
        self.runner.close()
        self.folder.cleanup()

    def actor(self, who, where, mode=None):
        actor = alone(who) if where == HOME else in_channel(in_server(who, where), CHANNELS.get(mode, 1))
        return changed(actor, now=self.clock.time)

    def may_win(self, place, player_id):
        return (place.id, player_id) not in self.barred | self.directory.gone

    def attempt(self, actor, work, *arguments):
        """Return what the service answers, or None if it refuses or the actor has left."""
        if (actor.place.id, actor.player_id) in self.directory.gone:
            return None
        try:
            return self.run(work(actor, *arguments))
        except Refusal:
            return None

    def total(self, actor, mode, name):
        score = self.run(scores.of_player(self.service.db, actor.place.id, actor.player_id)).get(mode)
        return getattr(score, name, 0)

    def wins(self, server, mode):
        return {who.player_id: self.total(self.actor(who, server), mode, "wins") for who in PLAYERS}

    def take_step(self, actor, view, step, target):
        """Yield the service's answer to each action of a step."""
        play, route = self.service.play, words().solve(view.ladder.current, target).ladder
        if step == "hint":
            yield from (self.attempt(actor, play.hint, view.id) for _hint in range(3))
        elif step == "undo":
            yield self.attempt(actor, play.undo, None, view.id)
        else:
            astray = [word for word in words().neighbours(route[0]) if word not in route]
            for word in {"on": route[1:2], "finish": route[1:], "astray": astray[:1]}[step]:
                yield self.attempt(actor, play.move, word, view.id)

    @initialize(
        zone=st.sampled_from(["Pacific/Kiritimati", "Pacific/Honolulu"]),
        racers=st.permutations(PLAYERS),
        turns=turn_lists,
        leaves=st.booleans(),
    )
    def open_the_servers(self, zone, racers, turns, leaves):
        """Every run begins with dailies, a bridge, and a race that loses one of its finishers."""
        self.change_zone(ANN, 2, zone)
        for server in SERVERS:
            admin = self.actor(ANN, server)
            self.run(self.service.settings.set_daily_post(admin, admin.channel_id, None, 0, None))
        for who, step in turns[:2]:
            self.play_a_daily(who, [HOME], step, 0, 0)
            self.play_a_daily(who, SERVERS, "finish", 0, 0)
        self.play_a_contest(2, "bridge", [(ANN, "hint"), (BOB, "on"), (CAT, "on"), *turns, (BOB, "finish")], [], 0)
        self.play_a_contest(1, "race", [*turns, *((who, "finish") for who in racers)], [(turns[0][0], leaves)], 400)

    @rule(
        who=players,
        places=st.lists(anywhere, min_size=1, max_size=3),
        step=steps | st.just("give up"),
        days_ago=st.sampled_from([0, 0, 0, 1]),
        pause=pauses,
    )
    def play_a_daily(self, who, places, step, days_ago, pause):
        for where in places:
            actor, before = self.actor(who, where), self.daily_points(who)
            today = self.service.servers[actor.place].daily_number(actor.now)
            view = self.attempt(
                actor, lambda actor, n: self.service.daily.open(actor, DAILY, n, again=True), today - days_ago
            )
            if isinstance(view, GameView):
                if step == "give up":
                    endings = [self.attempt(actor, self.service.play.give_up, view.id)]
                else:
                    endings = [getattr(each, "ending", None) for each in self.take_step(actor, view, step, view.end)]
                for ending in filter(None, endings):
                    self.note_finish(actor, ending.view)
            self.check_daily_gains(who, today - days_ago, before)
        self.wait(pause)

    def daily_points(self, who):
        return {where: self.total(self.actor(who, where), "daily", "points") for where in (HOME, *SERVERS)}

    def note_finish(self, actor, view):
        ladder, theirs = view.ladder, {actor.place, *self.plays_in[actor.player_id]}
        is_posted = any((place, view.number) in self.posted for place in theirs)
        worth = max(1, 3 - (ladder.steps + ladder.hints - view.par)) if ladder.finished and not is_posted else 0
        REACHED["a second finish" if (actor.player_id, view.number) in self.worth else "a first finish"] += 1
        REACHED["a posted answer"] += is_posted
        self.worth.setdefault((actor.player_id, view.number), worth)

    def check_daily_gains(self, who, number, before):
        for where, points in self.daily_points(who).items():
            if gain := points - before[where]:
                place = self.actor(who, where).place
                assert gain == self.worth[who.player_id, number]
                assert (place, who.player_id, number) not in self.counted
                assert (place.id, who.player_id) not in self.barred
                self.counted.add((place, who.player_id, number))
                self.plays_in[who.player_id].add(place)
                REACHED["points for a daily"] += 1

    @rule(
        server=servers,
        mode=modes,
        turns=turn_lists,
        removals=st.lists(st.tuples(players, st.booleans()), max_size=1),
        pause=pauses,
    )
    def play_a_contest(self, server, mode, turns, removals, pause):
        for who, step in turns:
            self.wait(7)
            actor, asked = self.actor(who, server, mode), Request(teams=True) if mode == "bridge" else Request()
            if (server, mode) not in self.contests and (
                started := self.attempt(actor, self.service.starting.start, MODES[mode], asked)
            ):
                self.contests[server, mode] = Contest(started.view, self.wins(server, mode))
            contest = self.contests.get((server, mode))
            if not (contest and (view := self.attempt(actor, self.service.play.open_board, contest.view.id))):
                continue
            if mode == "race" and not view.ladder.finished:
                list(self.take_step(actor, view, step, view.end))
            elif mode == "bridge":
                self.build(actor, contest, view, step)
        self.wait(0)
        for who, leaves in removals:
            self.remove_or_readmit(who, server, leaves)
        self.wait(pause)

    def build(self, actor, contest, view, step):
        """A player with no team yet joins the one that has fewer players."""
        teams = view.board.builders
        seat = view.seat if actor.player_id in teams[view.seat] else int(len(teams[0]) > len(teams[1]))
        own, step = structs.replace(view, seat=seat), "on" if step == "finish" and not all(teams) else step
        for answer in filter(None, self.take_step(actor, own, step, view.ladders[1 - seat].current)):
            if step == "hint":
                contest.hinted.add((answer.view.seat, answer.hint.word))
                continue
            after = answer.view
            contest.closed[after.seat] += view.board.gap - after.board.gap
            assert after.board.closed == tuple(max(0, contest.closed[each]) for each in (0, 1))
            view = after
            if step != "undo":
                move = after.ladder.moves[-1]
                is_shown = (after.seat, move.word) in contest.hinted or actor.player_id in contest.peekers
                assert not (is_shown and move.points)
                REACHED["a word that was shown"] += is_shown

    @rule(who=players, where=anywhere, server=servers, mode=modes)
    def ask_for_a_contests_answer(self, who, where, server, mode):
        contest = self.contests.get((server, mode))
        if contest and self.attempt(
            self.actor(who, where), self.service.lookup.solve, contest.view.start, contest.view.end
        ):
            contest.peekers.add(who.player_id)

    @rule(who=players, server=servers, mode=modes)
    def give_a_contest_up(self, who, server, mode):
        actor = changed(self.actor(who, server, mode), moderator=True)
        if (contest := self.contests.get((server, mode))) and (
            ending := self.attempt(actor, self.service.play.give_up, contest.view.id)
        ):
            contest.ender = who.player_id if ending.cut_short else None

    @rule(who=players, server=servers, leaves=st.booleans())
    def remove_or_readmit(self, who, server, leaves):
        place = self.actor(who, server).place
        group = self.directory.gone if leaves else self.barred
        group ^= {(place.id, who.player_id)}
        self.run(self.service.settings.bar(place, who.player_id, barred=(place.id, who.player_id) in self.barred))

    @rule(who=players, where=anywhere, zone=st.sampled_from(["UTC", "Pacific/Kiritimati", "Pacific/Honolulu"]))
    def change_zone(self, who, where, zone):
        self.run(self.service.settings.choose(self.actor(who, where), TIME_ZONE, zone))

    def wait(self, seconds):
        self.run(self.clock.advance(self.service, seconds))
        self.check_what_has_ended()

    @rule()
    def restart(self):
        async def note(due):
            self.sent.append(due)

        self.run(self.open.aclose())
        opened = serving(Path(self.folder.name, "morph.db"), self.clock, self.directory)

        async def reopen():
            self.service = await self.open.enter_async_context(opened)
            for kind in (DailyPostDue, SeasonDue):
                self.service.events.subscribe_due(kind, note)

        self.run(reopen())

    @invariant()
    def the_rules_hold(self):
        self.wait(0)

    def check_what_has_ended(self):
        for (server, mode), contest in list(self.contests.items()):
            onlooker = self.actor(ANN, server, mode)
            ending = (
                None
                if self.service.viewing.has_live_game(onlooker.channel_id)
                else self.run(self.service.viewing.ending(onlooker, contest.view.id))
            )
            if ending:
                del self.contests[server, mode]
                winners = {who for who, wins in self.wins(server, mode).items() if wins > contest.wins_before[who]}
                assert winners == (race_winners if mode == "race" else bridge_winners)(ending, contest)
                assert all(self.may_win(onlooker.place, winner) for winner in winners)
                REACHED[f"a {mode} won"] += bool(winners)
                finished = {(onlooker.place.id, each.owner_id) for each in ending.view.ladders if each.finished}
                REACHED["a finisher who left"] += bool(finished & self.directory.gone)
                REACHED["a finisher who was barred"] += bool(finished & self.barred)
        while self.sent:
            due = self.sent.pop()
            (self.check_season if isinstance(due, SeasonDue) else self.check_post)(due, due.morph.place)

    def check_post(self, due, place):
        for recap in due.post.yesterday:
            self.posted.add((place, recap.day.number))
            assert all(self.may_win(place, result.player_id) for _place, result in recap.places)

    def check_season(self, due, place):
        board = self.run(self.service.stats.ranking(changed(due.morph, now=NOON), Period.MONTH, "daily")).scores
        present = [score for score in board if score.points and self.may_win(place, score.player_id)]
        if due.season.month == "2026-01":
            best = {score.player_id for score in present if score.points == present[0].points}
            assert {score.player_id for score in due.season.champions} == best
            REACHED["a champion"] += bool(best)


def race_winners(ending, contest):
    """The first place goes to the fewest steps and hints, and then to the quickest."""
    placed = [racer for racer in ending.view.racers if racer.place]
    assert placed == sorted(placed, key=lambda racer: (racer.steps + racer.hints, racer.seconds))
    assert not any(points for player_id, points in ending.points if player_id in contest.peekers)
    return {racer.player_id for racer in placed[:1]} - contest.peekers - {contest.ender}


def bridge_winners(ending, contest):
    """Of the teams that have players, the one that closed more wins, for those whose words are in the bridge."""
    view, board = ending.view, ending.view.board
    if view.ended_by_id or any(ladder.is_untouched for ladder in view.ladders):
        return set()
    teams = [seat for seat in (0, 1) if board.builders[seat]]
    ahead = tuple(seat for seat in teams if board.closed[seat] == max(board.closed[each] for each in teams))
    assert board.winning_seats == ahead
    return {
        move.player_id for seat in ahead for move in view.ladders[seat].moves if move.player_id in board.builders[seat]
    }


def test_random_play_is_fair(monkeypatch):
    monkeypatch.setattr("bot.service.rate_limits.TIMED_REQUESTS_A_SECOND", 10**9)  # This clock never waits.
    run_machine(Machine, examples=7, steps=20)
    assert set(+REACHED) == {
        "a first finish",
        "a second finish",
        "a posted answer",
        "points for a daily",
        "a word that was shown",
        "a race won",
        "a bridge won",
        "a champion",
        "a finisher who left",
        "a finisher who was barred",
    }, REACHED
