"""This module says who a request is from, and keeps the cookies by which that is known."""

import re
import secrets
from dataclasses import dataclass, field
from functools import lru_cache

from aiohttp import web

from bot.game.model import Actor
from bot.game.places import PASSER_BY, Guest, Player
from bot.game.time_zones import find_zone
from bot.messages import ENGLISH, _, spoken_languages
from bot.refusal import Refusal
from bot.service.page.guests import alone
from bot.service.page.sign_ins import SignIn
from bot.structs import changed
from bot.web.inputs import Fields
from bot.web.site import SITE, Site

GUEST_COOKIE = "morph_guest"
MEMBER_COOKIE = "morph_member"
LANGUAGE_COOKIE = "morph_language"
ZONE_COOKIE = "morph_zone"  # The page's script sets this one and the next.
TAUGHT_COOKIE = "morph_taught"
LONGEST_COOKIE_DAYS = 400  # Browsers keep none for longer.

_NO_CHANNEL = 0
_KEY = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(slots=True)
class Visitor:
    """A visitor may be a member and a guest at once. They then play as the member, except in rooms."""

    site: Site
    request: web.Request
    language: str
    address: str = ""
    guest_key: str = field(init=False)  # This and the next are from the cookies, and are empty where there is none.
    member_key: str = field(init=False)
    form: Fields = field(default_factory=dict)  # These are the text fields that a POST has sent.
    guest: Guest | None = None  # This is None until they have played.
    sign_in: SignIn | None = None
    cookies_to_set: dict[str, tuple[str, int]] = field(default_factory=dict)  # Each value lasts for so many days.
    _prefix: str = field(init=False)

    def __post_init__(self) -> None:
        # On HTTPS the prefix stops a neighbouring site from setting the cookie.
        self._prefix = "__Host-" if self.site.addresses.is_secure(self.request) else ""
        self.guest_key, self.member_key = self._key(GUEST_COOKIE), self._key(MEMBER_COOKIE)

    @property
    def zone(self) -> str | None:
        return _zone_named(self.request.cookies.get(ZONE_COOKIE, "")[:60])

    @property
    def player(self) -> Player:
        return self.sign_in.member if self.sign_in else self.guest or PASSER_BY

    @property
    def is_first_visit(self) -> bool:
        return self.player is PASSER_BY and TAUGHT_COOKIE not in self.request.cookies

    @property
    def alone(self) -> Actor:
        """Return the visitor in their own place, where they practise."""
        return alone(self.player, self.site.service.now(), self.language)

    @property
    def at_dailies(self) -> Actor:
        """Return the visitor in the place where their dailies count. There they reach no channel's game."""
        service = self.site.service
        actor = service.sign_ins.actor(self.sign_in.latest, service.now()) if self.sign_in else self.alone
        return changed(actor, channel_id=_NO_CHANNEL, parent_id=None, language=self.language)

    @property
    def looking(self) -> Actor:
        """Return that same actor for a look that stores nothing. A guest's day is then their browser's."""
        actor = self.at_dailies
        return actor if self.sign_in else self.site.service.guests.looking_from(actor, self.zone)

    async def identify(self) -> None:
        """Look the cookies up. A stream does this again and again, so that a lost right takes effect at once."""
        service, guest_key, member_key = self.site.service, self.guest_key, self.member_key
        self.guest = await service.guests.find(guest_key) if guest_key and self.site.config.guests else None
        self.sign_in = await service.sign_ins.find(member_key, service.now()) if member_key else None

    async def as_player(self) -> Player:
        """Return the member, or else the guest, for an action that stores something."""
        return self.sign_in.member if self.sign_in else await self.as_guest()

    async def as_guest(self) -> Guest:
        """Return the guest, who is stored now if this is their first action."""
        guests, key, now = self.site.service.guests, self.guest_key, self.site.service.now()
        if self.guest:
            await guests.note_play(key, self.guest, self.zone, now)
        elif key:
            self.site.limits.new_guests.take(self.address)
            self.guest = await guests.admit(key, self.zone, now)
        else:
            raise Refusal(_("Morph needs a cookie to remember your game. Allow cookies, and reload the page."))
        return self.guest

    def offer_guest_key(self) -> None:
        """Give the browser a key, or renew the one that it has. Morph stores nothing of it until it is used."""
        if self.site.config.guests and GUEST_COOKIE not in self.cookies_to_set:
            self.set_cookie(GUEST_COOKIE, self.guest_key or secrets.token_urlsafe(32))

    def set_cookie(self, name: str, value: str, days: int = LONGEST_COOKIE_DAYS) -> None:
        self.cookies_to_set[name] = value, days

    def drop_cookie(self, name: str) -> None:
        self.set_cookie(name, "", days=0)

    def write_cookies(self, response: web.StreamResponse) -> None:
        for name, (value, days) in self.cookies_to_set.items():
            named, secure = name if name == LANGUAGE_COOKIE else self._prefix + name, bool(self._prefix)
            response.set_cookie(named, value, max_age=days * 24 * 3600, httponly=True, samesite="Lax", secure=secure)

    def _key(self, cookie: str) -> str:
        key = self.request.cookies.get(self._prefix + cookie, "")
        return key if key and _KEY.fullmatch(key) else ""


VISITOR = web.RequestKey("visitor", Visitor)


def unidentified_visitor(request: web.Request) -> Visitor:
    """Return a visitor of whom only the language is known yet."""
    chosen = request.cookies.get(LANGUAGE_COOKIE, "")
    language = chosen if chosen in spoken_languages() else _preferred(request.headers.get("Accept-Language", "")[:200])
    return Visitor(request.app[SITE], request, language)


@lru_cache(256)
def _preferred(accepted: str) -> str:
    """Return the first language that Morph speaks. Browsers list theirs in order of preference.

    >>> _preferred("nl,pt-BR;q=0.9,en;q=0.8")
    'pt'
    """
    codes = (re.split("[-;]", each.strip().lower())[0] for each in accepted.split(","))
    return next((code for code in codes if code in spoken_languages()), ENGLISH)


@lru_cache(256)
def _zone_named(name: str) -> str | None:
    try:
        return find_zone(name) if name else None
    except Refusal:
        return None
