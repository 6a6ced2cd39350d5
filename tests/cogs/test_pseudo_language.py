"""In a language that puts every sentence in brackets, no English is left outside them."""

import gettext
import re

from bot import messages
from bot.bundled import CREDITS
from bot.game.settings import SETTINGS

# The clues are in capitals, like the words, so that they cannot be taken for Morph's own text.
WORDS = "cold cord card ward warm bold bolt boat coat cost most mist word worm wore core care cart wart"
LIST = "".join(f"{word}\tCLUE {number}\n" for number, word in enumerate(WORDS.split())).encode()
NAMES = {
    "ann",
    "bob",
    "cat",
    "admin",
    "club",
    "default",
    "week",
    "t",
    "turns",
    "timezone",
    "daily",
    "channels",
    "prefix",
    "compose",
    "role",
}

SCRIPT = """
help; stats; leaderboard; leaderboard streak; atlas; doctor; theme list; dictionary; dictionary info; settings
morph cold warm; hint; hint; hint; move cord; undo; move xxxx; move cxld; board; check cord; define cord; giveup
morph cold warm; move bold; move cold; move cord; move card; move ward; move warm; board; solve cold warm
morph cold warmer; morph rules:flex; giveup; morph rules:anagram theme:week; giveup; morph 9 9 9; move cord
climb; hint; undo; board; giveup; climb hard; giveup
endless cold; move bold; move cold; hint; board; move bolt; move boat; giveup
bridge cold warm teams:yes; move cord; board; hint; move card; move ward; bridge cold warm; giveup
race cold warm; board; giveup; daily; stats; leaderboard; atlas; sheet 99; forgetme; forgetme confirm:true
settings length 25; settings rules flex here:yes; settings reset; settings autoplay on; settings daily off
dictionary allow xold; dictionary block wart; dictionary requests; dictionary offensive; dictionary use default
setup; schedule add climb friday 20:00; schedule list; schedule remove 1; players; players reset; players export
remind on; leaderboard champions; leaderboard last-month; settings role champion; compose
"""


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, count):
        return f"⟦{plural}⟧"


def all_texts(message):
    yield message.content
    for embed in message.embeds:
        yield from (embed.title, embed.description, (embed.footer.text or "").replace(CREDITS[0], ""))
    yield from (attachment.description or "" for attachment in message.attachments)
    for component in (child for row in message.components for child in row.children):
        yield getattr(component, "label", None) or component.placeholder
        yield from (
            text for option in getattr(component, "options", ()) for text in (option.label, option.description) if text
        )


def escaped_words(text):
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return set(re.findall(r"\b[A-Z]?[a-z]+\b", text)) - NAMES - set(SETTINGS) - set(WORDS.split())


async def test_no_sentence_escapes_the_catalogue(world, monkeypatch):
    monkeypatch.setattr(messages, "catalogue", lambda language: Bracketed())
    await world.load(LIST)
    await world.send(world.admin, "!theme load week", attachments=[("week.txt", LIST)])
    for line in SCRIPT.strip().splitlines():
        await world.env.advance_time(61)  # The limits on refusals and new games have then passed.
        for command in line.split("; "):
            assert await world.send(world.admin, f"!{command}"), command
    await world.slash(world.ann, "daily")
    for command, options in (("hint", {}), ("move", {"word": "xx"}), ("daily", {"words": "pale male made jade"})):
        answer = await world.slash(world.ann, command, **options)
    for label in ("⟦Share⟧", "⟦Route map⟧", "⟦Find another⟧"):
        await world.ann.click(answer, label=label)

    said = [message for message in world.channel.history(viewer=world.ann) if message.author.bot]
    assert len(said) > 80
    assert [(text, words) for each in said for text in all_texts(each) if (words := escaped_words(text))] == []
