"""Admins see these messages when they bar, reset and export players."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping

from bot.game.standings import Score
from bot.messages import Text, _, first_few, lines
from bot.render import text
from bot.render.reply import Action, Button, File, Reply

_MOST_LISTED = 40


def barred(player_ids: Collection[int], news: Text | None = None) -> Reply:
    listed = _("**Barred:** {players}", players=first_few(map(text.player, sorted(player_ids)), _MOST_LISTED))
    return Reply(
        lines(news and text.marked("✅", news), listed if player_ids else _("Nobody is barred here.")), ephemeral=True
    )


def bar_changed(player_id: int, is_barred: bool) -> Text:
    who = text.player(player_id)
    if is_barred:
        return _(
            "{player} cannot play here now, and is hidden from the leaderboards. `/players unbar` undoes that.",
            player=who,
        )
    return _("{player} can play here again, and has their scores back.", player=who)


def confirm_reset(player_id: int | None, now: float) -> Reply:
    if player_id:
        asked = _("Erase all of {player}'s points, wins and titles here?", player=text.player(player_id))
    else:
        asked = _("Erase **everybody's** points, wins and titles here?")
    yes = Button(_("Yes, erase them"), Action.RESET_SCORES, f"{now:.0f},{player_id or ''}", "danger")
    return Reply(text.sentences(asked, _("Streaks stay. This cannot be undone.")), (yes,), ephemeral=True)


def was_reset() -> Reply:
    return Reply(text.marked("✅", _("Those scores are erased.")), ephemeral=True, replaces=True)


def offer_export() -> Reply:
    said = _("The file has everybody's ids and scores, so I give it only in private. Press the button to get it.")
    return Reply(text.marked("🤫", said), (Button(_("Get the file"), Action.EXPORT_PLAYERS, style="primary"),))


def exported(
    totals: Iterable[Score],
    more: Mapping[str, Mapping[int, int]],
    names: Mapping[int, str],
    barred_ids: Collection[int],
) -> Reply:
    """Return the players' scores as a spreadsheet.

    `more` has further columns, each by player. Headings are the same in every language, for scripts.
    """
    table = csv.writer(file := io.StringIO())
    table.writerow(["id", "name", "points", "games", "wins", *more, "barred"])
    unnamed = False
    for score in totals:
        who = score.player_id
        unnamed |= who not in names
        others = (column.get(who, 0) for column in more.values())
        # A spreadsheet would round an id that it took for a number.
        row = [
            f"'{who}",
            _inert(names.get(who, "")),
            score.points,
            score.games,
            score.wins,
            *others,
            int(who in barred_ids),
        ]
        table.writerow(row)
    note = unnamed and _("I could not look up every name, so some rows have only an id.")
    said = text.marked("✅", text.sentences(_("Here are this server's players."), note))
    return Reply(said, files=(File("players.csv", file.getvalue().encode("utf-8-sig")),), ephemeral=True)


def _inert(name: str) -> str:
    """Return a name that no spreadsheet runs as a formula, whichever separator it expects.

    >>> _inert("=1+1"), _inert("Ann;@x"), _inert("Jo-Ann")
    ("'=1+1", "Ann;'@x", 'Jo-Ann')
    """
    return re.sub(r"(^|[;,\t\r\n])(?=(?:[^\S\t\r\n]|\")*+[=+\-@＝＋－＠])", r"\1'", name)
