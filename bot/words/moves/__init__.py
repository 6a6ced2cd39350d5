"""What a move is. Nothing outside this package asks which rule a game has."""

from bot.messages import _
from bot.refusal import Refusal, quote
from bot.words.moves.anagram import Anagram
from bot.words.moves.base import Edit, MoveRule
from bot.words.moves.classic import CLASSIC
from bot.words.moves.flex import Flex

__all__ = ["CLASSIC", "RULES", "Edit", "MoveRule", "find_rule"]

RULES: dict[str, MoveRule] = {rule.name: rule for rule in (CLASSIC, Flex(), Anagram())}


def find_rule(name: str) -> MoveRule:
    if rule := RULES.get(name.lower()):
        return rule
    raise Refusal(
        _("There are no rules called {name}. Choose from: {names}.", name=quote(name), names=", ".join(RULES))
    )
