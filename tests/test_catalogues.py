import io
import re
from string import Formatter

import pytest
from babel import Locale
from babel.messages.pofile import read_po

from bot.messages import ENGLISH, LOCALES, _, catalogue, ngettext, pgettext, speaking, spoken_languages
from bot.refusal import quote
from cogs.support.registration import Translator
from data.build_locales import template

LANGUAGES = [code for code in spoken_languages() if code != ENGLISH]
SENTENCES = {message.id: message for message in template() if message.id}


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def translations(language):
    catalogue = read_po(io.BytesIO(LOCALES.joinpath(f"{language}.po").read_bytes()))
    return catalogue, {message.id: forms(message.string) for message in catalogue if message.id and not message.fuzzy}


def test_morph_speaks_four_other_languages():
    assert {"de", "es", "fr", "pt"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_translated_in_every_plural_form(language):
    catalogue, translated = translations(language)
    assert translated.keys() == SENTENCES.keys(), "run: python -m data.build_locales"
    for english, texts in translated.items():
        assert all(texts), english
        assert len(texts) == (1 if isinstance(english, str) else catalogue.num_plurals), english


@pytest.mark.parametrize("language", LANGUAGES)
def test_placeholders_commands_and_markdown_survive(language):
    for english, texts in translations(language)[1].items():
        original = forms(english)[-1]
        for number, text in enumerate(texts):
            # Either language may spell out the number one.
            optional = {"count"} if number < len(texts) - 1 else set()
            wanted = placeholders(forms(english)[min(number, len(forms(english)) - 1)])
            assert placeholders(text) ^ wanted <= optional, text
            assert set(re.findall(r"(?<!\w)/[a-z]+", text)) == set(re.findall(r"(?<!\w)/[a-z]+", original)), text
            assert [text.count(mark) for mark in ("**", "`")] == [original.count(mark) for mark in ("**", "`")], text


@pytest.mark.parametrize("language", spoken_languages())
def test_what_buttons_and_forms_say_is_never_cut_short(language):
    with speaking(language):
        assert len(str(_("Your word after {top} or {bottom}", top="W" * 8, bottom="W" * 8))) <= 45
        assert len(str(_("Your word after {word}", word="W" * 16))) <= 45
        assert len(str(_("Your answer to any clue"))) <= 45
        assert len(str(_("Allow {word}", word="W" * 32))) <= 80


async def test_slash_commands_are_translated_within_discords_limits(world):
    def texts(node):
        for key in ("description", "name"):
            if key in node:
                yield [node[key], *node.get(f"{key}_localizations", {}).values()]
        for child in (*node.get("options", ()), *node.get("choices", ())):
            yield from texts(child)

    for command in world.bot.tree.get_commands():
        payload = await command.get_translated_payload(world.bot.tree, Translator())
        assert {"de", "es-ES", "es-419", "fr", "pt-BR"} <= payload["description_localizations"].keys()
        assert not payload.get("name_localizations")
        longest = [max(map(len, versions)) for versions in texts(payload)]
        assert max(longest) <= 100
        assert sum(longest) <= 8000


def test_plurals_and_numbers_follow_the_language():
    def steps(language, count):
        with speaking(language):
            return str(ngettext("{count} step", "{count} steps", count))

    assert [steps("de", count) for count in (0, 1, 1204)] == ["0 Schritte", "1 Schritt", "1.204 Schritte"]
    assert not steps("fr", 0).endswith("s")
    assert steps("fr", 2).endswith("s")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_singular_is_used_where_the_language_uses_it(language):
    counts = (0, 1, 2, 21)
    assert [catalogue(language).plural(n) == 0 for n in counts] == [
        Locale(language).plural_form(n) == "one" for n in counts
    ]


def test_someones_text_is_quoted_as_the_language_does_it():
    with speaking("de"):
        assert str(quote("x" * 5, limit=3)) == "„xxx…“"


def test_a_sentence_that_a_catalogue_lacks_stays_english():
    with speaking("de"):
        assert str(_("Nobody has translated {this}.", this="it")) == "Nobody has translated it."


def test_a_label_is_translated_apart_from_the_button_that_is_spelt_like_it():
    with speaking("es"):
        assert str(pgettext("the first word of a ladder", "Start")) == "Inicio"
        assert str(_("Start")) == "Empezar"
