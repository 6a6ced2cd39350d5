"""A class link shows a list's sheet to anybody who has it. The list's owner can also play its ladders in a room."""

import secrets

from bot.game.composed import MAX_TITLE, Composed, Stage
from bot.game.model import Actor
from bot.game.modes import CLIMB
from bot.game.places import FORGOTTEN, Guest, Player
from bot.game.requests import Request
from bot.messages import _
from bot.refusal import Refusal
from bot.service.locks import Locks
from bot.service.page.practice import Practice, word_languages
from bot.service.page.rooms import Rooms, StoredRoom
from bot.service.page.sheets import Sheets
from bot.store import composed, overrides, sheets
from bot.store.database import Database
from bot.store.sheets import SavedList
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.ladder_text import write_ladders
from bot.words.puzzles.worksheets import Worksheet

LINK_DAYS = 90
_NOTED_SECONDS = 600  # A link's use is noted at most so often.
_KEPT_SECONDS = LINK_DAYS * 24 * 3600 + _NOTED_SECONDS
_CODE_LETTERS = "bcdfghjkmnpqrstvwxz23456789"  # These spell no word, and none looks like another.
_CODE_LENGTH = 27  # That makes 128 bits.


class NoSuchClassLink(Refusal):
    def __init__(self) -> None:
        reason = _(
            "There is no class page at this address. Ask your teacher for a new link. "
            "A link stops working when it is withdrawn, or after {days} days without use.",
            days=LINK_DAYS,
        )
        super().__init__(reason, "not_found")


class ClassLinks:
    def __init__(self, db: Database, lists: Sheets, rooms: Rooms, practice: Practice) -> None:
        self._db = db
        self._lists = lists
        self._rooms = rooms
        self._practice = practice
        self._sharing = Locks()

    async def share(self, player: Player, list_id: int, now: float) -> str:
        """Return the code of a list's link. One is made unless the list has one that works."""
        async with self._sharing[list_id]:
            code = live_code(await self._lists.find(player, list_id), now) or _new_code()
            await self._db.write([sheets.set_class_code(list_id, code, now)])
        return code

    async def withdraw(self, player: Player, list_id: int) -> None:
        async with self._sharing[list_id]:
            await self._lists.find(player, list_id)
            await self._db.write([sheets.set_class_code(list_id, None, 0)])

    async def open(self, typed: str, now: float) -> SavedList:
        """Return the list that a link shows, and renew the link's days."""
        saved = await sheets.with_class_code(self._db, typed.lower()) if typed.isalnum() else None
        if not (saved and (code := live_code(saved, now))):
            raise NoSuchClassLink
        if now - saved.class_used_at >= _NOTED_SECONDS:
            await self._db.write([sheets.note_class_use(code, now)])
        return saved

    async def open_room(self, sheet: Worksheet, maker: Guest, now: float) -> StoredRoom:
        """Make a room whose climbs are the sheet's ladders, in order, and start the first."""
        if not (ladders := climbs_of(sheet)):
            raise Refusal(_("This sheet has no ladder that a room can play. Use its class page."))
        await self._practice.prepare(language := str(sheet.language))
        room = await self._rooms.create(maker, now)
        place, title = room.place, sheet.title[:MAX_TITLE]
        actor = Actor(place, place.channel_id, maker, now, moderator=True, can_reply_privately=True)
        # The ladders have no author, since a ladder is never dealt to its author.
        queued = (
            composed.save(
                Composed(self._db.new_id(), place.id, FORGOTTEN, title, write_ladders([each]), Stage.APPROVED)
            )
            for each in ladders
        )
        words = sorted({word for each in ladders for word in each.route})
        try:
            await self._db.write([*overrides.decide(place.id, words, allowed=True), *queued])
            await self._practice.start(actor, CLIMB, Request(), language)
        except Refusal:
            await self._rooms.delete(actor)
            raise
        return room


def live_code(saved: SavedList, now: float) -> str | None:
    """Return the code of a list's link, unless it has none or its days have run out."""
    return saved.class_code if now < saved.class_used_at + _KEPT_SECONDS else None


def climbs_of(sheet: Worksheet) -> list[CluedLadder]:
    """Return the ladders that a room can play: those with a clue for every answer, in a language of the page."""
    return [ladder for ladder in sheet.ladders if all(ladder.clues[1:]) and sheet.language in word_languages()]


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))
