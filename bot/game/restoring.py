"""This module takes one change out of a place's settings, and keeps whatever else has changed since."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from bot.game.place_settings import PlaceSettings
from bot.game.roles import RoleRule, with_rule
from bot.game.timetable import with_entry
from bot.messages import _
from bot.refusal import Refusal

# Morph itself moves `daily_posted` on, and the other two are restored item by item.
_NOT_COMPARED = ("place", "daily_posted", "roles", "timetable")


class ChangedSince(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That has been changed again since, so I have left it alone. Undo the later change first."))


def restored(before: PlaceSettings, after: PlaceSettings, current: PlaceSettings, now: float) -> PlaceSettings:
    """Return the current settings without the change that led from `before` to `after`."""
    names = (field.name for field in fields(current) if field.name not in _NOT_COMPARED)
    values = {name: _value(*(getattr(each, name) for each in (before, after, current))) for name in names}
    settings = replace(current, **values, roles=_roles(before.roles, after.roles, current.roles))
    if settings.time_zone != current.time_zone:
        settings = settings.in_new_zone(now)
    timetable, kept = settings.timetable, {entry.number for entry in after.timetable}
    for entry in before.timetable:
        if entry.number not in kept:
            timetable = with_entry(timetable, entry, settings.time_zone, now)
    return replace(settings, timetable=timetable)


def _value(before: Any, after: Any, current: Any) -> Any:
    if before == after:
        return current
    if any(isinstance(each, Mapping) for each in (before, after)):
        before, after, current = states = [each or {} for each in (before, after, current)]
        values = {key: _value(*(each.get(key) for each in states)) for key in {*before, *after, *current}}
        return {key: value for key, value in values.items() if value not in (None, {})}
    if current != after:
        raise ChangedSince
    return before


def _roles(
    before: tuple[RoleRule, ...], after: tuple[RoleRule, ...], current: tuple[RoleRule, ...]
) -> tuple[RoleRule, ...]:
    """Return the rules without the change. A trouble that Morph has noted on a rule does not make it another rule."""
    was, became, stands = ({replace(rule, trouble=""): rule for rule in each} for each in (before, after, current))
    added = became.keys() - was.keys()
    if not added <= stands.keys():
        raise ChangedSince
    rules = tuple(rule for key, rule in stands.items() if key not in added)
    for removed in (key for key in was if key not in became):
        if len(longer := with_rule(rules, removed)) <= len(rules):
            raise ChangedSince
        rules = longer
    return rules
