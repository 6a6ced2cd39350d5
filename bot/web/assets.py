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
# These files in `styles` are served as one, morph.css. A later one's rules win over an earlier one's.
_STYLES = (
    *("tokens", "elements", "parts", "pages", "ladder", "home", "record", "start-form"),
    *("game", "climb", "rooms", "results", "example", "motion"),
)


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes


@cache
def assets() -> dict[str, Asset]:
    package = files("bot.web")
    found = {file.name: file.read_bytes() for file in package.joinpath("static").iterdir()}
    found["morph.css"] = b"\n".join(package.joinpath(f"styles/{name}.css").read_bytes() for name in _STYLES)
    return {
        name: Asset(_TYPES[suffix], content, gzip.compress(content, mtime=0))
        for name, content in sorted(found.items())
        if (suffix := PurePath(name).suffix) in _TYPES
    }


@cache
def fingerprint() -> str:
    return hashlib.sha256(b"".join(asset.plain for asset in assets().values())).hexdigest()[:10]


def static(name: str) -> str:
    """Return the address of a file in `static`."""
    return f"/static/{fingerprint()}/{name}"
