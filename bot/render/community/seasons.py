"""These messages show the end of a season, and the list of champions."""

from collections.abc import Mapping, Sequence

from bot.game.outcomes import DAILIES
from bot.game.standings import PODIUM, Period, Score, Season, podium
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.pictures.podium import Board, Podium, Winner
from bot.render.reply import Action, Button, Reply

CHAMPIONS = "champions"
BOTH_DAILIES, ALL_GAMES = _("The dailies"), _("All games")
_MOST_NAMED = 5
_MONTHS = (
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June")),
    *(_("July"), _("August"), _("September"), _("October"), _("November"), _("December")),
)


def month_name(month: str) -> Text:
    year, number = month.split("-")
    return _("{month} {year}", month=_MONTHS[int(number) - 1], year=year)


def named(season: Season) -> set[int]:
    boards = season.dailies, season.all_games
    return {score.player_id for board in boards for _place, score in podium(board)[:_MOST_NAMED]}


def result(season: Season, names: Mapping[int, str]) -> Reply:
    month, champions = month_name(season.month), season.champions
    crowned = ngettext(
        "{players} is the champion, with {points} at the dailies!",
        "{players} share the title of champion, with {points} each at the dailies!",
        len(champions),
        players=text.bold(_players(champions)),
        points=text.points(champions[0].points if champions else 0),
    )
    top_dailies = [(place, score) for place, score in season.daily_places if place <= PODIUM]
    boards = [board for board in ((BOTH_DAILIES, top_dailies), (ALL_GAMES, podium(season.all_games))) if board[1]]

    def listed(name: Text, places: list[tuple[int, Score]]) -> Text:
        rows = (
            text.sentences(text.place(place), text.player(score.player_id), f"({score.points})")
            for place, score in places
        )
        return text.dotted(text.bold(name), first_few(rows, _MOST_NAMED, " · "))

    def drawn(name: Text, places: list[tuple[int, Score]]) -> Board:
        return Board(name, [Winner(place, names.get(score.player_id, ""), score.points) for place, score in places])

    message = lines(
        text.marked("🏆", text.bold(_("The season of {month} is over.", month=month))),
        text.marked("👑", crowned) if champions else _("Nobody scored at the dailies, so there is no champion."),
        _tiebreak(season),
        text.unless_pictured(lines(*(listed(*board) for board in boards))),
        text.aside(_("A new season has begun, and everyone starts from nothing.")),
    )
    more = (
        Button(_("Last month"), Action.PAGE, f"{Period.LAST_MONTH},0,{DAILIES if champions else ''}"),
        Button(_("Champions"), Action.PAGE, f"{CHAMPIONS},0,"),
    )
    return Reply(message, more, Podium(month, [drawn(*board) for board in boards]))


def _tiebreak(season: Season) -> Text | None:
    """Say how the champion was parted from those who had as many points."""
    champions = season.champions
    beaten = [score for score in season.leaders if score not in champions]
    if not beaten:
        return None
    if slower := [score for score in beaten if season.tiebreak(score)[0] == season.tiebreak(champions[0])[0]]:
        said = ngettext(
            "{players} had as many points and daily climbs, but took longer over the climbs.",
            "{players} had as many points and daily climbs, but took longer over the climbs.",
            len(slower),
            players=_players(slower),
        )
    else:
        said = ngettext(
            "{players} had as many points, but solved fewer daily climbs.",
            "{players} had as many points, but solved fewer daily climbs.",
            len(beaten),
            players=_players(beaten),
        )
    return text.aside(said)


def champions(seasons: Sequence[Season]) -> Reply:
    rows = [
        text.dotted(
            text.bold(month_name(each.month)), _players(each.champions, 2), text.points(each.champions[0].points)
        )
        for each in seasons
        if each.champions
    ]
    explained = _("A champion is whoever scores most at the dailies in a month.")
    nobody = not rows and _("There is no champion yet. Play `/daily`, and you could be the first.")
    return Reply(lines(text.marked("👑", text.bold(_("Champions"))), *rows, nobody, text.aside(explained)))


def _players(scores: Sequence[Score], most: int = _MOST_NAMED) -> Text:
    return first_few([text.player(score.player_id) for score in scores], most)
