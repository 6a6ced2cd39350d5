"""The options that several commands share, described once, and their translation for Discord's command menu."""

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.messages import ENGLISH, Text, _, nearest_spoken, speaking
from bot.render.community.settings import DIFFICULTIES
from bot.words.moves import RULES

DESCRIPTIONS = {
    "start": _("The first word; r or nothing for a random one"),
    "end": _("The word to reach; r or nothing for a random one"),
    "length": _("How many letters a word has"),
    "difficulty": _("How long the ladder is"),
    "rules": _("What counts as a move"),
    "theme": _("Words to practise, such as animals"),
    "here": _("Only for this channel and its threads"),
    "column": _("Which column holds the words: its heading or its number"),
    "file": _("A file of words: text, CSV, a spreadsheet, JSON or Hunspell"),
}
CHOICES: dict[str, Mapping[str, Text]] = {
    "difficulty": DIFFICULTIES,
    "rules": {name: rule.title for name, rule in RULES.items()},
}
MOST_SUGGESTIONS = 25


def translatable(text: Text) -> app_commands.locale_str:
    return app_commands.locale_str(str(text), text=text)


def suggestions(names: Mapping[str, str], typed: str) -> list[app_commands.Choice[str]]:
    """For autocomplete: the values whose names hold what has been typed."""
    fitting = [(value, name) for value, name in names.items() if typed.casefold() in name.casefold()]
    return [app_commands.Choice(name=name, value=value) for value, name in fitting[:MOST_SUGGESTIONS]]


class Translator(app_commands.Translator):
    """Translates descriptions and choices. Names are the same in every language."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = nearest_spoken(locale.value)
        if language == ENGLISH or "text" not in string.extras:
            return None
        with speaking(language):
            return str(string.extras["text"])
