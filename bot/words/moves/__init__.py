"""This package says what a move is. Nothing outside it asks which rule a game has."""

from bot.messages import _
from bot.refusal import Refusal, quote
from bot.words.moves.anagram import Anagram
from bot.words.moves.base import Edit, MoveRule
from bot.words.moves.classic import CLASSIC
from bot.words.moves.flex import Flex
from bot.words.moves.parts import PARTS

__all__ = ["CLASSIC", "PARTS", "RULES", "Edit", "MoveRule", "find_rule", "free_rules"]

RULES: dict[str, MoveRule] = {rule.name: rule for rule in (CLASSIC, Flex(), Anagram(), PARTS)}


def free_rules() -> dict[str, MoveRule]:
    """Return the rules under which a ladder can be found without clues."""
    return {name: rule for name, rule in RULES.items() if not rule.needs_clues}


def find_rule(name: str, *, clued: bool = False) -> MoveRule:
    if (rule := RULES.get(name.lower())) and (clued or not rule.needs_clues):
        return rule
    if rule:
        reason = _(
            "The {rules} rules allow so many moves that any ladder would be too easy without clues. "
            "Use them with climb or sheet.",
            rules=rule.name,
        )
        raise Refusal(reason)
    raise Refusal(
        _(
            "There are no rules called {name}. Choose from: {names}.",
            name=quote(name),
            names=", ".join(RULES if clued else free_rules()),
        )
    )
