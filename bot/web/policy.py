"""A handler's policy says who may use it, how large a body it takes, and what its page may load."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from bot.web.limits import BODY_BYTES, BODY_SECONDS

H = TypeVar("H")

STRICT_CSP = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class Access(Enum):
    PUBLIC = auto()
    PLAYERS = auto()  # A member who has signed in is a player, and so is anybody where guests are let in.
    GUESTS = auto()  # The handler is off where guests are not let in.


@dataclass(frozen=True, slots=True)
class Policy:
    """Decorate a handler with a policy, under its route. One that has none gets these defaults.

    A response may also set a `Content-Security-Policy` header of its own, which is then kept.
    """

    access: Access = Access.PLAYERS
    body_bytes: int = BODY_BYTES
    body_seconds: int = BODY_SECONDS
    csp: str = STRICT_CSP

    def __call__(self, handler: H) -> H:
        _POLICIES[handler] = self
        return handler


_POLICIES: dict[object, Policy] = {}
_DEFAULT = Policy()

public = Policy(Access.PUBLIC)
for_guests = Policy(Access.GUESTS)


def policy_of(handler: Callable[..., object]) -> Policy:
    return _POLICIES.get(handler, _DEFAULT)
