"""The refusals that more than one place raises, or that a caller tells apart."""

from bot.game.model import Game
from bot.refusal import Refusal, counted
from bot.words.spelling import changes


class WrongLength(Refusal):
    def __init__(self, word: str, length: int) -> None:
        super().__init__(f"{word} is not of length {length}: it has {counted(len(word), 'letter')}.")


class NotOneLetter(Refusal):
    def __init__(self, word: str, current: str) -> None:
        changed = len(changes(current, word))
        how = f"it changes {changed} letters" if changed else "it is the same word"
        super().__init__(f"{word} is not exactly 1 letter different from {current}: {how}.")


class UnknownWord(Refusal):
    def __init__(self, word: str, *, appealable: bool = True) -> None:
        super().__init__(f"{word} is not in the dictionary.")
        self.word = word
        self.appealable = appealable


class UnequalLengths(Refusal):
    def __init__(self, start: str, end: str) -> None:
        super().__init__(f"The words must be the same length: “{start}” has {len(start)} letters, “{end}” {len(end)}.")


class NoLadder(Refusal):
    def __init__(self, start: str, end: str) -> None:
        super().__init__(f"There is no ladder from “{start}” to “{end}”.")


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no game in this channel. Start one with /morph.")


class GameOver(Refusal):
    def __init__(self) -> None:
        super().__init__("That game is over.")


class PlayInPrivate(Refusal):
    def __init__(self, game: Game) -> None:
        super().__init__("Ladders in a race are secret. Press Play, or use the slash command.")
        self.game = game


class WrongChannel(Refusal):
    def __init__(self, channels: tuple[int, ...]) -> None:
        super().__init__("On this server I play only in some channels:")
        self.channels = channels
