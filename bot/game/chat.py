"""This module names what a word typed in a channel may turn out to be."""

from enum import Enum, auto


class Heard(Enum):
    MOVE = auto()
    MOVE_IF_A_WORD = auto()  # The text is a move if it is a word, and otherwise chat.
    WRONG = auto()  # The text is refused with a reason if it is a word, and is otherwise chat.
    TOO_LATE = auto()  # The word fitted the one before, but another player was faster.
    BEHIND = auto()  # The word fits the one before, and nobody raced its player.
    NEAR_MISS = auto()
    NO_ANSWER = auto()  # The word is as long as a clued rung, but answers no clue.
    FILLED = auto()  # The word is a rung that is solved already.
    SECRET = auto()  # The word is a move that should have been made in private.
    CHAT = auto()
