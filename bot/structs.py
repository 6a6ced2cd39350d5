"""The values that every move copies are frozen `Struct`s, which are many times faster to make than dataclasses.

`changed(game, scored=False)` returns a copy of one, with those fields changed.
"""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:  # Only under this name does mypy check the names and types of the fields.
    from dataclasses import replace as changed
else:
    from msgspec.structs import replace as changed
