"""The files in `static` are served from memory, under an address that changes whenever any of them does."""

import gzip
import hashlib
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes


@cache
def assets() -> dict[str, Asset]:
    found = {file.name: file.read_bytes() for file in files("bot.web").joinpath("static").iterdir()}
    return {
        name: Asset(_TYPES[suffix], content, gzip.compress(content, mtime=0))
        for name, content in sorted(found.items())
        if (suffix := PurePath(name).suffix) in _TYPES
    }


@cache
def edition() -> str:
    return hashlib.sha256(b"".join(asset.plain for asset in assets().values())).hexdigest()[:10]


def static(name: str) -> str:
    """Return the address of a file in `static`."""
    return f"/static/{edition()}/{name}"
