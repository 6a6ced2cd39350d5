"""This module says who can play, and where. Nothing else knows how a stored id tells one kind from another."""

from typing import ClassVar

from msgspec import Struct

FORGOTTEN = 0  # This id stands for a player who asked to be erased, and for Morph itself.

# A Discord id counts the milliseconds since 2015. These would date from its first 25 days, before Discord opened.
GUEST_IDS = range(2**48, 2**52)
ROOM_IDS = range(2**52, 2**53)


class Player(Struct, frozen=True):
    id: int


class Member(Player, frozen=True):
    """A member has a Discord account."""


class Guest(Player, frozen=True):
    """A guest plays on the page, and is known only by a cookie."""


MORPH = Player(FORGOTTEN)
PASSER_BY = Guest(GUEST_IDS[0])  # This is any visitor who has not played yet. Nothing is ever stored for them.


class Place(Struct, frozen=True):
    """A place has its own settings, word lists, games and scores. Its id is the `server_id` of its stored rows."""

    id: int

    has_company: ClassVar[bool] = True  # Several people play here.
    is_community: ClassVar[bool] = False  # Its admins answer for it, and its players are known by their accounts.

    @property
    def is_on_discord(self) -> bool:
        return True

    def shard(self, count: int) -> int:
        """Return the shard that this place belongs to. Discord sends all that is not a server's to shard 0."""
        return 0


class Server(Place, frozen=True):
    """A Discord server has admins and many channels."""

    is_community = True

    def shard(self, count: int) -> int:
        return (self.id >> 22) % count


class Room(Place, frozen=True):
    """A room on the page is like a server with one channel."""

    @property
    def is_on_discord(self) -> bool:
        return False

    @property
    def channel_id(self) -> int:
        return self.id


class Direct(Place, frozen=True):
    """A player's own place holds a member's direct messages, or the games that a guest plays alone."""

    has_company = False

    @classmethod
    def of(cls, player: Player) -> "Direct":
        return cls(-player.id)

    @property
    def owner(self) -> Player:
        return player_with(-self.id)

    @property
    def is_on_discord(self) -> bool:
        return isinstance(self.owner, Member)

    @property
    def channel_id(self) -> int:
        """Return the id that stands for this place's channel wherever Discord has not named the real one."""
        return self.owner.id


def player_with(stored_id: int) -> Player:
    if stored_id == FORGOTTEN:
        return MORPH
    return Guest(stored_id) if stored_id in GUEST_IDS else Member(stored_id)


def place_with(stored_id: int) -> Place:
    """Return the place whose rows are stored under this id.

    >>> place_with(-7).owner
    Member(id=7)
    """
    if stored_id < 0:
        return Direct(stored_id)
    return Room(stored_id) if stored_id in ROOM_IDS else Server(stored_id)
