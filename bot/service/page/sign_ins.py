"""A member who has used a link from Discord is signed in on the page, with a player's rights and no more."""

from dataclasses import dataclass

from cachetools import LRUCache

from bot.game.model import Actor
from bot.game.places import Direct, Member, place_with
from bot.messages import _
from bot.refusal import Refusal
from bot.service.community.privacy import Privacy
from bot.service.directory import Directory
from bot.service.events import Events, PlayerForgotten, VisitorChanged
from bot.service.page.links import LINK_MINUTES, Links
from bot.service.page.sheets import Sheets
from bot.service.servers import Servers
from bot.store import visitors
from bot.store.database import Database
from bot.store.visitors import Grant
from bot.structs import changed

SIGN_IN_DAYS = 30
_REMEMBERED = 5000
_DEAD_LINK = _(
    "This link has been used, or is more than {minutes} minutes old. Open your board on Discord again for a new one.",
    minutes=LINK_MINUTES,
)


class NoLinkToGame(Refusal):
    def __init__(self) -> None:
        super().__init__(_("You have no link to this game. Press Open in browser under it on Discord."), "not_allowed")


@dataclass(frozen=True, slots=True)
class SignIn:
    latest: Grant  # Dailies count in the place of the latest link that the member has used, on any device.
    grants: tuple[Grant, ...]  # These links were used in this browser.

    @property
    def member(self) -> Member:
        return Member(self.latest.player_id)


class SignIns:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        links: Links,
        privacy: Privacy,
        sheets: Sheets,
        directory: Directory,
        events: Events,
    ) -> None:
        self._db = db
        self._servers = servers
        self._links = links
        self._privacy = privacy
        self._sheets = sheets
        self._directory = directory
        self._events = events
        self._known: LRUCache[str, list[tuple[bool, Grant]]] = LRUCache(_REMEMBERED)
        events.subscribe(PlayerForgotten, lambda news: self._changed(news.player_id))

    async def redeem(self, token: str, earlier_key: str, now: float) -> tuple[str, Grant]:
        """Use a link up. Return the browser's new key, and what the link was for."""
        async with self._links.hold(token, Member, _DEAD_LINK) as link:
            self._servers.check_may_play(self.actor(link, now))
            key, grant = visitors.new_key(), link._replace(expires_at=now + SIGN_IN_DAYS * 24 * 3600)
            await self._db.write([visitors.drop_link(token), *visitors.add_sign_in(key, grant, earlier_key)])
        self._changed(grant.player_id)
        return key, grant

    async def find(self, key: str, now: float) -> SignIn | None:
        known = self._known  # If sign-ins change during the read, what was read goes into a cache that is dropped.
        if (rows := known.get(key)) is None:
            rows = known[key] = await visitors.sign_ins_with(self._db, key)
        live = [(own, grant) for own, grant in rows if grant.expires_at > now]
        live = [(own, grant) for own, grant in live if place_with(grant.server_id) in self._servers]
        grants = tuple(grant for own, grant in live if own)
        return SignIn(live[-1][1], grants) if grants else None

    async def sign_out(self, key: str, member: Member) -> None:
        await self._db.write([visitors.drop_sign_in(key)])
        self._changed(member.id)

    async def erase(self, key: str, sign_in: SignIn, now: float) -> None:
        """Erase a member where their dailies count, as `forgetme` would there, and their lists. Sign them out."""
        await self._privacy.forget(self.actor(sign_in.latest, now))
        await self._sheets.delete_all(sign_in.member)
        await self.sign_out(key, sign_in.member)

    def actor(self, grant: Grant, now: float) -> Actor:
        """Return the member in the channel where a link was made. They are never a moderator."""
        place, parent_id = place_with(grant.server_id), self._directory.parent_of(grant.channel_id)
        return Actor(
            place, grant.channel_id, Member(grant.player_id), now, can_reply_privately=True, parent_id=parent_id
        )

    async def actor_in_game(self, sign_in: SignIn, game_id: int, now: float) -> Actor:
        """Return the member in a channel's game. Refuse without a link to that game, or the right to write there."""
        grant = next((grant for grant in sign_in.grants if grant.game_id == game_id), None)
        if grant is None:
            raise NoLinkToGame
        self._servers.check_may_play(actor := self.actor(grant, now))
        if not await self._directory.may_write(actor):
            reason = _("You cannot write in this game's channel, so you cannot play it here. Ask an admin why.")
            raise Refusal(reason, "not_allowed")
        is_unnamed = isinstance(actor.place, Direct) and actor.channel_id == actor.place.channel_id
        return changed(actor, answers_in_channel=is_unnamed)  # Morph cannot post in a chat that it is not in.

    def _changed(self, player_id: int) -> None:
        self._known = LRUCache(_REMEMBERED)
        self._events.publish(VisitorChanged(player_id))
