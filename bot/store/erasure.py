"""This module removes a member, or a whole server, from the database."""

from collections.abc import AsyncIterator, Collection

from bot.game.places import FORGOTTEN
from bot.store.database import Database, Statement
from bot.store.undoable import SEVERAL_PLAYERS

GAMES_AT_ONCE = 25  # Games are erased so many at a time, so that no commit keeps other servers' moves waiting.

_UNNAMED = (("ladders", "owner_id"), ("moves", "player_id"), ("hints", "player_id"))
_DELETED = (("votes", "player_id"), ("sidelined", "player_id"), ("disqualified", "player_id"))
# A bar is not among these, since it is the admins'. Nor is a role, whose row goes once it has been taken back.
_THEIRS_ALONE = (
    "scores",
    "daily_results",
    "daily_openings",
    "season_absentees",
    "requests",
    "composed",
    "reminders",
    "notices",
    "links",
    "sign_ins",
    "room_players",
)
_FORGET_IN_GAME = (
    "DELETE FROM games WHERE id = ?1 AND starter_id = ?2 AND channel_id IS NULL",
    *(
        f"UPDATE games SET {name} = {FORGOTTEN} WHERE id = ?1 AND {name} = ?2"
        for name in ("starter_id", "ended_by_id", "author_id")
    ),
    *(f"UPDATE {table} SET {name} = {FORGOTTEN} WHERE game_id = ?1 AND {name} = ?2" for table, name in _UNNAMED),
    *(f"DELETE FROM {table} WHERE game_id = ?1 AND {name} = ?2" for table, name in _DELETED),
)


def forget_in_games(game_ids: Collection[int], player_id: int) -> list[Statement]:
    """Return what deletes the games that were the player's alone.

    In shared games their words stay, without their id.
    """
    return [(sql, (game_id, player_id)) for sql in _FORGET_IN_GAME for game_id in game_ids]


def forget_totals(server_id: int, player_id: int) -> list[Statement]:
    theirs = "WHERE server_id = ? AND player_id = ?"
    statements = [f"DELETE FROM {table} {theirs}" for table in _THEIRS_ALONE]
    statements.append(f"DELETE FROM undoable WHERE server_id = ? AND player_id IN (?, {SEVERAL_PLAYERS})")
    return [
        (sql, (server_id, player_id)) for sql in (*statements, f"UPDATE atlas SET player_id = {FORGOTTEN} {theirs}")
    ]


async def past_games_of(db: Database, server_id: int, player_id: int) -> AsyncIterator[list[int]]:
    """Yield the games that name the player, a few at a time. Those that are live in a channel are left out."""
    named = (
        f"EXISTS (SELECT 1 FROM {table} WHERE game_id = id AND {name} = ?2)" for table, name in _UNNAMED + _DELETED
    )
    sql = f"""
        SELECT id FROM games WHERE server_id = ?1 AND id > ?3 AND (status != 'active' OR channel_id IS NULL)
        AND (?2 IN (starter_id, ended_by_id, author_id) OR {" OR ".join(named)}) ORDER BY id LIMIT {GAMES_AT_ONCE}
    """
    after = -(2**63)  # This is SQLite's least integer.
    while found := [game_id for (game_id,) in await db.scan(sql, server_id, player_id, after)]:
        yield found
        after = found[-1]


async def servers_with_leavers(db: Database) -> list[int]:
    sql = "SELECT DISTINCT server_id FROM sidelined CROSS JOIN games ON games.id = game_id WHERE leaving"
    return [server_id for (server_id,) in await db.read(sql)]


async def recent_dailies(db: Database, server_id: int, player_id: int, since: int) -> list[tuple[str, int]]:
    """Return the mode and number of each daily from that number on that the player has had a try at here.

    A try has begun once it has shown the player something: a hint, or whether an answer to a clue is right.
    """
    sql = """
        SELECT mode, number FROM games INDEXED BY games_by_player
        WHERE server_id = ?1 AND starter_id = ?2 AND channel_id IS NULL AND number >= ?3 AND (
            status != 'active' OR EXISTS (SELECT 1 FROM hints WHERE game_id = id)
            OR json_extract(details, '$.route') IS NOT NULL AND EXISTS (SELECT 1 FROM moves WHERE game_id = id)
        )
        UNION SELECT mode, number FROM daily_results WHERE server_id = ?1 AND player_id = ?2 AND number >= ?3
    """
    return [(mode, number) for mode, number in await db.scan(sql, server_id, player_id, since)]


async def servers_naming(db: Database, player_id: int) -> list[int]:
    """Return every place whose data names the player. This reads all of the history."""
    in_games = " UNION ".join(f"SELECT game_id FROM {table} WHERE {name} = ?1" for table, name in _UNNAMED + _DELETED)
    selects = [f"SELECT server_id FROM games WHERE ?1 IN (starter_id, ended_by_id, author_id) OR id IN ({in_games})"]
    selects += [f"SELECT server_id FROM {name} WHERE player_id = ?1" for name in (*_THEIRS_ALONE, "atlas", "undoable")]
    return [server_id for (server_id,) in await db.scan(" UNION ".join(selects), player_id)]


async def drop_some_history(db: Database, server_id: int) -> bool:
    """Delete a few finished games, and tell whether there were any."""
    sql = "SELECT id FROM games WHERE server_id = ? AND (status != 'active' OR channel_id IS NULL) LIMIT ?"
    rows = await db.read(sql, server_id, GAMES_AT_ONCE)
    await db.write([("DELETE FROM games WHERE id = ?", tuple(row)) for row in rows])
    return bool(rows)


def drop_names(server_id: int) -> list[Statement]:
    """Return what deletes the names of a server's lists and themes, which leaves their versions unused."""
    return [(f"DELETE FROM {table} WHERE server_id = ?", (server_id,)) for table in ("lists", "themes", "undoable")]


def drop_server(server_id: int) -> list[Statement]:
    return [*drop_names(server_id), ("DELETE FROM servers WHERE server_id = ?", (server_id,))]
