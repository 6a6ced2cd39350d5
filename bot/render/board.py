"""A live game: its board, and the answers to moves, hints and votes."""

import re
from dataclasses import replace

from bot.game import rules
from bot.game.advice import Advice
from bot.game.model import Game, Ladder, Mode
from bot.game.outcomes import Played, Started
from bot.refusal import counted
from bot.render import text
from bot.render.reply import Action, Button, Column, Picture, Reply
from bot.words.spelling import changes


def give_up_button(game: Game) -> Button:
    return Button("Give up", Action.GIVE_UP, game.id, "danger")


def controls(game: Game) -> tuple[Button, ...]:
    return (
        Button("Move", Action.MOVE, game.id, "primary"),
        Button("Hint", Action.HINT, game.id),
        Button("Undo", Action.UNDO, game.id),
        Button("Board", Action.BOARD, game.id) if game.mode.private else give_up_button(game),
    )


def opening_note(started: Started) -> str:
    return text.lines(
        started.missed and f"-# This list has too few {started.missed} puzzles like that, so here is the nearest.",
        not started.game.scored and "-# Chosen words are for fun: only random puzzles score points.",
    )


def opening(started: Started, can_type: bool) -> Reply:
    game = started.game
    how = "Type a word" if can_type else "Press **Move**, or use `/move`, with a word"
    message = text.lines(
        f"🪜 {text.heading(game.start, game.end, game.par)}",
        f"{how} that changes one letter of {text.shout(game.start)}. Anyone can play.",
        opening_note(started),
    )
    return replace(board(game, game.ladder_of(game.starter_id)), text=message)


def board(game: Game, ladder: Ladder) -> Reply:
    title = {Mode.CHANNEL: "🪜", Mode.RACE: "🏁", Mode.DAILY: f"📅 Daily {game.number} ·"}[game.mode]
    if game.mode.private:
        rungs = text.ladder(ladder.words, 1500) if ladder.steps else "Press **Move** and change one letter at a time."
    else:
        played = [
            f"`{n}` {text.shout(move.word)} {text.player(move.player_id)}" for n, move in enumerate(ladder.moves, 1)
        ]
        rungs = text.shortened([f"`0` {text.shout(game.start)}", *played], "\n", 1500)
    hints = f" · {counted(len(ladder.hints), 'hint')}" if ladder.hints else ""
    return Reply(
        text.lines(f"{title} {text.heading(game.start, game.end, game.par)}{hints}", rungs),
        controls(game) if ladder.current != game.end else (),
        picture(game, ladder),
        private=game.mode.private,
    )


def picture(game: Game, ladder: Ladder) -> Picture:
    caption = f"{counted(ladder.steps, 'step')} · par {game.par}" if ladder.steps else f"Par {game.par}"
    return Picture((Column(caption, ladder.words),), game.end)


def move_line(played: Played) -> str:
    before, word = played.ladder.words[-2:]
    return f"✅ {text.marked(before, word)} · step {played.ladder.steps} · target {text.shout(played.game.end)}"


def moved(played: Played) -> Reply:
    game = played.game
    if not game.mode.private:
        return Reply(move_line(played))
    stopped = played.stopped_by and f"❌ {text.escape(str(played.stopped_by))}"
    line = f"{move_line(played)} · {text.ladder(played.ladder.words)}"
    return _aside(game, text.lines(line, stopped))


def undone(played: Played) -> Reply:
    game, ladder = played.game, played.ladder
    line = f"↩️ Back to **{text.shout(ladder.current)}** · step {ladder.steps} · target {text.shout(game.end)}"
    return _aside(game, line)


def hinted(game: Game, advice: Advice) -> Reply:
    current, following = advice.route[:2]
    (place,) = changes(current, following)
    steps = len(advice.route) - 1
    pattern = f"`{text.shout(current[:place])}_{text.shout(current[place + 1 :])}`"
    said = f"{counted(steps, 'step')} to go. Change letter {place + 1}: {pattern}"
    if advice.level == 2:
        said = f"{pattern} {_clue(advice, place)}"
    elif advice.level > 2:
        said = f"Play **{text.shout(following)}**."
    quicker = advice.quickest < steps and f"-# Rare words would be quicker: {counted(advice.quickest, 'step')}."
    cost = game.mode.private and "-# Each hint counts as a step."
    return _aside(game, text.lines(f"💡 {said}", quicker, cost))


def _clue(advice: Advice, place: int) -> str:
    current, following = advice.route[:2]
    if advice.gloss:
        # Blank the word and its forms: a definition of "baked" may well say "baking".
        stem = following[: max(3, len(following) - 3)]
        return "means: " + text.escape(re.sub(rf"\w*{re.escape(stem)}\w*", "…", advice.gloss, flags=re.IGNORECASE))
    side = "before" if following[place] < current[place] else "after"
    if following[place].isascii() and current[place].isascii():
        kind = "vowel" if following[place] in "aeiou" else "consonant"
        return f"needs a {kind} that comes {side} {text.shout(current[place])} in the alphabet."
    return f"needs a letter that Unicode sorts {side} {text.shout(current[place])}."


def voted(game: Game) -> Reply:
    needed = rules.votes_needed(game)
    return Reply(f"🗳️ {len(game.votes)} of the {needed} votes needed to give up. Players vote with `/giveup`.")


def _aside(game: Game, message: str) -> Reply:
    """A private ladder has no board in the channel, so each message carries the buttons."""
    return Reply(message, controls(game), private=True) if game.mode.private else Reply(message)
