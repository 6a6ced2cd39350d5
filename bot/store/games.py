"""A game is stored with its ladders, moves, hints and votes."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec

from bot.game.model import Game, Hint, Ladder, Move, Status, Theme, Vocabulary
from bot.game.modes import MODES
from bot.game.places import Place, place_with
from bot.store.database import Database, Statement, upsert
from bot.words.moves import RULES
from bot.words.puzzles.fairness import Difficulty

Row = Mapping[str, Any]

PARTS = ("ladders", "moves", "hints", "votes", "sidelined", "disqualified")  # These tables' rows belong to a game.

_SETS = ("votes", "not_scoring", "leaving", "disqualified")
_IN_PARTS = ("ladders", *_SETS)
_OWN_FIELDS = [name for name in Game.__struct_fields__ if name not in _IN_PARTS]
_CONVERTED = ("end", "par", "details", "left_open")
_AS_THEY_ARE = [name for name in _OWN_FIELDS if name not in (*_CONVERTED, "vocabulary", "place")]
_DERIVED = (*_CONVERTED, "server_id", "rules", "version_id", "added", "removed", "theme")
_SAVE_GAME = upsert("games", [f'"{name}"' for name in (*_AS_THEY_ARE, *_DERIVED, "theme_version_id")])
_own_values, _plain_values, _player_sets = attrgetter(*_OWN_FIELDS), attrgetter(*_AS_THEY_ARE), attrgetter(*_SETS)


class LiveGame(NamedTuple):
    id: int
    place: Place
    mode: str
    start: str
    end: str


async def live_by_channel(db: Database) -> dict[int, LiveGame]:
    rows = await db.read(
        "SELECT channel_id, id, server_id, mode, start, ifnull(\"end\", '') FROM games INDEXED BY live_games "
        "WHERE status = 'active' AND channel_id IS NOT NULL"
    )
    return {channel: LiveGame(game_id, place_with(server), *rest) for channel, game_id, server, *rest in rows}


async def timed(db: Database) -> list[tuple[int, Place, float]]:
    """Return each live game that has a clock, with its place and the time when it is due to end."""
    rows = await db.read("SELECT id, server_id, due_at FROM games WHERE status = 'active' AND due_at IS NOT NULL")
    return [(game_id, place_with(server_id), due_at) for game_id, server_id, due_at in rows]


async def own_game(
    db: Database, server_id: int, player_id: int, mode: str | None = None, number: int | None = None
) -> Game | None:
    """Return the unfinished game in no channel that the player last worked on, of those begun or opened here."""
    sql = """
        SELECT id FROM games INDEXED BY live_games_by_player
        WHERE status = 'active' AND channel_id IS NULL AND starter_id = ?2
        AND (?3 IS NULL OR mode = ?3) AND (?4 IS NULL OR number = ?4)
        AND (server_id = ?1 OR (?1, ?2, mode, number) IN (
            SELECT * FROM daily_openings WHERE server_id = ?1 AND player_id = ?2
        ))
        ORDER BY max(touched_at, coalesce((SELECT max(played_at) FROM moves WHERE game_id = id), 0)) DESC, id DESC
        LIMIT 1
    """
    rows = await db.read(sql, server_id, player_id, mode, number)
    return await load(db, rows[0][0]) if rows else None


class DailyGame(NamedTuple):
    id: int
    server_id: int
    started_at: float
    live: bool


async def of_daily(db: Database, player_id: int, mode: str, number: int) -> list[DailyGame]:
    """Return a player's games of one daily, in any place. The earliest comes first."""
    sql = """
        SELECT id, server_id, started_at, status = 'active' FROM games INDEXED BY games_by_player
        WHERE starter_id = ? AND mode = ? AND number = ? AND channel_id IS NULL ORDER BY started_at, id
    """
    return [DailyGame(*row) for row in await db.read(sql, player_id, mode, number)]


async def latest(db: Database, channel_id: int, modes: Iterable[str]) -> Game | None:
    """Return the channel's last game of any of these modes."""
    sql = "SELECT max((SELECT max(id) FROM games WHERE channel_id = ?1 AND mode = value)) FROM json_each(?2)"
    ((game_id,),) = await db.read(sql, channel_id, json.dumps(list(modes)))
    return None if game_id is None else await load(db, game_id)


async def recent_pairs(db: Database, server_id: int, most: int) -> set[frozenset[str]]:
    """Return the ends of the place's last games, apart from the dailies."""
    sql = """
        SELECT start, "end" FROM (SELECT * FROM games WHERE server_id = ?1 ORDER BY id DESC LIMIT 10 * ?2)
        WHERE number IS NULL LIMIT ?2
    """
    return set(map(frozenset, await db.read(sql, server_id, most)))


async def recent_routes(db: Database, server_id: int, most: int) -> list[frozenset[str]]:
    """Return the words of each clued ladder among the place's last games, apart from the dailies."""
    sql = """
        SELECT json_extract(details, '$.route')
        FROM (SELECT * FROM games WHERE server_id = ?1 ORDER BY id DESC LIMIT 10 * ?2) WHERE number IS NULL LIMIT ?2
    """
    return [frozenset(msgspec.json.decode(route)) for (route,) in await db.read(sql, server_id, most) if route]


async def unplayed_in_a_row(db: Database, channel_id: int, most: int) -> int:
    """Count the channel's latest games with no move or hint, back to the last that Morph did not start."""
    sql = """
        SELECT EXISTS (SELECT 1 FROM moves WHERE game_id = id) OR EXISTS (SELECT 1 FROM hints WHERE game_id = id),
            automatic
        FROM games WHERE channel_id = ? ORDER BY id DESC LIMIT ?
    """
    for count, (was_played, automatic) in enumerate(rows := await db.read(sql, channel_id, most)):
        if was_played or not automatic:
            return count + (not was_played)
    return len(rows)


async def channels_played_in(db: Database, server_id: int, since: float) -> list[int]:
    sql = "SELECT DISTINCT channel_id FROM games WHERE server_id = ? AND channel_id AND ifnull(ended_at >= ?, 1)"
    return [channel_id for (channel_id,) in await db.scan(sql, server_id, since)]


async def any_played(db: Database, server_id: int) -> bool:
    return bool(await db.read("SELECT 1 FROM games WHERE server_id = ? AND channel_id IS NOT NULL LIMIT 1", server_id))


async def unannounced(db: Database, channel_id: int) -> list[int]:
    """Return the games whose opening or ending the channel has yet to be told. The earliest comes first."""
    sql = "SELECT id FROM games INDEXED BY unannounced_games WHERE NOT announced AND channel_id = ? ORDER BY id"
    return [game_id for (game_id,) in await db.read(sql, channel_id)]


async def channels_to_tell(db: Database) -> list[tuple[Place, int]]:
    sql = "SELECT DISTINCT server_id, channel_id FROM games INDEXED BY unannounced_games WHERE NOT announced"
    rows = await db.read(sql)
    return [(place_with(server_id), channel_id) for server_id, channel_id in rows]


def announce(game_id: int) -> Statement:
    """Mark a game as announced, and drop the exceptions that were kept for working out its ending."""
    return "UPDATE games SET announced = 1, added = '', removed = '' WHERE id = ?", (game_id,)


async def place_if_on_own_words(db: Database, game_id: int) -> Place | None:
    """Return a game's place, if the game was played on a list or a theme that the place had loaded."""
    sql = "SELECT server_id FROM games WHERE id = ? AND coalesce(version_id, theme_version_id) IS NOT NULL"
    return next((place_with(server_id) for (server_id,) in await db.read(sql, game_id)), None)


async def load(db: Database, game_id: int) -> Game | None:
    rows = await db.read("SELECT * FROM games WHERE id = ?", game_id)
    if not rows:
        return None
    return assemble(rows[0], {part: await db.read(select_part(part), game_id) for part in PARTS})


def select_part(table: str) -> str:
    return f"SELECT * FROM {table} WHERE game_id = ? ORDER BY 1, 2{'' if table in ('votes', 'disqualified') else ', 3'}"


def assemble(row: Row, parts: Mapping[str, Iterable[Row]]) -> Game:
    rule, theme = RULES[row["rules"]], row["theme"] and Theme(row["theme"], row["theme_version_id"])
    added, removed = (frozenset(row[name].split()) for name in ("added", "removed"))
    values = {name: row[name] for name in _AS_THEY_ARE}
    values |= {name: bool(row[name]) for name in ("scored", "automatic", "announced")}
    values |= {"status": Status(row["status"]), "difficulty": row["difficulty"] and Difficulty(row["difficulty"])}
    return Game(
        **values,
        place=place_with(row["server_id"]),
        end=row["end"] or "",
        par=row["par"] or 0,
        vocabulary=Vocabulary(row["version_id"], rule, rule.lengths(len(row["start"])), added, removed, theme),
        details=msgspec.json.decode(row["details"], type=MODES[row["mode"]].board.details),
        left_open=tuple(row["left_open"].split()),
        ladders=_ladders(row["start"], parts),
        votes=frozenset(vote["player_id"] for vote in parts["votes"]),
        not_scoring=frozenset(player["player_id"] for player in parts["sidelined"] if not player["leaving"]),
        leaving=frozenset(player["player_id"] for player in parts["sidelined"] if player["leaving"]),
        disqualified=frozenset(player["player_id"] for player in parts["disqualified"]),
    )


def _ladders(start: str, parts: Mapping[str, Iterable[Row]]) -> tuple[Ladder, ...]:
    moves: defaultdict[int, list[Move]] = defaultdict(list)
    hints: defaultdict[int, list[Hint]] = defaultdict(list)
    for row in parts["moves"]:
        flags = bool(row["hinted"]), bool(row["undone"])
        moves[row["seat"]].append(Move(row["word"], row["player_id"], row["played_at"], row["points"], *flags))
    for row in parts["hints"]:
        hints[row["seat"]].append(Hint(row["word"], row["player_id"], row["answer"]))
    return tuple(
        Ladder(
            row["seat"], row["owner_id"], row["start"] or start, tuple(moves[row["seat"]]), tuple(hints[row["seat"]])
        )
        for row in parts["ladders"]
    )


def changes(before: Game | None, after: Game) -> Iterator[Statement]:
    """Yield the statements that store what has changed in a game. An ordinary move is one row."""
    if before is None or _own_values(before) != _own_values(after):
        yield _SAVE_GAME, _game_row(after)
    old = before.ladders if before else ()
    for ladder in after.ladders:
        if ladder.seat >= len(old):
            start = None if ladder.start == after.start else ladder.start
            yield "INSERT INTO ladders VALUES (?, ?, ?, ?)", (after.id, ladder.seat, ladder.owner_id, start)
            yield from _ladder_changes(after.id, Ladder(ladder.seat, ladder.owner_id, ladder.start), ladder)
        elif ladder is not old[ladder.seat]:
            yield from _ladder_changes(after.id, old[ladder.seat], ladder)
    if before and _player_sets(before) != _player_sets(after):
        for voter in after.votes - before.votes:
            yield "INSERT INTO votes VALUES (?, ?)", (after.id, voter)
        for player_id in after.disqualified - before.disqualified:
            yield "INSERT INTO disqualified VALUES (?, ?)", (after.id, player_id)
        for leaving, players in enumerate((after.not_scoring - before.not_scoring, after.leaving - before.leaving)):
            yield from (("INSERT INTO sidelined VALUES (?, ?, ?)", (after.id, player, leaving)) for player in players)


def _game_row(game: Game) -> tuple[object, ...]:
    words, theme = game.vocabulary, game.vocabulary.theme
    return (
        *_plain_values(game),
        game.end or None,
        game.par or None,
        msgspec.json.encode(game.details).decode(),
        " ".join(game.left_open),
        game.place.id,
        words.rule.name,
        words.version_id,
        *(" ".join(sorted(kind)) if game.live or not game.announced else "" for kind in (words.added, words.removed)),
        theme and theme.name,
        theme and theme.version_id,
    )


def _ladder_changes(game_id: int, before: Ladder, after: Ladder) -> Iterator[Statement]:
    key = game_id, after.seat
    if after.history[: len(before.history)] != before.history:
        for number, (old, move) in enumerate(zip(before.history, after.history, strict=False)):
            if move.undone != old.undone:
                yield "UPDATE moves SET undone = 1 WHERE game_id = ? AND seat = ? AND number = ?", (*key, number)
    for number, move in enumerate(after.history[len(before.history) :], len(before.history)):
        row = (*key, number, move.word, move.player_id, move.played_at, move.points, move.hinted, move.undone)
        yield "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row
    for number, hint in enumerate(after.hints[len(before.hints) :], len(before.hints)):
        yield "INSERT INTO hints VALUES (?, ?, ?, ?, ?, ?)", (*key, number, hint.word, hint.player_id, hint.answer)
