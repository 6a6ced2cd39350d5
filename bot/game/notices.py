"""A notice tells a member what became of something that they sent to the admins."""

from enum import StrEnum, auto
from typing import NamedTuple


class Verdict(StrEnum):
    LADDER_APPROVED = auto()
    LADDER_DECLINED = auto()
    WORD_APPROVED = auto()
    WORD_DECLINED = auto()


class Notice(NamedTuple):
    kind: Verdict
    subject: str  # This is the ladder's name, or the word.
