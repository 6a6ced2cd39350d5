"""These are the page's icons, each a path that is drawn with a round pen on a square of 24."""

from functools import cache

from markupsafe import Markup

_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "help": "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114 2.3c-.9.5-1.3 1-1.3 1.9M12 17v.1",
    "undo": "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 010 11H9",
    "hint": "M9.5 21h5M9 17c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0113 0c0 4.5-3.5 5-3.5 8z",
    "flag": "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
    "delete": "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
    "tick": "M5 12.5l4.5 4.5L19 7.5",
    "cross": "M6 6l12 12M18 6L6 18",
    "plus": "M12 5v14M5 12h14",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "ladder": "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
    "friends": "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20c0-7 13-7 13 0M16 4.8a3.5 3.5 0 010 6.4M18 15.2c2.2.7 3.5 2.3 3.5 4.8",  # noqa: E501
    "calendar": "M6 5h12a2 2 0 012 2v11a2 2 0 01-2 2H6a2 2 0 01-2-2V7a2 2 0 012-2M4 10h16M8.5 3v4M15.5 3v4",
    "chart": "M5 20v-8M12 20V4M19 20V9",
    "lock": "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "clock": "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
    "print": "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
    "link": "M10 14a4.5 4.5 0 006.4 0l3.3-3.3a4.5 4.5 0 00-6.4-6.4L12 5.6M14 10a4.5 4.5 0 00-6.4 0l-3.3 3.3a4.5 4.5 0 006.4 6.4L12 18.4",  # noqa: E501
    "warning": "M12 3.5L2.5 20h19zM12 10v4M12 17v.1",
    "pause": "M9 6v12M15 6v12",
}


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>').format(_PATHS[name])
