"""These are the refusals that several modules raise, or that a caller tells apart."""

from bot.game.model import Game
from bot.messages import Text, _, ngettext
from bot.refusal import Refusal


class WrongLength(Refusal):
    def __init__(self, shown: str, length: int) -> None:
        reason = ngettext(
            "{word} does not have {count} letter. Give a word of that length.",
            "{word} does not have {count} letters. Give a word of that length.",
            length,
            word=shown,
        )
        super().__init__(reason)


class UnknownWord(Refusal):
    def __init__(
        self, word: str, shown: str, *, own_list: bool = False, meant: str | None = None, appealable: bool = True
    ) -> None:
        if meant:
            reason = _("I do not know {word}. Did you mean {meant}?", word=shown, meant=meant)
        elif own_list:
            reason = _("{word} is not in this word list. Try another word.", word=shown)
        else:
            reason = _("{word} is not in the dictionary. Try another word.", word=shown)
        super().__init__(reason)
        self.word = word
        self.appealable = appealable


class WrongAnswer(Refusal):
    def __init__(self, word: str, shown: str, neighbour: str | None) -> None:
        if neighbour:
            reason = _(
                "{word} fits next to {neighbour}, but it does not fit the clue. Try again!",
                word=shown,
                neighbour=neighbour,
            )
        else:
            reason = _("{word} is not the answer to any of the clues. Try again!", word=shown)
        super().__init__(reason)
        self.word = word


class RepeatedWord(Refusal):
    def __init__(self, shown: str, player_id: int | None) -> None:
        """There is no player where the word is the run's first."""
        super().__init__(_("{word} is in this run already. Try a new word.", word=shown))
        self.shown = shown
        self.player_id = player_id


class BlockedWord(Refusal):
    def __init__(self) -> None:
        super().__init__(_("An admin has blocked that word here. Try another."))


class UnequalLengths(Refusal):
    def __init__(self, start: str, end: str, instead: str | None = None, rule_name: str | None = None) -> None:
        """`instead` starts a game with these words under the rule that can join them."""
        if rule_name:
            reason = _(
                "{start} and {end} are not the same length. "
                "Choose two words of the same length, or use the {rules} rules.",
                start=start,
                end=end,
                rules=rule_name,
            )
        else:
            reason = _(
                "{start} and {end} are not the same length. Choose two words of the same length.", start=start, end=end
            )
        super().__init__(reason)
        self.instead = instead
        self.rule_name = rule_name
        self.mode_name = ""  # This names the game that was wanted, if one was.


class NoClues(Refusal):
    def __init__(self) -> None:
        reason = _(
            "I have no clues for these words. Play a ladder without clues, or ask an admin to load a theme or a list "
            "that has a clue after each word."
        )
        super().__init__(reason)


class NoLadder(Refusal):
    def __init__(self, start: str, end: str) -> None:
        super().__init__(_("There is no ladder from {start} to {end}. Try other words.", start=start, end=end))


class NoGame(Refusal):
    def __init__(self, reason: Text | None = None) -> None:
        super().__init__(reason or _("There is no game here. Start a new one."))


class GameOver(NoGame):
    def __init__(self, game: Game | None, now: float) -> None:
        if game and game.number:
            super().__init__(_("That ladder is closed. Open the daily to see how you did."))
            self.code = "daily_over"
        elif game and game.due_at and game.due_at <= (game.ended_at or now):
            super().__init__(_("Time is up, so that game is over."))
        else:
            super().__init__(_("That game is over."))


class WhichGame(Refusal):
    def __init__(self, own: Game, channels: Game) -> None:
        super().__init__(_("You are playing two games. Which one do you mean?"))
        self.games = own.summary, channels.summary
        self.action = "board"  # The caller names the button that does what was asked.


class GameIsOn(Refusal):
    def __init__(self, game_id: int) -> None:
        super().__init__(_("A game is already on here. Join in, or end it first."))
        self.game_id = game_id


class PlayInPrivate(Refusal):
    def __init__(self, game_id: int) -> None:
        super().__init__(_("Your ladder is a secret. Play it on your own board."))
        self.game_id = game_id


class NeedsServer(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That needs other players. Choose a game that you can play alone."))


class WrongChannel(Refusal):
    def __init__(self, channels: tuple[int, ...]) -> None:
        super().__init__(_("On this server I play only in some channels. Try one of these:"))
        self.channels = channels


class TooManyStarts(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That is a lot of new games. Wait a minute, or let someone else start one."))


class StaleBoard(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The board has changed since you looked. Have another look, and try again."))


class MayNotGiveUp(Refusal):
    def __init__(self) -> None:
        reason = _("Only the starter, a moderator or most of the players can end this game. Play a word to join in.")
        super().__init__(reason)
