"""The options of the commands that deal puzzles are described once, here."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import bundled
from bot.game.requests import NO_THEME, NotUnderstood, Request, read_request
from bot.game.settings import DIFFICULTIES, MOVE_RULES
from bot.messages import Text, _
from bot.words.ages import check_age
from bot.words.moves import RULES, find_rule, free_rules
from cogs.support.context import Context, support_of
from cogs.support.converters import CheckedNumber, OneOf, Options, option, suggestions

_LONGEST_LIKELY_START = 5  # A theme whose name has more letters is not taken for the first word of a ladder.


class ThemeName(commands.Converter[str], app_commands.Transformer):
    async def convert(self, ctx: commands.Context[Any], argument: str) -> str:
        return NO_THEME if await _NONE.convert(ctx, argument) == NO_THEME else argument

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: discord.Interaction, typed: Any, /) -> list[app_commands.Choice[Any]]:
        support = support_of(interaction.client)
        own = await support.service.themes.own(support.place_of(interaction))
        return suggestions({name: name for name in (*own, *bundled.theme_names(), NO_THEME)}, typed)


_NONE = OneOf({NO_THEME: _("none")})
AGE = CheckedNumber(check_age)
DIFFICULTY = OneOf(DIFFICULTIES)
RULE = OneOf({name: rule.title for name, rule in free_rules().items()})
ANY_RULE = OneOf({name: rule.title for name, rule in RULES.items()})

# Slash commands list the options in this order.
OPTIONS: dict[str, tuple[object, Text]] = {
    "count": (int, _("How many ladders, from 1 to 30")),
    "start": (str, _("The first word; r or nothing for a random one")),
    "end": (str, _("The word to reach; r or nothing for a random one")),
    "length": (int, _("How many letters a word has")),
    "difficulty": (DIFFICULTY, _("How long the ladder is")),
    "minutes": (int, _("How many minutes it lasts; 0 for no limit")),
    "rules": (RULE, _("What counts as a move")),
    "teams": (bool, _("Play as two teams, one at each end")),
    "theme": (ThemeName(), _("Words to practise, such as animals")),
    "age": (AGE, _("Use only words that players of this age know")),
}


def puzzle_option(name: str, default: object = None, *, rest: bool = False) -> Any:
    _kind, description = OPTIONS[name]
    return option(description, default, rest=rest)


class PuzzleOptions(Options):
    def request(self) -> Request:
        return Request(**{name: value for name, value in self if name in {field.name for field in fields(Request)}})

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        """A bare word may be an end, a number, or the value of any option: `flex hard`, `animals`, `teams`."""
        if not text:
            return {}
        names, actor, service = cls.get_flags().keys(), ctx.call.actor, support_of(ctx.bot).service
        keywords = {
            theme: ("theme", theme)
            for theme in (*bundled.theme_names(), *await service.themes.own(actor.place))
            if "start" not in names or len(theme) > _LONGEST_LIKELY_START or not theme.isalpha()
        }
        for name, kind in (("difficulty", DIFFICULTY), ("rules", RULE if "start" in names else ANY_RULE)):
            keywords |= {word: (name, value) for word, value in kind.spellings(ctx.call.language).items()}
        keywords["teams"] = "teams", "yes"
        rule = find_rule(service.servers.value(actor, MOVE_RULES))
        try:
            return read_request(text, names, keywords, any_lengths="rules" in named or len(rule.lengths(4)) > 1)
        except NotUnderstood:  # This refusal advises giving two words.
            if "end" in names:
                raise
            raise commands.BadArgument from None


def puzzle_options(names: Collection[str], *, clued: bool) -> type[PuzzleOptions]:
    """Return a class that has just these options."""
    kinds = {name: kind for name, (kind, _description) in OPTIONS.items() if name in names}
    kinds |= {"rules": ANY_RULE} if clued else {}
    members = {"__module__": __name__, "__annotations__": kinds, **{name: puzzle_option(name) for name in kinds}}
    return type("Options", (PuzzleOptions,), members)
