"""This module describes the roles that Morph gives and takes back."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.messages import _
from bot.refusal import Refusal

USUAL_DAYS = 7
MOST_DAYS = 3650
MOST_TIERS = 5


class Purpose(StrEnum):
    CHAMPION = "champion"
    STREAK = "streak"
    NOTIFY = "notify"  # The daily post pings this role, which members take for themselves.


class Trouble(StrEnum):
    """These are the reasons why a role could not be given, taken back or pinged."""

    NO_PERMISSION = auto()
    TOO_HIGH = auto()
    HAS_POWERS = auto()
    HIDDEN_CHANNELS = auto()
    NOT_GIVABLE = auto()
    ROLE_GONE = auto()
    MEMBER_GONE = auto()
    NEEDS_2FA = auto()
    NOT_PINGABLE = auto()


class RoleRefused(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


@dataclass(frozen=True, slots=True)
class RoleRule:
    role_id: int
    purpose: Purpose
    days: int  # A streak of so many days earns the role.
    channel_id: int  # An admin set the rule in this channel, and any trouble is told there.
    trouble: str = ""  # This is the last trouble that the admins were told of.
    made_by_morph: bool = False


def without(rules: tuple[RoleRule, ...], purpose: Purpose, days: int | None = None) -> tuple[RoleRule, ...]:
    return tuple(rule for rule in rules if rule.purpose is not purpose or days not in (None, rule.days))


def with_rule(rules: tuple[RoleRule, ...], new: RoleRule) -> tuple[RoleRule, ...]:
    """Return the rules with the new one.

    It takes the place of any for the same purpose and days, and of its own role's earlier tier.
    """
    if any(rule.role_id == new.role_id and rule.purpose is not new.purpose for rule in rules):
        raise Refusal(_("I give that role for something else already. Choose another, or make a new one."))
    kept = tuple(rule for rule in without(rules, new.purpose, new.days) if rule.role_id != new.role_id)
    if new.purpose is Purpose.STREAK and not 1 <= new.days <= MOST_DAYS:
        raise Refusal(_("A streak role needs from 1 to {most} days. Give a number in between.", most=MOST_DAYS))
    if sum(rule.purpose is new.purpose for rule in kept) >= MOST_TIERS:
        raise Refusal(
            _("A server can have {most} streak roles. To remove one, give its days and “off”.", most=MOST_TIERS)
        )
    return *kept, new
