"""A channel game that is over: won, or given up with some coaching."""

from bot.game.model import Game, Mode
from bot.game.outcomes import Ending, Played
from bot.refusal import counted
from bot.render import board, text
from bot.render.reply import Action, Button, Column, Picture, Reply
from bot.words.graph import Path
from bot.words.puzzles import Difficulty
from bot.words.search import Solution

_GLOSSES = 3


def play_again(game: Game) -> Button:
    """Another random puzzle like this one."""
    difficulty = min(Difficulty, key=lambda difficulty: difficulty.distance(game.par))
    argument = f"{len(game.start)} {difficulty}"
    if game.mode is Mode.RACE:
        minutes = round(((game.deadline or game.started_at) - game.started_at) / 60)
        return Button("Play again", Action.RACE, f"{argument} {minutes}m", "primary")
    return Button("Play again", Action.PLAY, argument, "primary")


def answer(solution: Solution | None, *, hidden: bool = False, limit: int = 300) -> str:
    """The shortest ladder; and an everyday one, where that needs rare words."""
    if solution is None:
        return "The word list has changed, and no ladder joins these words any more."
    veil = "||" if hidden else ""
    many = "the only ladder that short" if solution.count == 1 else f"one of {solution.count:,} that short"
    return text.lines(
        f"**Shortest** ({counted(solution.steps, 'step')}, {many}): {veil}{text.ladder(solution.ladder, limit)}{veil}",
        solution.everyday
        and f"**In everyday words** ({len(solution.everyday) - 1} steps): "
        f"{veil}{text.ladder(solution.everyday, limit)}{veil}",
    )


def glosses(ending: Ending) -> str:
    defined = [f"-# **{word}**: {text.escape(gloss)}" for word, gloss in ending.glosses.items() if gloss]
    undefined = [word for word, gloss in ending.glosses.items() if not gloss]
    note = undefined and f"-# Rare, and I have no definition: {text.first_few(undefined, _GLOSSES)}"
    return text.lines(*defined[:_GLOSSES], note)


def side_by_side(ending: Ending, title: str, words: Path) -> Picture:
    columns = [Column(f"{title} · {len(words) - 1}", words)] if len(words) > 1 or not ending.solution else []
    if ending.solution:
        columns.append(Column(f"Shortest · {ending.solution.steps}", ending.solution.ladder))
    return Picture(tuple(columns), ending.game.end)


def won(played: Played, ending: Ending) -> Reply:
    game, ladder = ending.game, played.ladder
    movers = [text.player(mover) for mover in dict.fromkeys(move.player_id for move in ladder.moves)]
    message = text.lines(
        board.move_line(played),
        f"🎉 **Solved** in {text.result(ladder.steps, game.par, len(ladder.hints))}, by {text.first_few(movers, 8)}",
        text.ladder(ladder.words),
        f"Par {game.par}. {answer(ending.solution)}",
        glosses(ending),
    )
    return Reply(message, (play_again(game),), side_by_side(ending, "Yours", ladder.words))


def given_up(ending: Ending) -> Reply:
    game, coaching = ending.game, ending.coaching
    ladder = game.ladder_of(game.starter_id)
    hints = f", {counted(len(ladder.hints), 'hint')}" if ladder.hints else ""
    lesson = []
    if coaching and ladder.steps:
        lesson.append(f"**Yours** ({counted(ladder.steps, 'step')}{hints}): {text.ladder(ladder.words, 300)}")
        if slip := coaching.slip:
            before, played, better = map(text.shout, (slip.before, slip.played, slip.better))
            lesson.append(
                f"You first lost ground at step {slip.step}: after {before}, {better} is nearer than {played}."
            )
        else:
            lesson.append("Every move was on a shortest ladder.")
        if coaching.finish:
            left = counted(len(coaching.finish) - 1, "step")
            lesson.append(f"**To finish** ({left}): {text.ladder(coaching.finish, 250)}")
    message = text.lines(
        f"🏳️ Given up: {text.heading(game.start, game.end, game.par)}", answer(ending.solution), *lesson, glosses(ending)
    )
    return Reply(message, (play_again(game),), side_by_side(ending, "Yours", ladder.words))
