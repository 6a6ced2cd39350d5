"""A composed ladder is one that a member has written for their server."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from bot.game.requests import NO_THEME, Request
from bot.words.moves import CLASSIC, PARTS, MoveRule, find_rule
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.ladder_text import split_ladder

MAX_TITLE = 60
MAX_FOR_A_MEMBER = 3
MAX_FOR_A_SERVER = 100


class Composing(StrEnum):
    """A server's setting says whether members may write ladders, and whether an admin reviews them first."""

    REVIEW = "review"
    ON = "on"
    OFF = "off"


class Stage(StrEnum):
    DRAFT = "draft"  # The ladder was refused, and is kept so that nothing typed is lost.
    WAITING = "waiting"
    APPROVED = "approved"


@dataclass(frozen=True, slots=True)
class Composed:
    id: int
    server_id: int
    player_id: int
    title: str
    text: str  # A draft is kept as it was typed. Any other ladder has every clue filled in.
    stage: Stage
    edits_id: int | None = None  # This ladder takes that one's place once it is accepted.

    @property
    def ladder(self) -> CluedLadder:
        return split_ladder(self.text)

    @property
    def name(self) -> str:
        """Return the title, or else the first word."""
        return self.title or "".join(self.text.split()[:1]).rstrip(":").upper()

    @property
    def version(self) -> str:
        """Return a mark that changes with every edit."""
        return hashlib.blake2b(repr((self.title, self.text)).encode(), digest_size=8).hexdigest()

    def rule_for(self, asked: Request) -> MoveRule | None:
        """Return the rule to play the ladder under, or None if the starter's options rule it out."""
        ladder = self.ladder
        if asked.theme not in (None, NO_THEME) or asked.length not in (None, len(ladder.route[0])):
            return None
        if asked.difficulty and Difficulty.of(ladder.steps) != asked.difficulty.lower():
            return None
        rules = [find_rule(asked.rules, clued=True)] if asked.rules else [CLASSIC, PARTS]
        return next((rule for rule in rules if all(rule.edit(*step) for step in pairwise(ladder.route))), None)
