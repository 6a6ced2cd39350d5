"""These functions write words, ladders and other people's text as Discord markdown."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from bot.game.mode import Mode
from bot.game.places import FORGOTTEN
from bot.game.views import GameView
from bot.messages import Text, _, first_few, joined, later, ngettext
from bot.words.arrays import Route
from bot.words.spelling import Alphabet, matching

ARROW = " → "
_MEDALS = "🥇🥈🥉"

_has_picture = ContextVar("has_picture", default=False)


@contextmanager
def beside_picture(has_picture: bool) -> Iterator[None]:
    """Say whether the message that is now put into words goes out with its picture."""
    token = _has_picture.set(has_picture)
    try:
        yield
    finally:
        _has_picture.reset(token)


def unless_pictured(text: object, instead: object = None) -> Text:
    """Return text that repeats the message's picture. It is shown only where that picture could not be attached."""
    return later(lambda: str((instead if _has_picture.get() else text) or ""))


def escape(text: object) -> str:
    """Return text that stays plain, with no formatting, mention, timestamp, emoji code or link."""
    escaped = re.sub(r"([\\*_~`|\[\]<>#])", r"\\\1", str(text))
    escaped = re.sub(r"@|:(?=//|[\w\\+-]+:)|(?<=\w)\.(?=\w)", "\\g<0>\u200b", escaped)
    return isolated(escaped)


def isolated(text: str) -> str:
    """Return text that cannot change the direction of what is around it."""
    if text.isascii():
        return text
    text = re.sub("[\u202a-\u202e\u2066-\u2069]", "", text)
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u200e\u2068{text}\u2069\u200e" if is_right_to_left else text


def clipped(text: object, most: int) -> str:
    """Return the text in the language being spoken, cut to one of Discord's limits."""
    whole = str(text)
    return whole if len(whole) <= most else whole[: most - 1] + "…"


def plain(text: Text) -> Text:
    return later(escape, text)


def marked(mark: str, text: object) -> Text:
    """Return a line that opens with an emoji, which is no part of the sentence."""
    return joined(" ", [mark, text])


def aside(text: object) -> Text:
    """Return a line in small grey type."""
    return marked("-#", text)


def bold(text: object) -> Text:
    return joined("", ["**", text, "**"])


def veiled(text: object) -> Text:
    return joined("", ["||", text, "||"])


def dotted(*parts: object) -> Text:
    return joined(" · ", parts)


def sentences(*parts: object) -> Text:
    return joined(" ", parts)


def player(player_id: int | None) -> Text | str:
    """Return a mention, which becomes the member's name as the message is sent."""
    return _("someone") if player_id in (None, FORGOTTEN) else f"<@{player_id}>"


def role(role_id: int) -> str:
    return f"<@&{role_id}>"


def place(number: int, *, medal: bool = True) -> str:
    return _MEDALS[number - 1] if medal and number <= len(_MEDALS) else f"`{number}`"


def countdown(when: float) -> str:
    """Return a timestamp that Discord shows as “in 5 minutes”."""
    return f"<t:{when:.0f}:R>"


def clock(hour: int, minute: int = 0) -> str:
    return f"{hour:02}:{minute:02}"


def duration(seconds: float) -> Text | str:
    """Return minutes and seconds as on a stopwatch, or hours and minutes for a long time.

    >>> duration(75), str(duration(14456))
    ('1:15', '4 h 0 min')
    """
    minutes, rest = divmod(round(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def title(mode: Mode, number: int | None) -> Text:
    return sentences(mode.label.title, number and str(number))


def shortened(pieces: Sequence[object], separator: str, most: int) -> Text:
    """Return the pieces joined, with the middle left out if there are more than `most`."""
    if len(pieces) <= most:
        return joined(separator, pieces)
    first, last = max(1, most // 4), max(1, most - most // 4 - 1)
    gap = ngettext("… {count} more …", "… {count} more …", len(pieces) - first - last)
    return joined(separator, [*pieces[:first], gap, *pieces[-last:]])


def ladder(words: Route, alphabet: Alphabet, limit: int = 400) -> Text:
    """Return the ladder in about `limit` characters at most."""
    shown = [alphabet.show(word) for word in words]
    return shortened(shown, ARROW, max(3, limit // (max(map(len, shown), default=1) + len(ARROW))))


def heading(view: GameView) -> Text:
    show = view.alphabet.show
    return dotted(f"**{show(view.start)}{ARROW}{show(view.end)}**", par(view.par))


def par(steps: int) -> Text:
    return _("par {par}", par=steps)


def steps(count: int) -> Text:
    return ngettext("{count} step", "{count} steps", count)


def hints(count: int) -> Text | None:
    return ngettext("{count} hint", "{count} hints", count) if count else None


def points(count: int) -> Text:
    return ngettext("{count} point", "{count} points", count)


def charted(done: int, words: int) -> Text:
    return ngettext("{charted} of {count} word found", "{charted} of {count} words found", words, charted=done)


def result(taken: int, hints_used: int, cost: int, fewest: int) -> Text:
    """Return a result with its sum done. `cost` is the steps, and the hints too where they count."""
    over = cost - fewest
    against = ngettext("{count} over par", "{count} over par", over) if over > 0 else _("at par")
    if cost == taken:
        return dotted(steps(taken), against, hints(hints_used))
    total = _("{steps} + {hints} = {total}", steps=steps(taken), hints=hints(hints_used), total=cost)
    return dotted(total, against)


def squares(word: str, target: str) -> str:
    """Return a square for each letter, green where the target has it, and a white one for each that is missing.

    >>> squares("tone", "stone")
    '⬜🟩🟩🟩🟩'
    """
    marks = matching(word, target)
    if all(marks) and len(word) < len(target):
        marks = matching(target, word)
    return "".join(["🟩" if is_right else "⬜" for is_right in marks])


def channels(ids: Sequence[int]) -> Text:
    return first_few([f"<#{channel_id}>" for channel_id in ids], 25)
