"""Choosing the answer to an accepted move."""

from bot.game.outcomes import Played
from bot.render import board, daily, ending, race
from bot.render.reply import Reply


def answer(played: Played) -> Reply:
    if played.daily:
        return daily.finished(played, played.daily)
    if played.ending:
        return ending.won(played, played.ending)
    return race.finished(played) if played.ladder.current == played.game.end else board.moved(played)
