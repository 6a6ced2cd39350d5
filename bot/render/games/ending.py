"""These are the parts of a game's last message: the shortest ladder, coaching and points."""

from bot.game.advice import Slip
from bot.game.model import Status
from bot.game.outcomes import Ending
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.pictures.ladders import Column, Ladders
from bot.words.arrays import Route
from bot.words.graph.via import Solution
from bot.words.spelling import Alphabet

_GLOSSES = 3


def answer(solution: Solution, alphabet: Alphabet, *, hidden: bool = False, limit: int = 250) -> Text:
    """Return the shortest ladder, and an everyday one too where the shortest needs rare words."""

    def shown(route: Route) -> Text:
        ladder = text.ladder(route, alphabet, limit)
        return text.veiled(ladder) if hidden else ladder

    everyday = solution.everyday
    return lines(
        ngettext(
            "**Shortest, {count} step:** {ladder}",
            "**Shortest, {count} steps:** {ladder}",
            solution.steps,
            ladder=shown(solution.ladder),
        ),
        everyday
        and ngettext(
            "**In common words, {count} step:** {ladder}",
            "**In common words, {count} steps:** {ladder}",
            len(everyday) - 1,
            ladder=shown(everyday),
        ),
    )


def others(solution: Solution) -> Text:
    if solution.count == 1:
        return text.aside(_("No other ladder is as short."))
    return text.aside(
        ngettext(
            "{count} other ladder is just as short.", "{count} other ladders are just as short.", solution.count - 1
        )
    )


def shortest(ending: Ending, *shown: Route) -> Text | None:
    """Return what is left to say of the shortest ladder, after these have been shown. None is shown twice."""
    solution = ending.solution
    if solution is None:
        return None
    if any(len(words) <= len(solution.ladder) and words[-1] == ending.view.end for words in shown):
        return others(solution)
    if solution.everyday in shown:
        solution = Solution(solution.ladder, solution.count, solution.rare, None)
    return lines(answer(solution, ending.view.alphabet), glosses(ending))


def glosses(ending: Ending) -> Text:
    show = ending.view.alphabet.show
    defined = [f"-# **{show(word)}**: {text.escape(gloss)}" for word, gloss in ending.glosses.items() if gloss]
    undefined = [show(word) for word, gloss in ending.glosses.items() if not gloss]
    note = undefined and ngettext(
        "{words} is a rare word.", "{words} are rare words.", len(undefined), words=first_few(undefined, _GLOSSES)
    )
    return lines(*defined[:_GLOSSES], note and text.aside(note))


def first_slip(slip: Slip | None, alphabet: Alphabet) -> Text:
    """Name the first move that came no nearer, or say that there was none. The page says this too."""
    if slip is None:
        return _("Every move took you nearer.")
    return _(
        "At step {step}, {played} took you no nearer. After {before}, try {better}.",
        step=slip.step,
        played=alphabet.show(slip.played),
        before=alphabet.show(slip.before),
        better=alphabet.show(slip.better),
    )


def lesson(ending: Ending) -> Text | None:
    if (coaching := ending.coaching) is None:
        return None
    finish = coaching.finish if coaching.finish and len(coaching.finish) > 1 else None
    rest = finish and _("**To finish:** {ladder}", ladder=text.ladder(finish, ending.view.alphabet, 200))
    return lines(text.marked("🧭", first_slip(coaching.slip, ending.view.alphabet)), rest)


def points(ending: Ending) -> Text | None:
    """Say who earned what by their moves."""
    view = ending.view
    if not ending.points or not (view.scored or view.status is Status.WON):
        return None
    if shares := [text.sentences(text.player(player), f"+{count}") for player, count in ending.points if count]:
        return text.marked("⭐", _("Points: {players}", players=first_few(shares, 8)))
    players = first_few([text.player(player) for player, _count in ending.points], 8)
    return text.aside(_("Played by {players}, for no points.", players=players))


def yours(steps: int) -> Text:
    return ngettext("You: {count} step", "You: {count} steps", steps)


def side_by_side(ending: Ending, words: Route, title: Text | None = None) -> Ladders:
    caption = text.dotted(title, text.steps(len(words) - 1)) if title else yours(len(words) - 1)
    return beside_shortest(ending, Column(caption, words), words)


def beside_shortest(ending: Ending, played: Column, words: Route) -> Ladders:
    """Return a picture of the players' ladder, and of the shortest if that is better."""
    view, solution, columns = ending.view, ending.solution, [played]
    if solution and (words[-1] != view.end or len(words) > len(solution.ladder)):
        caption = ngettext("Best: {count} step", "Best: {count} steps", solution.steps)
        columns = [played] * (len(played.words) > 1 or len(played.ahead) > 1) + [Column(caption, solution.ladder)]
    return Ladders(tuple(columns), view.end or None, view.rule, view.alphabet)
