"""What a word typed in a channel may turn out to be."""

from enum import Enum, auto


class Heard(Enum):
    MOVE = auto()
    MOVE_IF_A_WORD = auto()  # and otherwise chat
    WRONG = auto()  # a try that is refused with its reason if it is a word, and otherwise chat
    TOO_LATE = auto()  # it fitted the word before, but another player was faster
    BEHIND = auto()  # it fits the word before, and nobody raced its player
    NEAR_MISS = auto()
    NO_ANSWER = auto()  # as long as a clued rung, but the answer to no clue
    FILLED = auto()  # a rung that is solved already
    SECRET = auto()  # a move that should have been made in private
    CHAT = auto()
