"""The daily puzzle: invitations, results, share cards and the morning post."""

from bot.game.daily import DailyStanding, Hunt, MorningPost
from bot.game.outcomes import DailyFinish, Played
from bot.refusal import counted
from bot.render import board, text
from bot.render.reply import Action, Button, Column, Picture, Reply


def play_button(number: object = "", label: str = "Play") -> Button:
    return Button(label, Action.DAILY, number, "primary")


def invitation(number: int) -> Reply:
    """The answer to a command that everyone can see."""
    return Reply(f"📅 Daily {number} is played in private. Press **Play**, or use `/daily`.", (play_button(number),))


def share_card(standing: DailyStanding) -> str:
    """How the ladder closed in on the target, without its words."""
    puzzle, result = standing.puzzle, standing.result
    rows = [
        "".join("🟩" if ours == theirs else "⬜" for ours, theirs in zip(word, puzzle.end, strict=True))
        for word in result.words[1:]
    ]
    streak = f" · 🔥 {standing.streak.current}" if standing.streak.current else ""
    title = f"Morph daily {standing.number}: {text.result(len(rows), puzzle.par, result.hints)}{streak}"
    return text.lines(title, text.shortened(rows, "\n", 70))


def shared(standing: DailyStanding) -> Reply:
    return Reply(f"{text.player(standing.result.player_id)} · {share_card(standing)}", (play_button(standing.number),))


def status(standing: DailyStanding) -> Reply:
    message = text.lines(share_card(standing), text.ladder(standing.result.words), _hunt(standing.hunt))
    return Reply(message, _afterwards(standing), private=True)


def finished(played: Played, finish: DailyFinish) -> Reply:
    game, ladder, standing = played.game, played.ladder, finish.standing
    find = "Nobody here had found that one!" if finish.new_find else "That one had been found already."
    message = text.lines(
        board.move_line(played),
        f"🎉 **Solved** in {text.result(ladder.steps, game.par, len(ladder.hints))}: {text.ladder(ladder.words)}",
        share_card(standing) if finish.first else "-# Your first finish stays your score.",
        _hunt(standing.hunt) + (f" {find}" if ladder.steps <= game.par else ""),
    )
    picture = Picture((Column(f"Daily {standing.number} · par {game.par}", ladder.words),), game.end)
    return Reply(message, _afterwards(standing), picture, private=True)


def morning(post: MorningPost, role_id: int | None) -> Reply:
    puzzle, recap = post.puzzle, post.yesterday
    message = f"📅 Daily {post.number}: {text.heading(puzzle.start, puzzle.end, puzzle.par)}"
    if role_id:
        message += f" <@&{role_id}>"
    if recap:
        names = [f"{text.player(result.player_id)} ({len(result.words) - 1})" for result in recap.results]
        message = text.lines(
            message,
            f"**Yesterday:** ||{text.ladder(recap.ladder)}||",
            f"Finished by {text.first_few(names, 30)}." if names else "Nobody here finished it.",
            names and _hunt(recap.hunt),
        )
    return Reply(message, (play_button(post.number),), ping_role_id=role_id)


def _hunt(hunt: Hunt) -> str:
    bonus = f", and {counted(hunt.rare_found, 'bonus ladder')} with rare words" if hunt.rare_found else ""
    return f"🔎 Everyday ladders at par: {hunt.found} of {hunt.total} found here{bonus}."


def _afterwards(standing: DailyStanding) -> tuple[Button, ...]:
    return Button("Share", Action.SHARE, standing.number, "primary"), Button(
        "Find another", Action.HUNT, standing.number
    )
