"""These messages show a member's stats, and the leaderboard."""

from bot.game.model import Actor
from bot.game.modes import DAILY, MODES
from bot.game.outcomes import DAILIES, STREAK, Ranking, Stats
from bot.game.standings import Period, Score, placed
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.community.seasons import ALL_GAMES, BOTH_DAILIES
from bot.render.pictures.stats_chart import StatsChart
from bot.render.reply import Action, Button, Reply

PAGE_SIZE = 10
EVERYWHERE = "everywhere"

PERIODS = {
    Period.WEEK: _("this week"),
    Period.MONTH: _("this month"),
    Period.ALL: _("all time"),
    Period.LAST_WEEK: _("last week"),
    Period.LAST_MONTH: _("last month"),
}


def boards() -> dict[str, Text]:
    return {name: mode.label.plural for name, mode in MODES.items()} | {
        DAILIES: BOTH_DAILIES,
        STREAK: _("Daily streaks"),
    }


def of_player(stats: Stats) -> Reply:
    who = text.player(stats.player_id)
    if not (stats.by_mode or stats.streak.best):
        return Reply(text.marked("📊", _("{player} has not played here yet.", player=who)))
    rows = [
        text.marked(mode.label.emoji, text.dotted(text.bold(mode.label.plural), _totals(stats.by_mode[name])))
        for name, mode in MODES.items()
        if name in stats.by_mode
    ]
    run = stats.streak
    streak = run.best and text.marked("🔥", _("Daily streak: {days} (best: {best})", days=run.current, best=run.best))
    won_here = stats.by_mode[DAILY.name].wins if DAILY.name in stats.by_mode else 0
    elsewhere = sum(stats.spread) > won_here and text.aside(
        _("The streak and the chart count dailies played anywhere, not only here.")
    )
    return Reply(
        lines(text.marked("📊", text.bold(who)), *rows, streak, elsewhere),
        picture=StatsChart(stats) if stats.days or any(stats.spread) else None,
    )


def pages(ranking: Ranking) -> int:
    return max(1, -(-len(ranking.scores) // PAGE_SIZE))


def leaderboard(ranking: Ranking, page: int, asker_id: int, *, turned: bool = False) -> Reply:
    def row(rank: int, score: Score) -> Text:
        who = text.marked(text.place(rank, medal=score.points > 0), text.player(score.player_id))
        return text.dotted(text.bold(who) if score.player_id == asker_id else who, _standing(ranking, score))

    last = pages(ranking)
    page = min(max(page, 1), last)
    ranked = placed(ranking.scores, lambda score: (score.points, score.player_id in ranking.champions))
    shown = ranked[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    own = next((entry for entry in ranked if entry[1].player_id == asker_id), None)
    board = boards()[ranking.board] if ranking.board else ALL_GAMES
    message = lines(
        text.marked("🏆", text.dotted(text.bold(board), ranking.board != STREAK and PERIODS[ranking.period])),
        *(row(*entry) for entry in shown),
        own and own not in shown and lines("⋯", row(*own)),
        not ranked and _("Nobody is on this board yet. Try `/morph` or `/daily`."),
        ranked and not own and text.aside(_("{player} is not on this board yet.", player=text.player(asker_id))),
        last > 1 and text.aside(_("Page {page} of {pages}", page=page, pages=last)),
    )

    def button(label: Text, period: Period, to: int) -> Button:
        return Button(label, Action.PAGE, f"{period},{to},{ranking.board or ''}", disabled=not 1 <= to <= last)

    buttons = [button(_("Previous"), ranking.period, page - 1), button(_("Next"), ranking.period, page + 1)] * (
        last > 1
    )
    if ranking.board != STREAK:
        other = (_("This month"), Period.MONTH) if ranking.period is Period.ALL else (_("All time"), Period.ALL)
        buttons.append(button(*other, 1))
    return Reply(message, tuple(buttons), replaces=turned)


def confirm_forgetting(actor: Actor) -> Reply:
    if actor.place.has_company:
        here = _("**This server:** your points, wins, titles, daily results and waiting ladders here.")
        label = _("Erase me in this server")
    else:
        here = _(
            "**Your own games:** all that you have played in direct messages, and in every chat that I am not in, "
            "with its stats and its days of your streak."
        )
        label = _("Erase my own games")
    message = lines(
        text.marked("⚠️", _("What should I erase? This cannot be undone.")),
        text.marked("-", here),
        text.marked("-", _("**All of Morph:** all of that in every server and chat, and your whole streak.")),
    )
    asked = f"{actor.now:.0f},{actor.player_id}"
    buttons = (
        Button(label, Action.FORGET, f"{asked},here", "danger"),
        Button(_("Erase me in all of Morph"), Action.FORGET, f"{asked},{EVERYWHERE}", "danger"),
    )
    return Reply(message, buttons, ephemeral=True)


def forgotten(still_in: list[int], is_log_empty: bool, is_barred: bool, *, everywhere: bool) -> Reply:
    if everywhere:
        done = _("Your id, stats and streak are erased in all of Morph.")
    else:
        done = _("Your id, stats and daily results here are erased. What you have played elsewhere stays.")
    waiting = still_in and _(
        "To keep it fair, your part in the game in {channels} is erased when that game ends, or within a week.",
        channels=text.channels(still_in),
    )
    bar = is_barred and _("An admin has barred you, so I keep your id on the list of barred members.")
    later = not is_log_empty and _("The last trace will leave my disk within the hour.")
    return Reply(lines(text.marked("✅", done), waiting, later, bar), ephemeral=True)


def _standing(ranking: Ranking, score: Score) -> Text:
    if ranking.board == STREAK:
        return text.marked("🔥", ngettext("{count} day", "{count} days", score.points))
    return text.dotted(text.points(score.points), score.wins and _wins(score))


def _wins(score: Score) -> Text:
    return ngettext("{count} win", "{count} wins", score.wins)


def _totals(score: Score) -> Text:
    over = round(score.over_par / max(score.solved, 1), 1)
    extra = _("usually about {steps} more steps than par", steps=over if over % 1 else int(over))
    average = score.solved and (
        _("usually about 1 more step than par") if over == 1 else extra if over else _("usually at par")
    )
    played = score.games and ngettext("{count} game", "{count} games", score.games)
    return text.dotted(text.points(score.points), played, score.wins and _wins(score), average)
