"""This card shows a day's shared results, without any of their words."""

from bot.game.modes import MODES
from bot.game.results import DayView, ShareCard, Shares
from bot.game.standings import DailyResult
from bot.messages import Text, _, first_few, later, lines
from bot.render import text
from bot.render.games import buttons, daily
from bot.render.games.boards import board_display
from bot.render.reply import Card, Reply

_MOST_WITH_SQUARES = 4  # Up to so many results of one daily keep their squares.
_MOST_RANKED = 10
_MOST_NAMED = 25  # After the ranked players, so many more are named. Both dailies then fit one embed.


def card(shared: ShareCard) -> Reply:
    """Show the newest share in full, above the list of all that the day has had."""
    newest, day = shared.newest, shared.newest.day
    who = _("{player} solved it!", player=text.player(newest.result.player_id))
    message = lines(who, daily.score_line(newest), board_display(day.mode).daily_squares(day, newest.result))
    if not shared.shares:
        return Reply(message, (buttons.start(MODES[day.mode], _("Play"), day.number),), for_everyone=True)
    modes = [MODES[each.day.mode] for each in shared.shares]
    play = tuple(buttons.start(mode, mode.label.title if n else _("Play"), day.number) for n, mode in enumerate(modes))
    listed = Card(_("Shared so far"), lines(*map(_listed, shared.shares)))
    return Reply(message, play, card=listed, for_everyone=True)


def added(link: str) -> Reply:
    said = _("Your result is on the day's card: {link}", link=link)
    return Reply(text.marked("✅", said), ephemeral=True)


def _listed(shares: Shares) -> Text:
    day, places = shares.day, shares.places
    rows = (
        lines(
            text.dotted(
                text.marked(text.place(place), text.player(result.player_id)),
                board_display(day.mode).daily_score(day, result),
            ),
            len(places) <= _MOST_WITH_SQUARES and _squares_in_a_line(day, result),
        )
        for place, result in places[:_MOST_RANKED]
    )
    rest = [text.player(result.player_id) for _place, result in places[_MOST_RANKED:]]
    also = rest and _("Also solved by {players}.", players=first_few(rest, _MOST_NAMED))
    return lines(text.bold(daily.titled(day)), *rows, also)


def _squares_in_a_line(day: DayView, result: DailyResult) -> Text:
    return text.aside(later(lambda: str(board_display(day.mode).daily_squares(day, result)).replace("\n", " ")))
