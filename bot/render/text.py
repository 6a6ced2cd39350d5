"""Words, ladders and other people's text, as Discord markdown."""

import re
from collections.abc import Sequence

from bot.game.model import FORGOTTEN
from bot.refusal import counted
from bot.words.graph import Path

ARROW = " → "


def escape(text: str) -> str:
    """Plain text that stays plain: no formatting, mention, timestamp, emoji code or link."""
    text = re.sub(r"([\\*_~`|\[\]<>#])", r"\\\1", text)
    return re.sub(r"@|:(?=\S)|(?<=\w)\.(?=\w)", "\\g<0>\u200b", text)


def shout(word: str) -> str:
    """In capitals, but for letters such as ß that would not come back the same."""
    return "".join(char.upper() if char.upper().lower() == char else char for char in word)


def marked(before: str, word: str) -> str:
    """The word, with its changed letter as a bold capital."""
    return "".join(new if old == new else f"**{shout(new)}**" for old, new in zip(before, word, strict=True))


def player(player_id: int | None) -> str:
    """A mention, which Discord shows as the member's name. Morph's messages never ping."""
    return "someone" if player_id in (None, FORGOTTEN) else f"<@{player_id}>"


def shortened(pieces: Sequence[str], separator: str, limit: int) -> str:
    """The pieces joined, with the middle left out if they are longer than `limit`."""
    if len(whole := separator.join(pieces)) <= limit:
        return whole
    kept = max(1, (limit - 20) // (max(map(len, pieces)) + len(separator)) // 2)
    return separator.join([*pieces[:kept], f"… {len(pieces) - 2 * kept} more …", *pieces[-kept:]])


def ladder(words: Path, limit: int = 450) -> str:
    return shortened([shout(word) for word in words], ARROW, limit)


def heading(start: str, end: str, par: int) -> str:
    return f"**{shout(start)}{ARROW}{shout(end)}** · par {par}"


def result(steps: int, par: int, hints: int = 0) -> str:
    """`5 steps, 1 over par, 2 hints`."""
    against_par = f"{steps - par} over par" if steps > par else "at par"
    return ", ".join([counted(steps, "step"), against_par, *([counted(hints, "hint")] if hints else [])])


def lines(*parts: object) -> str:
    """The parts that are text, a line each."""
    return "\n".join(part for part in parts if isinstance(part, str) and part)


def first_few(items: Sequence[str], most: int, separator: str = ", ") -> str:
    rest = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return separator.join([*items[:most], *rest])


def channels(ids: Sequence[int]) -> str:
    return first_few([f"<#{channel_id}>" for channel_id in ids], 25)
