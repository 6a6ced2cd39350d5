"""These messages say how a server's dailies went: the morning post, the evening's reminder, and the route map."""

from collections import Counter
from collections.abc import Sequence

from bot.game.modes import MODES
from bot.game.results import MorningPost, Recap
from bot.messages import Text, _, first_few, joined, lines, ngettext
from bot.render import text
from bot.render.games import buttons, daily, moves
from bot.render.games.boards import board_display
from bot.render.pictures.routes import RouteMap
from bot.render.reply import Action, Button, Reply
from bot.render.words import overrides
from bot.words.arrays import Route
from bot.words.spelling import Alphabet

_BEST_FEW = 3
_MOST_NAMED = 5
_WORST_SHOWN = 3  # All results that are more than so many steps over par share a row.
_BAR = 8
_FINDS_SHOWN = 20
_PINGS_A_MESSAGE = 75  # So many mentions fit in one message.


def morning(
    post: MorningPost, role_id: int | None = None, *, can_notify: bool = False, is_english: bool = True
) -> Reply:
    today = [daily.titled(day, board_display(day.mode).daily_puzzle(day)) for day in post.today]
    notes = (
        any(day.needs_unusual_word for day in post.today) and moves.NEEDS_UNUSUAL_WORD,
        not is_english and daily.IN_ENGLISH,
    )
    streak = post.streak > 1 and ngettext(
        "This server's streak is {count} day. One finish today keeps it going!",
        "This server's streak is {count} days. One finish today keeps it going!",
        post.streak,
    )
    message = lines(
        role_id and text.role(role_id),
        *today,
        any(notes) and text.aside(text.sentences(*notes)),
        streak and text.marked("🔥", streak),
        *map(_yesterday, post.yesterday),
        post.ladders_waiting and text.aside(overrides.waiting(post.ladders_waiting)),
    )
    play = [
        buttons.start(MODES[day.mode], MODES[day.mode].label.title if n else _("Play"), day.number)
        for n, day in enumerate(post.today)
    ]
    notify = [Button(_("Notify me"), Action.NOTIFY)] * can_notify
    picture = next((_map(recap) for recap in post.yesterday if recap.hunt and len(recap.routes) > 1), None)
    return Reply(message, (*play, *notify), picture, spoiler=True, ping_role_id=role_id)


def named(post: MorningPost) -> set[int]:
    places = (place for recap in post.yesterday for place in recap.places[:_MOST_NAMED])
    return {result.player_id for number, result in places if number <= _BEST_FEW}


def reminders(player_ids: Sequence[int], number: int, modes: Sequence[str], midnight: float) -> list[Reply]:
    """Return one reminder, or several if there are more players than one message can hold."""
    said = _("Keep your streak going! Today's dailies close {when}.", when=text.countdown(midnight))
    play = tuple(buttons.start(MODES[name], MODES[name].label.title, number) for name in modes)
    play += (Button(_("Stop reminding me"), Action.STOP_REMINDING),)
    groups = (player_ids[first : first + _PINGS_A_MESSAGE] for first in range(0, len(player_ids), _PINGS_A_MESSAGE))
    return [
        Reply(
            lines(text.marked("⏰", said), joined(" ", map(text.player, ids))),
            play,
            ping_player_ids=(*ids,),
        )
        for ids in groups
    ]


def reminding(on: bool, channel_id: int | None) -> Reply:
    if not on:
        said = _("I will not remind you any more.")
    elif channel_id:
        said = _(
            "If you have a streak and have not played, I will ping you in {channel} four hours before midnight.",
            channel=text.channels([channel_id]),
        )
    else:
        said = _("I have noted that, but I can remind you only once an admin has chosen a daily channel with `/setup`.")
    return Reply(text.marked("✅", said), ephemeral=True)


def routes(recap: Recap, own: Route) -> Reply:
    """Show the route map to a player who has finished."""
    hunt = recap.hunt
    found = [text.ladder(words, Alphabet()) for words in ((*hunt.found, *hunt.rare_found) if hunt else ())]
    finishers = ngettext("{count} player has finished.", "{count} players have finished.", len(recap.finishers))
    message = lines(
        text.marked("🗺️", text.dotted(text.title(MODES[recap.day.mode], recap.day.number), finishers)),
        _spread(recap),
        hunt and daily.hunt_line(hunt),
        text.shortened(found, "\n", _FINDS_SHOWN),
    )
    return Reply(message, picture=_map(recap, own) if len(recap.routes) > 1 else None, ephemeral=True)


def _yesterday(recap: Recap) -> Text:
    day, veiled = recap.day, text.veiled(text.ladder(recap.ladder, Alphabet()))
    answer = _("A shortest ladder: {ladder}", ladder=veiled) if recap.hunt else _("The answer: {ladder}", ladder=veiled)
    count, title = len(recap.finishers), text.dotted(text.bold(_("Yesterday")), text.title(MODES[day.mode], day.number))
    if not count:
        return text.dotted(title, veiled)
    heading = lines(" ", text.dotted(title, ngettext("{count} player finished.", "{count} players finished.", count)))
    podium = [(number, result) for number, result in recap.places if number <= _BEST_FEW]
    best = (
        text.dotted(
            text.marked(text.place(number), text.player(result.player_id)),
            board_display(day.mode).daily_score(day, result),
        )
        for number, result in podium
    )
    places = {
        (MODES[day.mode].scoring.rank(result, Counter())[0], number)
        for number, result in recap.places[: len(podium) + 1]
    }
    return lines(
        heading,
        first_few(best, _MOST_NAMED, "\n"),
        len(places) > len(dict(places)) and text.aside(MODES[day.mode].scoring.tie_break),
        recap.hunt and _spread(recap),
        answer,
        recap.hunt and text.aside(daily.hunt_line(recap.hunt)),
    )


def _spread(recap: Recap) -> Text | None:
    """Return a bar for each score, where there are enough finishers to make a shape."""
    par = recap.day.par
    counts = Counter(min(max(result.cost - par, 0), _WORST_SHOWN) for result in recap.finishers)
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
    return RouteMap(text.title(MODES[recap.day.mode], recap.day.number), recap.routes, own)
