"""A guest is known by the key in a cookie. Nothing is stored until they play, and all is erased after a year away."""

import secrets
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from cachetools import LRUCache

from bot.game.model import Actor
from bot.game.places import GUEST_IDS, Direct, Guest, Player
from bot.game.settings import TIME_ZONE
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.service.community.privacy import Privacy
from bot.service.locks import Locks
from bot.service.page.links import LINK_MINUTES, Links
from bot.service.page.rooms import Rooms
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import visitors
from bot.store.database import Database
from bot.store.visitors import Device
from bot.structs import changed

MAX_GUESTS = 200_000
DAYS_AWAY = 365
_DAY = 24 * 3600
_KEPT_SECONDS = (DAYS_AWAY + 1) * _DAY  # A visit is noted once a day, so the last may have been a day later.
_REMEMBERED = 10_000
_ERASED_AT_ONCE = 100
_DEAD_LINK = _(
    "This link has been used, or is more than {minutes} minutes old. Make a new one on your other device.",
    minutes=LINK_MINUTES,
)


def alone(player: Player, now: float, language: str = ENGLISH) -> Actor:
    """Return a player in their own place, where the page's answer is all that anybody sees."""
    place = Direct.of(player)
    return Actor(
        place,
        place.channel_id,
        player,
        now,
        moderator=True,
        can_reply_privately=True,
        answers_in_channel=True,
        language=language,
    )


class Guests:
    def __init__(
        self, db: Database, servers: Servers, links: Links, rooms: Rooms, privacy: Privacy, scheduler: Scheduler
    ) -> None:
        self._db = db
        self._servers = servers
        self._links = links
        self._rooms = rooms
        self._privacy = privacy
        self._scheduler = scheduler
        self._devices: LRUCache[str, Device] = LRUCache(_REMEMBERED)
        self._admitting = Locks()
        self._count = 0

    async def resume(self) -> None:
        self._count = await visitors.count_guests(self._db)
        if self._count:
            self._scheduler.set(0, self._erase_absent)

    async def find(self, key: str) -> Guest | None:
        """Return the guest who has this key, if they have played."""
        if (device := self._devices.get(key)) is None:
            if (device := await visitors.device(self._db, key)) is None:
                return None
            self._devices[key] = device
        place = Direct(device.server_id)
        return Guest(place.owner.id) if place in self._servers else None

    async def admit(self, key: str, zone: str | None, now: float) -> Guest:
        """Store a new guest with this key, unless another request has just done so."""
        async with self._admitting[key]:
            if guest := await self.find(key):
                return guest
            if self._count >= MAX_GUESTS:
                raise Refusal(_("This Morph has no room for more guests. Tell whoever runs it."), "full")
            await self._save(key, guest := Guest(secrets.choice(GUEST_IDS[1:])), zone, now)
        self._count += 1
        self._scheduler.set_by(now + _KEPT_SECONDS, self._erase_absent)
        return guest

    async def note_play(self, key: str, guest: Guest, zone: str | None, now: float) -> None:
        """Keep a guest who is playing for another year, and turn their day in the zone that they are in now."""
        device, stored_zone = self._devices.get(key), self._servers[Direct.of(guest)].time_zone
        if device is None or now - device.seen_at >= _DAY or zone not in (None, stored_zone):
            await self._save(key, guest, zone, now)

    def looking_from(self, actor: Actor, zone: str | None) -> Actor:
        """Return an actor for whom today is the day in this zone, although their stored zone may be another.

        A look stores nothing, so it cannot store the zone. Such an actor must not be used to change anything.
        """
        stored_zone = self._servers[actor.place].time_zone
        if zone in (None, stored_zone):
            return actor
        here, stored = (datetime.fromtimestamp(actor.now, ZoneInfo(each)) for each in (zone or "", stored_zone))
        ahead = (here.utcoffset() or timedelta()) - (stored.utcoffset() or timedelta())
        return changed(actor, now=actor.now + ahead.total_seconds())

    async def transfer(self, token: str, now: float) -> str:
        """Use a guest's link up, and return a key by which another device is that guest."""
        async with self._links.hold(token, Guest, _DEAD_LINK) as link:
            key = visitors.new_key()
            await self._db.write([visitors.drop_link(token), visitors.save_device(key, Device(link.server_id, now))])
        return key

    async def erase(self, guest: Guest, now: float) -> None:
        await self._privacy.forget(alone(guest, now), everywhere=True)
        self._count -= 1

    async def _save(self, key: str, guest: Guest, zone: str | None, now: float) -> None:
        device = Device((place := Direct.of(guest)).id, now)
        await self._servers.update(
            place, lambda old: old.choosing(TIME_ZONE, zone or old.time_zone), [visitors.save_device(key, device)]
        )
        self._devices[key] = device

    async def _erase_absent(self) -> float | None:
        """Erase those who have been away for a year, and return when the next will have been."""
        now = self._scheduler.now()
        for server_id, seen_at in (away := await visitors.longest_away(self._db, _ERASED_AT_ONCE)):
            if now < seen_at + _KEPT_SECONDS:
                return seen_at + _KEPT_SECONDS
            actor = alone(Direct(server_id).owner, now)
            for room in self._rooms.joined_by(actor.player):
                await self._privacy.forget(changed(actor, place=room.place))
            await self._privacy.purge(actor.place)
            self._count -= 1
        return now if away else None
