"""This message shows a server's atlas."""

from collections import Counter
from operator import itemgetter

from bot.game.modes import ENDLESS
from bot.game.outcomes import Charts
from bot.game.places import FORGOTTEN
from bot.game.requests import NO_THEME, Request
from bot.game.standings import placed
from bot.messages import _, lines, ngettext
from bot.render import text
from bot.render.games import buttons
from bot.render.pictures.atlas import Atlas
from bot.render.reply import Reply

_EXPLORERS = 5
_LATEST = 5


def atlas(charts: Charts, asker_id: int) -> Reply:
    title = _("Atlas of {length}-letter words", length=charts.length)
    progress = text.charted(len(charts.charted), len(charts.words))
    explorers = Counter(player_id for player_id in charts.charted.values() if player_id != FORGOTTEN)
    rows = [
        text.dotted(
            text.marked(text.place(rank), text.player(player_id)), ngettext("{count} word", "{count} words", found)
        )
        for row, (rank, (player_id, found)) in enumerate(placed(explorers.most_common(), itemgetter(1)))
        if row < _EXPLORERS or player_id == asker_id
    ]
    latest = [charts.alphabet.show(word) for word in list(charts.charted)[: -1 - _LATEST : -1]]
    hunt = [
        f"- `{charts.alphabet.show(word[0])}{' _' * (len(word) - 1)}` {text.escape(clue)}"
        for word, clue in charts.wanted
    ]
    message = lines(
        text.marked("🗺️", text.bold(title)),
        progress,
        *rows,
        latest and _("**Latest finds:** {words}", words=", ".join(latest)),
        hunt and lines(_("**Nobody has played these yet:**"), *hunt),
        text.aside(_("Be the first to play a common word in a game here, and it goes on the map in your name.")),
    )
    explore = buttons.start(ENDLESS, _("Explore"), Request(length=charts.length, theme=NO_THEME))
    return Reply(message, (explore,), Atlas(title, charts.words, frozenset(charts.charted), charts.alphabet))
