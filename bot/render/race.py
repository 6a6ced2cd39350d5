"""A race's public face, which shows no words until it is over."""

from bot.game import scoring
from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending, Played
from bot.refusal import counted
from bot.render import board, ending, text
from bot.render.reply import Action, Button, Reply

_MEDALS = "🥇🥈🥉"
_SHOWN = 15


def place(number: int) -> str:
    return _MEDALS[number - 1] if number <= len(_MEDALS) else f"`{number}`"


def play_button(game: Game) -> Button:
    return Button("Play", Action.BOARD, game.id, "primary")


def scoreboard(game: Game, note: str | None = None) -> Reply:
    finished = [_finisher(game, number, ladder) for number, ladder in enumerate(scoring.finishers(game), 1)]
    deadline = "No time limit." if game.deadline is None else f"Ends <t:{game.deadline:.0f}:R>."
    message = text.lines(
        f"🏁 Race: {text.heading(game.start, game.end, game.par)}",
        f"Press **Play** to build your own ladder in private. Fewest steps wins, then the quickest. {deadline}"
        if game.live
        else "This race is over.",
        note,
        text.first_few(finished, _SHOWN, "\n"),
    )
    return Reply(message, (play_button(game), board.give_up_button(game)) if game.live else ())


def finished(played: Played) -> Reply:
    game, ladder = played.game, played.ladder
    standing = place(scoring.finishers(game).index(ladder) + 1)
    message = text.lines(
        board.move_line(played),
        f"🎉 **Finished** in {text.result(ladder.steps, game.par, len(ladder.hints))}. You are {standing} so far.",
        text.ladder(ladder.words),
    )
    return Reply(message, picture=board.picture(game, ladder), private=True)


def results(over: Ending) -> Reply:
    game = over.game
    placed = scoring.finishers(game)
    rows = [(_finisher(game, number, ladder), ladder) for number, ladder in enumerate(placed, 1)]
    unfinished = (ladder for ladder in game.ladders if ladder.steps and ladder.current != game.end)
    rows += [(f"{text.player(ladder.owner_id)} did not finish", ladder) for ladder in unfinished]
    shown: list[str] = []
    for caption, ladder in rows:
        entry = f"{caption}\n{text.ladder(ladder.words, 1_000_000)}"
        if sum(map(len, shown)) + len(entry) > 900:
            break
        shown.append(entry)
    cut = len(shown) < len(rows)
    message = text.lines(
        f"🏁 The race is over: {text.heading(game.start, game.end, game.par)}",
        *(shown or [caption for caption, _ in rows[:3]]),
        f"All {counted(len(rows), 'ladder')} are in the file." if cut else not placed and "Nobody finished.",
        ending.answer(over.solution, limit=250),
        ending.glosses(over),
    )
    listing = "".join(f"{caption}: {' '.join(ladder.words)}\n" for caption, ladder in rows) if cut else ""
    picture = ending.side_by_side(over, "Winner", placed[0].words if placed else (game.start,))
    return Reply(message, (ending.play_again(game),), picture, file=("race.txt", listing.encode()) if cut else None)


def _finisher(game: Game, number: int, ladder: Ladder) -> str:
    minutes, seconds = divmod(round(ladder.history[-1].played_at - game.started_at), 60)
    hints = f" + {counted(len(ladder.hints), 'hint')}" if ladder.hints else ""
    steps = counted(ladder.steps, "step")
    return f"{place(number)} {text.player(ladder.owner_id)} · {steps}{hints} · {minutes}:{seconds:02}"
