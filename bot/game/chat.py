"""What a word typed in a channel may turn out to be."""

from enum import Enum, auto


class Heard(Enum):
    MOVE = auto()
    MOVE_IF_A_WORD = auto()  # and otherwise chat
    TOO_LATE = auto()
    NEAR_MISS = auto()
    SECRET = auto()  # a move that should have been made in private
    CHAT = auto()
