"""This display shows the daily climb: five clues in no order, and then one for both ends."""

from dataclasses import replace

from bot.game.outcomes import Ending
from bot.game.results import DayView
from bot.game.scoring import MOST_DAILY_POINTS, ByMistakes
from bot.game.standings import DailyResult, RungMarks
from bot.game.views import CluedBoard, GameView
from bot.messages import Text, _, joined, lines, ngettext
from bot.render import text
from bot.render.games.boards.clued_rungs import CluedDisplay
from bot.render.reply import Form, Reply

_MOST_CROSSES = 3  # A row of the share card shows so many wrong answers, and then their number.


class HiddenEndsDisplay(CluedDisplay):
    def form(self, view: GameView, title: Text, placeholder: Text) -> Form:
        form = super().form(view, title, placeholder)
        if view.board_as(CluedBoard).finale:
            return replace(form, fields=(replace(form.fields[0], label=_("One of the two ends, or both")),))
        return form

    def title(self, view: GameView) -> Text:
        return _size(view.par - 1, len(view.start))

    def instructions(self, view: GameView, can_type: bool) -> Text:
        return _(
            "Press **Answer** to solve any clue. The answers make a ladder, one letter apart. "
            "Fill it, and you get one last clue for the two hidden words at its ends."
        )

    def clues(self, view: GameView) -> Text:
        if not (finale := view.board_as(CluedBoard).finale):
            return super().clues(view)
        return lines(
            self.so_far(view),
            text.marked("🔓", _("**Now the two ends.** Each is one letter from the word beside it.")),
            _("One clue for both: **{clue}**", clue=text.escape(finale)),
        )

    def rungs(self, view: GameView) -> Text:
        return lines(_wrong(view.ladder.taken_back))

    def placed(self, view: GameView, word: str) -> Text:
        if word not in (view.start, view.end):
            return super().placed(view, word)
        return _("**{word}** is one of the two ends.", word=view.alphabet.show(word))

    def progress(self, view: GameView) -> Text:
        return _("The two ends") if view.board_as(CluedBoard).finale else super().progress(view)

    def rung_name(self, view: GameView, number: int) -> Text:
        if number in (0, view.par):
            return _("The last word") if number else _("The first word")
        return super().rung_name(view, number)

    def solved(self, view: GameView) -> Text:
        return lines(text.marked("🎉", _("**You reached the top!**")), _ends(view))

    def won(self, over: Ending) -> Reply:
        reply, view = super().won(over), over.view
        seconds = (view.clock.ended_at or 0) - view.clock.started_at
        return replace(reply, text=lines(reply.text, _score(seconds, view.ladder.hints, view.ladder.taken_back)))

    def stopped(self, over: Ending, why: Text) -> Reply:
        return super().stopped(over, lines(why, _ends(over.view)))

    def daily_puzzle(self, day: DayView) -> Text:
        return _size(day.par - 1, len(day.start))

    def daily_score(self, day: DayView, result: DailyResult) -> Text:
        return _score(result.seconds, result.hints, result.undos)

    def daily_squares(self, day: DayView, result: DailyResult) -> Text:
        """Return the stars, and a row for each word. The two ends are round."""
        stars = ByMistakes.points_for(result.hints + result.undos)
        rows = (_row(marks, len(day.start), is_end=n in (0, day.par)) for n, marks in enumerate(result.marks))
        return lines(joined("", ["⭐" * stars, "▫️" * (MOST_DAILY_POINTS - stars)]), *rows)


def _row(marks: RungMarks, letters: int, *, is_end: bool) -> str:
    """Return a tile for each letter, with a bulb in the place of one for each hint, and a cross for a wrong answer.

    >>> _row(RungMarks(hints=1, wrong=2), 4, is_end=False)
    '💡🟩🟩🟩 ❌❌'
    """
    hinted = min(marks.hints, letters)
    crosses = "❌" * marks.wrong if marks.wrong <= _MOST_CROSSES else f"❌×{marks.wrong}"
    return f"{'💡' * hinted}{('🟢' if is_end else '🟩') * (letters - hinted)} {crosses}".rstrip()


def _ends(view: GameView) -> Text:
    show, finale = view.alphabet.show, view.board_as(CluedBoard).finale
    ends = _("The hidden ends were **{start}** and **{end}**.", start=show(view.start), end=show(view.end))
    return text.sentences(ends, finale and f"*{text.escape(finale)}*")


def _score(seconds: float, hints: int, wrong: int) -> Text:
    mistakes = text.dotted(text.hints(hints), _wrong(wrong)) if hints or wrong else _("no mistakes")
    return text.dotted(text.duration(seconds), mistakes)


def _wrong(count: int) -> Text | None:
    return ngettext("{count} wrong answer", "{count} wrong answers", count) if count else None


def _size(clues: int, letters: int) -> Text:
    return ngettext(
        "{count} clue for words of {letters} letters",
        "{count} clues for words of {letters} letters",
        clues,
        letters=letters,
    )
