"""A member's stats, and the leaderboard."""

from bot.game.model import Mode
from bot.game.outcomes import Leaderboard, Stats
from bot.game.scoring import Period, Score
from bot.refusal import counted
from bot.render import race, text
from bot.render.reply import Action, Button, Reply

_MODES = {Mode.CHANNEL: "Channel games", Mode.RACE: "Races", Mode.DAILY: "Dailies", None: "All games"}
_PERIODS = {Period.WEEK: "this week", Period.MONTH: "this month", Period.ALL: "all time"}


def of_player(stats: Stats) -> Reply:
    if not stats.by_mode:
        return Reply(f"📊 {text.player(stats.player_id)} has not played here yet.")
    rows = [f"**{_MODES[mode]}:** {_totals(stats.by_mode[mode])}" for mode in Mode if mode in stats.by_mode]
    streak = stats.streak.best and f"🔥 Daily streak: {stats.streak.current} (best {stats.streak.best})"
    return Reply(text.lines(f"📊 {text.player(stats.player_id)}", *rows, streak))


def leaderboard(board: Leaderboard, *, turned: bool = False) -> Reply:
    rows = [
        f"{race.place(rank)} {text.player(score.player_id)} · {_totals(score)}"
        for rank, score in enumerate(board.scores, board.first_rank)
    ]
    paged = board.pages > 1
    message = text.lines(
        f"🏆 **{_MODES[board.mode]}, {_PERIODS[board.period]}**",
        *(rows or ["Nobody has played yet. Try `/morph` or `/daily`."]),
        paged and f"-# Page {board.page} of {board.pages}",
    )
    buttons = tuple(
        Button(label, Action.PAGE, f"{board.period},{page},{board.mode or ''}", disabled=not 1 <= page <= board.pages)
        for label, page in (("Previous", board.page - 1), ("Next", board.page + 1))
    )
    return Reply(message, buttons if paged else (), replaces=turned)


def _totals(score: Score) -> str:
    average = f" · {score.over_par / score.solved:.1f} over par" if score.solved else ""
    return f"{counted(score.points, 'point')} · {counted(score.wins, 'win')} in {counted(score.games, 'game')}{average}"
