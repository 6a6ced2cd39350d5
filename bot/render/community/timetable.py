"""These messages show a server's timetable, and say what is happening around each of its games."""

from collections.abc import Sequence

from bot.game.calendar import day_of
from bot.game.modes import MODES
from bot.game.place_settings import PlaceSettings
from bot.game.refusals import GameIsOn
from bot.game.requests import Request
from bot.game.time_zones import zone_name
from bot.game.timetable import EVERY_DAY, WEEKDAYS, Entry
from bot.messages import Text, _, lines, ngettext
from bot.refusal import Refusal
from bot.render import refusals, text
from bot.render.reply import Card, Reply

_NAMES = _("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday")
DAYS = {EVERY_DAY: _("every day")} | dict(zip(WEEKDAYS, _NAMES, strict=True))
DAYS |= {"today": _("today"), "tomorrow": _("tomorrow")}


def card(settings: PlaceSettings, closed: Sequence[int], news: Text | None = None) -> Reply:
    rows = [_row(entry) for entry in sorted(settings.timetable, key=lambda entry: entry.number)]
    empty = _("No games yet. Add one like this: `/schedule add race friday 20:00`")
    footer = _("Times are in {zone}.", zone=zone_name(settings.time_zone))
    body = lines(*rows or [empty], will_not_start(closed))
    return Reply(news and text.marked("✅", news), card=Card(_("Timetable"), body, footer), ephemeral=True)


def will_not_start(numbers: Sequence[int]) -> Text | None:
    """Return the warning about games whose channels have been closed to games, if there are any."""
    said = ngettext(
        "Game {numbers} of the timetable will not start, because its channel is closed to games.",
        "Games {numbers} of the timetable will not start, because their channels are closed to games.",
        len(numbers),
        numbers=", ".join(map(str, sorted(numbers))),
    )
    advice = _("Change that with `/settings channels`, or use `/schedule remove`.")
    return text.marked("⚠️", text.sentences(said, advice)) if numbers else None


def added(entry: Entry, start: float) -> Text:
    when = text.countdown(start)
    return text.sentences(
        _("That is game {number} of the timetable.", number=entry.number),
        _("It starts here {when}, just once.", when=when)
        if entry.only_on
        else _("It first starts here {when}.", when=when),
        _("I will announce it beforehand."),
    )


def notice(entry: Entry, start: float) -> Reply:
    label = MODES[entry.mode].label
    said = _("The next game starts here {when}: **{game}**.", game=label.title, when=text.countdown(start))
    return Reply(lines(text.marked(label.emoji, said), text.aside(label.pitch)))


def delayed(entry: Entry, until: float) -> Reply:
    said = _(
        "It is time for **{game}**, which will start as soon as this game ends. I will stop waiting {when}.",
        game=MODES[entry.mode].label.title,
        when=text.countdown(until),
    )
    return Reply(text.marked("⏳", said))


def skipped(entry: Entry, refusal: Refusal) -> Reply:
    said = _("I have skipped this game of the timetable: **{game}**.", game=MODES[entry.mode].label.title)
    why = _("You are still playing another. Carry on!") if isinstance(refusal, GameIsOn) else refusals.reason(refusal)
    return Reply(text.marked("⏭️", text.sentences(said, why)))


def _row(entry: Entry) -> Text:
    day = DAYS[EVERY_DAY if entry.weekday is None else WEEKDAYS[entry.weekday]]
    if entry.only_on:
        day = _("only on {date}", date=day_of(entry.only_on).isoformat())
    asked = Request.parse(entry.options).given.items()
    options = (f"`{name}:{'yes' if value is True else value}`" for name, value in asked if value is not False)
    return text.dotted(
        text.sentences(f"`{entry.number}`", text.bold(MODES[entry.mode].label.title)),
        text.sentences(day, text.clock(*divmod(entry.minute, 60))),
        text.channels([entry.channel_id]),
        text.sentences(*options),
    )
