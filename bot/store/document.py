"""An export is read a row at a time, so that memory does not grow with the history in it."""

import io
import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import ijson

from bot.store.export import Row

Events = Iterator[tuple[str, str, Any]]  # An event has its path in the document, its kind and its value.

_SPOOL_BYTES = 100_000


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True)


class Spool:
    """A spool keeps an array on disk, because tables such as the daily results grow with a server's games."""

    def __init__(self, file: IO[str], items: Iterator[Any]) -> None:
        self._file = file
        for item in items:
            file.write(f"{json.dumps(item)}\n")

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return map(json.loads, self._file)


class Document:
    def __init__(self, source: Path, copy: Path) -> None:
        """Copy the export as UTF-8, since PowerShell saves UTF-16 and a pipe can be read only once."""
        self._path = copy
        with source.open("rb") as raw, copy.open("w", encoding="utf-8") as target:
            shutil.copyfileobj(io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4])), target)

    def format(self) -> int:
        with self._from("format", "number") as (version, _):
            if not isinstance(version, int) or version < 1:
                raise ValueError(f"there is no format {version}")
            return version

    def servers(self) -> Iterator[Row]:
        """Yield each server. Its arrays are spools, which last until the next server is read."""
        with self._from("servers", "start_array") as (_, events):
            while (event := next(events)[1]) == "start_map":
                with ExitStack() as files:
                    yield dict(self._fields(events, files))
            if event != "end_array":
                raise ValueError("a server is not an object")

    def games(self) -> Iterator[Row]:
        with self._from("games", "start_array"), self._path.open("rb") as stream:
            yield from ijson.items(stream, "games.item", use_float=True)

    @contextmanager
    def _from(self, key: str, kind: str) -> Iterator[tuple[Any, Events]]:
        """Yield the value of a top-level key's first event, which must be of this kind, and the later events."""
        with self._path.open("rb") as stream:
            events = ijson.parse(stream, use_float=True)
            event, value = next(((event, value) for where, event, value in events if where == key), (None, None))
            if event != kind:
                raise ValueError(f"`{key}` is missing, or of the wrong kind")
            yield value, events

    def _fields(self, events: Events, files: ExitStack) -> Iterator[tuple[str, Any]]:
        while (key := next(events))[1] == "map_key":
            if (first := next(events))[1] == "start_array":
                file = files.enter_context(SpooledTemporaryFile(_SPOOL_BYTES, "w+", dir=str(self._path.parent)))  # noqa: SIM115
                yield key[2], Spool(file, _items(events))
            else:
                yield key[2], _value(first, events)


def _items(events: Events) -> Iterator[Any]:
    while (first := next(events))[1] != "end_array":
        yield _value(first, events)


def _value(first: tuple[str, str, Any], events: Events) -> Any:
    builder, depth = ijson.ObjectBuilder(), 0
    for _where, event, value in chain([first], events):
        builder.event(event, value)
        depth += event.startswith("start_") - event.startswith("end_")
        if not depth:
            return builder.value
    raise ValueError("the file ends too soon")


def canonical_pieces(server: Row) -> Iterator[str]:
    """Yield the server's canonical JSON in pieces, with each spool written as a list."""
    for number, (key, value) in enumerate(sorted(server.items())):
        yield f"{', ' if number else '{'}{canonical(key)}: "
        if isinstance(value, Spool):
            yield "["
            yield from (f"{', ' if place else ''}{canonical(item)}" for place, item in enumerate(value))
            yield "]"
        else:
            yield canonical(value)
    yield "}"
