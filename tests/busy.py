"""This module fills a database with something of everything that Morph stores.

`python -m tests.busy tests/released/NAME` writes NAME.sqlite and NAME.json, which every later version must open.
"""

import asyncio
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from bot.game.modes import DAILY, DAILY_CLIMB, RACE
from bot.game.places import Member, Server
from bot.game.requests import Request
from bot.game.roles import Purpose, RoleRule
from bot.game.settings import COMPOSE, PREFIX, SETTINGS, TIME_ZONE
from bot.render.worksheet.preview import to_preview
from bot.service.page.guests import alone as alone_on_page
from bot.service.page.sheets import Source
from bot.service.words.uploads import Upload
from bot.store import atlas, lists, role_holders, scores
from bot.store.export import export
from bot.store.files import back_up
from bot.structs import changed
from bot.wordlists.report import report_on
from bot.wordlists.wordlist import read_list
from bot.words.arrays import word_array
from bot.worksheets.drafts import Edits
from tests.service.club import (
    ANN,
    BOB,
    CAT,
    DAN,
    NOON,
    SERVER,
    alone,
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
    ann, bob, cat, dan = (
        changed(who, place=Server(server_id), channel_id=server_id + 1) for who in (ANN, BOB, CAT, DAN)
    )
    await _on_the_bundled_list(service, in_channel(ann, 9))
    await _words(service, ann, bob)
    await _channel_games(service, ann, bob, cat)
    await _race(service, *(in_channel(who, 2) for who in (ann, bob, dan)))
    await _race_with_a_barred_leader(service, in_channel(ann, 12), in_channel(cat, 12))
    await _other_modes(service, ann, bob)
    await _dailies(service, ann, bob, cat)
    await _composed(service, in_channel(ann, 11), in_channel(bob, 11))
    await _settings(service, in_channel(ann, 8))


async def fill_direct(service, player_id=ANN.player_id):
    ann = changed(alone(changed(ANN, player=Member(player_id))), channel_id=player_id // 2)
    await service.settings.choose(ann, SETTINGS["difficulty"], "easy")
    await start(service, ann, "channel", "cold", "warm")
    await play(service, ann, "cord")
    await play_daily(service, ann)
    await service.daily.open(changed(alone(BOB), channel_id=BOB.player_id // 2), DAILY, None)


async def _on_the_bundled_list(service, ann):
    """Play a related pair, a game that Morph starts, and a bundled theme."""
    while not await atlas.seen_pairs(service.db, ann.place.id):
        game = await start(service, ann := later(ann, 10), "channel", difficulty="medium")
        await service.play.give_up(ann)
        await service.announcements.told(ann, game.id)
    await service.settings.choose(ann, SETTINGS["autoplay"], True, here=True)
    await start(service, ann, "channel")
    await service.play.give_up(ann)
    await start(service, in_channel(ann, 10), "channel", length=4, theme="animals", age=9)


async def _words(service, ann, bob):
    for text in (CLUED, CLUB):
        await load(service, ann, text)
    await load(service, in_channel(ann, 3), CLUED, "clued.txt", here=True)
    await service.themes.load(ann, Upload(b"cold\tWintry\nwarm\tLike toast\n", "weather.txt"), None, unheard)
    await service.overrides.decide(ann, "xard", True)
    await service.overrides.decide(ann, "wart", False)
    for word in ("zard", "yard"):
        await service.overrides.request(bob, word)
    await service.overrides.dismiss(ann.place, "yard")
    # This list knows its frequent words. Recognising a real one takes seconds.
    german = replace(read_list(b"haus\nmaus\nlaus\nlaut"), language="de", everyday={4: word_array(["haus", "maus"], 4)})
    packed = lists.pack_all(german.words, german.everyday, {}, {4: bytes([7, 9])})
    version_id = await lists.add_version(service.db, ann.place.id, report_on(german, {}), packed)
    await service.db.write([lists.save_list(ann.place.id, lists.StoredList("de", version_id))])


async def _channel_games(service, ann, bob, cat):
    await start(service, ann, "channel", "cold", "warm")
    await service.announcements.told(bob, (await play(service, bob, "cord card ward warm")).view.id)
    await start(service, ann, "channel", theme="weather")
    await service.lookup.solve(cat, "cold", "warm")
    await service.play.give_up(ann)
    await start(service, ann, "channel", "cold", "warm")
    await service.play.hint(bob)
    await play(service, bob, "cord card ward")
    await service.play.undo(bob)
    await service.play.give_up(bob)
    for channel, rules, ends, words in (
        (4, "flex", "cat card", "cot cod cord"),
        (5, "anagram", "drab cold", "draw ward"),
    ):
        await start(service, in_channel(ann, channel), "channel", *ends.split(), rules=rules)
        await play(service, in_channel(bob, channel), words)


async def _race(service, ann, bob, dan):
    await service.play.set_scoreboard(ann.channel_id, (await start(service, ann, "race", "cold", "warm")).id, 4)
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
    await service.play.give_up(in_channel(ann, 6))
    await start(service, in_channel(ann, 6), "endless", "warm")
    await start(service, in_channel(ann, 7), "bridge", "wold", "drab", rules="anagram", teams=True)
    await play(service, in_channel(ann, 7), "cold")
    await play(service, in_channel(bob, 7), "draw")


async def _post_card(card):
    return SERVER + 77


async def _dailies(service, ann, bob, cat):
    await service.play.hint(ann, (await service.daily.open(ann, DAILY, None)).id)
    await play_daily(service, ann)
    await service.sharing.share(ann, DAILY, 1, _post_card)
    await play_daily(service, bob, "pale")
    climb = await service.daily.open(ann, DAILY_CLIMB, None)
    await service.play.move(ann, "zoom", climb.id)
    await play(service, later(ann, 90), "mane pane pine line lone many none", climb)
    given_up = (await play_daily(service, cat, "calm")).view
    await service.play.undo(cat, None, given_up.id)
    await service.play.give_up(cat, given_up.id)


async def _composed(service, ann, bob):
    await service.servers.choose(ann.place, COMPOSE, "on")
    await service.overrides.decide(ann, "carded", True)
    for title in ("Played", "Waiting"):
        await service.composer.submit(
            ann, None, title, "cold\ncord: Thin rope\ncard: An ace\ncarded: Asked for proof of age"
        )
    await start(service, bob, "climb")
    await play(service, bob, "cord")
    (waiting,) = await service.composer.all_own(ann)
    await service.composer.submit(ann, waiting.id, "Misspelt", "cold\ncxrd")


async def _settings(service, ann):
    place = ann.place
    await service.servers.choose(place, PREFIX, "m!")
    await service.servers.choose(place, TIME_ZONE, "Europe/Berlin")
    posts = {"daily_channel_id": 2, "daily_role_id": 3, "daily_posted": 1, "last_post": 1, "daily_hour": 9}
    seasons = {"season_posted": "2025-12", "season_settled": "2025-12", "tiebreak_from": "2026-02"}
    await service.servers.change(place, channels=(1, 2), reminded=1, **posts, **seasons)
    await service.settings.bar(place, 4, barred=True)
    await service.settings.add_role(place, RoleRule(5, Purpose.STREAK, 7, ann.channel_id, "too_high", True))
    await service.db.write([role_holders.save(place.id, (5, ann.player_id), confirmed=True)])
    await service.db.write([scores.add_absentee(place.id, "2026-01", CAT.player_id)])
    await service.posts.switch_reminder(ann, True)
    await service.timetable.add(ann, RACE, "friday", "20:00", Request(difficulty="hard"))
    await service.timetable.add(ann, RACE, "tomorrow", "21:00", Request())
    await service.timetable.mark(place, 1, noticed=2, delayed=2, started=2)
    chosen = {"length": 4, "difficulty": "hard", "rules": "flex", "theme": "weather", "autoplay": True, "age": 9}
    for here in (False, True):
        for name, value in (chosen | {"turns": True, "replies": "reactions", "language": "en"}).items():
            await service.settings.choose(ann, SETTINGS[name], value, here=here)
    await service.privacy.note_presence(place, False)


async def _race_with_a_barred_leader(service, ann, cat):
    await start(service, ann, "race", "cold", "warm")
    await play(service, cat, "cord card ward warm")
    await service.settings.bar(ann.place, cat.player_id, barred=True)
    await service.play.give_up(ann)
    await service.settings.bar(ann.place, cat.player_id, barred=False)


async def fill_page(service):
    """Add a guest with a room and an unused link, and sign a member in."""
    guest = await service.guests.admit("a key", "Asia/Tokyo", NOON)
    await play_daily(service, alone_on_page(guest, NOON), "pale")
    await service.links.issue(alone_on_page(guest, NOON))
    room = await service.rooms.create(guest, NOON)
    await service.rooms.join(room, await service.guests.admit("another key", None, NOON), NOON)
    await start(service, service.rooms.actor(room, guest, NOON), "channel", "cold", "warm")
    await _teachers_list(service, alone_on_page(guest, NOON))
    await service.sign_ins.redeem(await service.links.issue(ANN, 1), "", NOON)


async def _teachers_list(service, teacher):
    made = await service.sheets.create(teacher, Source(CLUED.encode(), "Week 1.txt"), to_preview)
    await service.sheets.edit(teacher, made.list_id, Edits(clues={2: "Flex for a kettle"}), to_preview)
    await service.class_links.share(teacher.player, made.list_id, NOON)


async def write_pair(name):
    database, document = Path(f"{name}.sqlite"), Path(f"{name}.json")
    if database.exists() or document.exists():
        raise SystemExit(f"{name} is taken, and what a release stored is never edited. Give a new name.")
    with tempfile.TemporaryDirectory() as folder:
        async with serving(path := Path(folder, "morph.db")) as service:
            await fill(service, SERVER)
            await fill_direct(service)
            await fill_page(service)
        back_up(path, database)
    document.write_bytes("".join(export(database)).encode())


if __name__ == "__main__":
    asyncio.run(write_pair(*sys.argv[1:]))
