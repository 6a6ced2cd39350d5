"""This module stores each place's settings, and those of its channels."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import astuple, fields
from typing import Any

import msgspec

from bot.game.place_settings import PlaceSettings
from bot.game.places import place_with
from bot.game.roles import RoleRule
from bot.game.timetable import Entry
from bot.store.database import Database, Statement, upsert
from bot.store.games import Row

NOT_BARRED = "player_id NOT IN (SELECT player_id FROM barred WHERE server_id = ?1)"

# Formats 1 to 3 gave these settings columns. Some cannot be NULL for a whole server, and hold a default instead.
# Every other setting is kept in `more_settings`.
_CHANNEL_COLUMNS = (
    "length",
    "difficulty",
    "rules",
    "theme",
    "take_turns",
    "autoplay",
    "replies",
    "language",
    "age",
    "list_name",
)
_SERVER_COLUMNS = (*_CHANNEL_COLUMNS, "prefix", "time_zone", "compose")
_NEVER_NULL = {"take_turns": False, "list_name": "default", "time_zone": "UTC", "compose": "review"}

_LISTS = {"roles": RoleRule, "timetable": Entry}  # Each is both a field of the settings and a table.
_ELSEWHERE = ("place", "chosen", "by_channel", "barred_players", *_LISTS)
_PLAIN = [field.name for field in fields(PlaceSettings) if field.name not in _ELSEWHERE]
_SAVE = upsert("servers", ["server_id", *_PLAIN, *_SERVER_COLUMNS, "more_settings"])
_SAVE_CHANNEL = (
    f"INSERT INTO channel_settings (server_id, channel_id, {', '.join(_CHANNEL_COLUMNS)}, more_settings) "
    f"VALUES (?, ?, ?{', ?' * len(_CHANNEL_COLUMNS)})"
)
_UNBAR = "DELETE FROM barred WHERE server_id = ? AND player_id = ?"


async def load_all(db: Database) -> dict[int, PlaceSettings]:
    by_channel: defaultdict[int, dict[int, Mapping[str, Any]]] = defaultdict(dict)
    for row in await db.read("SELECT * FROM channel_settings"):
        by_channel[row["server_id"]][row["channel_id"]] = _chosen(row, _CHANNEL_COLUMNS)
    listed: defaultdict[tuple[int, str], list[object]] = defaultdict(list)
    for table, kind in _LISTS.items():
        for row in await db.read(f"SELECT * FROM {table}"):
            listed[row["server_id"], table].append(msgspec.convert(dict(row), kind, strict=False))
    for server_id, player_id in await db.read("SELECT server_id, player_id FROM barred"):
        listed[server_id, "barred"].append(player_id)
    servers = {}
    for row in await db.read("SELECT * FROM servers"):
        server_id, values = row["server_id"], {name: row[name] for name in _PLAIN}
        values["channels"] = tuple(map(int, row["channels"].split()))
        values["barred_players"] = frozenset(listed.get((server_id, "barred"), ()))
        values |= {table: tuple(listed.get((server_id, table), ())) for table in _LISTS}
        chosen = {key: value for key, value in _chosen(row, _SERVER_COLUMNS).items() if value != _NEVER_NULL.get(key)}
        own = by_channel[server_id]
        servers[server_id] = PlaceSettings(place_with(server_id), **values, chosen=chosen, by_channel=own)
    return servers


def changes(before: PlaceSettings, after: PlaceSettings) -> list[Statement]:
    server_id = after.place.id
    row = {name: getattr(after, name) for name in _PLAIN} | {"channels": " ".join(map(str, after.channels))}
    chosen = _stored({**_NEVER_NULL, **after.chosen}, _SERVER_COLUMNS)
    statements: list[Statement] = [(_SAVE, [server_id, *row.values(), *chosen])]
    if before.by_channel != after.by_channel:
        statements.append(("DELETE FROM channel_settings WHERE server_id = ?", [server_id]))
        for channel_id, own in after.by_channel.items():
            statements.append((_SAVE_CHANNEL, [server_id, channel_id, *_stored(own, _CHANNEL_COLUMNS)]))
    for table in _LISTS:
        if getattr(before, table) != getattr(after, table):
            statements.append((f"DELETE FROM {table} WHERE server_id = ?", [server_id]))
            rows = [(server_id, *astuple(each)) for each in getattr(after, table)]
            statements += [(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row) for row in rows]
    for player_id in before.barred_players ^ after.barred_players:
        sql = "INSERT INTO barred VALUES (?, ?)" if player_id in after.barred_players else _UNBAR
        statements.append((sql, [server_id, player_id]))
    return statements


def _chosen(row: Row, columns: tuple[str, ...]) -> dict[str, Any]:
    return {key: row[key] for key in columns if row[key] is not None} | dict(json.loads(row["more_settings"]))


def _stored(chosen: Mapping[str, Any], columns: tuple[str, ...]) -> list[object]:
    return [*map(chosen.get, columns), json.dumps({key: chosen[key] for key in chosen if key not in columns})]
