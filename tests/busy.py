"""Fills a database with something of everything that Morph stores.

`python -m tests.busy tests/released/NAME` writes NAME.sqlite and NAME.json, which every later version must open.
"""

import asyncio
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from bot.game.model import own_server
from bot.game.modes import DAILY, DAILY_CLIMB, RACE
from bot.game.requests import Request
from bot.game.roles import Purpose, RoleRule
from bot.service.words.uploads import Upload
from bot.store import atlas, lists
from bot.store.export import export
from bot.store.files import back_up
from bot.wordlists.report import report_on
from bot.wordlists.wordlist import read_list
from bot.words.arrays import word_array
from tests.service.club import (
    ANN,
    BOB,
    CAT,
    DAN,
    SERVER,
    in_channel,
    later,
    load,
    play,
    play_daily,
    serving,
    start,
    unheard,
)

CLUB = "cold cord card ward warm wart word wold cod cot cat coat draw drab bär".replace(" ", "\n")
CLUED = "cold\tChilly\ncord\tThin rope\ncard\tSent for a birthday\nward\tHospital room\nwarm\tNearly hot\n"


async def fill(service, server_id):
    ann, bob, cat, dan = (replace(who, server_id=server_id, channel_id=server_id + 1) for who in (ANN, BOB, CAT, DAN))
    await _on_the_bundled_list(service, in_channel(ann, 9))
    await _words(service, ann, bob)
    await _channel_games(service, ann, bob, cat)
    await _race(service, *(in_channel(who, 2) for who in (ann, bob, dan)))
    await _other_modes(service, ann, bob)
    await _dailies(service, ann, bob, cat)
    await _composed(service, in_channel(ann, 11), in_channel(bob, 11))
    await _settings(service, in_channel(ann, 8))


async def fill_direct(service, player_id=ANN.player_id):
    alone = replace(ANN, server_id=own_server(player_id), channel_id=player_id // 2, player_id=player_id)
    await service.settings.choose(alone, "difficulty", "easy", here=False)
    await start(service, alone, "channel", "cold", "warm")
    await play(service, alone, "cord")
    await play_daily(service, alone)


async def _on_the_bundled_list(service, ann):
    """A related pair, a bundled theme, and a game that Morph started."""
    while not await atlas.seen_pairs(service.db, ann.server_id):
        await start(service, ann, "channel", difficulty="medium")
        await service.endings.announced(ended := (await service.endings.give_up(ann)).game)
    await service.settings.choose(ann, "autoplay", True, here=True)
    await service.starting.sequel(ended, ann)
    await start(service, in_channel(ann, 10), "channel", length=4, theme="animals", age=9)


async def _words(service, ann, bob):
    for text in (CLUED, CLUB):
        await load(service, ann, text)
    await load(service, in_channel(ann, 3), CLUED, "clued.txt", here=True)
    await service.themes.load(ann, Upload(b"cold\tWintry\nwarm\tLike toast\n", "weather.txt"), None, unheard)
    await service.overrides.decide(ann, "xard", True)
    await service.overrides.decide(ann, "wart", False)
    await service.overrides.request(bob, "zard")
    # A list that knows its frequent words. Recognising a real one takes seconds.
    german = replace(read_list(b"haus\nmaus\nlaus\nlaut"), language="de", everyday={4: word_array(["haus", "maus"], 4)})
    packed = lists.pack_all(german.words, german.everyday, {}, {4: bytes([7, 9])})
    version_id = await lists.add_version(service.db, ann.server_id, report_on(german, {}), packed)
    await service.db.write([lists.save_slot(ann.server_id, lists.Slot("de", version_id))])


async def _channel_games(service, ann, bob, cat):
    await start(service, ann, "channel", "cold", "warm")
    await service.endings.announced((await play(service, bob, "cord card ward warm")).game)
    await start(service, ann, "channel", theme="weather")
    await service.lookup.solve(cat, "cold", "warm")
    await service.endings.give_up(ann)
    await start(service, ann, "channel", "cold", "warm")
    await service.play.hint(bob)
    await play(service, bob, "cord card ward")
    await service.play.undo(bob)
    await service.endings.give_up(bob)
    for channel, rules, ends, words in (
        (4, "flex", "cat card", "cot cod cord"),
        (5, "anagram", "drab cold", "draw ward"),
    ):
        await start(service, in_channel(ann, channel), "channel", *ends.split(), rules=rules)
        await play(service, in_channel(bob, channel), words)


async def _race(service, ann, bob, dan):
    await service.play.set_scoreboard(await start(service, ann, "race", "cold", "warm"), 4)
    await play(service, ann, "cord card ward warm")
    await service.play.hint(bob)
    await play(service, bob, "wold")
    await play(service, dan, "cord")
    await service.privacy.forget(dan)


async def _other_modes(service, ann, bob):
    climb = await start(service, in_channel(ann, 3), "climb")
    for _ in range(2):
        await service.play.hint(in_channel(bob, 3))
    await play(service, in_channel(bob, 3), climb.end)
    await start(service, in_channel(ann, 6), "endless", "cold")
    await play(service, in_channel(bob, 6), "wold word")
    await service.endings.give_up(in_channel(ann, 6))
    await start(service, in_channel(ann, 6), "endless", "warm")
    await start(service, in_channel(ann, 7), "bridge", "wold", "drab", rules="anagram", teams=True)
    await play(service, in_channel(ann, 7), "cold")
    await play(service, in_channel(bob, 7), "draw")


async def _dailies(service, ann, bob, cat):
    await service.play.hint(ann, (await service.daily.open(ann, DAILY, None)).id)
    await play_daily(service, ann)
    await service.daily.share(ann, service.daily.day(ann, DAILY, 1))
    await play_daily(service, bob, "pale")
    climb = await service.daily.open(ann, DAILY_CLIMB, None)
    await service.play.move(ann, "zoom", climb.id)
    await play(service, later(ann, 90), "mane pane pine line lone", climb)
    given_up = (await play_daily(service, cat, "calm")).game
    await service.play.undo(cat, None, given_up.id)
    await service.endings.give_up(cat, given_up.id)


async def _composed(service, ann, bob):
    await service.servers.change(ann.server_id, compose="on")
    await service.overrides.decide(ann, "carded", True)
    for title in ("Played", "Waiting"):
        await service.composer.submit(
            ann, None, title, "cold\ncord: Thin rope\ncard: An ace\ncarded: Asked for proof of age"
        )
    await start(service, bob, "climb")
    await play(service, bob, "cord")


async def _settings(service, ann):
    await service.servers.change(
        ann.server_id,
        prefix="m!",
        time_zone="Europe/Berlin",
        channels=(1, 2),
        daily_channel_id=2,
        daily_role_id=3,
        daily_posted=1,
        daily_hour=9,
        season_posted="2025-12",
        reminded=1,
        barred=frozenset([4]),
    )
    await service.roles.add(ann.server_id, RoleRule(5, Purpose.STREAK, 7, ann.channel_id, "too_high"))
    await service.roles.record(ann.server_id, (5, ann.player_id), confirmed=True)
    await service.reminders.switch(ann, True)
    await service.timetable.add(ann, RACE, 4, 20 * 60, Request(difficulty="hard"))
    await service.timetable.mark(ann.server_id, 1, noticed=2, started=2)
    chosen = {"length": 4, "difficulty": "hard", "rules": "flex", "theme": "weather", "autoplay": True, "age": 9}
    for here in (False, True):
        for name, value in (chosen | {"take_turns": True, "replies": "reactions", "language": "en"}).items():
            await service.settings.choose(ann, name, value, here=here)
    await service.privacy.note_presence(ann.server_id, False, ann.now)


async def write_pair(name):
    database, document = Path(f"{name}.sqlite"), Path(f"{name}.json")
    if database.exists() or document.exists():
        raise SystemExit(f"{name} is taken, and what a release stored is never edited. Give a new name.")
    with tempfile.TemporaryDirectory() as folder:
        async with serving(path := Path(folder, "morph.db")) as service:
            await fill(service, SERVER)
            await fill_direct(service)
        back_up(path, database)
    document.write_bytes("".join(export(database)).encode())


if __name__ == "__main__":
    asyncio.run(write_pair(*sys.argv[1:]))
