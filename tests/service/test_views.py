"""The service can be trusted with no front end: it shows each viewer only what they have earned, and keeps time."""

import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot.game.modes import MODES, daily_modes
from bot.game.places import GUEST_IDS, ROOM_IDS, Guest, Room
from bot.game.refusals import StaleBoard
from bot.game.requests import Request
from bot.game.settings import AUTOPLAY
from bot.game.views import Act, as_plain_data
from bot.refusal import Refusal
from bot.service.events import EndingDue, GameChanged, GameEnded, GameNews, GameStarted, OpeningDue
from bot.service.scheduler import TryLater
from bot.store import games
from bot.structs import changed
from tests.service.club import (
    ANN,
    BOB,
    CAT,
    ManualClock,
    alone,
    hinted_word,
    in_channel,
    in_server,
    later,
    play,
    serving,
    start,
)

ROOT = Path(__file__).parents[2]
SENTENCES = ("clue", "text", "finale", "how", "caption", "week_theme", "title")  # Any word may occur in these.


def words_in(value, key=""):
    """Return every whole word that a piece of plain data holds, outside its sentences."""
    if isinstance(value, dict):
        return {word for key, each in value.items() for word in words_in(each, key)}
    if isinstance(value, list | tuple):
        return {word for each in value for word in words_in(each, key)}
    is_said = isinstance(value, str) and key not in (*SENTENCES, "mode", "type", "status", "actions", "rules")
    return set(re.findall(r"\w+", value.lower())) if is_said else set()


def earned(game, viewer, hinted):
    """Return the words that a viewer may know. This is worked out from the stored game, by the rules in the docs."""
    is_secret = game.mode in ("race", "daily", "daily_climb")
    own = [
        each
        for each in game.ladders
        if not is_secret or (each.owner_id == viewer.player_id and viewer.can_reply_privately)
    ]
    known = {move.word for ladder in own for move in ladder.moves} | {game.language}
    known |= hinted.get(viewer.player_id if is_secret else None, set()) if own else set()
    if game.mode == "daily_climb":
        return known
    if game.mode == "climb":
        return known | {word for word, clue in zip(game.details.route, game.details.clues, strict=True) if not clue}
    return known | {game.start, game.end}


async def begin(service, mode, **options):
    if mode in daily_modes():
        return (await service.daily.open(ANN, mode, None)).id
    return (await service.starting.start(ANN, mode, Request(**options))).view.id


async def act(service, game, actor, rng, hinted):
    """Do something at random, right or wrong, and return whatever the service answers."""
    graph, mode = (await service.sources.for_game(game)).graph, MODES[game.mode]
    near = graph.neighbours(rng.choice(game.ladders or [mode.ladder_for(game, 0)]).current)
    choice = rng.choice(["move", "move", "answer", "hint", "hint", "undo", "open"])
    if choice == "hint":
        outcome = await service.play.hint(actor, game.id)
        hinted.setdefault(actor.player_id if mode.players.secret else None, set()).add(outcome.hint.word)
        return outcome
    if choice == "undo":
        return await service.play.undo(actor, None, game.id)
    if choice == "open":
        return await service.play.open_board(actor, game.id)
    word = rng.choice((choice == "answer" and mode.board.answers(game)) or near)
    return changed(await service.play.move(actor, word, game.id), stopped_by=None)


@pytest.mark.parametrize("name", MODES)
@pytest.mark.parametrize("seed", range(3))
async def test_no_view_holds_a_word_that_its_viewer_has_not_earned(service, name, seed):
    rng, mode, hinted, looked = Random(seed), MODES[name], {}, 0
    game_id = await begin(service, mode, **{"difficulty": "hard"} if seed and "difficulty" in mode.options else {})
    viewers = [ANN, BOB, CAT, changed(ANN, can_reply_privately=False)]
    for _turn in range(30):
        actor, before = rng.choice([ANN, ANN, BOB]), await games.load(service.db, game_id)
        try:
            shown = [(actor, await act(service, before, actor, rng, hinted))]
        except Refusal:
            shown = []
        if not (game := await games.load(service.db, game_id)).live:
            break
        for viewer in viewers:
            if game.channel_id or viewer == ANN:
                shown.append((viewer, await service.viewing.view(viewer, game_id)))
            else:
                with pytest.raises(Refusal):
                    await service.viewing.view(viewer, game_id)
        for viewer, outcome in shown:
            plain = json.loads(json.dumps(as_plain_data(outcome)))
            played_before = {move.word for move in game.history if move.player_id == viewer.player_id}
            whole = {word for word in words_in(plain) if "_" not in word}
            assert whole <= earned(game, viewer, hinted) | played_before
            looked += 1
    assert looked > 5


async def test_the_finales_clue_is_kept_back_until_the_rungs_are_filled(service):
    view = await service.daily.open(ANN, MODES["daily_climb"], None)
    finale = (await games.load(service.db, view.id)).details.finale
    assert finale not in str(as_plain_data((await play(service, ANN, "mane pane pine line", view)).view))
    assert (await play(service, ANN, "lone", view)).view.board.finale == finale


@pytest.mark.parametrize("name", ["channel", "race", "climb"])
async def test_an_actor_can_act_only_in_a_game_of_their_own_place(service, name):
    game = await start(service, ANN, name)
    same_channel_id = changed(in_server(BOB, 5), channel_id=ANN.channel_id, moderator=True)
    for stranger in (same_channel_id, in_server(BOB, 5), in_channel(BOB, 2), alone(BOB)):
        for game_id in (game.id, None):
            for action in (service.play.hint, service.play.give_up, service.play.open_board, service.viewing.view):
                with pytest.raises(Refusal):
                    await action(stranger, game_id)
            with pytest.raises(Refusal):
                await service.play.move(stranger, "cord", game_id)
    with pytest.raises(Refusal):
        await start(service, same_channel_id, "channel")
    assert await games.load(service.db, game.id) == game


async def test_a_view_says_what_its_viewer_may_do_and_its_version_grows(service):
    await start(service, ANN, "channel", "cold", "warm")
    first = await service.viewing.view(BOB)
    second = (await play(service, BOB, "cord")).view
    assert first.actions == {Act.MOVE, Act.HINT}
    assert second.actions == {Act.MOVE, Act.HINT, Act.UNDO, Act.VOTE}
    assert (await service.viewing.view(ANN)).actions == {Act.MOVE, Act.HINT, Act.UNDO, Act.GIVE_UP}
    assert first.version < second.version < (await service.play.undo(BOB)).view.version


async def test_an_action_that_is_sent_twice_counts_once(service):
    view = await service.daily.open(ANN, MODES["daily"], None)
    moved, again = [await service.play.move(ANN, "pale", view.id, turn=view.turn) for _time in range(2)]
    assert again.view == moved.view
    assert again.stopped_by is None
    await service.play.hint(ANN, view.id, turn=moved.view.turn)
    with pytest.raises(StaleBoard):
        await service.play.hint(ANN, view.id, turn=moved.view.turn)
    assert (await service.viewing.view(ANN, view.id)).hint.pattern.count("_") == 1


async def play_to_the_end(service, actor, view):
    while view.live and not view.ladder.finished and view.ladder.steps < 20:
        view = (await play(service, actor, (await hinted_word(service, actor, view)).word, view)).view
    return view


@pytest.mark.parametrize("name", MODES)
@pytest.mark.parametrize("place", ["server", "room"])
async def test_every_mode_is_played_to_its_end_with_its_deadline_and_its_sequel(tmp_path, name, place):
    news, due, mode = [], [], MODES[name]
    room = Room(ROOM_IDS[0])
    actor = (
        ANN if place == "server" else changed(ANN, place=room, channel_id=room.channel_id, player=Guest(GUEST_IDS[0]))
    )

    async def note(event):
        due.append(type(event))

    async with serving(tmp_path / "morph.db", clock := ManualClock()) as service:
        service.events.subscribe(GameNews, news.append)
        service.events.subscribe_due(EndingDue, note)
        service.events.subscribe_due(OpeningDue, note)
        await service.settings.choose(actor, AUTOPLAY, True)
        if mode in daily_modes():
            view = await service.daily.open(actor, mode, None)
        else:
            view = (await service.starting.start(actor, mode, Request(length=7 if name == "endless" else None))).view
        if (view := await play_to_the_end(service, actor, view)).live and not view.clock.deadline:
            await service.play.give_up(actor, view.id)
        await clock.advance(service, 301)
        view = await service.viewing.view(later(actor, 301), view.id)
        kinds = [type(each) for each in news if each.game.id == view.id]
        has_sequel = service.viewing.has_live_game(actor.channel_id)
    assert not view.live
    assert kinds[0] == GameStarted
    assert set(kinds[1:-1]) == {GameChanged}
    assert kinds[-1] == GameEnded
    assert has_sequel == (not mode.players.secret and view.ended_by_id is None)
    assert due == [EndingDue] * mode.players.in_channel + [OpeningDue] * has_sequel


async def test_an_ending_stays_due_across_failures_and_a_restart_until_it_has_been_sent(tmp_path):
    tries = []

    async def send(due):
        tries.append(due.ending.view.id)
        if len(tries) < 3:
            raise TryLater

    async with serving(tmp_path / "morph.db", clock := ManualClock()) as service:
        service.events.subscribe_due(EndingDue, send)
        game = await start(service, ANN, "race")
        await clock.advance(service, 315)
    for _restart in range(2):
        async with serving(tmp_path / "morph.db", clock) as service:
            service.events.subscribe_due(EndingDue, send)
            await clock.advance(service, 3600)
    assert tries == [game.id] * 3


async def test_the_service_limits_starts_and_heavy_work(service):
    for _game in range(10):
        await start(service, ANN, "channel", "cold", "warm")
        await service.play.give_up(ANN)
        await service.atlases.charts(ANN, 3)
    for work in (start(service, ANN, "channel"), service.atlases.charts(ANN, 3)):
        with pytest.raises(Refusal, match="a lot of"):
            await work
    assert await start(service, later(ANN, 61), "channel")


def test_these_tests_never_import_discord():
    check = "import sys, tests.service.test_views; sys.exit('discord' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", check], cwd=ROOT) == 0


def test_no_refusal_of_play_holds_markdown_or_names_a_command():
    sources = [*(ROOT / "bot/game").rglob("*.py"), *(ROOT / "bot/service/games").glob("*.py")]
    sentences = [
        found
        for file in sources
        if file.name != "settings.py"
        for found in re.findall(r'"([A-Z{][^"]* [^"]*)"', file.read_text())
    ]
    assert len(sentences) > 50
    assert [each for each in sentences if re.search(r"\*\*|(?<!\S)/[a-z]", each)] == []
