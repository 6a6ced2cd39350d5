"""This module finds the time zone that somebody means, and names it."""

import re
from datetime import UTC, datetime
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot import bundled
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.words.spelling import bare

# People who say EST mean New York's time, although the zone of that name has no summer time.
_KNOWN_AS = {
    **dict.fromkeys(("est", "edt", "eastern"), "America/New_York"),
    **dict.fromkeys(("cst", "cdt", "central"), "America/Chicago"),
    **dict.fromkeys(("mst", "mdt", "mountain"), "America/Denver"),
    **dict.fromkeys(("pst", "pdt", "pacific"), "America/Los_Angeles"),
    **dict.fromkeys(("akst", "akdt"), "America/Anchorage"),
    **dict.fromkeys(("uk", "bst", "united_kingdom", "britain", "england", "scotland", "wales"), "Europe/London"),
    **dict.fromkeys(("cet", "cest", "mez", "mesz", "central_european"), "Europe/Berlin"),
    **dict.fromkeys(("eet", "eest"), "Europe/Athens"),
    **dict.fromkeys(("wet", "west"), "Europe/Lisbon"),
    **dict.fromkeys(("aest", "aedt"), "Australia/Sydney"),
    **dict.fromkeys(("acst", "acdt"), "Australia/Adelaide"),
    **dict.fromkeys(("nzst", "nzdt"), "Pacific/Auckland"),
    "awst": "Australia/Perth",
    "brt": "America/Sao_Paulo",
    "india": "Asia/Kolkata",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "msk": "Europe/Moscow",
    "sast": "Africa/Johannesburg",
    "sgt": "Asia/Singapore",
}
# Only whole hours have zones that are named for their offset. Each of these is a place that keeps the offset.
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "-3:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
    "+10:30": "Australia/Lord_Howe",
    "+12:45": "Pacific/Chatham",
}
_WINTER_AND_SUMMER = datetime(2026, 1, 15, tzinfo=UTC), datetime(2026, 7, 15, tzinfo=UTC)
_LONGEST_ABBREVIATION = 4  # A slip in so short a name is another zone's name, so none is suggested.


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


def _zones_of_country(wanted: str) -> list[str]:
    """Return a country's time zones, leaving out each that keeps the same time as an earlier one."""
    by_offsets: dict[object, str] = {}
    for country, zone in bundled.zones_of_countries():
        if bare(country).lower().replace(" ", "_") == wanted:
            by_offsets.setdefault(tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in _WINTER_AND_SUMMER), zone)
    return list(by_offsets.values())


def zones_like(text: str) -> list[str]:
    wanted = text.strip().lower().replace(" ", "_")
    return [name for key, name in _zones().items() if wanted in key and not key.startswith("etc/gmt")] or [text]


def find_zone(text: str) -> str:
    """Return the time zone with this name, city, country or offset.

    >>> [find_zone(text) for text in ("new york", "CEST", "GMT+2", "UTC+5:30")]
    ['America/New_York', 'Europe/Berlin', 'Etc/GMT-2', 'Asia/Kolkata']
    """
    wanted = re.sub(r"(?<=\d)[.,]5$", ":30", bare(text.strip()).lower().replace(" ", "_"))
    wanted = wanted.removesuffix("_time").removesuffix("_standard").removesuffix("_daylight")
    if offset := re.fullmatch(r"(?:gmt|utc)?_?([+-])_?0?(\d\d??)(?:[:.]?(\d\d))?", wanted.replace("−", "-")):
        sign, hours, minutes = offset.groups("00")
        whole_hours = f"etc/gmt{'-' if sign == '+' else '+'}{hours}"  # Those zones' names have the opposite sign.
        wanted = whole_hours if minutes == "00" else _PART_HOURS.get(f"{sign}{hours}:{minutes}", "").lower()
    cities = (name for key, name in _zones().items() if key.endswith(f"/{wanted}") and not key.startswith("etc/"))
    if zone := _KNOWN_AS.get(wanted) or _zones().get(wanted) or next(cities, None):
        return zone
    if in_country := _zones_of_country(wanted):
        if len(in_country) > 1:
            raise Refusal(
                _("{text} has more than one time zone. Give the name of a big city in yours.", text=quote(text))
            )
        return in_country[0]
    by_city = {key.rpartition("/")[2]: name for key, name in _zones().items()}
    city = "" if offset else wanted[:40].rpartition("/")[2]
    for alike in get_close_matches(city, by_city, 1, 0.8) if len(city) > _LONGEST_ABBREVIATION else []:
        raise Refusal(_("{text} is not a time zone. Did you mean {zone}?", text=quote(text), zone=by_city[alike]))
    raise Refusal(_("{text} is not a time zone. Give one like Europe/Berlin or America/New_York.", text=quote(text)))


def zone_name(zone: str) -> str:
    """Return a zone's name as people write it. A zone that is named for an offset has the opposite sign.

    >>> zone_name("Etc/GMT-2"), zone_name("Europe/Berlin")
    ('UTC+2', 'Europe/Berlin')
    """
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
