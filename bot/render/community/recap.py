"""How a server's daily went: the morning post, and the route map."""

from collections import Counter

from bot.game.modes import DAILY
from bot.game.results import MorningPost, Recap
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import buttons, daily
from bot.render.pictures.routes import RouteMap
from bot.render.reply import Reply
from bot.words.arrays import Route
from bot.words.spelling import Alphabet

_BEST_FEW = 3
_MOST_NAMED = 6
_WORST_SHOWN = 3  # over par; all beyond share a row
_BAR = 8
_FINDS_SHOWN = 20


def morning(post: MorningPost, role_id: int | None) -> Reply:
    puzzle, recap = post.puzzle, post.yesterday
    ends = f"**{puzzle.start.upper()}{text.ARROW}{puzzle.end.upper()}**"
    today = text.dotted(text.title(DAILY, post.number), ends, text.par(puzzle.par), role_id and f"<@&{role_id}>")
    streak = post.streak > 1 and ngettext(
        "This server's streak is {count} day. One finish today keeps it going!",
        "This server's streak is {count} days. One finish today keeps it going!",
        post.streak,
    )
    return Reply(
        lines(text.marked("📅", today), streak and text.marked("🔥", streak), recap and _yesterday(recap)),
        (buttons.start(DAILY, _("Play"), post.number),),
        _map(recap) if recap and recap.finishers else None,
        spoiler=True,
        ping_role_id=role_id,
    )


def routes(recap: Recap, own: Route) -> Reply:
    """For those who have finished."""
    found = [text.ladder(words, Alphabet()) for words in (*recap.hunt.found, *recap.hunt.rare_found)]
    finishers = ngettext("{count} player has finished.", "{count} players have finished.", len(recap.finishers))
    message = lines(
        text.marked("🗺️", text.dotted(text.title(DAILY, recap.number), finishers)),
        _spread(recap),
        daily.hunt_line(recap.hunt),
        text.shortened(found, "\n", _FINDS_SHOWN),
    )
    return Reply(message, picture=_map(recap, own), ephemeral=True)


def _yesterday(recap: Recap) -> Text:
    answer = _("A shortest ladder: {ladder}", ladder=text.veiled(text.ladder(recap.ladder, Alphabet())))
    if not recap.finishers:
        return lines(" ", _("**Yesterday** nobody here finished."), answer)
    podium = [(number, result) for number, result in recap.places if number <= _BEST_FEW]
    best = [
        text.dotted(
            text.marked(text.place(number), text.player(result.player_id)),
            text.steps(result.steps),
            text.hints(result.hints),
        )
        for number, result in podium[:_MOST_NAMED]
    ]
    finished = ngettext(
        "**Yesterday** {count} player finished.", "**Yesterday** {count} players finished.", len(recap.finishers)
    )
    more = len(podium) > _MOST_NAMED and ngettext("and {count} more", "and {count} more", len(podium) - _MOST_NAMED)
    places = {(result.cost, number) for number, result in recap.places[: len(podium) + 1]}
    tie = len(places) > len(dict(places)) and _(
        "Ties go to fewer undos, and then to the route that fewer players took."
    )
    return lines(
        " ",
        finished,
        *best,
        more,
        tie and text.aside(tie),
        _spread(recap),
        answer,
        text.aside(daily.hunt_line(recap.hunt)),
    )


def _spread(recap: Recap) -> Text | None:
    """A bar for each score, where there are enough finishers to make a shape."""
    counts = Counter(min(max(result.cost - recap.puzzle.par, 0), _WORST_SHOWN) for result in recap.finishers)
    if counts.total() <= _BEST_FEW:
        return None
    unit = max(1.0, max(counts.values()) / _BAR)

    def row(over: int) -> Text:
        filled = max(1, round(counts[over] / unit))
        if over == _WORST_SHOWN:
            label = _("{steps} or more over par", steps=over)
        else:
            label = ngettext("{count} over par", "{count} over par", over) if over else _("at par")
        return text.dotted(text.sentences(("🟨" if over else "🟩") * filled, text.bold(counts[over])), label)

    return lines(*map(row, sorted(counts)))


def _map(recap: Recap, own: Route = ()) -> RouteMap:
    return RouteMap(text.title(DAILY, recap.number), recap.routes, own)
