"""Guests, rooms and signed-in members play at random on the page, while members play the same games on Discord.

1. A move counts once and scores once, however often and from wherever it is sent.
2. A person has one try at each daily, and it looks the same in every place.
3. No view holds a word that its viewer has not earned.
4. An export that is imported gives the same export, and play goes on from it.
"""

import asyncio
import json
import secrets
import tempfile
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.game.modes import DAILY, MODES, daily_modes
from bot.game.places import FORGOTTEN
from bot.game.requests import Request
from bot.game.views import GameView, as_plain_data
from bot.refusal import Refusal
from bot.service.page import guests
from bot.store import games
from bot.store.export import export
from bot.store.importing import import_servers
from bot.structs import changed
from bot.words.graph.via import solve
from tests.service.club import ANN, BOB, DAY, ManualClock, alone, in_server, serving, stored
from tests.service.machines import run_machine
from tests.service.test_views import earned, words_in

MEMBERS, GUESTS = {"ann": ANN, "bob": BOB}, ("fox", "owl", "yak")
REACHED = Counter()  # This counts the situations that the rules were checked in.

members, guest_names = st.sampled_from(list(MEMBERS)), st.sampled_from(GUESTS)
shared_modes = st.sampled_from(["channel", "race", "climb", "bridge", "endless"])
steps = st.sampled_from(["on", "on", "twice", "twice", "astray", "hint", "undo"])
daily_steps = steps | st.sampled_from(["finish", "give up"])
dailies = st.sampled_from([mode.name for mode in daily_modes()])


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner, self.open = tempfile.TemporaryDirectory(), asyncio.Runner(), AsyncExitStack()
        self.run, self.clock, self.path = self.runner.run, ManualClock(), Path(self.folder.name, "morph.db")
        self.keys, self.room_code = {}, None  # Each browser has a key, under its owner's name.
        self.viewers = defaultdict(dict)  # Each game has the actors who have played or looked at it.
        self.hinted = defaultdict(dict)  # Each game has the words that its hints have shown.
        self.restart()

    def teardown(self):
        self.run(self.open.aclose())
        self.runner.close()
        self.folder.cleanup()

    def attempt(self, work):
        """Return what the service answers, or None if it refuses."""
        try:
            return self.run(work)
        except Refusal:
            return None

    def on_discord(self, name, where="club"):
        member = MEMBERS[name]
        actor = {"club": member, "other": in_server(member, 2), "alone": alone(member)}[where]
        return changed(actor, now=self.clock.time)

    def signed_in(self, name):
        return self.run(self.service.sign_ins.find(self.keys.get(name, ""), self.clock.time))

    def guest(self, name):
        key = self.keys.setdefault(name, secrets.token_urlsafe(32))
        return self.run(self.service.guests.admit(key, "UTC", self.clock.time))

    def in_room(self, name):
        """Return the guest as an actor in the room, which they make or join if they can."""
        rooms, guest, now = self.service.rooms, self.guest(name), self.clock.time
        self.room_code = self.room_code or self.run(rooms.create(guest, now)).code
        try:
            self.run(rooms.join(rooms.find(self.room_code), guest, now))
        except Refusal:
            REACHED["a guest kept out"] += 1
            assert guest.id not in rooms.find(self.room_code).animals
            return None
        return rooms.actor(rooms.find(self.room_code), guest, now)

    def room_moderator(self):
        actors = (actor for name in GUESTS if (actor := self.in_room(name)) and actor.moderator)
        return next(actors, None)

    def live_game(self, actor):
        view = self.attempt(self.service.viewing.view(actor))
        return view if view and view.live else None

    def words_to_try(self, actor, game_id):
        """Return the words that lead on from the actor's ladder, and a word that does not."""
        game = self.run(games.load(self.service.db, game_id))
        mode, graph = MODES[game.mode], self.run(self.service.sources.for_game(game)).graph
        ladder = mode.ladder_for(game, actor.player_id)
        played = {game.start, *(move.word for move in ladder.moves)}
        near = [word for word in graph.neighbours(ladder.current) if word not in played]
        if mode.board.has_clues:
            ends = game.details.route[0], game.details.route[-1]
            unsolved = set(mode.board.answers(game)) - {move.word for move in ladder.moves}
            onward = sorted(unsolved, key=lambda word: (word in ends, word))  # The daily climb's ends come last.
        elif target := mode.board.target(game, ladder):
            onward = list(solve(graph, ladder.current, target).ladder[1:])
        else:
            onward = near[:1]
        return onward, [word for word in near if word not in onward][:1]

    def take_step(self, actor, game_id, step, also_as=None):
        """With `twice`, the actor sends a word from the page twice, while `also_as` sends it too."""
        play, (onward, astray) = self.service.play, self.words_to_try(actor, game_id)
        self.viewers[game_id][actor.player_id] = actor
        if step == "hint":
            if hinted := self.attempt(play.hint(actor, game_id)):
                owner = actor.player_id if MODES[hinted.view.mode].players.secret else None
                self.hinted[game_id].setdefault(owner, set()).add(hinted.hint.word)
        elif step == "undo":
            self.attempt(play.undo(actor, None, game_id))
        elif step == "give up":
            self.attempt(play.give_up(actor, game_id))
        elif step == "twice" and onward:
            self.send_together([actor, actor, also_as or actor], game_id, onward[0])
        else:
            for word in {"astray": astray, "finish": onward}.get(step, onward[:1]):
                self.attempt(play.move(actor, word, game_id))

    def send_together(self, actors, game_id, word):
        turn = self.run(self.service.viewing.view(actors[0], game_id)).turn
        before = self.run(games.load(self.service.db, game_id))

        async def send():
            moves = (self.service.play.move(actor, word, game_id, turn=turn) for actor in actors)
            return await asyncio.gather(*moves, return_exceptions=True)

        for outcome in self.run(send()):
            assert isinstance(outcome, Refusal) or not isinstance(outcome, Exception), outcome
        added = len(self.run(games.load(self.service.db, game_id)).history) - len(before.history)
        assert added <= 1
        REACHED["a move sent twice"] += added

    @initialize(club_mode=shared_modes, room_mode=shared_modes, daily=dailies, step=daily_steps)
    def open_the_club_and_a_room(self, club_mode, room_mode, daily, step):
        """Every run begins with a game in each, and with a daily that is played in several places."""
        self.play_in_the_club(club_mode, [("ann", True, "twice"), ("bob", False, "on")])
        self.play_in_the_room(room_mode, [("fox", "on"), ("owl", "twice")])
        self.play_a_daily("ann", daily, [("alone", "hint"), ("page", step), ("other", "finish")])
        self.play_a_daily("fox", daily, [("page", "finish")])

    @rule(name=members, where=st.sampled_from(["club", "other", "alone"]))
    def sign_in(self, name, where):
        actor, sign_ins = self.on_discord(name, where), self.service.sign_ins
        board = self.live_game(actor) or self.run(self.service.daily.open(actor, DAILY, None))
        token = self.run(self.service.links.issue(actor, board.id if isinstance(board, GameView) else None))
        self.keys[name], _grant = self.run(sign_ins.redeem(token, self.keys.get(name, ""), actor.now))
        assert self.signed_in(name).member == actor.player
        with pytest.raises(Refusal):
            self.run(sign_ins.redeem(token, "", actor.now))

    @rule(name=members)
    def sign_out(self, name):
        self.run(self.service.sign_ins.sign_out(self.keys.get(name, ""), MEMBERS[name].player))
        assert self.signed_in(name) is None

    @rule(mode=shared_modes, turns=st.lists(st.tuples(members, st.booleans(), steps), min_size=2, max_size=6))
    def play_in_the_club(self, mode, turns):
        for name, on_page, step in turns:
            self.wait(7)
            actor = typing = self.on_discord(name)
            game = self.live_game(actor) or self.run(self.service.starting.start(actor, MODES[mode], Request())).view
            if on_page:
                sign_in = self.signed_in(name)
                if not (sign_in and self.attempt(self.service.sign_ins.actor_in_game(sign_in, game.id, actor.now))):
                    self.sign_in(name, "club")
                actor = self.run(self.service.sign_ins.actor_in_game(self.signed_in(name), game.id, actor.now))
                assert not actor.moderator
            self.take_step(actor, game.id, step, also_as=typing)

    @rule(mode=shared_modes, turns=st.lists(st.tuples(guest_names, steps), min_size=2, max_size=6))
    def play_in_the_room(self, mode, turns):
        for name, step in turns:
            self.wait(7)
            if (actor := self.in_room(name)) and (moderator := self.room_moderator()):
                starting = self.service.practice.start
                game = self.live_game(actor) or self.run(starting(moderator, MODES[mode], Request(), "en")).view
                self.take_step(actor, game.id, step)

    @rule(
        name=members | guest_names,
        mode=dailies,
        turns=st.lists(st.tuples(st.sampled_from(["page", "club", "other", "alone"]), daily_steps), max_size=4),
    )
    def play_a_daily(self, name, mode, turns):
        for where, step in turns:
            if name in GUESTS:
                actor = guests.alone(self.guest(name), self.clock.time)
            elif where != "page":
                actor = self.on_discord(name, where)
            elif sign_in := self.signed_in(name):
                actor = changed(self.service.sign_ins.actor(sign_in.latest, self.clock.time), channel_id=0)
            else:
                continue
            if isinstance(view := self.run(self.service.daily.open(actor, MODES[mode], None)), GameView):
                if earlier := self.viewers[view.id].get(actor.player_id):
                    assert view == self.run(self.service.viewing.view(earlier, view.id))
                    REACHED["a try in a second place"] += earlier.place != actor.place
                self.take_step(actor, view.id, step)

    @rule(name=guest_names)
    def look_the_rooms_ladder_up_alone(self, name):
        """A guest starts the room's two words as a game of their own, and gives it up to see the ladder."""
        self.wait(7)
        game = (actor := self.in_room(name)) and self.live_game(actor)
        if game and game.mode in ("channel", "race", "bridge"):
            own, asked = guests.alone(actor.player, actor.now), Request(game.end, game.start)
            if self.attempt(self.service.practice.start(own, MODES["channel"], asked, "en")):
                self.run(self.service.play.give_up(own))
                before = self.points(actor)
                self.take_step(actor, game.id, "finish")
                self.attempt(self.service.play.give_up(self.room_moderator()))
                assert self.points(actor) == before
                REACHED["a ladder looked up"] += 1

    def points(self, actor):
        (place,) = stored(self.path, actor.place.id)["servers"]
        theirs = (row for row in place["scores"] if row["player_id"] == str(actor.player_id))
        return sum(row["points"] for row in theirs if row["period"] == "all")

    @rule(name=guest_names)
    def move_a_guest_to_another_device(self, name):
        guest, now = self.guest(name), self.clock.time
        token = self.run(self.service.links.issue(guests.alone(guest, now)))
        assert self.attempt(self.service.sign_ins.redeem(token, "", now)) is None
        self.keys[name] = self.run(self.service.guests.transfer(token, now))
        assert self.guest(name) == guest

    @rule(name=guest_names, is_open=st.booleans())
    def remove_a_guest_and_set_the_door(self, name, is_open):
        rooms, actor, moderator = self.service.rooms, self.in_room(name), self.room_moderator()
        if actor and not actor.moderator:
            self.run(rooms.remove(moderator, rooms.find(self.room_code).animals[actor.player_id]))
            self.run(rooms.set_door(moderator, is_open=is_open))
            assert self.attempt(self.service.play.hint(actor)) is None
            assert self.in_room(name) is None

    @rule(name=guest_names)
    def erase_a_guest(self, name):
        guest = self.guest(name)
        self.run(self.service.guests.erase(guest, self.clock.time))
        assert self.run(self.service.guests.find(self.keys.pop(name))) is None
        assert self.service.rooms.joined_by(guest) == []
        for viewers in self.viewers.values():
            viewers.pop(guest.id, None)
        REACHED["a guest erased"] += 1

    @rule(seconds=st.sampled_from([400, DAY // 4]))
    def wait(self, seconds):
        self.run(self.clock.advance(self.service, seconds))

    @rule()
    def restart(self):
        self.run(self.open.aclose())
        self.service = self.run(self.open.enter_async_context(serving(self.path, self.clock)))
        self.wait(0)

    @rule()
    def go_on_from_an_export(self):
        text, file = "".join(export(self.path)), self.path.with_name("export.json")
        assert not any(key in text for key in self.keys.values())
        file.write_text(text, "utf-8")
        self.path = self.path.with_stem(f"{self.path.stem}+")
        import_servers(self.path, [file], lambda _place: True)
        assert "".join(export(self.path)) == text
        before = self.guests_and_their_rooms()
        self.restart()
        assert self.guests_and_their_rooms() == before
        assert not any(map(self.signed_in, MEMBERS))
        REACHED["an import"] += 1

    def guests_and_their_rooms(self):
        known = [self.run(self.service.guests.find(self.keys.get(name, ""))) for name in GUESTS]
        return [(guest, self.service.rooms.joined_by(guest)) for guest in known if guest]

    @invariant()
    def the_stored_games_are_fair(self):
        document = stored(self.path)
        check_each_move_scored_once(document)
        check_one_try(document)

    @invariant()
    def no_view_holds_a_secret(self):
        for game_id, viewers in list(self.viewers.items()):
            game = self.run(games.load(self.service.db, game_id))
            if not (game and game.live):
                del self.viewers[game_id]
                continue
            for viewer in viewers.values():
                view = self.run(self.service.viewing.view(viewer, game_id))
                shown = {word for word in words_in(json.loads(json.dumps(as_plain_data(view)))) if "_" not in word}
                assert shown <= earned(game, viewer, self.hinted[game_id])
                REACHED["a rival's secret ladder"] += game.mode == "race" and len(game.ladders) > 1


def check_each_move_scored_once(document):
    """Where moves score, each player's total is the sum of their moves, and no word has scored twice in a game."""
    by_moves, totals = Counter(), Counter()
    for game in document["games"]:
        scoring = [move for ladder in game["ladders"] for move in ladder["moves"] if move["points"]]
        assert len({move["word"] for move in scoring}) == len(scoring)
        for move in scoring:
            if int(move["player_id"]) != FORGOTTEN:
                by_moves[game["server_id"], move["player_id"]] += move["points"]
    for place in document["servers"]:
        for row in place["scores"]:
            if row["period"] == "all" and MODES[row["mode"]].scoring.scores_moves:
                totals[place["server_id"], row["player_id"]] += row["points"]
    leaving = {row["player_id"] for game in document["games"] for row in game["sidelined"] if row["leaving"]}
    assert {key: points for key, points in by_moves.items() if key[1] not in leaving} == {
        key: points for key, points in (+totals).items() if key[1] not in leaving
    }
    REACHED["points for a move"] += bool(+totals)


def check_one_try(document):
    """A person has one game of each daily, every place has the same result for it, and none has scored it twice."""
    tries = Counter((game["starter_id"], game["mode"], game["number"]) for game in document["games"] if game["number"])
    assert set(tries.values()) <= {1}
    results = {}
    for place in document["servers"]:
        for row in place["daily_results"]:
            assert results.setdefault((row["player_id"], row["mode"], row["number"]), row) == row
        counts = Counter((row["player_id"], row["mode"]) for row in place["daily_results"])
        for row in place["scores"]:
            if row["period"] == "all" and MODES[row["mode"]] in daily_modes():
                assert row["games"] <= counts[row["player_id"], row["mode"]]


def test_random_play_on_the_page_and_on_discord_keeps_the_rules():
    run_machine(Machine, examples=6, steps=20)
    assert set(+REACHED) == {
        "a move sent twice",
        "points for a move",
        "a try in a second place",
        "a rival's secret ladder",
        "a ladder looked up",
        "a guest kept out",
        "a guest erased",
        "an import",
    }, REACHED
