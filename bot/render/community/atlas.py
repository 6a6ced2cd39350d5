"""A server's atlas."""

from collections import Counter

from bot.game.model import FORGOTTEN
from bot.game.modes.endless import ENDLESS
from bot.game.outcomes import Charts
from bot.game.requests import NO_THEME, Request
from bot.messages import _, lines, ngettext
from bot.render import text
from bot.render.modes import look_of
from bot.render.pictures.atlas import Atlas
from bot.render.reply import Reply

_EXPLORERS = 5


def atlas(charts: Charts, asker_id: int) -> Reply:
    title = _("Atlas of {length}-letter words", length=charts.length)
    progress = text.charted(len(charts.charted), len(charts.words))
    explorers = Counter(player_id for player_id in charts.charted.values() if player_id != FORGOTTEN)
    rows = [
        text.dotted(
            text.marked(text.place(rank), text.player(player_id)), ngettext("{count} word", "{count} words", found)
        )
        for rank, (player_id, found) in enumerate(explorers.most_common(), 1)
        if rank <= _EXPLORERS or player_id == asker_id
    ]
    message = lines(
        text.marked("🗺️", text.bold(title)),
        progress,
        *rows,
        text.aside(_("Be the first to play an everyday word in a public game, and it goes on the map in your name.")),
    )
    explore = look_of(ENDLESS).start_button(_("Explore"), Request(length=charts.length, theme=NO_THEME))
    return Reply(message, (explore,), Atlas(title, charts.words, frozenset(charts.charted), charts.alphabet))
