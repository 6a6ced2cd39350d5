"""This picture has a player's spread of steps over par, and a calendar of the month.

A day at par is a disc and any other a square, so that neither is told by colour alone.
"""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from bot.game.calendar import day_of, number_on
from bot.game.outcomes import Stats
from bot.messages import Text, _, joined, ngettext
from bot.render import text
from bot.render.community.seasons import month_name
from bot.render.pictures.canvas import AMBER, GROUND, LIGHT, MARGIN, MINT, MUTED, SLATE, Canvas
from bot.render.reply import Picture

_WIDTH, _HEADING, _BAR, _LABEL, _DAY = 720, 68, 56, 96, 72
_COLUMN = (_WIDTH - 2 * MARGIN) // 7
# Translators: the first letters of the days of the week, from Monday, with spaces between.
WEEKDAY_LETTERS = _("M T W T F S S")


@dataclass(frozen=True, slots=True)
class StatsChart(Picture):
    filename = "stats.png"

    stats: Stats

    def draw(self) -> bytes:
        today = day_of(self.stats.today)
        weeks = Calendar().monthdatescalendar(today.year, today.month)
        calendar_top = MARGIN + _HEADING + _BAR * len(self.stats.spread) + MARGIN
        legend = calendar_top + 2 * _HEADING + len(weeks) * (_DAY + 12) + 16
        canvas = Canvas(_WIDTH, legend + 24 + MARGIN)
        self._draw_spread(canvas)
        canvas.text(MARGIN, calendar_top + _HEADING // 2, str(month_name(f"{today:%Y-%m}")), 36, LIGHT, align=0)
        for column, letter in enumerate(str(WEEKDAY_LETTERS).split()):
            canvas.text(MARGIN + column * _COLUMN + _COLUMN // 2, calendar_top + _HEADING + 28, letter, 28, MUTED)
        for row, week in enumerate(weeks):
            for day in (day for day in week if day.month == today.month):
                self._draw_day(canvas, day, calendar_top + 2 * _HEADING + row * (_DAY + 12))
        for left, radius, colour, label in ((MARGIN, 14, MINT, _("At par")), (_WIDTH // 2, 6, SLATE, _("Played"))):
            canvas.box(left, legend - 6, 28, 28, radius, colour)
            canvas.text(left + 40, legend + 8, str(label), 28, MUTED, align=0, room=_WIDTH // 2 - MARGIN - 48)
        return canvas.png()

    def alt_text(self) -> Text:
        month = day_of(self.stats.today).replace(day=1)
        days = [at_par for number, at_par in self.stats.days.items() if day_of(number).replace(day=1) == month]
        bars = joined(", ", [self._bar_in_words(n, count) for n, count in enumerate(self.stats.spread)])
        played = ngettext(
            "In {month}, {count} day played, and {at_par} at par.",
            "In {month}, {count} days played, and {at_par} at par.",
            len(days),
            month=month_name(f"{month:%Y-%m}"),
            at_par=sum(days),
        )
        return text.sentences(_("Daily ladders by steps over par: {bars}.", bars=bars), played)

    def _bar_in_words(self, over: int, count: int) -> Text:
        if over == len(self.stats.spread) - 1:
            return _("{ladders} at +{steps} or more", ladders=count, steps=over)
        return _("{ladders} at +{steps}", ladders=count, steps=over) if over else _("{ladders} at par", ladders=count)

    def _label(self, over: int) -> Text | str:
        return (f"{over}+" if over == len(self.stats.spread) - 1 else str(over)) if over else _("Par")

    def _draw_spread(self, canvas: Canvas) -> None:
        canvas.text(
            MARGIN, MARGIN + _HEADING // 2, str(_("Steps over par")), 36, LIGHT, align=0, room=_WIDTH - 2 * MARGIN
        )
        left, room = MARGIN + _LABEL, _WIDTH - 2 * MARGIN - _LABEL - 90
        for over, count in enumerate(self.stats.spread):
            middle = MARGIN + _HEADING + over * _BAR + _BAR // 2
            width = max(8, room * count // max(1, *self.stats.spread))
            canvas.text(MARGIN, middle, str(self._label(over)), 30, MUTED, align=0, room=_LABEL - 8)
            canvas.box(left, middle - 18, width, 36, min(width // 2, 6 if over else 18), SLATE if over else MINT)
            canvas.text(left + width + 14, middle, str(count), 30, LIGHT, align=0)

    def _draw_day(self, canvas: Canvas, day: date, top: int) -> None:
        left, at_par = MARGIN + day.weekday() * _COLUMN + (_COLUMN - _DAY) // 2, self.stats.days.get(number_on(day))
        radius, inset = _DAY // 2 if at_par else 14, 7 if number_on(day) == self.stats.today else 0
        if inset:
            canvas.box(left, top, _DAY, _DAY, radius, AMBER, 4)
        if at_par is not None:
            side = _DAY - 2 * inset
            canvas.box(left + inset, top + inset, side, side, radius - inset, MINT if at_par else SLATE)
        ink = MUTED if at_par is None else GROUND if at_par else LIGHT
        canvas.text(left + _DAY // 2, top + _DAY // 2, str(day.day), 30, ink)
