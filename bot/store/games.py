"""Games, with their ladders, moves, hints and votes."""

from collections.abc import Iterator
from dataclasses import fields
from operator import attrgetter
from typing import NamedTuple

from bot.game.model import Game, Hint, Ladder, Mode, Move, Status, Vocabulary
from bot.store.database import Database, Statement, upsert

_PLAIN = [field.name for field in fields(Game) if field.name not in ("vocabulary", "ladders", "votes")]
_COLUMNS = [f'"{name}"' for name in (*_PLAIN, "version_id", "added", "removed")]
_SAVE_GAME = upsert("games", _COLUMNS)
_plain_values = attrgetter(*_PLAIN)


class LiveGame(NamedTuple):
    id: int
    server_id: int
    deadline: float | None


async def live_by_channel(db: Database) -> dict[int, LiveGame]:
    rows = await db.read(
        "SELECT channel_id, id, server_id, deadline FROM games INDEXED BY live_games "
        "WHERE status = 'active' AND channel_id IS NOT NULL"
    )
    return {channel_id: LiveGame(*game) for channel_id, *game in rows}


async def open_daily(db: Database, server_id: int, player_id: int, number: int) -> Game | None:
    rows = await db.read(
        "SELECT id FROM games WHERE status = 'active' AND mode = 'daily' "
        "AND server_id = ? AND starter_id = ? AND number = ?",
        server_id,
        player_id,
        number,
    )
    return await load(db, rows[0][0]) if rows else None


async def load(db: Database, game_id: int) -> Game | None:
    rows = await db.read(f"SELECT {', '.join(_COLUMNS)} FROM games WHERE id = ?", game_id)
    if not rows:
        return None
    *plain, version_id, added, removed = rows[0]
    row = dict(zip(_PLAIN, plain, strict=True))
    row |= {"mode": Mode(row["mode"]), "status": Status(row["status"]), "scored": bool(row["scored"])}
    return Game(
        **row,
        vocabulary=Vocabulary(version_id, len(row["start"]), frozenset(added.split()), frozenset(removed.split())),
        ladders=await _load_ladders(db, game_id, row["start"]),
        votes=frozenset(voter for (voter,) in await db.read("SELECT player_id FROM votes WHERE game_id = ?", game_id)),
    )


async def _load_ladders(db: Database, game_id: int, start: str) -> tuple[Ladder, ...]:
    owners = dict(await db.read("SELECT seat, owner_id FROM ladders WHERE game_id = ? ORDER BY seat", game_id))
    moves: dict[int, list[Move]] = {seat: [] for seat in owners}
    hints: dict[int, list[Hint]] = {seat: [] for seat in owners}
    for seat, word, player_id, played_at, points, hinted, undone in await db.read(
        "SELECT seat, word, player_id, played_at, points, hinted, undone FROM moves "
        "WHERE game_id = ? ORDER BY seat, number",
        game_id,
    ):
        moves[seat].append(Move(word, player_id, played_at, points, bool(hinted), bool(undone)))
    for seat, *hint in await db.read(
        "SELECT seat, word, player_id FROM hints WHERE game_id = ? ORDER BY seat, number", game_id
    ):
        hints[seat].append(Hint(*hint))
    return tuple(Ladder(owner, start, tuple(moves[seat]), tuple(hints[seat])) for seat, owner in owners.items())


def changes(before: Game | None, after: Game) -> Iterator[Statement]:
    """Only what differs is written: an ordinary move is one row."""
    if before is None or _plain_values(before) != _plain_values(after) or before.vocabulary != after.vocabulary:
        words = after.vocabulary
        exceptions = (" ".join(sorted(kind)) if after.live else "" for kind in (words.added, words.removed))
        yield _SAVE_GAME, (*_plain_values(after), words.version_id, *exceptions)
    old = before.ladders if before else ()
    for seat, ladder in enumerate(after.ladders):
        if seat >= len(old):
            yield "INSERT INTO ladders VALUES (?, ?, ?)", (after.id, seat, ladder.owner_id)
            yield from _ladder_changes((after.id, seat), Ladder(ladder.owner_id, ladder.start), ladder)
        elif ladder is not old[seat]:
            yield from _ladder_changes((after.id, seat), old[seat], ladder)
    for voter in after.votes - (before.votes if before else frozenset()):
        yield "INSERT INTO votes VALUES (?, ?)", (after.id, voter)


def _ladder_changes(key: tuple[int, int], before: Ladder, after: Ladder) -> Iterator[Statement]:
    for number, move in enumerate(after.history):
        if number >= len(before.history):
            row = (*key, number, move.word, move.player_id, move.played_at, move.points, move.hinted, move.undone)
            yield "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row
        elif move.undone != before.history[number].undone:
            yield "UPDATE moves SET undone = 1 WHERE game_id = ? AND seat = ? AND number = ?", (*key, number)
    for number, hint in enumerate(after.hints[len(before.hints) :], len(before.hints)):
        yield "INSERT INTO hints VALUES (?, ?, ?, ?, ?)", (*key, number, hint.word, hint.player_id)
